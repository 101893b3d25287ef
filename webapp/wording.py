"""Numbers, times and answers in a patient's words."""

import re
from datetime import UTC, datetime, timedelta

from engine.audience import addressed
from engine.case import NO, UNSURE, YES
from engine.explain import describe_value
from engine.schema import Finding
from engine.spans import DAYS_IN, describe_span

ANSWERS = {YES: "Yes", NO: "No", UNSURE: "Not sure"}
VERDICTS = {
    "expected": "This is following its usual course",
    "changed": "This may be getting worse, or be something else",
    "undecided": "It is not clear that this is on the mend",
}
_TO_A_CARER = re.compile(r"\b(your (baby|child)|the child)\b", re.IGNORECASE)
# "You" is the subject where a clause begins, and the object anywhere else.
_OBJECT = re.compile(r"\b(?!(?:or|and|if|that|when|feel) )(\w+) you\b", re.IGNORECASE)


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


def answer_to(value: str | float, finding: Finding, words: dict[str, str] = ANSWERS) -> str:
    return describe_value(finding, value) if finding.valued and value != UNSURE else words[str(value)]


def for_a_carer(line: str) -> str:
    """A sign to watch for, as told to someone else: "It wakes you" becomes "It wakes them"."""
    return line if _TO_A_CARER.search(line) else addressed(_OBJECT.sub(r"\1 them", line), for_self=False)


def span(length: timedelta) -> str:
    return describe_span(length / timedelta(days=1))


def from_now(moment: datetime) -> str:
    """Such as "2 days ago" or "in 12 hours", which is true in every time zone."""
    gap = moment - datetime.now(UTC)
    if abs(gap) < timedelta(minutes=1):
        return "just now"
    return f"in {span(gap)}" if gap > timedelta(0) else f"{span(-gap)} ago"


def clock(moment: datetime) -> str:
    return f"{moment.day} {moment:%B %Y at %H:%M} UTC"


def clinical_name(finding: Finding) -> str:
    """An area's own name is only a heading, which does not say what was asked."""
    return finding.label if finding.covers else finding.name
