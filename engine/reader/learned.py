"""Adds findings that no phrase caught. Words propose them, and the rest of the story must bear them out."""

import math
from collections.abc import Iterator, Set
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, largest
from engine.case import YES
from engine.facts import measured_findings
from engine.reader.clues import Clues, story_clues, word_clues
from engine.reader.evidence import can_tell, denied_places, is_likeness, statements
from engine.reader.passage import Hit, Passage
from engine.reader.senses import is_meant
from engine.reader.weights import Weights

_PROPOSALS = 14
# Log odds below this are all alike.
_HOPELESS = -9.0
# How far the story's belief trusts a finding that the rules read, the least chance that it counts, and its tempering.
_RULED, _LEAST, _TEMPERING = 0.75, 0.05, 0.8
# A story holds findings that its condition does not cause.
_UNRELATED = 0.1
# Words that no rule has used must add this much, or a finding would be inferred from others and not read.
_OWN_WORDS = 1.0
# A story with this many findings points so clearly to a condition that any of its findings would fit. The words must
# then reach these log odds by themselves.
_FULL, _WORDS_IF_FULL = 8, {"flag": -2.0, "first": 0.0, "other": 1.5}
# The words shown for a finding are those with at least this share of its best clue's weight.
_TELLING = 0.4


@dataclass(frozen=True)
class Proposal:
    finding: str
    clues: Clues
    grounds: dict[str, float]

    def chance(self, judge: dict[str, float]) -> float:
        return 1 / (1 + math.exp(-sum(judge[name] * value for name, value in self.grounds.items())))


def add_learned(passage: Passage, illnesses: set[int]) -> None:
    """It only adds: what the rules denied, doubted or set aside stays so. `illnesses` are places that name one."""
    weights, findings = passage.index.weights, passage.kb.findings
    if weights is None:
        return
    judged = [(proposal.chance(weights.judge), proposal) for proposal in propose(passage, weights, illnesses)]
    silent = not passage.symptoms()
    full = len({passage.kb.headline(hit.finding) for hit in passage.hits if not passage.finding(hit).valued}) >= _FULL
    for chance, proposal in sorted(judged, key=lambda pair: -pair[0]):
        finding = findings[proposal.finding]
        first = silent and finding.kind == "symptom" and not finding.flag
        kind = "flag" if finding.flag in ("emergency", "ambulance") else "first" if first else "other"
        sure = chance >= weights.needed[kind] and not (full and proposal.grounds["words"] < _WORDS_IF_FULL[kind])
        places = _telling(passage, weights, proposal) if sure else ()
        hit = Hit(finding.id, places)
        if places and is_meant(passage, finding.id, places) and not is_likeness(passage, hit):
            passage.add(hit)
            silent &= not first


def propose(passage: Passage, weights: Weights, illnesses: Set[int] = frozenset()) -> Iterator[Proposal]:
    kb, row = passage.kb, passage.kb.network.row
    parts = [(places, clues) for places in statements(passage) if (clues := word_clues(passage, places))]
    # A lone word is for the rules, which know when it is too vague.
    if not parts or len(passage.tokens) < 2:
        return
    hits = [hit for hit in passage.hits if hit.finding in kb.findings]
    base = weights.bias + weights.scores(story_clues(passage))
    odds = np.array([base + weights.scores(clues) for _, clues in parts])
    read = {step for hit in hits if hit.value == YES for step in kb.lineage(hit.finding)}
    ruled_out = _ruled_out(passage, hits, read)
    bodily = passage.tagged(range(len(passage.tokens)), "site", "quality")
    # The name of an illness is no account of its symptoms.
    spoken_for = passage.used | illnesses
    story = _Story(passage, weights, odds.max(axis=0), read)
    placed, matched = passage.by_place(passage.hits), passage.by_place(passage.matched)
    for (places, clues), scores in zip(parts, odds, strict=True):
        here = {hit.finding for place in places for hit in placed.get(place, ()) if hit.value == YES}
        barred = ruled_out | ({hit.finding for place in places for hit in matched.get(place, ())} - read)
        names = [kb.network.finding_ids[n] for n in largest(scores, _PROPOSALS) if scores[n] > _HOPELESS]
        fresh = [clue for clue, at in clues.items() if not spoken_for.issuperset(at)]
        unread = weights.scores(fresh)
        denied = denied_places(passage, places)
        affirmed = weights.scores(clue for clue in fresh if denied.isdisjoint(clues[clue])) if denied else unread
        heads = {name: kb.headline(name) for name in names}
        for name, head in heads.items():
            finding, score = kb.findings[name], float(scores[row[name]])
            if name in read or not barred.isdisjoint(kb.lineage(name)) or not passage.applies(finding):
                continue
            # Denied words speak only for what is itself a lack: "will not wake".
            own = unread[row[name]] if name in passage.index.lacks else min(unread[row[name]], affirmed[row[name]])
            if own < _OWN_WORDS or not can_tell(passage, places, finding):
                continue
            rival = next((scores[row[other]] for other in names if heads[other] != head), _HOPELESS)
            grounds = {
                "constant": 1,
                "words": score,
                "words_alone": min(score - base[row[name]], 6),
                "words_unread": min(unread[row[name]], 4),
                "words_elsewhere": story.odds[row[name]] - score,
                "words_for_rival": rival,
                "words_for_parent": max(scores[row[head]], _HOPELESS) * (head != name),
                "fits_story": story.fit(name),
                "frequency": math.log(weights.frequency[row[name]].mean()),
                "examples": math.log1p(weights.examples[row[name]]),
                "length": math.log(len(clues)),
                "detail": head != name,
                "parent_read": head != name and head in read,
                "nothing_read": not read,
                "nothing_bodily": not (read or bodily),
                "nothing_read_here": not here,
                "share_read": sum(place in passage.used for place in places) / len(places),
                "history": finding.kind == "history",
                "sign": finding.for_clinician,
            }
            yield Proposal(name, clues, {key: float(value) for key, value in grounds.items()})


def _ruled_out(passage: Passage, hits: list[Hit], read: set[str]) -> set[str]:
    """What was denied or doubted, what a number or an opposite settles, and what is never guessed."""
    denied = {hit.finding for hit in hits if hit.value != YES and not hit.partial} - read
    numbers = {hit.finding: hit.value for hit in hits if passage.finding(hit).marks}
    context = passage.index.language.context
    opposed = {name for names in context.opposites.items() if not read.isdisjoint(names) for name in names} - read
    return denied.union(measured_findings(passage.kb, numbers, passage.age), opposed, context.never_guessed)


class _Story:
    """A rough belief about the condition, from all that the text may say."""

    def __init__(self, passage: Passage, weights: Weights, odds: Floats, read: set[str]) -> None:
        kb = passage.kb
        self.kb, self.frequency, self.odds = kb, weights.frequency, odds
        chances = 1 / (1 + np.exp(-np.maximum(odds, _HOPELESS)))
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


def _telling(passage: Passage, weights: Weights, proposal: Proposal) -> tuple[int, ...]:
    """The places of the words that speak for a proposal."""
    each = weights.each(list(proposal.clues), passage.kb.network.row[proposal.finding])
    least = _TELLING * max(each.values(), default=0)
    return tuple(sorted({n for clue, weight in each.items() if weight >= least > 0 for n in proposal.clues[clue]}))
