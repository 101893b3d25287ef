"""An axis: its range, its ticks, and where a value falls along it."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from webapp.charts.markup import number

Value = float | datetime

# As many labels as fit side by side on a phone.
_MOST_TICKS = 5
_HOUR, _DAY = 3600, 86400
_CLOCK_STEPS = (60, 300, 900, 1800, _HOUR, 2 * _HOUR, 3 * _HOUR, 6 * _HOUR, 12 * _HOUR, _DAY, 2 * _DAY, 7 * _DAY)
_EPOCH = datetime(1970, 1, 1)


@dataclass(frozen=True)
class Axis:
    """An end left as None fits the data. Datetimes are shown on their own clock, so give them all in one zone."""

    label: str
    low: Value | None = None
    high: Value | None = None
    log: bool = False
    show: Callable[[float], str] = number
    ticks: Mapping[float, str] | None = None


@dataclass(frozen=True)
class Scale:
    axis: Axis
    low: float
    high: float
    timed: bool

    @classmethod
    def fit(cls, axis: Axis, values: Sequence[Value]) -> "Scale":
        ends = [end for end in (axis.low, axis.high) if end is not None]
        timed = any(isinstance(value, datetime) for value in (*values, *ends))
        places = [place for value in (*values, *ends) if math.isfinite(place := _place(value, axis.log))] or [0.0]
        low, high = min(places), max(places)
        margin = 0.05 * (high - low) or (_HOUR if timed else max(1.0, 0.05 * abs(low)))
        # What is never negative gets no negative axis.
        low = low - margin if axis.log or low < 0 else max(0.0, low - margin)
        low = low if axis.low is None else _place(axis.low, axis.log)
        high = high + margin if axis.high is None else _place(axis.high, axis.log)
        return cls(axis, low, high if high > low else low + margin, timed)

    def share(self, value: Value) -> float:
        """From 0 at the low end to 1 at the high end. A value beyond an end is drawn at it."""
        return min(1.0, max(0.0, self._share(_place(value, self.axis.log))))

    def holds(self, value: Value) -> bool:
        return self.low - 1e-9 <= _place(value, self.axis.log) <= self.high + 1e-9

    def text(self, value: Value) -> str:
        if isinstance(value, datetime):
            return f"{value.day} {value:%b %Y, %H:%M}"
        return (self.axis.ticks or {}).get(value) or self.axis.show(value)

    def ticks(self) -> list[tuple[float, str]]:
        """Each tick's share of the axis, and its label."""
        if self.timed:
            return self._clock_ticks()
        span = self.high - self.low
        if self.axis.ticks is not None:
            values = list(self.axis.ticks)
        elif not self.axis.log:
            values = _multiples(_round_step(span), self.low, self.high)
        elif span > 2:
            values = [10**power for power in _multiples(math.ceil(span / _MOST_TICKS), self.low, self.high)]
        elif span > 0.7:
            powers = range(math.floor(self.low), math.ceil(self.high) + 1)
            values = [digit * 10.0**power for power in powers for digit in (1, 2, 5)]
        else:
            values = _multiples(_round_step(10**self.high - 10**self.low), 10**self.low, 10**self.high)
        return [(self.share(value), self.text(value)) for value in values if self.holds(value)]

    def _share(self, place: float) -> float:
        return (place - self.low) / (self.high - self.low)

    def _clock_ticks(self) -> list[tuple[float, str]]:
        least = (self.high - self.low) / (_MOST_TICKS - 1)
        step = next((step for step in _CLOCK_STEPS if step >= least), math.ceil(least / (7 * _DAY)) * 7 * _DAY)
        ticks = []
        for place in _multiples(step, self.low, self.high):
            moment = _EPOCH + timedelta(seconds=place)
            day = f"{moment:%b %Y}" if step > 90 * _DAY else f"{moment.day} {moment:%b}"
            ticks.append((self._share(place), f"{moment:%H:%M}" if place % _DAY else day))
        return ticks


def _place(value: Value, log: bool) -> float:
    if isinstance(value, datetime):
        return (value.replace(tzinfo=None) - _EPOCH).total_seconds()
    if log:
        return math.log10(value) if value > 0 else -math.inf
    return value


def _round_step(span: float) -> float:
    least = span / _MOST_TICKS
    power = 10.0 ** math.floor(math.log10(least))
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= least * (1 - 1e-9))


def _multiples(step: float, low: float, high: float) -> list[float]:
    counts = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    return [round(count * step, 12) for count in counts]
