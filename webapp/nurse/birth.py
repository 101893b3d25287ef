"""Dates of birth and ages, as typed. A date that can be read in two ways is never guessed."""

import re
from contextlib import suppress
from datetime import date, datetime

from engine.case import MAX_AGE
from engine.spans import DAYS_IN
from webapp import quantities

_ORDERS = ("%d %m %Y", "%m %d %Y", "%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_AGE = re.compile(r"([\d.,]+) *([a-z]*)")


def possible_dates(text: str, today: date) -> list[date]:
    """Every day of birth that the text could mean."""
    parts = re.findall(r"\d+|[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text.lower()))
    if len(parts) == 1 and len(run := parts[0]) in (6, 8):
        splits = [[run[:2], run[2:4], run[4:]], [run[:4], run[4:6], run[6:]]]
    else:
        splits = [parts] if len(parts) == 3 else []
    found = set()
    for first, second, last in splits:
        for year in (last, f"19{last}", f"20{last}"):
            for order in _ORDERS:
                with suppress(ValueError):
                    found.add(datetime.strptime(f"{first} {second} {year}", order).date())
    return sorted(day for day in found if day <= today and years_between(day, today) <= MAX_AGE)


def years_between(born: date, today: date) -> float:
    """Whole on each birthday, so that an age limit is crossed on the right day."""
    whole = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
    return min(max((today - born).days / DAYS_IN["y"], whole), whole + 0.9999)


def spelled(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def parse_age(text: str) -> float:
    """Years, from such as "45", "6 mo" or "3 weeks". Raises `ValueError` with a message for the nurse."""
    match = _AGE.fullmatch(text.lower())
    labels = [unit.label for unit in quantities.AGE_UNITS if match and unit.label.startswith(match[2])]
    if not (match and labels):
        raise ValueError("Give an age such as 45, 6 mo, 3 w or 2 d.")
    age = quantities.parse(match[1], labels[0], quantities.AGE_UNITS, (0, MAX_AGE))
    if age == 0 and labels[0] != "days":
        raise ValueError("Give a baby's age in months, weeks or days.")
    return age
