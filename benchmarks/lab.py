"""How fast the lab plays, how it scales, and whether its memory stays flat.

    python benchmarks/lab.py [speed] [workers] [memory]

Each figure is of the whole command, from starting Python to the last file written. Run it compiled,
on a quiet machine with two cores. The memory part needs Linux or macOS.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from crenel import _compiled


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process, worker or parent
    rows: int  # a checksum of games.parquet


def report(games: int, jobs: int, *flags: str) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "crenel", "lab", "report", "ascension", "--out", folder]
        command += [f"--games={games}", f"--jobs={jobs}", *flags]
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            peak = _wait_for(process)
        seconds = time.perf_counter() - began
        return Run(seconds, peak, hash(Path(folder, "games.parquet").read_bytes()))


def _wait_for(process: "subprocess.Popen[bytes]") -> float:
    peak = float("nan")
    if sys.platform != "win32":
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.wait():
        sys.exit("the lab failed")
    return peak


def speed(scale: float) -> None:
    games = round(10_000 * scale)
    for words, flags in (
        ("alone", ["--trials=0"]),
        ("with one look at the usual trials", [f"--max-trials={min(games, 2000)}"]),
    ):
        run = report(games, 2, "--players=4", *flags)
        print(f"{games:,} four-player games of easy, {words}: {run.seconds:.1f} s on 2 workers")


def workers(scale: float) -> None:
    games = round(25_000 * scale)
    one, two = (report(games, jobs, "--players=4", "--trials=0") for jobs in (1, 2))
    print(
        f"{games:,} four-player games of easy: {one.seconds:.1f} s on 1 worker and "
        f"{two.seconds:.1f} s on 2, {one.seconds / two.seconds:.2f} times as fast; "
        f"the rows are {'identical' if one.rows == two.rows else 'DIFFERENT'}"
    )


def memory(scale: float) -> None:
    # Games cut off after two turns are quick, and each is still a row to keep, read and write.
    flags = "--players=2", "--bot=random", "--trials=0", "--option=turn_limit=2"
    for games in round(100_000 * scale), round(1_000_000 * scale):
        run = report(games, 2, *flags)
        print(f"{games:,} two-turn games of random: {run.megabytes:.0f} MB, in {run.seconds:.0f} s")


def main() -> None:
    parts = {part.__name__: part for part in (speed, workers, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}")
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    chosen = parser.parse_args()
    if unknown := set(chosen.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    print("Compiled" if _compiled.in_use() else "NOT compiled", f"on {os.cpu_count()} cores")
    for name in chosen.parts or parts:
        parts[name](chosen.scale)


if __name__ == "__main__":
    main()
