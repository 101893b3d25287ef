"""Finds lengths of time, and tells ages and weeks of pregnancy from the rest."""

from dataclasses import dataclass

from engine.reader.passage import Passage, fraction_in, number_in
from engine.spans import DAYS_IN

_TERM_WEEKS = 40
_PREGNANT_WEEKS = range(4, 44)
_OLD_ENOUGH = 12
_MONTHS, _HOURS = 12, 24


@dataclass(frozen=True, slots=True)
class Time:
    """`kind` is age, gestation, ago, named ("yesterday"), span ("for two days"), vague ("chronic") or other."""

    days: float
    first: int
    last: int
    kind: str


def find_times(passage: Passage) -> dict[int, Time]:
    """Each time, under its first place."""
    times: dict[int, Time] = {}
    place = 0
    while place < len(passage.tokens):
        time = _named(passage, place) or _counted(passage, place)
        if time:
            times[place] = time
        place = time.last + 1 if time else place + 1
    return times


def _named(passage: Passage, place: int) -> Time | None:
    index = passage.index
    for kind, runs in (("named", index.times), ("vague", index.vague_times)):
        for size, days in runs.at(passage.words, place):
            return Time(days, place, place + size - 1, "other" if _is_planned(passage, place) else kind)
    return None


def _counted(passage: Passage, place: int) -> Time | None:
    token, index, measures = passage.tokens[place], passage.index, passage.index.language.measures
    if (fraction := fraction_in(token)) and fraction[1] == _TERM_WEEKS and fraction[0] in _PREGNANT_WEEKS:
        return _gestation(passage, fraction[0] * DAYS_IN["w"], place, place)
    if fraction and fraction[1] in measures.fractions and not _is_pressure(passage, place, *fraction):
        return _classed(passage, fraction[0] * DAYS_IN[measures.fractions[fraction[1]]], place, place)
    count, size = number_in(token), 1
    if count is None:
        size, count = next(index.counts.at(passage.words, place), (0, measures.bare_count))
        if not size and not (
            token.word.endswith("s") and passage.tagged(passage.before(place, passage.segment, 1), "lasted")
        ):
            return None
    later = [place, *passage.after(place, passage.sentence, size + 3)][size:]
    if passage.words[place + 1 : place + 4] == ["and", "a", "half"]:
        count, later = count + 0.5, passage.after(place + 3, passage.sentence, 1)
    # "Twenty five" adds up. "Two to three" and "2-3" take the second.
    if later and token.has("number"):
        skip = passage.words[later[0]] in ("to", "or") and len(later) > 1
        if (second := number_in(passage.tokens[later[skip]])) is not None:
            spelled = passage.text[token.start].isalpha() and count >= 20 and second < 10
            if not (spelled or skip or passage.text[token.end : token.end + 1] in "-\u2013"):
                return None
            count, later = second + count * spelled, later[skip + 1 :]
    if not later or (unit := index.time_units.get(passage.words[later[0]])) is None:
        return None
    if len(passage.words[later[0]]) <= 2 and (not token.has("number") or _is_label(passage, later[0])):
        return None
    return _classed(passage, count * DAYS_IN[unit], place, later[0])


def _is_pressure(passage: Passage, place: int, top: float, bottom: int) -> bool:
    """ "80/52" is no eighty weeks, though "72/24" may be three days."""
    labelled = passage.tagged(passage.before(place, passage.segment, 2), "pressure_labels>")
    return top > bottom > _MONTHS and (labelled or bottom > _HOURS)


def _is_label(passage: Passage, place: int) -> bool:
    """In "T 38 HR 90", the HR is no hour."""
    return passage.tokens[place].has("label:pulse") and passage.tagged(
        passage.after(place, passage.segment, 2), "number"
    )


def _gestation(passage: Passage, days: float, first: int, last: int) -> Time:
    """The weeks at which someone was born are no pregnancy of theirs."""
    born = passage.tagged(passage.before(first, passage.segment, 4), "born")
    return Time(days, first, last, "other" if born else "gestation")


def _is_bare_gestation(passage: Passage, days: float, first: int, last: int) -> bool:
    """ "I am 34 weeks", "she is 34 weeks" of an adult, or "34 weeks" as the first words."""
    if passage.index.time_units.get(passage.words[last]) != "w" or int(days / DAYS_IN["w"]) not in _PREGNANT_WEEKS:
        return False
    after = passage.after(last, passage.segment, 1)
    grown = passage.age is not None and passage.age >= _OLD_ENOUGH
    if passage.sex == "male" or (passage.age is not None and not grown):
        return False
    before = [n for n in passage.before(first, passage.segment, 4) if not passage.tokens[n].has("roughly")]
    lead = [passage.words[n] for n in before[:2]]
    woman = grown and passage.sex == "female"
    if lead[:1] == ["at"] and woman and (len(lead) == 1 or lead[1].isdigit()):
        # "At 32 weeks I", "G1 at 9 weeks".
        return not after or passage.tagged(after, "after_gestation", "subject", "own")
    if lead[:1] == ["at"] and passage.tagged(before[1:2], "obstetric"):
        return not passage.tagged(after, "not_duration_after<", "ago") or passage.tagged(after, "gestation")
    if all(passage.tokens[n].has("comma") for n in before) and _follows_pregnancy(passage, days, first, after):
        return True
    if after and not passage.tagged(after, "after_gestation", "number"):
        return False
    if not before:
        opens = first < 2 or (woman and not passage.before(first, passage.sentence, 1))
        return opens and days >= DAYS_IN["w"] * _TERM_WEEKS / 2
    return lead == ["am", "i"] or (grown and lead in (["is", "she"], ["be", "should"]))


