"""The five levels of urgency."""

from collections.abc import Iterable
from typing import Literal, get_args

Level = Literal["self_care", "soon", "today", "emergency", "ambulance"]
LEVELS: tuple[Level, ...] = get_args(Level)
RANK: dict[Level, int] = {level: rank for rank, level in enumerate(LEVELS)}


def highest(levels: Iterable[Level]) -> Level:
    """The most urgent of some levels; `self_care` if there are none."""
    return max(levels, key=RANK.__getitem__, default="self_care")
