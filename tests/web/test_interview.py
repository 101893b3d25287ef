from dataclasses import replace

import pytest

from engine.advice import advise
from engine.assess import assess
from engine.case import Answer
from tests.web.person import Person
from webapp.patient.visit import find


def first_checklist(person):
    while not person.page.select("[name=none]"):
        person.submit(**person.denial())
    return person


def detail_of(kb, parent):
    return next(f.id for f in kb.findings.values() if f.parent == parent and f.kind == "symptom" and not f.flag)


def pick(person, finding):
    return person.get("/check/find").submit(query="cough").submit("[name=finding]", finding=finding)


def test_the_result_is_the_engines(person, kb):
    person.begin().finish()
    advice = advise(kb, assess(kb, person.interview.case()))
    assert person.heading == advice.instruction
    for line in (advice.deadline, advice.likely[0].record.lay, *advice.watch, *advice.meanwhile, kb.version):
        assert line in person.text
    assert advice.likely[0].record.name in person.get("/check/summary").text


def test_no_result_is_given_before_the_questions(person):
    assert person.begin().get("/check/result").path == "/check/question/1"
    assert person.get("/check/question/9").path == "/check/question/1"


def test_a_blank_or_muddled_checklist_is_an_error(person):
    first_checklist(person.begin())
    before, item = person.interview, person.items[0]
    for fields in ({}, {"yes": item, "none": "on"}, {"yes": item, "unsure": item, "none": []}):
        assert person.submit(**fields).status == 422
        assert person.interview == before
    assert person.page.select(f"[name=yes][value={item}][checked]")


def test_a_checklist_keeps_yes_no_and_not_sure_apart(person):
    first_checklist(person.begin())
    ticked, doubted, *rest = person.items
    person.submit(yes=ticked, unsure=doubted)
    assert [answer.value for answer in person.interview.screens[-1]] == ["yes", "unsure", *["no"] * len(rest)]


def test_a_replayed_post_repeats_nothing(person):
    form = person.begin().filled(**person.denial())
    once, path = person.post(*form).interview, person.path
    assert (person.post(*form).interview, person.path) == (once, path)


def test_back_shows_the_answers_and_keeps_later_ones(person):
    before = person.begin().finish().interview
    person.get("/check/question/1")
    for _ in before.screens:
        assert person.submit().status == 200
    assert (person.path, person.interview) == ("/check/result", before)


def test_a_form_from_an_earlier_interview_is_not_applied(person):
    stale = person.begin().filled(**person.denial())
    person.begin("my ankle hurts").post(*stale)
    assert "out of date" in person.text
    assert person.interview.screens == ()


def test_no_to_a_parent_drops_its_details(person, kb):
    detail = detail_of(kb, "cough")
    pick(person.begin("I have a cough and a headache"), detail)
    person.change("cough").submit(**{"answer.cough": "no"})
    assert person.interview.latest() == {"cough": "no", "headache": "yes"}


def test_a_contradiction_is_shown_and_loses_nothing(person, kb):
    detail = detail_of(kb, "cough")
    person.begin("I have a headache, no cough")
    with person.client:
        person.client.get("/healthz")
        visit = find()
        visit.save(replace(visit.interview, screens=((Answer(detail, "no"),),)))
    before = person.interview
    person.change(detail).submit(**{f"answer.{detail}": "yes"})
    assert person.status == 422
    assert "These answers disagree" in person.text
    assert person.page.select("[value=yes][checked]")
    assert person.interview == before


def test_a_symptom_added_later_replaces_a_no(person, kb):
    detail = detail_of(kb, "cough")
    pick(person.begin("I have a headache, no cough"), detail)
    assert person.interview.latest() == {"headache": "yes", "cough": "yes", detail: "yes"}


def denied_area(person, kb):
    person.begin("I have been tired for 3 weeks").submit(**person.denial())
    given = person.interview.latest()
    return next(kb.findings[name] for name in given if kb.findings[name].covers and given[name] == "no")


