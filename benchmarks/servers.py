"""Private Signpost, PostgreSQL and Redis servers, on temporary folders and free ports. The tests use them too."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TypeVar

import psycopg
import redis


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(attempt: Callable[[], object], tolerating: tuple[type[Exception], ...] = ()) -> None:
    for _ in range(3600):
        try:
            if attempt():
                return
        except tolerating:
            pass
        time.sleep(0.05)
    raise TimeoutError


class Signpost:
    """`signpost serve` in a process of its own. Settings are given by name, without `SIGNPOST_`; none is inherited."""

    program: tuple[str, ...] = ("webapp", "serve", "--port", "0")

    def __init__(self, folder: str | Path, *options: str, **settings: object) -> None:
        self._log = Path(folder) / f"{uuid.uuid4().hex}.log"
        own = {f"SIGNPOST_{name.upper()}": str(value) for name, value in {"data_dir": folder, **settings}.items()}
        command = [sys.executable, "-m", *self.program, *options]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(command, env=without_settings() | own, stdout=log, stderr=log)

    @property
    def log(self) -> str:
        return self._log.read_text()

    @property
    def url(self) -> str:
        wait_until(lambda: "Serving on" in self.log or self.process.poll() is not None)
        found = re.search(r"Serving on (\S+)", self.log)
        assert found, self.log
        return found[1]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()


def without_settings() -> dict[str, str]:
    """The environment, less anything that could lead to a real site's database."""
    kept = ("SIGNPOST_CACHE_DIR", "SIGNPOST_KB_DIR")
    return {name: value for name, value in os.environ.items() if name in kept or not name.startswith("SIGNPOST_")}


class Postgres:
    """Unless `durable`, it never waits for the disk."""

    durable = False

    def __init__(self, folder: str) -> None:
        self.folder, self.port = folder, _free_port()
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "--username=signpost", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    @staticmethod
    def programs() -> Path | None:
        """Where it is installed. Debian keeps the server's programs off the path."""
        found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        return Path(found).parent if found else None

    def _run(self, program: str, *arguments: str) -> None:
        command = [str((self.programs() or Path()) / program), "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--log=log", "-o", f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={self.durable}")

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--mode=fast")

    def execute(self, statement: str) -> None:
        with psycopg.connect(f"postgresql://signpost@127.0.0.1:{self.port}/postgres", autocommit=True) as connection:
            connection.execute(statement.encode())

    @contextmanager
    def database(self) -> Iterator[str]:
        """The URL of a new, empty database."""
        name = f"test_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name}")
        yield f"postgresql://signpost@127.0.0.1:{self.port}/{name}"
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Redis:
    def __init__(self, folder: str) -> None:
        self.folder, self.port = folder, _free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self) -> None:
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        wait_until(self.empty, (redis.ConnectionError,))

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def empty(self) -> object:
        with redis.Redis.from_url(self.url) as client:
            return client.flushall()


Server = TypeVar("Server", bound=Postgres | Redis)


@contextmanager
def running(kind: type[Server]) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = kind(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
