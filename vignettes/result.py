"""What came of one case: plain data that can be pickled and needs no knowledge base."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.levels import Level
from engine.schema import Sex
from vignettes.vignette import Vignette

Cause = Literal["bad_row", "not_in_knowledge_base", "words_not_understood", "never_asked", "outranked", "misjudged"]
CAUSES: dict[Cause, str] = {
    "bad_row": "bad row",
    "not_in_knowledge_base": "not in the knowledge base",
    "words_not_understood": "words not understood",
    "never_asked": "never asked",
    "outranked": "outranked",
    "misjudged": "level misjudged",
}


class Said(NamedTuple):
    finding: str
    name: str
    answer: str | float


class Entry(NamedTuple):
    id: str
    name: str
    icd10: str | None
    probability: float


class Exchange(NamedTuple):
    """One screen: why it was asked, the level before it, and each question with its answer in words."""

    why: str
    level: Level | None
    items: tuple[Said, ...]


@dataclass(frozen=True)
class Result:
    """`rank` counts from 1, and is None if no accepted condition is in the differential.

    `covered` says that the knowledge base has an accepted condition. `cause` is why it did not come first, and
    `urgency_cause` why the level was wrong. `not_asked` names what the story affirms and the engine never learned.
    `esi` is suggested, and its label scored, only `as_nurse`.
    """

    vignette: Vignette
    error: str = ""
    age: float | None = None
    sex: Sex | None = None
    understood: tuple[Said, ...] = ()
    unread: tuple[str, ...] = ()
    transcript: tuple[Exchange, ...] = ()
    not_asked: tuple[str, ...] = ()
    differential: tuple[Entry, ...] = ()
    urgency: Level | None = None
    reasons: tuple[str, ...] = ()
    alerts: tuple[tuple[str, str], ...] = ()
    crisis: bool = False
    as_nurse: bool = False
    esi: int | None = None
    esi_reasons: tuple[str, ...] = ()
    rank: int | None = None
    covered: bool = False
    cause: Cause | None = None
    urgency_cause: Cause | None = None

    @property
    def screens(self) -> int:
        return len(self.transcript)

    @property
    def items(self) -> int:
        return sum(len(exchange.items) for exchange in self.transcript)

    @property
    def label(self) -> str:
        """The expected diagnosis; empty if there is none."""
        return self.vignette.diagnosis or " ".join(self.vignette.icd10)

    @property
    def labelled(self) -> bool:
        case = self.vignette
        return (
            bool(self.label or case.urgency or self.expected_esi) or case.crisis is not None or case.alert is not None
        )

    @property
    def triage_right(self) -> bool | None:
        return self.urgency in self.vignette.urgency if self.vignette.urgency else None

    @property
    def expected_esi(self) -> int | None:
        return self.vignette.esi if self.as_nurse else None

    @property
    def esi_right(self) -> bool | None:
        return self.esi == self.expected_esi if self.expected_esi else None

    @property
    def unmet(self) -> list[str]:
        """Which of `crisis` and `alert` went against the case's expectation."""
        pairs = {"crisis": (self.vignette.crisis, self.crisis), "alert": (self.vignette.alert, bool(self.alerts))}
        return [name for name, (wanted, given) in pairs.items() if wanted not in (None, given)]

    @property
    def missed(self) -> bool:
        return bool(self.error or self.cause or self.urgency_cause or self.unmet) or self.esi_right is False
