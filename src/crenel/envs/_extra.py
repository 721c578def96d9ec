"""Says how to get what the adapters need."""

from collections.abc import Iterator
from contextlib import contextmanager

LIBRARIES = ("numpy", "gymnasium", "pettingzoo", "pyspiel", "pyarrow")


@contextmanager
def envs_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0]
        if library not in LIBRARIES:
            raise
        raise ModuleNotFoundError(
            f"{library} is not installed; install Crenel with its envs extra, crenel[envs]",
            name=library,
        ) from None
