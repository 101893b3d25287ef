"""This browser's interview: loading it, saving it, and the page that it has reached."""

import secrets
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from flask import flash, g, redirect, session, url_for
from pydantic import TypeAdapter
from werkzeug import Response

from engine.assess import Assessment, assess
from engine.audience import PREGNANT
from engine.levels import RANK
from engine.urgency import Reason
from webapp.patient.interview import Interview
from webapp.services import knowledge, store
from webapp.storage import HELD_FOR, KEPT_FOR

OUT_OF_DATE = "That page was out of date, so nothing was changed. This is where your check has got to."
_CODEC = TypeAdapter(Interview)


class DetourError(Exception):
    """The request does not fit the interview as it now stands."""

    def __init__(self, endpoint: str = "patient.home.resume", notice: str = OUT_OF_DATE) -> None:
        self.endpoint, self.notice = endpoint, notice

    def follow(self) -> Response:
        flash(self.notice)
        return redirect(url_for(self.endpoint), 303)


@dataclass(frozen=True)
class Visit:
    """`version` is 0 until the interview is first saved."""

    interview: Interview
    version: int = 0

    @cached_property
    def assessment(self) -> Assessment:
        return assess(knowledge(), self.interview.case())

    @property
    def asks_pregnancy(self) -> bool:
        kb, interview = knowledge(), self.interview
        return bool(kb.audience.applicable(interview.age, interview.sex)[kb.network.row[PREGNANT]])

    @property
    def interrupted(self) -> bool:
        return self.assessment.act_now and not self.interview.went_on

    @property
    def warning(self) -> Reason | None:
        """The ground for advice that should not wait for the last question."""
        urgency = self.assessment.urgency
        if urgency is None:
            return None
        if self.assessment.act_now:
            return urgency.grounds[0]
        floors = (reason for reason in urgency.grounds if reason.basis in ("flag", "protocol", "alert"))
        for reason in floors:
            # A lesser red flag is acknowledged as soon as it is typed, but does not crowd every question.
            just_typed = reason.basis == "flag" and not self.interview.story_confirmed and not self.interview.crisis
            if RANK[reason.level] >= RANK["today" if just_typed else "emergency"]:
                return reason
        return None

    @property
    def unanswered_page(self) -> str | None:
        """The address of the first page that still needs an answer."""
        interview = self.interview
        if self.assessment.urgency is None:
            return url_for("patient.complaint.story")
        if not interview.introduced:
            return url_for("patient.person.about")
        if self.asks_pregnancy and interview.pregnancy is None:
            return url_for("patient.person.pregnancy")
        if not interview.story_confirmed:
            return url_for("patient.complaint.story")
        if self.assessment.question:
            return url_for("patient.questions.question", number=len(interview.screens) + 1)
        return None

    @property
    def has_result(self) -> bool:
        """Advice short of hospital is never given before the danger questions are done."""
        warning = self.warning
        return self.unanswered_page is None or (warning is not None and RANK[warning.level] >= RANK["emergency"])

    def onward(self, to: str | None = None) -> Response:
        """Redirects to `to`, or else to the next page. Ambulance advice comes before either."""
        page = None if self.interrupted else to or self.unanswered_page
        return redirect(page or url_for("patient.results.result"), 303)

    def save(self, interview: Interview) -> "Visit":
        """Raises `CaseError`, and saves nothing, if the answers cannot be assessed."""
        draft = Visit(interview)
        assessment = draft.assessment
        interview = replace(
            interview,
            crisis=interview.crisis or assessment.crisis,
            went_on=interview.went_on and assessment.act_now,
            finished=draft.interrupted or draft.unanswered_page is None,
        )
        expires = interview.started + KEPT_FOR
        if not interview.keep:
            expires = min(expires, datetime.now(UTC) + HELD_FOR)
        if not store().save(owner(), _CODEC.dump_json(interview).decode(), expires, over=self.version):
            # Losing the race to a double tap's twin is no loss.
            winner = find()
            if winner is None or replace(winner.interview, started=interview.started) != interview:
                raise DetourError
        session.permanent = interview.keep
        saved = Visit(interview, self.version + 1)
        vars(saved)["assessment"] = assessment
        return saved


def owner() -> str:
    """This browser's secret. It is set before the first form is sent, so that a double tap cannot make two rows."""
    return str(session.setdefault("owner", secrets.token_urlsafe(32)))


def find() -> Visit | None:
    saved = store().load(owner())
    return Visit(_CODEC.validate_json(saved.state), saved.version) if saved else None


def current() -> Visit:
    """The interview in hand, which the page's banners then follow."""
    visit = find()
    if visit is None:
        raise DetourError("patient.home.start", "There is no check open in this browser. You can start one here.")
    g.visit = visit
    return visit


def fresh() -> Visit:
    """A new interview, which will replace any earlier one. Starting again halfway does not remove crisis contacts."""
    earlier = find()
    if earlier is None:
        return Visit(Interview())
    return Visit(Interview(crisis=earlier.interview.crisis and not earlier.interview.finished), earlier.version)
