"""`signpost serve`, from the command to its first page, beside a process that only imports the same libraries."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from benchmarks.servers import Signpost

BARE = """
import alembic.command, argon2, flask, flask_compress, flask_limiter, flask_login, flask_wtf, numpy, platformdirs
import pydantic.main, rapidfuzz, snowballstemmer, spectree, spellchecker, sqlalchemy.orm, waitress, yaml
"""


def run(_data: Path) -> dict[str, float]:
    # The libraries have their bytecode, as an installed Signpost would.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

    def imports() -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", BARE], check=True)
        return time.perf_counter() - began

    with tempfile.TemporaryDirectory() as folder:

        def first_page() -> float:
            began = time.perf_counter()
            with Signpost(folder, cache_dir=folder) as server, urlopen(server.url):
                return time.perf_counter() - began

        cold = first_page()
        bare, warm = map(statistics.median, zip(*((imports(), first_page()) for _ in range(5)), strict=True))
    return {"warm_over_imports": warm / bare, "imports_s": bare, "warm_s": warm, "cold_s": cold}
