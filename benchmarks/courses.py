"""Simulated illnesses, seen twice. Half follow their usual course, and half change.

Nothing here reads the check-in's own rates. Each symptom has a strength that rises and falls, and how the person
feels is a noisy sense of the total. Only the list of complications is shared with the check-in.
"""

from dataclasses import dataclass, replace
from datetime import timedelta

import numpy as np

from engine.arrays import Floats
from engine.case import NO, UNSURE, YES, Answer, Case
from engine.densities import DURATION
from engine.facts import Facts
from engine.follow_up.course import check_again_after
from engine.kb import KnowledgeBase
from engine.levels import RANK
from engine.lookalikes import separations
from engine.schema import Condition
from engine.screen import Item
from vignettes.patient import interview
from vignettes.synthetic import Noise, Population

OMITTED, PERTURBED = 0.2, 0.5
FALSE_YES, NOT_SURE, SKIPS_WORDS = 0.005, 0.03, 0.25
CHANGES = ("worsening", "complication", "look_alike", "unrelated")
OVERALL = ("since_last_time", "new_since_last_time")
# An illness peaks this far through its length.
_PEAK = 0.25
# The spread of a person's sense of change, and the least change that they notice, both as log ratios.
_VAGUENESS, _NOTICED = 0.25, 0.2
# A symptom is called slight if it feels weaker than the weakest that an illness starts with.
_SLIGHT = 0.5
_LOOK_ALIKES = 5

Strengths = dict[str, float]


@dataclass(frozen=True)
class Course:
    """`kind` is "expected" or one of `CHANGES`. `story` is what the person would say at the second visit."""

    kind: str
    first: Case
    days: float
    condition: Condition
    complaint: str | None
    volunteered: tuple[Answer, ...]
    story: tuple[Answer, ...]
    seed: int

    def reply(self, kb: KnowledgeBase, items: tuple[Item, ...]) -> tuple[Answer, ...]:
        """A slip or a doubt belongs to the person and the finding, so it is the same whenever that is asked."""
        facts, answers = Facts.of(kb, replace(self.first, answers=self.story)), []
        for item in items:
            name = item.finding.id
            luck = np.random.default_rng([self.seed, kb.network.row[name], item.again]).random()
            value = YES if facts.truth(name) or luck > 1 - FALSE_YES else NO
            told = facts.values.get(name, UNSURE) if item.finding.valued else value
            answers.append(Answer(item.key, UNSURE if luck < NOT_SURE else told))
        return tuple(answers)


