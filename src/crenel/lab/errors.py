"""Why a run does not finish."""

from collections.abc import Iterator
from contextlib import contextmanager

from crenel.core.errors import CrenelError


class LabError(CrenelError):
    """A run cannot start or go on. The games already played are kept."""


class Cancelled(Exception):
    """The caller asked to stop. The same call resumes."""


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around imports: names the extra that brings a missing library."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0]
        if library in ("", "crenel"):
            raise
        raise LabError(
            f"{library} is not installed; install Crenel with its {name} extra, crenel[{name}]"
        ) from None
