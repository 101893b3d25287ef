"""The tables of the nurse's station."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage import Base, Moment

TERM_LENGTH = 40


class IntakeRow(Base):
    """`line` is what the queue shows. The columns from `closed` on are null while the record is open."""

    __tablename__ = "intakes"
    __table_args__ = (
        Index(
            "ix_intakes_outcomes",
            *("closed", "mode", "confirmed", "confirmed_rank", "engine_level", "suggested", "chosen", "alerted"),
        ),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    version: Mapped[int]
    mode: Mapped[str] = mapped_column(String(8))
    arrived: Mapped[datetime] = mapped_column(Moment, index=True)
    closed: Mapped[datetime | None] = mapped_column(Moment)
    confirmed: Mapped[str | None] = mapped_column(Text)
    confirmed_rank: Mapped[int | None]
    engine_level: Mapped[str | None] = mapped_column(String(16))
    suggested: Mapped[int | None]
    chosen: Mapped[int | None]
    alerted: Mapped[bool | None]
    knowledge_version: Mapped[str | None] = mapped_column(Text)
    line: Mapped[str] = mapped_column(Text)
    state: Mapped[str] = mapped_column(Text)


class TermRow(Base):
    """A word by which an intake can be found."""

    __tablename__ = "intake_terms"

    # A prefix is found as a range, which needs plain code point order.
    term: Mapped[str] = mapped_column(
        String(TERM_LENGTH).with_variant(String(TERM_LENGTH, collation="C"), "postgresql"), primary_key=True
    )
    intake_id: Mapped[int] = mapped_column(ForeignKey("intakes.id"), primary_key=True, index=True)


class HandoverRow(Base):
    """A shared check that no nurse has yet taken. `key` and `owner` are hashes."""

    __tablename__ = "handovers"

    key: Mapped[str] = mapped_column(String(64), primary_key=True)
    owner: Mapped[str] = mapped_column(String(64), index=True)
    snapshot: Mapped[str] = mapped_column(Text)
    expires: Mapped[datetime] = mapped_column(Moment, index=True)
