"""Reads short cries for help, whose words are too common to mean much inside a longer statement: "he's on fire"."""

import re
from collections.abc import Iterator
from itertools import groupby

from engine.case import NO
from engine.reader.passage import Hit, Passage
from engine.reader.stance import IMAGINED
from engine.reader.tellings import find_tellings, has_other_sense

_LONGEST = 20
_MARKS = re.compile(r"['\u2019,]")


def find_outcries(passage: Passage) -> Iterator[Hit]:
    """Cries that fill a statement, and dangers that are told inside one."""
    hits = (*_whole_statements(passage), *find_tellings(passage))
    return (hit for hit in hits if not has_other_sense(passage, hit.finding, hit.places))


def _whole_statements(passage: Passage) -> Iterator[Hit]:
    """A rule must fit a whole statement, so any word that it does not expect, such as "not" or "ago", stops it."""
    index = passage.index
    tries = [(places, index.outcries) for places in _statements(passage)]
    tries.append((tuple(range(len(passage.tokens))), index.lone_outcries))
    for places, rules in tries:
        if not 0 < len(places) <= _LONGEST or passage.section[places[0]] != "present" or _is_unreal(passage, places[0]):
            continue
        match = next(filter(None, map(rules.fullmatch, _forms(passage, places))), None)
        if match and match.lastgroup in passage.kb.findings:
            yield Hit(str(match.lastgroup), places)


def _statements(passage: Passage) -> Iterator[tuple[int, ...]]:
    breaks = passage.index.language.outcries.breaks
    runs = groupby(range(len(passage.tokens)), lambda n: None if passage.words[n] in breaks else passage.sentence[n])
    return (tuple(places) for sentence, places in runs if sentence is not None)


def _is_unreal(passage: Passage, first: int) -> bool:
    """Whether a "no" or an "if" of earlier words reaches this statement."""
    return first > 0 and passage.stances.get(first) in (NO, IMAGINED)


def _forms(passage: Passage, places: tuple[int, ...]) -> Iterator[str]:
    """The words as typed, and then with their typos mended."""
    typed = passage.text[passage.tokens[places[0]].start : passage.tokens[places[-1]].end].lower()
    # An English word keeps its tense: "had a stroke" is not "have a stroke".
    english = passage.index.speller.english
    mended = (word if (word := passage.spelled(n)).isalpha() and word in english else passage.words[n] for n in places)
    for form in (typed, " ".join(mended)):
        yield " ".join(_MARKS.sub("", form).replace("-", " ").split())
