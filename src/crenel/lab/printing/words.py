"""The deck in one language, in the words that the table uses."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from icu4py.messageformat import MessageFormat

from crenel.core.game import Game
from crenel.core.json_data import JsonObject
from crenel.games import load

ASSETS = Path(__file__).parents[2] / "assets"
# A number in a rules page that a variant can change: an option, or EFFECT.needs or EFFECT.strength.
NUMBER = re.compile(r'<data value="([\w.]+)">(\d+)</data>')


@dataclass(frozen=True)
class Card:
    name: str
    effect: str
    text: str
    note: str
    copies: int


class Words:
    def __init__(self, game: Game, language: str) -> None:
        self.game, self.language = game, language
        self._messages = _messages(language, "lobby", "variant", game.id)
        self._english = _messages("en", game.id)

    def __call__(self, key: str, **values: int | str) -> str:
        return MessageFormat(self._messages[key], self.language).format(dict(values))

    @property
    def is_variant(self) -> bool:
        usual = load(self.game.id, self.game.players, rules_version=self.game.rules_version)
        return (self.game.components, self.game.options) != (usual.components, usual.options)

    def cards(self) -> list[Card]:
        """Those that the deck for this many players has."""
        cards = [self._card(row) for row in self.game.components["cards"]]
        return [card for card in cards if card.copies]

    def rules(self) -> str:
        """The rules page in Markdown, with this deck's numbers."""
        numbers = dict(self.game.options)
        for row in self.game.components["cards"]:
            if row[f"copies_{self.game.players}p"]:
                for key in ("needs", "strength"):
                    name = f"{row['effect']}.{key}"
                    numbers[name] = max(row[key], numbers.get(name, row[key]))
        page = ASSETS / "rules" / self.language / f"{self.game.id}.md"
        # With no opening hand, or no limit to it, that step is not taken at all.
        lines = [
            line
            for line in page.read_text(encoding="utf-8").split("\n")
            if all(numbers.get(name) != 0 for name, _ in NUMBER.findall(line))
        ]
        return NUMBER.sub(lambda found: str(numbers.get(found[1], found[2])), "\n".join(lines))

    def _card(self, row: JsonObject) -> Card:
        key = f"{self.game.id}.card.{row['effect']}"
        # Any other name is the designer's, and is not ours to translate.
        stock = row["name"].replace("'", "’") == self._english[f"{key}.name"]
        numbers = {**self.game.options, "strength": row["strength"], "needs": row["needs"]}
        return Card(
            self(f"{key}.name") if stock else row["name"],
            row["effect"],
            row["text"].strip() or self(f"{key}.text", **numbers),
            self(f"{key}.note"),
            row[f"copies_{self.game.players}p"],
        )


def _messages(language: str, *catalogues: str) -> dict[str, str]:
    files = [ASSETS / "messages" / language / f"{name}.json" for name in catalogues]
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}
