"""The benchmark's own workings, on made-up hospitals."""

import csv
import math
import random

import pytest

from benchmarks import learning
from engine.case import Answer, Case
from engine.learning.counts import Example
from engine.learning.scores import outcome


def test_a_starting_model_is_the_hospitals_own_naive_bayes(kb):
    def patients(count, condition, male):
        return [Example(Case(answers=(Answer(learning.REFERRED), Answer("male", male))), condition)] * count

    ill, well = learning.DISEASE, learning.HEALTHY
    everyone = patients(25, ill, "yes") + patients(5, ill, "no") + patients(4, well, "yes") + patients(6, well, "no")
    odds = 31 / 11 * ((26 / 32) / (5 / 12)) ** kb.model.inference.tempering
    assert outcome(learning.hospital_model(everyone, 1), everyone[0]).loss == pytest.approx(math.log1p(1 / odds), 1e-3)


def test_frequencies_mend_what_prevalence_alone_cannot(kb, tmp_path, monkeypatch):
    monkeypatch.setattr(learning, "SPLITS", 1)
    rng, path = random.Random(0), tmp_path / "heart" / "four-hospitals.csv"
    path.parent.mkdir()
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, ["hospital", "num", *learning.COLUMNS])
        writer.writeheader()
        for hospital, telling in (("north", "exang"), ("south", "fbs")):
            for ill in [0, 1] * 60:
                row = {
                    name: int(rng.random() < (0.1 + 0.8 * ill if name == telling else 0.5)) for name in ("exang", "fbs")
                }
                writer.writerow({"hospital": hospital, "num": ill, "chol": 0, **row})
    result = learning.run(tmp_path)
    assert [(pair["start"], pair["site"]) for pair in result["pairs"]] == [("north", "south"), ("south", "north")]
    assert result["log_loss_after"] < 0.7 * min(result["log_loss_before"], result["log_loss_prevalence_only"])
