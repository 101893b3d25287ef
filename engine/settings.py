"""The shape of `model.yaml` (global constants) and `advice.yaml` (shared wording)."""

from pydantic import Field, NonNegativeFloat, PositiveFloat

from engine.levels import Level
from engine.schema import Band, Chance, Frozen, RuleField, Words


class Reporting(Frozen):
    false_no: float = Field(ge=0, lt=1)
    false_no_detail: float = Field(ge=0, lt=1)
    false_no_history: float = Field(ge=0, lt=1)
    false_no_flag: float = Field(default=1, ge=0, le=1)
    salience: float = Field(ge=0, le=1)
    crowding: NonNegativeFloat
    false_yes: Chance
    against: Chance
    required: Chance


class Inference(Frozen):
    prior_exponent: PositiveFloat
    warning_weight: PositiveFloat
    borrowing: float = Field(ge=0, le=1)
    stray_details: float = Field(ge=0, le=1)
    tempering: PositiveFloat
    opening_minor: float = Field(gt=0, le=1)
    opening_unexplained: float = Field(gt=0, le=1)
    pair_penalty: NonNegativeFloat
    choice_weights: tuple[PositiveFloat, ...]
    choice_unlisted: PositiveFloat
    duration_outliers: Chance


class Interviewing(Frozen):
    confident: Chance
    screen_cost: PositiveFloat
    item_cost: PositiveFloat
    patience: PositiveFloat
    items_a_yes: NonNegativeFloat = 0
    fruitless_patience: PositiveFloat | None = None
    follow_up_worth: NonNegativeFloat = 1
    level_worth: NonNegativeFloat
    attention: dict[Level, PositiveFloat]
    haste: dict[Level, PositiveFloat]
    max_items: int


class Fit(Frozen):
    opening: float
    denials: float
    everything: float
    history: float = 0
    prior: float = 0
    each_symptom: float
    each_complaint: float = 0
    least: float


class Alerting(Frozen):
    warning: Chance
    unexplained: Chance
    fit: Fit | None = None
    # A cruder test with one constant, for a knowledge base that has no fitted weights.
    evidence: NonNegativeFloat | None = None
    unread_weight: NonNegativeFloat


class Model(Frozen):
    bands: dict[Band, Chance]
    reporting: Reporting
    inference: Inference
    interview: Interviewing
    alerts: Alerting
    loss: dict[Level, dict[Level, NonNegativeFloat]]
    sex_overridden_by: Words = ()


class LevelAdvice(Frozen):
    instruction: str
    deadline: str
    service: str
    fallback: str
    meanwhile: Words = ()
    watch: Words = ()


class Service(Frozen):
    levels: tuple[Level, ...]
    say: str


class CareLine(Frozen):
    say: str
    when: RuleField | None = None
    unless: RuleField | None = None


class Contacts(Frozen):
    name: str
    emergency: str
    advice: str | None = None
    advice_name: str | None = None
    crisis: str
    crisis_name: str


class Guidance(Frozen):
    levels: dict[Level, LevelAdvice]
    services: dict[str, Service] = Field(default_factory=dict)
    care: dict[str, tuple[CareLine, ...]] = Field(default_factory=dict)
    first_aid: dict[str, Words] = Field(default_factory=dict)
    crisis: Words = ()
    safeguarding: Words = ()
    danger_signs: dict[str, Words] = Field(default_factory=dict)
    regions: dict[str, Contacts] = Field(default_factory=dict)
