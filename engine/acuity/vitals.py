"""Marks the vital signs that are abnormal for the age."""

from dataclasses import dataclass
from typing import Literal

from engine.acuity.schema import Normal
from engine.facts import Facts


@dataclass(frozen=True)
class VitalMark:
    """`usual` is the range for this patient, ends included. `severe` is far outside it."""

    direction: Literal["low", "high"]
    severe: bool
    usual: tuple[float, float]

    @property
    def words(self) -> str:
        return f"Very {self.direction}" if self.severe else self.direction.capitalize()


def vital_marks(normals: dict[str, tuple[Normal, ...]], facts: Facts) -> dict[str, VitalMark]:
    """A mark for each abnormal reading, by finding id. With no age, the adult ranges apply."""
    marks = {}
    for name in (name for name in normals if name in facts.values):
        value = float(facts.values[name])
        normal = next((normal for normal in normals[name] if normal.holds(facts)), None)
        if normal and not normal.usual[0] <= value <= normal.usual[1]:
            severe = not normal.safe[0] <= value <= normal.safe[1]
            marks[name] = VitalMark("low" if value < normal.usual[0] else "high", severe, normal.usual)
    return marks