def _follows_pregnancy(passage: Passage, days: float, first: int, after: list[int]) -> bool:
    """ "Pregnant, 35 weeks". Early weeks could be a symptom's, so they must stand alone and straight after."""
    if passage.tagged(after, "not_duration_after<", "ago") or any(passage.words[n] in ("of", "history") for n in after):
        return False
    late = days >= DAYS_IN["w"] * _TERM_WEEKS / 2
    if after and not late:
        return False
    for place in range(max(0, first - (12 if late else 2)), first):
        lead = [n for n in passage.before(place, passage.segment, 1) if not passage.tokens[n].has("joiner")]
        if passage.words[place] == "pregnant" and (not lead or passage.tagged(lead, "copula", "roughly")):
            return True
    return False


def _is_opening_age(passage: Passage, first: int, last: int) -> bool:
    """ "8mo with a cough", "3y boy"."""
    short = last == 1 and passage.tokens[first].end == passage.tokens[last].start
    after = passage.after(last, passage.segment, 1)
    leads = passage.tagged(after, "female", "male", "child") or any(passage.words[n] == "with" for n in after)
    return short and leads and passage.index.time_units.get(passage.words[last]) in ("mo", "y")


def _classed(passage: Passage, days: float, first: int, last: int) -> Time:
    before, after = passage.before(first, passage.segment, 1), passage.after(last, passage.segment, 1)
    if _is_bare_gestation(passage, days, first, last):
        return _gestation(passage, days, first, last)
    if (
        passage.tagged(after, "old<")
        or (passage.tagged(before, "aged>") and not after)
        or _is_opening_age(passage, first, last)
    ):
        return Time(days, first, last, "age")
    along_with = passage.words[last + 1 : last + 3] == ["along", "with"] and days < DAYS_IN["w"] * _PREGNANT_WEEKS[0]
    if (passage.tagged(after, "gestation<") and not along_with) or passage.tagged(before, "gestation_before>"):
        return _gestation(passage, days, first, last)
    beyond = passage.after(last, passage.segment, 3)[1:]
    if passage.tagged(after, "after") and passage.tagged(beyond[:1], "began") and passage.tagged(before, "began"):
        return Time(days, first, last, "span")
    if passage.tagged(after, "after") and days >= 1 and passage.tagged(before, "lasted"):
        return Time(days, first, last, "span")
    # "Two weeks earlier he had..."
    opens = not passage.before(first, passage.sentence, 1) and passage.tagged(beyond[:1], "subject")
    if passage.tagged(after, "ago") or (
        passage.tagged(after, "earlier") and (not beyond or opens or passage.tagged(beyond, "visit"))
    ):
        if passage.tagged(beyond[:1], "quality"):
            return Time(days, first, last, "span")
        # "Two days back" is not about the back.
        passage.tokens[after[0]].keys = frozenset()
        passage.tokens[after[0]].tags.discard("site")
        return Time(days, first, last, "ago")
    other = passage.tagged(before, "not_duration_before>") or passage.tagged(after, "not_duration_after<")
    if passage.words[first].startswith(("the", "past")) and not passage.tagged(after, "not_duration_after<"):
        other = False
    # "Eight stools a day."
    other |= passage.words[first] == "a" and _is_rate(passage, first)
    return Time(days, first, last, "other" if other or _is_planned(passage, first) else "span")


def runs_to_now(passage: Passage, first: int) -> bool:
    """ "The past few hours", "since 2 hours", "a 2-hour history". In "they last 4 hours", "last" is a verb."""
    lead = passage.before(first, passage.segment, 2)
    if lead and passage.words[lead[0]] == "last":
        return len(lead) == 1 or passage.tagged(lead[1:], "article", "lasted", "locating", "link")
    return passage.tagged((first, *lead, *passage.after(first, passage.segment, 3)), "so_far")


def _is_rate(passage: Passage, first: int) -> bool:
    before = passage.before(first, passage.segment, 4)
    return passage.tagged(before, "number") and not passage.tagged(before, "lasted", "roughly")


def _is_planned(passage: Passage, first: int) -> bool:
    """ "My appointment is not for ten days" dates no symptom."""
    before = passage.before(first, passage.segment, 5)
    return passage.tagged(before, "planned>") and not passage.tagged(before, "since", "quality", "was", "past")


def time_near(passage: Passage, times: dict[int, Time], place: int, part: list[int]) -> Time | None:
    """The nearest time in the same segment or clause that could date something."""
    found = (times[n] for n in passage.around(place, part, 12) if n in times)
    return next((time for time in found if time.kind not in ("age", "gestation", "vague")), None)
