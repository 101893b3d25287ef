"""The floor for `benchmarks load`: a Flask route that makes one durable commit, on Signpost's own server.

It calls the database's driver directly, and has no session, limiter or template.
"""

import gc
import sqlite3
import threading
from collections.abc import Callable

import psycopg
from flask import Flask

from webapp.config import Settings
from webapp.server import listen, start_logging

_TABLE = "CREATE TABLE IF NOT EXISTS bare (number integer)"
_WRITE = "INSERT INTO bare VALUES (1)"


def _on_sqlite(settings: Settings) -> Callable[[], None]:
    connection = sqlite3.connect(settings.data_dir / "bare.sqlite3", isolation_level=None, check_same_thread=False)
    connection.executescript(f"PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; {_TABLE}")
    # Writers that met inside SQLite would sleep and try again, which is slower than taking turns.
    turn = threading.Lock()

    def commit() -> None:
        with turn:
            connection.execute(_WRITE)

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
    settings, app = Settings.from_environment(), Flask(__name__)
    commit = (_on_postgres if settings.database_url else _on_sqlite)(settings)

    @app.post("/")
    def write() -> str:
        commit()
        return "saved"

    # As in `signpost serve`, the collector is spared the imported modules.
    gc.freeze()
    server = listen(app, settings, "127.0.0.1", 0)
    server.print_listen("Serving on http://{}:{}")
    server.run()


if __name__ == "__main__":
    main()
