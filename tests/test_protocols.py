"""The floors and shared advice, which hold whatever the differential says. The cases are in protocols.yaml."""

import re
from pathlib import Path

import pytest
import yaml

from engine.advice import advise
from engine.assess import assess
from engine.case import NO, Answer, Case
from engine.facts import Facts
from engine.levels import highest
from engine.spans import DAYS_IN, parse_span

CASES = yaml.safe_load(Path(__file__).with_name("protocols.yaml").read_text(encoding="utf-8"))


def cases(section):
    return pytest.mark.parametrize("row", CASES[section].values(), ids=list(CASES[section]))


def answer(text):
    """`fever`, `no fever` or `temperature 38`."""
    match text.split():
        case ["no", finding]:
            return Answer(finding, NO)
        case [finding, number]:
            return Answer(finding, float(number))
        case _:
            return Answer(text, opening=True)


def patient(row, *more):
    return Case(parse_span(row["age"]) / DAYS_IN["y"], None, tuple(map(answer, [*row.get("has", []), *more])))


def floor(kb, row, *more):
    """The highest floor, from one protocol if the row names it."""
    urgency = assess(kb, patient(row, *more), ask=False).urgency
    grounds = [reason for reason in (urgency.grounds if urgency else ()) if reason.basis in ("flag", "protocol")]
    levels = [reason.level for reason in grounds if row.get("protocol", reason.source) == reason.source]
    return highest(["self_care", *levels])


@cases("floors")
def test_a_floor(kb, row):
    assert floor(kb, row) == row["level"]


@cases("each")
def test_each_finding_alone_sets_the_floor(kb, row):
    assert {extra: floor(kb, row, extra) for extra in row["with"]} == row["with"]


@cases("support")
def test_crisis_and_safeguarding_contacts(kb, row):
    advice = advise(kb, assess(kb, patient(row), ask=False))
    assert [kind for kind in ("crisis", "safeguarding") if getattr(advice, kind)] == row["shows"]
    assert floor(kb, row) == row["level"]


@pytest.mark.parametrize("age", ["1mo", "4y", "15y", "30y", "90y"])
@pytest.mark.parametrize("harm", ["abuse_at_home", "assault", "sexual_assault", "strangulation"])
def test_abuse_or_assault_is_safeguarded_at_any_age(kb, age, harm):
    row = {"age": age, "has": [harm]}
    assert assess(kb, patient(row), ask=False).safeguarding
    assert floor(kb, row) not in ("self_care", "soon")


def test_every_injury_to_a_baby_who_cannot_move_is_safeguarded(kb):
    injuries = [name for root in ("injury", "bruising", "wound", "burn") for name in (root, *kb.descendants[root])]
    results = {name: assess(kb, patient({"age": "3mo"}, name), ask=False) for name in injuries}
    assert [name for name, result in results.items() if not result.safeguarding] == []
    assert {result.urgency.level for result in results.values()}.isdisjoint({"self_care", "soon"})


def test_every_region_has_an_emergency_number_and_a_crisis_line(kb):
    assert all(region.emergency and region.crisis for region in kb.guidance.regions.values())


@cases("care")
def test_shared_care_advice_suits_the_person(kb, row):
    facts = Facts.of(kb, patient(row))
    text = " ".join(
        line.say
        for lines in kb.guidance.care.values()
        for line in lines
        if (line.when is None or line.when.test(facts)) and not (line.unless and line.unless.test(facts))
    )
    assert [words for words in row["says"] if words not in text] == []
    assert [words for words in row["never"] if words in text] == []


def test_a_conditions_own_advice_never_offers_a_risky_remedy(kb):
    """This text is the same for a baby, in pregnancy and on a blood thinner."""
    risky = re.compile(r"ibuprofen|aspirin|naproxen|honey|codeine|loperamide|decongestant", re.IGNORECASE)
    guarded = re.compile(r"\b(not|no|never|avoid|stop|ask|pharmacist|doctor|dentist|call handler)\b", re.IGNORECASE)
    lines = [(record.id, line) for record in kb.records for line in record.advice if risky.search(line)]
    assert lines
    assert [(name, line) for name, line in lines if not guarded.search(line)] == []
