from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from engine.acuity.acuity import acuity
from engine.acuity.esi import Told
from engine.acuity.note import read_note
from engine.acuity.wording import Wordings
from engine.assess import assess
from engine.case import YES, Answer, Case
from engine.facts import Facts
from engine.reader import read


def suggestion(kb, text):
    note = read_note(kb, text)
    reading = note.reading
    case = Case(reading.age, reading.sex, reading.answers(opening=True), crisis=reading.crisis, role="nurse")
    return acuity(kb, assess(kb, case, ask=False), Told(note.illnesses, bool(reading.unread))).esi


def found(kb, text):
    return {mention.finding for mention in read_note(kb, text).reading.mentions if mention.value == YES}


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("60M. A bystander is pushing on his chest.", "resuscitated"),
        ("30F. Her partner had his hands around her throat.", "strangulation"),
        ("30M. We can\N{RIGHT SINGLE QUOTATION MARK}t obtain a blood pressure.", "circulation_failing"),
        ("25M believes the government is tracking him", "delusions"),
        ("A 2-year-old was caught playing with pills", "pills_unaccounted"),
        ("A 48-year-old man with a family history of heart disease has chest pain", "chest_pain"),
        ("A 3-year-old who had heart surgery last month is breathing fast", "fast_breathing"),
        ("İİİİ 50F, arrives via EMS", "arrived_by_ambulance"),
    ],
)
def test_what_is_described_is_coded(kb, text, finding):
    assert finding in found(kb, text)


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("30F with wheeze. No retractions.", "laboured_breathing"),
        ("30F denies fever, cough, or tripoding", "laboured_breathing"),
        ("30M was ejected from an ATV years ago. Sore throat today.", "injury_high_energy"),
        ("30M with a cut. Told to return if he is distraught.", "distraught"),
        ("A 40-year-old spilled his pills", "pills_unaccounted"),
        ("30M got a flu shot in the arm", "wound_stab_or_gunshot"),
        ("30M had a lure in his box. The door is stuck.", "ring_stuck"),
        ("A 6-year-old with a limp and a fever", "floppy"),
    ],
)
def test_what_is_denied_past_or_meant_otherwise_is_not(kb, text, finding):
    assert finding not in found(kb, text)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("BP 80/52", "systolic", 80),
        ("Her pulse is irregular at 156", "pulse", 156),
        ("Respirations are shallow at 8", "breathing_rate", 8),
        ("86% on room air", "oxygen_saturation", 86),
        ("HR 90, 88% RA", "oxygen_saturation", 88),
        ("A glucose of 650", "glucose", 36.1),
        ("He rates the pain as 9", "pain_score", 9),
        ("HR 80. The pulse was rapid at 120 earlier", "pulse", 80),
        ("He rates it 45", "pain_score", None),
        ("Oxygen saturation checked on 2 L", "oxygen_saturation", None),
    ],
)
def test_vital_signs_are_read_in_prose(kb, text, name, value):
    assert {mention.finding: mention.value for mention in read_note(kb, text).reading.mentions}.get(name) == value


def test_an_alarming_account_counts_only_where_nothing_explains_it(kb):
    assert suggestion(kb, "40M was rushed in by friends yelling for help").level == 2
    assert suggestion(kb, "40M was rushed in by friends yelling for help. He has toothache.").level > 2


def test_a_note_can_take_a_finding_back_and_keep_its_parent(kb):
    heavy = "30M has a gash on his arm that was bleeding heavily."
    assert "wound_bleeding_heavily" in found(kb, heavy)
    assert "wound_bleeding_heavily" in found(kb, f"{heavy} The bleeding has not stopped.")
    controlled = read_note(kb, f"{heavy} The bleeding has stopped.").reading.answers(opening=True)
    assert "wound_bleeding_heavily" not in {answer.finding for answer in controlled}
    assert Answer("wound", YES, opening=True) in controlled


@pytest.mark.parametrize(
    ("text", "illnesses"),
    [
        ("14-year-old in DKA", ("diabetic_ketoacidosis",)),
        ("25F, rule out appendicitis", ("appendicitis",)),
        ("52-year-old with heat stroke", ("heat_stroke",)),
        ("70M with a history of gout, sepsis and stroke", ()),
        ("70M had a stroke two years ago", ()),
        ("70M, no signs of sepsis", ()),
        ("19F was exposed to meningitis", ()),
        ("40F, sudden abdominal pain", ()),
        ("40F has asthma", ()),
    ],
)
def test_only_a_present_illness_is_named(kb, text, illnesses):
    assert read_note(kb, text).illnesses == illnesses


