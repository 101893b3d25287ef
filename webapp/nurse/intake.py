"""What is stored of one intake. `picture.py` works out everything else."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from pydantic import TypeAdapter

from engine.case import Case
from engine.levels import LEVELS, Level
from engine.schema import Sex
from engine.urgency import Reason

Mode = Literal["visit", "call"]
# The patient's shared answers, one of the typed fields, or a nurse's own answer or reading.
Source = Literal["patient", "complaint", "medicines", "nurse"]
# A call's level as a grade from 1 to 5, which then sorts like an ESI level.
CALL_GRADES: dict[int, Level] = dict(enumerate(reversed(LEVELS), 1))
DISPOSITIONS: dict[Mode, dict[str, str]] = {
    "visit": {
        "treatment": "Taken through for treatment",
        "admitted": "Admitted",
        "transferred": "Transferred to another hospital",
        "redirected": "Sent to another service",
        "home": "Home with advice",
        "left": "Left before being seen",
        "died": "Died",
        "error": "Opened in error",
    },
    "call": {
        "advised": "Advice given",
        "dispatched": "Ambulance sent",
        "redirected": "Passed to another service",
        "lost": "Call lost",
        "error": "Opened in error",
    },
}


class RefusedError(ValueError):
    """Something that the nurse asked for was not done. `control` is the id of the control that can mend it."""

    def __init__(self, message: str, control: str = "") -> None:
        super().__init__(message)
        self.control = control


@dataclass(frozen=True)
class Stamp:
    """`page` tells apart two screens, even on one account. `version` is the record's, once this is saved."""

    by: str
    at: datetime = field(default_factory=lambda: datetime.now(UTC))
    page: str = ""
    version: int = 0


@dataclass(frozen=True)
class Text:
    text: str
    stamp: Stamp


@dataclass(frozen=True)
class Entry:
    """One answer or reading. `name` and `words` let it be read after its finding has left the knowledge base."""

    finding: str
    value: str | float
    name: str
    words: str
    source: Source
    stamp: Stamp
    opening: bool = False
    quote: str = ""
    struck: Stamp | None = None


@dataclass(frozen=True)
class Gist:
    """What a piece of text says beside its findings."""

    age: float | None = None
    sex: Sex | None = None
    unread: tuple[str, ...] = ()
    crisis: bool = False
    illnesses: tuple[str, ...] = ()
    gravity: float | None = None


@dataclass(frozen=True)
class Note:
    """A home reading or an earlier check-in, in words."""

    at: datetime
    text: str


@dataclass(frozen=True)
class Handover:
    """A patient's check as it stood when they shared it. `level` is the advice that they were given.

    `floors` are the grounds that came from the course of the illness, which the answers alone would not give.
    """

    answered: datetime
    words: str
    gist: Gist
    for_self: bool
    level: Level
    finished: bool
    entries: tuple[Entry, ...]
    earlier: tuple[Note, ...] = ()
    floors: tuple[Reason, ...] = ()


@dataclass(frozen=True)
class Decision:
    """`grade` and `suggested` run from 1, the most urgent, to 5. See `CALL_GRADES`."""

    grade: int
    suggested: int | None
    reason: str
    stamp: Stamp


@dataclass(frozen=True)
class Ranked:
    id: str
    name: str
    icd10: str | None
    probability: float


@dataclass(frozen=True)
class Diagnosis:
    """`id` and `icd10` are None for one that the knowledge base does not hold."""

    name: str
    id: str | None = None
    icd10: str | None = None


@dataclass(frozen=True)
class Section:
    """A part of the handover note: its lines, each with a label."""

    title: str
    lines: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Outcome:
    """The record as it stood at closing. None of it is worked out again."""

    stamp: Stamp
    disposition: str
    knowledge_version: str
    case: Case
    level: Level | None
    differential: tuple[Ranked, ...]
    alerts: tuple[str, ...]
    note: tuple[Section, ...]


@dataclass(frozen=True)
class Intake:
    """`texts` holds the form's fields as typed, valid or not.

    `rivals` holds what a second screen typed into a field at the same time, until a nurse chooses between them.
    `entries` and `decisions` are oldest first. `earlier_outcomes` are closings that were reopened.
    `asked_again` names red flags that were still unsure when put more simply.
    """

    mode: Mode
    opened: Stamp
    texts: dict[str, Text] = field(default_factory=dict)
    rivals: dict[str, tuple[Text, ...]] = field(default_factory=dict)
    gists: dict[str, Gist] = field(default_factory=dict)
    entries: tuple[Entry, ...] = ()
    asked_again: tuple[str, ...] = ()
    handover: Handover | None = None
    decisions: tuple[Decision, ...] = ()
    outcome: Outcome | None = None
    earlier_outcomes: tuple[Outcome, ...] = ()
    diagnosis: Diagnosis | None = None

    def text(self, name: str) -> str:
        return self.texts[name].text.strip() if name in self.texts else ""

    @property
    def decision(self) -> Decision | None:
        return self.decisions[-1] if self.decisions else None

    def stamps(self) -> list[Stamp]:
        """Of everything that it now holds."""
        struck = [entry.struck for entry in self.entries if entry.struck]
        return [
            *(text.stamp for text in self.texts.values()),
            *(e.stamp for e in self.entries),
            *struck,
            *(decision.stamp for decision in self.decisions),
        ]


@dataclass(frozen=True)
class Hand:
    """Who is making a change, and the version of the record that was on their screen."""

    stamp: Stamp
    seen: int

    def missed(self, earlier: Stamp) -> bool:
        """Whether that was done on another screen, and has not yet shown on this one."""
        return earlier.version > self.seen and earlier.page != self.stamp.page


CODEC = TypeAdapter(Intake)
