"""The operator's settings."""

import contextlib
import ipaddress
import os
import secrets
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs
from limits import parse_many

# A container may see many more cores than it is allowed to use.
_MOST_PROCESSES_UNASKED = 4


class SettingError(ValueError):
    """A setting that cannot be used."""


@dataclass(frozen=True)
class Settings:
    """docs/operating.md describes each."""

    data_dir: Path
    database_url: str = ""
    redis_url: str = ""
    secret_key: str = ""
    region: str = ""
    trusted_proxy: str = ""
    https: bool = False
    suspended: bool = False
    request_limit: str = "60000 per minute"
    new_check_limit: str = "3000 per minute; 30000 per hour"
    backlog: int = 64
    processes: int = 1

    @classmethod
    def from_environment(cls) -> Self:
        proxy = _proxy("TRUSTED_PROXY")
        return cls(
            data_dir=Path(_text("DATA_DIR") or platformdirs.user_data_dir("signpost")),
            database_url=_text("DATABASE_URL"),
            redis_url=_redis("REDIS_URL"),
            secret_key=_text("SECRET_KEY"),
            region=_text("REGION").lower(),
            trusted_proxy=proxy,
            https=_switch("HTTPS", bool(proxy)),
            suspended=_switch("SUSPENDED", False),
            request_limit=_rate("REQUEST_LIMIT", cls.request_limit),
            new_check_limit=_rate("NEW_CHECK_LIMIT", cls.new_check_limit),
            backlog=_count("BACKLOG", cls.backlog),
            processes=_processes("PROCESSES"),
        )

    @classmethod
    def for_demo(cls, folder: Path) -> Self:
        """Nothing that could lead to a real site's data is taken from the environment."""
        return cls(folder, region=_text("REGION").lower())

    def database(self) -> str:
        if self.database_url:
            return self.database_url
        path = self._private_folder() / "signpost.sqlite3"
        # Opening and closing a database that is in use would drop this process's locks on it.
        with contextlib.suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
        return f"sqlite:///{path}"

    def secret(self) -> str:
        """The key that signs cookies, generated on first use."""
        if self.secret_key:
            return self.secret_key
        path = self._private_folder() / "secret"
        if not path.exists():
            # A link appears whole or not at all, so processes that start together agree on one key.
            with tempfile.NamedTemporaryFile(dir=path.parent, buffering=0) as draft:
                draft.write(secrets.token_hex(32).encode())
                os.fsync(draft.fileno())
                with contextlib.suppress(FileExistsError):
                    os.link(draft.name, path)
        return path.read_text()

    def _private_folder(self) -> Path:
        self.data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
        return self.data_dir.resolve()


def _text(name: str) -> str:
    return os.environ.get(f"SIGNPOST_{name}", "")


def _refusal(name: str, wanted: str) -> SettingError:
    return SettingError(f"SIGNPOST_{name} must be {wanted}, not {_text(name)!r}.")


def _switch(name: str, default: bool) -> bool:
    if _text(name) not in ("", "0", "1"):
        raise _refusal(name, "0 or 1")
    return _text(name) == "1" if _text(name) else default


def _count(name: str, default: int) -> int:
    text = _text(name) or str(default)
    if not text.isdecimal() or int(text) < 1:
        raise _refusal(name, "a whole number above 0")
    return int(text)


def _processes(name: str) -> int:
    if sys.platform == "linux":
        return _count(name, min(len(os.sched_getaffinity(0)), _MOST_PROCESSES_UNASKED))
    # Windows cannot fork, and macOS's system libraries are not safe after one.
    if _count(name, 1) > 1:
        raise _refusal(name, "1, except on Linux")
    return 1


def _rate(name: str, default: str) -> str:
    text = _text(name) or default
    try:
        parse_many(text)
    except ValueError:
        raise _refusal(name, f"a rate such as {default!r}") from None
    return text


def _proxy(name: str) -> str:
    try:
        return _text(name) if _text(name) in ("", "*") else str(ipaddress.ip_address(_text(name)))
    except ValueError:
        raise _refusal(name, "one IP address, or *") from None


def _redis(name: str) -> str:
    if _text(name) and not _text(name).startswith(("redis://", "rediss://", "redis+unix://")):
        # The value is not quoted, since it may hold a password.
        raise SettingError(f"SIGNPOST_{name} must start with redis://, rediss:// or redis+unix://.")
    return _text(name)
