"""Whole interviews by 50 patients at once, beside a bare route under the same server and client.

Nobody pauses to read, so the server is always saturated. Static files are left out: they would flatter the rate.
"""

import asyncio
import os
import random
import secrets
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from flask import Flask
from flask.sessions import SecureCookieSessionInterface

from benchmarks.patients import Acknowledged, Browser, Patient, StepError, check
from benchmarks.practice import FOLDER
from benchmarks.servers import Postgres, Signpost, running
from engine.kb import KnowledgeBase, load
from vignettes.load import load as load_cases
from webapp.config import Settings
from webapp.interviews.stored import decoded
from webapp.storage import Store

PATIENTS, STORIES = 50, 200
# Each turn of the app lies between two of the bare route, so that a change in the machine's load falls on both.
_APP_SECONDS, _BARE_SECONDS, _TURNS = 6, 2, 2


class _Bare(Signpost):
    program = ("benchmarks.bare",)


class _DurablePostgres(Postgres):
    durable = True


@dataclass
class Traffic:
    """All that was sent to some servers. `seconds` holds the time of each request that succeeded."""

    servers: Sequence[Signpost]
    seconds: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    elapsed: float = 0
    server_cpu: float = 0
    client_cpu: float = 0

    def drive(self, task: Callable[[Browser], Awaitable[None]], clients: int, duration: float) -> None:
        """Each client repeats the task until the time is up, and finishes the one in hand."""
        urls = [server.url for server in self.servers]

        async def client() -> None:
            browser = Browser(urls, self.seconds)
            while True:
                try:
                    await task(browser)
                except StepError as error:
                    self.errors[str(error)] += 1
                if time.perf_counter() - began >= duration:
                    return browser.close()

        async def everyone() -> None:
            await asyncio.gather(*(client() for _ in range(clients)))

        server_cpu, client_cpu, began = self._cpu(), time.process_time(), time.perf_counter()
        asyncio.run(everyone())
        self.elapsed += time.perf_counter() - began
        self.client_cpu += time.process_time() - client_cpu
        self.server_cpu += self._cpu() - server_cpu

    def _cpu(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._processes())

    def _processes(self) -> list[psutil.Process]:
        parents = [psutil.Process(server.process.pid) for server in self.servers]
        return [*parents, *(child for parent in parents for child in parent.children())]

    @property
    def rate(self) -> float:
        return len(self.seconds) / self.elapsed

    def figures(self) -> dict[str, float]:
        count = len(self.seconds)
        memory = [process.memory_full_info() for process in self._processes()]
        return {
            "requests": count,
            "requests_a_second": round(self.rate, 1),
            **{f"p{p}_ms": round(1000 * float(np.percentile(self.seconds, p)), 1) for p in (50, 95, 99)},
            "server_cpu_ms_a_request": round(1000 * self.server_cpu / count, 2),
            "client_cpu_ms_a_request": round(1000 * self.client_cpu / count, 2),
            "memory_mb_a_process": round(max(used.rss for used in memory) / 2**20),
            # Forked processes share much of theirs. Only Linux says how much.
            "memory_mb_in_all": round(sum(getattr(used, "pss", used.rss) for used in memory) / 2**20),
        }


def patients(kb: KnowledgeBase, count: int) -> list[Patient]:
    """A seeded sample of the practice cases that are in lay words."""
    cases = [case for path in sorted(FOLDER.glob("lay-*.jsonl")) for case in load_cases(path)]
    random.Random(0).shuffle(cases)
    return list(islice(filter(None, (Patient.of(kb, case) for case in cases)), count))


def lost(settings: Settings, acknowledged: Sequence[Acknowledged]) -> int:
    """The acknowledged complaints and answers that the database does not hold, exactly and in their place."""
    app = Flask(__name__)
    app.secret_key = settings.secret()
    cookies, store, missing = SecureCookieSessionInterface().get_signing_serializer(app), Store(settings.database()), 0
    assert cookies is not None
    for sent in (sent for sent in acknowledged if sent.cookie):
        row = store.load(cookies.loads(sent.cookie.partition("=")[2])["owner"])
        stored = decoded(row.state) if row else None
        missing += stored is None or stored.words != sent.words
        screens = dict(enumerate(stored.screens if stored else ()))
        missing += sum(a not in screens.get(place, ()) for place, screen in enumerate(sent.screens) for a in screen)
    store.close()
    return missing


def _measure(
    kb: KnowledgeBase, people: list[Patient], servers: int = 1, processes: int = 1, url: str = ""
) -> dict[str, Any]:
    arrivals, acknowledged = cycle(people), list[Acknowledged]()

    def interview(browser: Browser) -> Awaitable[None]:
        acknowledged.append(Acknowledged())
        return check(kb, browser, next(arrivals), acknowledged[-1])

    def commit(browser: Browser) -> Awaitable[None]:
        return browser.send("/", [("answer", "yes")])

    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder), database_url=url, secret_key=secrets.token_hex(32))
        with ExitStack() as stack:

            def started(kind: type[Signpost], task: Callable[[Browser], Awaitable[None]]) -> Traffic:
                shared = {"database_url": url, "secret_key": settings.secret_key, "processes": processes}
                up = []
                for _ in range(servers):
                    up.append(stack.enter_context(kind(folder, **shared)))
                    # The first requests compile the templates, so they are not timed.
                    warm_up = Traffic(up[-1:])
                    warm_up.drive(task, clients=8 * processes, duration=0)
                    errors.update(warm_up.errors)
                return Traffic(up, errors=errors)

            errors: Counter[str] = Counter()
            app, bare = started(Signpost, interview), started(_Bare, commit)
            untimed = len(acknowledged)
            bare.drive(commit, PATIENTS, _BARE_SECONDS)
            for _ in range(_TURNS):
                app.drive(interview, PATIENTS, _APP_SECONDS)
                bare.drive(commit, PATIENTS, _BARE_SECONDS)
            figures = {"signpost": app.figures(), "bare_route": bare.figures()}
        return {
            "over_bare_route": app.rate / bare.rate,
            "processes": servers * processes,
            "errors": errors.total(),
            "lost": lost(settings, acknowledged),
            "interviews": len(acknowledged) - untimed,
            "interviews_a_second": round((len(acknowledged) - untimed) / app.elapsed, 1),
            **({"error_causes": dict(errors)} if errors else {}),
            **figures,
        }


def run(_data: Path) -> dict[str, Any]:
    """The outer figures are for the default: SQLite, and as many processes as `signpost serve` would start."""
    kb, machine = load(), {"cores": os.cpu_count(), "load_average_before": round(psutil.getloadavg()[0], 2)}
    people = patients(kb, STORIES)
    result: dict[str, Any] = _measure(kb, people, processes=Settings.from_environment().processes) | machine
    if result["processes"] > 1:
        result["one_process"] = _measure(kb, people)
        # A second process can slow the bare route, which only ever waits for SQLite's lock. That earns nothing.
        best = max(figures["bare_route"]["requests_a_second"] for figures in (result, result["one_process"]))
        result["over_bare_route"] = result["signpost"]["requests_a_second"] / best
    if Postgres.programs() is None:
        return result | {"two_processes_on_postgresql": "Not measured: no PostgreSQL server is installed."}
    with running(_DurablePostgres) as postgres, postgres.database() as url:
        return result | {"two_processes_on_postgresql": _measure(kb, people, servers=2, url=url)}
