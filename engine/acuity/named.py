"""Reads the diagnoses that a triage note gives or suspects: "in DKA", "rule out appendicitis"."""

from collections.abc import Iterable, Iterator

from engine.acuity.finder import Finder
from engine.reader import Mention
from engine.reader.matching import Match, find
from engine.reader.passage import Hit, Passage
from engine.schema import Condition, Words


def named_illnesses(finder: Finder, mentions: Iterable[Mention], background: Words) -> Iterator[str]:
    """A long-term illness is background until it is said to be playing up."""
    passage = finder.passage
    known = {
        place
        for mention in mentions
        if mention.finding in passage.index.long_term
        for place in finder.places(mention.start, mention.end)
    }
    matches: list[Match] = []
    taken: set[int] = set()
    # The longest name wins: "heat stroke" is no stroke.
    for match in find(passage.tokens, passage.index.conditions):
        if _is_literal(passage, match) and taken.isdisjoint(match.places):
            taken.update(match.places)
            matches.append(match)
    for (hit,) in finder.affirmed([[Hit(match.target, match.places)] for match in matches]):
        record = passage.kb.hypotheses[hit.finding]
        lasting = isinstance(record, Condition) and record.lasts == "ongoing" and record.urgency != "ambulance"
        near = passage.around(hit.first, passage.segment, 5)
        standing = (lasting or hit.first in known) and not passage.tagged(near, "flare")
        aside = any(
            passage.spelled(place) in background for place in (*near, *passage.before(hit.first, passage.clause))
        )
        if not (standing or aside or _is_past(passage, hit) or passage.tagged(near, "not_own_illness")):
            yield record.id


def _is_literal(passage: Passage, match: Match) -> bool:
    """By synonyms alone, "belly pain" is "abdominal strain". By its stem, "abrupt" is "abruption"."""
    tokens = [passage.tokens[place] for place in match.places]
    if match.cost >= 1 or tuple(token.stem for token in tokens) != match.pattern.stems:
        return False
    if len(tokens) > 1:
        return True
    typed = passage.text[tokens[0].start : tokens[0].end]
    if typed.upper() in passage.kb.hypotheses[match.target].aka and typed.lower() in passage.index.speller.english:
        return typed.isupper()
    return tokens[0].word.startswith(match.pattern.words[0])


def _is_past(passage: Passage, hit: Hit) -> bool:
    if not passage.is_current(hit.first):
        return True
    # The "old" of "a 40-year-old" dates nothing.
    near = [place for place in passage.around(hit.first, passage.segment, 6) if passage.words[place] != "old"]
    return passage.tagged(near, "past", "in_family") and not passage.tagged(near, "flare", "still")
