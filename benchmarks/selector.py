"""The engine's information gain on SymCat-300, one question a turn, beside simpler ways to choose."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from engine.arrays import Floats
from engine.information import gains

PATIENTS = 10_000
CAP = 15
# Stop when the leader passes this, or when the best question is worth fewer bits than its cost.
CONFIDENT = 0.95
COST = 0.15
SHAPING = 0.25

Score = Callable[[Floats], Floats]


def run(data: Path) -> dict[str, Any]:
    table = _table(data / "symcat")
    rng = np.random.default_rng(0)

    def informative(beliefs: Floats) -> Floats:
        return gains(beliefs, table)

    ours = _play(table, informative, COST)
    # The others get as many questions as ours used, so that only the choice differs.
    turns = round(ours["items"])
    rivals: dict[str, Score] = {
        "information_gain": informative,
        "gain_favouring_yes": lambda beliefs: informative(beliefs) + SHAPING * (table @ beliefs),
        "most_likely_symptom": lambda beliefs: table @ beliefs,
        "random": lambda beliefs: rng.random((len(table), beliefs.shape[1])),
    }
    return {**ours, "at_equal_length": {name: _play(table, score, None, turns) for name, score in rivals.items()}}


def _table(folder: Path) -> Floats:
    """Symptoms by conditions."""
    whole = json.loads((folder / "table.json").read_bytes())
    columns = [dict(whole[name]) for name in (folder / "conditions-300.txt").read_text().split()]
    symptoms = sorted({symptom for column in columns for symptom in column})
    return np.array([[column.get(symptom, 0.0) for column in columns] for symptom in symptoms]).clip(1e-9, 1 - 1e-9)


def _play(table: Floats, score: Score, cost: float | None, cap: int = CAP) -> dict[str, float]:
    """Interviews every patient at once: each is a column. With no `cost`, all get `cap` questions."""
    rng = np.random.default_rng(1)
    truth = rng.integers(table.shape[1], size=2 * PATIENTS)
    has = rng.random((len(table), len(truth))) < table[:, truth]
    kept = np.flatnonzero(has.any(axis=0))[:PATIENTS]
    truth, has, everyone = truth[kept], has[:, kept], np.arange(len(kept))
    question = (has * rng.random(has.shape)).argmax(axis=0)
    beliefs, asked = np.ones((table.shape[1], len(kept))), np.zeros_like(has)
    going, items = np.ones(len(kept), dtype=bool), 0
    for turn in range(cap + 1):
        chances = table[question].T
        beliefs *= np.where(going, np.where(has[question, everyone], chances, 1 - chances), 1)
        beliefs /= beliefs.sum(axis=0)
        asked[question, everyone] = True
        if turn < cap:
            worth = np.where(asked, -np.inf, score(beliefs))
            question = worth.argmax(axis=0)
            if cost is not None:
                going &= (worth.max(axis=0) >= cost) & (beliefs.max(axis=0) < CONFIDENT)
            items += int(going.sum())
    places = np.argsort(-beliefs, axis=0, kind="stable")[:3] == truth
    return {"top1": float(places[0].mean()), "top3": float(places.any(axis=0).mean()), "items": items / len(kept)}
