"""The telephone numbers to show."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from engine.settings import Guidance
from webapp.config import SettingError


@dataclass(frozen=True)
class Line:
    number: str
    label: str

    @property
    def link(self) -> str:
        return f"tel:{self.number.replace(' ', '')}"


@dataclass(frozen=True)
class Directory:
    """One region's numbers, labelled by service; or, with no region, all of them, labelled by country."""

    region: str
    emergency: tuple[Line, ...]
    crisis: tuple[Line, ...]
    advice: tuple[Line, ...]

    @classmethod
    def of(cls, guidance: Guidance, region: str) -> Self:
        if not region:
            everywhere = guidance.regions.values()
            return cls(
                region,
                _lines((place.emergency, place.name) for place in everywhere),
                _lines((place.crisis, place.name) for place in everywhere),
                _lines((place.advice, place.name) for place in everywhere),
            )
        if region not in guidance.regions:
            raise SettingError(f"SIGNPOST_REGION must be one of {', '.join(guidance.regions)}, not {region!r}.")
        here = guidance.regions[region]
        return cls(
            region,
            _lines([(here.emergency, "")]),
            _lines([(here.crisis, here.crisis_name)]),
            _lines([(here.advice, here.advice_name or "Health advice")]),
        )


def _lines(entries: Iterable[tuple[str | None, str]]) -> tuple[Line, ...]:
    labels: dict[str, list[str]] = {}
    for number, label in entries:
        if number:
            labels.setdefault(number, []).append(label)
    return tuple(Line(number, ", ".join(names)) for number, names in labels.items())
