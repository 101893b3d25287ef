import pytest

from engine.levels import RANK
from tests.account.holder import COLD


@pytest.mark.parametrize(
    ("name", "figure", "unit", "stored"), [("temperature", "98,6", "°F", 37), ("glucose", "99", "mg/dL", 5.495)]
)
def test_a_reading_can_be_in_either_unit_and_is_shown_as_typed(person, name, figure, unit, stored):
    person.track().measure(units={name: unit}, **{name: figure})
    assert [reading.value for reading in person.interview.readings] == [pytest.approx(stored, abs=0.001)]
    assert f"{figure.replace(',', '.')} {unit}" in person.text
    assert "does not show that all is well" in person.text


def test_an_impossible_reading_is_refused_and_nothing_typed_is_lost(person):
    person.track()
    for figures, message in [
        ({"temperature": "98.6"}, "check the unit"),
        ({"temperature": "38", "units": {}}, "Choose a unit"),
        ({"oxygen_saturation": "101", "pulse": "70"}, "40 to 100"),
        ({"systolic": "80", "diastolic": "120"}, "must be lower"),
        ({"systolic": "120"}, "both numbers"),
        ({"pulse": "nan"}, "using digits"),
        ({"pulse": "70", "when": "-1"}, "Choose when"),
        ({}, "at least one"),
    ]:
        assert message in person.measure(**figures).text
        kept = {box["name"].removeprefix("answer."): box["value"] for box in person.page.select("[inputmode]")}
        assert all(kept[name] == figures.get(name, "") for name in kept)
    assert not person.interview.readings


@pytest.mark.parametrize(("pregnancy", "level"), [("yes", "today"), ("no", None)])
def test_rising_pressure_matters_in_pregnancy(person, pregnancy, level):
    person.track("female", pregnancy).measure("168", systolic=110, diastolic=70)
    assert person.measure(systolic=133, diastolic=78).level == level


def test_a_trend_alone_names_no_condition_and_borrows_no_conditions_advice(kb, person):
    person.track("female", "yes").measure("168", systolic=110, diastolic=70).measure(systolic=133, diastolic=78)
    assert not person.finish().page.select(".card")
    assert person.interview.advised[-1].watch == kb.guidance.levels["today"].watch


def test_a_reading_alone_is_judged_by_the_rules_and_can_be_taken_up_as_a_complaint(person):
    person.track("female", "yes").measure(systolic=146, diastolic=92)
    assert (person.path, person.level, person.page.select(".card")) == ("/check/result", "today", [])
    assert "changes in sight" in person.text
    person.submit("[value=high_blood_pressure_reading]").submit("[name=confirm]")
    assert person.items
    assert RANK[person.finish().level] >= RANK["today"]


def test_an_unusual_reading_that_sets_off_no_rule_is_not_passed_over(person):
    assert "outside the usual range" in person.track().measure(temperature=38.2).text
    assert person.page.select("button[value=fever]")
    assert person.get("/check/again").path == "/check/readings"


def test_a_dangerous_reading_interrupts_and_a_mistyped_one_can_be_removed(person):
    person.begin(COLD).finish().measure(oxygen_saturation=79)
    assert (person.path, person.level) == ("/check/result", "ambulance")
    person.follow("Correct a mistyped reading").press("Remove")
    assert person.get("/check").level == "self_care"
    assert [given.level for given in person.interview.advised] == ["self_care", "ambulance", "self_care"]


def test_a_better_reading_does_not_undo_a_dangerous_one(person):
    person.track("female", "yes").measure(systolic=170, diastolic=115)
    person.measure(systolic=118, diastolic=74).get("/check").finish()
    assert RANK[person.level] >= RANK["today"]


def test_a_new_reading_outranks_a_figure_given_as_an_answer(person):
    person.say("my baby has a runny nose, temperature 37").introduce("6", "weeks", who="other")
    assert person.measure(temperature=38.6).level in ("emergency", "ambulance")
    assert [reading.value for reading in person.interview.readings] == [37, 38.6]


def test_an_old_reading_is_plotted_but_does_not_stand_for_now(person):
    person.track().measure("168", pulse=135)
    assert (person.level, "measure again" in person.text) == (None, True)
    assert len(person.measure(pulse=70).page.select(".chart-dot")) == 2


def test_a_replayed_form_adds_one_reading(person):
    form = person.track().filled(**{"answer.pulse": "70"})
    assert len(person.post(*form).post(*form).interview.readings) == 1


def test_a_form_left_open_cannot_put_a_reading_on_another_person(holder):
    holder.add_person("Sam", who="other").follow("Sam").press("Home readings")
    for_sam = holder.filled(**{"answer.pulse": "70"})
    holder.get("/account/").follow("Robin").press("Home readings")
    assert "out of date" in holder.post(*for_sam).text
    assert not holder.interview.readings


def test_a_persons_readings_follow_them_from_check_to_check(holder):
    holder.add_person("Sam", who="other").follow("Robin").press("Home readings").measure("48", pulse=70)
    assert not holder.begin_for("Sam").interview.readings
    assert [reading.value for reading in holder.begin_for("Robin").interview.readings] == [70]
    holder.get("/check/readings").press("Remove")
    assert not holder.begin_for("Robin").interview.readings
