"""Turns a game into a row as it is played, by bots or from a record."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from crenel.core.adapters.playtest import STAGES, PlaytestAdapter, Stage
from crenel.core.game import Game
from crenel.core.internals import engine_of, moves_of, position_of, seed_of
from crenel.core.outcome import best_seats
from crenel.core.state import State

PLACES = {stage: place for place, stage in enumerate(STAGES)}


@lru_cache(maxsize=16)
def playtest_of(game: Game) -> PlaytestAdapter[Any]:
    return engine_of(game).playtest()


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
    parts: dict[str, int]  # of the score, alone
    # For each card and stage, a bit for each seat that reached it. None if they were not followed.
    funnel: dict[str, list[int]] | None
    denied: dict[str, float]  # the watched seat's payoff without each element that it used
    moves: list[int] | None  # kept only if the game may be one of the odd ones

    def share(self, seat: int) -> float:
        return _share(self.winners, seat)

    @property
    def watched_payoff(self) -> float:
        return payoff(self.winners, self.scores, self.number % len(self.scores))

    @property
    def worths(self) -> dict[str, float]:
        """What each element that the watched seat used was worth to it in this game."""
        return {key: self.watched_payoff - without for key, without in self.denied.items()}

    @property
    def turns_a_player(self) -> float:
        return self.turns / len(self.scores)


def payoff(winners: list[int], scores: list[int], seat: int) -> float:
    """What a seat plays for: its share of the win or, alone, its score."""
    return _share(winners, seat) if len(scores) > 1 else scores[0]


class Observer:
    """At each decision, call `see_options` and then `play`."""

    def __init__(self, state: State, follows_cards: bool = True) -> None:
        self._state, self._position = state, position_of(state)
        self._playtest = playtest_of(state.game)
        self._follows_cards = follows_cards
        self._moves: list[int] = []
        self._options: list[int] = []
        self._leaders: list[int | None] = []
        self._funnel: defaultdict[str, list[int]] = defaultdict(lambda: [0] * len(STAGES))

    @property
    def turns(self) -> int:
        return len(self._options)

    def see_options(self, moves: list[int]) -> None:
        playtest, position = self._playtest, self._position
        if playtest.begins_turn(position):
            self._options.append(playtest.option_count(position, moves))
            while playtest.round(position) > len(self._leaders) + 1:
                self._leaders.append(_alone(best_seats(playtest.standings(position))))
        if self._follows_cards:
            for card in playtest.cards_offered(position):
                self._mark("drawn", card, position.seat)
            for card in playtest.cards_played(position, moves):
                self._mark("playable", card, position.seat)

    def play(self, move: int) -> None:
        if self._follows_cards:
            for card in self._playtest.cards_played(self._position, [move]):
                self._mark("played", card, self._position.seat)
            for fate in self._playtest.fates_of_move(self._position, move):
                self._mark(*fate)
        self._state.play(move)
        self._moves.append(move)

    def result(self, number: int, seed: int) -> GameResult:
        """Of the finished game."""
        outcome, options = self._state.outcome, self._options
        assert outcome is not None
        leaders = [*self._leaders, _alone(outcome.winners)]
        ahead = [leader for leader in leaders if leader is not None]
        has_halfway = len(leaders) > 1 and len(outcome.scores) > 1
        return GameResult(
            number,
            seed,
            outcome.reason,
            outcome.cut_off,
            outcome.winners,
            outcome.scores,
            turns=len(options),
            decisions=len(self._moves),
            choices=sum(count > 1 for count in options),
            idle=options.count(0),
            lead_changes=sum(before != after for before, after in pairwise(ahead)),
            halfway_leader=leaders[len(leaders) // 2 - 1] if has_halfway else None,
            parts=outcome.parts[0] if len(outcome.scores) == 1 else {},
            funnel=self._finished_funnel() if self._follows_cards else None,
            denied={},
            moves=self._moves,
        )

    def _finished_funnel(self) -> dict[str, list[int]]:
        for fate in self._playtest.fates(self._position):
            self._mark(*fate)
        for seats in self._funnel.values():
            # A structure that was seized may work for a seat that never played it.
            seats[PLACES["took_effect"]] &= seats[PLACES["played"]]
        return dict(self._funnel)

    def _mark(self, stage: Stage, card: str, seat: int) -> None:
        self._funnel[card][PLACES[stage]] |= 1 << seat


def observed(played: State) -> Observer:
    """An observer that has seen a game from its deal to this state."""
    seed = seed_of(played)
    assert seed is not None
    state = played.game.new(seed)
    observer = Observer(state)
    for move in moves_of(played):
        observer.see_options(state.legal_moves())
        observer.play(move)
    return observer


def _share(winners: list[int], seat: int) -> float:
    return 1 / len(winners) if seat in winners else 0.0


def _alone(seats: list[int]) -> int | None:
    return seats[0] if len(seats) == 1 else None
