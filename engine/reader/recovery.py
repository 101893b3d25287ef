"""Reads what has come and gone: "was unconscious for a minute, then came round"."""

from engine.case import YES
from engine.reader.passage import Hit, Passage

_REACH = 20


def read_recoveries(passage: Passage) -> None:
    """A state that is over becomes the episode that it was. A deficit that is over still counts, and is marked so."""
    context = passage.index.language.context
    for hit in passage.symptoms():
        deficit = next((name for name in passage.kb.lineage(hit.finding) if name in context.when_over_add), None)
        if (deficit is None and hit.finding not in context.when_over) or (place := _recovery(passage, hit)) is None:
            continue
        if deficit is None:
            hit.finding = context.when_over[hit.finding]
        elif passage.tokens[place].has("recovered"):
            passage.add(Hit(context.when_over_add[deficit], (place,), YES))


def _recovery(passage: Passage, hit: Hit) -> int | None:
    """Where the patient is said to have got over something told in the past tense, with no relapse after."""
    if not passage.tagged(passage.before(hit.last, passage.clause, 8), "was"):
        return None
    later = range(hit.last + 1, min(hit.last + _REACH, len(passage.tokens)))
    for place in later:
        if not passage.tokens[place].has("recovered<", "woke<"):
            continue
        lead = passage.before(place, passage.segment, 4)
        plain = all(passage.tokens[n].has("glue", "filler", "turn", "joiner", "present_time") for n in lead)
        rest = range(place, min(place + _REACH, len(passage.tokens)))
        if plain and place not in passage.stances and "i" not in _new_speaker(passage, hit, lead):
            return None if passage.tagged(rest, "relapse") else place
    return None


def _new_speaker(passage: Passage, hit: Hit, lead: list[int]) -> set[str]:
    """In "he was unconscious when I came round", the recovery is not his."""
    return {passage.words[n] for n in lead} - {passage.words[n] for n in passage.before(hit.last, passage.clause, 8)}
