"""The shape of `language/triage.yaml`, and its patterns as regular expressions."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Self

from pydantic import Field, PositiveFloat, model_validator

from engine.acuity.schema import Conditional, Range
from engine.schema import Frozen, Words

FILE = "triage"
_SMALL = "a|an|the|his|her|my|their|its|your|both|left|right|own"
_SPACE = rf"(?:[\s-]{{1,3}}(?:(?:{_SMALL})\s){{0,2}})"
_GAP = r"(?:[\s-][\w'/]{1,30}){0,4}?" + _SPACE
_NUMBER = r"(?:(\d{1,4}(?:\.\d)?)s?)"
_PARTS = re.compile(r"\$\w+| \.\. | ?\| ?|\( ?| ?\)|[ *]|[^\w'?]")
_MARKS = {"..": _GAP, "|": "|", "(": "(?:", ")": ")", "": _SPACE, "*": r"\w{0,12}"}


class Wording(Conditional):
    """Any pattern under `says` gives the finding, or `withdraws` it. `when` and `unless` see what is read so far.

    A number is the `$number` of a pattern's first step, times `scale`. As typed, it must lie `within` these.
    """

    finding: str
    says: Words
    withdraws: bool = False
    within: Range | None = None
    scale: PositiveFloat = 1


@dataclass(frozen=True)
class Scene:
    """Steps that must all stand near each other in one sentence, where none of `barred` may."""

    steps: tuple[str, ...]
    barred: tuple[str, ...]


class Wordings(Frozen):
    """`kinds` are choices of words that patterns share. One may use those above it.

    An illness that is named in the same clause as a word of `background` is not today's trouble.
    """

    kinds: dict[str, str] = Field(default_factory=dict)
    background: Words = ()
    readings: tuple[Wording, ...] = ()

    @cached_property
    def patterns(self) -> dict[str, tuple[Scene, ...]]:
        """The scenes of each pattern, whose steps are the sources of regular expressions."""
        kinds = {"$number": _NUMBER}
        for name, words in self.kinds.items():
            kinds[f"${name}"] = _translated(words, kinds)
        texts = (text for wording in self.readings for text in wording.says)
        return {text: tuple(_scene(part, kinds) for part in text.split(" & ")) for text in texts}

    @model_validator(mode="after")
    def _usable(self) -> Self:
        _ = self.patterns
        return self


def _scene(text: str, kinds: dict[str, str]) -> Scene:
    parts = [(part.startswith("!"), rf"\b{_translated(part.removeprefix('!'), kinds)}\b") for part in text.split(" + ")]
    if parts[0][0]:
        raise ValueError(f"{text!r} must start with words to find")
    return Scene(tuple(step for bar, step in parts if not bar), tuple(step for bar, step in parts if bar))


def _translated(text: str, kinds: dict[str, str]) -> str:
    def part(found: re.Match[str]) -> str:
        mark = found[0].strip()
        if not mark.startswith("$"):
            return _MARKS.get(mark, re.escape(mark))
        if mark not in kinds:
            raise ValueError(f"{mark} is not a kind")
        return kinds[mark]

    depths = list(accumulate((letter == "(") - (letter == ")") for letter in text))
    if not depths or depths[-1] or min(depths) < 0 or re.search(r"(^|[(|*?])\?", text):
        raise ValueError(f"{text!r} is empty, or has a stray bracket or question mark")
    return f"(?:{_PARTS.sub(part, text)})"
