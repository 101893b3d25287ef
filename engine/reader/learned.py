"""Adds findings that no phrase caught. Words propose them, and the rest of the story must bear them out."""

import math
from collections.abc import Iterator, Set
from dataclasses import dataclass

from engine.arrays import largest
from engine.case import YES
from engine.facts import measured_findings
from engine.reader.clues import Clues
from engine.reader.evidence import can_tell, denied_places, is_likeness
from engine.reader.passage import Hit, Passage
from engine.reader.senses import is_meant
from engine.reader.survey import HOPELESS, Survey
from engine.reader.weights import Weights

_PROPOSALS = 14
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


def add_learned(survey: Survey, illnesses: set[int]) -> None:
    """It only adds: what the rules denied, doubted or set aside stays so. `illnesses` are places that name one."""
    passage, weights, findings = survey.passage, survey.weights, survey.passage.kb.findings
    judged = [(proposal.chance(weights.judge), proposal) for proposal in propose(survey, illnesses)]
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


def propose(survey: Survey, illnesses: Set[int] = frozenset()) -> Iterator[Proposal]:
    passage, weights, base, read, story = survey.passage, survey.weights, survey.base, survey.read, survey.story
    kb, row = passage.kb, passage.kb.network.row
    hits = [hit for hit in passage.hits if hit.finding in kb.findings]
    ruled_out = _ruled_out(passage, hits, read)
    bodily = passage.tagged(range(len(passage.tokens)), "site", "quality")
    # The name of an illness is no account of its symptoms.
    spoken_for = passage.used | illnesses
    placed, matched = passage.by_place(passage.hits), passage.by_place(passage.matched)
    for (places, clues), scores in zip(survey.parts, survey.odds, strict=True):
        here = {hit.finding for place in places for hit in placed.get(place, ()) if hit.value == YES}
        barred = ruled_out | ({hit.finding for place in places for hit in matched.get(place, ())} - read)
        names = [kb.network.finding_ids[n] for n in largest(scores, _PROPOSALS) if scores[n] > HOPELESS]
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
            rival = next((scores[row[other]] for other in names if heads[other] != head), HOPELESS)
            grounds = {
                "constant": 1,
                "words": score,
                "words_alone": min(score - base[row[name]], 6),
                "words_unread": min(unread[row[name]], 4),
                "words_elsewhere": story.odds[row[name]] - score,
                "words_for_rival": rival,
                "words_for_parent": max(scores[row[head]], HOPELESS) * (head != name),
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


def _telling(passage: Passage, weights: Weights, proposal: Proposal) -> tuple[int, ...]:
    """The places of the words that speak for a proposal."""
    each = weights.each(list(proposal.clues), passage.kb.network.row[proposal.finding])
    least = _TELLING * max(each.values(), default=0)
    return tuple(sorted({n for clue, weight in each.items() if weight >= least > 0 for n in proposal.clues[clue]}))
