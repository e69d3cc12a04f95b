"""Waiting as a page does: a job that nobody waits for is dropped."""

import time


def result(job, beside=()):
    """`job`'s result, while other students keep waiting for the jobs `beside` it."""
    wait_until(lambda: job.wait(0), beside)
    return job.result()


def wait_until(is_so, beside=()):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        for job in beside:
            job.wait(0)
        time.sleep(0.02)


def running(*jobs):
    wait_until(lambda: all(job.progress for job in jobs), jobs)
    return list(jobs)
