"""Works out whom the words are about."""

from dataclasses import dataclass

from engine.reader.passage import Hit, Passage
from engine.reader.patterns import is_glue

# Below this age, the patient is not the writer.
_WRITES = 10
# The writer is not the patient with only one in this many of the symptoms.
_OUTNUMBERS = 4
_CALLING = ("calling", "ringing", "phoning", "rang", "phoned")


@dataclass(frozen=True, slots=True)
class Person:
    """Someone other than the writer. `mine` is true of "my son", and false of "her brother"."""

    place: int
    mine: bool
    kin: bool


def find_people(passage: Passage, held: dict[int, list[Hit]]) -> dict[int, Person]:
    """The other person, if any, that each place is about."""
    about = _escorts(passage, held)
    current: Person | None = None
    latest: Person | None = None
    # The clause of the writer's first symptom, and whether "he" or "she" has been used of someone not named.
    complaint: int | None = None
    unnamed = False
    for place, token in enumerate(passage.tokens):
        if place in about:
            continue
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


def _escorts(passage: Passage, held: dict[int, list[Hit]]) -> dict[int, Person]:
    """Whoever brings the patient in: "a 30-year-old man arrives with a 2-year-old"."""
    about: dict[int, Person] = {}
    for place, token in enumerate(passage.tokens):
        if token.has("escorting>") and passage.tagged(passage.after(place, passage.segment, 4), "old"):
            lead = [place, *passage.before(place, passage.sentence)]
            if not passage.tagged(lead, "own") and not any(_holds_symptom(passage, n, held) for n in lead):
                about |= dict.fromkeys(lead, Person(lead[-1], mine=False, kin=False))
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
    mine = owned = lead is not None and (passage.tokens[lead].has("own") or passage.tagged(before[:2], "proxy>"))
    if token.has("possessive"):
        return Person(place, mine or token.has("pet_name", "dependant"), token.has("relative"))
    if _is_caller(passage, place):
        return None
    if is_with_writer(passage, place) or _is_owner(passage, place, held) or (not mine and _is_role(passage, place)):
        return None
    mine |= _needs_no_my(passage, place)
    if not mine and not token.has("relative>", "companion>"):
        return None
    if any(
        passage.kb.findings[hit.finding].applies.pregnant
        for hit in held.get(place, ())
        if hit.finding in passage.kb.findings
    ):
        return None
    outside = [n for n in before if lead is not None and n < lead] if owned else before
    outer = [n for n in outside if not passage.tokens[n].has("possessive", "article", "companion", "relative")][:1]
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
    return None if not mine and _speaks_of_patient(passage, place) else Person(place, mine, token.has("relative"))


def _is_caller(passage: Passage, place: int) -> bool:
    """A note's "mum calling" names who is on the line. "Mum calling out in pain" goes on, and is about her."""
    later = passage.after(place, passage.segment, 2)
    calls = bool(later) and passage.spelled(later[0]) in _CALLING
    return calls and all(passage.words[n] in ("about", "re", "regarding", "for", ":") for n in later[1:])


def _speaks_of_patient(passage: Passage, place: int) -> bool:
    """ "His wife feels he has aged", "friends have remarked that she is pale"."""
    for later in passage.after(place, passage.sentence, 5):
        token = passage.tokens[later]
        if token.has("joiner", "link", "turn", "preposition", "site", "quality") or token.word in ("as", "who"):
            break
        if token.word in ("he", "she"):
            return later > place + 1
    return False


def is_with_writer(passage: Passage, place: int) -> bool:
    """Whether someone shares a statement with the writer: "me and my partner", "my wife and I both"."""
    if not passage.tokens[place].has("relative>", "companion>", "dependant>"):
        return False
    before = [n for n in passage.before(place, passage.sentence, 5) if not passage.tokens[n].has("own", "article")]
    if [passage.words[n] for n in before[:2]] in (["and", "me"], ["and", "myself"]):
        return not passage.tagged(before[2:3], "preposition")
    after = [passage.words[n] for n in passage.after(place, passage.sentence, 2)]
    leads = all(passage.tokens[n].has("each", "joiner", "turn") for n in before[:1])
    return leads and after in (["and", "i"], ["and", "me"], ["and", "myself"])


def _is_owner(passage: Passage, place: int, held: dict[int, list[Hit]]) -> bool:
    """ "Cuddled her friend's rabbit" is not about the friend, as "packed Mom's nose" is about Mom."""
    later = passage.after(place, passage.segment, 3)
    if not later or passage.spelled(place)[-2:] not in ("'s", "\u2019s"):
        return False
    lead = [n for n in passage.before(place, passage.segment, 3) if not passage.tokens[n].has("joiner", "turn")]
    following = passage.tokens[later[0]]
    is_verb = is_glue(following) or following.has("filler", "deny_verb") or following.word.endswith(("ing", "ed"))
    theirs = passage.tagged(later, "site") or any(n in held and n not in passage.medicines for n in later[:2])
    return not is_verb and not theirs and not all(passage.tokens[n].has("possessive", "article") for n in lead)


