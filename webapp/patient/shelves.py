"""Where an interview is kept: under this browser's secret, or under a profile of the account that is signed in."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from flask import session

from engine.levels import RANK
from webapp.account import checks, sessions
from webapp.account.profiles import Profile
from webapp.interviews.interview import Interview
from webapp.interviews.stored import carried, decoded, encoded
from webapp.services import knowledge, store
from webapp.storage import HELD_FOR, KEPT_FOR, digest

# A finished check that is not kept. Someone sent to hospital has longer, to show the summary on arrival.
FINISHED_FOR, ON_THE_WAY_FOR = timedelta(hours=1), timedelta(hours=4)


def owner() -> str:
    """This browser's secret. It is set before the first form is sent, so that a double tap cannot make two rows."""
    return str(session.setdefault("owner", secrets.token_urlsafe(32)))


def held_for(interview: Interview) -> timedelta:
    """How long an interview that is not kept outlives its last change."""
    if not interview.finished:
        return HELD_FOR
    hospital = interview.advised and RANK[interview.advised[-1].level] >= RANK["emergency"]
    return ON_THE_WAY_FOR if hospital else FINISHED_FOR


@dataclass(frozen=True)
class InBrowser:
    profile = None

    def load(self) -> tuple[Interview, int] | None:
        # A secret that has only just been made has nothing under it.
        known, secret = "owner" in session, owner()
        saved = store().load(secret) if known else None
        return (carried(knowledge(), decoded(saved.state)), saved.version) if saved else None

    def save(self, before: Interview, after: Interview, over: int) -> bool:
        expires = after.as_of + KEPT_FOR
        if not after.keep:
            expires = min(expires, datetime.now(UTC) + held_for(after))
        return store().save(owner(), encoded(after), expires, over=over)

    def take_in_hand(self, interview: Interview) -> None:
        session.pop(sessions.IN_HAND, None)
        if session.permanent != interview.keep:
            session.permanent = interview.keep

    def erase(self) -> None:
        store().erase(owner())
        session.permanent = False


@dataclass(frozen=True)
class InAccount:
    check_id: str
    profile: Profile

    @classmethod
    def new(cls, profile: Profile, interview: Interview) -> "InAccount":
        """Both halves of a double tap name the same check."""
        return cls(digest(f"{owner()} {profile.id} {interview.started}")[:32], profile)

    def load(self) -> tuple[Interview, int] | None:
        check = checks.find(self.check_id)
        return (check.interview, check.version) if check else None

    def save(self, before: Interview, after: Interview, over: int) -> bool:
        return checks.save(self.check_id, self.profile, before, after, over=over)

    def take_in_hand(self, interview: Interview) -> None:
        if session.get(sessions.IN_HAND) != self.check_id:
            session[sessions.IN_HAND] = self.check_id

    def erase(self) -> None:
        checks.erase(self.check_id, self.profile)


Shelf = InBrowser | InAccount
