# crenel: compile
"""The closing sale, and who wins."""

from mypy_extensions import i64

from crenel.core.outcome import Outcome, best_seats
from crenel.games.arkadia.model import events
from crenel.games.arkadia.model.constants import ENDING_NAMES, FAMILIES
from crenel.games.arkadia.model.state import GameState
from crenel.games.arkadia.rules.castle import price_of, seals_worth


def closing_sale(state: GameState) -> None:
    """Everyone sells their remaining seals at the closing prices."""
    for seat in range(state.config.players):
        screen = state.screens[seat]
        screen.closing_sale += seals_worth(state.castle, screen.seals)
        for family in range(FAMILIES):
            if count := screen.seals[family]:
                price = price_of(state.castle, family)
                events.record_closing_sale(state, seat, family, count, price)
                screen.seals[family] = 0


def score_now(state: GameState, seat: i64) -> i64:
    """The seat's gold, were the game to end at once."""
    screen = state.screens[seat]
    return screen.gold() + seals_worth(state.castle, screen.seals)


def winners(state: GameState) -> list[int]:
    """The most gold wins, and a tie is shared."""
    gold: list[int] = [screen.gold() for screen in state.screens]
    return best_seats(gold)


def outcome(state: GameState) -> Outcome:
    gold: list[int] = [screen.gold() for screen in state.screens]
    parts: list[dict[str, int]] = [
        {"banner_sales": screen.banner_sales, "closing_sale": screen.closing_sale}
        for screen in state.screens
    ]
    return Outcome(ENDING_NAMES[state.ending], gold, parts, winners(state))
