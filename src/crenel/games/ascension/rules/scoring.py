# crenel: compile
"""How the game ends, who wins, and the scores."""

from typing import Final

from mypy_extensions import i64

from crenel.core.outcome import Outcome
from crenel.core.position import NOBODY
from crenel.games.ascension.model import events
from crenel.games.ascension.model.moves import PLAY
from crenel.games.ascension.model.state import (
    ENDINGS,
    ROOF_PLAYED,
    STALEMATE,
    TURN_LIMIT,
    GameState,
)

# Designed cards can ask thousands of decisions in a turn, and every game must fit a record.
DECISION_LIMIT: Final = 75_000


def end_if_roofed(state: GameState) -> bool:
    """A Roof wins on the spot."""
    return state.villages[state.seat].roof is not None and _end(state, ROOF_PLAYED)


def end_if_stuck(state: GameState) -> bool:
    """After a turn. Passes on empty piles are idle turns, and a round of them is a stalemate."""
    if state.idle_turns >= state.config.players:
        return _end(state, STALEMATE)
    too_long = state.decisions >= DECISION_LIMIT and state.config.is_extended
    return (too_long or state.turn >= state.config.turn_limit) and _end(state, TURN_LIMIT)


def _end(state: GameState, ending: i64) -> bool:
    state.ending = ending
    state.seat = NOBODY
    state.step = PLAY
    events.record_end(state, winners(state))
    return True


def winners(state: GameState) -> list[int]:
    """Whoever played the Roof; or else the tallest castles."""
    roofed = [seat for seat, village in enumerate(state.villages) if village.roof is not None]
    if roofed:
        return roofed
    tallest = max([village.height for village in state.villages])
    return [seat for seat, village in enumerate(state.villages) if village.height == tallest]


def score(state: GameState, seat: i64) -> i64:
    """The height and the Roof's points, raised if a variant's rivals could score as much."""
    village = state.villages[seat]
    if village.roof is None:
        return village.height
    tallest: i64 = max([rival.height for rival in state.villages if rival is not village])
    return max(village.height + village.roof.strength, tallest + 1)


def outcome(state: GameState) -> Outcome:
    scores: list[int] = [score(state, seat) for seat in range(state.config.players)]
    parts: list[dict[str, int]] = [
        {"height": village.height, "roof": scores[seat] - village.height}
        for seat, village in enumerate(state.villages)
    ]
    return Outcome(ENDINGS[state.ending], scores, parts, winners(state), state.ending == TURN_LIMIT)
