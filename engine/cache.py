"""Keeps compiled forms on disk, keyed by everything that went into them."""

import contextlib
import gc
import hashlib
import os
import pickle
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np
import platformdirs
import pydantic

Built = TypeVar("Built")
_KEPT = 4


def digest(directory: Path, suffix: str) -> str:
    """A fingerprint of the names and contents of a folder's files."""
    total = hashlib.sha256()
    # Plain strings, because pathlib would take most of a warm start's time here.
    for folder, _, names in sorted(os.walk(directory)):
        for name in sorted(name for name in names if name.endswith(suffix)):
            with open(os.path.join(folder, name), "rb") as file:
                total.update(f"\0{os.path.basename(folder) if folder != str(directory) else ''}/{name}\0".encode())
                total.update(file.read())
    return total.hexdigest()[:12]


@cache
def _code_version() -> str:
    return f"{digest(Path(__file__).parent, '.py')}-{sys.implementation.cache_tag}-{np.__version__}-{pydantic.VERSION}"


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """Unpickling makes many objects and no garbage, so collecting as it goes only doubles its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def cached(name: str, version: str, build: Callable[[], Built]) -> Built:
    """`build()`, or its earlier result. The cache only saves time, so an unusable one is passed over."""
    folder = Path(os.environ.get("SIGNPOST_CACHE_DIR") or platformdirs.user_cache_dir("signpost"))
    path = folder / f"{name}-{version}-{_code_version()}.pickle"
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), _collector_paused():
        stored: Built = pickle.loads(path.read_bytes())
        # It lasts as long as the process, so later collections need not walk it.
        gc.freeze()
        return stored
    built = build()
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
            pickle.dump(built, file, pickle.HIGHEST_PROTOCOL)
        os.replace(file.name, path)
        for old in sorted(folder.glob(f"{name}-*.pickle"), key=os.path.getmtime)[:-_KEPT]:
            old.unlink()
    return built
