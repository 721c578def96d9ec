"""The deck in one language, in the words that the table uses."""

from dataclasses import dataclass

from icu4py.messageformat import MessageFormat

from crenel.core.adapters.printing import CardWords, DeckCard, Family, PrintingAdapter
from crenel.core.game import Game
from crenel.core.internals import engine_of
from crenel.games import load
from crenel.games.rules_pages import rules_markdown
from crenel.util.assets import messages


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    drawing: str
    family: Family
    text: str
    note: str
    copies: int
    art: str
    ours: bool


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

    def cards(self, adapter: PrintingAdapter) -> list[Card]:
        """Those that the deck for this many players has."""
        cards = adapter.cards(engine_of(self.game).components, self.game.players)
        return [self._card(card) for card in cards if card.copies]

    def rules(self) -> str:
        return rules_markdown(self.game, self.language)

    def _card(self, card: DeckCard) -> Card:
        name, text, note = card.words.get(self.language) or self._of_effect(card)
        return Card(
            card.id, name, card.drawing, card.family, text, note, card.copies, card.art, card.ours
        )

    def _of_effect(self, card: DeckCard) -> CardWords:
        key = f"{self.game.id}.card.{card.effect}"
        # Any other name is the designer's, and is not ours to translate.
        stock = card.name.replace("'", "’") == self._english[f"{key}.name"]
        numbers = {**self.game.options, **card.numbers}
        return CardWords(
            self(f"{key}.name") if stock else card.name,
            card.text.strip() or self(f"{key}.text", **numbers),
            self(f"{key}.note"),
        )


def _messages(language: str, *catalogues: str) -> dict[str, str]:
    return {key: text for each in catalogues for key, text in messages(language, each).items()}
