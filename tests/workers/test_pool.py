import os
import time

import psutil
import pytest

from bpe.errors import BPEError
from bpe.workers.pool import Lane, Pool


def process_id(seconds, progress):
    progress(0.5)
    time.sleep(seconds)
    return os.getpid()


def die(progress):
    os._exit(1)


def filler(size, progress):
    return b"x" * size


@pytest.fixture
def pool():
    opened = Pool({"main": Lane(1, seconds=60), "strict": Lane(1, seconds=0.3)}, 100_000)
    yield opened
    opened.close()


def result(job):
    assert job.wait(60)
    return job.result()


def test_equal_tasks_share_one_job_in_another_process(pool):
    job = pool.submit("main", process_id, 0.1)
    assert pool.submit("main", process_id, 0.1) is job
    assert result(job) != os.getpid()
    assert job.progress == 0.5
    assert pool.submit("main", process_id, 0.1) is job


def test_a_worker_that_dies_is_replaced(pool):
    with pytest.raises(BPEError, match="worker stopped"):
        result(pool.submit("main", die))
    assert result(pool.submit("main", filler, 1)) == b"x"


def test_a_job_past_its_deadline_is_stopped(pool):
    with pytest.raises(BPEError, match=r"limit of 0\.3 seconds"):
        result(pool.submit("strict", process_id, 600))
    assert result(pool.submit("strict", filler, 1)) == b"x"


def test_jobs_queue_in_order_and_are_dropped_when_nobody_waits(pool):
    jobs = [pool.submit("main", process_id, 600 + number) for number in range(4)]
    assert pool.ahead_of(jobs[3]) == pool.ahead_of(jobs[2]) + 1
    assert result(pool.submit("main", filler, 1)) == b"x"
    assert all("cancelled" in job.error for job in jobs)


def test_the_cache_is_bounded_by_size(pool):
    first = pool.submit("main", filler, 60_000)
    result(first)
    result(pool.submit("main", filler, 60_001))
    assert pool.submit("main", filler, 60_000) is not first


def test_closing_leaves_no_process(pool):
    worker = result(pool.submit("main", process_id, 0))
    pool.close()
    assert not psutil.pid_exists(worker)
