"""An account's checks and readings. Every query here is confined to the account that is signed in."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property

from sqlalchemy import Connection, Select, delete, insert, or_, select, update
from sqlalchemy.exc import IntegrityError

from engine.follow_up.readings import Reading
from webapp.account import profiles, standing
from webapp.account.profiles import Profile
from webapp.account.tables import CheckRow, ProfileRow, ReadingRow
from webapp.interviews.interview import LIVE_FOR, Answers, Interview
from webapp.interviews.stored import carried, decoded, encoded
from webapp.services import knowledge, store
from webapp.storage import HELD_FOR

# A check sees the person's readings from this long before it, which is what shows a trend.
_LOOKS_BACK = timedelta(days=60)


@dataclass(frozen=True)
class Check:
    id: str
    profile: Profile
    version: int
    state: str

    @cached_property
    def as_stored(self) -> Interview:
        return decoded(self.state)

    @cached_property
    def interview(self) -> Interview:
        """With the person's readings, under today's knowledge."""
        return carried(knowledge(), with_readings_of(self.profile, self.as_stored))


def find(check_id: str) -> Check | None:
    query = _live().join(ProfileRow).where(profiles.mine(), CheckRow.id == check_id)
    with store().engine.connect() as connection:
        row = connection.execute(query).first()
    profile = row and profiles.find(row.profile_id)
    return Check(row.id, profile, row.version, row.state) if row and profile else None


def of(profile: Profile, limit: int | None = None, skip: int = 0) -> list[Check]:
    """The latest first."""
    query = _live().where(CheckRow.profile_id == profile.id).order_by(CheckRow.updated.desc()).limit(limit).offset(skip)
    with store().engine.connect() as connection:
        return [Check(row.id, profile, row.version, row.state) for row in connection.execute(query)]


def readings(profile: Profile, between: tuple[datetime, datetime] | None = None) -> tuple[Reading, ...]:
    query = select(ReadingRow.measure, ReadingRow.value, ReadingRow.time).where(ReadingRow.profile_id == profile.id)
    if between:
        query = query.where(ReadingRow.time.between(*between))
    with store().engine.connect() as connection:
        return tuple(Reading(*row) for row in connection.execute(query.order_by(ReadingRow.time, ReadingRow.id)))


def with_readings_of(profile: Profile, interview: Interview) -> Interview:
    return replace(interview, readings=readings(profile, (interview.began - _LOOKS_BACK, interview.as_of + LIVE_FOR)))


def save(check_id: str, profile: Profile, before: Interview, after: Interview, *, over: int) -> bool:
    """Replaces version `over`, or 0 for none. False if another request got there first."""
    worth_keeping = after.advised or after.measured
    values = {
        "state": encoded(replace(after, readings=())),
        "version": over + 1,
        "updated": after.as_of,
        "expires": None if worth_keeping else datetime.now(UTC) + HELD_FOR,
    }
    try:
        with store().engine.begin() as connection:
            if over:
                change = update(CheckRow).where(CheckRow.id == check_id, CheckRow.version == over).values(values)
                if not connection.execute(change).rowcount:
                    return False
            else:
                connection.execute(insert(CheckRow).values(id=check_id, profile_id=profile.id, **values))
            _change_readings(connection, profile, set(before.readings), set(after.readings))
            revised = _remembered(profile, before, after, arriving=not over)
            if revised != profile.standing:
                profiles.set_standing(connection, profile, revised)
    except IntegrityError:
        return False
    return True


def erase(check_id: str, profile: Profile) -> None:
    store().wipe(delete(CheckRow).where(CheckRow.id == check_id, CheckRow.profile_id == profile.id))


def _live() -> Select[str, str, int, str]:
    unexpired = or_(CheckRow.expires.is_(None), CheckRow.expires > datetime.now(UTC))
    return select(CheckRow.id, CheckRow.profile_id, CheckRow.version, CheckRow.state).where(unexpired)


def _change_readings(connection: Connection, profile: Profile, before: set[Reading], after: set[Reading]) -> None:
    if added := [{"profile_id": profile.id, **vars(reading)} for reading in after - before]:
        connection.execute(insert(ReadingRow), added)
    for gone in before - after:
        same = (ReadingRow.time == gone.time, ReadingRow.measure.in_(_names_of(gone.measure)))
        connection.execute(delete(ReadingRow).where(ReadingRow.profile_id == profile.id, *same))


def _names_of(measure: str) -> Iterable[str]:
    finding = knowledge().findings.get(measure)
    return (measure, *(finding.formerly if finding else ()))


def _remembered(profile: Profile, before: Interview, after: Interview, *, arriving: bool) -> Answers:
    """Only what is newly settled reaches the profile, so reopening an old check cannot undo what was said since."""
    kb, held = knowledge(), profile.standing
    for past in after.earlier if arriving else ():
        held = standing.merged(kb, held, past.case.answers)
    if not (after.story_confirmed and after.standing_confirmed):
        return held
    settled = set(before.case().answers) if before.story_confirmed and before.standing_confirmed else set()
    return standing.merged(kb, held, (answer for answer in after.case().answers if answer not in settled))
