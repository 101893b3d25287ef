"""The reader's recall and precision on model-labelled descriptions, written without sight of its phrases."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from benchmarks.stories import Story, load_stories, with_parents
from engine.case import NO, YES
from engine.kb import KnowledgeBase, load
from engine.reader import Mention, read
from engine.reader.mentions import settle

FOLDER = Path(__file__).parent / "descriptions"
Claims = set[tuple[str, str]]


def run(data: Path) -> dict[str, Any]:
    kb, stories = load(), load_stories("test")
    scores = {path.stem: score(kb, path) for path in sorted(FOLDER.glob("*.jsonl"))}
    for voice in ("lay", "clinical"):
        scores[f"{voice}_stories"] = score_stories(kb, [story for story in stories if story.voice == voice])
    return scores


def score_stories(kb: KnowledgeBase, stories: list[Story]) -> dict[str, float]:
    """Beside the rules alone, without the learned pass."""
    told = [with_parents(kb, story.findings) for story in stories]

    def rates(readings: Iterable[Iterable[Mention]], suffix: str = "") -> dict[str, float]:
        given = [with_parents(kb, (said.finding for said in each if said.value == YES)) for each in readings]
        right = sum(len(wanted & got) for wanted, got in zip(told, given, strict=True))
        return {f"recall{suffix}": right / sum(map(len, told)), f"precision{suffix}": right / sum(map(len, given))}

    whole = rates(read(kb, story.text, age=story.age, sex=story.sex).mentions for story in stories)
    return {"stories": len(stories), **whole, **rates((settle(s.by_rules(kb)) for s in stories), "_of_rules")}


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
