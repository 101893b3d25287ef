"""The shape of a file in `decisions/`. docs/decision-aids.md explains the keys."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.levels import Level
from engine.schema import Frozen, RuleField, Words

# Utilities run from 0 to this.
SCALE = 1000
# The chance that a node's other branches leave, and the states that a table of chances does not name.
REST, ELSE = "rest", "else"

Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]
Share = Annotated[float, Field(ge=0, le=1)]
Points = Annotated[float, Field(ge=0, le=SCALE)]


class Outcome(Frozen):
    """`imagine` says what it is like. An outcome that has it can be valued by a standard gamble."""

    name: str
    utility: Points
    imagine: str = ""


class NamedChance(Frozen):
    name: str
    p: Share


class Toll(Frozen):
    """What a step costs in itself, in the points of utility."""

    name: str
    points: Points


class State(Frozen):
    """One thing that may truly be wrong. With no `conditions`, it is everything that no other state covers."""

    name: str
    conditions: Words = ()


class Option(Frozen):
    say: str
    then: str
    toll: str | None = None


class Branch(Frozen):
    """`p` is a number, a named chance or `rest`; or a table of numbers and names, by state."""

    say: str
    p: Share | str | dict[str, Share | str]
    then: str

    def p_in(self, state: str) -> float | str:
        return self.p.get(state, self.p.get(ELSE, 0.0)) if isinstance(self.p, dict) else self.p


class Node(Frozen):
    """A choice, a chance, or a test whose result is known before the choice in `then`."""

    choose: tuple[Option, ...] = ()
    chance: tuple[Branch, ...] = ()
    test: str | None = None
    then: str | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.choose, self.chance, self.test))) != 1:
            raise ValueError("a node needs exactly one of choose, chance and test")
        if bool(self.test) != bool(self.then):
            raise ValueError("test and then go together")
        if not self.test and len(self.choose or self.chance) < 2:
            raise ValueError("a node needs at least two branches")
        return self

    @property
    def targets(self) -> list[str]:
        """Where each branch leads. A test has two results."""
        return [self.then] * 2 if self.then else [o.then for o in self.choose] + [b.then for b in self.chance]


class DecisionAid(Frozen):
    """The first of `nodes` is the choice to be made."""

    id: Id
    file: str
    name: str
    about: str
    source: str
    complaint: str | None = Field(None, alias="for")
    unless: RuleField | None = None
    up_to: Level = "today"
    states: dict[Id, State] = Field(default_factory=dict)
    outcomes: dict[Id, Outcome] = Field(min_length=2)
    chances: dict[Id, NamedChance] = Field(default_factory=dict)
    tolls: dict[Id, Toll] = Field(default_factory=dict)
    nodes: dict[Id, Node] = Field(min_length=1)

    @property
    def start(self) -> str:
        return next(iter(self.nodes))

    @property
    def state_ids(self) -> list[str]:
        """An aid with no states has one, unnamed."""
        return list(self.states) or [ELSE]

    @property
    def tests(self) -> list[str]:
        return list(dict.fromkeys(node.test for node in self.nodes.values() if node.test))

    @property
    def findings(self) -> Iterator[str]:
        return filter(None, [self.complaint, *self.tests])

    @property
    def numbers(self) -> dict[str, float]:
        """Every named utility, chance and toll, as written."""
        return (
            {name: outcome.utility for name, outcome in self.outcomes.items()}
            | {name: chance.p for name, chance in self.chances.items()}
            | {name: toll.points for name, toll in self.tolls.items()}
        )

    def label(self, name: str) -> str:
        """The name of a number or a state."""
        return (self.outcomes.get(name) or self.chances.get(name) or self.tolls.get(name) or self.states[name]).name
