"""Checked components and options, settled for one player count."""

from crenel.core.errors import BadComponents, BadSetup
from crenel.core.options import Options
from crenel.games.ascension.components.cards import card_of
from crenel.games.ascension.components.schema import AscensionComponents
from crenel.games.ascension.model.cards import CASTLE, ROOF
from crenel.games.ascension.model.config import Config

DECK_LIMIT = 400


def configure(components: AscensionComponents, players: int, options: Options) -> Config:
    """Raises BadComponents or BadSetup unless the deck can be dealt and can finish a castle."""
    cards = [card_of(row, n, row.copies(players)) for n, row in enumerate(components.cards)]
    deck = f"the deck for {players} players"
    size = sum(card.copies for card in cards)
    if size > DECK_LIMIT:
        raise BadComponents(f"{deck} has {size} cards; the limit is {DECK_LIMIT}")
    roofs = [card.needs for card in cards if card.effect == ROOF and card.copies]
    if not roofs:
        raise BadComponents(f"{deck} has no card with the effect 'roof', so nobody can win")
    height = sum(card.copies * card.strength for card in cards if card.row == CASTLE)
    if height < min(roofs):
        raise BadComponents(
            f"{deck} can build a height of only {height}, and a Roof needs {min(roofs)}"
        )
    if players * options["starting_hand"] > size:
        raise BadSetup(
            f"a deck of {size} cards is too small to deal "
            f"starting_hand={options['starting_hand']} to {players} players",
            "deck_too_small",
        )
    return Config(players, cards, options)
