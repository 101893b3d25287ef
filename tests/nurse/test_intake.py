from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select, update

from engine.case import Answer, Case
from engine.facts import Facts
from engine.kb import load
from engine.screen import Item
from tests.nurse.desk import WELL, Desk, text_of
from tests.service.helpers import signed_in
from webapp.nurse import birth, drafts, entries, note
from webapp.nurse.closed import closed_intakes
from webapp.nurse.intake import Intake, Stamp
from webapp.nurse.tables import IntakeRow
from webapp.staff.tables import LogRow

TODAY = date(2027, 1, 2)


def rewrite(app, old, new):
    with app.extensions["store"].engine.begin() as connection:
        state = connection.scalar(select(IntakeRow.state))
        connection.execute(update(IntakeRow).values(state=state.replace(old, new)))


def test_present_denied_and_not_asked_stay_distinct(desk):
    desk.send(complaint="58M CP x2h, denies SOB").send(do="answer nausea unsure")
    facts = desk.picture.assessment.facts
    assert [facts.truth(name) for name in ("chest_pain", "breathlessness", "nausea", "cough")] == [
        True,
        False,
        None,
        None,
    ]
    assert ("nausea" in facts.unsure, "cough" in facts.unsure) == (True, False)
    desk.send(do="withdraw breathlessness").send(complaint="58M CP x2h, denies SOB, sweaty")
    assert desk.picture.assessment.facts.truth("breathlessness") is None
    assert "Allergies: Not asked" in desk.note


# Words that were not understood hold a measured patient at ESI 3, and never lower.
@pytest.mark.parametrize(("complaint", "held"), [("", None), ("qwerty zxcvb", 3)])
def test_nothing_understood_gives_no_level_even_with_normal_readings(desk, complaint, held):
    desk.send(age="40", complaint=complaint).measure(**WELL)
    assert (desk.picture.level, desk.picture.suggested) == (None, held)
    assert "nothing is ruled out" in desk.shows("verdict")
    assert "No level" in desk.note


def test_a_note_is_read_for_what_it_describes_and_names(desk):
    assert desk.send(age="70", complaint="possible sepsis").picture.suggested == 2
    assert desk.send(complaint="we cannot obtain a blood pressure").picture.suggested == 1


def test_a_notes_words_reach_the_second_opinion(desk):
    picture = desk.send(age="60", complaint="found by his wife, brought by medics").picture
    assert (picture.suggested, "No rule names a risk" in picture.acuity.esi.reasons[0]) == (2, True)


def test_a_low_esi_beside_signs_of_danger_is_cautioned(desk):
    picture = desk.send(age="18 mo", complaint="fever, poor feeding, fewer wet nappies").measure(pulse=158).picture
    assert picture.acuity.traffic_light.colour == "amber"
    vars(picture)["acuity"] = replace(picture.acuity, esi=replace(picture.acuity.esi, level=5))
    assert "Caution: The suggested ESI is low" in note.as_text(note.sbar(picture))


@pytest.mark.parametrize(
    ("level", "readings", "sign"),
    [(3, {"oxygen_saturation": 93, "pulse": 115, "breathing_rate": 22}, "NEWS2"), (4, {"glucose": 25}, "extreme")],
)
def test_a_low_esi_beside_bad_readings_is_cautioned(desk, level, readings, sign):
    def caution(picture):
        vars(picture)["acuity"] = replace(picture.acuity, esi=replace(picture.acuity.esi, level=level))
        return picture.caution

    assert caution(desk.send(age="30", complaint="runny nose", **{"unit-v-glucose": "mmol/L"}).picture) == ""
    form = {f"v-{name}": value for name, value in readings.items()}
    assert sign in caution(desk.send(**form, **{"unit-v-glucose": "mmol/L"}).picture)


def test_an_emergency_lists_no_rule_that_says_today_will_do(desk):
    picture = desk.send(complaint="67F cough, fever, SOB, pleuritic CP, stridor").picture
    milder = {reason.text for reason in picture.assessment.urgency.grounds if reason.level == "today"}
    assert milder
    assert picture.red_flags
    assert milder.isdisjoint(picture.red_flags)


