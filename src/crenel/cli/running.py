"""The flags of the commands that play many games, on local cores or a cluster, and resume."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crenel.cli.lab_progress import progress_shown
from crenel.core.errors import BadSetup

if TYPE_CHECKING:
    from crenel.lab.running.runner import RunSettings

Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=1024, help="Processes; by default one a core.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]


@contextmanager
def run_settings(jobs: int | None, scheduler: str | None, out: Path) -> Iterator["RunSettings"]:
    from crenel.lab.running.runner import RunSettings

    if jobs and scheduler:
        raise BadSetup("give --jobs or --scheduler, not both")
    if scheduler:  # Dask logs tracebacks for what the lab reports in one line
        logging.disable(logging.ERROR)
    try:
        with progress_shown("games") as show:
            yield RunSettings(jobs, scheduler, show)
    except KeyboardInterrupt:
        print(f"Stopped. {out} keeps the games played; the same command resumes.", file=sys.stderr)
        raise typer.Exit(130) from None
