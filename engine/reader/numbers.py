"""Reads vital signs, pain scores and test results."""

from collections.abc import Iterator

from engine.case import NO, YES
from engine.reader.language import LabTest, Number
from engine.reader.passage import Hit, Passage, fraction_in, number_in
from engine.reader.times import Time
from engine.spans import DAYS_IN

_LEAD = 7
# People in great pain say "11/10" or "20/10".
_OFF_THE_SCALE = (11, 12, 15, 20, 100)


def read_numbers(passage: Passage, times: dict[int, Time]) -> Iterator[Hit]:
    timed = {place for time in times.values() for place in range(time.first, time.last + 1)}
    for place, token in enumerate(passage.tokens):
        if place in passage.others or passage.section[place] in ("ignored", "family"):
            continue
        if place in times and times[place].kind == "gestation":
            time = times[place]
            yield Hit("gestation", (time.first, time.last), round(time.days / 7, 1))
            if place not in passage.stances and not passage.tagged(passage.before(place, passage.clause, 4), "was"):
                yield Hit(passage.index.language.context.pregnancy, (time.first, time.last))
        elif place in times and passage.tagged(passage.before(place, passage.segment, 5), "last_period>"):
            late = passage.index.language.measures.late_period
            if times[place].kind != "vague" and late.least <= times[place].days < DAYS_IN["y"]:
                yield Hit(late.finding, (place, times[place].last))
        elif token.has("number") and place not in timed and passage.stances.get(place) in (None, "guessed", "unsure"):
            if fraction := fraction_in(token):
                yield from _fraction(passage, place, *fraction)
            elif (value := number_in(token)) is not None:
                yield from _plain(passage, place, value)


def _by_unit(number: Number) -> bool:
    """Whether a number is known by its unit, with its label anywhere near: "fell about 20 feet"."""
    return bool(number.units) and not number.guess


def _label(passage: Passage, place: int) -> int | None:
    """The place of the label that leads up to a number."""
    # In "pulse fell to 40", the fall is no label.
    apart = {f"label:{name}>" for name, number in passage.index.language.measures.numbers.items() if _by_unit(number)}
    for earlier in passage.before(place, passage.sentence, _LEAD):
        token = passage.tokens[earlier]
        if token.has("pressure_labels>") or any(
            tag.startswith("label:") and tag.endswith(">") and tag not in apart for tag in token.tags
        ):
            return earlier if len(token.word) > 1 or token.has("number") or place - earlier <= 2 else None
        if not token.has("leads") and token.key not in ("high", "last_night") and not _opens_range(passage, earlier):
            break
    return None


def _opens_range(passage: Passage, place: int) -> bool:
    """Both ends of "145 to 165" and "between 145 and 170" are readings."""
    low = number_in(passage.tokens[place])
    link, *rest = passage.after(place, passage.sentence, 2) or [place]
    if low is None or not rest or (high := number_in(passage.tokens[rest[0]])) is None:
        return False
    joined = passage.words[link] == "to" or (passage.words[link] == "and" and passage.words[place - 1] == "between")
    return joined and low < high < 2 * low


def _is_pressure(top: float, bottom: float) -> bool:
    return 70 <= top <= 300 and 30 <= bottom <= 160 and top - bottom >= 15


def _fraction(passage: Passage, place: int, top: float, bottom: int) -> Iterator[Hit]:
    label = _label(passage, place)
    labelled = label is not None and passage.tokens[label].has("pressure_labels")
    if label is not None and passage.tokens[label].has("label:coma_score>"):
        yield Hit("coma_score", (label, place), top)
    elif bottom == 10 and (top <= 10 or top in _OFF_THE_SCALE) and not labelled:
        yield Hit("pain_score", (place,), min(top, 10))
    elif top > bottom and (labelled or _is_pressure(top, bottom)):
        places = (label, place) if labelled and label is not None else (place,)
        yield Hit("systolic", places, top)
        yield Hit("diastolic", places, float(bottom))


