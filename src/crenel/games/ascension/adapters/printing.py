"""Ascension's cards, for the printer."""

from crenel.core.adapters.printing import DeckCard, Family, PrintingAdapter
from crenel.games.ascension.components.schema import AscensionComponents

FAMILIES: dict[str, Family] = {
    **dict.fromkeys(("tower", "roof", "blessing", "granary", "watchtower"), "structure"),
    **dict.fromkeys(("wizard", "barricade"), "defence"),
    **dict.fromkeys(("thief", "troll_raid", "wrath", "barrel", "giant"), "action"),
}


class AscensionPrinting(PrintingAdapter):
    cards_heading = "The cards"

    def cards(self, components: AscensionComponents, players: int) -> list[DeckCard]:
        cards = []
        for row in components.cards:
            family, copies = FAMILIES[row.effect], row.copies(players)
            numbers = {"strength": row.strength, "needs": row.needs}
            cards.append(DeckCard(row.name, row.effect, family, row.text, numbers, copies))
        return cards
