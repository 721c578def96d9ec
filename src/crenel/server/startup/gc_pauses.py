"""Keeps the interpreter's own pauses short, since every table waits for them."""

import asyncio
import gc
import sys
from itertools import count

YOUNG_SECONDS = 0.25
FULL_SECONDS = 600


async def keep_pauses_short() -> None:
    """Collects garbage by the clock, for as long as it runs.

    Python collects when objects have grown in number. A busy server replaces its objects without
    adding to them, so young ones pile up unseen and are then gone through in one long pause.
    A full collection over thousands of sockets is long in any case, so it is made rare.
    """
    gc.freeze()  # the imports' objects live for ever
    gc.set_threshold(10_000, 10, 1_000_000)
    # A thread that replays a table must not keep the event loop waiting for 5 ms at a time.
    sys.setswitchinterval(0.001)
    for tick in count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        gc.collect(1 if tick % round(FULL_SECONDS / YOUNG_SECONDS) else 2)
