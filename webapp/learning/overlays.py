"""Stored overlays. Those that have been activated form a stack, and the one on top is in use."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

from sqlalchemy import Text, func, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Mapped, aliased, mapped_column

from engine.learning.overlay import Overlay
from webapp.learning.results import CODEC, Trial
from webapp.storage import Base, Moment, Store


class OverlayRow(Base):
    """`place` is its height in the stack, or null if it is not there."""

    __tablename__ = "overlays"

    id: Mapped[int] = mapped_column(primary_key=True)
    place: Mapped[int | None] = mapped_column(unique=True)
    learned: Mapped[datetime] = mapped_column(Moment)
    origin: Mapped[str] = mapped_column(Text)
    trial: Mapped[str] = mapped_column(Text)
    text: Mapped[str] = mapped_column(Text)


@dataclass(frozen=True)
class Stored:
    id: int
    place: int | None
    learned: datetime
    origin: str
    trial: Trial
    active: bool

    @property
    def state(self) -> str:
        if self.active:
            return "In use"
        return "Refused" if self.trial.refusals else "Replaced" if self.place else "Not in use"


# A large overlay takes most of a second to read, which each of its pages would pay again.
_parsed = lru_cache(maxsize=2)(Overlay.parse)
_ACTIVE = select(OverlayRow.id).where(OverlayRow.place.is_not(None)).order_by(OverlayRow.place.desc()).limit(1)


@dataclass(frozen=True)
class Overlays:
    store: Store

    def add(self, overlay: Overlay, trial: Trial, origin: str) -> int:
        values = {"text": overlay.text(), "trial": CODEC.dump_json(trial).decode(), "origin": origin}
        with self.store.engine.begin() as connection:
            added = insert(OverlayRow).values(learned=datetime.now(UTC), **values).returning(OverlayRow.id)
            return connection.execute(added).scalar_one()

    def all(self) -> dict[int, Stored]:
        """Newest first."""
        query = select(OverlayRow.id, OverlayRow.place, OverlayRow.learned, OverlayRow.origin, OverlayRow.trial)
        with self.store.engine.connect() as connection:
            rows = connection.execute(query.order_by(OverlayRow.id.desc())).all()
        top = max((row.place for row in rows if row.place), default=0)
        return {
            number: Stored(number, place, learned, origin, CODEC.validate_json(trial), place == top)
            for number, place, learned, origin, trial in rows
        }

    def text(self, number: int) -> str:
        with self.store.engine.connect() as connection:
            return connection.execute(select(OverlayRow.text).where(OverlayRow.id == number)).scalar_one()

    def overlay(self, number: int) -> Overlay:
        return _parsed(self.text(number))

    def active(self) -> int | None:
        with self.store.engine.connect() as connection:
            return connection.scalar(_ACTIVE)

    def in_use_words(self) -> str:
        number = self.active()
        return "The shipped values are in use." if number is None else f"Overlay {number} is in use."

    def activate(self, number: int, *, over: int | None) -> bool:
        """False if `over` is no longer the one in use, so that the overlay was judged against the wrong one."""
        top = select(func.coalesce(func.max(aliased(OverlayRow).place), 0)).scalar_subquery()
        unchanged = _ACTIVE.correlate(None).scalar_subquery().is_not_distinct_from(over)
        try:
            with self.store.engine.begin() as connection:
                change = update(OverlayRow).where(OverlayRow.id == number, unchanged).values(place=top + 1)
                return connection.execute(change).rowcount == 1
        except IntegrityError:
            return False

    def roll_back(self, number: int) -> bool:
        """Returns to what was in use before it. False if it is not in use, so a second click undoes nothing more."""
        in_use = _ACTIVE.correlate(None).scalar_subquery() == number
        with self.store.engine.begin() as connection:
            change = update(OverlayRow).where(OverlayRow.id == number, in_use).values(place=None)
            return connection.execute(change).rowcount == 1
