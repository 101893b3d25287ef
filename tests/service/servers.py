"""Private Signpost, PostgreSQL and Redis servers, on temporary folders and free ports."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import redis


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(attempt, tolerating=()):
    for _ in range(1200):
        try:
            if result := attempt():
                return result
        except tolerating:
            pass
        time.sleep(0.05)
    raise TimeoutError


class Signpost:
    """`signpost serve` in a process of its own. Settings are given by name, without `SIGNPOST_`."""

    def __init__(self, folder, *options, **settings):
        self._log = Path(folder) / f"{uuid.uuid4().hex}.log"
        settings = {f"SIGNPOST_{name.upper()}": str(value) for name, value in {"data_dir": folder, **settings}.items()}
        command = [sys.executable, "-m", "webapp", "serve", "--port", "0", *options]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(command, env=os.environ | settings, stdout=log, stderr=log)

    @property
    def log(self):
        return self._log.read_text()

    @property
    def url(self):
        eventually(lambda: "Serving on" in self.log or self.process.poll() is not None)
        assert "Serving on" in self.log, self.log
        return re.search(r"Serving on (\S+)", self.log)[1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()


class Postgres:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        # Debian keeps the server's programs off the path.
        self.programs = Path(shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"))).parent
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "--username=signpost", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self._run("pg_ctl", "start", "--log=log", "-o", f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    def execute(self, statement):
        with psycopg.connect(f"postgresql://signpost@127.0.0.1:{self.port}/postgres", autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def database(self):
        """The URL of a new, empty database."""
        name = f"test_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name}")
        yield f"postgresql://signpost@127.0.0.1:{self.port}/{name}"
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Redis:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        eventually(self.empty, redis.ConnectionError)

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def empty(self):
        with redis.from_url(self.url) as client:
            return client.flushall()


@contextmanager
def running(kind):
    with tempfile.TemporaryDirectory() as folder:
        server = kind(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
