"""The interview in hand: loading it, saving it, and the page that it has reached."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from flask import flash, g, redirect, request, session, url_for
from werkzeug import Response

from engine.advice import Advice, advise
from engine.assess import Assessment
from engine.audience import PREGNANT
from engine.case import Case
from engine.facts import Facts
from engine.follow_up.check_in import CheckIn
from engine.follow_up.course import check_again_after
from engine.levels import RANK
from engine.schema import Finding
from engine.urgency import Reason
from webapp.account import checks, sessions, standing
from webapp.account.profiles import Profile
from webapp.interviews.advised import COMPLAINTS, Advised, with_last_withdrawn, with_latest
from webapp.interviews.interview import Answers, Interview, former_label
from webapp.patient.assessing import assessed, own_case
from webapp.patient.shelves import InAccount, InBrowser, Shelf, owner
from webapp.services import knowledge
from webapp.shortcut import handed_on

__all__ = ["DetourError", "Visit", "current", "find", "fresh", "in_browser", "owner"]

OUT_OF_DATE = "That page was out of date, so nothing was changed. This is where your check has got to."
# Each page works every round out again.
MOST_CHECK_INS = 12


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
    shelf: Shelf = field(default_factory=InBrowser)

    @cached_property
    def entry(self) -> CheckIn:
        return assessed(knowledge(), self.interview)

    @property
    def assessment(self) -> Assessment:
        return self.entry.assessment

    @property
    def case(self) -> Case:
        """All that was assessed: this round's answers, those carried from earlier rounds, and recent readings."""
        return self.entry.case

    @property
    def profile(self) -> Profile | None:
        return self.shelf.profile

    @property
    def stamp(self) -> str:
        """Names this check in a form, so that a page left open cannot change another person's."""
        return self.interview.started.isoformat()

    @property
    def asks_pregnancy(self) -> bool:
        """A check-in carries the earlier answer, and asks again only if the illness has changed."""
        kb, interview = knowledge(), self.interview
        if interview.earlier or PREGNANT not in kb.findings:
            return False
        return bool(kb.audience.applicable(interview.age, interview.sex)[kb.network.row[PREGNANT]])

    @property
    def to_confirm(self) -> Answers:
        """What the profile remembers and this check does not yet know."""
        if self.profile is None or not self.profile.standing:
            return ()
        kb, without = knowledge(), replace(self.interview, standing=(), screens=())
        said = Facts.of(kb, own_case(kb, replace(self.interview, standing=())))
        carried = assessed(kb, without).assessment.facts if without.earlier else said
        return standing.to_confirm(kb, self.profile, said, carried)

    @property
    def has_complaint(self) -> bool:
        """False when all that is wrong is in the readings, or when the illness has gone."""
        if self.interview.only_readings:
            return False
        findings, known = knowledge().findings, self.assessment.facts.known
        return any(present and findings[name].kind in COMPLAINTS for name, present in known.items())

    @property
    def advice(self) -> Advice:
        """With no complaint or no age, conditions would be guesswork, so none is named or advised on."""
        kb = knowledge()
        advice = advise(kb, self.assessment)
        if not self.has_complaint:
            general = kb.guidance.levels[advice.level]
            advice = replace(advice, meanwhile=general.meanwhile, watch=general.watch)
        if not (self.has_complaint and self.interview.introduced):
            advice = replace(advice, likely=(), not_ruled_out=())
        return advice

    @property
    def unusual_readings(self) -> list[Finding]:
        """What the latest readings show, such as a fever, for the person to take up as a complaint."""
        findings, facts = knowledge().findings, self.assessment.facts
        return [findings[mark] for name in facts.values for mark in findings[name].marks if facts.truth(mark)]

    @property
    def counted_answers(self) -> dict[str, str | float]:
        """This round's answers, less any broad one that a symptom in its area now speaks for."""
        spoken_for = knowledge().network.areas.holding(self.assessment.facts.present)
        return {name: value for name, value in self.interview.latest().items() if name not in spoken_for}

    @property
    def has_news(self) -> bool:
        """At a check-in, the person has said that something is new."""
        rules = knowledge().follow_up
        return bool(self.interview.earlier and rules and rules.overall.new.test(self.assessment.facts))

    @property
    def has_undescribed_change(self) -> bool:
        """At a check-in, something is new or the illness has turned, and the person has not said how."""
        rules, interview = knowledge().follow_up, self.interview
        if not (interview.earlier and rules) or interview.story or interview.words:
            return False
        return self.has_news or bool(rules.overall.worse.test(self.assessment.facts)) or self.entry.verdict == "changed"

    @property
    def interrupted(self) -> bool:
        return self.assessment.act_now and not self.interview.went_on

    @property
    def warning(self) -> Reason | None:
        """The ground for advice that should not wait for the last question."""
        urgency, interview = self.assessment.urgency, self.interview
        if urgency is None:
            return None
        if self.assessment.act_now:
            return urgency.grounds[0]
        floors = (reason for reason in urgency.grounds if reason.basis in ("flag", "protocol", "alert", "course"))
        for reason in floors:
            # A lesser red flag is acknowledged as soon as it is typed, but does not crowd every question.
            just_typed = reason.basis == "flag" and not interview.story_confirmed and not interview.crisis
            if RANK[reason.level] >= RANK["today" if just_typed or interview.measured else "emergency"]:
                # Beside a result, a lesser floor would read as leave to wait.
                settled = self.unanswered_page is None or RANK[reason.level] >= RANK["emergency"]
                return urgency.grounds[0] if settled and reason.level != urgency.level else reason
        return None

    @cached_property
    def unanswered_page(self) -> str | None:
        """The address of the first page that still needs an answer."""
        interview, nothing_to_assess = self.interview, self.assessment.urgency is None
        if nothing_to_assess and not interview.tracking:
            return url_for("patient.complaint.story")
        if not interview.introduced:
            return url_for("patient.person.about")
        if self.asks_pregnancy and interview.pregnancy is None:
            return url_for("patient.person.pregnancy")
        if not interview.story_confirmed:
            return url_for("patient.complaint.story")
        if not interview.standing_confirmed and self.to_confirm:
            return url_for("patient.person.background")
        if interview.tracking and (nothing_to_assess or (interview.only_readings and not interview.measured)):
            return url_for("patient.readings.show")
        return self._question_page if self.assessment.question else None

    @cached_property
    def _question_page(self) -> str:
        return url_for("patient.questions.question", number=len(self.interview.screens) + 1)

    @property
    def has_result(self) -> bool:
        """Advice short of hospital is never given before the danger questions are done."""
        warning = self.warning
        return self.unanswered_page is None or (warning is not None and RANK[warning.level] >= RANK["emergency"])

    @property
    def check_again(self) -> datetime | None:
        """When the next check-in is due. None where there can be none."""
        wait = check_again_after(knowledge(), self.assessment)
        return self.answered + wait if wait and len(self.interview.earlier) < MOST_CHECK_INS else None

    @property
    def answered(self) -> datetime:
        """A new reading does not make the symptoms any fresher, unless readings are all that there is."""
        return self.interview.as_of if self.interview.only_readings else self.interview.started

    def onward(self, to: str | None = None) -> Response:
        """Redirects to `to`, or else to the next page. Ambulance advice comes before either."""
        page = None if self.interrupted else to or self.unanswered_page
        return redirect(page or url_for("patient.results.result"), 303)

    def save(self, interview: Interview) -> "Visit":
        """Raises `CaseError`, and saves nothing, if the answers cannot be assessed."""
        draft = replace(self, interview=interview)
        interview = draft._settled()
        won = self.shelf.save(self.interview, interview, self.version)
        if not won:
            # Losing the race to a double tap's twin is no loss.
            winner = self.shelf.load()
            if winner is None or replace(winner[0], started=interview.started, advised=interview.advised) != interview:
                raise DetourError
        self.shelf.take_in_hand(interview)
        saved = Visit(interview, self.version + 1, self.shelf)
        vars(saved)["entry"] = draft.entry
        # A crisis that has just been noted is itself assessed, so the next page must start afresh.
        handed_on()["visit"] = saved if won and interview.crisis == draft.interview.crisis else None
        return saved

    def save_under(self, profile: Profile | None, interview: Interview) -> "Visit":
        """Saves it as this profile's, or as this browser's, and leaves no copy where it was."""
        if profile == self.profile:
            return self.save(interview)
        brought = interview.readings
        if self.profile:
            # Those readings and that history are the other person's.
            brought = ()
            interview = replace(interview, readings=(), standing=(), screens=(), standing_confirmed=False)
        if profile is None:
            target = fresh()
        else:
            theirs = checks.with_readings_of(profile, Interview(started=interview.started, earlier=interview.earlier))
            target = Visit(theirs, 0, InAccount.new(profile, interview))
            _, unusable = standing.sorted_out(knowledge(), profile.standing)
            lost = tuple(dict.fromkeys([*interview.lost, *(former_label(answer.finding) for answer in unusable)]))
            interview = replace(interview, readings=(*theirs.readings, *brought), lost=lost, keep=False)
            if unusable and not interview.floor:
                interview = replace(interview, floor="soon")
        saved = target.save(interview)
        if self.version:
            self.shelf.erase()
        return saved

    def _settled(self) -> Interview:
        """With what follows from the answers: whether it is finished, and the advice if any is now given."""
        kb, interview, assessment, waiting = knowledge(), self.interview, self.assessment, self.unanswered_page
        advised = interview.advised
        if self.has_result:
            latest = Advised.of(kb, self.entry, self.advice, number=len(interview.earlier), early=waiting is not None)
            advised = with_latest(advised, latest)
        elif assessment.urgency is None:
            advised = with_last_withdrawn(advised)
        only_readings = interview.measured is not None and waiting == url_for("patient.readings.show")
        asks = assessment.question if waiting == self._question_page else None
        return replace(
            interview,
            asking=tuple(item.key for item in asks.items) if asks else (),
            crisis=interview.crisis or assessment.crisis,
            went_on=interview.went_on and assessment.act_now,
            finished=self.interrupted or waiting is None or only_readings,
            standing_confirmed=interview.standing_confirmed or bool(interview.screens) or waiting is None,
            advised=advised,
            knowledge_version=kb.version,
        )


