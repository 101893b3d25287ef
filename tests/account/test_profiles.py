from datetime import UTC, date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.account.holder import COLD
from webapp.account.profiles import Profile


def ticked(person):
    return {box["value"] for box in person.page.select("[name=yes][checked]")}


def remember(holder, *names):
    holder.get("/account/").follow("Robin").follow("Add or remove")
    for name in names:
        holder.press("Add", finding=name)
    return holder


@given(st.dates(date(1905, 1, 1), date(2030, 1, 1)), st.integers(0, 40_000))
def test_age_grows_daily_and_is_whole_on_a_birthday(born, days):
    profile, day = Profile("", "", True, born, None, ()), datetime.combine(born, time(), UTC) + timedelta(days=days)
    assert profile.age(day) == pytest.approx(days / 365.25, abs=0.01)
    assert profile.age(day) < profile.age(day + timedelta(days=1))
    assert profile.age(day.replace(year=born.year + 16, month=born.month, day=born.day)) == 16


@pytest.mark.parametrize("born", [("31", "2", "2000"), ("1", "1", "90"), ("1", "1", "9999"), ("1", "", "9" * 30)])
def test_an_impossible_birthday_is_refused_and_the_rest_kept(holder, born):
    fields = dict(zip(("day", "month", "year"), born, strict=True))
    holder.get("/account/people/new").submit(name="<b>Sam", sex="male", **fields)
    assert [link["href"] for link in holder.page.select(".errors a")] == ["#born"]
    assert holder.page.select_one("#name")["value"] == "<b>Sam"


def test_a_dependants_age_comes_from_the_date_of_birth(holder):
    holder.add_person("Sam", days_old=40, who="other").begin_for("Sam", "he has a temperature of 38.5")
    assert (round(holder.interview.age * 365.25), holder.interview.for_self) == (40, False)
    assert holder.level in ("emergency", "ambulance")


def test_standing_history_counts_only_once_confirmed_and_is_not_asked_again(holder):
    remember(holder, "anticoagulant", "diabetes").begin_for("Robin", "I have a nosebleed")
    assert (holder.path, ticked(holder)) == ("/check/background", {"anticoagulant", "diabetes"})
    assert "anticoagulant" not in holder.interview.latest()
    assert holder.get("/check/result").path == holder.get("/check/question/1").path == "/check/background"
    holder.submit(yes=["anticoagulant"]).finish()
    interview = holder.interview
    assert {answer.finding: answer.value for answer in interview.standing} == {"anticoagulant": "yes", "diabetes": "no"}
    assert not {answer.finding for screen in interview.screens for answer in screen} & {"anticoagulant", "diabetes"}
    holder.begin_for("Robin")
    assert (ticked(holder), "diabetes" in holder.items) == ({"anticoagulant"}, True)


def test_not_sure_confirms_nothing_and_forgets_nothing(holder):
    remember(holder, "diabetes").begin_for("Robin").submit(yes=[], unsure="diabetes")
    assert "diabetes" not in holder.interview.latest()
    assert ticked(holder.begin_for("Robin")) == {"diabetes"}


def test_what_is_said_today_outranks_what_is_remembered(holder):
    remember(holder, "diabetes", "smoker").begin_for("Robin", "I have a cough. I do not have diabetes")
    assert holder.items == ["smoker"]


def test_a_medicine_added_since_is_confirmed_at_a_check_in(holder):
    holder.begin_for("Robin").finish()
    remember(holder, "anticoagulant").get("/check/again").submit()
    assert holder.items == ["anticoagulant"]


def test_pregnancy_and_other_passing_states_are_asked_again(holder):
    holder.add_person("Ada", days_old=30 * 366, sex="female", who="other")
    holder.say(f"{COLD}. I have asthma and I have just been abroad").press("Ada").submit(pregnancy="yes")
    assert "recent_travel" in holder.submit("[name=confirm]").finish().interview.latest()
    holder.say(COLD).press("Ada")
    assert (holder.path, holder.page.select("[checked]")) == ("/check/more", [])
    assert ticked(holder.submit(pregnancy="no").submit("[name=confirm]")) == {"asthma_history"}


def test_choosing_another_person_leaves_the_first_ones_history_behind(holder):
    remember(holder, "diabetes").add_person("Sam", who="other").begin_for("Robin").submit()
    holder.get("/check/about").press("Sam")
    assert "diabetes" not in holder.interview.latest()
    assert "No checks yet" in holder.get("/account/").follow("Robin").text


def test_a_check_for_someone_else_is_not_saved(holder):
    holder.say(COLD).submit("[name=who]", who="other", age="70", age_unit="years", sex="male")
    assert holder.submit("[name=confirm]").items
    assert "No checks yet" in holder.get("/account/").follow("Robin").text


def test_the_check_in_hand_moves_whole_into_a_new_account(person):
    before = person.begin(COLD).finish().measure(pulse=72).interview
    person.register(path="/check/save").add_person(days_old=30 * 366).submit()
    after = person.interview
    assert person.path == "/check/result"
    assert (after.case(), after.advised, after.readings) == (before.case(), before.advised, before.readings)
    assert "not in your account" not in person.get("/account/").text
    person.submit("[action='/erase']").sign_in().follow("Robin").follow("Runny nose")
    assert before.advised[0].instruction in person.text


def test_a_check_cannot_be_saved_under_someone_of_another_age(holder):
    holder.say(COLD).submit("[name=who]", who="other", age="3", age_unit="years", sex="male")
    assert "Nobody in your account matches" in holder.get("/check/save").text


def test_ambulance_advice_does_not_wait_for_a_choice_of_person_and_stays_in_view(holder, person):
    assert holder.say("My dad has collapsed and is not breathing").level == "ambulance"
    person.say("My dad has collapsed and is not breathing").get("/check/save")
    assert (person.path, person.level) == ("/account/new", "ambulance")
