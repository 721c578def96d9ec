"""What the coach's workers do. A hint is handed a `Turn`; a review, a record that was sent in."""

import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from crenel.bots.review.chances import winning_chances
from crenel.bots.review.turns import Analysis, ValuedTurn, best_turns
from crenel.bots.search.weights import adapter_of
from crenel.bots.turn import Turn, known_state
from crenel.core.errors import BadSetup, IllegalMove
from crenel.core.internals import engine_of, position_of
from crenel.core.state import State
from crenel.records.record import Record
from crenel.server import answers
from crenel.server.errors import Refused, illegal, over_limit
from crenel.server.tables.seat_view import choices_of

HINT_COUNT = 3
DIGITS = 4
# Of the time after which a job is given up, what one search may take. On a slow machine a rougher
# answer is better than none.
SEARCH_SHARE = 0.5


class Effort(NamedTuple):
    simulations: int
    work_seconds: float

    def analysis(self, turn: Turn, count: int, played: Sequence[int] = ()) -> Analysis:
        seconds = SEARCH_SHARE * self.work_seconds
        simulations = self.simulations * adapter_of(known_state(turn).game).coach_effort
        return best_turns(
            turn, count=count, simulations=simulations, played=played, seconds=seconds
        )


def hint(turn: Turn, effort: Effort) -> answers.Hint:
    best = effort.analysis(turn, HINT_COUNT).best
    return {"turns": [_described(known_state(turn), each) for each in best]}


class RecordText(NamedTuple):
    text: str
    move_limit: int

    def load(self, seat: int = 0, start: int = 0) -> Record:
        """Raises unless the record replays, and has that seat and so many moves."""
        record = _replay(self)
        if seat >= record.game.players:
            raise BadSetup(f"seats are numbered from 0 to {record.game.players - 1}, not {seat}")
        if start > len(record.moves):
            raise BadSetup(f"the record has {len(record.moves)} moves, not {start}")
        return record


# Each slice of a review brings the whole record, which need not be checked again for each.
@lru_cache(maxsize=2)
def _replay(asked: RecordText) -> Record:
    record = Record.from_json(asked.text)
    if len(record.moves) > asked.move_limit:
        raise over_limit(422, "moves_per_position", asked.move_limit, "too many moves")
    record.replay()
    return record


def checked_record(asked: RecordText) -> bytes:
    return asked.load().to_json().encode()


class TurnPart(NamedTuple):
    """One seat's moves, up to the first that reveals something or passes the turn."""

    seat: int
    moves: list[int]
    texts: list[str]
    reveals: bool
    forced: bool
    to_move: int | None


def _turn_parts(state: State, texts: Sequence[str]) -> Iterator[TurnPart]:
    """Plays the moves in place, pausing after each part."""
    moves: list[int] = []
    written: list[str] = []
    forced = True
    for count, text in enumerate(texts, start=1):
        seat, move = state.seat, state.parse_move(text)
        assert seat is not None
        reveals = state.reveals(move)
        forced = forced and len(state.legal_moves()) == 1
        moves.append(move)
        written.append(state.move_text(move))
        state.play(move)
        if reveals or state.seat != seat or count == len(texts):
            yield TurnPart(seat, moves, written, reveals, forced, state.seat)
            moves, written, forced = [], [], True


def lead_up(asked: RecordText, seat: int, count: int) -> list[TurnPart]:
    """The record's first moves, as a table would have stored them."""
    record = asked.load(seat, count)
    state = record.game.new(record.seed)
    parts = list(_turn_parts(state, record.moves[:count]))
    if state.seat is None:
        raise BadSetup(f"the game is over after {count} moves, so there is nothing to play")
    return parts


def review(
    asked: RecordText, seat: int, start: int, effort: Effort, seconds: float
) -> answers.ReviewSlice:
    """As many parts of turns from move `start` as fit in the time, and at least one.

    That time decides only where a slice ends, not what is said of each part.
    """
    record = asked.load(seat, start)
    state = _state_after(record, start)
    deadline = time.monotonic() + seconds
    points = [] if start else [_point(state, 0)]
    turns = []
    before, made = state.copy(), start
    for part in _turn_parts(state, record.moves[start:]):
        if part.seat == seat and not part.forced:
            turns.append(_reviewed(before, made, part.moves, effort))
        before, made = state.copy(), made + len(part.moves)
        if part.to_move != part.seat or record.game.players == 1 or made == len(record.moves):
            points.append(_point(state, made))
        if time.monotonic() >= deadline:
            break
    rest = made if made < len(record.moves) else None
    return {"points": points, "turns": turns, "next": rest}


def attempt(
    asked: RecordText, start: int, texts: list[str], effort: Effort
) -> answers.ReviewedTurn:
    """Other moves in place of the record's own, judged on the very samples that those were."""
    before = _state_after(asked.load(start=start), start)
    if before.seat is None:
        raise BadSetup(f"the game is over after {start} moves, so there is nothing to try")
    state, moves, ended = before.copy(), [], False
    for index, text in enumerate(texts):
        if ended:
            message = "a try stops at the first move that reveals something or passes the turn"
            raise Refused(422, "illegal", message, code="turn_over", index=index)
        try:
            moves.append(state.parse_move(text))
        except IllegalMove as error:
            raise illegal(error, index) from None
        reveals = state.reveals(moves[-1])
        state.play(moves[-1])
        ended = reveals or state.seat != before.seat
    return _reviewed(before, start, moves, effort)


def _state_after(record: Record, count: int) -> State:
    state = record.game.new(record.seed)
    for text in record.moves[:count]:
        state.play(state.parse_move(text))
    return state


def _point(state: State, made: int) -> answers.Point:
    return {"move": made, "chances": [round(each, DIGITS) for each in winning_chances(state)]}


def _reviewed(state: State, made: int, moves: list[int], effort: Effort) -> answers.ReviewedTurn:
    """By what the mover knew, so that bad luck is never called a mistake."""
    turn = Turn(state)
    # One rival to the played turn: the highest of several noisy values would overstate the cost.
    analysis = effort.analysis(turn, 1, played=moves)
    assert analysis.played is not None
    assert analysis.yardsticks is not None
    played, best = analysis.played, analysis.best[0]
    top = max(best.chance, played.chance)
    cost = round(top - played.chance, DIGITS)
    return {
        "move": made,
        "cost": cost,
        "random_cost": round(top - analysis.yardsticks.at_random, DIGITS),
        "usual": round(analysis.yardsticks.usual, DIGITS),
        "played": _described(known_state(turn), played),
        "better": _described(known_state(turn), best) if cost > 0 else None,
    }


def _described(known: State, turn: ValuedTurn) -> answers.ValuedTurn:
    state, moves = known.copy(), []
    for move in turn.moves:
        moves += choices_of(state, [move])
        state.play(move)
    facts = engine_of(known.game).coach().consequences(position_of(known), position_of(state))
    return {"moves": moves, "consequences": [*facts], "chance": round(turn.chance, DIGITS)}
