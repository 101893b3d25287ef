"""The shape of a file in `decisions/`."""

from engine.schema import Frozen


class DecisionAid(Frozen):
    id: str
    file: str
