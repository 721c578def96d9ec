"""The event loop on Windows.

The default there, the proactor loop, closes the listening socket for good when one visitor hangs
up while being accepted (python/cpython#93821). The selector loop does not. It has no pipes or
subprocesses, which the server leaves to threads, and Windows' `select` takes only 512 sockets,
past which the loop would end with a ValueError.
"""

import asyncio
import select
import selectors
import time
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey

SELECT_LIMIT = 512
# With more sockets than that they are polled in batches, with this pause when none is ready.
BATCH_SECONDS = 0.005
Ready = list[tuple[SelectorKey, int]]


def new_event_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(BatchingSelector())


class BatchingSelector(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> Ready:
        if len(self.get_map()) <= SELECT_LIMIT:
            return super().select(timeout)
        keys = list(self.get_map().values())
        ready = [
            found
            for start in range(0, len(keys), SELECT_LIMIT)
            for found in _ready_now(keys[start : start + SELECT_LIMIT])
        ]
        if not ready and timeout != 0:
            time.sleep(min(BATCH_SECONDS, timeout or BATCH_SECONDS))
        return ready


def _ready_now(keys: list[SelectorKey]) -> Ready:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    readable, writable, failed = map(set, select.select(readers, writers, writers, 0))
    writable |= failed
    events = (EVENT_READ * (k.fd in readable) | EVENT_WRITE * (k.fd in writable) for k in keys)
    return [(key, found) for key, found in zip(keys, events, strict=True) if found]
