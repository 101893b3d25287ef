"""Where one process counts for the rate limits, when there is no Redis."""

import threading
import time

from limits.storage import Storage

_SWEEP_EVERY_SECONDS = 60


class Counters(Storage):
    """Fixed windows. The library's own memory storage starts a thread to walk every key at nearly every request."""

    STORAGE_SCHEME = ["counters"]  # noqa: RUF012
    base_exceptions = ValueError

    def __init__(self, uri: str | None = None, **options: float) -> None:
        super().__init__(uri)
        # Each key's count, and when its window ends.
        self._windows: dict[str, tuple[int, float]] = {}
        self._swept, self._lock = time.time(), threading.Lock()

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._lock:
            now = time.time()
            if now - self._swept >= _SWEEP_EVERY_SECONDS:
                self._windows, self._swept = {k: w for k, w in self._windows.items() if w[1] > now}, now
            count, ends = self._open(key) or (0, now + expiry)
            self._windows[key] = count + amount, ends
            return count + amount

    def get(self, key: str) -> int:
        window = self._open(key)
        return window[0] if window else 0

    def get_expiry(self, key: str) -> float:
        window = self._open(key)
        return window[1] if window else time.time()

    def check(self) -> bool:
        return True

    def clear(self, key: str) -> None:
        with self._lock:
            self._windows.pop(key, None)

    def reset(self) -> int:
        with self._lock:
            count, self._windows = len(self._windows), {}
            return count

    def _open(self, key: str) -> tuple[int, float] | None:
        window = self._windows.get(key)
        return window if window and window[1] > time.time() else None
