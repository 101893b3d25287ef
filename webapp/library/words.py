"""The knowledge's own terms, in a clinician's words."""

import math

from engine.case import NO, UNSURE, YES
from engine.explain import describe_value
from engine.kb import KnowledgeBase
from engine.levels import Level
from engine.rules import Answered, AtLeast, Rule
from engine.schema import Finding
from engine.spans import DAYS_IN, describe_span
from webapp.charts import number
from webapp.wording import ANSWERS

LEVEL_NAMES: dict[Level, str] = {
    "self_care": "Self-care",
    "soon": "Appointment",
    "today": "Today",
    "emergency": "Emergency",
    "ambulance": "Ambulance",
}
KINDS: dict[str, str] = {
    "symptom": "Symptoms",
    "history": "History and risk factors",
    "sign": "Signs",
    "test": "Tests",
    "number": "Numbers",
    "choice": "One-of questions",
    "group": "Clusters",
    "area": "Broad questions",
}
_SYSTEMS = {"ent": "Ear, nose and throat"}
_SIGNS = {"<": "under", "<=": "at most", ">": "over", ">=": "at least", "=": "is"}


def system(folder: str) -> str:
    return _SYSTEMS.get(folder, folder.replace("_", " ").capitalize())


def ratio(value: float) -> str:
    """A likelihood ratio, to two figures."""
    return number(float(f"{value:.2g}")) if math.isfinite(value) else "infinite"


def factor(log: float) -> str:
    """A multiplier, from its natural log. A long case's can be beyond a float."""
    if abs(log) < 9:
        return number(math.exp(log))
    power, rest = divmod(log / math.log(10), 1)
    return f"{10**rest:.2f}e{power:.0f}"


def options(finding: Finding) -> dict[str, str]:
    """The answers to anything but a number."""
    return (finding.options or {value: ANSWERS[value] for value in (YES, NO)}) | {UNSURE: ANSWERS[UNSURE]}


def rule(kb: KnowledgeBase, test: Rule, nested: bool = False) -> str:
    """Such as "Age at least 75 years or Diabetes"."""
    if isinstance(test, AtLeast):
        parts = [rule(kb, part, nested=True) for part in test.parts]
        if len(parts) == 1:
            return parts[0]
        joiner = {1: " or ", len(parts): " and "}.get(test.count)
        text = joiner.join(parts) if joiner else f"at least {test.count} of: {'; '.join(parts)}"
        return f"({text})" if nested else text
    if isinstance(test, Answered):
        return ("" if test.wanted else "no ") + kb.findings[test.finding].name
    if test.finding == "age":
        return f"Age {_SIGNS[test.sign]} {describe_span(float(test.limit) * DAYS_IN['y'])}"
    finding = kb.findings[test.finding]
    return f"{finding.name} {_SIGNS[test.sign]} {describe_value(finding, test.limit)}"
