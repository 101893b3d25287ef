"""Numbers and answers in a patient's words."""

from engine.case import NO, UNSURE, YES
from engine.explain import describe_value
from engine.schema import Finding
from engine.spans import DAYS_IN, describe_span

ANSWERS = {YES: "Yes", NO: "No", UNSURE: "Not sure"}


def likelihood(probability: float) -> str:
    """Such as "About 6 in 10". It never claims certainty."""
    if probability >= 0.95:
        return "More than 9 in 10"
    if probability >= 0.095:
        return f"About {round(probability * 10)} in 10"
    return f"About {round(probability * 100)} in 100" if probability >= 0.01 else "Fewer than 1 in 100"


def age(years: float) -> str:
    if years >= 2:
        return f"{int(years)} years"
    return describe_span(years * DAYS_IN["y"]) if years else "Under a day"


def answer_to(value: str | float, finding: Finding) -> str:
    return describe_value(finding, value) if finding.valued and value != UNSURE else ANSWERS[str(value)]
