"""The practice cases, read once so that they can be played many times."""

from collections.abc import Iterable
from pathlib import Path

import vignettes
from engine.kb import KnowledgeBase
from vignettes.load import load
from vignettes.script import Script, prepare
from vignettes.vignette import Vignette

FOLDER = Path(vignettes.__file__).parent / "practice"
HELD_OUT = FOLDER.with_name("held_out")


def cases(files: Iterable[Path] = ()) -> list[Vignette]:
    """The cases in these files; by default, every practice case. ESI cases are for the nurse's audit alone."""
    return [case for path in files or sorted(FOLDER.glob("*.jsonl")) for case in load(path) if case.esi is None]


def scripts(kb: KnowledgeBase, files: Iterable[Path] = ()) -> list[tuple[Vignette, Script]]:
    return [(case, prepare(kb, case)) for case in cases(files)]