def test_a_broad_question_says_what_was_asked_and_gives_way_to_a_finding(desk, kb):
    asked = kb.findings["area_temperature"].label

    def everywhere():
        return desk.shows("found"), desk.note, desk.client.get(f"{desk.path}/fhir").text

    assert asked in desk.send(complaint="45F tired", pinned="", asking="area_temperature").shows("questions")
    desk.send(do="answer area_temperature no")
    assert all(asked in text for text in everywhere())
    assert f"Broad questions, no: {asked}" in desk.note
    desk.measure(temperature=39)
    assert not any(asked in text for text in everywhere())


def test_self_care_waits_for_the_danger_questions(nurse):
    call = Desk(nurse, mode="call").send(age="30", sex="male", complaint="runny nose and sneezing for 2 days")
    assert call.picture.dangers
    assert "Self-care" not in call.shows("verdict")
    for _ in range(8):
        call.send(do="deny_rest")
    assert "Self-care" in call.shows("verdict")


def test_the_questions_stay_put_until_all_are_answered_and_never_ask_for_a_test(desk, kb):
    desk.send(age="70", complaint="productive cough, fever, pleuritic pain")
    asking = desk.hidden["asking"]
    assert desk.send(do=f"answer {asking.split()[0]} no").hidden["asking"] == asking
    for _ in range(6):
        assert "test" not in {kb.findings[name].kind for name in desk.send(do="deny_rest").hidden["asking"].split()}
    assert desk.hidden["asking"] != asking


def test_a_red_flag_that_is_unsure_twice_is_not_asked_a_third_time(desk):
    desk.send(age="30", complaint="sore throat").send(do="answer stridor unsure", asking="")
    assert desk.hidden["asking"] == "stridor:again"
    assert "stridor" not in desk.send(do="answer stridor unsure").hidden["asking"]


def test_medicines_are_coded_and_allergies_are_not_taken_for_medicines_or_symptoms(desk):
    desk.send(medicines="warfarin", allergies="aspirin: rash")
    assert set(desk.picture.standing) == {"anticoagulant"}


def test_search_adds_a_sign(desk):
    assert "Murphy" in desk.send(query="murphy").shows("matches")
    assert "Denied Murphy" in desk.send(query="murphy", do="top no").shows("found")


@given(st.data())
def test_any_run_of_answers_makes_a_valid_case_in_which_the_last_stands(kb, data):
    names = st.sampled_from(sorted({"chest_pain", *kb.descendants["chest_pain"]})[:8])
    answers = data.draw(st.lists(st.builds(Answer, names, st.sampled_from(["yes", "no", "unsure"])), min_size=1))
    made = [entry for answer in answers for entry in entries.entries_for(kb, [answer], "nurse", Stamp("a"))]
    Facts.of(kb, Case(answers=entries.as_answers(kb, made, 40)))
    assert entries.standing(kb, made)[answers[-1].finding].value == answers[-1].value


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("03/04/1980", ["1980-03-04", "1980-04-03"]),
        ("25/04/1980", ["1980-04-25"]),
        ("3rd April 80", ["1980-04-03"]),
        ("1980-04-03", ["1980-04-03"]),
        ("25041980", ["1980-04-25"]),
        ("25 Apr 24", ["1924-04-25", "2024-04-25"]),
        ("31/02/1980", []),
        ("3 Jan 2027", []),
    ],
)
def test_a_date_of_birth_is_read_in_every_possible_way(text, days):
    assert [day.isoformat() for day in birth.possible_dates(text, TODAY)] == days


@given(st.dates(date(1905, 1, 1), TODAY), st.sampled_from(["%d/%m/%Y", "%m/%d/%y", "%d%m%Y", "%d %b %Y"]))
def test_the_true_date_is_always_among_the_readings(born, style):
    assert born in birth.possible_dates(born.strftime(style), TODAY)
    assert birth.possible_dates(birth.spelled(born), TODAY) == [born]


