"""Measures the engines beside OpenSpiel's C++, Pgx and Catanatron, for docs/speed.md.

    uv sync --all-extras --group benchmarks
    .venv/bin/python benchmarks/speed.py

Everything runs on one core, one measurement at a time, and is timed in process time. Only two
processes beside one are timed by the wall clock.
"""

import argparse
import os
import platform
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib.metadata import version
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import process_time
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import observed_speed as observed
from observed_speed import BATCH, PLAYERS

# Crenel is imported only in the workers, once each has chosen whether to run it compiled.
if TYPE_CHECKING:
    from crenel import Game, State

Rates: TypeAlias = dict[str, float]  # things a second, by name
Results: TypeAlias = defaultdict[tuple[str, str], list[float]]  # a rate a round, by row and name

POSITIONS = 12
IMPORT_PROBE = """
import sys, time
start = time.process_time()
import crenel
print(time.process_time() - start, *{"crenel.server", "crenel.lab"} & sys.modules.keys())
"""


class Pairing(NamedTuple):
    name: str
    game: str
    options: dict[str, str]
    rival: str
    pgx: str


PAIRINGS = (
    Pairing("Ascension", "ascension", {}, "crazy_eights", "sparrow_mahjong"),
    Pairing("Arkadia, `rulebook`", "arkadia", {"rules": "rulebook"}, "go(board_size=19)", "go_9x9"),
    Pairing("Ludwig", "ludwig", {}, "hive", "chess"),
)


def whole_games(play: Callable[[int], int], seconds: float, seed: int) -> Rates:
    """`play` plays the game of a seed, and returns how many steps it took."""
    random.seed(seed)
    games = steps = 0
    batch = 1
    start = process_time()
    while (spent := process_time() - start) < seconds:
        # Reading the clock is a system call, which would weigh on the quickest games.
        steps += sum(play(seed * 10**6 + games + number) for number in range(batch))
        games += batch
        batch = max(1, int(games * 0.01 / spent)) if spent > 0.01 else batch + 1
    return {"games": games / spent, "steps": steps / spent}


def calls(batch: Callable[[], Sequence[object]], seconds: float) -> float:
    made = 0
    start = process_time()
    while (spent := process_time() - start) < seconds:
        made += sum(len(batch()) for _ in range(20))
    return made / spent


@cache
def positions(game: "Game", share: float) -> list["State"]:
    """Random games, each stopped at that share of its length."""
    found = []
    for seed in range(POSITIONS):
        rng, state, moves = random.Random(seed), game.new(seed), []
        while legal := state.legal_moves():
            moves.append(rng.choice(legal))
            state.play(moves[-1])
        found.append(game.new(seed))
        for move in moves[: int(share * len(moves))]:
            found[-1].play(move)
    return found


def crenel_rates(pairing: Pairing, seconds: float, seed: int) -> Rates:
    from crenel.games import load_exactly

    game, choice = load_exactly(pairing.game, PLAYERS, pairing.options, None), random.choice

    def play(seed: int) -> int:
        state, steps = game.new(seed), 0
        while moves := state.legal_moves():
            state.play(choice(moves))
            steps += 1
        return steps

    early, middle, late = (positions(game, share) for share in (0.1, 0.5, 0.9))
    seated = [(state, state.seat or 0) for state in middle]
    return whole_games(play, seconds, seed) | {
        "copies": calls(lambda: [state.copy() for state in middle], seconds / 10),
        "early copies": calls(lambda: [state.copy() for state in early], seconds / 10),
        "late copies": calls(lambda: [state.copy() for state in late], seconds / 10),
        "samples": calls(
            lambda: [state.sample(seat, seed) for state, seat in seated], seconds / 10
        ),
    }


def openspiel_rates(name: str, seconds: float, seed: int) -> Rates:
    import pyspiel

    game, choice, choices = pyspiel.load_game(name), random.choice, random.choices

    def play_without_chance(seed: int) -> int:
        state, steps = game.new_initial_state(), 0
        while moves := state.legal_actions():
            state.apply_action(choice(moves))
            steps += 1
        return steps

    def play(seed: int) -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=False)
                state.apply_action(choices(outcomes, weights)[0])
            else:
                state.apply_action(choice(state.legal_actions()))
            steps += 1
        return steps

    return whole_games(play if game.max_chance_outcomes() else play_without_chance, seconds, seed)


