from dataclasses import replace

import pytest

from benchmarks.practice import FOLDER
from engine.acuity.acuity import acuity
from engine.assess import assess
from engine.case import NO, YES, Answer, Case
from engine.reader import read
from engine.urgency import Reason, Urgency
from vignettes.load import load
from vignettes.play import Options, play
from vignettes.summary import summarise


def esi(kb, age=40, **answers):
    given = tuple(Answer(name, value, opening=value == YES) for name, value in answers.items())
    return acuity(kb, assess(kb, Case(age, answers=given, role="nurse"), ask=False)).esi


def told(kb, text):
    reading = read(kb, text)
    return Case(reading.age, reading.sex, reading.answers(opening=True), crisis=reading.crisis, role="nurse")


def level(kb, case):
    return acuity(kb, assess(kb, case, ask=False)).esi.level


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Crew arrives with a 61-year-old, bystander CPR, now ROSC", 1),
        ("58M, GCS 7", 1),
        ("A 55-year-old teacher has chest pain", 2),
        ("A 70-year-old grandmother has chest pain", 2),
        ("A 70-year-old woman in the passenger seat is not breathing", 1),
        ("70F vomiting blood, BP 72/palp", 1),
        ("30M fell about 15 feet, ankle pain", 2),
        ("30M fell about 2 feet, ankle pain", 4),
        ("16M fell at school, wrist pain", 4),
        ("66F missed dialysis twice", 2),
        ("50M sent in with potassium 6.7", 2),
        ("“He feels so hot,” says the mother of a 5-week-old.", 2),
        ("40F right upper quadrant pain and nausea", 3),
        ("25F dysuria", 4),
        ("30M cut his hand on a tin", 4),
        ("30M grazed his knee", 5),
        ("45M here for suture removal", 5),
        ("52F ran out of amlodipine", 5),
    ],
)
def test_each_kind_of_presentation(kb, text, expected):
    assert level(kb, told(kb, text)) == expected


def test_nothing_understood_gives_no_level(kb):
    assert esi(kb) is None
    assert esi(kb, pulse=70, hypertension=YES) is None


@pytest.mark.parametrize(
    ("age", "rest", "name", "safe", "unsafe", "given"),
    [
        (40, {"ear_pain": YES}, "oxygen_saturation", 92, 91, 2),
        (30, {"pregnant": YES, "ear_pain": YES}, "systolic", 150, 151, 2),
        (30, {"pregnant": YES, "ear_pain": YES}, "systolic", 90, 89, 2),
        (89 / 365.25, {"runny_nose": YES}, "temperature", 37.9, 38, 2),
        (40, {}, "coma_score", 9, 8, 1),
        (40, {}, "systolic", 80, 79, 1),
        (40, {}, "breathing_rate", 9, 8, 1),
    ],
)
def test_thresholds(kb, age, rest, name, safe, unsafe, given):
    before = esi(kb, age, **rest, **{name: safe})
    assert before is None or before.level > given
    assert esi(kb, age, **rest, **{name: unsafe}).level == given


def test_the_young_baby_rule_ends_at_90_days(kb):
    young, older = (esi(kb, days / 365.25, temperature=38.2).reasons for days in (89, 90))
    assert any("90 days" in reason for reason in young)
    assert not any("90 days" in reason for reason in older)


@pytest.mark.parametrize(
    ("age", "pulse", "breaths"),
    [(0.08, 190, 60), (1 / 12, 180, 55), (0.99, 180, 55), (1, 140, 40), (2.99, 140, 40), (3, 120, 35),
     (4.99, 120, 35), (5, 120, 30), (11.99, 120, 30), (12, 100, 20)],
)  # fmt: skip
def test_the_danger_zone_starts_just_above_each_limit(kb, age, pulse, breaths):
    for name, limit in (("pulse", pulse), ("breathing_rate", breaths)):
        at, above = (esi(kb, age, ear_pain=YES, **{name: value}) for value in (limit, limit + 1))
        assert not at.prompts
        assert above.level <= 2 or "danger zone" in above.prompts[0]


