"""Numbers typed with a unit, and ages."""

import math
import re
from dataclasses import dataclass
from datetime import date

from engine.spans import DAYS_IN

# A comma before three digits could be a thousands separator, so it is refused.
_AMOUNT = re.compile(r"(\d{1,9}(?:\.\d{0,9}|,\d{1,2})?|\.\d{1,9})(\D.{0,12})?")
_SHORT_FOR = {"bpm": "/min", "hr": "hours", "wk": "weeks", "mth": "months", "yr": "years"}


@dataclass(frozen=True)
class Unit:
    """A typed amount is `(amount - zero) * size` in the stored unit."""

    label: str
    size: float = 1
    zero: float = 0

    def stored(self, amount: float) -> float:
        # Rounding puts 100.4 °F exactly on a 38 °C threshold.
        return round((amount - self.zero) * self.size, 10)

    def typed(self, value: float) -> float:
        return value / self.size + self.zero


_SPANS = {"minutes": "min", "hours": "h", "days": "d", "weeks": "w", "months": "mo", "years": "y"}
AGE_UNITS = tuple(Unit(name, DAYS_IN[_SPANS[name]] / DAYS_IN["y"]) for name in ("years", "months", "weeks", "days"))
_UNITS = {
    "days": tuple(Unit(name, DAYS_IN[key]) for name, key in _SPANS.items()),
    "°C": (Unit("°C"), Unit("°F", 5 / 9, 32)),
    "mmol/L": (Unit("mmol/L"), Unit("mg/dL", 1 / 18.016)),
    "kg": (Unit("kg"), Unit("lb", 0.45359237)),
}


def units_for(stored_unit: str) -> tuple[Unit, ...]:
    return _UNITS.get(stored_unit, (Unit(stored_unit),))


def parse(text: str, label: str, units: tuple[Unit, ...], limits: tuple[float, float]) -> float:
    """The amount in the stored unit. A unit typed after the number, as in "101 F", outranks the chosen `label`.

    Raises `ValueError` with a message for the person.
    """
    typed = _AMOUNT.fullmatch(text.strip())
    if typed is None or (typed[2] and not _named(typed[2], units)):
        raise ValueError("Enter a number, using digits.")
    unit = _named(typed[2] or label, units)
    if unit is None:
        raise ValueError("Choose a unit.")
    value = unit.stored(float(typed[1].replace(",", ".")))
    if not limits[0] <= value <= limits[1]:
        low, high = (f"{round(unit.typed(limit), 1):,.10g}" for limit in limits)
        raise ValueError(f"Enter a number from {low} to {high} {unit.label}, or check the unit.")
    return value


def _named(text: str, units: tuple[Unit, ...]) -> Unit | None:
    """The one unit that the text names or abbreviates."""

    def plain(label: str) -> str:
        return re.sub(r"[°\s]", "", label.casefold())

    word = plain(text)
    stem = word.removesuffix("s") or word
    stem = _SHORT_FOR.get(stem, stem)
    fits = [u for u in units if plain(u.label) == word or (stem[-1:].isalpha() and plain(u.label).startswith(stem))]
    return fits[0] if len(fits) == 1 else None


def as_typed(value: float, units: tuple[Unit, ...]) -> tuple[str, str]:
    """The amount and unit that a person would most likely have typed for a stored value."""
    largest_first = sorted(units, key=lambda unit: -unit.size)
    exact = (
        unit
        for digits in (0, 1)
        for unit in largest_first
        if unit.typed(value) >= 1 and math.isclose(unit.typed(value), round(unit.typed(value), digits), abs_tol=1e-5)
    )
    unit = next(exact, next((unit for unit in largest_first if unit.typed(value) >= 1), largest_first[-1]))
    return f"{round(unit.typed(value), 4):.10g}", unit.label


def years_between(born: date, day: date) -> float:
    """An age, exactly whole on each birthday, so that an age limit is crossed on the right day."""
    whole = day.year - born.year - ((day.month, day.day) < (born.month, born.day))
    if whole < 0:
        return 0
    birthday = date(born.year + whole, born.month, 1).toordinal() + born.day - 1
    return whole + min((day.toordinal() - birthday) / DAYS_IN["y"], 0.999)
