"""The shape of `follow_up.yaml`. docs/follow-up.md explains the keys."""

from typing import Annotated, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from engine.levels import LEVELS, Level
from engine.schema import Chance, Days, Frozen, RuleField, Words

Verdict = Literal["expected", "changed", "undecided"]
Share = Annotated[float, Field(ge=0, le=1)]
Odds = Annotated[float, Field(gt=1)]


class Stopping(Frozen):
    bayes_factor: Odds
    usual_items: PositiveInt
    clear: Odds
    max_items: PositiveInt
    screen_items: PositiveInt
    expected_at_cap: Odds
    changed_at_cap: Odds


class AfterChange(Frozen):
    """The search that follows a verdict of changed or undecided. The limits count every item of the visit."""

    always_ask: Words = ()
    usual_items: PositiveInt = 36
    doubt: Chance = 0.03
    sure: Chance = 0.9
    max_items: PositiveInt = 60


class Path(Frozen):
    """How an illness that has gone one way is reported."""

    keeps: Share
    brings: Share
    says: dict[str, tuple[Chance, ...]]


class Alternative(Path):
    share: Chance


class Paths(Frozen):
    over: Path
    easing: Path
    steady: Path
    worsening: Alternative
    complication: Alternative
    look_alike: Alternative
    unrelated: Alternative


class Overall(Frozen):
    """The choices that compare now with last time, and what their answers mean."""

    ask: Words = Field(min_length=1)
    gone: RuleField
    better: RuleField
    worse: RuleField
    new: RuleField
    marked: RuleField | None = None


class Seen(Frozen):
    """The choice that asks whether a clinician has taken over, and the answer that lifts a held level."""

    ask: str
    cleared: RuleField


class Complication(Frozen):
    of: Words = Field(min_length=1)
    to: dict[str, PositiveFloat] = Field(min_length=1)


class Repeats(Frozen):
    visits: int = Field(ge=2)
    within: Days


class Sooner(Frozen):
    when: RuleField
    after: Days


class Trend(Frozen):
    measure: str
    when: RuleField | None = None
    within: Days
    change: float | None = None
    each: RuleField | None = None
    days: PositiveInt = 1
    level: Level
    reason: str
    service: str | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.change) == bool(self.each):
            raise ValueError("a trend needs either `change` or `each`")
        return self


class FollowUpRules(Frozen):
    stopping: Stopping
    after_change: AfterChange = AfterChange()
    overall: Overall
    paths: Paths
    asked_outright: PositiveFloat
    complications: tuple[Complication, ...] = ()
    events: Words = ()
    changeable: Words = ()
    standing: Words = ()
    held: dict[Level, Level] = Field(default_factory=dict)
    seen: Seen | None = None
    repeats: Repeats
    ceiling: dict[Verdict, Level] = Field(min_length=3)
    check_after: dict[Level, tuple[Days, Days]] = Field(min_length=len(LEVELS))
    sooner: tuple[Sooner, ...] = ()
    recent: dict[str, Days] = Field(default_factory=dict)
    trends: tuple[Trend, ...] = ()
