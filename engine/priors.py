"""How often each hypothesis presents, by age and sex."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Floats
from engine.case import MAX_AGE
from engine.schema import Hypothesis, Sex, WarningProfile
from engine.settings import Inference

# Ages are spaced by their square root, because a month matters to a baby as a decade does to an adult.
_ROOT_AGES = np.linspace(0, np.sqrt(MAX_AGE), 281)
_NEVER = 1e-20


@dataclass(frozen=True)
class Priors:
    """Curves hold the fourth root of incidence: it bends like a logarithm, and still reaches zero.

    `sex_blind` holds factors that undo the sex ratio of every condition that both sexes get, and 1 for the background.
    """

    curves: Floats
    any_age: Floats
    by_sex: dict[Sex | None, Floats]
    sex_blind: dict[Sex | None, Floats]
    exponent: float
    log_weight: Floats

    @classmethod
    def compile(cls, records: Sequence[Hypothesis], constants: Inference) -> Self:
        points = [np.array(sorted(record.incidence.items())).T for record in records]
        curves = np.array([np.interp(_ROOT_AGES, ages**0.5, rates**0.25) for ages, rates in points]).T.copy()
        any_age = np.average(curves**4, axis=0, weights=_ROOT_AGES * (_ROOT_AGES**2 < 85))
        female = np.array([record.female for record in records])
        # A condition of one sex has its incidence counted within that sex.
        scale = np.where((female == 0) | (female == 1), 1.0, 2.0)
        by_sex: dict[Sex | None, Floats] = {"female": female * scale, "male": (1 - female) * scale, None: scale / 2}
        # A profile spans a whole family, so it fits loosely and would otherwise crowd out what is known.
        weight = [constants.warning_weight if isinstance(record, WarningProfile) else 1 for record in records]
        exponent = constants.prior_exponent
        blind = {sex: np.append(np.where(scale == 2, own, 1) ** -exponent, 1) for sex, own in by_sex.items()}
        return cls(curves, any_age, by_sex, blind, exponent, np.log(weight))

    def incidence(self, age: float | None, sex: Sex | None) -> Floats:
        """Episodes per 100,000 people a year."""
        if age is None:
            return self.any_age * self.by_sex[sex]
        row, part = divmod(min(age**0.5 / _ROOT_AGES[1], len(_ROOT_AGES) - 1.001), 1)
        root = (1 - part) * self.curves[int(row)] + part * self.curves[int(row) + 1]
        return np.asarray(np.square(np.square(root)) * self.by_sex[sex])

    def log_prior(self, age: float | None, sex: Sex | None) -> Floats:
        weights = self.exponent * np.log(self.incidence(age, sex) + _NEVER) + self.log_weight
        return np.asarray(weights - np.log(np.exp(weights).sum()))