def _is_role(passage: Passage, place: int) -> bool:
    """Whether the word says what the patient is, or names no one: "a 40-year-old teacher", "as if someone"."""
    before, after = passage.before(place, passage.segment, 4), passage.after(place, passage.segment, 2)
    words = [passage.words[n] for n in before]
    if passage.tagged(before[:2], "old") and not passage.tagged(before[:1], "possessive"):
        return not passage.tagged(passage.before(place, passage.segment, 6), "possessive")
    if words[:1] == ["like"] or passage.words[max(place - 2, 0) : place] in (["as", "if"], ["as", "though"]):
        return True
    if after and passage.words[after[0]] == "of":
        return not passage.tagged(after, "owned", "possessive")
    if passage.tagged(before[:2], "article") and {"am", "as"} & set(words[1:3]):
        return True
    if not passage.tokens[place].has("role"):
        return False
    speaks = not after or passage.tagged(after[:1], "verb", "glue", "filler") or passage.words[after[0]][-2:] == "ed"
    return not (speaks and passage.tagged(before[:1], "article", "possessive")) or "was" in words[:2]


def _needs_no_my(passage: Passage, place: int) -> bool:
    """ "Dad is sweating", or "Friend dove in" as the first words. "Dad had diabetes" is only family history."""
    token, before = passage.tokens[place], passage.before(place, passage.segment, 2)
    first = token.sentence == passage.sentence[0]
    opens = (
        first and all(passage.words[n] == "me" for n in before) and place <= 1 and token.has("relative", "companion")
    )
    named = token.has("pet_name") and not passage.tagged(before[:1], "possessive", "article", "number")
    later = passage.after(place, passage.segment, 2)
    if not (opens or named) or passage.tagged(later, "died"):
        return False
    return not passage.tagged(later, "past") or (first and not any(t.has("first_person") for t in passage.tokens))


def find_patient(passage: Passage, about: dict[int, Person], symptoms: list[Hit]) -> Person | None:
    """The relative whom the check is for: the first with a symptom, if the writer has none but worry."""
    first = next((about[hit.last] for hit in symptoms if hit.last in about), None)
    own = [hit for hit in symptoms if hit.last not in about]
    if passage.age is not None and passage.age < _WRITES:
        children = (p for p in (first, *about.values()) if p and p.mine and passage.tokens[p.place].has("child"))
        if child := next(children, None):
            return child
    if not about:
        return _unnamed(passage)
    if first is None:
        first = next((person for person in about.values() if person.mine), None)
        if first and not own:
            return first if _is_described(passage, about, first) else None
        # "My son is ill. I think he has a fever."
        return first if first and _of_third_person(passage, own, _is_described(passage, about, first)) else None
    own = [hit for hit in own if passage.finding(hit).region != "mind" or hit.first < first.place]
    # A symptom with no subject goes on from the person who was ill first.
    opens = passage.sentence[first.place] == passage.sentence[0] and first.place < symptoms[0].last
    goes_on = opens or symptoms[0].last in about
    claimed = any(passage.tagged(passage.before(hit.first, passage.segment, 4), "first_person", "own") for hit in own)
    mostly_theirs = opens and not claimed and len(symptoms) >= len(own) * _OUTNUMBERS
    if own and not (first.mine and (mostly_theirs or _of_third_person(passage, own, goes_on))):
        return None
    return first if first.mine or passage.sentence[first.place] == passage.sentence[0] else None


def _unnamed(passage: Passage) -> Person | None:
    """ "She has a cough" is not about the writer."""
    opens = passage.tagged(range(len(passage.tokens))[:1], "he", "she")
    return Person(0, mine=True, kin=False) if opens and not any(t.has("first_person") for t in passage.tokens) else None


def _is_described(passage: Passage, about: dict[int, Person], person: Person) -> bool:
    """With no symptom of theirs read yet, whether the words dwell on someone who opens them and is alive."""
    places = [place for place in about if about[place] == person]
    if passage.sentence[person.place] != passage.sentence[0] or passage.tagged(places, "died"):
        return False
    earlier = passage.before(person.place, passage.sentence)
    if passage.tagged(earlier, "site", "quality"):
        return False
    if passage.tagged(range(person.place, len(passage.tokens)), "he", "she"):
        return True
    lively = passage.tokens[person.place].has("child") or passage.tagged(places, "quality", "painlike")
    return lively and not passage.tagged(places, "long_ago")


def _of_third_person(passage: Passage, hits: list[Hit], goes_on: bool) -> bool:
    """Whether the writer claims none of these. In "I noticed a rash", the writer only looks on."""
    for hit in hits:
        if passage.tagged(passage.after(hit.first, passage.segment, 3), "he", "she") and goes_on:
            continue
        earlier = (n for n in passage.before(hit.last, passage.sentence) if not _looks_on(passage, n, hit))
        subjects = (passage.tokens[n] for n in earlier)
        subject = next((token for token in subjects if token.has("he", "she", "first_person", "own")), None)
        if not (subject.has("he", "she") if subject else goes_on):
            return False
    return True


def _looks_on(passage: Passage, place: int, hit: Hit) -> bool:
    later = passage.after(place, passage.segment, 4)
    if place in hit.places or passage.tagged(passage.around(hit.last, passage.segment, 4), "own"):
        return False
    return passage.words[place] == "me" or (passage.words[place] == "i" and passage.tagged(later[:3], "observing"))
