"""A case with other answers, and which answer matters most."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from engine.arrays import Floats, largest
from engine.assess import Assessment, appraise, assess
from engine.case import MAX_ANSWERS, NO, UNSURE, YES, Answer, Case
from engine.facts import Facts
from engine.inference import infer
from engine.information import Contenders
from engine.interview import unasked_findings
from engine.kb import KnowledgeBase
from engine.levels import LEVELS, RANK, highest
from engine.urgency import expected_losses, state_levels

# An answer yet to be given counts only if at least this share of such people would give it.
PLAUSIBLE = 0.01
# Bounds on the work for one page: answers changed in turn, open ones tried, and those assessed in full.
_MOST_CHANGED, _SHORTLIST, _CONFIRMED = 80, 4, 3
_WORST_ANSWERS = 5
# An open question bears on the leader if an answer would cut its odds to this share or less.
_BEARS = 0.9


def given(case: Case) -> dict[str, str | float]:
    """Each finding's answer. A definite one replaces "not sure"."""
    values: dict[str, str | float] = {}
    for answer in case.answers:
        if values.get(answer.finding_id, UNSURE) == UNSURE:
            values[answer.finding_id] = answer.value
    return values


def changed(kb: KnowledgeBase, case: Case, name: str, value: str | float) -> Case:
    """The case with one answer set. Answers that would contradict it give way."""
    above, below = list(kb.lineage(name))[1:], kb.descendants[name]
    clash, clashing = (NO, set(above)) if value == YES else (YES, below)
    kept: list[Answer] = []
    lost: list[Answer] = []
    for answer in case.answers:
        goes = answer.finding_id == name or (answer.finding_id in clashing and answer.value == clash)
        (lost if goes else kept).append(answer)
    opening = any(answer.opening for answer in lost)
    # Taking back a detail does not take back the symptom that it implied.
    parent = next((step for step in above if kb.findings[step].kind != "group"), None)
    implied = parent and value != YES and any(answer.value == YES for answer in lost)
    if parent and implied and not any(a.finding_id == parent and a.value == YES and a.opening >= opening for a in kept):
        kept.append(Answer(parent, YES, opening))
    return replace(case, answers=(*kept, Answer(name, value, opening)))


@dataclass(frozen=True)
class Outcome:
    """What follows from one answer. `probability` is that of the present leader."""

    answer: Answer
    probability: float
    assessment: Assessment


@dataclass(frozen=True)
class Pivots:
    """Of `tried` answers, those that most change the leader's probability and the level."""

    tried: int
    leader: Outcome | None
    level: Outcome | None


@dataclass(frozen=True)
class Descent:
    """The leader after each of the worst answers in turn, and once the `open` questions left go against it too."""

    steps: list[tuple[Answer, float]]
    open: int
    floor: float


@dataclass(frozen=True)
class _Prospects:
    """The plausible answers to the open questions, with first estimates of what each would do."""

    answers: list[Answer]
    chance: Floats
    leader: Floats
    level_shift: Floats
    odds_ratio: Floats


