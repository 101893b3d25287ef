"""A case: who the patient is and what they have said."""

from dataclasses import dataclass
from typing import Literal

from engine.schema import Sex

YES, NO, UNSURE = "yes", "no", "unsure"
# Follows a red flag's id when it is asked a second time, so that both answers can stand in one case.
AGAIN = ":again"
MAX_AGE = 125
MAX_ANSWERS = 1000

Role = Literal["patient", "nurse"]


class CaseError(ValueError):
    """A case that cannot be assessed. `field` names the part at fault, such as `answers.2.answer`."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True, slots=True)
class Answer:
    """`value` is yes, no, unsure, an option's id, or a number in the finding's unit.

    `opening` marks what the person came with, unprompted.
    """

    finding: str
    value: str | float = YES
    opening: bool = False

    @property
    def finding_id(self) -> str:
        """The finding answered, whether it was asked once or again."""
        return self.finding.removesuffix(AGAIN)


@dataclass(frozen=True, slots=True)
class Case:
    """`age` is in years. `unread` counts stretches of the person's text that were not understood.

    `crisis` says that thoughts of suicide or self-harm were voiced at some point, whatever the answers now say.
    Only a nurse is asked for signs and tests.
    """

    age: float | None = None
    sex: Sex | None = None
    answers: tuple[Answer, ...] = ()
    unread: int = 0
    crisis: bool = False
    role: Role = "patient"

    @property
    def asked(self) -> int:
        """How many answers were given to questions, and not volunteered."""
        return sum(not answer.opening for answer in self.answers)
