"""The rule language of protocols and conditions. A rule is true, false, or not yet known (None)."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol

from engine.spans import DAYS_IN, parse_span

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
}
_COMPARISON = re.compile(r"(\w+) *(<=|>=|<|>|=) *([\w.]+)")
_ANSWER = re.compile(r"(no )?(\w+)")


class Known(Protocol):
    """What a rule can see of a case."""

    def truth(self, finding: str) -> bool | None: ...

    def value(self, name: str) -> float | str | None: ...


@dataclass(frozen=True, slots=True)
class Answered:
    """`fever`, or `no cough`."""

    finding: str
    wanted: bool

    def test(self, known: Known) -> bool | None:
        truth = known.truth(self.finding)
        return None if truth is None else truth == self.wanted


@dataclass(frozen=True, slots=True)
class Compared:
    """`temperature >= 38`, `age < 3mo` or `onset = sudden`."""

    finding: str
    sign: str
    limit: float | str

    def test(self, known: Known) -> bool | None:
        value = known.value(self.finding)
        return None if value is None else _OPERATORS[self.sign](value, self.limit)


@dataclass(frozen=True, slots=True)
class AtLeast:
    """k of n, which covers all-of and any-of."""

    count: int
    parts: tuple["Rule", ...]
    # It can be true only if one of these is present. Empty where that is not so.
    triggers: frozenset[str] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        # Of any n - k + 1 parts, one must be true.
        each = sorted(filter(None, map(_triggers, self.parts)), key=len)
        enough = len(self.parts) - self.count + 1
        object.__setattr__(self, "triggers", frozenset().union(*each[:enough] if len(each) >= enough else ()))

    def test(self, known: Known) -> bool | None:
        needed, spare = self.count, len(self.parts) - self.count
        for part in self.parts:
            result = part.test(known)
            needed -= result is True
            spare -= result is False
            if not needed or spare < 0:
                return not needed
        return None


Rule = Answered | Compared | AtLeast


def _triggers(rule: Rule) -> frozenset[str]:
    if isinstance(rule, AtLeast):
        return rule.triggers
    free = rule.finding == "age" or (isinstance(rule, Answered) and not rule.wanted)
    return frozenset(() if free else [rule.finding])


def parse_rule(source: object) -> Rule:
    """A rule from its YAML form."""
    match source:
        case str() if found := _ANSWER.fullmatch(source):
            return Answered(found[2], wanted=not found[1])
        case str() if found := _COMPARISON.fullmatch(source):
            return Compared(found[1], found[2], _limit(*found.groups()))
        case {"all": [*parts], **rest} if parts and not rest:
            return AtLeast(len(parts), tuple(map(parse_rule, parts)))
        case {"any": [*parts], **rest} if parts and not rest:
            return AtLeast(1, tuple(map(parse_rule, parts)))
        case {"at_least": int(count), "of": [*parts], **rest} if 1 <= count <= len(parts) and not rest:
            return AtLeast(count, tuple(map(parse_rule, parts)))
    raise ValueError(f"{source!r} is not a rule")


def _limit(name: str, sign: str, text: str) -> float | str:
    if name == "age":
        return parse_span(text) / DAYS_IN["y"]
    if name == "duration":
        return parse_span(text)
    return text if sign == "=" else float(text)


def leaves(rule: Rule) -> Iterator[Answered | Compared]:
    """Every simple test in a rule."""
    if isinstance(rule, AtLeast):
        for part in rule.parts:
            yield from leaves(part)
    else:
        yield rule


def to_ask(rule: Rule, known: Known, askable: Callable[[str], bool]) -> list[str]:
    """The findings to ask next to settle a rule; none if it is settled or can no longer come true."""
    if rule.test(known) is not None:
        return []
    if not isinstance(rule, AtLeast):
        return [rule.finding] if askable(rule.finding) else []
    needed = rule.count - sum(part.test(known) is True for part in rule.parts)
    open_parts = [asks for part in rule.parts if (asks := to_ask(part, known, askable))]
    if len(open_parts) < needed:
        return []
    # If these all fail, the rest cannot make up the count, so the rest can wait.
    return [finding for asks in open_parts[: len(open_parts) - needed + 1] for finding in asks]
