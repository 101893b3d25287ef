"""The shape of `acuity.yaml` and `language/gravity.yaml`. docs/acuity.md explains the keys."""

from collections.abc import Iterator
from typing import Annotated, Literal, Protocol, Self, get_args

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveFloat, model_validator

from engine.levels import LEVELS, Level
from engine.rules import Rule
from engine.schema import Chance, Days, Frozen, Hypothesis, Resource, RuleField, Words

EsiLevel = Annotated[int, Field(ge=1, le=5)]
Light = Literal["green", "amber", "red"]
GRAVITY_FILE = "gravity"


def _rising(pair: tuple[float, float]) -> tuple[float, float]:
    if pair[0] > pair[1]:
        raise ValueError("the lower limit must come first")
    return pair


Range = Annotated[tuple[float, float], AfterValidator(_rising)]


class Judge(Protocol):
    """A case's facts, or what has been read of a note so far."""

    def holds(self, rule: Rule) -> bool: ...


class Conditional(Frozen):
    """Holds when `when` is true, or absent, and `unless` is not known to be true."""

    when: RuleField | None = None
    unless: RuleField | None = None

    def holds(self, known: Judge) -> bool:
        return (self.when is None or known.holds(self.when)) and not (self.unless and known.holds(self.unless))


class Criterion(Conditional):
    when: RuleField
    reason: str


class Normal(Conditional):
    """A reading outside `usual` is marked, and one outside `safe` is marked strongly. Both include their ends."""

    usual: Range
    safe: Range


class Score(Conditional):
    """Fixed `points`, or `steps`: the lowest reading of each step, with its points."""

    points: NonNegativeInt | None = None
    steps: dict[float, NonNegativeInt] = Field(default_factory=dict)
    note: str = ""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.points is None) == (not self.steps):
            raise ValueError("give either points or steps")
        return self


class Parameter(Frozen):
    """The first of `scores` that holds is used. The chart records a reading to `decimals` places."""

    name: str
    decimals: NonNegativeInt = 0
    scores: tuple[Score, ...]


class Band(Frozen):
    """Reached by a `total`, or by `single` points in one parameter."""

    name: str
    response: str
    total: NonNegativeInt | None = None
    single: NonNegativeInt | None = None

    def reached(self, points: list[int]) -> bool:
        return (self.total is not None and sum(points) >= self.total) or (
            self.single is not None and max(points, default=0) >= self.single
        )


class News2Rules(Frozen):
    """`bands` go from the lowest to the highest."""

    not_for: tuple[Criterion, ...]
    scale_2: RuleField
    parameters: dict[str, Parameter]
    bands: dict[str, Band] = Field(min_length=1)


class Colour(Frozen):
    action: str
    features: tuple[Criterion, ...] = ()


class LightRules(Frozen):
    scope: RuleField = Field(alias="for")
    feverish: RuleField
    measure: Words
    red: Colour
    amber: Colour
    green: Colour


class Tier(Frozen):
    name: str
    wait: Days


class Workup(Criterion):
    """What a presentation usually takes. With no `needs`, it is one that takes nothing."""

    needs: tuple[Resource, ...] = ()


class Safeguard(Criterion):
    """The least acute level that it allows. With `unexplained`, it holds only if the complaint is in doubt."""

    level: Literal[2, 3, 4]
    unexplained: bool = False


class Worry(Conditional):
    risk_share: Chance


class Outlook(Frozen):
    """How the posterior is read for someone who has come to an emergency department.

    The `overruling` shares replace the others where the complaint has a usual work-up.
    Each `worrying` line that holds can lower the share that makes a patient high risk.
    A `stretcher_case` needs an ambulance only to be moved, so a protocol's call for one is no sign of high risk.
    Level 3 becomes level 2 where the learned second opinion reaches `grave_chance`.
    """

    attendance: dict[Level, PositiveFloat] = Field(min_length=len(LEVELS))
    high_risk: Words
    incidental: Words = ()
    stretcher_case: Conditional | None = None
    can_wait: Words = ()
    high_risk_share: Chance
    overruling_risk_share: Chance
    worrying: tuple[Worry, ...] = ()
    resource_share: Chance
    overruling_share: Chance
    grave_chance: Chance | None = None

    def risk_share(self, known: Judge, explained: bool) -> float:
        """How much of the posterior must be on conditions that cannot wait, to make a patient high risk."""
        usual = self.overruling_risk_share if explained else self.high_risk_share
        return min([usual, *(worry.risk_share for worry in self.worrying if worry.holds(known))])

    def cannot_wait(self, record: Hypothesis) -> bool:
        return record.id in self.high_risk or (record.urgency == "ambulance" and record.id not in self.can_wait)


class EsiRules(Frozen):
    """`terms` holds rules that others reuse as YAML anchors. With no age, rules see `assumed_age`, in years."""

    levels: dict[EsiLevel, Tier] = Field(min_length=5)
    resource_names: dict[Resource, str] = Field(min_length=len(get_args(Resource)))
    assumed_age: PositiveFloat
    terms: tuple[RuleField, ...] = ()
    life_saving: tuple[Criterion, ...]
    high_risk: tuple[Criterion, ...]
    prompts: tuple[Criterion, ...]
    workups: tuple[Workup, ...]
    safeguards: tuple[Safeguard, ...] = ()
    red_flag_needs: tuple[Resource, ...]
    outlook: Outlook


class AcuityRules(Frozen):
    vitals: dict[str, tuple[Normal, ...]]
    news2: News2Rules
    traffic_light: LightRules
    esi: EsiRules

    def rules(self) -> Iterator[tuple[str, Rule]]:
        """Every rule, with its key in the file."""
        return _rules_in(self, ())


def _rules_in(part: object, path: tuple[object, ...]) -> Iterator[tuple[str, Rule]]:
    if isinstance(part, Rule):
        yield ".".join(map(str, path)), part
    elif isinstance(part, Frozen | dict | tuple):
        for key, child in enumerate(part) if isinstance(part, tuple) else dict(part).items():
            yield from _rules_in(child, (*path, key))
