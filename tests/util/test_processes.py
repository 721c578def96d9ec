import os
import signal
import time
from contextlib import closing

import pytest

from crenel.util.processes import WORKER_LOST, ProcessPool


def own_id(_):
    return os.getpid()


def blocked_signals(_):
    return signal.pthread_sigmask(signal.SIG_BLOCK, ())


def test_a_pool_serves_again_after_an_idle_worker_is_killed():
    with closing(ProcessPool(1)) as pool:
        first = pool.submit(own_id, None).result(120)
        os.kill(first, signal.SIGTERM)
        while pool._pool.active:
            time.sleep(0.02)
        assert pool.submit(own_id, None).result(120) != first


def test_closing_fails_the_jobs_in_hand():
    with closing(ProcessPool(1)) as pool:
        futures = [pool.submit(time.sleep, 300) for _ in range(3)]
    assert all(isinstance(future.exception(0), WORKER_LOST) for future in futures)


@pytest.mark.skipif(os.name == "nt", reason="signal masks are POSIX's")
def test_workers_start_with_ctrl_c_held_back():
    with closing(ProcessPool(1)) as pool:
        assert signal.SIGINT in pool.submit(blocked_signals, None).result(120)
    assert signal.SIGINT not in blocked_signals(None)
