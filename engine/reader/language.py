"""The shape of the files in `knowledge/language/`. docs/reader.md explains them."""

import re
from typing import Any, Self

from pydantic import Field, model_validator

from engine.schema import Days, Frozen, RuleField, Words

Table = dict[str, Words]


class Spellings(Frozen):
    expand: dict[str, str]
    initials: dict[str, str] = Field(default_factory=dict)
    notation: dict[str, str] = Field(default_factory=dict)
    spelling: dict[str, str]
    unstemmed: Words
    vague: Words


class Terms(Frozen):
    sites: Table
    qualities: Table
    modifiers: Table
    same: Table
    broader: Table

    @property
    def every(self) -> Table:
        return self.sites | self.qualities | self.modifiers | self.same


class Event(Frozen):
    within: Days
    words: Words


class Context(Frozen):
    diagnoses: Table
    family: Table
    events: dict[str, Event]
    after_effects: dict[str, str]
    when_over: dict[str, str] = Field(default_factory=dict)
    when_over_add: dict[str, str] = Field(default_factory=dict)
    never_guessed: Words = ()
    by_amount: Words = ()
    likened: Words = ()
    accidents: Words = ()
    compared: Words = ()
    complexion: Words = ()
    half_of_body: Words = ()
    one_limb: Words = ()
    whole_part: Words = ()
    not_beside: Table = Field(default_factory=dict)
    sores: Words = ()
    not_in_sleep: Words = ()
    only_as_habit: Words = ()
    opposites: dict[str, str] = Field(default_factory=dict)
    total: Words = ()
    read_as: dict[str, tuple[str, str]] = Field(default_factory=dict)
    ingested: Words = ()
    in_infancy: dict[str, str] = Field(default_factory=dict)
    been_sick: str = ""
    bare: Table = Field(default_factory=dict)
    severe_in: dict[str, str] = Field(default_factory=dict)
    given_up: dict[str, str]
    lasting: Words
    catching: Words
    contact: str
    shared: Words
    alarming: Words
    alarming_now: Words = ()
    together: dict[str, str] = Field(default_factory=dict)
    standing: Words
    brief: Words
    needs_region: Table
    unless: dict[str, str]
    explained_by: dict[str, str]
    normal: dict[str, str]
    implied_sites: dict[str, dict[str, str]]
    anywhere: Words
    qualifiers: Words
    pregnancy: str
    blankets: Table
    long_lasting: dict[str, Days]
    crisis: Words
    unknown_medicine: str
    new_medicine: str = ""
    new_within: Days = 0
    medicine_endings: Words
    medical_endings: Words


class Mechanisms(Frozen):
    rules: Table
    of_children: Table = Field(default_factory=dict)
    sequences: Table = Field(default_factory=dict)
    scenes: Table = Field(default_factory=dict)
    unless: dict[str, str]
    kinds: Table

    @property
    def every(self) -> list[tuple[str, Words]]:
        return [*self.rules.items(), *self.of_children.items(), *self.scenes.items()]


class Outcries(Frozen):
    breaks: Words = ()
    lead: str = ""
    tail: str = ""
    parts: dict[str, str] = Field(default_factory=dict)
    anywhere: Table = Field(default_factory=dict)
    alone: Table = Field(default_factory=dict)

    @model_validator(mode="after")
    def _compiles(self) -> Self:
        try:
            self.compiled(self.anywhere)
            self.compiled(self.alone)
        except re.error as error:
            raise ValueError(f"a rule is not a regular expression: {error.msg}") from error
        return self

    def compiled(self, rules: Table) -> re.Pattern[str]:
        """One expression, whose only groups are named after findings."""
        named = "|".join(f"(?P<{name}>{self._filled('|'.join(each))})" for name, each in rules.items())
        return re.compile(f"{self._filled(self.lead)}(?:{named}){self._filled(self.tail)}")

    def _filled(self, rule: str, within: Words = ()) -> str:
        def part(match: re.Match[str]) -> str:
            if match[1] not in self.parts or match[1] in within:
                raise ValueError(f"{match[0]} is not a part, or holds itself")
            return f"(?:{self._filled(self.parts[match[1]], (*within, match[1]))})"

        return re.sub(r"<(\w+)>", part, re.sub(r"\((?!\?)", "(?:", rule))


class Number(Frozen):
    labels: Words
    usual: tuple[float, float]
    units: dict[str, tuple[float, float]] = Field(default_factory=dict)
    guess: Words = ()
    alone: Words = ()
    bare: tuple[float, float] | None = None


class LabTest(Frozen):
    labels: Words
    scales: dict[float, float] = Field(default_factory=dict)
    above: dict[str, float] = Field(default_factory=dict)
    below: dict[str, float] = Field(default_factory=dict)


class Threshold(Frozen):
    finding: str
    least: float


class Measures(Frozen):
    numbers: dict[str, Number]
    pressure_labels: Words
    pressure_units: Words
    leads: Words
    out_of_ten: Words
    tests: tuple[LabTest, ...]
    overdose: Threshold
    swallowing: Words
    tablets: Words
    late_period: Threshold
    last_period: Words
    time_units: Table
    fractions: dict[int, str]
    counts: dict[str, float]
    bare_count: float
    times: dict[str, Days]
    vague_times: dict[str, Days]
    recently: Words
    not_duration_before: Words
    not_duration_after: Words
    planned: Words = ()
    activity: Words = ()
    each_time: Words = ()
    so_far: Words = ()
    ago: Words
    earlier: Words
    visit: Words
    after: Words
    lasted: Words
    began: Words
    old: Words
    aged: Words
    newborn: dict[str, Days]
    gestation: Words
    gestation_before: Words
    after_gestation: Words
    born: Words
    roughly: Words
    choices: dict[str, Table]
    pain_grades: dict[str, float]
    gradual_within: dict[str, Days]

    @property
    def roles(self) -> Table:
        """Each list of words here, under the tag that its words get."""
        lists = {name: value for name, value in self if isinstance(value, tuple) and name != "tests"}
        lists |= {f"label:{name}": number.labels for name, number in self.numbers.items()}
        lists |= {f"label:{place}": test.labels for place, test in enumerate(self.tests)}
        lists |= {f"{name}:{option}": words for name, table in self.choices.items() for option, words in table.items()}
        return lists | {
            "time_unit": tuple(word for words in self.time_units.values() for word in words if len(word) > 2)
        }


class Implied(Frozen):
    in_relative: str = ""
    of_complaint: dict[str, RuleField] = Field(default_factory=dict)
    always: dict[str, RuleField] = Field(default_factory=dict)


class Language(Frozen):
    words: Spellings
    terms: Terms
    grammar: Table
    context: Context
    measures: Measures
    outcries: Outcries = Outcries()
    implied: Implied = Implied()
    mechanisms: Mechanisms
    medicines: Table

    @classmethod
    def of(cls, files: dict[str, Any]) -> Self:
        return cls.model_validate({name: data for name, data in files.items() if name in cls.model_fields})
