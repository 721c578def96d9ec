"""Sets `hard` against the `hard` of earlier commits, at equal processor time a move.

Each game is noted as it ends, so a run that was stopped goes on from there, and one with more
--games adds to it. With --write the figures go into docs/bots.md.
"""

import argparse
import hashlib
import json
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path

from columns import named, share
from doc_tables import write_cell
from earlier_bots import ROOT, Challenge, Timed, python_of

import crenel
from crenel.bots.matches.match import Result
from crenel.bots.matches.standings import standing
from crenel.util.processes import cores, in_order

PROGRESS = ROOT / "build/reach"
# Nothing was trained or tuned on this seed's deals. The pilot has the next one's.
SEED = 1914
RELEASE = partial(Challenge, "5a2ba0d", "hard", seed=SEED, rules_version=1)
# The last commit whose bots had written ratings. The release has no such returning rules.
LAST_WRITTEN = "6fb2572"
WRITTEN = partial(Challenge, LAST_WRITTEN, "hard", seed=SEED)
# The share of its rival's time that the pilot aims at, so that chance does not put it over.
AIM = 0.95
AT_A_TABLE = 2000  # simulations, then and now


@dataclass(frozen=True)
class Row:
    label: str
    challenge: Challenge
    games: int = 400
    simulations: int = 400  # the earlier `hard`'s, as in the release's own benchmark


RULEBOOK = {"rules": "rulebook"}
ROWS = {
    "ludwig": Row("Ludwig", RELEASE("ludwig", 2)),
    "rulebook": Row("Arkadia, rulebook", RELEASE("arkadia", 2, options=RULEBOOK)),
    "returning": Row("Arkadia, returning", WRITTEN("arkadia", 2)),
    "ascension": Row("Ascension", RELEASE("ascension", 2), 10_000),
    "ludwig4": Row("Ludwig, one among three", RELEASE("ludwig", 4), simulations=200),
    "rulebook4": Row(
        "Arkadia, rulebook, one among three",
        RELEASE("arkadia", 4, options=RULEBOOK),
        simulations=200,
    ),
    "solo": Row("Ludwig alone, mean score", RELEASE("ludwig", 1), simulations=200),
}


def play(challenge: Challenge, simulations: int, number: int) -> Timed:
    """Alone, the earlier bot plays the same deal after the new one."""
    timed = challenge.play(named(f"hard:sims={simulations}"), number)
    if challenge.players > 1:
        return timed
    other = challenge.play(None, number)
    ours, theirs = timed.result, other.result
    both = replace(ours, scores=ours.scores + theirs.scores, seconds=ours.seconds + theirs.seconds)
    return Timed(replace(both, shares=[1.0, 1.0]), timed.moves + other.moves)


def milliseconds(games: list[Timed]) -> tuple[float, float]:
    """A move: the new bot's, and its rivals'."""

    def of(side: slice) -> float:
        seconds = sum(sum(game.result.seconds[side]) for game in games)
        return 1000 * seconds / sum(sum(game.moves[side]) for game in games)

    return of(slice(1)), of(slice(1, None))


def even_simulations(row: Row, first: int, jobs: int) -> int:
    pilot, simulations = replace(row.challenge, seed=SEED + 1), first
    for numbers in (range(row.games // 100), range(row.games // 25)):
        ours, theirs = milliseconds(
            list(in_order(partial(play, pilot, simulations), numbers, jobs))
        )
        simulations = max(1, round(simulations * AIM * theirs / ours))
    return simulations


def fingerprint(game: str, *suffixes: str) -> str:
    """Of all that decides how the bots play, so that no game of other bots is counted."""
    package, digest = Path(crenel.__file__).parent, hashlib.sha256()
    for pattern in ("bots/search/*.py", "core/adapters/search.py", f"games/{game}/ai/*"):
        for file in sorted(package.glob(pattern)):
            digest.update(file.read_bytes() if file.suffix in (".py", ".json", *suffixes) else b"")
    return digest.hexdigest()[:8]


def played(name: str, row: Row, games: int, theirs: int, jobs: int) -> tuple[int, list[Timed]]:
    """The file's first line has the new bot's simulations, and each later one a game."""
    file = PROGRESS / f"{name}-{theirs}-{fingerprint(row.challenge.game)}.jsonl"
    if not file.exists():
        simulations = theirs if theirs == AT_A_TABLE else even_simulations(row, theirs, jobs)
        PROGRESS.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{simulations}\n", encoding="utf-8")
    simulations, *lines = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    found = [Timed(Result(**line["result"]), line["moves"]) for line in lines]
    with file.open("a", encoding="utf-8") as progress:
        work = partial(play, row.challenge, simulations)
        for game in in_order(work, range(len(found), games), jobs):
            print(json.dumps(asdict(game)), file=progress, flush=True)
            found.append(game)
    return simulations, found[:games]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--games", type=int, help="a row")
    parser.add_argument(
        "--simulations", type=int, help=f"the earlier `hard`'s; {AT_A_TABLE} gives both that many"
    )
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--write", action="store_true")
    chosen = parser.parse_args()
    for name in chosen.rows:
        row = ROWS[name]
        theirs = chosen.simulations or row.simulations
        row = replace(row, challenge=replace(row.challenge, rival=f"hard:sims={theirs}"))
        python_of(row.challenge.commit)
        ours, games = played(name, row, chosen.games or row.games, theirs, chosen.jobs)
        results = [game.result for game in games]
        reached = share(results)
        if row.challenge.players == 1:
            new, old = (standing(results, side) for side in range(2))
            reached = f"{new.mean_score:.1f} ± {new.score_error:.1f}, to {old.mean_score:.1f}"
        cells = {
            "Reached": reached,
            "Games": f"{len(games):,}",
            "Simulations": f"{ours:,} to {theirs:,}",
            "ms a move": "{:.2f} to {:.2f}".format(*milliseconds(games)),
        }
        if theirs == AT_A_TABLE:
            cells = {"As at a table": f"{reached} in {cells['Games']}; {cells['ms a move']} ms"}
        print(f"{row.label}: {'; '.join(cells.values())}", flush=True)
        if chosen.write:
            for heading, text in cells.items():
                write_cell(row.label, heading, text)


if __name__ == "__main__":
    main()
