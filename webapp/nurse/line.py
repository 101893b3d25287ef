"""A patient's line in the queue, and the queue's order."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from engine.acuity.acuity import target_wait
from engine.kb import KnowledgeBase
from engine.levels import RANK
from webapp.nurse import birth
from webapp.nurse.intake import DISPOSITIONS, Mode
from webapp.nurse.picture import Picture

# Someone whom nobody has triaged may be very ill, so they come before every ESI 3, and are due as soon as an ESI 2.
_UNTRIAGED = 2.5
_COMPLAINT_LENGTH = 110


@dataclass(frozen=True)
class Line:
    """Worked out at each save, so that showing the queue assesses nobody."""

    mode: Mode
    name: str
    about: str
    born: str
    record_number: str
    complaint: str
    chosen: int | None
    suggested: int | None
    score: str
    red_flag: bool
    worsening: tuple[str, ...]
    disputed: bool
    disposition: str

    @classmethod
    def of(cls, picture: Picture) -> Self:
        intake, who, news2, light = picture.intake, picture.who, picture.acuity.news2, picture.acuity.traffic_light
        opening = ", ".join(entry.name for entry in picture.standing.values() if entry.opening and entry.value == "yes")
        complaint = " ".join((intake.text("complaint") or opening).split())
        score = f"NEWS2 {news2.words}" if news2 and news2.total is not None else ""
        return cls(
            mode=intake.mode,
            name=who.name,
            about=who.about,
            born=birth.spelled(who.born) if who.born else "",
            record_number=intake.text("record_number"),
            complaint=complaint[:_COMPLAINT_LENGTH] + "…" * (len(complaint) > _COMPLAINT_LENGTH),
            chosen=intake.decision.grade if intake.decision else None,
            suggested=picture.suggested,
            score=f"{light.colour.capitalize()} light" if light and light.features else score,
            red_flag=any(RANK[level] >= RANK["emergency"] for level in picture.red_flags.values()),
            worsening=tuple(picture.worsening),
            disputed=bool(intake.rivals),
            disposition=DISPOSITIONS[intake.mode][intake.outcome.disposition] if intake.outcome else "",
        )

    @property
    def priority(self) -> float:
        """The nurse's decision stands until the patient gets worse. Then they need triage again."""
        if self.chosen and not self.worsening:
            return self.chosen
        return min(filter(None, (self.chosen, self.suggested, _UNTRIAGED)))


@dataclass(frozen=True)
class Listed:
    number: int
    arrived: datetime
    line: Line

    def overdue(self, kb: KnowledgeBase, now: datetime) -> bool:
        target = target_wait(kb, self.line.chosen or int(self.line.priority))
        # The queue counts whole minutes, and "0 min, overdue" would be noise.
        return target is not None and now - self.arrived >= target + timedelta(minutes=1)


def in_order(waiting: list[Listed]) -> list[Listed]:
    return sorted(waiting, key=lambda each: (each.line.priority, each.arrived, each.number))
