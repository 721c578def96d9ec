"""Ascension as text."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, ClassVar

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from crenel.core.adapters.terminal import Choice, Menu, TerminalAdapter
from crenel.core.engine import Engine
from crenel.games.ascension.adapters.narration import Narrator
from crenel.games.ascension.formats.types import Event, Move, Player, Structure, View
from crenel.games.ascension.formats.wording import sentences
from crenel.games.ascension.model.cards import EFFECTS, GRANARY, Card
from crenel.games.ascension.model.config import Config
from crenel.util.text import ACCENT, FAINT, WIDTH, columns, counted, fact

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


class AscensionTerminal(TerminalAdapter[View, Move, Event]):
    title = "The Castle's Ascension"
    notation: ClassVar[tuple[tuple[str, str], ...]] = (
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
        self._narrator = Narrator(self, self._cards)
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
        plays = [f"{view['plays_left']} plays left"] if view.get("plays_left", 0) > 1 else []
        heading = self.heading(f"turn {view['turn']}", *piles, *plays)
        parts: list[RenderableType] = [heading, villages]
        for task in view.get("tasks", ()):
            card = self._cards[task["card"]]
            parts.append(fact(f"Seat {task['seat']}'s {card.name}", _does(card)))
        for seat in seats:
            if known := players[seat]["known"]:
                parts.append(fact(f"Seat {seat} holds", self._narrator.names(known)))
        if view["hand"] is not None:
            parts.append(self._hand(view["hand"]))
        return Group(*parts)

    def draw_seat(self, view: View, seat: int) -> RenderableType:
        parts = [self.draw(view), fact("Discarded", self._narrator.names(view["discards"]))]
        if seen := view["players"][seat]["seen"]:
            parts.append(
                fact(f"Seat {seat} on turn {seen['turn']}", self._narrator.names(seen["cards"]))
            )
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
            if card.is_designed:
                working = card.id in player["working"]
            name = _fitted(card.name, self._width - 6)
            name_style = (f"{name} ✓", "color(35)") if working else (name, "")
            lines.append(Text.assemble((f"{index:<2}", FAINT), name_style, _barricade(structure)))
        if wizard := player["wizard"]:
            hits = f" ×{wizard['hits']}" if wizard["hits"] > 1 else ""
            lines.append(Text(f"✦ {self._narrator.name(wizard['card'])}{hits}", DEFENCE))
        if blocks := player.get("blocks"):
            lines.append(Text(f"blocks {counted(blocks, 'hit')}", DEFENCE))
        if skips := player.get("skips"):
            lines.append(Text(f"misses {counted(skips, 'turn')}", ROOF))
        if plays := player.get("owed_plays"):
            lines.append(Text(f"{counted(plays, 'more play')} due"))
        lines.append(Text(f"{counted(player['hand_size'], 'card')} in hand", FAINT))
        return Text("\n").join(lines)

    def _hand(self, hand: list[str]) -> RenderableType:
        if not hand:
            return fact("Your hand", "is empty")
        table = columns("Your hand", "", "")
        for card_id, copies in Counter(hand).items():
            card = self._cards[card_id]
            name = Text(card.name + (f" ×{copies}" if copies > 1 else ""), "bold")
            table.add_row(name, Text(card_id, ACCENT), Text(_does(card), FAINT))
        return table

    def question(self, view: View) -> str:
        return self._narrator.question(view)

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
        return self._narrator.note(data)

    def tell(self, event: Event) -> str:
        return self._narrator.tell(event)


def _does(card: Card) -> str:
    if card.is_designed:
        return sentences(card, "en")
    amounts = {f"{n}s": counted(card.strength, n) for n in ("hit", "card", "structure")}
    effect = CARD_TEXTS[EFFECTS[card.effect]].format(card=card, **amounts)
    return f"{effect}; takes {card.spent} copies" if card.spent > 1 else effect


def _fitted(name: str, width: int) -> str:
    return name if len(name) <= width else name.split()[0][:width]


def _barricade(structure: Structure) -> tuple[str, str]:
    hits = structure["barricade"]["hits"] if structure["barricade"] else 0
    return {0: "", 1: " #"}.get(hits, f"#{hits}"), f"bold {DEFENCE}"


class ExtendedTerminal(AscensionTerminal):
    notation = (
        *AscensionTerminal.notation,
        ("market, spy 2", "Play a designed card, with its first target if it has one to choose"),
        ("choose 2", "Turn your card's next step on seat 2"),
        ("react moat, decline", "Answer an attack with a reaction, or do not"),
        ("recover tower", "Take a card from the discards"),
    )
