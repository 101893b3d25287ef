"""Dates of birth and ages, as typed. A date that can be read in two ways is never guessed."""

import re
from contextlib import suppress
from datetime import date, datetime

from engine.case import MAX_AGE
from webapp import quantities

_ORDERS = ("%d %m %Y", "%m %d %Y", "%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")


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
    return sorted(day for day in found if day <= today and quantities.years_between(day, today) <= MAX_AGE)


def spelled(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def parse_age(text: str) -> float:
    """Years, from such as "45", "6 mo" or "3 weeks". Raises `ValueError` with a message for the nurse."""
    try:
        age = quantities.parse(text, "years", quantities.AGE_UNITS, (0, MAX_AGE))
    except ValueError:
        raise ValueError(f"Give an age such as 45, 6 mo, 3 w or 2 d, up to {MAX_AGE} years.") from None
    if age == 0 and "d" not in text.lower():
        raise ValueError("Give a baby's age in months, weeks or days.")
    return age
