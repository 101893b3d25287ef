"""Who the patient is, from all that has been typed or shared."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from engine.schema import Sex
from webapp import quantities, wording
from webapp.nurse import birth
from webapp.nurse.intake import Intake

SEXES = {"female": "Female", "male": "Male", "other": "Other or not known"}
_BINARY: dict[str, Sex] = {"female": "female", "male": "male"}


@dataclass(frozen=True)
class Identity:
    """`dates` holds each reading of the date of birth. `problems` holds a message for each field in doubt."""

    name: str
    dates: tuple[date, ...]
    age: float | None
    sex: Sex | None
    problems: dict[str, str]

    @property
    def born(self) -> date | None:
        return self.dates[0] if len(self.dates) == 1 else None

    @property
    def about(self) -> str:
        return ", ".join(filter(None, ["age not known" if self.age is None else wording.age(self.age), self.sex]))

    @property
    def doubts(self) -> str:
        """What suggests that the record mixes up two people."""
        return " ".join(self.problems[name] for name in ("age", "sex") if name in self.problems)

    @classmethod
    def of(cls, intake: Intake) -> Self:
        """The age is that on arrival. A date of birth outranks a typed age, then the complaint, then the patient."""
        today, problems, ages = intake.opened.at.astimezone().date(), {}, {}
        dates = birth.possible_dates(intake.text("born"), today)
        if len(dates) == 1:
            ages["date of birth"] = quantities.years_between(dates[0], today)
        elif dates:
            problems["born"] = "That date can be read in more than one way. Which is it?"
        elif intake.text("born"):
            problems["born"] = "That is not a possible date of birth. Type such as 3 Apr 1980."
        if intake.text("age"):
            try:
                ages["typed age"] = birth.parse_age(intake.text("age"))
            except ValueError as error:
                problems["age"] = str(error)
        gists = {"complaint": intake.gists.get("complaint"), "shared check": intake.handover and intake.handover.gist}
        ages |= {source: gist.age for source, gist in gists.items() if gist and gist.age is not None}
        used, age = next(iter(ages.items()), ("", None))
        for source, other in ages.items():
            if age is not None and _differ(age, other):
                message = f"The {used} gives {wording.age(age)}, but the {source} gives {wording.age(other)}."
                problems.setdefault("age", message)
        said = next((gist.sex for gist in gists.values() if gist and gist.sex), None)
        sex = _BINARY.get(intake.text("sex")) if intake.text("sex") else said
        for source, gist in gists.items():
            if sex and gist and gist.sex not in (None, sex):
                problems["sex"] = f"The record says {sex}, but the {source} says {gist.sex}."
        return cls(" ".join(intake.text("name").split()), tuple(dates), age, sex, problems)


def _differ(one: float, other: float) -> bool:
    """By more than rounding would explain, which is less for a baby."""
    return abs(one - other) > min(1.5, max(one, other) / 2 + 0.02)
