import re
from datetime import UTC, datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from webapp import charts
from webapp.charts import Axis, Band, Bar, Group, Mark, Rule, Series, Step
from webapp.charts.axes import Scale

HOSTILE = '<script>"&'
NUMBERS = st.integers(-(10**9), 10**9).map(lambda whole: whole / 1000)


def drawn(markup):
    """Parses a chart, and checks that every shape lies inside it."""
    page = BeautifulSoup(markup, "html.parser")
    assert not page.select("[style], script")
    assert not re.search(r"\b(nan|inf)\b", markup)
    assert all(0 <= float(length) <= 100 for length in re.findall(r'="(-?[\d.]+)%"', markup))
    return page


@given(st.lists(st.tuples(NUMBERS, NUMBERS), max_size=5), st.booleans(), st.booleans())
def test_any_points_make_a_sound_chart(points, twice, log):
    points = points[:1] * 2 if twice else points
    page = drawn(charts.lines("T", [Series("S", points, dots=True)], Axis("x"), Axis("y", log=log)))
    assert len(page.select(".chart-dot")) == len(page.select("tbody tr")) == len(points)
    drawn(charts.bars("T", [Bar("B", y) for _, y in points]))
    drawn(charts.waterfall("T", [Step("S", y) for _, y in points], Axis("y", log=log)))


@given(st.integers(0, 10**8))
def test_a_time_axis_has_a_few_labels(seconds):
    start = datetime(2027, 1, 2, 9, 30, tzinfo=UTC)
    labels = [label for _, label in Scale.fit(Axis("t"), [start, start + timedelta(minutes=seconds / 60)]).ticks()]
    assert 1 <= len(labels) <= 5


def test_values_fall_where_the_axis_says():
    scale = Scale.fit(Axis("p", 0.001, 1, log=True, show=charts.percent), [])
    assert [label for _, label in scale.ticks()] == ["0.1%", "1%", "10%", "100%"]
    assert scale.share(0.1) == pytest.approx(2 / 3)
    page = drawn(charts.waterfall("T", [Step("a", 2, total=True), Step("b", 8), Step("c", 5)], Axis("x", 0, 10)))
    spans = [(bar["x"], bar["width"]) for bar in page.select(".chart-bar")]
    assert spans == [("0.00%", "20.00%"), ("20.00%", "60.00%"), ("50.00%", "30.00%")]


def test_text_stays_text():
    extras = {"bands": [Band(HOSTILE, 0, None)], "rules": [Rule(HOSTILE, 1, "x")], "marks": [Mark(HOSTILE, 1, 1)]}
    for markup in (
        charts.lines(HOSTILE, [Series(HOSTILE, [(0, 1)])] * 2, Axis(HOSTILE), Axis(HOSTILE), summary=HOSTILE, **extras),
        charts.bars(HOSTILE, [Bar(HOSTILE, 1, HOSTILE)]),
        charts.waterfall(HOSTILE, [Step(HOSTILE, 1, HOSTILE)], Axis(HOSTILE)),
        charts.icon_array(HOSTILE, [Group(HOSTILE, 1)]),
    ):
        assert drawn(markup).figcaption.string == HOSTILE


@given(st.lists(st.integers(0, 400), max_size=4))
def test_an_icon_array_has_one_dot_a_person(counts):
    page = drawn(charts.icon_array("T", [Group("people", count) for count in counts]))
    runs = [re.findall(r"h(\d+)", path["d"]) for path in page.select(".chart-people path")]
    assert [sum(int(length) // 10 + 1 for length in run) for run in runs] == [count for count in counts if count]


def test_a_percentage_never_rounds_to_certainty():
    shares = (0, 1e-9, 0.00031, 0.42, 0.989, 0.996, 0.99999, 1)
    assert [*map(charts.percent, shares)] == ["0%", "<0.0001%", "0.031%", "42%", "99%", "99.6%", ">99.9%", "100%"]


def test_the_labels_of_two_close_lines_point_away_from_each_other():
    rules = [Rule("Now", 45, "x"), Rule("Flips", 55, "x")]
    page = drawn(charts.lines("T", [Series("S", [(0, 0), (100, 1)])], Axis("x", 0, 100), Axis("y"), rules=rules))
    assert {label.text: label["text-anchor"] for label in page.select(".chart-label")} == {
        "Now": "end",
        "Flips": "start",
    }
