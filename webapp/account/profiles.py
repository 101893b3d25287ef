"""The people in an account. Every query here is confined to the account that is signed in."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from engine.schema import Sex
from webapp.account.sessions import account_id
from webapp.account.tables import ProfileRow, new_id
from webapp.interviews.interview import Answers, Interview
from webapp.quantities import years_between
from webapp.services import store

MOST = 12
_STANDING = TypeAdapter(Answers)


@dataclass(frozen=True)
class Profile:
    """`standing` holds the lasting history and medicines, as last confirmed."""

    id: str
    name: str
    for_self: bool
    born: date
    sex: Sex | None
    standing: Answers

    def age(self, at: datetime) -> float:
        return years_between(self.born, at.date())

    def fits(self, interview: Interview) -> bool:
        """Whether a check could be about this person, whose age may have been rounded."""
        if interview.age is None or not interview.introduced:
            return True
        close = abs(self.age(interview.started) - interview.age) <= min(1.5, 0.1 + interview.age)
        return close and (self.sex == interview.sex or None in (self.sex, interview.sex))


def mine() -> ColumnElement[bool]:
    return ProfileRow.account_id == account_id()


def everyone() -> list[Profile]:
    query = select(ProfileRow).where(mine()).order_by(ProfileRow.for_self.desc(), ProfileRow.name)
    with store().engine.connect() as connection:
        return [_profile(row) for row in connection.execute(query)]


def find(profile_id: str) -> Profile | None:
    with store().engine.connect() as connection:
        row = connection.execute(select(ProfileRow).where(mine(), ProfileRow.id == profile_id)).first()
    return _profile(row) if row else None


def add(details: dict[str, object]) -> None:
    with store().engine.begin() as connection:
        connection.execute(insert(ProfileRow).values(id=new_id(), account_id=account_id(), standing="[]", **details))


def change(profile: Profile, details: dict[str, object]) -> None:
    with store().engine.begin() as connection:
        connection.execute(update(ProfileRow).where(mine(), ProfileRow.id == profile.id).values(details))


def set_standing(connection: Connection, profile: Profile, standing: Answers) -> None:
    stored = _STANDING.dump_json(standing).decode()
    connection.execute(update(ProfileRow).where(mine(), ProfileRow.id == profile.id).values(standing=stored))


def erase(profile: Profile) -> None:
    store().wipe(delete(ProfileRow).where(mine(), ProfileRow.id == profile.id))


def _profile(row: Any) -> Profile:
    return Profile(row.id, row.name, row.for_self, row.born, row.sex, _STANDING.validate_json(row.standing))
