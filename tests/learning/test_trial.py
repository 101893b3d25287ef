"""What stops an overlay."""

from dataclasses import replace

import pytest

from engine.learning.apply import applied
from engine.learning.overlay import Overlay
from engine.learning.update import learn
from tests.learning.clinic import SMALL, patients, written
from webapp.learning import trial
from webapp.learning.trial import Bench

FEVERISH = {"fever": "yes", "ache": "yes", "cough": "yes", "chills": "yes", "wet": "yes"}
COLDS = patients(300, **FEVERISH)
CANDIDATE = applied(SMALL, learn(SMALL, COLDS))


@pytest.fixture(autouse=True)
def _no_shipped_cases(monkeypatch):
    monkeypatch.setattr(trial, "SHIPPED_CASES", ())


def refusals(held_out, in_use=None, candidate=CANDIDATE):
    return Bench(SMALL, held_out).trial(candidate, in_use, 300).refusals


def test_a_better_overlay_passes():
    assert refusals(COLDS[:40]) == ()


def test_a_worse_overlay_is_refused():
    assert "log loss is no lower than with the shipped values" in refusals(patients(40, "flu", **FEVERISH))[0]


def test_an_overlay_must_beat_the_one_in_use_too():
    weaker = applied(SMALL, learn(SMALL, COLDS[:10]))
    assert refusals(COLDS[:40], CANDIDATE, weaker) == ("Its log loss is no lower than with the overlay in use.",)


@pytest.mark.parametrize("label", [{"condition": "sepsis"}, {"level": "emergency"}])
def test_one_lost_emergency_outweighs_any_gain_in_accuracy(label):
    emergency = replace(patients(1, fever="yes", ache="yes", chills="yes")[0], **label)
    result = Bench(SMALL, [*COLDS, emergency]).trial(CANDIDATE, None, 300)
    assert result.after.log_loss < result.before.log_loss / 2
    assert (result.before.emergencies.count, result.after.emergencies.count) == (1, 0)
    assert result.refusals == (
        "It gives too low a level to 1 of the held-out emergencies caught with the shipped values.",
    )


def test_shipped_emergencies_guard_a_site_that_has_none(monkeypatch, tmp_path):
    case = {"age": 30, "opening": ["fever"], "present": ["ache", "chills", "cough"], "urgency": "emergency"}
    foreign = {"opening": ["not_a_finding_here"], "urgency": "ambulance"}
    prose = {"complaint": "crushing chest pain", "urgency": "ambulance"}
    written(tmp_path / "shipped.jsonl", [case, foreign, prose])
    monkeypatch.setattr(trial, "SHIPPED_CASES", (tmp_path / "shipped.jsonl",))
    overlay, bench = learn(SMALL, patients(300, **FEVERISH | {"wet": "no"})), Bench(SMALL, COLDS[:40])
    result = bench.trial(applied(SMALL, overlay), None, 300)
    assert (result.before.shipped_emergencies.of, result.after.emergencies.of) == (1, 0)
    assert "1 of the shipped emergencies" in result.refusals[-1]
    safe = bench.made_safe(overlay)
    assert "cold" in safe.withheld
    assert Overlay.parse(safe.text()) == safe
    assert bench.dangers(applied(SMALL, safe)) == []
