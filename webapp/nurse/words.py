"""Times, levels and answers in a nurse's words."""

from datetime import datetime, timedelta

from engine.case import NO, UNSURE, YES
from engine.kb import KnowledgeBase
from engine.levels import Level
from engine.schema import Finding
from webapp.nurse.intake import CALL_GRADES, Mode
from webapp.wording import answer_to

STATES = {YES: "Present", NO: "Denied", UNSURE: "Unsure"}
LEVEL_NAMES: dict[Level, str] = {
    "ambulance": "Ambulance",
    "emergency": "Emergency",
    "today": "Today",
    "soon": "Soon",
    "self_care": "Self-care",
}


def answer(finding: Finding, value: str | float) -> str:
    return answer_to(value, finding, STATES)


def grade(mode: Mode, number: int) -> str:
    return f"ESI {number}" if mode == "visit" else LEVEL_NAMES[CALL_GRADES[number]]


def esi_name(kb: KnowledgeBase, number: int) -> str:
    return kb.acuity.esi.levels[number].name if kb.acuity else ""


def clock(at: datetime) -> str:
    """On the server's clock, as all the station's times are."""
    return f"{at.astimezone():%H:%M}"


def moment(at: datetime) -> str:
    return f"{at.astimezone():%d %b %Y %H:%M}".lstrip("0")


def taken(at: datetime, arrived: datetime) -> str:
    """A reading's time, with its date unless that is the day of arrival."""
    return clock(at) if at.astimezone().date() == arrived.astimezone().date() else moment(at)


def wait(span: timedelta) -> str:
    hours, minutes = divmod(max(0, int(span.total_seconds())) // 60, 60)
    if hours >= 48:
        return f"{hours // 24} days"
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"
