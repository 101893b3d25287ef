"""One screen of the interview."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Self

from engine.audience import addressed
from engine.case import AGAIN
from engine.schema import Finding

MAX_ITEMS = 6

Purpose = Literal["danger", "ask_again", "check_flag", "confirm", "rule_out", "tell_apart", "course"]


@dataclass(frozen=True)
class Item:
    """`again` marks a red flag that is put a second time, more simply."""

    finding: Finding
    again: bool = False

    @classmethod
    def of(cls, findings: Mapping[str, Finding], key: str) -> Self:
        return cls(findings[key.removesuffix(AGAIN)], again=key.endswith(AGAIN))

    @property
    def key(self) -> str:
        """What the answer's `finding` must be."""
        return self.finding.id + AGAIN * self.again

    def question(self, for_self: bool = True) -> str:
        finding = self.finding
        return addressed(finding.simpler if self.again else finding.ask or f"{finding.name}?", for_self)

    def help(self, for_self: bool = True) -> str:
        return addressed(self.finding.help, for_self)


@dataclass(frozen=True)
class Screen:
    """Either yes/no items or numbers and choices, never both.

    `about` holds the lay names of the conditions in question. `remaining` estimates the screens after this one.
    """

    items: tuple[Item, ...]
    purpose: Purpose
    about: tuple[str, ...] = ()
    remaining: int = 0

    @property
    def is_checklist(self) -> bool:
        return len(self.items) > 1 and not self.items[0].finding.valued

    @property
    def why(self) -> str:
        """The answer to "why are you asking?"."""
        return {
            "danger": "To check for anything that would need faster care.",
            "ask_again": "You were not sure about this. It matters, so here it is in other words.",
            "check_flag": "One answer was a warning sign. This detail shows how urgent it is.",
            "confirm": "To check the best fit so far: {0}.",
            "rule_out": "To help rule out another cause: {0}.",
            "tell_apart": "To tell two causes apart: {0}, or {1}.",
            "course": "To see whether this is following its usual course.",
        }[self.purpose].format(*self.about)
