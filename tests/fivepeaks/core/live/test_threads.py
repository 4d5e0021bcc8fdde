import asyncio
from contextlib import suppress
from functools import partial

from fivepeaks.core.live import threads
from fivepeaks.core.live.quota import Quota
from fivepeaks.core.live.threads import Busy, Caller, Queue, Threads


def roomy(size=100):
    return Queue(seconds=1, least=size, most=size)


def done_and_refused(turns, jobs):
    """Submit (queue, "address account number") jobs behind one that holds the only thread."""
    done = []

    async def run():
        pool = Threads("test", 1, turns)
        pool.submit(turns[0], Caller(""), lambda: None)
        submitted = []
        for queue, name in jobs:
            with suppress(Busy):
                submitted.append(pool.submit(queue, Caller(name[0], name[1]), partial(done.append, name)))
        await asyncio.gather(*(job.done for job in submitted), return_exceptions=True)

    asyncio.run(run())
    return done, [name for _, name in jobs if name not in done]


def test_addresses_take_turns_and_then_accounts():
    queue = roomy()
    names = ["Ax1", "Ax2", "Ax3", "Ay1", "Bz1", "Bz2"]
    done, _ = done_and_refused([queue], [(queue, name) for name in names])
    assert done == ["Ax1", "Bz1", "Ay1", "Bz2", "Ax2", "Ax3"]


def test_a_full_queue_takes_room_for_a_newcomer_from_whoever_has_most():
    queue = roomy(6)
    names = [*(f"Ax{number}" for number in range(1, 8)), "Ay1", "Bz1"]
    done, refused = done_and_refused([queue], [(queue, name) for name in names])
    assert (done[:3], refused) == (["Ax1", "Bz1", "Ay1"], ["Ax5", "Ax6", "Ax7"])


def test_among_equals_a_full_queue_refuses_the_latest():
    queue = roomy(3)
    assert done_and_refused([queue], [(queue, name) for name in ("Ax", "By", "Cz", "Dw", "Ax2")])[1] == [
        "Dw",
        "Ax2",
    ]


def test_a_queue_keeps_to_its_part_of_the_threads():
    async def run():
        writes, reads = roomy(), Queue(seconds=1, least=9, most=9, threads=1)
        pool = Threads("test", 2, [writes, reads])
        jobs = [pool.submit(queue, Caller("A"), list) for queue in (reads, reads, writes)]
        waiting = [job.queue is not None for job in jobs]
        await asyncio.gather(*(job.done for job in jobs))
        return waiting

    assert asyncio.run(run()) == [False, True, False]


def test_a_queue_with_more_turns_goes_first_but_starves_no_other():
    writes, reads = roomy(), roomy()
    jobs = [(reads, "Ar1"), (reads, "Ar2")] + [(writes, f"Aw{number}") for number in range(1, 4)]
    assert done_and_refused([writes, writes, reads], jobs)[0] == ["Aw1", "Aw2", "Ar1", "Aw3", "Ar2"]


def test_a_queue_holds_only_what_it_can_clear_in_time(monkeypatch):
    now = 0.0
    monkeypatch.setattr(threads, "time", type("Clock", (), {"monotonic": lambda: now}))
    queue = Queue(seconds=1, least=10, most=1000)
    for _ in range(1000):
        for _ in range(3):
            with suppress(Busy):
                queue.make_room(Caller("A"))
                queue.add(threads.Job(Caller("A"), list, None))
        now += 0.01
        queue.take()
    assert 95 <= len(queue) <= 100


def test_the_last_quarter_of_a_quota_is_kept_for_those_who_hold_little():
    quota = Quota(1000)
    assert sum(quota.take("hog") for _ in range(1000)) == 750
    assert sum(quota.take("modest") for _ in range(1000)) == 5
    assert sum(quota.take(None) for _ in range(1000)) == 245
    assert not quota.take("late")
    quota.give_back("hog")
    assert (quota.take("hog"), quota.take("late")) == (False, True)
