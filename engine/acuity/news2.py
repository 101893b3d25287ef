"""The National Early Warning Score, second edition."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from engine.acuity.schema import Band, News2Rules, Parameter
from engine.facts import Facts


@dataclass(frozen=True)
class Part:
    """One parameter. `points` is None until it is recorded. `note` is such as "On oxygen" or "Scale 2"."""

    finding: str
    name: str
    points: int | None
    note: str = ""


@dataclass(frozen=True)
class News2:
    """Where the score does not apply, `not_applicable` says why and there are no `parts`.

    Until the set is `complete`, `total` and `band` are only the least that they can be. `band` is None with nothing
    recorded, and for an incomplete set in the lowest band, which must not reassure.
    """

    not_applicable: str = ""
    parts: tuple[Part, ...] = ()
    band_id: str | None = None
    band: Band | None = None
    scale: int = 1

    @property
    def total(self) -> int | None:
        """None where it does not apply, or nothing is recorded."""
        points = [part.points for part in self.parts if part.points is not None]
        return sum(points) if points else None

    @property
    def missing(self) -> list[str]:
        return [part.name for part in self.parts if part.points is None]

    @property
    def complete(self) -> bool:
        return bool(self.parts) and not self.missing

    @property
    def words(self) -> str:
        """Such as "5", "at least 3", "not recorded" or "does not apply"."""
        if self.total is None:
            return "does not apply" if self.not_applicable else "not recorded"
        return str(self.total) if self.complete else f"at least {self.total}"


def news2(rules: News2Rules, facts: Facts) -> News2:
    if excluded := next((criterion for criterion in rules.not_for if criterion.holds(facts)), None):
        return News2(excluded.reason)
    parts = tuple(_part(name, parameter, facts) for name, parameter in rules.parameters.items())
    scale = 2 if facts.holds(rules.scale_2) else 1
    points = [part.points or 0 for part in parts]
    name, band = next((name, band) for name, band in reversed(rules.bands.items()) if band.reached(points))
    if band.total == 0 and any(part.points is None for part in parts):
        return News2(parts=parts, scale=scale)
    return News2(parts=parts, band_id=name, band=band, scale=scale)


def _part(finding: str, parameter: Parameter, facts: Facts) -> Part:
    score = next((score for score in parameter.scores if score.holds(facts)), None)
    if score is None or (score.steps and finding not in facts.values):
        return Part(finding, parameter.name, None)
    if not score.steps:
        return Part(finding, parameter.name, score.points, score.note)
    # The table has gaps, such as 38.0 to 38.1. A reading in one is rounded as it would be on the chart.
    charted = Decimal(str(facts.values[finding])).quantize(Decimal(10) ** -parameter.decimals, ROUND_HALF_UP)
    step = max((lowest for lowest in score.steps if lowest <= float(charted)), default=min(score.steps))
    return Part(finding, parameter.name, score.steps[step], score.note)
