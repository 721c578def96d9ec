"""Arkadia as text."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, TypeGuard

from rich.console import Group, RenderableType
from rich.text import Text

from crenel.core.adapters.terminal import SEAT_COLOURS, Choice, Menu, TerminalAdapter
from crenel.core.engine import Engine
from crenel.games.arkadia.components.schema import ArkadiaComponents
from crenel.games.arkadia.formats.names import FAMILY_NAMES
from crenel.games.arkadia.formats.types import (
    Card,
    CastleMove,
    DeployMove,
    Event,
    LayMove,
    Move,
    Settlement,
    SettleMove,
    TileView,
    View,
)
from crenel.games.arkadia.geometry.outlines import cells_marked
from crenel.games.arkadia.geometry.square_names import cell_name
from crenel.util.floor_plan import FloorPlan, halves_of, side_by_side
from crenel.util.text import ACCENT, FAINT, counted, fact, joined

SIGNS = {"cloth": "♥", "spice": "♣", "carpenters": "♠", "silversmiths": "♦"}
FILLS = {
    "cloth": "color(231) on color(124)",
    "spice": "color(231) on color(64)",
    "carpenters": "color(231) on color(238)",
    "silversmiths": "color(16) on color(251)",
}
LOT = "color(16) on color(180)"
SKETCH = "bold color(16) on color(220)"

MOST_LISTED = 8

QUESTIONS = {
    "action": "Pick a card to build, or deploy a worker.",
    "orient": "Turn the tile.",
    "lay": "Lay the tile: name the top left square of the rectangle around it (marked ▪).",
    "draw": "Take an open card, or draw one.",
    "deploy": "Deploy another worker, or be done.",
    "castle": "Place a castle piece.",
    "banner": "Spend a banner to sell seals, or end your turn.",
    "sell": "Sell seals, or end your turn.",
}


class ArkadiaTerminal(TerminalAdapter[View, Move, Event]):
    title = "Arkadia"
    notation = (
        ("card cloth tavern", "Pick a card from your hand"),
        ("turn 90 flipped", "Mirror its tile, and turn it clockwise"),
        ("lay e4", "Lay it, with the top left of the rectangle around it on e4"),
        ("take spice farm, draw", "Take an open card, or the top of the stack"),
        ("worker f5, neutral f5", "Deploy one of your workers, or a neutral one"),
        ("done", "Deploy no more"),
        ("castle cloth g5", "Place a castle piece"),
        ("banner, sell 7 cloth", "Spend a banner, and then sell seals"),
        ("end, pass", "End your turn; pass, if you can do nothing else"),
    )

    def __init__(
        self,
        engine: Engine[Any],
        components: ArkadiaComponents,
        seat: int | None,
        labels: Sequence[str] = (),
    ) -> None:
        super().__init__(engine, seat, labels)
        self._buildings = {building.id: building for building in components.buildings}

    def draw(self, view: View) -> RenderableType:
        facts = [f"turn {view['turn']}", f"{view['rules']} rules"]
        if view["turns_left"] is not None and view["to_move"] is not None:
            facts.append(f"last round, {counted(view['turns_left'], 'more turn')}")
        town = self._named(self._town(view)).split("\n")
        parts = [self.heading(*facts), side_by_side([list(town), self._panel(view)], gap=2)]
        screen = None if self.seat is None else view["players"][self.seat]["screen"]
        if view["tile"]:
            parts.append(self._turns(view["tile"]))
        elif view["phase"] == "draw" and view["open_cards"]:
            parts.append(self._cards("Open cards", view["open_cards"]))
        elif screen and screen["cards"] and view["phase"] == "action":
            parts.append(self._cards("Your hand", screen["cards"]))
        return Group(*parts)

    def draw_seat(self, view: View, seat: int) -> RenderableType:
        screen = view["players"][seat]["screen"]
        parts = [
            self.draw({**view, "phase": "over"}),
            self._cards("Open cards", view["open_cards"]),
        ]
        if screen and screen["cards"]:
            parts.append(self._cards("Your hand", screen["cards"]))
        return Group(*parts)

    def preview(self, view: View, data: Move) -> RenderableType | None:
        if not _names_a_square(data):
            return None
        plan = self._town({**view, "tile": None})
        cells = data["cells"] if data["kind"] == "lay" else [data["at"]]
        plan.enclose(halves_of(cells), SKETCH)
        for x, y in cells:
            plan.write(x, y, "??", SKETCH)
        return self._named(plan)

    def _named(self, plan: FloorPlan) -> Text:
        return plan.with_names(lambda x: cell_name((x, 0))[0], lambda y: str(y + 1))

    def _town(self, view: View) -> FloorPlan:
        board, lot = view["board"], view["board"]["lot"]
        plan = FloorPlan(range(board["width"]), range(board["height"]), 3)
        squares = [(x, y) for x in plan.xs for y in plan.ys]
        for x, y in squares:
            plan.write(x, y, "·", FAINT)
        for x, y in board["camps"]:
            plan.write(x, y, "▲", ACCENT)
        waiting = [each["number"] for each in view.get("waiting", ())]
        for number, building in enumerate(view["buildings"]):
            fill, sign = FILLS[building["family"]], SIGNS[building["family"]]
            plan.enclose(halves_of(building["cells"]), fill)
            x, y = building["cells"][0]
            plan.write(x, y, sign + "✓" * building["finished"] + "~" * (number in waiting), fill)
            for x, y in building["needs"]:
                plan.write(x, y, "▲+" if [x, y] in board["camps"] else "+", ACCENT)
        left, top = lot["at"]
        inside = [(left + x, top + y) for x in range(lot["width"]) for y in range(lot["height"])]
        plan.enclose(halves_of(inside), LOT, rounded=True)
        for square in view["castle"]["squares"]:
            (x, y), family, floors = square["at"], square["shows"], len(square["pieces"])
            sign, fill = (SIGNS[family], FILLS[family]) if family else ("□", LOT)
            plan.write(x, y, sign + str(floors or ""), fill)
        for worker in view["workers"]:
            (x, y), owner = worker["at"], worker["owner"]
            if owner is None:
                plan.write(x, y, "○", "bold")
            else:
                plan.write(x, y, f"●{owner}", f"bold {SEAT_COLOURS[owner]}")
        if (tile := view["tile"]) and tile["orientation"] is not None:
            for x, y in tile["orientations"][tile["orientation"]]["squares"]:
                plan.mark(2 * x + 1, 2 * y + 1, "▪", "color(35)")
        return plan

    def _panel(self, view: View) -> list[Text]:
        castle = view["castle"]
        screen = None if self.seat is None else view["players"][self.seat]["screen"]
        lines = [Text(f"{'price':>20}{' own' if screen else ''}", FAINT)]
        for family in FAMILY_NAMES:
            price = view["prices"][family]
            held = f"{screen['seals'][family]:4}" if screen else ""
            lines.append(Text.assemble(_sign(family), f" {family:<12}{price:4}", (held, "bold")))
        lines += [Text(), fact(f"Floor {castle['floor']}:", f"{castle['floor_left']} squares free")]
        pool = castle["pools"][castle["floor"] - 1]
        lines.append(
            fact("Pool", Text(" ").join(Text(f"{SIGNS[f]}{pool[f]}") for f in FAMILY_NAMES))
        )
        lines += [Text(), Text(f"Open cards (stack {view['stack_size']})", FAINT)]
        lines += [self._card(card) for card in view["open_cards"]]
        lines.append(Text())
        for seat, player in enumerate(view["players"]):
            badge = self.badge(seat, view["to_move"])
            badge.truncate(15, pad=True)
            lines.append(Text.assemble(badge, f" ⚑{player['banners']}"))
            if player["screen"]:
                lines[-1].append(f" {player['screen']['gold']:3}g")
        if screen:
            lines.append(fact("Your workers", f"●{screen['workers']} ○{screen['neutrals']}"))
            lines.append(fact("Your seals", f"{screen['seals_worth']} gold"))
        lines += [Text(), Text("+ needed  ✓ finished", FAINT)]
        return [*lines, Text("~ waits for a build", FAINT)] if view.get("waiting") else lines

    def _card(self, card: Card) -> Text:
        return Text.assemble(_sign(card["family"]), f" {card['building'][:20]}")

    def _cards(self, title: str, cards: list[Card]) -> Text:
        pictures = []
        for card in cards:
            cells = cells_marked(self._buildings[card["building"]].outline, "#")
            pictures.append([self._card(card), *_picture(cells, card["family"])])
        return side_by_side([[Text(title, FAINT)], *pictures])

    def _turns(self, tile: TileView) -> Text:
        return side_by_side(
            [Text(each["move"], ACCENT), *_picture(each["cells"], tile["card"]["family"])]
            for each in tile["orientations"]
            if each["squares"] and tile["orientation"] in (None, each["orientation"])
        )

    def question(self, view: View) -> str:
        return QUESTIONS[view["phase"]]

    def menu(self, choices: list[Choice[Move]]) -> Menu[Move]:
        if len(choices) <= MOST_LISTED:
            return Menu(choices)
        listed, others = [], []
        for start, run in groupby(choices, key=lambda choice: choice.text.rpartition(" ")[0]):
            alike = list(run)
            squares = sorted(each.data["at"] for each in alike if _names_a_square(each.data))
            if not squares:
                listed += alike
                continue
            useful = [choice for choice in alike if _promise(choice.data) > (0, 0)]
            useful.sort(key=lambda choice: _promise(choice.data), reverse=True)
            pieces = {each.data["covers"]: each for each in alike if each.data["kind"] == "castle"}
            listed += (list(pieces.values()) or useful)[: MOST_LISTED // 2]
            others.append(f"{start}: {' '.join(map(_square, squares))}")
        # Of the sales, only that of all one's seals of each family.
        largest = {each.data["family"]: each for each in listed if each.data["kind"] == "sell"}
        if largest:
            listed = [each for each in listed if each.data["kind"] != "sell"] + [*largest.values()]
            others.append("Or sell fewer.")
        return Menu(listed, others)

    def note(self, data: Move) -> str:
        match data["kind"]:
            case "castle":
                changes = (f"{family} {n:+}" for family, n in data["changes"].items() if n)
                return f"{', '.join(changes) or 'prices stay'}; yours worth {data['seals_worth']}"
            case "banner":
                workers = f"; brings {counted(data['workers'], 'worker')}" * bool(data["workers"])
                return f"your seals are worth {data['seals_worth']} gold{workers}"
            case "sell":
                return f"{data['gold']} gold"
            case "lay" if data["neutrals"]:
                gains = f"gains {counted(data['neutrals'], 'neutral worker')}"
                return "; ".join([*self._settlement(data), gains])
        return "; ".join(self._settlement(data)) if _settles(data) else ""

    def _settlement(self, data: Settlement) -> list[str]:
        notes = []
        if finishes := data["finishes"]:
            notes.append(f"finishes {joined(each['building'] for each in finishes)}")
            earned = self._earnings(sum(each[f] for f in FAMILY_NAMES) for each in data["earns"])
            notes.append(f"seals: {earned}")
        if surrounds := data.get("surrounds"):
            notes.append(f"surrounds {joined(each['building'] for each in surrounds)}")
            owed = map(sum, zip(*(each["seals"] for each in surrounds), strict=True))
            notes.append(f"seals at the next build: {self._earnings(owed)}")
            if extra := sum(each["finisher_seals"] for each in surrounds):
                notes.append(f"{extra} for its builder")
        return notes

    def tell(self, event: Event) -> str:
        match event["kind"]:
            case "finish":
                where = f"{self._name(event)} at {_square(event['cells'][0])}"
                return f"The {where} was finished. Seals: {self._earnings(event['seals'])}."
            case "surround":
                where = f"{self._name(event)} at {_square(event['cells'][0])}"
                return f"The {where} is surrounded, and waits for the next build."
            case "lot":
                return f"The castle lot lies at {_square(event['at'])}."
            case "lift" if event["workers"]:
                return f"{counted(len(event['workers']), 'worker')} went back."
            case "floor_full":
                return f"The castle's floor {event['floor']} is complete."
            case "last_round":
                return f"The last round begins; {self.whom(event['seat'])} will end it."
            case "game_over":
                return "The game is over."
            case "turn_up":
                return ""
        deed = self._deed(event)
        return deed and f"{self.who(event['seat'])} {deed}."

    def _deed(self, event: Event) -> str:
        match event["kind"]:
            case "build":
                return f"built a {self._name(event)} on {' '.join(map(_square, event['cells']))}"
            case "camps":
                gained = counted(event["neutrals"], "neutral worker")
                return f"covered {counted(event['camps'], 'camp')} and gained {gained}"
            case "take" | "draw" as kind:
                card = self._name(event["card"]) if event["card"] else "card"
                return f"{'took' if kind == 'take' else 'drew'} a {card}"
            case "deploy":
                neutral = "neutral " if event["owner"] is None else ""
                return f"put a {neutral}worker on {_square(event['at'])}"
            case "pass":
                return "passed"
            case "castle":
                covers = f", covering {event['covers']}" if event["covers"] else ""
                return f"put a {event['family']} castle piece on {_square(event['at'])}{covers}"
            case "banner":
                gain = f", gaining {counted(event['workers'], 'worker')}"
                return "spent a banner" + gain * bool(event["workers"])
            case "sell" | "closing_sale":
                seals = counted(event["count"], f"{event['family']} seal")
                return f"sold {seals} for {event['gold']} gold"
        return ""

    def _name(self, card: Card) -> str:
        return f"{card['family']} {self._buildings[card['building']].name}"

    def _earnings(self, seals: Iterable[int]) -> str:
        shares = (f"{count} for {self.whom(seat)}" for seat, count in enumerate(seals) if count)
        return joined(shares, "none")


def _names_a_square(data: Move) -> TypeGuard[LayMove | DeployMove | CastleMove]:
    return "at" in data


def _settles(data: Move) -> TypeGuard[LayMove | DeployMove | SettleMove]:
    return "finishes" in data


def _promise(data: Move) -> tuple[int, int]:
    buildings = (data["finishes"] or data.get("surrounds", ())) if _settles(data) else ()
    return len(buildings), data["neutrals"] if data["kind"] == "lay" else 0


def _square(at: Sequence[int]) -> str:
    return cell_name((at[0], at[1]))


def _sign(family: str) -> Text:
    return Text(f" {SIGNS[family]} ", FILLS[family])


def _picture(cells: Sequence[Sequence[int]], family: str) -> list[Text]:
    width, height = (max(axis) + 1 for axis in zip(*cells, strict=True))
    plan = FloorPlan(range(width), range(height), 3)
    plan.enclose(halves_of(cells), FILLS[family])
    for x, y in cells:
        plan.write(x, y, "·", FILLS[family])
    return plan.lines()
