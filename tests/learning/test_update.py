"""The arithmetic of learning, on a knowledge base small enough to check by hand."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.facts import Facts
from engine.integrity import broken_links
from engine.kb import KnowledgeBase
from engine.learning.apply import Changes, applied
from engine.learning.counts import SHIPPED_WEIGHT, Counts, Example
from engine.learning.overlay import Lesson, Overlay, OverlayError
from engine.learning.scores import split
from engine.learning.update import learn
from tests.engine.generated import build, condition, finding, random_case, random_kb
from tests.learning.clinic import SMALL, patients


def reported(kb, name, record="cold"):
    """What the engine itself expects, read from the compiled network."""
    row, parent = kb.network.row, kb.findings[name].parent
    rows = [row[name], *([row[parent]] if parent and kb.findings[parent].kind == "group" else [])]
    return kb.network.by_hypothesis(np.array(rows), np.array([kb.column[record]])).prod()


def taught(examples):
    return applied(SMALL, learn(SMALL, examples))


def links(examples, name="cold"):
    return learn(SMALL, examples).conditions.get(name, Lesson(name=name)).findings


@pytest.mark.parametrize("name", ["ache", "chills"])
def test_the_engine_expects_the_beta_posterior_so_omissions_count_once(name):
    kb = taught(patients(48, **{name: "yes"}) + patients(32, **{name: "no"}))
    assert reported(kb, name) == pytest.approx((20 * reported(SMALL, name) + 48) / (20 + 80), abs=0.005)


def test_reports_at_the_shipped_rate_change_nothing():
    yes = round(1000 * reported(SMALL, "ache"))
    assert yes < 300  # Far below the written 45%, which a naive count would therefore lower.
    assert links(patients(yes, ache="yes") + patients(1000 - yes, ache="no")) == {}


def test_an_unasked_finding_is_not_a_no():
    asked = patients(30, ache="yes") + patients(10, ache="no")
    more = asked + patients(500, cough="yes") + patients(500, ache="unsure")
    assert reported(taught(more), "ache") == pytest.approx(reported(taught(asked), "ache"), abs=0.005)
    assert (links(more)["ache"].absent, links(more)["ache"].unasked) == (10, 1000)


def test_notes_of_positives_alone_do_not_drive_a_frequency_to_one():
    def notes(with_ache):
        return patients(with_ache, asked=False, ache="yes") + patients(1000 - with_ache, asked=False, cough="yes")

    assert "ache" not in links(notes(100))
    assert reported(taught(notes(500)), "ache") == pytest.approx(0.5, abs=0.02)


def test_those_who_opened_with_a_finding_are_not_taken_for_everyone():
    # 30 in 100 open with it. Of the other 70, a fifth are asked, and a seventh of those have it: 40% in all.
    examples = patients(3000, asked=False, ache="yes") + patients(200, ache="yes") + patients(1200, ache="no")
    assert reported(taught(examples + patients(5600, cough="yes")), "ache") == pytest.approx(0.4, abs=0.01)


def test_a_detail_is_counted_among_those_with_its_parent():
    link = links(patients(20, wet="yes") + patients(10, cough="yes", wet="no") + patients(70, cough="no"))["wet"]
    assert (link.present, link.absent, link.unasked) == (20, 10, 0)


def test_patients_with_a_frequency_of_their_own_do_not_move_the_usual_one():
    assert links(patients(200, age=85, ache="no")) == {}


def test_a_new_link_needs_firm_evidence_and_a_listed_parent():
    assert links(patients(2, itch="yes") + patients(20, itch="no")) == {}
    assert links(patients(20, itch="yes") + patients(20, itch="no"))["itch"].shipped == 0
    assert broken_links(taught(patients(50, "sepsis", wet="yes") + patients(50, "flu", wet="yes")).source) == []


def test_a_prior_is_the_gamma_poisson_update():
    lessons = learn(SMALL, patients(70, cough="yes") + patients(30, "flu", ache="yes")).conditions
    assert (lessons["cold"].prior.seen, lessons["cold"].prior.expected) == (70, 25)
    assert lessons["cold"].prior.factor == pytest.approx(72 / 27, abs=0.01)


def test_no_line_rests_on_a_handful_of_patients():
    assert learn(SMALL, patients(4, itch="yes", ache="yes")).conditions == {}


def test_red_flags_and_emergencies_are_never_learned_away():
    examples = patients(2000, blue="yes") + patients(10, "sepsis", fever="no") + patients(10, "asthma", wheeze="no")
    kb = taught(examples)
    assert list(learn(SMALL, examples).conditions) == ["cold", "flu"]
    assert (kb.findings, kb.protocols, kb.model) == (SMALL.findings, SMALL.protocols, SMALL.model)
    for name, old in SMALL.hypotheses.items():
        assert (kb.hypotheses[name].findings, kb.hypotheses[name].urgency) == (old.findings, old.urgency)
    before, after = (k.network.priors.log_prior(30, "female") for k in (SMALL, kb))
    assert after[kb.column["cold"]] > before[kb.column["cold"]]
    assert after[kb.column["sepsis"]] >= before[kb.column["sepsis"]] - 1e-9


def test_commoner_mild_illnesses_do_not_shrink_an_emergencys_share():
    prior = {"shipped": 1, "learned": 10, "factor": 10, "seen": 99, "expected": 9}
    kb = applied(SMALL, Overlay(knowledge="", cases=99, conditions={"cold": Lesson(name="", prior=prior)}))
    assert np.exp(kb.network.priors.log_prior(30, "male")[kb.column["sepsis"]]) == pytest.approx(0.25)


def test_an_edited_overlay_cannot_reach_what_is_protected():
    overlay = learn(SMALL, patients(100, ache="no"))
    link, rarer = overlay.conditions["cold"].findings["ache"], overlay.conditions["flu"].prior
    edited = {
        "sepsis": Lesson(name="Sepsis", prior=rarer, findings={"ache": link}),
        "cold": Lesson(name="Cold", findings={"blue": link}),
    }
    overlay = overlay.model_copy(update={"conditions": edited})
    assert len(Changes.of(SMALL, overlay).skipped) == 3
    assert applied(SMALL, overlay).hypotheses == SMALL.hypotheses


def test_an_overlay_survives_renamed_and_removed_ids():
    overlay = learn(SMALL, patients(100, ache="yes", itch="yes"))
    findings = [finding("cough"), finding("pain", formerly=["ache"])]
    changed = build(findings, [condition("coryza", {"usual": ["cough", "pain"]}, formerly=["cold"])])
    changes = Changes.of(changed, overlay)
    assert changes.frequencies == {"coryza": {"pain": overlay.conditions["cold"].findings["ache"].learned}}
    assert list(changes.factors) == ["coryza"]
    assert [line.split(":")[0] for line in changes.skipped] == ["coryza, itch", "flu"]
    assert broken_links(applied(changed, overlay).source) == []


def test_each_overlay_has_its_own_version():
    shipped = KnowledgeBase.compile(SMALL.source, "abc")
    versions = {applied(shipped, learn(shipped, patients(count, ache="yes"))).version for count in (50, 60, 60)}
    assert len(versions) == 2
    assert all(version.startswith("abc+") for version in versions)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a: [", "not valid YAML"),
        ("", "the file"),
        ("knowledge: a\ncases: 1\nconditions: {cold: {name: Cold, urgency: self_care}}", "conditions.cold.urgency"),
        ("a: &a [1]\nb: *a", "aliases"),
        ("[" * 100_000, "nesting"),
    ],
    ids=["broken", "empty", "urgency", "alias", "deep"],
)
def test_a_bad_overlay_names_its_fault(text, fault):
    with pytest.raises(OverlayError, match=fault):
        Overlay.parse(text)


@given(st.integers(0, 10_000))
def test_any_overlay_reads_back_and_gives_sound_knowledge(seed):
    kb = random_kb(seed)
    cases = [random_case(kb, seed + number) for number in range(40)]
    examples = [
        Example(case, f"c{n % 2}", Facts.of(kb, case).yes if n % 3 else frozenset()) for n, case in enumerate(cases)
    ]
    overlay = learn(kb, examples)
    assert Overlay.parse(overlay.text()) == overlay == learn(kb, examples[::-1])
    assert Changes.of(kb, overlay).skipped == []
    learned = applied(kb, overlay)
    assert broken_links(learned.source) == []
    assert ((learned.network.rows.values > 0) & (learned.network.rows.values < 1)).all()


@given(st.lists(st.integers(0, 500), min_size=5, max_size=5), st.floats(0.001, 0.999))
def test_a_rate_stays_within_what_the_silent_could_have_said(counts, shipped):
    tally = Counts(*np.array(counts)[:, None])
    total, prior = SHIPPED_WEIGHT + sum(counts), SHIPPED_WEIGHT * shipped
    rate = tally.updated(np.array([shipped]))[0]
    assert prior + tally.present[0] - 1e-6 <= rate * total <= prior + tally.present[0] + tally.unasked[0] + 1e-6


def test_copies_of_a_case_never_straddle_the_split_and_stay_put_as_cases_come():
    examples = [patients(1, age=age, cough="yes", ache="no")[0] for age in range(90)]
    reordered = [replace(e, case=replace(e.case, answers=e.case.answers[::-1])) for e in examples]
    learned_ages, held_ages = ({e.case.age for e in side} for side in split(examples + reordered))
    assert learned_ages.isdisjoint(held_ages)
    assert 20 <= len(held_ages) <= 40
    assert {e.case.age for e in split(examples[:45])[1]} <= held_ages
