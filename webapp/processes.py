"""Runs the server in several processes, since one Python process can use only one core."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

# So that a process that cannot start is not restarted without a pause.
_RESTART_AFTER_SECONDS = 1


def stop_on_sigterm() -> None:
    """As on Ctrl-C, waitress then lets the requests in hand finish. A second signal does not cut that short."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        sys.exit()

    signal.signal(signal.SIGTERM, stop)


def keep_running(count: int, work: Callable[[], None]) -> None:
    """Forks `count` processes and replaces any that dies. The caller must hold no thread or database connection."""
    workers: list[BaseProcess] = []
    try:
        while True:
            while len(workers) < count:
                worker = multiprocessing.get_context("fork").Process(target=_as_worker, args=[work], daemon=True)
                worker.start()
                workers.append(worker)
            wait([worker.sentinel for worker in workers])
            time.sleep(_RESTART_AFTER_SECONDS)
            for ended in [worker for worker in workers if not worker.is_alive()]:
                logging.getLogger(__name__).error("A process ended with status %s, and is replaced.", ended.exitcode)
                workers.remove(ended)
    except KeyboardInterrupt:
        pass
    finally:
        for running in workers:
            running.terminate()
        for running in workers:
            running.join()


def _as_worker(work: Callable[[], None]) -> None:
    # Ctrl-C reaches every process, and the parent passes it on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    work()


def _die_with_parent() -> None:
    """Or a killed server would go on holding its port."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