def test_an_ambiguous_date_gives_no_age_until_the_nurse_chooses(desk):
    assert desk.send(born="03/04/1980").picture.who.age is None
    assert desk.press("born-notes", "born 1980-04-03").picture.who.born == date(1980, 4, 3)
    assert "but the complaint gives 25 years" in desk.send(complaint="25F headache").shows("age-notes")


@pytest.mark.parametrize(
    "readings", [{"pulse": "900"}, {"systolic": "80/120"}, {"temperature": "60"}, {"pulse": "nan"}, {"glucose": "54"}]
)
def test_an_impossible_or_unclear_reading_is_refused_and_blocks_closing(desk, readings):
    assert desk.measure(**readings).reply["errors"]
    assert not desk.picture.entries
    assert "not saved" in desk.close(**{f"v-{name}": value for name, value in readings.items()}).refusal


def test_readings_take_either_unit_and_are_marked_for_the_age(desk):
    desk.send(
        **{"age": "6 mo", "v-pulse": "140", "v-temperature": "100.4", "v-glucose": "54", "unit-v-glucose": "mg/dL"}
    )
    assert desk.picture.assessment.facts.values == pytest.approx(
        {"pulse": 140, "temperature": 38, "glucose": 3}, abs=0.01
    )
    assert "pulse" not in desk.picture.acuity.marks
    assert "140 Very high" in desk.send(age="40").shows("readings")


def test_a_struck_out_reading_stays_visible_and_counts_for_nothing(desk):
    desk.send(age="40").measure(**WELL).measure(pulse=172)
    assert desk.picture.worsening
    assert "<svg" in desk.reply["regions"]["trends"]
    desk.press("readings", "strike pulse")
    assert (desk.picture.worsening, desk.picture.acuity.news2.total) == ([], 0)
    assert "Restore Pulse 172" in desk.shows("readings")
    assert "172" not in desk.note.split("ASSESSMENT")[1]


def test_a_resent_reading_is_recorded_once_and_a_fever_outlasts_its_fall(desk):
    desk.send(age="2 mo").measure(temperature=38.5).measure(temperature=38.5).measure(temperature=37)
    assert [entry.value for entry in desk.picture.entries] == [38.5, 37]
    assert desk.picture.assessment.facts.truth("fever")


def test_two_nurses_in_different_fields_are_merged(desk, other):
    desk.send(name="Demo One", allergies="")
    other.send(name="", allergies="Penicillin")
    assert [other.reply["fields"][name][0] for name in ("name", "allergies")] == ["Demo One", "Penicillin"]
    assert not desk.picture.intake.rivals


def test_two_nurses_in_one_field_both_keep_their_text_until_one_chooses(desk, other):
    desk.send(allergies="Latex")
    assert other.send(allergies="Penicillin").reply["fields"]["allergies"][0] == "Penicillin"
    assert "Latex [Another version, from second: Penicillin]" in desk.note
    assert "two versions" in desk.send().close().refusal
    assert (
        desk.press("allergies-notes", "settle allergies both").picture.intake.text("allergies") == "Latex\nPenicillin"
    )
    assert other.send(allergies="Penicillin").reply["fields"]["allergies"][0] == "Latex\nPenicillin"


def test_a_lost_reply_makes_no_conflict_with_oneself(desk):
    desk.send(heard=False, name="Dem").send(name="Demo")
    assert (desk.picture.intake.text("name"), desk.picture.intake.rivals) == ("Demo", {})


@given(st.lists(st.sampled_from("abc"), min_size=1, max_size=12))
def test_what_a_screen_last_typed_is_never_lost_to_one_that_has_not_seen_it(turns):
    intake, bases, last = Intake("visit", Stamp("a")), dict.fromkeys("abc", drafts.fingerprint("")), {}
    for count, page in enumerate(turns):
        last[page] = f"{page}{count}"
        intake = drafts.typed(intake, "plan", last[page], bases[page], Stamp(page, page=page))
        bases[page] = drafts.fingerprint(drafts.shown(intake, "plan", page))
    assert {intake.text("plan"), *(rival.text for rival in intake.rivals.get("plan", ()))} == set(last.values())


