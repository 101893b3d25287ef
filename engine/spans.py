"""Lengths of time, as the knowledge base writes them and as people read them."""

import re

DAYS_IN = {"min": 1 / 1440, "h": 1 / 24, "d": 1.0, "w": 7.0, "mo": 365.25 / 12, "y": 365.25}
_WORDS = {"min": "minute", "h": "hour", "d": "day", "w": "week", "mo": "month", "y": "year"}
_SPAN = re.compile(rf"(\d+(?:\.\d+)?) ?({'|'.join(DAYS_IN)})")


def parse_span(text: object) -> float:
    """Days in a span such as `36h` or `2w`."""
    match = _SPAN.fullmatch(str(text))
    if match is None:
        raise ValueError(f"{text!r} is not a time: write a number and one of {', '.join(DAYS_IN)}")
    return float(match[1]) * DAYS_IN[match[2]]


def describe_span(days: float) -> str:
    """`1.5` is "36 hours" and `21` is "3 weeks": the largest unit that counts two, or exactly one."""
    fitting = [unit for unit, size in DAYS_IN.items() if days >= 1.99 * size or abs(days / size - 1) < 0.02]
    unit = fitting[-1] if fitting else "min"
    count = round(days / DAYS_IN[unit])
    return f"{count} {_WORDS[unit]}{'' if count == 1 else 's'}"
