"""The likelihood ratios that the knowledge base implies, beside published ones."""

import csv
import math
import statistics
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from engine.case import Answer, Case
from engine.facts import Facts
from engine.inference import infer
from engine.kb import KnowledgeBase, load

FAR_OFF = 3


def run(data: Path) -> dict[str, Any]:
    with (data / "likelihood-ratios.csv").open(encoding="utf-8", newline="") as file:
        published = list(csv.DictReader(file))
    kb, rows = load(), []
    for topic in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()):
        for words, finding in topic["findings"].items():
            theirs = next(
                float(row["lr_reported"])
                for row in published
                if topic["topic"] in row["condition"]
                and row["finding"].startswith("Patient has")
                and words.lower() in row["finding"].lower()
            )
            ours = _implied(kb, topic, finding)
            rows.append((abs(math.log(ours / theirs)), f"{topic['topic']}, {finding}: {ours:.2g} against {theirs:.2g}"))
    return {
        "compared": len(rows),
        "median_factor": math.exp(statistics.median(gap for gap, _ in rows)),
        "within_threefold": sum(gap <= math.log(FAR_OFF) for gap, _ in rows) / len(rows),
        "far_off": [text for gap, text in sorted(rows, reverse=True) if gap > math.log(FAR_OFF)],
    }


def _implied(kb: KnowledgeBase, topic: dict[str, Any], finding: str) -> float:
    """How much "yes" multiplies the odds, in a patient like those who were studied."""
    opening = tuple(Answer(name, opening=True) for name in topic["opening"])
    columns = [kb.column[name] for name in topic["conditions"]]

    def odds(*answers: Answer) -> float:
        posterior = infer(kb, Facts.of(kb, Case(topic["age"], None, opening + answers)))
        chance = posterior.probability[np.isin(posterior.first, columns) | np.isin(posterior.second, columns)].sum()
        return float(chance / (1 - chance))

    return odds(Answer(finding)) / odds()