class Courses(Population):
    def __init__(self, kb: KnowledgeBase, seed: int) -> None:
        super().__init__(kb, Noise(omitted=0, perturbed=PERTURBED))
        self.engine, self.rng = kb, np.random.default_rng(seed)
        self.apart = separations(kb)
        self.ranks = np.array([RANK[r.urgency] if isinstance(r, Condition) else -1 for r in kb.records])

    def course(self, kind: str) -> Course:
        """Starts with an illness that is not an emergency, since those are the ones that people take home."""
        while True:
            weights = self.kb.network.priors.any_age * (self.ranks >= 0) * (self.ranks <= RANK["today"])
            if course := self._attempt(kind, self._pick(weights**0.75)):
                return course

    def _attempt(self, kind: str, start: Condition) -> Course | None:
        opening, truth = self.draw(self.rng, start.id)
        after = self._next(kind, start, opening)
        if after is None:
            return None
        had = [answer.finding for answer in truth if answer.value == YES]
        values = {answer.finding: answer for answer in truth if answer.value != YES}
        first = interview(self.engine, opening, (*opening.answers, *self._told(had), *values.values()))
        if (wait := check_again_after(self.engine, first.assessment)) is None:
            return None
        days = wait / timedelta(days=1) * self.rng.lognormal(0, 0.4)
        began = float(values[DURATION].value)
        before = {name: self.rng.uniform(0.5, 1.5) for name in had if self.kb.findings[name].kind == "symptom"}
        if kind in ("expected", "complication", "unrelated"):
            now = self._usual(start, opening, before, began, days)
        else:
            growth = self.rng.uniform(1.1, 1.8) if kind == "worsening" else self.rng.uniform(0.8, 1.3)
            now = {name: strength * growth for name, strength in before.items() if self.rng.random() < 0.9}
        # The expected course has passing ailments too, drawn from the background.
        column = self.kb.network.size if kind == "expected" else self.kb.column[after.id]
        arrived = self._findings(self.rng, opening, [column])
        complaint = next((a.finding for a in opening.answers if a.finding in now), None)
        if kind != "expected":
            arrived.append(complaint := self._opener(self.rng, after, arrived))
        for name in arrived:
            if self.kb.findings[name].kind == "symptom":
                now[name] = max(now.get(name, 0), self.rng.uniform(0.5, 1.5) * (0.3 if kind == "expected" else 1))
        history = [name for name in had if self.kb.findings[name].kind == "history"]
        told = self._told([*history, *now])
        new = [a.finding for a in told if a.finding not in had and self.kb.headline(a.finding) == a.finding]
        # Asked what is new, most name the one symptom that strikes them most, be it a passing ailment or not.
        felt = {name: now[name] * self.rng.lognormal(0, 0.5) for name in new}
        striking = sorted(new, key=lambda name: -felt[name])[:1]
        volunteered = tuple(Answer(name, opening=True) for name in striking if self.rng.random() >= SKIPS_WORDS)
        news = "nothing" if not new else "slight" if max(felt.values()) < _SLIGHT else "something"
        overall = map(Answer, OVERALL, (self._feels(before, now), news))
        story = (*told, Answer(DURATION, min(began + days, 36500)), *overall)
        return Course(kind, first.case, days, after, complaint, volunteered, story, int(self.rng.integers(2**32)))

    def _next(self, kind: str, start: Condition, person: Case) -> Condition | None:
        """What the person has at the second visit. None if this illness cannot change in that way."""
        if kind in ("expected", "worsening"):
            return start
        column = self.kb.column[start.id]
        incidence = self.kb.network.priors.incidence(person.age, person.sex)
        possible = (incidence > 0.1) & (self.ranks > 0) & (np.arange(len(incidence)) != column)
        if kind == "unrelated":
            weights = possible * incidence**0.75
        elif kind == "look_alike":
            distance = np.where(possible & (self.ranks > self.ranks[column]), self.apart[column], np.inf)
            weights = (distance <= np.sort(distance)[_LOOK_ALIKES - 1]) * np.isfinite(distance) * incidence**0.5
        else:
            entries = self.kb.follow_up.complications if self.kb.follow_up else ()
            listed = {name for entry in entries if start.id in entry.of for name in entry.to}
            weights = possible * np.array([record.id in listed for record in self.kb.records]) * incidence**0.5
        return self._pick(weights) if weights.any() else None

    def _usual(self, record: Condition, person: Case, before: Strengths, began: float, days: float) -> Strengths:
        """A lasting illness wavers. Any other peaks and fades, and each of its symptoms ends in its own time."""
        rng = self.rng
        if record.lasts == "ongoing":
            scale = rng.lognormal(-0.1, 0.15)
            return {name: strength * scale for name, strength in before.items() if rng.random() < 0.85}
        low, high = np.log(record.lasts)
        lengths = rng.lognormal((low + high) / 2 + rng.normal(0, 0.25), (high - low) / 2.56, 50)
        length = next((length for length in lengths if length > began), began * rng.uniform(1.1, 2))
        then, now = np.interp(np.array([began, began + days]) / length, [0, _PEAK, 1], [0.7, 1, 0])
        left = {n: s * now / then for n, s in before.items() if days < (length - began) * rng.uniform(0.4, 1.2) and now}
        if now and began < _PEAK * length:
            # Before its peak, an illness is still showing new symptoms.
            late = self._findings(rng, person, [self.kb.column[record.id]])
            symptoms = [name for name in late if self.kb.findings[name].kind == "symptom" and rng.random() < 0.25]
            left = dict.fromkeys(symptoms, 0.5 * now) | left
        return left

    def _feels(self, before: Strengths, now: Strengths) -> str:
        then, total = (sum(s for n, s in side.items() if self.kb.headline(n) == n) for side in (before, now))
        change = np.log((total + 0.01) / (then + 0.01)) + self.rng.normal(0, _VAGUENESS)
        if change < np.log(0.1):
            return "gone"
        if change > np.log(2):
            return "much_worse"
        return "better" if change < -_NOTICED else "worse" if change > _NOTICED else "same"

    def _told(self, names: list[str]) -> list[Answer]:
        """Leaving out a symptom leaves out its details."""
        kept = {name for name in names if self.rng.random() >= OMITTED}
        steps = {name: [s for s in self.kb.lineage(name) if self.kb.findings[s].kind != "group"] for name in names}
        return [Answer(name) for name, line in steps.items() if kept.issuperset(line)]

    def _pick(self, weights: Floats) -> Condition:
        record = self.kb.records[self.rng.choice(len(weights), p=weights / weights.sum())]
        assert isinstance(record, Condition)
        return record
