"""The bots that search."""

import sys
import time

from crenel.bots.levels.noticing import noticed
from crenel.bots.levels.settings import Settings, settings_of
from crenel.bots.search.budget import NO_LIMIT, Budget
from crenel.bots.search.evaluator import Evaluator
from crenel.bots.search.search import Search, history_hash
from crenel.bots.search.targets import Findings, improved_policy, played_out
from crenel.bots.search.weights import evaluator_of
from crenel.bots.turn import Turn, known_state
from crenel.core.chance import Chance, seeded
from crenel.core.game import Game
from crenel.core.internals import engine_of, position_of

# A minor decision gets so small a part of the simulations, but no fewer than these.
MINOR_DIVISOR, LEAST_MINOR = 6, 8
ENDGAME = 0.09  # the share of a game in which no level overlooks a move
# Of the time left for a turn, what one search may take. After a reveal there may be another.
DEADLINE_SHARE = 0.7
# Seconds kept back, since even a search with no time makes one simulation.
RESERVE = 0.4


class HardBot:
    """Plans up to the turn's next reveal, and follows the plan for as long as the game does."""

    level = "hard"

    def __init__(
        self, game: Game, seed: int, sims: int | None = None, ms: int | None = None
    ) -> None:
        self._game = game  # not its engine or evaluator, which do not pickle
        self._chance = seeded(seed, b"bot")
        self._settings = Settings() if sims or ms else settings_of(self.level, game)
        self._simulations = sims or (sys.maxsize if ms else self._settings.simulations)
        self._seconds = NO_LIMIT if ms is None else ms / 1000
        self._plan: list[int] = []
        self._expected: tuple[int, list[int]] | None = None
        # What `targets` needs. It has chance of its own, so that asking changes no later move.
        self._findings: Findings | None = None
        self._made: list[int] = []
        self._value: float | None = None
        self._spare_chance = seeded(seed, b"targets")

    def choose(self, turn: Turn) -> int:
        known = position_of(known_state(turn))
        if not self._plan or self._expected != (history_hash(known), turn.legal_moves):
            self._findings, self._made, self._value = None, [], None
            self._plan = self._planned(turn)
        move = self._plan.pop(0)
        self._made.append(move)
        if self._plan:
            after = known.copy()
            after.apply(move)
            self._expected = history_hash(after), after.legal_moves()
        return move

    def targets(self, turn: Turn) -> tuple[list[float], float]:
        """For the decision just chosen: a probability for each legal move, and the seat's value."""
        found, policy = self._findings, {self._made[-1]: 1.0}
        step = len(self._made) - 1
        if found is not None and len(turn.legal_moves) > 1:
            known = position_of(known_state(turn))
            policy = improved_policy(self._evaluator(turn), known, turn.legal_moves, found, step)
        if found is not None and found.playouts:
            self._value = found.chance
        elif self._value is None:
            rest = [self._made[-1], *self._plan]
            self._value = played_out(self._search(turn, self._spare_chance), rest)
        return [policy.get(move, 0.0) for move in turn.legal_moves], self._value

    def _planned(self, turn: Turn) -> list[int]:
        if len(turn.legal_moves) == 1:
            return turn.legal_moves.copy()
        seconds = self._seconds
        if turn._deadline is not None:
            share = DEADLINE_SHARE * max(0.0, turn._deadline - RESERVE - time.monotonic())
            seconds = share if seconds == NO_LIMIT else min(seconds, share)
        search = self._search(turn)
        overlooks, moves = self._overlooks(search), turn.legal_moves
        if overlooks:
            groups = noticed(
                search.evaluator, search.known, moves, self._settings.blur, self._chance
            )
            moves = [move for group in groups[: self._settings.ideas] for move in group]
        search.keep_to(moves)
        simulations = self._simulations
        if search.evaluator.adapter.is_minor(search.known):
            simulations = max(min(simulations, LEAST_MINOR), simulations // MINOR_DIVISOR)
        self._findings = Findings.of(search.plans(Budget(simulations, seconds)))
        # It may overlook something at the next decision too.
        return self._findings.plans[0][: 1 if overlooks else None]

    def _overlooks(self, search: Search) -> bool:
        """Everyone counts with care at the very end."""
        adapter, known = search.evaluator.adapter, search.known
        is_idea = not adapter.follows_through(known)
        return self._settings.blur > 0 and is_idea and adapter.share_left(known) >= ENDGAME

    def _search(self, turn: Turn, chance: Chance | None = None) -> Search:
        known, reveals = position_of(known_state(turn)), engine_of(self._game).reveals
        return Search(self._evaluator(turn), known, reveals, chance or self._chance)

    def _evaluator(self, turn: Turn) -> Evaluator:
        return evaluator_of(self._game, self._settings.spite)


class SkilledBot(HardBot):
    level = "skilled"


class MediumBot(HardBot):
    level = "medium"
