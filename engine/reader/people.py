"""Works out whom the words are about, and that person's age and sex."""

from dataclasses import dataclass

from engine.case import MAX_AGE
from engine.reader.passage import Hit, Passage, number_in
from engine.reader.times import Time
from engine.schema import Sex
from engine.spans import DAYS_IN


@dataclass(frozen=True, slots=True)
class Person:
    """Someone other than the writer. `mine` is true of "my son", and false of "her brother"."""

    place: int
    mine: bool
    kin: bool


def find_people(passage: Passage, held: dict[int, list[Hit]]) -> dict[int, Person]:
    """The other person, if any, that each place is about."""
    about: dict[int, Person] = {}
    current: Person | None = None
    latest: Person | None = None
    # The clause of the writer's first symptom, and whether "he" or "she" has been used of someone not named.
    complaint: int | None = None
    unnamed = False
    for place, token in enumerate(passage.tokens):
        opens = not place or passage.sentence[place - 1] != token.sentence
        if current and (_returns(passage, place, current, opens, held) or (opens and complaint is not None)):
            current = None
        if token.has("he", "she") and current is None:
            unnamed |= latest is None
            if latest and not unnamed and (opens or token.has("subject")) and _agrees(passage, place, latest):
                current = latest
        if current is None and complaint is None and _holds_symptom(passage, place, held):
            complaint = passage.clause[place]
        if person := _person_at(passage, place, held):
            current, latest = person, person if person.mine else latest
            # "Cannot wake my friend" is the friend's symptom.
            complaint = None if complaint == passage.clause[place] else complaint
            if place - 1 in held and passage.tagged(passage.before(place, passage.segment, 2)[1:], "possessive"):
                # "My pregnant wife."
                about[place - 1] = person
            if place > 1 and passage.tagged(passage.before(place, passage.segment, 2), "possessive"):
                # "Diabetes in her father."
                earlier = passage.before(place, passage.segment, 6)
                if "in" in (passage.words[n] for n in earlier[:2]):
                    about |= dict.fromkeys(earlier, person)
        if current:
            about[place] = current
    return about


def _holds_symptom(passage: Passage, place: int, held: dict[int, list[Hit]]) -> bool:
    findings = passage.kb.findings
    return any(hit.finding in findings and findings[hit.finding].kind == "symptom" for hit in held.get(place, ()))


def _agrees(passage: Passage, pronoun: int, person: Person) -> bool:
    return not passage.tokens[person.place].has("male" if passage.tokens[pronoun].has("she") else "female")


def _returns(passage: Passage, place: int, current: Person, opens: bool, held: dict[int, list[Hit]]) -> bool:
    """Whether the words come back to the writer, or to the patient of a note."""
    token = passage.tokens[place]
    if (
        token.word in ("i", "patient")
        or (token.word == "mine" and passage.words[place - 1] != "of")
        or (token.has("own") and not current.mine)
    ):
        return True
    if token.has("own"):
        later = passage.after(place, passage.segment, 3)
        return passage.tagged(later, "site") or any(_holds_symptom(passage, n, held) for n in later[:1])
    return not current.mine and (
        opens or (token.word in ("he", "she") and passage.tokens[place - 1].has("joiner", "turn"))
    )


def _person_at(passage: Passage, place: int, held: dict[int, list[Hit]]) -> Person | None:
    token = passage.tokens[place]
    if not token.has("relative>", "companion>", "dependant>"):
        return None
    before = passage.before(place, passage.segment, 5)
    lead = next(
        (
            n
            for n in before
            if not passage.tokens[n].has("number", "dependant", "old", "filler", "relative", "companion")
        ),
        None,
    )
    mine = lead is not None and (passage.tokens[lead].has("own") or passage.tagged(before[:2], "proxy>"))
    if token.has("possessive"):
        return Person(place, mine or token.has("pet_name", "dependant"), token.has("relative"))
    if token.has("pet_name") and not passage.tagged(before[:1], "possessive", "article", "number"):
        # "Dad is sweating" needs no "my". "Dad had diabetes" is only family history.
        mine |= not before and not passage.tagged(passage.after(place, passage.segment, 2), "past", "died")
    if not mine and not token.has("relative>", "companion>"):
        return None
    if any(
        passage.kb.findings[hit.finding].applies.pregnant
        for hit in held.get(place, ())
        if hit.finding in passage.kb.findings
    ):
        return None
    outside = [n for n in before if lead is not None and n < lead] if mine else before
    outer = [n for n in outside if not passage.tokens[n].has("possessive", "article", "companion")][:1]
    is_object = passage.tagged(outer, "preposition") and passage.words[outer[0]] != "of"
    is_object |= bool(outer) and passage.words[outer[0]].endswith("ing")
    after = passage.after(place, passage.clause, 3)
    # "From my niece, who has a fever."
    is_object &= "who" not in (passage.words[n] for n in after[:2])
    if is_object or passage.tagged(after, "reporting<"):
        return None
    # "Her mother highlighted a rash": a relative who does something is a witness.
    does = [n for n in after[:1] if n not in held and passage.words[n].endswith(("ed", "es"))]
    if does and not mine and not passage.tagged(does, "past", "died", "began"):
        return None
    return Person(place, mine, token.has("relative"))


def find_patient(passage: Passage, about: dict[int, Person], symptoms: list[Hit]) -> Person | None:
    """The relative whom the check is for: the first with a symptom, if the writer has none but worry."""
    first = next((about[hit.last] for hit in symptoms if hit.last in about), None)
    own = [hit for hit in symptoms if hit.last not in about]
    if first is None:
        first = next((person for person in about.values() if person.mine), None)
        if first and not own:
            return first if _is_described(passage, about, first) else None
        # "My son is ill. I think he has a fever."
        return first if first and _of_third_person(passage, own) else None
    own = [hit for hit in own if passage.finding(hit).region != "mind" or hit.first < first.place]
    # A symptom with no subject goes on from the person who was ill first.
    goes_on = symptoms[0].last in about
    if own and not (first.mine and _of_third_person(passage, own, goes_on)):
        return None
    return first if first.mine or first.place < 3 else None


def _is_described(passage: Passage, about: dict[int, Person], person: Person) -> bool:
    """With no symptom read yet, whether the words dwell on someone who opens them and is alive."""
    places = [place for place in about if about[place] == person]
    if passage.sentence[person.place] != passage.sentence[0] or passage.tagged(places, "died", "long_ago"):
        return False
    earlier = passage.before(person.place, passage.sentence)
    if passage.tagged(earlier, "site", "quality"):
        return False
    return passage.tokens[person.place].has("child") or passage.tagged(places, "he", "she", "quality", "painlike")


def _of_third_person(passage: Passage, hits: list[Hit], goes_on: bool = False) -> bool:
    for hit in hits:
        earlier = (passage.tokens[n] for n in passage.before(hit.last, passage.sentence))
        subject = next((token for token in earlier if token.has("he", "she", "first_person", "own")), None)
        if not (subject.has("he", "she") if subject else goes_on):
            return False
    return True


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
    lead = passage.words[before[1]]
    return lead in ("like", "with") or (lead.endswith("ing") and lead not in ("regarding", "concerning", "bringing"))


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