def test_pain_is_a_prompt_and_not_a_rule(kb):
    mild, severe = (esi(kb, toothache=YES, pain_score=score) for score in (6, 7))
    assert (mild.level, mild.prompts, severe.level, len(severe.prompts)) == (5, (), 5, 1)


def test_an_amber_child_or_a_danger_zone_pulse_is_not_level_5(kb):
    assert esi(kb, 1.5, fever=YES, reduced_urine=YES).level <= 3
    assert esi(kb, 1.5, runny_nose=YES, pulse=145).level <= 4


def test_ambulance_urgency_is_never_level_4_or_5(kb):
    mild = assess(kb, Case(30, answers=(Answer("runny_nose", YES, opening=True),), role="nurse"), ask=False)
    grave = replace(mild, urgency=Urgency.of([Reason("ambulance", "It is getting worse fast.", "course")]))
    raised = acuity(kb, grave).esi
    assert (acuity(kb, mild).esi.level, raised.level) == (5, 3)
    assert "It is getting worse fast." in raised.reasons


def test_indigestion_or_jaw_pain_with_a_heart_risk_expects_an_ecg(kb):
    for suggestion in (esi(kb, 52, indigestion=YES, smoker=YES), esi(kb, 45, jaw_pain=YES, sweating=YES)):
        assert suggestion.level <= 3
        assert "ECG or X-ray" in suggestion.resources
    assert esi(kb, 25, indigestion=YES, smoker=YES).level > 3


def test_resources_are_named(kb):
    assert esi(kb, abdominal_pain=YES).resources == ("Laboratory tests", "CT, MRI or ultrasound")


def test_with_no_age_adult_limits_apply_and_it_says_so(kb):
    suggestion = esi(kb, None, systolic=70)
    assert (suggestion.level, "No age" in suggestion.prompts[0]) == (1, True)


def test_no_emergency_red_flag_is_sent_to_level_5(kb):
    for finding in kb.findings.values():
        if finding.flag in ("emergency", "ambulance"):
            age = min(max(30, finding.applies.min_age), finding.applies.max_age)
            assert esi(kb, age, **{finding.id: YES}).level <= (2 if finding.flag == "ambulance" else 4), finding.id


@pytest.mark.parametrize("text", ["62M chest pain", "75F short of breath since this morning", "35F belly pain"])
def test_denials_do_not_talk_a_story_down(kb, text):
    case = told(kb, text)
    denied = ("sweating", "nausea", "dizziness", "fever", "cough", "palpitations", "leg_swelling", "fatigue")
    assert level(kb, replace(case, answers=case.answers + tuple(Answer(name, NO) for name in denied))) == level(
        kb, case
    )


@pytest.mark.parametrize(
    "text",
    [
        "a thumping pain and I lose a day to it",
        "severe pain in my left leg and severe finger pain",
        "stabbing in the chest when I breathe in",
        "pain shoots in my neck and is localised to one side",
        "a violent cough, and I am starting to tire",
        "I got injured exercising",
        "my throbbing headache came back",
        "I started CPAP for my snoring",
    ],
)
def test_everyday_words_are_not_read_as_resuscitation(kb, text):
    files = {kb.findings[mention.finding].file for mention in read(kb, text).mentions}
    assert files.isdisjoint({"findings/resuscitation.yaml", "findings/trauma.yaml"})


def test_the_new_numbers_are_read_and_leave_the_old_alone(kb):
    text = "heart rate 88, BP fell to 95/60, GCS 14/15, cap refill 4 seconds, weighs 154 lb, sats 94% on room air"
    values = {mention.finding: mention.value for mention in read(kb, text).mentions}
    expected = {"pulse": 88, "systolic": 95, "coma_score": 14, "capillary_refill": 4, "weight": 69.9, "on_oxygen": NO}
    assert expected.items() <= values.items()


def test_the_practice_cases_do_not_regress(kb):
    cases = [case for path in sorted(FOLDER.glob("esi-*.jsonl")) for case in load(path)][::4]
    summary = summarise(play(kb, case, Options(role="nurse", all_at_once=True)) for case in cases)
    assert summary["esi_exact"] >= 0.88
    assert summary["esi_within_one"] >= 0.96
    assert summary["esi_high_acuity"] >= 0.96