def _plain(passage: Passage, place: int, value: float) -> Iterator[Hit]:
    measures, tokens = passage.index.language.measures, passage.tokens
    after = passage.after(place, passage.sentence, 3)
    label = _label(passage, place)
    if passage.tagged(after[:1], "out_of_ten<") and value <= 10:
        yield Hit("pain_score", (place, after[-1]), value)
        return
    swallowed = passage.tagged(passage.before(place, passage.segment, 3), "swallowing")
    # "I take 20 omeprazole" is a dose, and "took 20 omeprazole" a count.
    once = not any(passage.spelled(n) in ("take", "takes", "taking") for n in passage.before(place, passage.segment, 3))
    named = once and not passage.medicines.isdisjoint(after)
    if swallowed and (named or passage.tagged(after, "tablets")) and value >= measures.overdose.least:
        if not passage.tagged(after[:1], "strength") and not passage.tagged(
            passage.after(place, passage.segment, 5), "regularly"
        ):
            yield Hit(measures.overdose.finding, (place,))
        return
    if any(tag.startswith("label:") for tag in tokens[place].tags) or (after and passage.words[after[0]] == "times"):
        return
    lower = number_in(tokens[after[1]]) if len(after) > 1 and passage.words[after[0]] == "over" else None
    if label is not None and tokens[label].has("pressure_labels"):
        yield Hit("systolic", (label, place), value)
        if lower:
            yield Hit("diastolic", (label, after[1]), lower)
        return
    if lower and _is_pressure(value, lower) and not passage.tagged(after[2:], "time_unit"):
        yield Hit("systolic", (place,), value)
        yield Hit("diastolic", (after[1],), lower)
        return
    for position, test in enumerate(measures.tests):
        if label is not None and tokens[label].has(f"label:{position}>"):
            yield from _result(test, value, (label, place))
    units = [passage.words[n] for n in after[:2]]
    # The longest label wins: "pulse ox" is no pulse.
    for name, number in measures.numbers.items():
        if _by_unit(number):
            # "16M fell" is an age and a sex.
            near = (passage.before if units[:1] == ["m"] else passage.around)(place, passage.sentence, 12)
            stated = bool(units) and units[0] in number.units and passage.tagged(near, f"label:{name}>")
            if stated and (reading := _converted(number, value, units)) is not None:
                yield Hit(name, (place, after[0]), reading)
                return
            continue
        # A watch shows oxygen too.
        foreign = name == "pulse" and not {"%", "percent", "oxygen", "steps"}.isdisjoint(units)
        named = label is not None and tokens[label].has(f"label:{name}>") and not foreign
        # At the start, "38F" is an age and a sex.
        aged = place <= 1 and units[:1] == ["f"] and value.is_integer() and value < 100
        unit = bool(units) and units[0] in number.alone and not aged and not _is_weather(passage, place)
        if (named or unit) and (reading := _converted(number, value, units)) is not None:
            yield Hit(name, (label, place) if named and label is not None else (place, after[0]), reading)
            return
        reading = _converted(number, value, []) if label is None and _is_labelled_apart(passage, place, name) else None
        if number.bare and reading is not None and number.bare[0] <= reading <= number.bare[1]:
            yield Hit(name, (place,), reading)
            return
        if (
            label is None
            and number.bare
            and number.bare[0] <= value <= number.bare[1]
            and _stands_alone(passage, place)
        ):
            yield Hit(name, (place,), value)
            return


def _is_labelled_apart(passage: Passage, place: int, name: str) -> bool:
    """A decimal with no unit, and its label elsewhere in the sentence: "100.9 on the thermometer"."""
    near = passage.around(place, passage.sentence, 10)
    return (
        not passage.words[place].isdigit()
        and passage.tagged((n for n in near if len(passage.words[n]) > 1), f"label:{name}>", "measuring")
        and all(
            passage.tokens[n].has("glue", "locating", "leads") or passage.tokens[n].key == "last_night"
            for n in passage.after(place, passage.segment, 1)
        )
        and all(passage.tokens[n].has("leads", "joiner", "subject") for n in passage.before(place, passage.segment, 2))
    )


def _stands_alone(passage: Passage, place: int) -> bool:
    """A decimal with no word beside it, after the start: "shivery, 38.9"."""
    others = passage.around(place, passage.segment, 3)[1:]
    earlier = passage.before(place, passage.sentence, 3)
    listed = passage.tagged(earlier, "number") or any(passage.tokens[n].key == "weight" for n in earlier)
    return (
        place > 0
        and "." in passage.words[place]
        and not listed
        and all(passage.tokens[n].has("joiner") for n in others)
    )


def _is_weather(passage: Passage, place: int) -> bool:
    return passage.tagged(passage.around(place, passage.segment, 5), "weather")


def _converted(number: Number, value: float, following: list[str]) -> float | None:
    stated = [word for word in following if word in number.units][:1]
    for unit in stated or number.guess or [""]:
        factor, offset = number.units.get(unit, (1, 0))
        reading = round(value * factor + offset, 1)
        # A glucose of 650 is above the usual in either unit, and can only be in the last.
        known = bool(number.guess) and (bool(stated) or (unit == number.guess[-1] and reading < 3 * number.usual[1]))
        if number.usual[0] <= reading <= number.usual[1] or (known and not offset and reading > number.usual[1]):
            return float(reading)
    return None


def _result(test: LabTest, value: float, places: tuple[int, ...]) -> Iterator[Hit]:
    value /= next((divisor for limit, divisor in test.scales.items() if value > limit), 1)
    for name, threshold in test.above.items():
        yield Hit(name, places, YES if value > threshold else NO)
    for name, threshold in test.below.items():
        yield Hit(name, places, YES if value < threshold else NO)
