"""Making, recovering and deleting an account. It has a name and a password, and no mail address."""

import unicodedata
from datetime import UTC, datetime

from sqlalchemy import delete, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from webapp import passwords
from webapp.account.sessions import UNUSED_FOR
from webapp.account.tables import LONGEST_NAME, AccountRow, PatientSessionRow, new_id
from webapp.services import store

SHORTEST_NAME = 3
# No two of these look alike on paper. Twenty of them hold 92 bits.
_CODE_LETTERS, _CODE_LENGTH = "3479ACDEFHJKLMNPQRTUVWXY", 20


def plain_name(typed: str) -> str:
    """A phone's capitals and stray spaces do not make another name."""
    return " ".join(unicodedata.normalize("NFKC", typed[: 10 * LONGEST_NAME]).casefold().split())


def name_fault(typed: str) -> str | None:
    name = plain_name(typed)
    usable = SHORTEST_NAME <= len(name) <= LONGEST_NAME and name.isprintable()
    return None if usable else f"Use a username of {SHORTEST_NAME} to {LONGEST_NAME} ordinary characters."


def new_code() -> str:
    return passwords.random_code(_CODE_LETTERS, _CODE_LENGTH)


def create(name: str, password: str, code: str) -> AccountRow | None:
    """None if the name is taken."""
    now = datetime.now(UTC)
    row = {"id": new_id(), "name": plain_name(name), "created": now, "expires": now + UNUSED_FOR}
    row |= {"password_hash": passwords.hashed(password), "recovery_hash": passwords.hashed(_plain_code(code))}
    try:
        with store().engine.begin() as connection:
            connection.execute(insert(AccountRow).values(row))
    except IntegrityError:
        return None
    return AccountRow(**row)


def with_password(name: str, password: str) -> AccountRow | None:
    account = named(name)
    return account if passwords.matches(account.password_hash if account else None, password) else None


def with_code(name: str, code: str) -> AccountRow | None:
    account = named(name)
    return account if passwords.matches(account.recovery_hash if account else None, _plain_code(code)) else None


def named(name: str) -> AccountRow | None:
    live = AccountRow.expires > datetime.now(UTC)
    with Session(store().engine) as database:
        return database.scalar(select(AccountRow).where(AccountRow.name == plain_name(name), live))


def secure(account: AccountRow, password: str, code: str) -> str | None:
    """Replaces the password and the recovery code, and ends every session. Returns the password's hash.

    None if another request got there first, so a code works only once.
    """
    values = {"password_hash": passwords.hashed(password), "recovery_hash": passwords.hashed(_plain_code(code))}
    unchanged = (AccountRow.id == account.id, AccountRow.recovery_hash == account.recovery_hash)
    with store().engine.begin() as connection:
        if not connection.execute(update(AccountRow).where(*unchanged).values(values)).rowcount:
            return None
        connection.execute(delete(PatientSessionRow).where(PatientSessionRow.account_id == account.id))
    return values["password_hash"]


def erase(account: AccountRow) -> None:
    store().wipe(delete(AccountRow).where(AccountRow.id == account.id))


def _plain_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed.upper()))
