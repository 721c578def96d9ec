"""How far a `crenel lab` or `crenel selfplay` command is, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from crenel.lab.running.runner import Progress

LOG_SECONDS = 10


@contextmanager
def progress_shown(unit: str) -> Iterator[Callable[["Progress"], None]]:
    """A bar on a terminal, or else a line now and then."""
    from rich import progress as rich
    from rich.console import Console

    console = Console(stderr=True)
    columns = rich.BarColumn(), rich.TaskProgressColumn(), "{task.description}"
    bar = rich.Progress(
        *columns,
        rich.TimeRemainingColumn(),
        "left",
        console=console,
        transient=True,
        speed_estimate_period=120,
        disable=not console.is_terminal,
    )
    logged = time.monotonic()

    def show(progress: "Progress") -> None:
        nonlocal logged
        count = f"{progress.done:,} of at most {progress.total:,} {unit}"
        if not bar.tasks:  # added late, so that games resumed do not count towards the pace
            bar.add_task(count, total=10**6, completed=int(progress.fraction * 10**6))
        task = bar.tasks[0]
        bar.update(task.id, description=count, completed=int(progress.fraction * 10**6))
        if not console.is_terminal and time.monotonic() > logged + LOG_SECONDS:
            logged = time.monotonic()
            left = f", up to {task.time_remaining:,.0f} s left" if task.time_remaining else ""
            print(count + left, file=sys.stderr, flush=True)

    with bar:
        yield show
