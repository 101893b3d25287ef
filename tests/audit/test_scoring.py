import statistics
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.levels import LEVELS
from vignettes.gates import Gate
from vignettes.result import Entry, Result
from vignettes.statistics import mean, quantile, share
from vignettes.summary import summarise
from vignettes.vignette import Vignette


def result(given="soon", rank=None, probability=0.5, age=None, **labels):
    vignette = Vignette.of({"text": "cough", **labels})
    if vignette.error:
        return Result(vignette, vignette.error)
    return Result(vignette, age=age, urgency=given, rank=rank, differential=(Entry("a", "A", "A00", probability),))


@pytest.mark.parametrize(
    ("count", "of", "low", "high"), [(5, 10, 0.2366, 0.7634), (0, 20, 0, 0.1611), (15, 15, 0.7961, 1)]
)
def test_wilson_intervals_match_known_values(count, of, low, high):
    estimate = share(count, of)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


@given(st.lists(st.integers(0, 30), min_size=1, max_size=200))
def test_counted_statistics_match_those_of_the_list(values):
    counts = Counter(values)
    assert quantile(counts, 0.5).value == statistics.median(values)
    assert mean(counts).value == pytest.approx(statistics.mean(values))
    high = quantile(counts, 0.95).value
    assert sum(v <= high for v in values) >= 0.95 * len(values) >= sum(v < high for v in values)


def test_ranks_are_scored_over_labelled_cases_only():
    summary = summarise([*(result(rank=rank, diagnosis="x") for rank in (1, 3, 20, None)), result()])
    assert [summary[key] for key in ("cases", "top1", "top3", "top20", "mean_rank")] == [5, 0.25, 0.5, 0.75, 8]
    assert summary["triage"] is None


def test_calibration_error_weights_each_bin_by_its_cases():
    leaders = [(0.9, 1), (1.0, 1), (0.95, 2), (0.25, 1)]
    summary = summarise(result(rank=rank, probability=p, diagnosis="x") for p, rank in leaders)
    assert summary["calibration_error"] == pytest.approx(3 / 4 * (0.95 - 2 / 3) + 1 / 4 * 0.75)
    assert [(row.start, row.right.of) for row in summary.calibration] == [(0.2, 1), (0.9, 3)]


@pytest.mark.parametrize(
    ("wanted", "gave", "scores"),
    [
        (
            "ambulance",
            "emergency",
            {"triage": 0, "triage_four_levels": 1, "ambulance_to_ambulance": 0, "under_triage": 1},
        ),
        ("today", "soon", {"triage_four_levels": 0, "triage_three_classes": 1, "triage_non_emergency": 1}),
        ("emergency", "self_care", {"emergency_to_self_care": 1, "emergency_to_emergency": 0, "triage_emergency": 0}),
        ("emergency, today", "today", {"triage": 1, "emergency_to_emergency": None, "ambulance_to_ambulance": None}),
        ("self_care", "soon", {"triage_self_care": 0, "over_triage": 1, "under_triage": 0}),
        ("self_care", None, {"triage": 0, "under_triage": 1, "no_advice": 1}),
    ],
)
def test_urgency_measures(wanted, gave, scores):
    summary = summarise([result(gave, urgency=wanted)])
    assert {key: summary[key] for key in scores} == scores


@given(st.lists(st.tuples(st.sampled_from([*LEVELS, None]), st.lists(st.sampled_from(LEVELS), min_size=1)), min_size=1))
def test_urgency_scores_agree_with_each_other(pairs):
    summary = summarise(result(gave, urgency=wanted) for gave, wanted in pairs)
    assert summary["triage"] + summary["under_triage"] + summary["over_triage"] == pytest.approx(1)
    assert summary["triage"] <= summary["triage_four_levels"] <= summary["triage_three_classes"]
    assert sum(sum(row.values()) for row in summary.confusion.values()) == len(pairs)


def test_crisis_and_alert_are_scored_both_ways():
    summary = summarise([result(crisis=True), result(crisis=False), result(alert=True), result()])
    assert (summary["crisis"], summary["alert"]) == (0.5, 0)


def test_a_bad_row_is_a_miss_in_the_scores_that_the_file_has_labels_for():
    broken = Vignette.unreadable("line 3", "not valid JSON")
    summary = summarise([result(rank=1, diagnosis="x"), result(age=1, diagnosis="x", sex="q"), Result(broken, "bad")])
    assert (summary["top1"], summary["triage"], summary.bad_rows) == (1 / 3, None, 2)


def test_small_groups_can_be_withheld():
    results = [result(age=30, diagnosis="x", urgency="soon")] * 5 + [
        result(None, 1, 0.9, 70, diagnosis="x", urgency="today")
    ]
    summary = summarise(results)
    assert {name: group.scores["top1"].value for name, group in summary.by_age.items()} == {
        "18 to 39": 0,
        "65 and over": 1,
    }
    hidden = summary.without_small_groups()
    assert (hidden.by_age, list(hidden.confusion), len(hidden.calibration)) == ({}, ["soon"], 1)


@pytest.mark.parametrize(
    ("side", "key", "limit", "passes"),
    [("min", "top1", "50%", True), ("min", "top1", "0.51", False), ("max", "top1", "0.5", True),
     ("max", "cases", "1", False), ("max", "under_triage", "1", False)],
)  # fmt: skip
def test_a_gate_passes_at_its_limit_and_never_unmeasured(side, key, limit, passes):
    summary = summarise(result(rank=rank, diagnosis="x") for rank in (1, 2))
    assert (Gate.parse(side, key, limit).failure(summary) is None) == passes
