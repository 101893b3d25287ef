"""Reads what is said to be well, and sets aside sites that are named with no complaint."""

from collections.abc import Iterator

from engine.case import NO
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import is_glue


def read_normal(passage: Passage) -> Iterator[Hit]:
    """ "My sight is fine" denies a change in vision. The places that it covers become inert."""
    denials = passage.index.normal
    for place, token in enumerate(passage.tokens):
        if token.has("likeness>"):
            passage.inert.update(n for n in passage.after(place, passage.segment, 3) if passage.tokens[n].has("site"))
        elif token.has("normal") and _is_verdict(passage, place):
            for subject in _subjects(passage, place):
                passage.inert.add(subject)
                if (name := denials.get(passage.tokens[subject].key)) and _is_unqualified(passage, subject, place):
                    yield Hit(name, (subject, place), NO)


def _is_verdict(passage: Passage, place: int) -> bool:
    """Not "a fine rash", "not feeding well" or "trouble breathing normally"."""
    later = passage.after(place, passage.segment, 1)
    earlier = passage.before(place, passage.clause, 8)
    return (
        place not in passage.used
        and place not in passage.stances
        and all(is_glue(passage.tokens[n]) or passage.tokens[n].has("filler", "turn") for n in later)
        and not any(passage.tokens[n].keys & {"difficulty", "not", "stop"} for n in earlier)
        and not passage.tagged(earlier, "unable")
    )


def _subjects(passage: Passage, place: int) -> Iterator[int]:
    """The sites and functions that lead up to "fine"."""
    for earlier in passage.before(place, passage.clause, 6):
        token = passage.tokens[earlier]
        if token.has("comma", "link"):
            return
        if token.has("site") or token.key in passage.index.normal:
            # In "sore knee and hip fine", only the hip is.
            if earlier in passage.used and passage.segment[earlier] != passage.segment[place]:
                return
            yield earlier
        elif not is_glue(token) and not token.has("filler", "joiner"):
            return


def _is_unqualified(passage: Passage, subject: int, place: int) -> bool:
    """ "Was fine until noon" and "fine when I sit" deny nothing."""
    past = any(passage.words[n] in ("was", "were", "had") for n in passage.before(place, passage.clause, 5))
    return not past and subject not in passage.used and not passage.after(place, passage.segment, 1)