@pytest.mark.parametrize(
    ("first", "second"),
    [("answer chest_pain_to_arm_or_jaw yes", "answer chest_pain no"), ("decide 2", "decide 4"), ("decide 2", "close")],
)
def test_a_press_made_without_seeing_anothers_change_is_refused_once(desk, other, first, second):
    desk.send(do=first)
    assert "nurse has just" in other.send(do=second, disposition="home").refusal
    assert not other.send(do=second).refusal


def test_an_override_needs_its_reason(desk):
    suggested = desk.send(complaint="62M crushing CP rad L arm, diaphoretic").picture.suggested
    assert "Give your reason" in desk.send(do="decide 5").refusal
    assert desk.picture.intake.decision is None
    assert f"overriding ESI {suggested}. Reason: Resolved" in desk.send(do="decide 5", reason="Resolved").note


def test_a_call_is_worded_aloud_and_ends_in_a_level_with_its_advice(nurse):
    call = Desk(nurse, mode="call").send(age="30", complaint="headache", caller="other")
    assert " they " in call.shows("questions")
    assert "Where the patient is now" in call.send(do="close", disposition="advised").refusal
    assert "triage level" in call.send(do="close", location="1 Demo Street", callback="555 0100").refusal
    assert "Call an ambulance now" in call.send(do="decide 1", reason="Sounds ill").shows("grades")
    assert "Advice: Call an ambulance now" in call.send(do="close").note


def test_a_closed_record_keeps_its_advice_and_version_when_the_knowledge_changes(app, desk, other, kb):
    desk.send(complaint="23M RLQ pain, vomiting").close(diagnosis=kb.hypotheses["appendicitis"].name.upper())
    given = desk.note
    assert "has closed this record" in other.send(plan="Late").refusal
    assert "plan" not in other.reply["fields"]
    rewrite(app, '"vomiting"', '"since_removed"')
    rewrite(app, kb.version, "older")
    assert desk.note == given
    assert "Knowledge base older" in text_of(desk.client.get(desk.path).text)
    [learned] = closed_intakes(app.extensions["store"].engine, kb, confirmed_only=True)
    assert learned.confirmed == "appendicitis"
    assert Facts.of(kb, learned.case).truth("abdominal_pain")
    assert desk.client.get(f"{desk.path}/reasoning").status_code == 200
    assert other.send(do="reopen", plan="Late").picture.intake.earlier_outcomes[0].knowledge_version == "older"


def test_the_page_says_whether_a_diagnosis_will_be_coded(desk):
    assert "Kept as typed" in desk.send(diagnosis="Bad belly").shows("diagnosis-notes")
    assert "Coded: Acute appendicitis" in desk.send(diagnosis="appendicitis").shows("diagnosis-notes")


@pytest.mark.parametrize(("age", "to_patient"), [("2", False), ("30", True)])
def test_a_small_childs_questions_are_put_to_the_adult(nurse, kb, age, to_patient):
    call = Desk(nurse, mode="call").send(age=age, complaint="earache", pinned="", asking="diabetes")
    assert Item(kb.findings["diabetes"]).question(to_patient) in call.shows("questions")


def test_a_diagnosis_can_be_added_after_closing_but_not_over_a_newer_one(desk):
    desk.close()
    form = {"seen": int(desk.hidden["seen"]) + 1, "diagnosis": "Something rare"}
    assert "Something rare (not coded)" in desk.client.submit(f"{desk.path}/amend", form).text
    assert desk.client.submit(f"{desk.path}/amend", form | {"diagnosis": "Other"}).status_code == 409


def test_an_answer_that_the_knowledge_has_lost_is_shown_and_never_reassures(app, desk):
    desk.send(age="30", complaint="runny nose").send(do="answer stridor yes")
    rewrite(app, '"stridor"', '"since_removed"')
    assert "so not counted: Stridor: Present" in desk.send().shows("found")
    assert desk.picture.level != "self_care"
    assert desk.picture.suggested not in (4, 5)


