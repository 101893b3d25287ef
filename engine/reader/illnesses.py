"""Reads an illness that is named in place of a symptom: "my gout is back"."""

from collections.abc import Iterator

from engine.case import UNSURE, YES
from engine.reader.matching import find
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import is_glue
from engine.reader.stance import GUESSED, stance_of
from engine.schema import Condition


def named_illnesses(passage: Passage) -> Iterator[tuple[Hit, Condition]]:
    """The conditions that the patient is said, or thought, to have now. Each hit holds its stance."""
    for match in find(passage.tokens, passage.index.conditions):
        record, hit = passage.kb.hypotheses[match.target], Hit("", match.places)
        if match.cost >= 1 or not passage.is_current(hit.first) or not isinstance(record, Condition):
            continue
        hit.value = stance_of(passage, hit)
        if len(hit.places) == 1 and _is_everyday_word(passage, hit, record):
            continue
        clause = passage.around(hit.first, passage.clause, 8)
        past = passage.tagged(clause, "past") and not passage.tagged(clause, "flare", "still")
        if hit.value in (YES, GUESSED, UNSURE) and not past and not passage.tagged(clause, "long_ago", "in_family"):
            yield hit, record


def _is_everyday_word(passage: Passage, hit: Hit, record: Condition) -> bool:
    """ "Pots" is not POTS, and "I am cold" is not "I have a cold"."""
    token = passage.tokens[hit.first]
    if token.word not in passage.index.speller.english or passage.tagged(
        passage.after(hit.last, passage.segment, 3), "flare"
    ):
        return False
    if token.word.upper() in record.aka:
        return not passage.text[token.start : token.end].isupper() and hit.value == YES and len(passage.tokens) > 1
    before = [
        n for n in passage.before(hit.first, passage.segment, 5) if not passage.tokens[n].has("article", "modifier")
    ]
    later = passage.after(hit.last, passage.segment, 1)
    if later and not (is_glue(passage.tokens[later[0]]) or passage.tokens[later[0]].has("filler", "began", "turn")):
        return True
    return bool(before) and hit.value == YES and not passage.tagged(before[:1], "having", "possessive", "filler")


def usual_symptom(passage: Passage, illnesses: list[tuple[Hit, Condition]]) -> Hit | None:
    """The symptom that a named illness most often opens with, if no other was read. A red flag is never guessed."""
    kb = passage.kb
    if any(hit.finding not in passage.index.language.context.qualifiers for hit in passage.symptoms()):
        return None
    known = {n for hit in passage.hits if hit.finding in passage.index.long_term for n in hit.places}
    for hit, record in illnesses:
        clause = passage.around(hit.first, passage.clause, 8)
        # "I have asthma" is background until it is said to be playing up.
        background = hit.first in known or (record.lasts == "ongoing" and hit.value == YES)
        if record.urgency == "ambulance" or (background and not passage.tagged(clause, "flare")):
            continue
        if passage.tagged(clause, "not_own_illness"):
            continue
        name = next((name for name in record.opens if passage.applies(kb.findings[name])), None)
        if name and kb.findings[name].kind == "symptom" and not _is_grave(passage, name):
            return Hit(name, hit.places)
    return None


def _is_grave(passage: Passage, name: str) -> bool:
    crisis = passage.index.language.context.crisis
    return any(passage.kb.findings[step].flag or step in crisis for step in passage.kb.lineage(name))
