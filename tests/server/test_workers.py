import asyncio
import multiprocessing
import os
from contextlib import closing

import httpx
import pytest

from studwise.errors import Malformed, Refused
from studwise.model.commands.table import Say
from studwise.server import jobs
from studwise.server.queries import workshop
from studwise.server.workers import Workers
from tests.server import slow_jobs


def run(workers, job):
    return asyncio.run(workers.run(print, job))


def test_a_worker_is_another_process_that_outlives_a_refusal_and_is_replaced_after_a_crash():
    with closing(Workers()) as workers:
        first = run(workers, slow_jobs.own_pid)
        with pytest.raises(Malformed, match="line 3"):
            run(workers, slow_jobs.refuse)
        assert run(workers, slow_jobs.own_pid) == first != os.getpid()
        with pytest.raises(Refused, match="stopped before it was done"):
            run(workers, slow_jobs.crash)
        assert run(workers, slow_jobs.own_pid) != first


def test_a_prepared_worker_takes_the_first_job_and_large_values_pass_both_ways():
    with closing(Workers()) as workers:
        others = set(multiprocessing.active_children())
        workers.prepare(jobs.get_ready)
        (prepared,) = set(multiprocessing.active_children()) - others
        assert run(workers, slow_jobs.own_pid) == prepared.pid
        large = [list(range(100_000)), bytes(1_000_000)]
        assert asyncio.run(workers.run(print, list, large)) == large


def test_a_large_map_is_checked_by_a_worker_with_the_same_answer(server, monkeypatch):
    gm, others = server.gm(), set(multiprocessing.active_children())
    at_once = gm.ask("CheckMap")
    monkeypatch.setattr(workshop, "FEW_PIECES", 0)
    assert gm.ask("CheckMap") == at_once and at_once["reachable"]
    assert set(multiprocessing.active_children()) - others


def test_play_goes_on_during_a_job_and_hanging_up_ends_it(server, monkeypatch):
    workers, gm = server.app.state.workers, server.gm()
    monkeypatch.setattr(workers, "run", lambda tell, *job: Workers.run(workers, tell, slow_jobs.dawdle))
    others = set(multiprocessing.active_children())

    async def ask_and_hang_up():
        headers = {"Authorization": f"Bearer {server.gm_token}"}
        async with httpx.AsyncClient(trust_env=False, timeout=60, headers=headers) as http:
            asking = asyncio.create_task(http.get(server.url + "api/print/rules?job=mine"))
            await asyncio.to_thread(gm.wait_until, lambda page: page.progress)
            gm.play(Say("meanwhile"))
            (worker,) = set(multiprocessing.active_children()) - others
            asking.cancel()
        return worker

    worker = asyncio.run(ask_and_hang_up())
    assert gm.progress == [{"type": "Progress", "job": "mine", "share": 0.5, "text": "Halfway"}]
    worker.join(30)
    assert not worker.is_alive()
