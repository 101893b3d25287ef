"""Why a condition has its probability: the engine's own arithmetic, step by step."""

import math
from dataclasses import dataclass
from typing import Literal

from engine.assess import Assessment
from engine.kb import KnowledgeBase
from engine.schema import Finding
from engine.spans import describe_span

# A step smaller than this, in nats, is too slight to tell a patient about.
_NOTABLE = 0.15


@dataclass(frozen=True)
class Step:
    """`weight` is a log likelihood ratio: this condition against no condition. `findings` are the answers behind it."""

    kind: Literal["yes", "no", "value", "opening"]
    findings: tuple[str, ...]
    text: str
    weight: float


@dataclass(frozen=True)
class Explanation:
    """log(probability) = log(prior) + the steps' weights + rivals + pairs.

    `rivals` is the cost of how well everything else fits; `pairs` is what it gains as one of two conditions.
    """

    prior: float
    steps: tuple[Step, ...]
    rivals: float
    pairs: float
    probability: float

    @property
    def speaks_for(self) -> list[Step]:
        steps = [step for step in self.steps if step.weight > _NOTABLE and step.kind != "opening"]
        return sorted(steps, key=lambda step: -step.weight)

    @property
    def speaks_against(self) -> list[Step]:
        return sorted((step for step in self.steps if step.weight < -_NOTABLE), key=lambda step: step.weight)


def describe_value(finding: Finding, value: float | str) -> str:
    """A number's or a choice's answer, in words."""
    if isinstance(value, str):
        return finding.options[value]
    return describe_span(value) if finding.unit == "days" else f"{round(value, 1):g} {finding.unit}"


def explain(kb: KnowledgeBase, assessment: Assessment, hypothesis: str) -> Explanation:
    posterior, facts, findings = assessment.posterior, assessment.facts, kb.findings
    assert posterior is not None, "there is no differential to explain"
    column, evidence = kb.column[hypothesis], posterior.evidence
    weights = iter(posterior.terms[:, column].tolist())
    tops = {evidence.names[place]: next(weights) for place in evidence.tops}
    denials = {name: place for place, name in enumerate(evidence.names) if name in facts.no}
    steps = []

    def valued(name: str) -> str:
        return f"{findings[name].label}: {describe_value(findings[name], facts.values[name])}"

    # A group is never asked, so its weight is shared among the members that implied it.
    for group in [name for name in tops if name in facts.yes and findings[name].kind == "group"]:
        members = [name for name in tops if name in facts.yes and findings[name].parent == group]
        share = tops.pop(group) / len(members)
        tops |= {name: tops[name] + share for name in members}
    for name, weight in tops.items():
        if name in facts.yes:
            steps.append(Step("yes", (name,), findings[name].label, weight))
            continue
        below = kb.descendants[name] | {name}
        denied = sorted(below & denials.keys(), key=denials.__getitem__)
        numbers = [n for n in sorted(facts.values) if not (below - facts.no).isdisjoint(findings[n].marks)]
        labels = ", ".join(f"“{findings[step].label}”" for step in denied)
        words = [*map(valued, numbers), *([f"No to {labels}"] if denied else [])]
        steps.append(Step("value" if numbers else "no", (*numbers, *denied), "; ".join(words), weight))
    steps += [Step("value", (name,), valued(name), next(weights)) for name in posterior.valued]
    steps += [Step("opening", (n,), f"Came with: {findings[n].label}", next(weights)) for n in posterior.openers]
    log_prior = float(posterior.log_prior[column])
    alone, overall = float(posterior.probability[column]), float(posterior.marginal[column])
    pairs = math.log(overall / alone) if alone > 0 else 0.0
    return Explanation(math.exp(log_prior), tuple(steps), -posterior.log_total, pairs, overall)
