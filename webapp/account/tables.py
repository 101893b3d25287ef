"""An account holds profiles, and a profile holds checks and readings. Deleting a row deletes all beneath it."""

import secrets
from datetime import date, datetime

from sqlalchemy import Double, ForeignKey, String, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage import Base, Moment

LONGEST_NAME = 60


def new_id() -> str:
    """Random, so that an address tells nothing of anyone else."""
    return secrets.token_hex(16)


def _belongs_to(table: str) -> Mapped[str]:
    return mapped_column(String(32), ForeignKey(f"{table}.id", ondelete="CASCADE"), index=True)


class AccountRow(Base):
    __tablename__ = "patient_accounts"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    name: Mapped[str] = mapped_column(String(LONGEST_NAME), unique=True)
    password_hash: Mapped[str] = mapped_column(Text)
    recovery_hash: Mapped[str] = mapped_column(Text)
    created: Mapped[datetime] = mapped_column(Moment)
    expires: Mapped[datetime] = mapped_column(Moment, index=True)


class PatientSessionRow(Base):
    __tablename__ = "patient_sessions"

    key: Mapped[str] = mapped_column(String(64), primary_key=True)
    account_id: Mapped[str] = _belongs_to("patient_accounts")
    started: Mapped[datetime] = mapped_column(Moment)
    expires: Mapped[datetime] = mapped_column(Moment, index=True)


class ProfileRow(Base):
    __tablename__ = "patient_profiles"
    __table_args__ = (UniqueConstraint("account_id", "name"),)

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    account_id: Mapped[str] = _belongs_to("patient_accounts")
    name: Mapped[str] = mapped_column(String(LONGEST_NAME))
    for_self: Mapped[bool]
    born: Mapped[date]
    sex: Mapped[str | None] = mapped_column(String(6))
    standing: Mapped[str] = mapped_column(Text)


class CheckRow(Base):
    """`expires` is set only until the check has given advice."""

    __tablename__ = "patient_checks"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    profile_id: Mapped[str] = _belongs_to("patient_profiles")
    version: Mapped[int]
    state: Mapped[str] = mapped_column(Text)
    updated: Mapped[datetime] = mapped_column(Moment)
    expires: Mapped[datetime | None] = mapped_column(Moment, index=True)


class ReadingRow(Base):
    __tablename__ = "patient_readings"

    id: Mapped[int] = mapped_column(primary_key=True)
    profile_id: Mapped[str] = _belongs_to("patient_profiles")
    time: Mapped[datetime] = mapped_column(Moment)
    measure: Mapped[str] = mapped_column(Text)
    value: Mapped[float] = mapped_column(Double)
