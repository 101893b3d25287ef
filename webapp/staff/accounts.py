"""Adding, disabling and resetting staff accounts, for the admin's page and the command alike."""

import re
import unicodedata

from sqlalchemy import delete, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from webapp import passwords
from webapp.staff import log
from webapp.staff.tables import SessionRow, StaffRow
from webapp.storage import Store

ROLES = ("nurse", "admin")
_NAME = re.compile(r"\w[\w .@'-]{0,59}")
# No two of these look alike, since a one-off password is read from one screen and typed into another.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class AccountError(ValueError):
    """A change that cannot be made."""


def one_off_password() -> str:
    return passwords.random_code(_LETTERS, 16)


def key_of(name: str) -> str:
    return _tidy(name).casefold()


class Accounts:
    def __init__(self, store: Store, by: str) -> None:
        """Changes go in the access log under the name `by`."""
        self._store, self._engine, self._by = store, store.engine, by

    def all(self) -> list[StaffRow]:
        with Session(self._engine) as database:
            return list(database.scalars(select(StaffRow).order_by(StaffRow.disabled, StaffRow.key)))

    def numbered(self, number: int) -> StaffRow | None:
        with Session(self._engine) as database:
            return database.get(StaffRow, number)

    def find(self, name: str) -> StaffRow | None:
        if not _NAME.fullmatch(_tidy(name)):
            return None
        with Session(self._engine) as database:
            return database.scalar(select(StaffRow).where(StaffRow.key == key_of(name)))

    def add(self, name: str, role: str, password: str, *, must_change: bool) -> StaffRow:
        name = _tidy(name)
        if not _NAME.fullmatch(name):
            raise AccountError("Use a name of 1 to 60 letters, digits, spaces and . @ ' - only.")
        if role not in ROLES:
            raise AccountError(f"The role must be {' or '.join(ROLES)}.")
        values = {"key": key_of(name), "name": name, "role": role, "disabled": False, "must_change": must_change}
        addition = insert(StaffRow).values(password_hash=_hashed(password), **values).returning(StaffRow)
        try:
            with Session(self._engine, expire_on_commit=False) as database, database.begin():
                account = database.scalars(addition).one()
        except IntegrityError:
            raise AccountError(f"There is already an account named {name}.") from None
        log.write(self._store, self._by, f"add {role} account", name)
        return account

    def set_password(self, name: str, password: str, *, must_change: bool) -> StaffRow:
        action = "reset password" if must_change else "change password"
        return self._change(name, action, password_hash=_hashed(password), must_change=must_change)

    def set_disabled(self, name: str, disabled: bool) -> StaffRow:
        return self._change(name, "disable account" if disabled else "enable account", disabled=disabled)

    def _change(self, name: str, action: str, **values: object) -> StaffRow:
        """Every change ends the account's sessions."""
        account = self.find(name)
        if account is None:
            raise AccountError(f"There is no account named {name}.")
        change = update(StaffRow).where(StaffRow.id == account.id).values(values).returning(StaffRow)
        with Session(self._engine, expire_on_commit=False) as database, database.begin():
            changed = database.scalars(change).one()
            database.execute(delete(SessionRow).where(SessionRow.staff_id == account.id))
        log.write(self._store, self._by, action, account.name)
        return changed


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def _hashed(password: str) -> str:
    if fault := passwords.fault(password):
        raise AccountError(fault)
    return passwords.hashed(password)
