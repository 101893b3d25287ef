"""Reads the patient's age and sex."""

from engine.case import MAX_AGE
from engine.reader.passage import Passage, number_in
from engine.reader.people import Person
from engine.reader.times import Time
from engine.schema import Sex
from engine.spans import DAYS_IN


def read_age(passage: Passage, times: dict[int, Time]) -> float | None:
    for place, token in enumerate(passage.tokens):
        if place in passage.others or passage.section[place] != "present":
            continue
        years = None
        if place in times:
            years = times[place].days / DAYS_IN["y"] if times[place].kind == "age" else None
            if _is_object(passage, place):
                continue
        elif token.word in passage.index.language.measures.newborn and not token.has("long_ago"):
            years = passage.index.language.measures.newborn[token.word] / DAYS_IN["y"]
        elif _is_bare_age(passage, place):
            years = number_in(token)
        if years is not None and years <= MAX_AGE:
            return round(years, 3)
    return None


def _is_object(passage: Passage, place: int) -> bool:
    """The age in "feeding my 3 week old" or "like a 90 year old" is not the patient's."""
    before = passage.before(place, passage.segment, 2)
    if len(before) < 2 or not passage.tokens[before[0]].has("own", "article"):
        return False
    if passage.tokens[before[1]].has("escorting>"):
        return False
    lead = passage.words[before[1]]
    return lead in ("like", "with") or (lead.endswith("ing") and lead not in ("regarding", "concerning"))


def _is_bare_age(passage: Passage, place: int) -> bool:
    """ "I am 45", "aged 45", or "45F" at the start."""
    before, after = passage.before(place, passage.segment, 2), passage.after(place, passage.segment, 1)
    if not passage.tokens[place].word.isdigit():
        return False
    if _sex_letter(passage, place + 1):
        return True
    return (
        passage.tagged(before[:1], "aged>")
        and "at" not in (passage.words[n] for n in before)
        and (not after or passage.tagged(after, "female", "male", "link"))
    )


def _sex_letter(passage: Passage, place: int) -> Sex | None:
    if not 0 < place <= 3 or place >= len(passage.words) or not passage.tokens[place - 1].has("number", "old"):
        return None
    if passage.tagged(range(place), "label:temperature"):
        return None
    letters: dict[str, Sex] = {"f": "female", "m": "male"}
    return letters.get(passage.words[place])


def read_sex(passage: Passage, patient: Person | None) -> Sex | None:
    """From what the patient is called, or else from "he" and "she" where no one else is named."""
    tokens = passage.tokens
    for place, token in enumerate(tokens):
        if letter := _sex_letter(passage, place):
            return letter
        is_patient = patient is not None and 0 <= place - patient.place <= 1
        described = passage.tagged(passage.before(place, passage.segment, 3), "old", "first_person") or place <= 2
        stranger = token.has("relative", "companion") or place in passage.others
        if token.has("female", "male") and (is_patient or (described and not stranger)):
            return "female" if token.has("female") else "male"
    if patient is None and any(token.has("first_person") for token in tokens):
        return None
    she, he = (any(t.has(tag) and n not in passage.others for n, t in enumerate(tokens)) for tag in ("she", "he"))
    return None if she == he else "female" if she else "male"