def catanatron_rates(seconds: float, seed: int) -> Rates:
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    def run(game: Game, most_steps: int) -> int:
        steps = 0
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            game.execute(random.choice(game.state.playable_actions))
            steps += 1
            if steps == most_steps:
                break
        return steps

    def new(seed: int) -> Game:
        return Game([RandomPlayer(color) for color in Color], seed=seed + 1)

    rates = whole_games(lambda seed: run(new(seed), -1), seconds, seed)
    middle = new(seed)
    run(middle, int(rates["steps"] / rates["games"] / 2))
    return rates | {"copies": calls(lambda: [middle.copy()], seconds / 10)}


def choose_build(pure: bool) -> None:
    os.environ["CRENEL_PURE"] = "1" if pure else "0"


def is_compiled() -> bool:
    from crenel._compiled import in_use

    return in_use()


def measure(rounds: int, seconds: float) -> Results:
    results: Results = defaultdict(list)
    spawn = get_context("spawn")
    with (
        ProcessPoolExecutor(1, spawn, choose_build, (False,)) as compiled,
        ProcessPoolExecutor(1, spawn, choose_build, (True,)) as pure,
        ProcessPoolExecutor(1, spawn, choose_build, (False,)) as second,
        ProcessPoolExecutor(1, spawn) as jax,
    ):
        if not compiled.submit(is_compiled).result():
            sys.exit("Crenel is not compiled here. Install it again, with a C compiler.")
        jobs: list[tuple[str, ProcessPoolExecutor, Callable[..., Rates], tuple[object, ...]]] = []
        for pairing in PAIRINGS:
            name, rival, ours = pairing.name, pairing.rival, (pairing.game, pairing.options)
            jobs += [
                (pairing.rival, compiled, openspiel_rates, (pairing.rival,)),
                (f"{pairing.name}, compiled", compiled, crenel_rates, (pairing,)),
                (f"{pairing.name}, uncompiled", pure, crenel_rates, (pairing,)),
                (f"{name}, PettingZoo", compiled, observed.pettingzoo_rates, ours),
                (f"{rival}, observed", compiled, observed.openspiel_rates, (rival,)),
                (f"{name}, batch", compiled, observed.batch_rates, (*ours, "full")),
                (f"{name}, compact", compiled, observed.batch_rates, (*ours, "compact")),
                (pairing.pgx, jax, observed.pgx_rates, (pairing.pgx,)),
            ]
        jobs.append(("Catanatron", pure, catanatron_rates, ()))
        for number in range(rounds):
            print(f"Round {number + 1} of {rounds}", file=sys.stderr)
            # Back and forth, so that a machine that drifts favours nobody.
            for row, worker, job, arguments in jobs[:: -1 if number % 2 else 1]:
                for name, rate in worker.submit(job, *arguments, seconds, number).result().items():
                    results[row, name].append(rate)
            for row, _, job, arguments in jobs:
                if row.endswith((", batch", ", observed")):
                    gain = gain_of_two((compiled, second), partial(job, *arguments), seconds)
                    results[row, "two over one"].append(gain)
    return results


def gain_of_two(
    workers: Sequence[ProcessPoolExecutor], job: Callable[[float, int], Rates], seconds: float
) -> float:
    def together(some: Sequence[ProcessPoolExecutor], seconds: float) -> float:
        running = [worker.submit(job, seconds, 0) for worker in some]
        return sum(each.result()["steps by the wall"] for each in running)

    together(workers, 0.01)  # so that neither is still setting up
    return together(workers, seconds) / together(workers[:1], seconds)


def import_line() -> str:
    command = [sys.executable, "-c", IMPORT_PROBE]
    runs = [subprocess.check_output(command, encoding="utf-8").split() for _ in range(9)]
    loaded = " and ".join(runs[0][1:]) or "no server or lab code"
    taken = median(float(run[0]) for run in runs)
    return f"`import crenel` takes {1000 * taken:.0f} ms, and loads {loaded}."


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text(encoding="utf-8").splitlines() if cpuinfo.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    processor = models[0] if models else platform.processor() or platform.machine()
    python = f"{platform.python_implementation()} {platform.python_version()}"
    peers = f"OpenSpiel {version('open-spiel')}, Pgx {version('pgx')} on JAX {version('jax')}"
    peers += f" and Catanatron {version('catanatron')}"
    return f"one core of {processor} ({platform.system()}), with {python}, {peers}"


