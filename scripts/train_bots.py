"""Trains a network by self-play, from nothing, and installs it. The same command resumes."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from training.courses import COURSES
from training.generations import Run

import crenel
from crenel.bots.search.weights import network_file
from crenel.lab.running.runner import RunSettings
from crenel.util.atomic import atomic_write

RUNS = Path(__file__).parents[1] / "build/training"


def at_least(least: int, text: str) -> int:
    if int(text) < least:
        raise argparse.ArgumentTypeError(f"must be at least {least}, not {text}")
    return int(text)


def claim(folder: Path, name: str) -> None:
    """Or else a run would go on from another game's networks, and install one of them."""
    label = folder / "course.txt"
    if label.exists() and (held := label.read_text(encoding="utf-8")) != name:
        sys.exit(f"{folder} holds a run of {held}; choose another folder")
    if not label.exists() and folder.exists() and any(folder.iterdir()):
        sys.exit(f"{folder} holds other files; choose a new or empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    label.write_text(name, encoding="utf-8")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=COURSES)
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="the run's games, networks and curve"
    )
    parser.add_argument("--generations", type=lambda text: at_least(1, text), metavar="N")
    parser.add_argument(
        "--games", type=lambda text: at_least(2, text), metavar="N", help="in a trial"
    )
    parser.add_argument("--against", metavar="BOT", help="train a best response to this bot")
    parser.add_argument("--no-install", action="store_true", help="leave the shipped network")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--jobs", type=lambda text: at_least(1, text), metavar="N")
    where.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    chosen = parser.parse_args(arguments)

    course = COURSES[chosen.network]
    course = replace(
        course,
        generations=chosen.generations or course.generations,
        trial_games=chosen.games or course.trial_games,
    )
    folder = chosen.out or RUNS / (chosen.network + ("-response" if chosen.against else ""))
    claim(folder, chosen.network + (f" against {chosen.against}" if chosen.against else ""))
    run = Run(course, folder, RunSettings(chosen.jobs, chosen.scheduler), chosen.against)
    try:
        for row in run.generations():
            print(", ".join(f"{name} {value}" for name, value in row.items() if value), flush=True)
    except crenel.CrenelError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        print(f"Stopped. {folder} keeps the work done; the same command resumes.", file=sys.stderr)
        sys.exit(130)
    best = run.network(run.champion()).encode()
    (folder / "best.json").write_bytes(best)
    print(f"Generation {run.champion()} is the best: {folder / 'best.json'}")
    if not chosen.against and not chosen.no_install:
        with atomic_write(network_file(course.trial())) as draft:
            draft.write_bytes(best)
        print(f"Installed as {network_file(course.trial())}.")


if __name__ == "__main__":
    main()