def test_a_named_illness_sets_the_level(kb):
    grave = suggestion(kb, "77-year-old with possible sepsis")
    assert (grave.level, "Sepsis" in grave.reasons[0]) == (2, True)
    assert suggestion(kb, "25-year-old with possible appendicitis").level == 3


def test_a_named_illness_that_is_gone_from_the_knowledge_is_passed_over(kb):
    assert acuity(kb, assess(kb, Case(30, role="nurse")), Told(("no_such_illness",))).esi.level == 3


@pytest.mark.parametrize("text", ["50M zzxq", "50M zzxq. HR 80, RR 16, BP 120/70"])
def test_a_complaint_that_is_not_understood_is_held_at_level_3(kb, text):
    held = suggestion(kb, text)
    assert (held.level, held.resources, "holding" in held.reasons[0]) == (3, (), True)


def level(kb, age, *findings, unread=False):
    case = Case(age, answers=tuple(Answer(name, YES, opening=True) for name in findings), role="nurse")
    return acuity(kb, assess(kb, case, ask=False), Told(unread=unread)).esi.level


def test_general_signs_keep_an_unclear_complaint_from_levels_4_and_5(kb):
    assert level(kb, 30, "runny_nose", "arrived_by_ambulance") == 5
    assert level(kb, 30, "runny_nose", "arrived_by_ambulance", unread=True) == 3
    assert level(kb, 80, "runny_nose", "arrived_by_ambulance") == 3
    assert level(kb, 80, "runny_nose", "arrived_by_ambulance", "pallor") == 2


def test_a_hip_fracture_needs_a_stretcher_but_can_wait(kb):
    fall = ("injury_fall", "groin_pain", "cannot_bear_weight")
    assert (level(kb, 79, *fall), level(kb, 79, *fall, "anticoagulant")) == (3, 2)


@pytest.mark.parametrize("pattern", ["$nothing here", "(open", "shut)(", "?what", "!only barred", "a + "])
def test_a_bad_pattern_is_refused(pattern):
    with pytest.raises(ValidationError):
        Wordings.model_validate({"readings": [{"finding": "fever", "says": [pattern]}]})


def test_without_acuity_rules_a_note_is_read_as_any_text(kb):
    bare, text = replace(kb, acuity=None), "50F arrives via EMS with a cough"
    assert read_note(bare, text).reading == read(bare, text)


PIECES = ["no", "denies", "wound", "not pregnant", "due next week", "bleeding stopped", "spurting blood", "cut", ",",
          "no injury", "ejected from a car", "cannot be roused", "alert", "shot in the chest", "tripoding", ".",
          "no breathlessness", "speaks in full sentences", "gasping for air", "EMS", "(", "\n"]  # fmt: skip


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join))
def test_a_note_never_contradicts_itself_or_loses_a_denial(kb, text):
    reading = read_note(kb, text).reading
    Facts.of(kb, Case(answers=reading.answers(opening=True)))
    denied = {mention.finding for mention in read(kb, text).mentions if mention.value == "no"}
    assert denied.isdisjoint(mention.finding for mention in reading.mentions if mention.value == YES)


@pytest.mark.parametrize(
    "text",
    [
        "58M. Paramedics pushed adenosine on the way.",
        "64F, her LVAD has been alarming",
        "44M with a Hickman line has a fever",
        "25F with HbSS has leg pain, and oxycodone is not helping",
        "20F thinks her drink was spiked",
        "30M swallowed about twenty Wellbutrin",
        "12M fell on his elbow, and that hand is colder than the other",
        "71F with diminished responsiveness",
    ],
)
def test_high_risk_is_known_from_treatment_devices_and_shorthand(kb, text):
    assert suggestion(kb, text).level == 2


@pytest.mark.parametrize(
    "text",
    [
        "30M cut his hand, and it has stopped bleeding",
        "30F with sickle cell trait has back pain",
        "29F, 9 weeks pregnant with light bleeding. No heartbeat was seen on the scan.",
        "45M took 20 mg of Prozac and has a rash",
        "60F with a PICC line that will not flush",
    ],
)
def test_near_misses_are_not_high_risk(kb, text):
    assert suggestion(kb, text).level > 2
