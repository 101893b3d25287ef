"""The shape of `acuity.yaml`."""

from engine.schema import Frozen


class AcuityRules(Frozen):
    pass
