"""Thresholds on a summary, for continuous integration."""

import math
from dataclasses import dataclass
from typing import Literal, Self

from vignettes.measures import MEASURES
from vignettes.summary import Summary

KEYS = ("cases", "bad_rows", *MEASURES)


@dataclass(frozen=True)
class Gate:
    key: str
    side: Literal["min", "max"]
    limit: float

    @classmethod
    def parse(cls, side: Literal["min", "max"], key: str, text: str) -> Self:
        """`text` is a number or a percentage. Raises `ValueError` with what to write instead."""
        if key not in KEYS:
            raise ValueError(f"{key!r} is not a measure: use one of {', '.join(KEYS)}")
        try:
            limit = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        except ValueError:
            limit = math.nan
        if not 0 <= limit < math.inf:
            raise ValueError(f"{text!r} is not a number from zero up")
        if limit > 1 and key in MEASURES and MEASURES[key].mark:
            raise ValueError(f"{key} is a share: write it as 0.85 or 85%")
        return cls(key, side, limit)

    def failure(self, summary: Summary) -> str | None:
        """A measure that no case was labelled for fails, so that a gate cannot pass by accident."""
        value = summary[self.key]
        if value is None:
            return f"{self.key} was not measured: no case has the label for it"
        if math.isclose(value, self.limit) or (value > self.limit) == (self.side == "min"):
            return None
        return f"{self.key} is {value:.4g}, {'below' if self.side == 'min' else 'above'} the limit of {self.limit:g}"
