"""Reads a complaint of one vague word, such as "cramps", by its commonest meaning."""

from engine.case import NO
from engine.reader.matching import find
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import is_glue
from engine.reader.stance import IMAGINED, stance_of
from engine.reader.tellings import find_last_resort
from engine.reader.times import Time

# A severe or sudden complaint is too important to guess at.
_GRADES = ("very", "mild", "moderate", "constant", "intermittent", "recurrent")
# "I think my son has worms" says no more than "worms".
_SMALL = ("filler", "joiner", "lasted", "ago", "guess", "doubt", "child")


def read_bare(passage: Passage, times: dict[int, Time]) -> list[Hit]:
    """Only where no symptom was read."""
    if passage.symptoms() or not passage.tokens:
        return []
    return _vague_words(passage, times) or find_last_resort(passage)


def _vague_words(passage: Passage, times: dict[int, Time]) -> list[Hit]:
    """The opening sentence must say nothing else."""
    opening = [0, *passage.after(0, passage.sentence)]
    timed = {place for time in times.values() for place in range(time.first, time.last + 1)}
    hits: dict[tuple[int, ...], Hit] = {}
    order = passage.index.language.context.bare
    for match in find(passage.tokens[: len(opening)], passage.index.bare):
        findings = (passage.kb.findings[name] for name in order[match.target])
        # A finding of one sex is no guess to make for someone whose sex is not known.
        finding = next((f for f in findings if passage.applies(f) and f.applies.sex in (None, passage.sex)), None)
        hit = Hit(finding.id if finding else "", match.places)
        free = all(set(match.places).isdisjoint(places) for places in hits)
        meant = passage.is_current(hit.first) and stance_of(passage, hit) not in (NO, IMAGINED)
        if finding and free and meant and not match.broad:
            hits[match.places] = hit
    told = {place for places in hits for place in places} | timed
    return list(hits.values()) if all(n in told or _is_small(passage, n) for n in opening) else []


def _is_small(passage: Passage, place: int) -> bool:
    token = passage.tokens[place]
    return is_glue(token) or token.has(*_SMALL) or token.key in _GRADES
