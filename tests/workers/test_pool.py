import os
import subprocess
import sys
import threading

import psutil
import pytest

from bpe.errors import BPEError, PassingError
from bpe.workers.pool import Pool
from bpe.workers.scheduler import Lane
from tests.support import ROOT
from tests.workers.jobs import die, endless, filler, process_id, refuse, start_time, until_exists
from tests.workers.waiting import result, running, wait_until


@pytest.fixture
def pool():
    lanes = {
        "main": Lane(1, seconds=600, turn_seconds=600),
        "strict": Lane(1, seconds=0.3),
        "turns": Lane(1, seconds=600, turn_seconds=0.2),
    }
    opened = Pool(lanes, 100_000)
    yield opened
    opened.close()


def test_equal_tasks_share_one_job_in_another_process(pool):
    job = pool.submit("main", process_id, 0.1)
    assert pool.submit("main", process_id, 0.1) is job
    assert result(job) != os.getpid()
    assert job.progress == 0.5
    assert pool.submit("main", process_id, 0.1) is job


def test_the_cache_is_bounded_by_size(pool):
    first = pool.submit("main", filler, 60_000)
    result(first)
    result(pool.submit("main", filler, 60_001))
    assert pool.submit("main", filler, 60_000) is not first


def test_closing_leaves_no_process_and_no_job_waiting(pool):
    worker = result(pool.submit("main", process_id, 0))
    jobs = [*running(pool.submit("main", endless, 1)), pool.submit("main", endless, 2)]
    pool.close()
    assert not psutil.pid_exists(worker)
    assert all(job.wait(0) for job in [*jobs, pool.submit("main", endless, 3)])


def test_an_idle_worker_ends(pool, monkeypatch):
    worker = result(pool.submit("main", process_id, 0))
    monkeypatch.setattr("bpe.workers.scheduler.IDLE_SECONDS", 0)
    wait_until(lambda: not psutil.pid_exists(worker))


@pytest.mark.parametrize(
    ("lane", "task", "cause"),
    [
        ("main", (die,), "worker stopped"),
        ("strict", (endless, 1), r"limit of 0\.3 seconds"),
        ("main", (refuse, True), "No"),
    ],
)
def test_a_passing_failure_stays_with_its_owner_until_they_retry(pool, lane, task, cause):
    def failed(**who):
        job = pool.submit(lane, *task, **who)
        with pytest.raises(PassingError, match=cause):
            result(job)
        return job

    first = failed(owner="ann")
    assert failed(owner="ann") is first
    assert failed(owner="bob") is not first
    assert failed(owner="ann", retry=True) is not first
    assert result(pool.submit(lane, filler, 1)) == b"x"


def test_a_refusal_lasts_and_is_shared(pool):
    job = pool.submit("main", refuse, False, owner="ann")
    with pytest.raises(BPEError) as refusal:
        result(job)
    assert not isinstance(refusal.value, PassingError)
    assert pool.submit("main", refuse, False, owner="bob", retry=True) is job


def raises(error):
    def fail(*arguments, **options):
        raise error

    return fail


def program(code):
    start = subprocess.Popen
    return lambda command, **options: start([sys.executable, "-c", code], **options)


@pytest.mark.parametrize(
    ("name", "stand_in"),
    [
        ("subprocess.Popen", raises(BlockingIOError("Resource temporarily unavailable"))),
        ("subprocess.Popen", program("exit(1)")),
        ("subprocess.Popen", program("import time; time.sleep(600)")),
        ("threading.Thread.start", raises(RuntimeError("can't start new thread"))),
    ],
    ids=["no process", "it exits", "it hangs", "no thread"],
)
def test_a_failed_start_ends_the_job_and_spares_the_lane(pool, monkeypatch, name, stand_in):
    with monkeypatch.context() as patch:
        patch.setattr(name, stand_in)
        patch.setattr("bpe.workers.scheduler.START_SECONDS", 0.5)
        with pytest.raises(PassingError):
            result(pool.submit("main", filler, 1))
    assert result(pool.submit("main", filler, 1, retry=True)) == b"x"


def test_a_task_that_cannot_be_sent_spares_the_lane(pool):
    with pytest.raises(BPEError, match="log says why"):
        result(pool.submit("main", filler, threading.Lock()))
    assert result(pool.submit("main", filler, 1)) == b"x"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a worker's memory")
def test_jobs_run_under_a_hard_memory_limit_below_the_labs():
    code = """if True:
        import resource
        resource.setrlimit(resource.RLIMIT_DATA, (10**9, 10**9))
        from bpe.workers.lanes import pool
        from tests.workers.jobs import filler
        job = pool().submit("quick", filler, 1)
        assert job.wait(60) and job.result() == b"x"
    """
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_jobs_queue_in_order_and_are_dropped_when_nobody_waits(pool):
    jobs = [pool.submit("main", endless, number) for number in range(4)]
    assert pool.ahead_of(jobs[3]) == pool.ahead_of(jobs[2]) + 1
    assert result(pool.submit("main", filler, 1)) == b"x"
    for job in jobs:
        with pytest.raises(PassingError, match="cancelled"):
            job.result()


def test_an_owner_holds_one_place_in_the_queue(pool, tmp_path):
    blocker = running(pool.submit("main", until_exists, tmp_path / "go"))
    typed = [pool.submit("main", start_time, key, owner="ann") for key in range(30)]
    other = pool.submit("main", start_time, "bob", owner="bob")
    assert pool.ahead_of(other) == 1
    (tmp_path / "go").touch()
    assert result(typed[-1], [*blocker, other]) <= result(other)
    for job in typed[:-1]:
        assert job.done.wait(60)
        with pytest.raises(PassingError, match="cancelled"):
            job.result()


def test_a_job_is_kept_for_whoever_still_wants_it(pool, tmp_path):
    result(pool.submit("main", filler, 1))
    running(pool.submit("main", endless, 0))
    shared = pool.submit("main", endless, 1, owner="ann")
    assert pool.submit("main", endless, 1, owner="bob") is shared
    pool.submit("main", endless, 2, owner="ann")
    pool.submit("main", filler, 1, owner="bob")  # a rerun passes cached results on its way
    pool.submit("strict", filler, 2, owner="bob")
    assert pool.ahead_of(shared) == 0


def test_a_cheap_job_passes_slow_ones_which_still_finish(pool, tmp_path):
    paths = [tmp_path / name for name in "abc"]
    slow = running(pool.submit("turns", until_exists, paths[0], owner="a"))
    slow += [pool.submit("turns", until_exists, path, owner=path.name) for path in paths[1:]]
    assert result(pool.submit("turns", filler, 1, owner="cheap"), slow) == b"x"
    for path in paths:
        path.touch()
    assert [result(job, slow) for job in slow] == ["done"] * 3
    assert (tmp_path / "a.starts").read_text() == "x"


def test_a_job_longer_than_a_turn_gets_through_beside_endless_ones(pool):
    slow = running(pool.submit("turns", endless, 0))
    slow.append(pool.submit("turns", endless, 1))
    assert result(pool.submit("turns", process_id, 0.7), slow)
