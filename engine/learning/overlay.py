"""An overlay: what one site has learned, as a file that a clinician can read."""

from collections.abc import Set
from typing import Annotated, Self

import yaml
from pydantic import Field, NonNegativeFloat, NonNegativeInt, ValidationError

from engine.schema import Chance, Frozen

# No prior moves further than this, either way.
MAX_FACTOR = 10
MAX_CHARACTERS = 10_000_000
_MAX_DEPTH = 8
_LEGEND = """\
# Learned from this site's confirmed diagnoses. It holds counts, and nothing of any one patient.
# prior: `shipped` and `learned` are episodes per 100,000 people a year. `seen` cases were confirmed where the
#   shipped prior `expected` so many, and `factor` multiplies the incidence at every age.
# findings: `shipped` and `learned` are how often the condition causes the finding; for a detail, among those with
#   its parent. People leave things out, so `reported` gives both again as the share who say yes.
# withheld, if any: conditions left as shipped, because what was learned of them hid an emergency.
"""

Share = Annotated[float, Field(ge=0, le=1)]


class OverlayError(ValueError):
    """Text that is not an overlay."""


class Prior(Frozen):
    shipped: NonNegativeFloat
    learned: NonNegativeFloat
    factor: float = Field(ge=1 / MAX_FACTOR, le=MAX_FACTOR)
    seen: NonNegativeInt
    expected: NonNegativeFloat


class Link(Frozen):
    name: str
    shipped: Share
    learned: Chance
    reported: tuple[Share, Share]
    present: NonNegativeInt
    absent: NonNegativeInt
    unasked: NonNegativeInt


class Lesson(Frozen):
    """What was learned of one condition."""

    name: str
    prior: Prior | None = None
    findings: dict[str, Link] = Field(default_factory=dict)


class Overlay(Frozen):
    """`knowledge` is the version of the shipped knowledge that it was learned on.

    `withheld` names the conditions that keep their shipped values, because the learned ones hid an emergency.
    """

    knowledge: str
    cases: NonNegativeInt
    withheld: tuple[str, ...] = ()
    conditions: dict[str, Lesson]

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises `OverlayError`, naming the line or key at fault."""
        try:
            _check_size(text)
            return cls.model_validate(yaml.load(text, yaml.CSafeLoader))
        except yaml.YAMLError as error:
            raise OverlayError(f"The overlay is not valid YAML: {' '.join(str(error).split())}") from None
        except ValidationError as error:
            fault = error.errors()[0]
            key = ".".join(map(str, fault["loc"])) or "the file"
            raise OverlayError(f"This is not an overlay: {key}: {fault['msg']}") from None

    def without(self, ids: Set[str]) -> Self:
        withheld = (*self.withheld, *(lesson.name for name, lesson in self.conditions.items() if name in ids))
        kept = {name: lesson for name, lesson in self.conditions.items() if name not in ids}
        return self.model_copy(update={"withheld": withheld, "conditions": kept})

    def text(self) -> str:
        data = self.model_dump(mode="json", exclude_defaults=True)
        return _LEGEND + yaml.dump(
            data, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, default_flow_style=None
        )


def _check_size(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise OverlayError(f"An overlay can hold at most {MAX_CHARACTERS:,} characters.")
    depth = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        # An alias lets a small file stand for a vast one.
        if depth > _MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            raise OverlayError(f"An overlay has no YAML aliases, and at most {_MAX_DEPTH} levels of nesting.")
