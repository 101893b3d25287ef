"""Tries an overlay on cases that it has not seen, and says why it must not be used."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev

from engine.facts import Facts
from engine.kb import KnowledgeBase
from engine.learning.counts import Example
from engine.learning.overlay import Overlay
from engine.learning.protected import is_emergency
from engine.learning.scores import Outcome, log_loss, outcome
from engine.levels import RANK, Level, highest
from engine.urgency import floors
from vignettes.load import BUILT_IN, load
from vignettes.patient import interview
from vignettes.script import Script, prepare
from vignettes.statistics import Estimate, share
from webapp.learning.live import overlaid
from webapp.learning.results import Scores, Trial

# With fewer on either side of the split, a trial says nothing.
LEAST_CASES = 30
# More held-out cases than this add time and no certainty. Every emergency is tried whatever their number.
MOST_TRIED = 5000
_RETREATS, _LEADERS = 3, 5
SHIPPED_CASES = (BUILT_IN, *sorted(BUILT_IN.with_name("practice").glob("*.jsonl")))


@dataclass(frozen=True)
class _Performance:
    """The two lists of levels are the advice to each emergency."""

    outcomes: list[Outcome]
    local: list[Level | None]
    shipped: list[Level | None]

    def scores(self) -> Scores:
        def within(places: int) -> Estimate:
            return share(sum((result.rank or math.inf) <= places for result in self.outcomes), len(self.outcomes))

        def caught(levels: list[Level | None]) -> Estimate:
            return share(sum(map(is_emergency, filter(None, levels))), len(levels))

        return Scores(log_loss(self.outcomes), within(1), within(3), caught(self.local), caught(self.shipped))


class Bench:
    """The held-out cases, and the shipped emergencies, which stand in for those that a site has too few of."""

    def __init__(self, kb: KnowledgeBase, held_out: Sequence[Example]) -> None:
        self.kb = kb
        self.tried = held_out[:: math.ceil(len(held_out) / MOST_TRIED) or 1]
        self.local = [(case, need) for case in held_out if is_emergency(need := _needed(kb, case))]
        self.shipped: list[tuple[Script, Level]] = []
        for vignette in (vignette for path in SHIPPED_CASES for vignette in load(path)):
            need = min(vignette.urgency, key=RANK.__getitem__, default="self_care")
            # A site's own knowledge base may lack a case's findings, or the words to read it with.
            if is_emergency(need) and (vignette.opening or kb.language):
                script = prepare(kb, vignette)
                if script.opening.answers:
                    self.shipped.append((script, need))
        self._advised: dict[str, list[Level | None]] = {}

    def made_safe(self, overlay: Overlay) -> Overlay:
        """Without the lessons of the conditions that would pass for a shipped emergency.

        Otherwise one borderline case would keep a site from all that it has learned. No held-out case plays a part.
        """
        for _ in range(_RETREATS):
            candidate, rivals = overlaid(self.kb, overlay), set[str]()
            advice = zip(self.shipped, self._shipped_advice(self.kb), self._shipped_advice(candidate), strict=True)
            for script in (script for (script, need), old, new in advice if _is_lost(need, old, new)):
                leaders = interview(candidate, script.opening, script.story).assessment.differential[:_LEADERS]
                rivals |= {entry.record.id for entry in leaders if not is_emergency(entry.level)}
            if not (rivals := rivals & overlay.conditions.keys()):
                break
            overlay = overlay.without(rivals)
        return overlay

    def trial(self, candidate: KnowledgeBase, in_use: KnowledgeBase | None, learned_from: int) -> Trial:
        before, after = self._perform(self.kb), self._perform(candidate)
        current = in_use and self._perform(in_use)
        refusals = self._refusals(before, after, "the shipped values")
        if current:
            refusals += self._refusals(current, after, "the overlay in use")
        gains = [old.loss - new.loss for old, new in zip(before.outcomes, after.outcomes, strict=True)]
        mean, half = fmean(gains), NormalDist().inv_cdf(0.975) * stdev(gains) / len(gains) ** 0.5
        return Trial(
            learned_from=learned_from,
            held_out=len(self.tried),
            before=before.scores(),
            in_use=current.scores() if current else None,
            after=after.scores(),
            gain=Estimate(mean, len(gains), mean - half, mean + half),
            refusals=tuple(refusals),
        )

    def dangers(self, candidate: KnowledgeBase) -> list[str]:
        """The refusals that concern emergencies alone."""
        return self._dangers(self._perform(self.kb), self._perform(candidate), "the shipped values")

    def _perform(self, kb: KnowledgeBase) -> _Performance:
        return _Performance(
            outcomes=[outcome(kb, example) for example in self.tried],
            local=[outcome(kb, example).level for example, _ in self.local],
            shipped=self._shipped_advice(kb),
        )

    def _shipped_advice(self, kb: KnowledgeBase) -> list[Level | None]:
        if kb.version not in self._advised:
            self._advised[kb.version] = [_advice(kb, script, need) for script, need in self.shipped]
        return self._advised[kb.version]

    def _refusals(self, old: _Performance, new: _Performance, rival: str) -> list[str]:
        before, after, refusals = old.scores(), new.scores(), []
        if after.log_loss >= before.log_loss:
            refusals.append(f"Its log loss is no lower than with {rival}.")
        if (after.top1.count or 0) < (before.top1.count or 0):
            refusals.append(f"It puts the confirmed diagnosis first less often than with {rival}.")
        return refusals + self._dangers(old, new, rival)

    def _dangers(self, old: _Performance, new: _Performance, rival: str) -> list[str]:
        """Case by case, so that catching one emergency never pays for missing another."""
        lost = {
            "held-out": sum(map(_is_lost, (need for _, need in self.local), old.local, new.local)),
            "shipped": sum(map(_is_lost, (need for _, need in self.shipped), old.shipped, new.shipped)),
        }
        return [
            f"It gives too low a level to {count} of the {which} emergencies caught with {rival}."
            for which, count in lost.items()
            if count
        ]


def _advice(kb: KnowledgeBase, script: Script, need: Level) -> Level | None:
    """The level at the end of the interview, which is skipped if the opening words set a floor that is enough."""
    for reason in floors(kb, Facts.of(kb, script.opening), []):
        if RANK[reason.level] >= RANK[need] and not (reason.basis == "flag" and kb.findings[reason.source].settled_by):
            return reason.level
    urgency = interview(kb, script.opening, script.story).assessment.urgency
    return urgency.level if urgency else None


def _needed(kb: KnowledgeBase, example: Example) -> Level:
    """The case's own label, or else what its confirmed condition needs in this patient."""
    record, facts = kb.hypotheses[example.condition], Facts.of(kb, example.case)
    return example.level or highest([record.urgency, *(step.to for step in record.raises if step.when.test(facts))])


def _is_lost(need: Level, old: Level | None, new: Level | None) -> bool:
    return old is not None and is_emergency(old) and RANK[new or "self_care"] < min(RANK[need], RANK[old])
