"""A warm start of the app, beside a process that only imports the same libraries."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BARE = """
import alembic.command, flask, flask_wtf, numpy, platformdirs, pydantic.main, rapidfuzz, snowballstemmer
import spectree, spellchecker, sqlalchemy.orm, yaml
"""
WARM = """
from engine.kb import load
from engine.reader import read
from webapp.app import create_app
assert create_app().test_client().get('/healthz').status_code == 200
read(load(), 'a cough')
"""


def run(data: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:

        def seconds(code: str) -> float:
            began = time.perf_counter()
            settings = {"SIGNPOST_DATA_DIR": folder, "SIGNPOST_CACHE_DIR": folder}
            subprocess.run([sys.executable, "-c", code], check=True, env=os.environ | settings)
            return time.perf_counter() - began

        cold = seconds(WARM)
        bare, warm = map(statistics.median, zip(*((seconds(BARE), seconds(WARM)) for _ in range(9)), strict=True))
    return {"warm_over_imports": warm / bare, "imports_s": bare, "warm_s": warm, "cold_s": cold}
