"""The shape of `follow_up.yaml`."""

from engine.schema import Frozen


class FollowUpRules(Frozen):
    pass
