"""Plays games and their trials. Workers import only this, so it needs no heavy library."""

import json
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, TypeAlias

from crenel.bots.levels.registry import make_bot
from crenel.bots.turn import Bot, Turn
from crenel.core.adapters.playtest import Element, PlaytestAdapter
from crenel.core.errors import IllegalMove
from crenel.core.game import Game
from crenel.core.internals import position_of
from crenel.core.state import State
from crenel.lab.errors import LabError
from crenel.lab.running.observing import GameResult, Observer, payoff, playtest_of

BotMaker: TypeAlias = Callable[[str, Game, int], Bot]

CUT_OFF_KEPT = 3
# Following cards takes time and room, and this many games fix a funnel to a point or two.
FUNNEL_GAMES = 2000
# Part of a series' key, so that games which were stored with other columns are played again.
ROW_FORMAT = 2


@dataclass(frozen=True)
class Series:
    """Numbered games, each of which follows from its number and these fields alone.

    One seat of each game is watched, and the seats take turns at it. `guest` sits there, if given.
    In the first `trials` games, that seat's play is also tried without each element that it uses,
    or each of those whose keys are in `tested`.
    """

    game: Game
    games: int
    seed: int
    bot: str
    guest: str | None = None
    trials: int = 0
    deals: str = ""  # series that differ in this share no deals
    make_bot: BotMaker = make_bot
    tested: tuple[str, ...] | None = None
    funnel_games: int = FUNNEL_GAMES

    @property
    def key(self) -> str:
        facts = [self.game.id, self.game._setup, self.games, self.seed, self.bot, self.guest]
        facts += [self.trials, self.deals, self.tested, self.funnel_games, ROW_FORMAT]
        return sha256(json.dumps(facts).encode()).hexdigest()[:32]

    def tests(self, element: Element) -> bool:
        return self.tested is None or element.key in self.tested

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

    def packed(self, numbers: range) -> bytes:
        games = [play(self, number) for number in numbers]
        odd = [min(games, key=lambda game: game.turns), max(games, key=lambda game: game.turns)]
        odd += [game for game in games if game.cut_off][:CUT_OFF_KEPT]
        kept = {game.number for game in odd}
        rows = [game if game.number in kept else (*game[:-1], None) for game in games]
        return zlib.compress(json.dumps(rows, separators=(",", ":")).encode())


def unpacked(packed: bytes) -> Iterator[GameResult]:
    return map(GameResult._make, json.loads(zlib.decompress(packed)))


def play(series: Series, number: int) -> GameResult:
    playtest = playtest_of(series.game)
    seed = series.seed_for(number, "deal")
    state, bots = series.game.new(seed), series.bots(number)
    watched = number % len(bots) if number < series.trials else None
    observer = Observer(state, follows_cards=number < series.funnel_games)
    forks: dict[Element, State] = {}
    try:
        while (seat := state.seat) is not None:
            turn = Turn(state)
            observer.see_options(turn.legal_moves)
            move = state._legal(bots[seat].choose(turn))
            if seat == watched:
                _fork(series, state, move, forks)
            observer.play(move)
        denied = {
            element.key: _play_without(element, playtest, fork, series.bots(number))
            for element, fork in forks.items()
        }
    except IllegalMove as error:
        raise LabError(f"a bot broke the rules in game {number}: {error}") from None
    return observer.result(number, seed)._replace(denied=denied)


def _fork(series: Series, state: State, move: int, forks: dict[Element, State]) -> None:
    """Keeps the state in which the seat first chooses an element that it could have done without.

    Up to there a denied bot would have played the same game. So the two endings are a fair pair,
    picked by nothing that came later, such as the game's length.
    """
    playtest, position = playtest_of(series.game), position_of(state)
    for element in playtest.uses(position, move):
        is_new = element not in forks and series.tests(element)
        if is_new and playtest.without(element, position, state.legal_moves()):
            forks[element] = state.copy()


def _play_without(
    element: Element, playtest: PlaytestAdapter[Any], state: State, bots: list[Bot]
) -> float:
    """Plays on with the seat now to move denied the element, and gives its payoff."""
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
    outcome = state.outcome
    assert outcome is not None
    return payoff(outcome.winners, outcome.scores, denied)
