"""Real servers, in processes of their own."""

import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
import requests

from benchmarks.servers import Redis, Signpost, running
from tests.service.helpers import add_account, front, says_what_to_do, visitor
from tests.web.person import Person
from webapp.nurse.intake import DISPOSITIONS

START = """
import pathlib, sys
from webapp.config import Settings
from webapp.storage import Store
settings = Settings(pathlib.Path(sys.argv[1]), sys.argv[2])
print(flush=True)
input()
secret = settings.secret()
Store(settings.database()).ping()
print(secret)
"""


@pytest.fixture
def serve(kb, settings):
    with ExitStack() as servers:
        shared = {"database_url": settings.database_url, "redis_url": settings.redis_url}
        yield lambda **more: servers.enter_context(Signpost(settings.data_dir, **shared | more))


def parse(server, **headers):
    return requests.post(f"{server.url}/api/v1/parse", json={"text": "cough"}, headers=headers).status_code


def test_processes_that_start_at_once_migrate_once_and_share_a_secret(settings):
    command = [sys.executable, "-c", START, settings.data_dir, settings.database_url]
    starters = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) for _ in range(4)]
    for starter in starters:
        starter.stdout.readline()
    for starter in starters:
        print(file=starter.stdin, flush=True)
    assert len({starter.communicate()[0] for starter in starters}) == 1
    assert {starter.returncode for starter in starters} == {0}


def test_any_process_serves_any_step_saves_survive_a_kill_and_logs_hold_no_health_detail(app, serve):
    first, second = serve(), serve()
    balancer = front(first.url)
    person = Person(balancer).say("I have a sore throat. xylophone")
    balancer.url = second.url
    person.introduce()
    balancer.url = first.url
    person.submit("[name=confirm]")
    upcoming = person.submit(**person.denial()).items
    nurse = visitor(balancer)
    nurse.sign_in(add_account(app.extensions["store"], "nurse").name)
    intake = nurse.submit("/nurse/intakes", {"mode": next(iter(DISPOSITIONS))}, follow_redirects=False).location
    first.process.kill()
    balancer.url = second.url
    assert intake.startswith("/nurse/intakes/")
    assert nurse.get(intake).status_code == 200
    assert (person.get("/check").path, person.items) == ("/check/question/2", upcoming)
    person.finish().post("/", {"words": "xylophone"})
    person.client.post("/api/v1/assess", json={"answers": [{"finding": "xylophone", "answer": "yes"}]})
    for server in (first, second):
        assert len(server.log.splitlines()) == 1, server.log


def test_a_flood_is_shed_while_a_check_under_way_goes_on(serve):
    server = serve(backlog=8, processes=1)
    begun, newcomer = Person(front(server.url)).begin(), visitor(front(server.url))
    body = f"csrf_token={newcomer.token}&words=a+cough"
    post = (
        f"POST / HTTP/1.0\r\nCookie: session={newcomer.get_cookie('session').value}\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    )
    with ExitStack() as stack:
        address = ("127.0.0.1", urlsplit(server.url).port)
        flood = [stack.enter_context(socket.create_connection(address)) for _ in range(80)]
        # Stopped, the server finds all of them waiting when it wakes.
        assert begun.get("/check").items
        server.process.send_signal(signal.SIGSTOP)
        for connection in flood:
            connection.sendall(post.encode())
        server.process.send_signal(signal.SIGCONT)
        assert begun.finish().status == 200
        replies = [connection.makefile(encoding="utf-8").read() for connection in flood]
    assert {reply.split()[1] for reply in replies} == {"303", "503"}
    assert all(says_what_to_do(reply) for reply in replies if reply.split()[1] == "503")


@pytest.mark.parametrize("trusted", [False, True])
def test_forwarded_addresses_count_only_from_a_trusted_proxy(serve, trusted):
    server = serve(trusted_proxy="127.0.0.1" if trusted else "", request_limit="1 per hour")
    statuses = [
        parse(server, **{"X-Forwarded-For": chain}) for chain in ("192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1")
    ]
    assert statuses == [200, 200 if trusted else 429, 429]
    headers = requests.get(f"{server.url}/emergency").headers
    assert ("Secure" in headers["Set-Cookie"], "Strict-Transport-Security" in headers) == (trusted, trusted)


def test_processes_share_a_limit_through_redis(serve, redis):
    servers = [serve(request_limit="3 per hour") for _ in range(2)]
    assert [parse(server) for server in servers * 2] == [200, 200, 200, 429]


@pytest.mark.usefixtures("redis")
@pytest.mark.parametrize("loss", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "silent"])
@pytest.mark.parametrize("processes", [1, 2])
def test_losing_redis_blocks_no_patient_and_limits_still_hold(serve, loss, processes):
    with running(Redis) as doomed:
        server = serve(redis_url=doomed.url, new_check_limit="2 per hour", processes=processes)
        person = Person(front(server.url)).begin()
        doomed.process.send_signal(loss)
        try:
            assert person.finish().status == 200
            # Each process now counts for itself, and any of them may take a request.
            statuses = [Person(front(server.url)).say("a cough").status for _ in range(2 * processes + 1)]
            assert statuses[:2] == [200, 200]
            assert set(statuses) == {200, 429}
        finally:
            doomed.process.kill()


def test_the_demo_ignores_the_sites_database_and_leaves_nothing(kb, tmp_path, monkeypatch):
    scratch, real = tmp_path / "scratch", tmp_path / "real.sqlite3"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    with Signpost(tmp_path, "--demo", database_url=f"sqlite:///{real}", suspended=1, https="perhaps") as server:
        client = visitor(front(server.url))
        printed = dict(re.findall(r"^  (.+): +(.+)$", server.log, re.MULTILINE))
        assert client.sign_in(printed["Name"], printed["Password"]).status_code == 303
        assert [client.get(path, follow_redirects=True).status_code for path in ("/", "/nurse", "/admin")] == [200] * 3
        assert list(scratch.iterdir())
    assert (server.process.returncode, list(scratch.iterdir())) == (0, [])
    assert {path.suffix for path in tmp_path.iterdir() if path != scratch} == {".log"}