def test_a_renamed_finding_still_counts(desk, kb):
    entry = replace(desk.send(complaint="cough").picture.entries[0], finding="old_name")
    kept, lost = entries.usable(replace(kb, renamed_findings={"old_name": "cough"}), [entry])
    assert ([each.finding for each in kept], lost) == (["cough"], [])


def test_suspended_advice_leaves_the_record_and_news2(make_app):
    desk = Desk(signed_in(make_app(suspended=True))).send(complaint="62M crushing CP").measure(**WELL)
    assert (desk.picture.suggested, desk.picture.differential, desk.hidden["asking"]) == (None, (), "")
    assert "NEWS2 0" in desk.shows("scores")


def test_the_form_works_with_no_script_and_keeps_what_it_refuses(desk):
    form = desk.hidden | {"complaint": "<b>cough</b>", "name": "n" * 201, "v-pulse": "999", "do": "answer nope yes"}
    page = desk.client.post(desk.path, data=form)
    assert page.status_code == 422
    assert all(
        part in page.text for part in ("&lt;b&gt;cough", "n" * 201, 'value="999"', "limit is 200", "out of date")
    )


def test_views_changes_and_exports_are_logged_and_polls_are_not(app, desk):
    desk.send(name="Demo")
    for path in (f"{desk.path}/version", "/nurse/queue", f"{desk.path}/note", f"{desk.path}/fhir"):
        assert desk.client.get(path).status_code == 200
    with app.extensions["store"].engine.connect() as connection:
        logged = connection.scalars(select(LogRow.action).order_by(LogRow.id)).all()
    assert logged[-4:] == ["view intake", "change intake", "view note", "export FHIR"]


def test_saves_that_race_are_all_kept(app, desk):
    texts = {"name": "Demo", "allergies": "Latex", "plan": "Bed 2", "record_number": "7"}
    desks = [Desk(signed_in(app), desk.number) for _ in texts]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda each, name: each.send(**{name: texts[name]}), desks, texts))
    assert {name: desk.picture.intake.text(name) for name in texts} == texts


def test_a_small_knowledge_base_with_no_acuity_rules_can_still_triage_and_close(make_app, monkeypatch):
    small = load(Path(__file__).parents[2] / "examples" / "acute-kidney-failure")
    monkeypatch.setattr("webapp.app.load", lambda: small)
    symptom = next(finding for finding in small.findings.values() if finding.kind == "symptom")
    desk = Desk(signed_in(make_app())).send(age="60", complaint=symptom.name)
    assert (bool(desk.picture.differential), desk.picture.suggested) == (True, None)
    assert "Triage: ESI 3" in desk.close().note


def test_a_reading_can_be_typed_with_its_unit(desk):
    desk.measure(temperature="100.4F", weight="70kg", glucose="54 mg/dl", coma_score="14/15", systolic="120/80 mmHg")
    assert desk.picture.assessment.facts.values == pytest.approx(
        {"temperature": 38, "weight": 70, "glucose": 3, "coma_score": 14, "systolic": 120, "diastolic": 80}, abs=0.01
    )


@pytest.mark.parametrize(
    ("typed", "quote"),
    [
        ({"complaint": "Cough, T 38.5. Allergic to PCN\nLives alone"}, "“Allergic to PCN”"),
        ({"complaint": "Cough\nAllergies:\nlatex"}, "“Allergies: latex”"),
        ({"medicines": "Ramipril; NKDA"}, "“NKDA”"),
        ({"complaint": "Cough. Anaphylaxis with codeine", "allergies": "None"}, "“Anaphylaxis with codeine”"),
    ],
)
def test_an_allergy_told_outside_its_box_is_quoted_there_and_in_the_note(desk, typed, quote):
    assert quote in desk.send(**typed).shows("allergies-notes")
    assert quote in desk.note.split("BACKGROUND")[1].split("Medicines:")[0]
    assert "Allergies: Not asked" not in desk.note


def test_a_complaint_about_the_other_sex_is_pointed_out(desk):
    assert not desk.send(sex="female", complaint="25F headache").shows("sex-notes")
    assert "but the complaint says female" in desk.send(sex="male").shows("sex-notes")
    assert "To check: The record says male" in desk.note
