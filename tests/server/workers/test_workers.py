"""The order in which jobs get a worker, and what becomes of a worker that fails."""

import asyncio
import os
import signal
import time

import pytest

from crenel.server.errors import Refused
from crenel.server.workers.fair_queue import OVERTAKING_LIMIT, FairQueue, Priority, Share
from crenel.server.workers.pool import LOW, LOWEST, JobFailed, JobHung, WorkerPool
from tests.servers import until

WAITING, WATCHED, BACKGROUND = Priority


class Jobs:
    """Jobs that run until the test ends them. Each one's client is its name's first letter."""

    def __init__(self, size):
        self.queue, self.started, self.tasks, self.tickets = FairQueue(size), [], {}, {}

    async def add(self, priority, *names):
        async def job(name):
            self.tickets[name] = await self.queue.enter(Share(name[0], priority), name)
            self.started.append(name)

        self.tasks |= {name: asyncio.create_task(job(name)) for name in names}
        await self.settle()

    async def end(self, name=None):
        self.queue.leave(self.tickets.pop(name or next(iter(self.tickets))))
        await self.settle()

    async def end_all(self):
        while self.tickets:
            await self.end()
        return self.started

    async def settle(self):
        for _ in range(5):
            await asyncio.sleep(0)


def in_a_loop(test):
    def run():
        asyncio.run(test())

    return run


@in_a_loop
async def test_urgent_jobs_go_first_and_clients_take_turns():
    jobs = Jobs(1)
    await jobs.add(BACKGROUND, "a1", "a2", "a3", "a4", "b1", "b2")
    await jobs.add(WATCHED, "c1")
    assert await jobs.end_all() == ["a1", "c1", "b1", "a2", "b2", "a3", "a4"]


@in_a_loop
async def test_a_person_never_waits_for_another_clients_jobs_to_end():
    for priority in Priority:
        jobs = Jobs(2)
        await jobs.add(priority, *(f"a{n}" for n in range(30)))
        for name in ("p1", "p2", "p3"):
            await jobs.add(WAITING, name)
            await jobs.end(name)
        assert jobs.started == ["a0", "a1", "p1", "p2", "p3"]


@in_a_loop
async def test_the_spare_place_is_one_and_is_given_back():
    jobs = Jobs(1)
    await jobs.add(WAITING, "a1", "a2", "b1", "c1")
    assert jobs.started == ["a1", "b1"]
    await jobs.end("b1")
    await jobs.end("c1")
    assert list(jobs.tickets) == ["a1"]


@in_a_loop
async def test_less_urgent_jobs_still_get_on():
    jobs = Jobs(1)
    await jobs.add(WAITING, *(f"a{n}" for n in range(40)))
    await jobs.add(WATCHED, "b1", "b2")
    await jobs.add(BACKGROUND, "c1")
    order = await jobs.end_all()
    turns = [order.index(name) for name in ("b1", "c1", "b2")]
    # Beside each of those, one more of a's takes the spare place.
    assert turns == [n * (OVERTAKING_LIMIT + 2) - 1 for n in (1, 2, 3)]


@in_a_loop
async def test_a_waiting_job_can_be_moved_up_or_withdrawn():
    jobs = Jobs(1)
    await jobs.add(BACKGROUND, "a1", "a2", "a3", "a4")
    jobs.queue.reassign("a4", Share("p"))
    jobs.tasks["a2"].cancel()
    await jobs.settle()
    assert await jobs.end_all() == ["a1", "a4", "a3"]


@in_a_loop
async def test_a_job_withdrawn_as_it_is_admitted_gives_its_place_back():
    jobs = Jobs(1)
    await jobs.add(BACKGROUND, "a1", "a2", "a3")
    jobs.queue.leave(jobs.tickets.pop("a1"))
    jobs.tasks["a2"].cancel()
    await jobs.settle()
    assert jobs.started == ["a1", "a3"]


@in_a_loop
async def test_one_client_cannot_use_up_anothers_room():
    jobs = Jobs(1)
    await jobs.add(WAITING, *(f"a{n}" for n in range(7)))
    assert jobs.queue.has_room(Share("a"), 8)
    await jobs.add(WAITING, "a7")
    assert [jobs.queue.has_room(Share(client), 8) for client in "ab"] == [False, True]


@in_a_loop
async def test_a_worker_that_dies_or_hangs_is_replaced():
    workers = WorkerPool(1)
    try:
        with pytest.raises(Refused, match="died; try again") as refused:
            await workers.run(60, os._exit, 1)
        assert refused.value.status == 503
        with pytest.raises(JobHung):
            await workers.run(0.1, time.sleep, 600)
        with pytest.raises(JobFailed, match="ValueError"):
            await workers.run(60, int, "x")
        idle = await workers.run(60, os.getpid)
        os.kill(idle, signal.SIGTERM)
        until(lambda: not workers._idle[-1]._pool.active)
        assert await workers.run(60, os.getpid) != idle
        in_hand = asyncio.create_task(workers.run(600, time.sleep, 600))
        await asyncio.sleep(0.05)
    finally:
        workers.close()
    with pytest.raises(Refused, match="stopping"):
        await in_hand


@pytest.mark.skipif(not hasattr(os, "nice"), reason="needs Unix")
@in_a_loop
async def test_a_worker_gives_way_as_it_is_told():
    workers = WorkerPool(1, niceness=LOW)
    try:
        assert await workers.run(60, os.nice, 0) == min(os.nice(0) + LOW, LOWEST)
    finally:
        workers.close()


@pytest.mark.skipif(not hasattr(os, "nice"), reason="needs Unix")
@in_a_loop
async def test_the_lowest_worker_is_charged_only_for_the_time_that_it_gets():
    workers = WorkerPool(1, niceness=LOWEST)
    try:
        assert await workers.run(0.1, time.sleep, 0.4) is None
        with pytest.raises(JobHung, match=r"in 0\.01 seconds"):
            await workers.run(0.01, sum, range(10**12))
        assert await workers.run(5, abs, -1) == 1
    finally:
        workers.close()
