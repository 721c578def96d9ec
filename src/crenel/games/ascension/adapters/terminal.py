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
from crenel.games.ascension.formats.types import Cards, Event, Hit, Move, Player, Structure, View
from crenel.games.ascension.model.cards import EFFECTS, GRANARY
from crenel.games.ascension.model.config import Config
from crenel.util.text import ACCENT, FAINT, WIDTH, columns, counted, fact, joined

STONE = "underline color(235) on color(250)"
GILDED = "underline color(235) on color(179)"
ROOF = "color(160)"
DEFENCE = "color(37)"
LONGEST_MENU = 12

# A card's own `strength` and `needs` fill these in.
CARD_TEXTS = {
    "tower": "height +{card.strength}",
    "blessing": "height +{card.strength}",
    "roof": "wins at height {card.needs}",
    "granary": "with {card.needs} you draw more",
    "watchtower": "with {card.needs} you may look at a hand",
    "wizard": "absorbs {hits} for your village",
    "barricade": "absorbs {hits} for one structure",
    "thief": "takes {cards} from a rival",
    "troll_raid": "a rival discards {cards}",
    "wrath": "{hits} on one rival",
    "barrel": "{hits} on any rivals",
    "giant": "steals {structures}",
}
ENDINGS = {
    "roof": "The Roof is on, and the game is over.",
    "stalemate": "Nobody can get further, and the game is over.",
    "turn_limit": "The turn limit ends the game.",
}


class AscensionTerminal(TerminalAdapter[View, Move, Event]):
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

    def __init__(
        self, engine: Engine[Any], config: Config, seat: int | None, labels: Sequence[str]
    ) -> None:
        super().__init__(engine, seat, labels)
        self._cards = {card.id: card for card in config.cards}
        self._width = min(26, (WIDTH - 1) // engine.players - 3)

    def draw(self, view: View) -> RenderableType:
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

    def draw_seat(self, view: View, seat: int) -> RenderableType:
        parts = [self.draw(view), fact("Discarded", self._names(view["discards"]))]
        if seen := view["players"][seat]["seen"]:
            parts.append(fact(f"Seat {seat} on turn {seen['turn']}", self._names(seen["cards"])))
        return Group(*parts)

    def _castle(self, player: Player, full_height: int, rows: int) -> Text:
        width = min(self._width - 4, 15) - 1 | 1
        stones = []
        for index, structure in enumerate(player["castle"]):
            card = self._cards[structure["card"]]
            face = Text(_fitted(card.name, width), GILDED if card.strength > 1 else STONE)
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

    def _yard(self, player: Player) -> Text:
        lines = []
        for index, structure in enumerate(player["yard"]):
            card = self._cards[structure["card"]]
            working = player["granaries" if card.effect == GRANARY else "watchtowers"]
            name = _fitted(card.name, self._width - 6)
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
            amounts = {f"{n}s": counted(card.strength, n) for n in ("hit", "card", "structure")}
            effect = CARD_TEXTS[EFFECTS[card.effect]].format(card=card, **amounts)
            if card.spent > 1:
                effect += f"; takes {card.spent} copies"
            name = Text(card.name + (f" ×{copies}" if copies > 1 else ""), "bold")
            table.add_row(name, Text(card_id, ACCENT), Text(effect, FAINT))
        return table

    def question(self, view: View) -> str:
        if attack := view["attack"]:
            return f"Aim your {self._name(attack['card'])}: {counted(attack['left'], 'hit')} left."
        if view["step"] == "discard":
            return f"Discard {counted(view['excess'], 'card')}."
        return "Look at a rival's hand?" if view["step"] == "look" else "Play a card, or pass."

    def menu(self, choices: list[Choice[Move]]) -> Menu[Move]:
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

    def note(self, data: Move) -> str:
        match data["kind"]:
            case "build" if data["starts"]:
                return f"sets your {data['starts'].title()} working"
            case "build" if data["place"]["row"] == "castle":
                return f"height {data['height']}"
            case "roof":
                return "wins the game"
            case "barricade":
                return f"guards your {self._name(data['target'])}"
            case "steal" | "raid":
                verb = "takes" if data["kind"] == "steal" else "discards"
                return f"{verb} {data['count']} of {self.whose(data['rival'])} cards"
            case "hit":
                return self._blow(data, "destroys", "wears down")
            case "seize":
                return f"takes {self._theirs(data['rival'], data['target'])} to your {data['to']}"
        return ""

    def tell(self, event: Event) -> str:
        match event["kind"]:
            case "end":
                return ENDINGS[event["reason"]]
            case "reshuffle":
                return "The discards were shuffled into a new draw pile."
            case "fizzle":
                return f"{counted(event['count'], 'hit')} found no target."
            case "hit":
                return f"The {self._name(event['card'])} {self._blow(event, 'destroyed', 'hit')}."
            case "seize":
                stolen = self._theirs(event["rival"], event["target"])
                to = f"{self.whose(event['seat'])} {event['to']}"
                return f"The {self._name(event['card'])} carried {stolen} to {to}."
        deed = self._deed(event)
        return deed and f"{self.who(event['seat'])} {deed}."

    def _deed(self, event: Event) -> str:
        match event["kind"]:
            case "pass":
                return "passed"
            case "build":
                height = f", reaching height {event['height']}"
                built = f"built {self._name(event['card'])}"
                return built + height if event["place"]["row"] == "castle" else built
            case "roof" | "wizard":
                return f"played {self._name(event['card'])}"
            case "barricade":
                return f"put {self._name(event['card'])} on {self._name(event['target'])}"
            case "action":
                cards = self._names([event["card"]] * event["copies"])
                return f"played {cards} on {self.whom(event['rival'])}"
            case "steal":
                return f"took {self._seen(event)} from {self.whom(event['rival'])}"
            case "raid":
                return f"made {self.whom(event['rival'])} discard {self._seen(event)}"
            case "look":
                return f"saw {self._seen(event)} in {self.whose(event['rival'])} hand"
            case "draw":
                return f"drew {self._seen(event)}"
            case "discard":
                return f"discarded {self._name(event['card'])}"
        return ""

    def _seen(self, event: Cards) -> str:
        return self._names(event["cards"]) if event["cards"] else counted(event["count"], "card")

    def _blow(self, hit: Hit, destroys: str, wears: str) -> str:
        if hit["lost"] is None:
            return f"{wears} {self.whose(hit['rival'])} {str(hit['absorbed_by']).title()}"
        destroyed = f"{destroys} {self._theirs(hit['rival'], hit['lost'])}"
        lowered = hit["absorbed_by"] is None and hit["place"]["row"] == "castle"
        return f"{destroyed} (height {hit['height']})" if lowered else destroyed

    def _theirs(self, rival: int, card: str) -> str:
        return f"{self.whose(rival)} {self._name(card)}"

    def _name(self, card: str) -> str:
        return self._cards[card].name

    def _names(self, cards: Iterable[str]) -> str:
        counts = Counter(cards).items()
        return joined(self._name(card) + (f" ×{n}" if n > 1 else "") for card, n in counts)


def _fitted(name: str, width: int) -> str:
    return name if len(name) <= width else name.split()[0][:width]


def _barricade(structure: Structure) -> tuple[str, str]:
    hits = structure["barricade"]["hits"] if structure["barricade"] else 0
    return {0: "", 1: " #"}.get(hits, f"#{hits}"), f"bold {DEFENCE}"
