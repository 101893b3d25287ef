"""A learned second opinion on level 3, from a note's words. It backs up the rules, which miss what they cannot name."""

import math
from functools import lru_cache

from engine.acuity.schema import GRAVITY_FILE
from engine.facts import Facts
from engine.kb import KnowledgeBase
from engine.reader import Reading
from engine.reader.clues import word_clues
from engine.reader.passage import Passage
from engine.regression import Regression, Worths

# Keeps the odds finite, and a risk near zero from deciding by itself.
_SLACK = 0.03
# Keeps one word of a short note from deciding by itself.
_PADDING = 20
# What a finding is worth beside a word, and so how freely its weight is fitted.
_FINDING = 0.2


@lru_cache(maxsize=4)
def gravity_model(kb: KnowledgeBase) -> Regression | None:
    return Regression.model_validate(kb.language[GRAVITY_FILE]) if kb.acuity and GRAVITY_FILE in kb.language else None


def word_worths(passage: Passage, reading: Reading) -> Worths:
    """Readings are left out, since a nurse may type them in the note or in their own fields."""
    measures = (mention for mention in reading.mentions if passage.kb.findings[mention.finding].valued)
    measured = {letter for mention in measures for letter in range(mention.start, mention.end)}
    places = (n for n, token in enumerate(passage.tokens) if token.start not in measured and not token.has("number"))
    words = {clue for place in places for clue in word_clues(passage, [place])}
    return dict.fromkeys(words, (len(words) + _PADDING) ** -0.5)


def case_worths(facts: Facts, risk: float) -> Worths:
    """The findings that are present now, and the share of the posterior on conditions that cannot wait."""
    present = {f"has:{name}": _FINDING for name, truth in facts.known.items() if truth}
    return present | {"case:risk": math.log((risk + _SLACK) / (1 - risk + _SLACK))}
