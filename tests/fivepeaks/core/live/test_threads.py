import asyncio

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
        submitted = [
            pool.submit(queue, Caller(name[0], name[1]), lambda name=name: done.append(name))
            for queue, name in jobs
        ]
        return await asyncio.gather(*(job.done for job in submitted), return_exceptions=True)

    outcomes = asyncio.run(run())
    return done, [
        name for (_, name), outcome in zip(jobs, outcomes, strict=True) if isinstance(outcome, Busy)
    ]


def test_addresses_take_turns_and_then_accounts():
    queue = roomy()
    names = ["Ax1", "Ax2", "Ax3", "Ay1", "Bz1", "Bz2"]
    done, _ = done_and_refused([queue], [(queue, name) for name in names])
    assert done == ["Ax1", "Bz1", "Ay1", "Bz2", "Ax2", "Ax3"]


def test_a_full_queue_refuses_whoever_has_most_and_among_equals_the_newcomer():
    queue = roomy(3)
    names = ["Ax1", "Ax2", "Ax3", "Ax4", "Ay1", "Bz1", "Cw1", "Dv1"]
    done, refused = done_and_refused([queue], [(queue, name) for name in names])
    assert (len(done), done[1:], refused[-1]) == (3, ["Bz1", "Cw1"], "Dv1")
    assert {"Ax2", "Ax3", "Ax4"} < set(refused)


def test_a_queue_with_more_turns_goes_first_but_starves_no_other():
    writes, reads = roomy(), roomy()
    jobs = [(reads, "Ar1"), (reads, "Ar2")] + [(writes, f"Aw{number}") for number in range(1, 4)]
    assert done_and_refused([writes, writes, reads], jobs)[0] == ["Aw1", "Aw2", "Ar1", "Aw3", "Ar2"]


def test_a_queue_holds_only_what_it_can_clear_in_time(monkeypatch):
    now = 0.0
    monkeypatch.setattr(threads, "time", type("Clock", (), {"monotonic": lambda: now}))
    queue, loop = Queue(seconds=1, least=10, most=1000), asyncio.new_event_loop()
    for _ in range(1000):
        for _ in range(3):
            job = threads.Job(Caller("A"), list, loop.create_future())
            job.done.add_done_callback(lambda done: done.exception())
            queue.add(job)
        now += 0.01
        queue.take()
    loop.run_until_complete(asyncio.sleep(0))
    loop.close()
    assert 95 <= len(queue) <= 100


def test_the_last_quarter_of_a_quota_is_kept_for_those_who_hold_little():
    quota = Quota(1000)
    assert sum(quota.take("hog") for _ in range(1000)) == 750
    assert sum(quota.take("modest") for _ in range(1000)) == 5
    assert sum(quota.take(None) for _ in range(1000)) == 245
    assert not quota.take("late")
    quota.give_back("hog")
    assert (quota.take("hog"), quota.take("late")) == (False, True)