def test_changing_a_broad_answer_to_yes_asks_what_lay_behind_it(person, kb):
    area = denied_area(person, kb)
    before = set(person.interview.latest())
    person.change(area.id).submit(**{f"answer.{area.id}": "yes"}).get("/check").finish()
    assert (set(person.interview.latest()) - before) & set(area.covers)
    assert f"with nothing named {area.label}" in person.get("/check/summary").text
    assert "Review:" not in person.text


def test_a_broad_no_is_not_shown_beside_a_symptom_that_overrules_it(person, kb):
    area = denied_area(person, kb)
    person.finish()
    assert all(area.label in person.get(page).text for page in ("/check/summary", "/check/answers"))
    pick(person, area.covers[0]).get("/check").finish()
    assert not any(area.label in person.get(page).text for page in ("/check/summary", "/check/answers"))
    row = next(row for row in person.page.select(".rows div") if row.dt.string == kb.findings[area.covers[0]].label)
    assert person.get(row.a["href"]).items == [area.covers[0]]


def test_removing_a_detail_keeps_its_symptom(person, kb):
    detail = detail_of(kb, "cough")
    pick(person.begin("I have a headache"), detail).submit(f"[name=remove][value={detail}]")
    assert person.interview.latest() == {"headache": "yes", "cough": "yes"}


def test_numbers_are_taken_in_the_persons_unit(person):
    person.begin("I have had a cough for 3 days and my temperature is 38.2")
    person.change("temperature").submit(**{"answer.temperature": "100.4"})
    assert "from 25 to 45 °C" in person.text
    person.submit(**{"unit.temperature": "°F"})
    person.change("duration").submit(**{"answer.duration": "2", "unit.duration": "weeks"})
    assert person.interview.latest().items() >= {"temperature": 38, "duration": 14}.items()


@pytest.mark.parametrize(("age", "unit"), [("", "years"), ("-1", "years"), ("126", "years"), ("0", "years"), ("3", "")])
def test_an_impossible_age_is_refused(person, age, unit):
    person.say("I have a cough").introduce(age, unit)
    assert person.page.select("#age .error")
    assert not person.interview.introduced


@pytest.mark.parametrize(
    ("age", "sex", "asked"),
    [("30", "female", True), ("30", "other", True), ("30", "male", False), ("80", "female", False)],
)
def test_pregnancy_is_asked_where_it_applies(person, age, sex, asked):
    assert (person.say("I have a cough").introduce(age, sex=sex).path == "/check/more") == asked


@pytest.mark.parametrize(("choice", "pregnant", "could_be"), [("maybe", None, True), ("no", False, False)])
def test_the_pregnancy_page_overrides_the_words(person, kb, choice, pregnant, could_be):
    person.say("I am 30 weeks pregnant and have a cough").introduce(sex="female")
    assert person.page.select("[value=yes][checked]")
    facts = assess(kb, person.submit(pregnancy=choice).interview.case()).facts
    assert (facts.truth("pregnant"), facts.truth("could_be_pregnant")) == (pregnant, could_be)


def test_an_emergency_floor_shows_on_the_question_pages(app, kb):
    flags = (f for f in kb.findings.values() if f.flag == "emergency" and f.kind == "symptom")
    people = (pick(Person(app).begin(), flag.id).get("/check") for flag in flags)
    person = next(person for person in people if person.items)
    banner = person.page.select_one(".warning:is(.level-emergency, .level-ambulance):has(a[href='/check/result'])")
    assert banner.select_one(".panel-title").text == person.get("/check/result").heading
    assert person.get("/check/result").page.select(".verdict.level-emergency, .verdict.level-ambulance")


@pytest.mark.parametrize("step", ["about", "story", "question"])
def test_a_tab_left_on_one_check_cannot_answer_for_a_newer_one(person, step):
    def reach():
        person.say("I have a sore throat")
        if step == "about":
            return person.filled(who="me", age="70", age_unit="years", sex="male")
        person.introduce()
        if step == "story":
            return person.filled("[name=confirm]")
        return person.submit("[name=confirm]").filled(**person.denial())

    left = reach()
    reach()
    before = person.interview
    assert "out of date" in person.post(*left).text
    assert person.interview == before
