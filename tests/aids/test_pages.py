"""The aids' pages, on the shipped knowledge."""

from dataclasses import replace

import pytest
from flask import render_template_string
from sqlalchemy import func, select

from engine.assess import assess
from engine.case import NO, Answer, Case
from engine.decisions.feed import inputs_for, suits
from engine.decisions.tree import fold
from engine.decisions.worth import worths
from tests.aids.visitor import Visitor
from vignettes.patient import interview
from webapp.aids.drawing import points
from webapp.storage import Base

FOOT = "/library/aids/gangrenous_foot"
THROAT = Case(20, "male", (Answer("sore_throat", opening=True),))


def throat(*present, absent=()):
    return replace(THROAT, answers=(*THROAT.answers, *map(Answer, present), *(Answer(name, NO) for name in absent)))


@pytest.fixture
def person(app):
    return Visitor(app)


def test_the_drawing_and_its_words_hold_every_branch(person):
    person.get(FOOT)
    assert person.table("#scores") == {"Try medicine first": "871.5", "Remove the foot now": "841.5"}
    assert person.table("#stretches") == {"Below 880.3": "Try medicine first", "Above 880.3": "Remove the foot now"}
    assert "Flips at 880.3" in person.page.select_one(".chart-plot").text
    drawn = [value.text for value in person.page.select(".tree .tree-value")][1:]
    said = [
        next(line.stripped_strings).split("Score ")[1].split(". ")[0].rstrip(".")
        for line in person.page.select(".outline li")
    ]
    assert drawn == said
    assert len(drawn) == 13


def test_every_number_of_every_aid_can_be_varied(person, kb):
    for aid in kb.decisions.values():
        person.get(f"/library/aids/{aid.id}")
        for name in (*aid.states, *aid.numbers):
            person.press("Show", {"vary": name})
            assert person.page.select_one(".chart-x").text.startswith(aid.label(name))


def test_a_gamble_gives_the_person_s_own_utilities_and_stores_nothing(person, app):
    indifferent = {"Recovery": 2, "the foot": 100, "the leg": 450}
    person.get(FOOT)
    cookie = person.client.get_cookie("session").value
    person.press("Find your own values")
    while risk := person.page.select_one("#risk"):
        own = next(value for words, value in indifferent.items() if words in person.page.select_one(".card h2").text)
        person.press(
            "feel the same" if int(risk.text) == own else "The gamble" if int(risk.text) < own else "The certain"
        )
    assert list(person.table("#own").values()) == ["998", "900", "550"]
    assert list(person.table("#scores").items())[0] == ("Remove the foot now", "891")  # noqa: RUF015
    assert person.client.get_cookie("session").value == cookie
    with app.extensions["store"].engine.connect() as database:
        assert not any(
            database.scalar(select(func.count()).select_from(table)) for table in Base.metadata.sorted_tables
        )
    assert person.press("Use the example's").table("#scores")["Remove the foot now"] == "841.5"


def test_values_in_a_surprising_order_are_pointed_out(person):
    assert "You put" not in person.get(FOOT).text
    assert (
        "“Life without the leg” above “Life without the foot”"
        in person.press("Work it out", {"own.without_leg": "900"}).text
    )


def test_a_gamble_can_be_taken_back(person):
    first = person.get(FOOT).press("Find your own").text
    assert person.press("The gamble").text != first
    assert person.press("Back").text == first


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("without_foot", "<b>lots", "from 0 to 1,000"),
        ("medicine_cures", "101", "from 0 to 100"),
        ("medicine_cures", "99", "more than 100%"),
    ],
)
def test_a_faulty_number_is_named_and_kept(person, name, text, message):
    person.get(FOOT).press("Work it out", {f"own.{name}": text, "own.without_leg": "640"})
    assert person.status == 422
    assert message in person.page.select_one(".errors").text
    assert [person.page.find(id=f"own.{n}")["value"] for n in (name, "without_leg")] == [text, "640"]
    assert person.press("Work it out", {f"own.{name}": ""}).table("#own") == {"Life without the leg": "640"}


def test_a_case_feeds_the_tree_with_its_posterior_and_the_written_test(person, kb):
    aid = kb.decisions["sore_throat"]
    played = interview(kb, THROAT, throat("fever", "tonsil_pus", "swollen_glands_neck").answers)
    inputs = inputs_for(kb, aid, played.case)
    strep = sum(c.probability for c in played.assessment.differential if c.record.id in aid.states["strep"].conditions)
    assert inputs.belief == pytest.approx([strep, 1 - strep], abs=0.002)
    assert inputs.positive["strep_test_positive"] == pytest.approx([0.9, 0.02], abs=0.03)
    tree = fold(aid, inputs)
    person.open_with(aid.id, played.case)
    assert person.table("#scores") == {option.say: points(option.value) for option in tree.branches}
    assert person.table("#worths")["Value of the information"] == points(worths(aid, inputs, tree)[0].information)
    advice = person.page.select_one("[aria-label=Advice]")
    assert kb.guidance.levels[played.assessment.urgency.level].instruction in advice.text
    assert advice.find_next("h1")
    assert list(person.table("#stretches").values()) == ["No antibiotics", "Swab first", "Take antibiotics"]


def test_a_result_that_the_case_holds_is_not_counted_twice(kb):
    aid = kb.decisions["sore_throat"]
    inputs = inputs_for(kb, aid, throat("strep_test_positive"))
    assert inputs.belief[0] > inputs_for(kb, aid, THROAT).belief[0]
    assert worths(aid, inputs, fold(aid, inputs))[0].information == pytest.approx(0)


@pytest.mark.parametrize(
    "case",
    [
        throat("stridor"),
        throat("chemotherapy"),
        replace(THROAT, crisis=True),
        replace(THROAT, age=1),
        Case(20, "male", (Answer("cough"),)),
    ],
    ids=["emergency", "weak immunity", "crisis", "baby", "other complaint"],
)
def test_an_aid_never_stands_in_for_urgent_advice(person, kb, case):
    assert not suits(kb.decisions["sore_throat"], assess(kb, case))
    person.open_with("sore_throat", case)
    assert not person.page.select("#scores, .tree")
    assert person.page.select("[aria-label=Advice]")
    assert bool(person.page.select(".crisis")) == case.crisis


def test_mild_advice_waits_for_the_danger_questions(person):
    assert "Some danger questions are still open" in person.open_with("sore_throat", THROAT).text


def test_a_case_page_is_offered_only_the_aids_that_fit(app, kb):
    def offered(case):
        with app.test_request_context():
            template = '{% import "aids/offers.html" as aids with context %}{{ aids.offers(case, assessment) }}'
            return render_template_string(template, case=case, assessment=assess(kb, case))

    assert 'value="sore_throat"' in offered(THROAT)
    assert "gangrenous_foot" not in offered(THROAT)
    assert not offered(throat("stridor")).strip()


def test_a_stale_or_missing_form_starts_afresh(person):
    assert "cannot be opened again" in person.get("/library/aids/your-values").text
    assert person.open_with("sore_throat", throat("no_such_finding")).status == 422
    assert person.open_with("no_such_aid", THROAT).status == 422
    assert person.get("/library/aids/no_such_aid").status == 404
