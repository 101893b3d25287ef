"""One condition's way from prior to posterior, an answer at a time."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, largest
from engine.assess import Assessment
from engine.explain import Explanation, explain
from engine.inspection.population import log_shares
from engine.kb import KnowledgeBase

_MOST_STAGES = 14


def adjusted(probability: float, prevalence: float) -> float:
    """Iliad's prevalence-adjusted figure: zero until there is evidence for a condition, however common it is."""
    return max(0.0, (probability - prevalence) / (1 - prevalence)) if prevalence < 1 else 0.0


@dataclass(frozen=True)
class Stage:
    """The probability once these answers, and those before them, have been weighed for every hypothesis."""

    text: str
    probability: float


@dataclass(frozen=True)
class Trace:
    """`share` is the prior before flattening. The stages suppose one condition: pairs come after the last."""

    share: float
    stages: tuple[Stage, ...]
    explanation: Explanation


def trace(kb: KnowledgeBase, assessment: Assessment, hypothesis: str) -> Trace:
    """The complaint comes first, then the answers that move it most, then the rest as one."""
    posterior, facts, column = assessment.posterior, assessment.facts, kb.column[hypothesis]
    assert posterior is not None, "there is no differential to trace"
    explanation = explain(kb, assessment, hypothesis)
    tops = [posterior.evidence.names[place] for place in posterior.evidence.tops]
    rows = list(posterior.terms)
    groups = {
        name: rows[place] for place, name in enumerate(tops) if name in facts.yes and kb.findings[name].kind == "group"
    }
    rows = [row for place, row in enumerate(rows) if place >= len(tops) or tops[place] not in groups]
    texts: dict[tuple[str, ...], str] = {}
    terms: dict[tuple[str, ...], Floats] = {}
    for step, row in zip(explanation.steps, rows, strict=True):
        # A symptom and its being the complaint are one stage.
        texts[step.findings], terms[step.findings] = step.text, terms.get(step.findings, 0) + row

    def weight(key: tuple[str, ...]) -> float:
        """How far it moves the odds when it is the last answer to be counted."""
        return abs(_log_odds(scores, column) - _log_odds(scores - terms[key], column))

    scores = posterior.log_prior + posterior.terms.sum(axis=0)
    keys = list(terms)
    weights = np.array([np.inf if key[0] in posterior.openers else weight(key) for key in keys])
    chosen = set(largest(weights, _MOST_STAGES if len(keys) > _MOST_STAGES + 1 else len(keys)).tolist())
    running, stages = posterior.log_prior, []
    # The engine's order puts a symptom before its details.
    for place in sorted(chosen, key=lambda place: (keys[place][0] not in posterior.openers, place)):
        running = running + terms[keys[place]]
        # A group is never asked: it comes in with the first member that implies it.
        for name in groups.keys() & kb.lineage(keys[place][0]):
            running = running + groups.pop(name)
        stages.append(Stage(texts[keys[place]], _probability(running, column)))
    if len(chosen) < len(keys):
        stages.append(Stage(f"The {len(keys) - len(chosen)} slighter answers, together", _probability(scores, column)))
    share = np.exp(log_shares(kb.network.priors.incidence(facts.age, facts.sex))[column])
    return Trace(float(share), tuple(stages), explanation)


def _probability(scores: Floats, column: int) -> float:
    weights = np.exp(scores - scores.max())
    return float(weights[column] / weights.sum())


def _log_odds(scores: Floats, column: int) -> float:
    return float(scores[column] - np.logaddexp.reduce(np.delete(scores, column), initial=-1e9))
