"""The floor for `benchmarks load`: a Flask route that makes one durable commit, on Signpost's own server.

It calls the database's driver directly, and has no session, limiter or template.
"""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from functools import cache

import psycopg
from flask import Flask

from webapp.config import Settings
from webapp.processes import stop_on_sigterm
from webapp.server import listen, serve, server_for, start_logging

_TABLE = "CREATE TABLE IF NOT EXISTS bare (number integer)"
_WRITE = "INSERT INTO bare VALUES (1)"


def _on_sqlite(settings: Settings) -> Callable[[], None]:
    path = settings.data_dir / "bare.sqlite3"
    with closing(sqlite3.connect(path)) as first:
        first.executescript(f"PRAGMA journal_mode=WAL; {_TABLE}")

    @cache
    def own() -> sqlite3.Connection:
        connection = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA synchronous=FULL")
        return connection

    # Writers that met inside SQLite would sleep and try again, which is slower than taking turns.
    turn = threading.Lock()

    def commit() -> None:
        with turn:
            own().execute(_WRITE)

    return commit


def _on_postgres(settings: Settings) -> Callable[[], None]:
    with psycopg.connect(settings.database_url) as connection:
        connection.execute(_TABLE)
    own = threading.local()

    def commit() -> None:
        if not hasattr(own, "connection"):
            own.connection = psycopg.connect(settings.database_url, autocommit=True)
        own.connection.execute(_WRITE)

    return commit


def main() -> None:
    start_logging()
    stop_on_sigterm()
    settings, app = Settings.from_environment(), Flask(__name__)
    commit = (_on_postgres if settings.database_url else _on_sqlite)(settings)

    @app.post("/")
    def write() -> str:
        commit()
        return "saved"

    sockets = listen("127.0.0.1", 0)
    serve(settings, sockets, lambda: server_for(app, settings, sockets).run())


if __name__ == "__main__":
    main()
