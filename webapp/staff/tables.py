"""What is stored about staff."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage import Base, Moment


class StaffRow(Base):
    """Never deleted, so that a name in the log always means one person. `key` is the name without its case."""

    __tablename__ = "staff"

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(Text, unique=True)
    name: Mapped[str] = mapped_column(Text)
    role: Mapped[str] = mapped_column(String(16))
    password_hash: Mapped[str] = mapped_column(Text)
    must_change: Mapped[bool]
    disabled: Mapped[bool]
    last_sign_in: Mapped[datetime | None] = mapped_column(Moment)


class SessionRow(Base):
    __tablename__ = "staff_sessions"

    key: Mapped[str] = mapped_column(String(64), primary_key=True)
    staff_id: Mapped[int] = mapped_column(ForeignKey("staff.id"))
    started: Mapped[datetime] = mapped_column(Moment)
    expires: Mapped[datetime] = mapped_column(Moment)


class LogRow(Base):
    __tablename__ = "access_log"
    __table_args__ = tuple(Index(f"ix_access_log_{column}", column, "id") for column in ("who", "action", "record"))

    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(Moment, index=True)
    who: Mapped[str] = mapped_column(Text)
    action: Mapped[str] = mapped_column(Text)
    record: Mapped[str | None] = mapped_column(Text)