def in_browser() -> Visit | None:
    found = InBrowser().load()
    return Visit(*found) if found else None


def find() -> Visit | None:
    """The account's check if one is open, or else the browser's."""
    if sessions.IN_HAND not in session:
        return in_browser()
    check = checks.find(session[sessions.IN_HAND]) if sessions.signed_in() else None
    if check is None:
        session.pop(sessions.IN_HAND, None)
        return None
    return Visit(check.interview, check.version, InAccount(check.id, check.profile))


def _just_saved() -> Visit | None:
    """What this step's post saved. An account's check is fetched again, since it takes in the profile's readings."""
    visit: Visit | None = handed_on().get("visit")
    if visit is None or visit.profile or sessions.IN_HAND in session:
        return None
    return visit if visit.interview.knowledge_version == knowledge().version else None


def current() -> Visit:
    """The interview in hand, which the page's banners then follow."""
    was_in_account = sessions.IN_HAND in session
    visit = _just_saved() or find()
    if visit is None and was_in_account and not sessions.signed_in():
        raise DetourError("account.sign_in", "You were signed out to keep your account private. Your check is saved.")
    if visit is None:
        raise DetourError("patient.home.start", "There is no check open in this browser. You can start one here.")
    if request.form.get("check", visit.stamp) != visit.stamp:
        raise DetourError
    g.visit = visit
    return visit


def fresh() -> Visit:
    """A new interview, which will replace the browser's. Starting again halfway does not remove crisis contacts."""
    was_in_account, earlier = sessions.IN_HAND in session, find()
    crisis = earlier is not None and earlier.interview.crisis and not earlier.interview.finished
    replaced = in_browser() if was_in_account else earlier
    return Visit(Interview(crisis=crisis), replaced.version if replaced else 0)
