"""Ascension as text."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from crenel.core.adapters.terminal import Choice, Menu, TerminalAdapter
from crenel.core.engine import Engine
from crenel.util.json_data import JsonObject
from crenel.util.text import ACCENT, FAINT, WIDTH, columns, counted, fact, joined

STONE = "underline color(235) on color(250)"
GILDED = "underline color(235) on color(179)"
ROOF = "color(160)"
DEFENCE = "color(37)"
LONGEST_MENU = 12

# A card's own `strength` and `needs` fill these in.
EFFECTS = {
    "tower": "height +{strength}",
    "blessing": "height +{strength}",
    "roof": "wins at height {needs}",
    "granary": "with {needs} you draw more",
    "watchtower": "with {needs} you may look at a hand",
    "wizard": "absorbs {hits} for your village",
    "barricade": "absorbs {hits} for one structure",
    "thief": "takes {cards} from a rival",
    "troll_raid": "a rival discards {cards}",
    "wrath": "{hits} on one rival",
    "barrel": "{hits} on any rivals",
    "giant": "steals {structures}",
}
ATTACKS = ("thief", "troll_raid", "wrath", "barrel", "giant")
ENDINGS = {
    "roof": "The Roof is on, and the game is over.",
    "stalemate": "Nobody can get further, and the game is over.",
    "turn_limit": "The turn limit ends the game.",
}


class AscensionTerminal(TerminalAdapter[JsonObject, JsonObject, JsonObject]):
    title = "The Castle's Ascension"
    notation = (
        ("tower", "Play a structure, a Roof or a Wizard; also written `play tower`"),
        ("barricade yard 1", "Put a Barricade on your structure at that place"),
        ("thief 2", "Play a Thief or a Troll Raid on seat 2"),
        ("barrel 2 castle 0", "Attack the bottom card of seat 2's castle"),
        ("aim 1 yard 0", "Aim an attack's next hit"),
        ("look 3, decline", "Use your Watchtowers on seat 3, or do not"),
        ("discard roof", "Discard a card over the hand limit"),
        ("pass", "Play no card"),
    )

    def __init__(self, engine: Engine[Any], seat: int | None, labels: Sequence[str] = ()) -> None:
        super().__init__(engine, seat, labels)
        self._cards = {
            card["id"]: card for card in engine.components.model_dump(mode="json")["cards"]
        }
        self._width = min(26, (WIDTH - 1) // engine.players - 3)

    def draw(self, view: JsonObject) -> RenderableType:
        players, seats = view["players"], range(self.engine.players)
        villages = Table(box=box.ROUNDED, border_style=FAINT, show_lines=True)
        for seat in seats:
            villages.add_column(self.badge(seat, view["to_move"]), width=self._width, no_wrap=True)
        rows = max(len(p["castle"]) + max(0, view["castle_height"] - p["height"]) for p in players)
        villages.add_row(*(self._castle(player, view["castle_height"], rows) for player in players))
        villages.add_row(*map(self._yard, players))
        piles = f"draw pile {view['pile']}", f"discards {len(view['discards'])}"
        parts: list[RenderableType] = [self.heading(f"turn {view['turn']}", *piles), villages]
        for seat in seats:
            if known := players[seat]["known"]:
                parts.append(fact(f"Seat {seat} holds", self._names(known)))
        if view["hand"] is not None:
            parts.append(self._hand(view["hand"]))
        return Group(*parts)

    def draw_seat(self, view: JsonObject, seat: int) -> RenderableType:
        parts = [self.draw(view), fact("Discarded", self._names(view["discards"]))]
        if seen := view["players"][seat]["seen"]:
            parts.append(fact(f"Seat {seat} on turn {seen['turn']}", self._names(seen["cards"])))
        return Group(*parts)

    def _castle(self, player: JsonObject, full_height: int, rows: int) -> Text:
        width = min(self._width - 4, 15) - 1 | 1
        stones = []
        for index, structure in enumerate(player["castle"]):
            card = self._cards[structure["card"]]
            face = Text(_fitted(card["name"], width), GILDED if card["strength"] > 1 else STONE)
            face.align("center", width)
            stones.append(Text.assemble((f"{index:<2}", FAINT), face, _barricade(structure)))
        if player["roof"]:
            stones.append(Text(f"  ◢{'█' * (width - 2)}◣", ROOF))
        elif stones:
            stones.append(Text(f"  {'▄ ' * (width // 2)}▄", "color(250)"))
        else:
            stones.append(Text(f"  {'▁' * width}", FAINT))
        missing = max(0, full_height - player["height"])
        stones += [Text(f"  ╎{' ' * (width - 2)}╎", FAINT)] * missing
        stones += [Text()] * (rows + 1 - len(stones))
        height = Text("  " + f"height {player['height']}".center(width), "bold")
        return Text("\n").join([*reversed(stones), height])

    def _yard(self, player: JsonObject) -> Text:
        lines = []
        for index, structure in enumerate(player["yard"]):
            card = self._cards[structure["card"]]
            working = player["granaries" if card["effect"] == "granary" else "watchtowers"]
            name = _fitted(card["name"], self._width - 6)
            name_style = (f"{name} ✓", "color(35)") if working else (name, "")
            lines.append(Text.assemble((f"{index:<2}", FAINT), name_style, _barricade(structure)))
        if wizard := player["wizard"]:
            hits = f" ×{wizard['hits']}" if wizard["hits"] > 1 else ""
            lines.append(Text(f"✦ {self._name(wizard['card'])}{hits}", DEFENCE))
        lines.append(Text(f"{counted(player['hand_size'], 'card')} in hand", FAINT))
        return Text("\n").join(lines)

    def _hand(self, hand: list[str]) -> RenderableType:
        if not hand:
            return fact("Your hand", "is empty")
        table = columns("Your hand", "", "")
        for card_id, copies in Counter(hand).items():
            card = self._cards[card_id]
            amounts = {f"{n}s": counted(card["strength"], n) for n in ("hit", "card", "structure")}
            effect = EFFECTS[card["effect"]].format(**card, **amounts)
            if card["effect"] in ATTACKS and card["needs"] > 1:
                effect += f"; takes {card['needs']} copies"
            name = Text(card["name"] + (f" ×{copies}" if copies > 1 else ""), "bold")
            table.add_row(name, Text(card_id, ACCENT), Text(effect, FAINT))
        return table

    def question(self, view: JsonObject) -> str:
        if attack := view["attack"]:
            return f"Aim your {self._name(attack['card'])}: {counted(attack['left'], 'hit')} left."
        if view["step"] == "discard":
            return f"Discard {counted(view['excess'], 'card')}."
        return "Look at a rival's hand?" if view["step"] == "look" else "Play a card, or pass."

    def menu(self, choices: list[Choice[JsonObject]]) -> Menu[JsonObject]:
        if len(choices) <= LONGEST_MENU:
            return Menu(choices)
        # Of each card's targets, the top of each castle.
        tops = {}
        for choice in choices:
            place = choice.data["place"]
            key = choice.data["card"], choice.data["rival"]
            if key not in tops or (place and place["row"] == "castle"):
                tops[key] = choice
        listed = list(tops.values())
        more = "Other structures are named in the same way." if listed != choices else ""
        return Menu(listed, [more] if more else [])

    def note(self, data: JsonObject) -> str:
        match data:
            case {"kind": "build", "starts": str(pair)}:
                return f"sets your {pair.title()} working"
            case {"kind": "build", "place": {"row": "castle"}}:
                return f"height {data['height']}"
            case {"kind": "roof"}:
                return "wins the game"
            case {"kind": "barricade"}:
                return f"guards your {self._name(data['target'])}"
            case {"kind": "steal" | "raid" as kind}:
                verb = "takes" if kind == "steal" else "discards"
                return f"{verb} {data['count']} of {self.whose(data['rival'])} cards"
            case {"kind": "hit"}:
                return self._blow(data, "destroys", "wears down")
            case {"kind": "seize"}:
                return f"takes {self._theirs(data, 'target')} to your {data['to']}"
        return ""

    def tell(self, event: JsonObject) -> str:
        match event:
            case {"kind": "end"}:
                return ENDINGS[event["reason"]]
            case {"kind": "reshuffle"}:
                return "The discards were shuffled into a new draw pile."
            case {"kind": "fizzle"}:
                return f"{counted(event['count'], 'hit')} found no target."
            case {"kind": "hit"}:
                return f"The {self._name(event['card'])} {self._blow(event, 'destroyed', 'hit')}."
            case {"kind": "seize"}:
                stolen = self._theirs(event, "target")
                to = f"{self.whose(event['seat'])} {event['to']}"
                return f"The {self._name(event['card'])} carried {stolen} to {to}."
        deed = self._deed(event)
        return deed and f"{self.who(event['seat'])} {deed}."

    def _deed(self, event: JsonObject) -> str:
        name = self._name(event["card"]) if "card" in event else ""
        rival = self.whom(event["rival"]) if "rival" in event else ""
        cards = counted(event.get("count", 0), "card")
        cards = self._names(event["cards"]) if event.get("cards") else cards
        if event["kind"] == "build" and event["place"]["row"] == "castle":
            return f"built {name}, reaching height {event['height']}"
        if event["kind"] == "barricade":
            return f"put {name} on {self._name(event['target'])}"
        if event["kind"] == "action":
            return f"played {self._names([event['card']] * event['copies'])} on {rival}"
        return {
            "pass": "passed",
            "build": f"built {name}",
            "roof": f"played {name}",
            "wizard": f"played {name}",
            "steal": f"took {cards} from {rival}",
            "raid": f"made {rival} discard {cards}",
            "look": f"saw {cards} in {self.whose(event.get('rival', 0))} hand",
            "draw": f"drew {cards}",
            "discard": f"discarded {name}",
        }.get(event["kind"], "")

    def _blow(self, data: JsonObject, destroys: str, wears: str) -> str:
        if data["lost"] is None:
            return f"{wears} {self.whose(data['rival'])} {data['absorbed_by'].title()}"
        if data["absorbed_by"] is None and data["place"]["row"] == "castle":
            return f"{destroys} {self._theirs(data, 'lost')} (height {data['height']})"
        return f"{destroys} {self._theirs(data, 'lost')}"

    def _theirs(self, data: JsonObject, key: str) -> str:
        return f"{self.whose(data['rival'])} {self._name(data[key])}"

    def _name(self, card: str) -> str:
        return str(self._cards[card]["name"])

    def _names(self, cards: Iterable[str]) -> str:
        counts = Counter(cards).items()
        return joined(self._name(card) + (f" ×{n}" if n > 1 else "") for card, n in counts)


def _fitted(name: str, width: int) -> str:
    return name if len(name) <= width else name.split()[0][:width]


def _barricade(structure: JsonObject) -> tuple[str, str]:
    hits = structure["barricade"]["hits"] if structure["barricade"] else 0
    return {0: "", 1: " #"}.get(hits, f"#{hits}"), f"bold {DEFENCE}"
