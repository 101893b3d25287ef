"""What the reader hands back."""

from dataclasses import dataclass

from engine.case import MAX_ANSWERS, Answer
from engine.schema import Sex


@dataclass(frozen=True, slots=True)
class Mention:
    """`start` and `end` place its words in the text. An `implied` one follows from a detail or a number."""

    finding: str
    value: str | float
    start: int
    end: int
    implied: bool = False


@dataclass(frozen=True, slots=True)
class Unread:
    """A stretch that looks medical and was not understood. `suggestions` are finding ids."""

    start: int
    end: int
    suggestions: tuple[str, ...] = ()
    medicine: bool = False


@dataclass(frozen=True, slots=True)
class Reading:
    """`mentions` holds one for each finding, in the order of the text. `age` and `sex` are those in the words.

    `left_out` holds what was read but probably not meant, for the person to put back.
    """

    mentions: tuple[Mention, ...] = ()
    unread: tuple[Unread, ...] = ()
    age: float | None = None
    sex: Sex | None = None
    for_someone_else: bool = False
    crisis: bool = False
    left_out: tuple[Mention, ...] = ()

    def answers(self, opening: bool) -> tuple[Answer, ...]:
        stated = [mention for mention in self.mentions if not mention.implied]
        return tuple(Answer(mention.finding, mention.value, opening) for mention in stated[:MAX_ANSWERS])
