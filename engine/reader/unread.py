"""Finds what looks medical and was not understood."""

from collections.abc import Iterator

from engine.case import YES
from engine.reader.details import is_pain
from engine.reader.matching import find
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import is_glue
from engine.reader.reading import Unread
from engine.reader.search import search
from engine.reader.stance import GUESSED, stance_of

_SUGGESTIONS = 4
# Only the first few stretches get suggestions: no one reads more, and each costs a search.
_SUGGESTED_FOR = 10
_SHORTEST_NAME = 5
_URGENT = ("ambulance", "emergency")


def find_unread(passage: Passage) -> list[Unread]:
    unread: list[Unread] = []
    tokens = passage.tokens
    for places, suggestions, medicine in (*_medicines(passage), *_conditions(passage), *_terms(passage)):
        if not passage.used.isdisjoint(places):
            continue
        passage.used.update(places)
        start, end = tokens[places[0]].start, tokens[places[-1]].end
        if not medicine and not suggestions and len(unread) < _SUGGESTED_FOR:
            found = search(passage.kb, passage.text[start:end], age=passage.age, sex=passage.sex, limit=_SUGGESTIONS)
            suggestions = tuple(finding.id for finding in found)
        unread.append(Unread(start, end, suggestions, medicine))
    return sorted(unread, key=lambda stretch: stretch.start)


Stretch = tuple[tuple[int, ...], tuple[str, ...], bool]


def _is_open(passage: Passage, place: int, *sections: str) -> bool:
    affirmed = stance_of(passage, Hit("", (place,))) in (YES, GUESSED)
    return affirmed and place not in passage.used and place not in passage.others and passage.section[place] in sections


def _medicines(passage: Passage) -> Iterator[Stretch]:
    endings = passage.index.language.context.medicine_endings
    for place, token in enumerate(passage.tokens):
        word = token.word
        if len(word) < _SHORTEST_NAME or not word.isalpha() or passage.index.speller.is_word(word):
            continue
        before = passage.before(place, passage.clause, 12)
        if not _is_open(passage, place, "present", "history", "medicine") or passage.tagged(before, "allergic"):
            continue
        # The other names in a list of medicines may stand between it and "takes".
        lead = next((n for n in before if passage.tokens[n].has("taking>") or not _in_list(passage, n)), None)
        taken = lead is not None and passage.tokens[lead].has("taking>")
        dosed = passage.tagged(passage.after(place, passage.segment, 2), "dose")
        if taken or dosed or word.endswith(endings) or passage.section[place] == "medicine":
            yield (place,), (), True


def _in_list(passage: Passage, place: int) -> bool:
    token = passage.tokens[place]
    small = token.has("joiner", "number", "dose", "article", "possessive", "filler") or token.key == "medicine"
    return small or token.word == "called" or place in passage.used or not passage.index.speller.is_word(token.word)


def _conditions(passage: Passage) -> Iterator[Stretch]:
    """An emergency named outright is no symptom, but must not pass unseen."""
    heard = {step for hit in passage.symptoms() for step in passage.kb.lineage(hit.finding)}
    for match in find(passage.tokens, passage.index.conditions):
        record = passage.kb.hypotheses[match.target]
        place = match.places[0]
        if match.cost >= 1 or not _is_open(passage, place, "present") or heard.intersection(record.opens):
            continue
        dated = passage.tagged(passage.around(place, passage.clause, 8), "long_ago", "past")
        guessed = passage.stances.get(place) == GUESSED
        if ((record.urgency in _URGENT and guessed) or not heard) and not dated and len(passage.words[place]) > 3:
            yield match.places, record.opens[:_SUGGESTIONS], False


def _terms(passage: Passage) -> Iterator[Stretch]:
    """A site with a quality that makes no finding, a complaint with no site, or a clinical word."""
    endings = passage.index.language.context.medical_endings
    symptoms = passage.symptoms()
    nothing = not symptoms
    no_pain = not any(is_pain(passage, hit.finding) or passage.tagged(hit.places, "quality") for hit in symptoms)
    for place, token in enumerate(passage.tokens):
        if not (token.has("quality") or token.word.endswith(endings)) or not _is_open(passage, place, "present"):
            continue
        if passage.tagged(passage.after(place, passage.segment, 1), "number"):
            continue
        near = passage.around(place, passage.segment, 4)
        sites = [n for n in near if passage.tokens[n].has("site") and n not in passage.used]
        if not token.has("quality"):
            yield (place,), (), False
        elif sites and all(
            is_glue(passage.tokens[n]) or passage.tokens[n].has("modifier")
            for n in range(min(place, sites[0]) + 1, max(place, sites[0]))
        ):
            yield tuple(sorted((place, sites[0]))), (), False
        elif (nothing and token.keys & {"blood", "swelling", "lump", "discharge"}) or (no_pain and token.key == "pain"):
            yield (place,), (), False
