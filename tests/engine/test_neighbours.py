"""A large knowledge base is compared in parts."""

import pytest

from engine import neighbours
from tests.engine.generated import finding


def test_parts_borrow_from_their_own_look_alikes(monkeypatch):
    names = ["knee", "hip", "swollen", "cough", "wheeze", "night"]
    parents = {"swollen": "knee", "night": "cough"}
    findings = {name: finding(name, rate=0.001, parent=parents.get(name)) for name in names}
    caused = {
        "gout": {"knee": 0.9},
        "cold": {"cough": 0.9},
        "arthritis": {"knee": 0.8, "hip": 0.7, "swollen": 0.6},
        "asthma": {"cough": 0.8, "wheeze": 0.7, "night": 0.6},
    }
    whole = neighbours.borrowed_frequencies(findings, caused, 0.5)
    monkeypatch.setattr(neighbours, "MOST_COMPARED", 3)
    monkeypatch.setattr(neighbours, "_PART", 2)
    parted = neighbours.borrowed_frequencies(findings, caused, 0.5)
    assert set(parted["gout"]) == {"knee", "hip", "swollen"}
    assert parted != whole
    assert parted == {name: pytest.approx(frequencies, rel=0.1) for name, frequencies in whole.items()}
