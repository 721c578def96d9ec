# crenel: compile
"""What all who count the moves can know: the time left, the prices, and who holds which seals."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from crenel.core.adapters.features import flag
from crenel.games.arkadia.model.config import Config
from crenel.games.arkadia.model.constants import FAMILIES, NONE
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules import ending
from crenel.games.arkadia.rules.castle import family_shown, price_for

# Seals are counted in handfuls, and gold in what a handful brings at an average price.
HANDFUL: Final = 10.0


def average_price(config: Config) -> float:
    """A seal's price once pieces cover the whole rim, averaged over the families."""
    return float(price_for(config, len(config.rim))) / FAMILIES


def game_left(state: GameState) -> float:
    """From 1 at the start to 0 in the last round, judged by the castle."""
    if state.turns_left != NONE:
        return 0.0
    return max(0.0, 1.0 - float(state.castle.placed) / float(ending.pieces_to_end(state.config)))


@final
class Outlook:
    def __init__(self, state: GameState) -> None:
        config, castle = state.config, state.castle
        self.state: Final = state
        self.average = average_price(config)
        self.last_round = state.turns_left != NONE
        self.left = game_left(state)
        self.soon = 0.0 if self.last_round else min(1.0, 0.2 + 3.0 * self.left)
        self.pieces_to_end = 0 if self.last_round else ending.pieces_to_end(config) - castle.placed
        # By family, against the average: the price, and the part of it that this floor can cover.
        self.prices: Final = vec[float]([0.0] * FAMILIES)
        self.exposed: Final = vec[float]([0.0] * FAMILIES)
        step = float(price_for(config, 1)) / self.average
        open_spots = 0.0
        for spot in range(len(config.rim)):
            shown, is_open = family_shown(castle, spot), castle.is_open(spot)
            open_spots += flag(is_open)
            if shown != NONE:
                self.prices[shown] += step
                self.exposed[shown] += step * flag(is_open)
        # And what pieces drawn by lot from the pool would add, by the time that the floor is full.
        pool = 0.0
        for family in range(FAMILIES):
            pool += float(castle.in_pool(family))
        filled = step * min(1.0, open_spots / max(1.0, pool))
        self.coming: Final = vec[float](
            [filled * float(castle.in_pool(family)) for family in range(FAMILIES)]
        )

    def premium(self, family: i64) -> float:
        return self.prices[family] - 1.0

    def closing_premium(self, family: i64) -> float:
        """As it is likely to be once this floor is full."""
        drift = 0.0 if self.last_round else self.coming[family] - self.exposed[family]
        return self.prices[family] + drift - 1.0

    def leads(self, seat: i64) -> vec[float]:
        """By family, in handfuls: the seat's seals, less its rivals' mean."""
        screens = self.state.screens
        leads = vec[float]([0.0] * FAMILIES)
        for other in range(i64(len(screens))):
            share = (1.0 if other == seat else -1.0 / float(len(screens) - 1)) / HANDFUL
            for family in range(FAMILIES):
                leads[family] += share * float(screens[other].seals[family])
        return leads
