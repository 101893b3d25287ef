"""One `signpost serve` in several processes."""

import multiprocessing
import sys

import psutil
import pytest
import requests

from benchmarks.servers import Signpost, wait_until
from tests.service.helpers import front
from tests.web.person import Person
from webapp.counters import Counters

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux runs several.")


def workers(server):
    assert server.url
    parent = psutil.Process(server.process.pid)
    wait_until(lambda: sum(map(is_running, parent.children())) == 2)
    return parent.children()


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_workers_share_their_limits_and_a_dead_one_is_replaced(kb, settings, tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    shared = {"database_url": settings.database_url, "processes": 2, "new_check_limit": "2 per hour"}
    with Signpost(settings.data_dir, **shared) as server:
        site, (first, second) = front(server.url), workers(server)
        person = Person(site).begin()
        first.kill()
        assert Person(site).say("a cough").status == 200
        wait_until(lambda: "is replaced" in server.log)
        last = workers(server)
        second.kill()
        assert Person(site).say("a cough").status == 429
        assert person.finish().status == 200
        last += workers(server)
    assert (server.process.returncode, any(map(is_running, last)), list(scratch.iterdir())) == (0, False, [])


def test_no_worker_outlives_a_killed_server(kb, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with Signpost(tmp_path, processes=2) as server:
        running = workers(server)
        assert requests.get(f"{server.url}/healthz").ok
        server.process.kill()
        server.process.wait()
        wait_until(lambda: not any(map(is_running, running)))
    assert len(server.log.splitlines()) == 1, server.log


def test_processes_that_count_at_once_lose_no_hit_and_store_no_name(tmp_path):
    counters = Counters(f"counters://{tmp_path}/counters")

    def hit():
        for _ in range(300):
            counters.incr("xylophone", 3600)

    hitters = [multiprocessing.get_context("fork").Process(target=hit) for _ in range(3)]
    for hitter in hitters:
        hitter.start()
    for hitter in hitters:
        hitter.join()
    assert counters.get("xylophone") == 900
    assert not any(b"xylophone" in file.read_bytes() for file in tmp_path.iterdir())