class Inquiry:
    """Questions put to one assessed case. Estimates only choose what to try: each figure given is the engine's."""

    def __init__(self, kb: KnowledgeBase, case: Case, log_prior: Floats | None = None) -> None:
        self.kb, self.case, self.log_prior = kb, case, log_prior
        self.assessment = assess(kb, case, log_prior=log_prior)

    @property
    def _column(self) -> int:
        return self.kb.column[self.assessment.differential[0].record.id]

    def among_given(self) -> Pivots:
        findings = self.kb.findings
        # Each change costs more in a longer case, so fewer are tried. A plain "no" is the least likely to matter.
        answers = sorted(given(self.case).items(), key=lambda pair: pair[1] == NO and not findings[pair[0]].flag)
        most = min(_MOST_CHANGED, _MOST_CHANGED**2 // max(len(answers), 1))
        return self._pivots([other for name, value in answers for other in self._others(name, value)][:most])

    def among_open(self) -> Pivots:
        prospects = self._prospects(self.case)
        flagged = np.array([a.value == YES and bool(self.kb.findings[a.finding].flag) for a in prospects.answers])
        merits = (
            abs(prospects.leader - self.assessment.differential[0].probability),
            prospects.level_shift + prospects.chance,
            flagged * prospects.chance,
        )
        places = dict.fromkeys(place for merit in merits for place in largest(merit, _SHORTLIST).tolist())
        pivots = self._pivots([prospects.answers[place] for place in places])
        return replace(pivots, tried=len(prospects.answers))

    def descent(self) -> Descent:
        """The global sensitivity analysis of Gorry's program: suppose that every answer to come is the worst."""
        steps: list[tuple[Answer, float]] = []
        case, probability = self.case, self.assessment.differential[0].probability
        prospects = self._prospects(case)
        while len(steps) < _WORST_ANSWERS and prospects.answers:
            worst = [prospects.answers[place] for place in largest(-prospects.odds_ratio, _CONFIRMED).tolist()]
            lowest, answer = min(((self._probability(_with(case, [a])), a) for a in worst), key=lambda pair: pair[0])
            if lowest >= probability:
                break
            case, probability = _with(case, [answer]), lowest
            steps.append((answer, lowest))
            prospects = self._prospects(case)
        against: dict[str, Answer] = {}
        for place in np.argsort(prospects.odds_ratio).tolist():
            if prospects.odds_ratio[place] <= _BEARS:
                against.setdefault(prospects.answers[place].finding, prospects.answers[place])
        return Descent(steps, len(against), self._probability(_with(case, list(against.values()))))

    def _others(self, name: str, value: str | float) -> Iterator[Answer]:
        """A number has no one opposite, so it is taken back."""
        finding = self.kb.findings[name]
        others = (UNSURE,) if finding.kind == "number" else finding.options or (YES, NO)
        return (Answer(name, other) for other in others if other != value)

    def _probability(self, case: Case) -> float:
        return float(infer(self.kb, Facts.of(self.kb, case), self.log_prior).marginal[self._column])

    def _pivots(self, answers: Sequence[Answer]) -> Pivots:
        """A full assessment can search many sets of red flags, so only the most promising answers get one."""
        kb, urgency, before = self.kb, self.assessment.urgency, self.assessment.differential[0].probability
        assert urgency is not None
        glances = []
        for answer in answers:
            case = changed(kb, self.case, answer.finding, answer.value)
            if len(case.answers) > MAX_ANSWERS:
                continue
            appraisal = appraise(kb, case, Facts.of(kb, case), self.log_prior)
            shift = abs(RANK[highest(reason.level for reason in appraisal.grounds)] - RANK[urgency.level])
            glances.append((shift, float(appraisal.posterior.marginal[self._column]), answer, case))

        @cache
        def outcome(probability: float, answer: Answer, case: Case) -> Outcome:
            return Outcome(answer, probability, assess(kb, case, log_prior=self.log_prior))

        def shift_of(result: Outcome) -> int:
            after = result.assessment.urgency
            return abs(RANK[after.level] - RANK[urgency.level]) if after else 0

        glances.sort(key=lambda glance: -abs(glance[1] - before))
        # Taking back the only symptom leaves nothing to assess.
        outcomes = (outcome(*glance[1:]) for glance in glances)
        leader = next((result for result in outcomes if result.assessment.urgency), None)
        promising = sorted((glance for glance in glances if glance[0]), key=lambda glance: -glance[0])
        confirmed = []
        for glance in promising[:_CONFIRMED]:
            confirmed.append(outcome(*glance[1:]))
            if shift_of(confirmed[-1]) >= glance[0]:
                break
        return Pivots(len(glances), leader, max(filter(shift_of, confirmed), key=shift_of, default=None))

    def _prospects(self, case: Case) -> _Prospects:
        kb, network = self.kb, self.kb.network
        facts = Facts.of(kb, case)
        posterior = infer(kb, facts, self.log_prior)
        # At the top level no state is weighted up for being grave, so the weights are plain probabilities.
        states = Contenders.of(kb, posterior, state_levels(kb, facts, posterior), advised=len(LEVELS) - 1)
        mask = unasked_findings(kb, case, facts) & (kb.audience.stands_alone | network.mask(facts.yes)[network.parent])
        names = [network.finding_ids[row] for row in np.flatnonzero(mask).tolist() if len(case.answers) < MAX_ANSWERS]
        plain = [name for name in names if not kb.findings[name].valued]
        yes = states.chances(kb, posterior, np.array([network.row[name] for name in plain], dtype=np.intp))
        choices = [name for name in names if kb.findings[name].kind == "choice"]
        table = np.vstack([yes, 1 - yes, *(states.table(network.courses.tables[name]) for name in choices)])
        options = [(name, value) for value in (YES, NO) for name in plain]
        options += [(name, option) for name in choices for option in kb.findings[name].options]
        keep = np.flatnonzero(table @ states.weights >= PLAUSIBLE)
        joint = table[keep] * states.weights
        holds = (states.first == self._column) | (states.second == self._column)
        needs = states.ranks[:, None] == np.arange(len(LEVELS))
        now = expected_losses(kb, states.weights @ needs).argmin()

        def odds(weights: Floats) -> Floats:
            return np.asarray((weights @ holds + 1e-30) / (weights @ ~holds + 1e-30))

        return _Prospects(
            answers=[Answer(*options[place]) for place in keep.tolist()],
            chance=joint.sum(axis=1),
            leader=joint @ holds / joint.sum(axis=1),
            level_shift=abs(expected_losses(kb, joint @ needs).argmin(axis=1) - now).astype(float),
            odds_ratio=odds(joint) / odds(states.weights),
        )


def _with(case: Case, answers: list[Answer]) -> Case:
    return replace(case, answers=(*case.answers, *answers)[:MAX_ANSWERS])
