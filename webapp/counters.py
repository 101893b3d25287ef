"""Where a server counts for the rate limits, when there is no Redis."""

import hashlib
import secrets
import sqlite3
import threading
import time

from limits.storage import Storage

_SWEEP_EVERY_SECONDS = 60
_SET_UP = """
PRAGMA journal_mode=WAL;
CREATE TABLE windows (key BLOB PRIMARY KEY, count INTEGER, ends REAL) WITHOUT ROWID;
"""
_ADD = """
INSERT INTO windows VALUES (:key, :amount, :ends) ON CONFLICT (key) DO UPDATE SET
    count = :amount + CASE WHEN ends > :now THEN count ELSE 0 END,
    ends = CASE WHEN ends > :now THEN ends ELSE :ends END
"""


class Counters(Storage):
    """Fixed windows, in memory, or in a new file that the address names and that forked processes share.

    The library's own memory storage cannot be shared, and starts a thread to walk every key at nearly every request.
    """

    STORAGE_SCHEME = ["counters"]  # noqa: RUF012
    base_exceptions = sqlite3.Error

    def __init__(self, uri: str = "", **options: float) -> None:
        super().__init__(uri)
        self._file, self._swept, self._lock = uri.partition("://")[2], time.time(), threading.Lock()
        # Keys hold addresses and names. The file gets only their hashes, under a secret that is never stored.
        self._secret = secrets.token_bytes()
        first = self._connect()
        first.executescript(_SET_UP)
        # A connection must not cross a fork, so each process opens the file for itself.
        self._connection = None if self._file else first
        if self._file:
            first.close()

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now = time.time()
        if now - self._swept >= _SWEEP_EVERY_SECONDS:
            self._swept = now
            self._run("DELETE FROM windows WHERE ends <= :now", now=now)
        self._run(_ADD, key=self._hashed(key), amount=amount, now=now, ends=now + expiry)
        # RETURNING would hold the file's lock while this thread waited its turn to run. A hit that comes between the
        # two statements can only make the count higher.
        return self._window(key, now)[0]

    def get(self, key: str) -> int:
        return self._window(key, time.time())[0]

    def get_expiry(self, key: str) -> float:
        return self._window(key, time.time())[1]

    def check(self) -> bool:
        return True

    def clear(self, key: str) -> None:
        self._run("DELETE FROM windows WHERE key = :key", key=self._hashed(key))

    def reset(self) -> int:
        count: int = self._run("SELECT count(*) FROM windows")[0][0]
        self._run("DELETE FROM windows")
        return count

    def _window(self, key: str, now: float) -> tuple[int, float]:
        query = "SELECT count, ends FROM windows WHERE key = :key AND ends > :now"
        return next(iter(self._run(query, key=self._hashed(key), now=now)), (0, now))

    def _hashed(self, key: str) -> bytes:
        return hashlib.blake2b(key.encode(errors="surrogatepass"), key=self._secret, digest_size=16).digest()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._file or ":memory:", isolation_level=None, check_same_thread=False)
        # Counts need not outlive the server, so nothing waits for the disk.
        connection.execute("PRAGMA synchronous=OFF")
        return connection

    def _run(self, statement: str, **values: object) -> list[tuple[int, float]]:
        with self._lock:
            self._connection = self._connection or self._connect()
            return self._connection.execute(statement, values).fetchall()
