"""What the learned weights make of a text: each statement's odds for every finding, and the story that they tell."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.case import YES
from engine.reader.clues import Clues, story_clues, word_clues
from engine.reader.evidence import statements
from engine.reader.passage import Passage
from engine.reader.weights import Weights

# Log odds below this are all alike.
HOPELESS = -9.0
# How far the story's belief trusts a finding that the rules read, the least chance that it counts, and its tempering.
_RULED, _LEAST, _TEMPERING = 0.75, 0.05, 0.8
# A story holds findings that its condition does not cause.
_UNRELATED = 0.1


class Story:
    """A rough belief about the condition, from all that the text may say."""

    def __init__(self, passage: Passage, weights: Weights, odds: Floats, read: set[str]) -> None:
        kb = passage.kb
        self.kb, self.frequency, self.odds = kb, weights.frequency, odds
        chances = 1 / (1 + np.exp(-np.maximum(odds, HOPELESS)))
        ruled = [kb.network.row[name] for name in read if kb.findings[name].kind != "group"]
        chances[ruled] = np.maximum(chances[ruled], _RULED)
        rows = np.flatnonzero(chances >= _LEAST)
        lift = self.frequency[rows] / self.frequency[rows].mean(axis=1, keepdims=True)
        terms = _TEMPERING * np.log1p(chances[rows, None] * (1 - _UNRELATED) * (lift - 1))
        self.terms = {kb.network.finding_ids[row]: term for row, term in zip(rows, terms, strict=True)}
        self.total = kb.network.priors.log_prior(passage.age, passage.sex) + terms.sum(axis=0)
        self.fits: dict[str, float] = {}

    def fit(self, name: str) -> float:
        """The log chance of a finding, given the rest of the story."""
        if name not in self.fits:
            scores = self.total - sum(
                self.terms[own] for own in sorted(self.terms.keys() & {name, *self.kb.descendants[name]})
            )
            belief = np.exp(scores - scores.max())
            self.fits[name] = math.log(belief @ self.frequency[self.kb.network.row[name]] / belief.sum())
        return self.fits[name]


@dataclass(frozen=True)
class Survey:
    """`odds` has a row for each of the `parts`, of which `base` is common to all. `read` is what the rules affirmed."""

    passage: Passage
    weights: Weights
    parts: list[tuple[Sequence[int], Clues]]
    base: Floats
    odds: Floats
    read: set[str]
    story: Story

    @classmethod
    def of(cls, passage: Passage, weights: Weights | None) -> Self | None:
        # A lone word is for the rules, which know when it is too vague.
        if weights is None or len(passage.tokens) < 2:
            return None
        parts = [(places, clues) for places in statements(passage) if (clues := word_clues(passage, places))]
        if not parts:
            return None
        kb = passage.kb
        base = weights.bias + weights.scores(story_clues(passage))
        odds = np.array([base + weights.scores(clues) for _, clues in parts])
        affirmed = (hit.finding for hit in passage.hits if hit.value == YES and hit.finding in kb.findings)
        read = {step for name in affirmed for step in kb.lineage(name)}
        return cls(passage, weights, parts, base, odds, read, Story(passage, weights, odds.max(axis=0), read))
