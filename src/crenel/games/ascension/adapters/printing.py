"""Ascension's cards, for the printer."""

from typing import get_args

from crenel.core.adapters.printing import CardWords, DeckCard, PrintingAdapter
from crenel.core.print_order import Language
from crenel.games.ascension.components.cards import card_of
from crenel.games.ascension.components.expansions import is_ours
from crenel.games.ascension.components.schema import AscensionComponents, CardRow
from crenel.games.ascension.formats.wording import drawing_of, family_of, wording


class AscensionPrinting(PrintingAdapter):
    cards_heading = "The cards"

    def cards(self, components: AscensionComponents, players: int) -> list[DeckCard]:
        return [_printed(row, row.copies(players)) for row in components.cards]


def _printed(row: CardRow, copies: int) -> DeckCard:
    card, numbers = card_of(row), {"strength": row.strength, "needs": row.needs}
    words = {}
    for language in get_args(Language) if row.does else ():
        worded = wording(row, language)
        words[language] = CardWords(worded.name, worded.text, worded.note)
    return DeckCard(
        id=row.id,
        name=row.name,
        effect=row.effect,
        drawing=drawing_of(row),
        art=row.art,
        family=family_of(card),
        text=row.text,
        numbers=numbers,
        copies=copies,
        words=words,
        ours=is_ours(row),
    )
