"""The shape of each knowledge file. docs/authoring.md explains the keys."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    PlainValidator,
    PositiveFloat,
    model_validator,
)

from engine.levels import Level
from engine.rules import Rule, parse_rule
from engine.spans import parse_span

Sex = Literal["female", "male"]
Kind = Literal["symptom", "history", "sign", "test", "group", "area", "number", "choice"]
Region = Literal[
    "head", "eyes", "ears", "nose", "mouth", "throat", "chest", "belly", "pelvis",
    "back", "arms", "legs", "skin", "mind", "general",
]  # fmt: skip
Resource = Literal["labs", "ecg_xray", "scan", "iv_fluids", "injected_drugs", "specialist", "procedure"]
Band = Literal["always", "usual", "common", "occasional", "rare"]


def _rising(pair: tuple[float, float]) -> tuple[float, float]:
    if not 0 < pair[0] < pair[1]:
        raise ValueError("the first time must be above zero and shorter than the second")
    return pair


Chance = Annotated[float, Field(gt=0, lt=1)]
Days = Annotated[float, BeforeValidator(parse_span)]
DayRange = Annotated[tuple[Days, Days], AfterValidator(_rising)]
RuleField = Annotated[Rule, PlainValidator(parse_rule)]
Words = tuple[str, ...]
Frequencies = dict[Band | Literal["against"] | Chance, Words]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


# From this age in years, a child can say what they feel.
_TALKS_FROM = 3


class Applies(Frozen):
    sex: Sex | None = None
    min_age: float = 0
    max_age: float = 200
    pregnant: bool = False


class Settler(Frozen):
    detail: str
    level: Level


class Mark(Frozen):
    """A yes/no finding that a number measures: its typical reading, and the reading at which it counts as present."""

    centre: float
    threshold: float


class Finding(Frozen):
    id: str = Field(pattern=r"^[a-z][a-z0-9_]*$")
    file: str
    name: str
    formerly: Words = ()
    kind: Kind = "symptom"
    parent: str | None = None
    kind_of: str | None = None
    covers: Words = ()
    region: Region = "general"
    lay: str = ""
    ask: str = ""
    help: str = ""
    rate: Chance = 0.5
    applies: Applies = Applies()
    asked: bool = True
    asked_from: float = 0
    reassuring: bool = False
    lay_infant: str = ""
    flag: Level | None = None
    simpler: str = ""
    first_aid: str | None = None
    settled_by: Settler | None = None
    phrases: Words = ()
    cues: Words = ()
    combine: Words = ()
    options: dict[str, str] = {}
    unit: str = ""
    limits: tuple[float, float] = (0, 0)
    after: str | None = None
    normal: float = 0
    spread: PositiveFloat = 1
    marks: dict[str, Mark] = {}
    age_scale: dict[float, PositiveFloat] = {}

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needs = {
            "symptom": {"lay", "ask", "help", "rate"},
            "history": {"lay", "ask", "rate"},
            "area": {"lay", "ask", "rate", "covers"},
            "choice": {"lay", "ask", "options"},
            "number": {"lay", "ask", "unit", "limits"},
        }.get(self.kind, {"rate"})
        if missing := (needs | ({"simpler"} if self.flag else set())) - self.model_fields_set:
            raise ValueError(f"this {self.kind} needs {', '.join(sorted(missing))}")
        return self

    @property
    def label(self) -> str:
        """The name to show a patient."""
        return self.lay or self.name

    def label_at(self, age: float | None) -> str:
        """The name to show on a list of questions about someone of this age."""
        return self.lay_infant if self.lay_infant and age is not None and age < _TALKS_FROM else self.label

    @property
    def valued(self) -> bool:
        return self.kind in ("number", "choice")

    @property
    def for_clinician(self) -> bool:
        return self.kind in ("sign", "test")


class Variation(Frozen):
    when: RuleField
    findings: Frequencies


class Raise(Frozen):
    when: RuleField
    to: Level


class Hypothesis(Frozen):
    """What conditions and warning profiles share."""

    id: str = Field(pattern=r"^[a-z][a-z0-9_]*$")
    file: str
    name: str
    lay: str
    aka: Words = ()
    formerly: Words = ()
    about: str
    incidence: dict[NonNegativeFloat, NonNegativeFloat] = Field(min_length=1)
    female: float = Field(0.5, ge=0, le=1)
    risks: dict[str, PositiveFloat] = {}
    requires: Words = ()
    duration: DayRange
    choices: dict[str, Words] = {}
    opens: Words = Field(min_length=1)
    findings: Frequencies
    varies: tuple[Variation, ...] = ()
    urgency: Level
    raises: tuple[Raise, ...] = ()
    service: str | None = None
    resources: tuple[Resource, ...] = ()
    care: Words = ()
    first_aid: str | None = None
    advice: Words = Field(min_length=1)
    watch: Words = Field(min_length=1)

    @property
    def listed(self) -> list[str]:
        """Every finding linked to it."""
        return [*(f for group in self.findings.values() for f in group), *self.requires, *self.risks]


class Condition(Hypothesis):
    icd10: str
    lasts: DayRange | Literal["ongoing"]

    @property
    def system(self) -> str:
        return self.file.split("/")[1]


class WarningProfile(Hypothesis):
    missing: Words = Field(min_length=1)
    check: Annotated[Words, BeforeValidator(lambda text: [text] if isinstance(text, str) else text)]
    trigger: RuleField | None = None


class Floor(Frozen):
    when: RuleField
    level: Level
    reason: str
    ask: bool = True
    crisis: bool = False
    safeguarding: bool = False
    service: str | None = None
    first_aid: str | None = None


class Protocol(Frozen):
    id: str
    file: str
    name: str
    scope: RuleField | None = Field(None, alias="for")
    always_ask: bool = False
    ask: Words = ()
    rules: tuple[Floor, ...] = ()
    source: str = ""
