"""Plays many cases, in order, on every core, holding only a few at a time."""

import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped, unused-ignore]

from engine.kb import KnowledgeBase
from vignettes.play import DEFAULTS, Options, play
from vignettes.result import Result
from vignettes.vignette import Vignette

# Fewer cases than this are over before a pool would repay its start.
LONG_RUN = 100
_BATCH = 16

_worker_kb: KnowledgeBase


def run(
    kb: KnowledgeBase, vignettes: Iterable[Vignette], options: Options = DEFAULTS, jobs: int | None = None
) -> Iterator[Result]:
    """`jobs` is the number of processes; by default, one for each core."""
    jobs = jobs or _cores()
    rest = iter(vignettes)
    first = list(islice(rest, LONG_RUN))
    cases = chain(first, rest)
    if jobs == 1 or len(first) < LONG_RUN:
        with threadpool_limits(1):
            yield from (play(kb, vignette, options) for vignette in cases)
        return
    from concurrent.futures import Future, ProcessPoolExecutor

    # `Executor.map` would take in every case at once.
    pending: deque[Future[list[Result]]] = deque()
    with ProcessPoolExecutor(jobs, initializer=_start, initargs=(kb,)) as pool:
        while batch := list(islice(cases, _BATCH)):
            pending.append(pool.submit(_play_batch, batch, options))
            if len(pending) > 2 * jobs:
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start(kb: KnowledgeBase) -> None:
    global _worker_kb
    _worker_kb = kb
    threadpool_limits(1)
    # Ctrl-C is for the parent to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_batch(batch: list[Vignette], options: Options) -> list[Result]:
    return [play(_worker_kb, vignette, options) for vignette in batch]
