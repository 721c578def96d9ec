"""Plays and observes games. Workers import only this, so it needs no heavy library."""

import json
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from crenel.bots.levels.registry import make_bot
from crenel.bots.turn import Bot, Turn
from crenel.core.adapters.playtest import Element, PlaytestAdapter
from crenel.core.errors import IllegalMove
from crenel.core.game import Game
from crenel.core.internals import engine_of, position_of
from crenel.core.outcome import Outcome, best_seats
from crenel.core.state import State
from crenel.lab.errors import LabError

BotMaker: TypeAlias = Callable[[str, Game, int], Bot]

CUT_OFF_KEPT = 3


@lru_cache(maxsize=16)
def playtest_of(game: Game) -> PlaytestAdapter[Any]:
    return engine_of(game).playtest()


@dataclass(frozen=True)
class Series:
    """Numbered games, each of which follows from its number and these fields alone.

    One seat of each game is watched, and the seats take turns at it. `guest` sits there, if given.
    In the first `trials` games, that seat's play is also tried without each element that it uses.
    """

    game: Game
    games: int
    seed: int
    bot: str
    guest: str | None = None
    trials: int = 0
    deals: str = ""  # series that differ in this share no deals
    make_bot: BotMaker = make_bot

    @property
    def key(self) -> str:
        facts = [self.game.id, self.game._setup, self.games, self.seed, self.bot, self.guest]
        return sha256(json.dumps([*facts, self.trials, self.deals]).encode()).hexdigest()[:32]

    def seed_for(self, number: int, purpose: str) -> int:
        """Of 53 bits, so that any tool that reads the tables keeps it whole."""
        digest = sha256(f"{self.seed} {self.deals} {number} {purpose}".encode()).digest()
        return int.from_bytes(digest[:7], "big") >> 3

    def bots(self, number: int) -> list[Bot]:
        names = [self.bot] * self.game.players
        names[number % len(names)] = self.guest or self.bot
        return [
            self.make_bot(name, self.game, self.seed_for(number, f"bot {seat}"))
            for seat, name in enumerate(names)
        ]


class GameResult(NamedTuple):
    number: int
    seed: int
    reason: str
    cut_off: bool
    winners: list[int]
    scores: list[int]
    turns: int
    decisions: int
    choices: int  # turns with two options or more
    idle: int  # turns with none
    lead_changes: int
    halfway_leader: int | None
    denied: dict[
        str, float
    ]  # the watched seat's share of the win without each element that it used
    moves: list[int] | None  # kept only if the game may be one of the odd ones

    def share(self, seat: int) -> float:
        return _share(self.winners, seat)

    @property
    def watched_share(self) -> float:
        return self.share(self.number % len(self.scores))

    @property
    def turns_a_player(self) -> float:
        return self.turns / len(self.scores)


class Batch(NamedTuple):
    series: Series
    first: int
    size: int


def play_batch(batch: Batch) -> tuple[bytes, float]:
    """The games, packed, and the seconds that they took."""
    began = time.perf_counter()
    games = [play(batch.series, batch.first + n) for n in range(batch.size)]
    odd = [min(games, key=lambda game: game.turns), max(games, key=lambda game: game.turns)]
    odd += [game for game in games if game.cut_off][:CUT_OFF_KEPT]
    kept = {game.number for game in odd}
    rows = [game if game.number in kept else (*game[:-1], None) for game in games]
    packed = zlib.compress(json.dumps(rows, separators=(",", ":")).encode())
    return packed, time.perf_counter() - began


def unpacked(packed: bytes) -> Iterator[GameResult]:
    return map(GameResult._make, json.loads(zlib.decompress(packed)))


def play(series: Series, number: int) -> GameResult:
    playtest = playtest_of(series.game)
    seed = series.seed_for(number, "deal")
    state, bots = series.game.new(seed), series.bots(number)
    position = position_of(state)
    watched = number % len(bots) if number < series.trials else None
    moves: list[int] = []
    options: list[int] = []
    leaders: list[int | None] = []
    forks: dict[Element, State] = {}
    try:
        while (seat := state.seat) is not None:
            turn = Turn(state)
            if playtest.begins_turn(position):
                options.append(playtest.option_count(position, turn.legal_moves))
                if playtest.round(position) > len(leaders) + 1:
                    leaders.append(_alone(best_seats(playtest.standings(position))))
            move = bots[seat].choose(turn)
            if seat == watched:
                _fork(playtest, state, move, forks)
            state.play(move)
            moves.append(int(move))
        denied = {
            element.key: _play_without(element, playtest, fork, series.bots(number))
            for element, fork in forks.items()
        }
    except IllegalMove as error:
        raise LabError(f"a bot broke the rules in game {number}: {error}") from None
    outcome = _outcome(state)
    leaders.append(_alone(outcome.winners))
    ahead = [leader for leader in leaders if leader is not None]
    return GameResult(
        number,
        seed,
        outcome.reason,
        outcome.cut_off,
        outcome.winners,
        outcome.scores,
        turns=len(options),
        decisions=len(moves),
        choices=sum(count > 1 for count in options),
        idle=options.count(0),
        lead_changes=sum(before != after for before, after in pairwise(ahead)),
        halfway_leader=leaders[len(leaders) // 2 - 1] if len(leaders) > 1 else None,
        denied=denied,
        moves=moves,
    )


def _fork(
    playtest: PlaytestAdapter[Any], state: State, move: int, forks: dict[Element, State]
) -> None:
    """Keeps the state in which the seat first chooses an element that it could have done without.

    Up to there a denied bot would have played the same game. So the two endings are a fair pair,
    picked by nothing that came later, such as the game's length.
    """
    position = position_of(state)
    for element in playtest.uses(position, state._legal(move)):
        if element not in forks and playtest.without(element, position, state.legal_moves()):
            forks[element] = state.copy()


def _play_without(
    element: Element, playtest: PlaytestAdapter[Any], state: State, bots: list[Bot]
) -> float:
    """Plays on with the seat now to move denied the element, and gives its share of the win."""
    denied, position = state.seat, position_of(state)
    assert denied is not None
    while (seat := state.seat) is not None:
        turn = Turn(state)
        if seat != denied:
            state.play(bots[seat].choose(turn))
            continue
        allowed = playtest.without(element, position, turn.legal_moves) or turn.legal_moves
        turn.legal_moves = list(allowed)
        move = bots[seat].choose(turn)
        if move not in allowed:  # someone's own bot may list its moves from a sample
            move = make_bot("easy", state.game, 0).choose(turn)
        state.play(move)
    return _share(_outcome(state).winners, denied)


def _outcome(state: State) -> Outcome:
    outcome = state.outcome
    assert outcome is not None
    return outcome


def _share(winners: list[int], seat: int) -> float:
    return 1 / len(winners) if seat in winners else 0.0


def _alone(seats: list[int]) -> int | None:
    return seats[0] if len(seats) == 1 else None
