"""Plays the tricks that a person would try against `hard`. --write puts them into docs/bots.md.

Each trick is `hard` itself, on the same budget, choosing among the turns that keep to the trick.
So a trick that changes nothing wins 50%, and one that finds a weakness wins more.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from columns import COLUMNS, named, share
from doc_tables import write_cell

import crenel
from crenel.bots.levels.searching import HardBot
from crenel.bots.matches.match import Entrant
from crenel.bots.search.budget import Budget
from crenel.bots.search.evaluator import Evaluator
from crenel.bots.search.weights import adapter_of, evaluator_of, network_from
from crenel.bots.turn import known_state
from crenel.core.internals import position_of
from crenel.games.ascension.model.moves import PLAY
from crenel.games.ascension.model.state import GameState
from crenel.util.processes import cores

SIMULATIONS = 100
RACE_WIDTH = 8
# Where `scripts/train_bots.py --against` leaves them.
RESPONSES = Path(__file__).parents[1] / "build/training"


class Abstainer(HardBot):
    """A trick that rules out moves."""

    def allows(self, turn: crenel.Turn, move: int) -> bool:
        raise NotImplementedError

    def choose(self, turn: crenel.Turn) -> int:
        turn.legal_moves = [move for move in turn.legal_moves if self.allows(turn, move)]
        return super().choose(turn)


class MoneyTaker(Abstainer):
    def allows(self, turn: crenel.Turn, move: int) -> bool:
        return turn.view["phase"] != "turn" or known_state(turn).move_text(move) == "bank"


class OwnMarketBuyer(MoneyTaker):
    def allows(self, turn: crenel.Turn, move: int) -> bool:
        return turn.view["master_builder"] == turn.seat or super().allows(turn, move)


class AttackHolder(Abstainer):
    """Attacks only once the rival's castle lacks nothing but its Roof."""

    def allows(self, turn: crenel.Turn, move: int) -> bool:
        meant = cast(GameState, position_of(known_state(turn))).config.moves[move]
        if meant.step != PLAY or meant.card is None:
            return True
        if not any(step.aims_at_structure for step in meant.card.steps):
            return True
        return bool(turn.view["players"][1 - turn.seat]["height"] >= turn.view["castle_height"])


class Avoider(HardBot):
    """A trick that judges whole turns: of those found, it races the ones that breach it least."""

    def breaches(self, turn: crenel.Turn, after: crenel.State) -> int:
        raise NotImplementedError

    def _planned(self, turn: crenel.Turn) -> list[int]:
        if len(turn.legal_moves) == 1:
            return turn.legal_moves.copy()
        search, budget = self._search(turn), Budget(self._simulations)
        plans = search.expand(budget)
        counts = [self.breaches(turn, played(turn, plan.moves)) for plan in plans]
        kept = [plan for plan, count in zip(plans, counts, strict=True) if count == min(counts)]
        search._race(kept, min(len(kept), RACE_WIDTH), budget)
        return kept[0].moves.copy()


class SealMiser(Avoider):
    def breaches(self, turn: crenel.Turn, after: crenel.State) -> int:
        events = after.events(turn.seat)[len(turn.events) :]
        return sum(each["seals"][1 - turn.seat] for each in events if each["kind"] == "finish")


class OutOfReach(Avoider):
    def breaches(self, turn: crenel.Turn, after: crenel.State) -> int:
        rival = 1 - turn.seat
        view = after.view(rival)  # of a sample, so it tells no secret
        screen = view["players"][rival]["screen"]
        reach = screen["workers"] + screen["neutrals"]
        if view["rules"] == "returning":
            reach += screen["workers"] // 2  # as a player would count the pool's neutral workers
        return sum(0 < len(each["needs"]) <= reach for each in view["buildings"])


class Response(HardBot):
    """A network that was trained against `hard` alone. Its playouts expect `hard`'s own policy."""

    def __init__(self, game: crenel.Game, seed: int, sims: int, network: str) -> None:
        super().__init__(game, seed, sims)
        self._network = network

    def _evaluator(self, turn: crenel.Turn) -> Evaluator:
        evaluator = Evaluator(adapter_of(self._game), network_from(self._network))
        evaluator.policies = evaluator_of(self._game).policies
        evaluator.policies[turn.seat] = evaluator.network
        return evaluator


def played(turn: crenel.Turn, moves: list[int]) -> crenel.State:
    state = known_state(turn).copy()
    for move in moves:
        state.play(move)
    return state


TRICKS: dict[str, dict[str, type[HardBot]]] = {
    "Always take money": {"ludwig": MoneyTaker},
    "Never pay a rival": {"ludwig": OwnMarketBuyer, "arkadia": SealMiser},
    "Leave every building out of reach": {"arkadia": OutOfReach},
    "Hold attacks to the last turn": {"ascension": AttackHolder},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--columns", nargs="+", choices=COLUMNS, default=list(COLUMNS))
    parser.add_argument("--games", type=int, help="a cell")
    parser.add_argument("--simulations", type=int, default=SIMULATIONS, help="each side's")
    parser.add_argument("--responses", action="store_true", help="only the trained ones")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--write", action="store_true")
    chosen = parser.parse_args()
    for name in chosen.columns:
        column = COLUMNS[name]
        games = chosen.games or column.games
        column = replace(column, games=games, jobs=chosen.jobs)
        rivals: dict[str, Callable[..., HardBot]] = {
            label: bots[column.game]
            for label, bots in TRICKS.items()
            if column.game in bots and not chosen.responses
        }
        if (response := RESPONSES / f"{name}-response/best.json").exists():
            network = response.read_text(encoding="utf-8")
            rivals["A trained best response"] = partial(Response, network=network)
        for label, bot in rivals.items():
            trick = Entrant(label, partial(bot, sims=chosen.simulations))
            text = share(column.play(trick, named(f"hard:sims={chosen.simulations}")))
            print(f"{column.heading}: {label}: {text}", flush=True)
            if chosen.write:
                write_cell(label, column.heading, text)


if __name__ == "__main__":
    main()
