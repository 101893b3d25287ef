"""The reader's recall and precision on model-labelled descriptions, written without sight of its phrases."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from engine.case import NO, YES
from engine.kb import KnowledgeBase, load
from engine.reader import read

FOLDER = Path(__file__).parent / "descriptions"
Claims = set[tuple[str, str]]


def run(data: Path) -> dict[str, Any]:
    return {path.stem: score(load(), path) for path in sorted(FOLDER.glob("*.jsonl"))}


def score(kb: KnowledgeBase, path: Path) -> dict[str, float]:
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    marks = [mark(kb, line) for line in lines]
    right, missed, extra = (sum(len(claims) for claims in column) for column in zip(*marks, strict=True))
    scores = {"lines": len(lines), "wholly_right": sum(not (m or e) for _, m, e in marks) / len(lines)}
    # A line with `not_present` labels only what it tests, so it cannot give a precision.
    if "not_present" not in lines[0]:
        scores |= {"recall": right / (right + missed), "precision": right / (right + extra)}
    return scores


def mark(kb: KnowledgeBase, line: dict[str, Any]) -> tuple[Claims, Claims, Claims]:
    """What was read rightly, missed, and read wrongly. A finding affirmed counts with its parents."""

    def affirmed(names: Iterable[str]) -> Claims:
        return {(step, YES) for name in names for step in kb.lineage(name) if kb.findings[step].kind != "group"}

    mentions = read(kb, line["text"]).mentions
    given = affirmed(m.finding for m in mentions if m.value == YES) | {
        (m.finding, NO) for m in mentions if m.value == NO
    }
    wanted = affirmed(line["present"]) | {(name, NO) for name in line["absent"]}
    if "not_present" in line:
        return wanted & given, wanted - given, given & {(name, YES) for name in line["not_present"]}
    optional = line.get("optional", [])
    settled = {(below, NO) for name in line["absent"] for below in kb.descendants[name]}
    return wanted & given, wanted - given, given - wanted - settled - affirmed(optional) - {(n, NO) for n in optional}
