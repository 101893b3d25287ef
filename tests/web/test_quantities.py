import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp import wording
from webapp.quantities import AGE_UNITS, as_typed, parse, units_for

ANY = (0, 1e9)


@given(st.sampled_from([AGE_UNITS, units_for("days"), units_for("°C")]), st.integers(320, 9999), st.data())
def test_a_number_shown_again_means_the_same(units, tenths, data):
    value = parse(str(tenths / 10), data.draw(st.sampled_from(units)).label, units, ANY)
    assert parse(*as_typed(value, units), units, ANY) == pytest.approx(value, rel=1e-4, abs=1e-6)


def test_a_decimal_comma_is_understood():
    assert parse(" 38,5 ", "°C", units_for("°C"), ANY) == 38.5


@pytest.mark.parametrize("text", ["", "nan", "inf", "1e3", "-2", "1,000", "two", "²"])
def test_what_is_not_a_plain_number_is_refused(text):
    with pytest.raises(ValueError, match="using digits"):
        parse(text, "days", units_for("days"), ANY)


@pytest.mark.parametrize(
    ("probability", "words"),
    [(1, "More than 9 in 10"), (0.62, "About 6 in 10"), (0.04, "About 4 in 100"), (0.004, "Fewer than 1 in 100")],
)
def test_likelihood_is_a_natural_frequency(probability, words):
    assert wording.likelihood(probability) == words


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("You faint, or your lips swell.", "They faint, or their lips swell."),
        ("Pain wakes you, or you hurt yourself.", "Pain wakes them, or they hurt themselves."),
        ("Your baby goes floppy.", "Your baby goes floppy."),
    ],
)
def test_a_carer_is_told_what_to_watch_for_in_the_other_person(line, told):
    assert wording.for_a_carer(line) == told


@pytest.mark.parametrize(
    ("text", "stored", "value"),
    [
        ("100.4F", "°C", 38),
        ("38,5 °c", "°C", 38.5),
        ("120 bpm", "/min", 120),
        ("91%", "%", 91),
        ("7/10", "/10", 7),
        ("100 lbs", "kg", 45.359237),
        ("48 hrs", "days", 2),
        ("3s", "seconds", 3),
    ],
)
def test_a_unit_typed_after_the_number_outranks_the_chosen_one(text, stored, value):
    assert parse(text, stored, units_for(stored), ANY) == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "stored"),
    [("11 st", "kg"), ("3500 g", "kg"), ("7 lb 4", "kg"), ("3 m", "days"), ("4/1", "/10"), ("2-3", "days")],
)
def test_any_other_ending_is_refused(text, stored):
    with pytest.raises(ValueError, match="using digits"):
        parse(text, stored, units_for(stored), ANY)
