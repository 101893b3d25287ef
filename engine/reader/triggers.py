"""Tells an act that brings a symptom on from a complaint of its own."""

from itertools import dropwhile

from engine.reader.passage import Hit, Passage


def is_trigger(passage: Passage, hit: Hit) -> bool:
    """The cough is no complaint in "worse when I cough", "leaks on laughing or coughing" or "coughing increases it"."""
    tokens = passage.tokens
    if len(hit.places) > 1 or not tokens[hit.first].has("act"):
        return False
    before = passage.before(hit.first, passage.clause, 12)
    if passage.tagged(before, "trigger>"):
        return True

    def is_listed(place: int) -> bool:
        return tokens[place].has("joiner", "act") or passage.spelled(place).endswith("ing")

    lead = list(dropwhile(is_listed, before))[:1]
    if passage.words[hit.first].endswith("ing") and passage.tagged(lead, "occasion"):
        # "Blood on coughing" still tells of a cough, and so does "keeps on coughing".
        told = [n for n in before if n < lead[0]]
        return (
            bool(told)
            and not passage.tagged(told, "matter", "coloured_thing")
            and not passage.tagged(told[:1], "keeping")
        )
    rest = list(dropwhile(is_listed, passage.after(hit.last, passage.sentence, 10)))
    objects = (tokens[n] for n in rest[1:3])
    return passage.tagged(rest[:1], "provoking") and any(t.word == "it" or t.key == "pain" for t in objects)