def table(headers: Sequence[str], words: int, rows: Iterable[Sequence[str]]) -> str:
    """In Markdown. The first few columns hold words, and the others numbers."""
    rule = ["---" if column < words else "--:" for column in range(len(headers))]
    return "\n".join(f"| {' | '.join(row)} |" for row in (headers, rule, *rows))


def report(results: Results) -> list[str]:
    def rate(row: str, name: str) -> str:
        if not results[row, name]:
            return ""
        middle = median(results[row, name])
        return f"{float(f'{middle:.3g}'):,.{int(middle < 10)}f}"

    def ratios(over: tuple[str, str], under: tuple[str, str]) -> list[float]:
        return [a / b for a, b in zip(results[over], results[under], strict=True)]

    def spread(values: list[float], digits: int = 1) -> str:
        low, middle, high = (f"{pick(values):.{digits}f}" for pick in (min, median, max))
        return f"**{middle}** ({low} to {high})"

    races, rates, costs, training, leads_observed, gains = [], [], [], [], [], []
    for pairing in PAIRINGS:
        loops = [f"{pairing.name}, {loop}" for loop in ("batch", "compact", "PettingZoo")]
        peer = f"{pairing.rival}, observed"
        theirs = [f"`{pairing.rival}` {rate(peer, 'steps')}"]
        theirs.append(f"`{pairing.pgx}` {rate(pairing.pgx, 'steps')}")
        training.append([pairing.name, *(rate(loop, "steps") for loop in loops), *theirs])
        over_peer = [spread(ratios((loop, "steps"), (peer, "steps")), 2) for loop in loops]
        leads_observed.append([pairing.name, *over_peer])
        gains.append(
            [pairing.name, *(spread(results[row, "two over one"], 2) for row in (loops[0], peer))]
        )
        ours, rival = f"{pairing.name}, compiled", pairing.rival
        lead = ratios((ours, "games"), (rival, "games"))
        leads = f"**{median(lead):.1f}**", f"{min(lead):.1f} to {max(lead):.1f}"
        races.append(
            [pairing.name, f"`{rival}`", rate(ours, "games"), rate(rival, "games"), *leads]
        )
        for row in (ours, f"{pairing.name}, uncompiled"):
            rates.append([row, *(rate(row, n) for n in ("games", "steps", "copies", "samples"))])
            pairs = ("steps", "copies"), ("steps", "samples"), ("early copies", "late copies")
            costs.append([row, *(f"{median(ratios((row, a), (row, b))):.1f}" for a, b in pairs)])
    peers = {f"OpenSpiel's `{each.rival}`": each.rival for each in PAIRINGS}
    for name, row in (peers | {"Catanatron (pure Python)": "Catanatron"}).items():
        rates.append([name, *(rate(row, n) for n in ("games", "steps", "copies", "samples"))])
    games = ["Our games a second", "Its games a second"]
    ways = [f"Batch of {BATCH}", "Compact batch", "PettingZoo"]
    return [
        table(["Observed steps a second", *ways, "OpenSpiel", "Pgx"], 1, training),
        table(["Over OpenSpiel's", *ways], 1, leads_observed),
        table(["Two processes over one", "Our batch", "OpenSpiel's game"], 1, gains),
        table([f"Ours, {PLAYERS} players", "OpenSpiel's", *games, "Ratio", "Range"], 2, races),
        table(["A second", "Games", "Steps", "Copies", "Samples"], 1, rates),
        table(["Cost", "A copy, in steps", "A sample, in steps", "Late copy over early"], 1, costs),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints the tables of docs/speed.md.")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.8, help="of each engine, each round")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or not arguments.seconds > 0:
        parser.error("--rounds and --seconds must be above 0")
    if not all(map(find_spec, ("pyspiel", "pgx", "catanatron"))):
        sys.exit("The peers are missing. Run: uv sync --all-extras --group benchmarks")
    tables = report(measure(arguments.rounds, arguments.seconds))
    command = " ".join(["python benchmarks/speed.py", *sys.argv[1:]])
    print(f"From `{command}`, on {hardware()}.", *tables, import_line(), sep="\n\n")


if __name__ == "__main__":
    main()
