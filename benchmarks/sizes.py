"""The page, the API and the command, each on a small input and a large one. Times are processor times."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import psutil
from flask import Flask
from werkzeug.test import TestResponse

from benchmarks.practice import FOLDER
from engine.case import NO, Answer
from engine.kb import KnowledgeBase, load
from vignettes.load import load as load_cases
from webapp.app import create_app
from webapp.config import Settings
from webapp.patient.visit import current

_ANSWERS, _CHARACTERS, _CASES = (1, 60), (100, 2000, 20_000), (1, 1000, 10_000)
_REPEATS = 7


def run(_data: Path) -> dict[str, Any]:
    kb = load()
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(Path(folder)))
        app.config["WTF_CSRF_ENABLED"] = False
        figures = {
            "ms_by_answers": {count: _with_answers(kb, app, count) for count in _ANSWERS},
            "ms_by_characters": {count: _with_words(app, count) for count in _CHARACTERS},
            "audit_by_cases": {count: _audit(kb, Path(folder), count) for count in _CASES},
        }
        app.extensions["store"].close()
    return figures


def _with_answers(kb: KnowledgeBase, app: Flask, count: int) -> dict[str, float]:
    others = (f.id for f in kb.findings.values() if f.kind == "symptom" and not f.parent and f.id != "cough")
    answers = (Answer("cough", opening=True), *(Answer(name, NO, True) for name in islice(others, count - 1)))
    client = app.test_client()
    with client:
        client.post("/pick", data={"finding": "cough"})
        visit = current()
        visit.save(replace(visit.interview, story=answers, age=40, sex="male", introduced=True))
    case = {"age": 40, "answers": [{"finding": a.finding, "answer": a.value, "opening": a.opening} for a in answers]}
    return {
        "step": _ms(partial(client.post, "/check/story", data={"confirm": "yes"}, headers={"HX-Boosted": "true"})),
        "review_page": _ms(partial(client.get, "/check/answers")),
        "api_assess": _ms(partial(client.post, "/api/v1/assess", json=case)),
    }


def _with_words(app: Flask, count: int) -> dict[str, float]:
    """Each try has other words, since the reader remembers spellings."""
    prose = " ".join(case.complaint for path in sorted(FOLDER.glob("lay-*.jsonl")) for case in load_cases(path))
    texts = cycle(prose[start : start + count] for start in range(0, len(prose) - count, count))
    client = app.test_client()
    return {
        "first_step": _ms(lambda: client.post("/", data={"words": next(texts)}, headers={"HX-Boosted": "true"})),
        "api_parse": _ms(lambda: client.post("/api/v1/parse", json={"text": next(texts)})),
    }


def _audit(kb: KnowledgeBase, folder: Path, count: int) -> dict[str, float]:
    """One process writes JSON, HTML and CSV. The cases are cheap: one coded finding each, and no interview."""
    cases = folder / "cases.jsonl"
    with cases.open("w") as file:
        for number, condition in enumerate(islice(cycle(kb.conditions), count)):
            labels = {"diagnosis": condition.name, "icd10": [condition.icd10], "urgency": [condition.urgency]}
            print(json.dumps({"id": str(number), "age": 40, "opening": condition.opens[:1], **labels}), file=file)
    outputs = ["--json", "--html", str(folder / "report.html"), "--csv", str(folder / "report.csv")]
    command = [sys.executable, "-m", "webapp", "audit", str(cases), "--all-at-once", "--jobs", "1", *outputs]
    before, peak = psutil.Process().cpu_times(), 0
    with (folder / "report.json").open("w") as out:
        process = psutil.Popen(command, stdout=out, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
    after, summary = psutil.Process().cpu_times(), json.loads((folder / "report.json").read_text())["summary"]
    assert (process.returncode, summary["cases"], summary["bad_rows"]) == (0, count, 0)
    return {
        "seconds": round(
            after.children_user + after.children_system - before.children_user - before.children_system, 2
        ),
        "peak_mb": round(peak / 2**20, 1),
        "output_mb": round(sum(path.stat().st_size for path in folder.glob("report.*")) / 2**20, 1),
    }


def _ms(request: Callable[[], TestResponse]) -> float:
    times = []
    for _ in range(_REPEATS):
        began = time.process_time()
        status = request().status_code
        times.append(time.process_time() - began)
        assert status == 200, status
    return round(1000 * statistics.median(times), 1)
