"""Finds where a note tells what a pattern of `language/triage.yaml` describes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache

from engine.acuity.wording import Scene
from engine.case import NO
from engine.reader.passage import Hit, Passage
from engine.reader.stance import IMAGINED, mark_stances, stance_of

# How far apart, in tokens, the steps of a scene can start.
_NEAR = 14
Places = tuple[int, ...]
_compiled = cache(re.compile)


class Finder:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        # Each character keeps its place, which `lower` does not promise.
        self.text = "".join(letter.lower()[0] for letter in passage.text).replace(
            "\N{RIGHT SINGLE QUOTATION MARK}", "'"
        )
        self.starts = [token.start for token in passage.tokens]
        self.ends = [token.end for token in passage.tokens]
        self.uses: dict[str, list[Places]] = {}

    def find(self, name: str, scenes: tuple[Scene, ...]) -> Places:
        """Where the first scene is told, if all are."""
        told: list[Places] = []
        for scene in scenes:
            matches = [[Hit(name, step) for step in steps] for steps in self._matches(scene)]
            if not (affirmed := self.affirmed(matches)):
                return ()
            told.append(tuple(place for hit in affirmed[0] for place in hit.places))
        return told[0]

    def number(self, scenes: tuple[Scene, ...], places: Places) -> float | None:
        """The number in the first step of what `find` found."""
        found = _compiled(scenes[0].steps[0]).search(self.text, self.starts[places[0]])
        return float(found[found.lastindex]) if found and found.lastindex else None

    def places(self, start: int, end: int) -> range:
        """The tokens in a stretch of the text."""
        return range(bisect_right(self.ends, start), bisect_left(self.starts, end))

    def _matches(self, scene: Scene) -> Iterator[list[Places]]:
        first, *rest = scene.steps
        for places in self._uses(first):
            others = [self._near(step, places[0]) for step in rest]
            if all(others) and not any(self._near(step, places[0]) for step in scene.barred):
                yield [places, *others]

    def _near(self, step: str, place: int) -> Places:
        uses, sentence = self._uses(step), self.passage.sentence
        near = uses[bisect_left(uses, (place - _NEAR,)) : bisect_left(uses, (place + _NEAR + 1,))]
        return next((use for use in near if sentence[use[0]] == sentence[place]), ())

    def _uses(self, step: str) -> list[Places]:
        if step not in self.uses:
            runs = (self.places(*found.span()) for found in _compiled(step).finditer(self.text))
            self.uses[step] = [tuple(run) for run in runs if run]
        return self.uses[step]

    def affirmed(self, matches: list[list[Hit]]) -> list[list[Hit]]:
        """The matches that are neither denied, supposed nor long past."""
        if not matches:
            return []
        passage = self.passage
        passage.stances.clear()
        # A "not" inside a match belongs to it, and denies nothing else.
        mark_stances(passage, [*passage.matched, *(hit for hits in matches for hit in hits)])
        return [
            hits
            for hits in matches
            if all(stance_of(passage, hit) not in (NO, IMAGINED) and self._is_now(hit.first) for hit in hits)
        ]

    def _is_now(self, place: int) -> bool:
        passage = self.passage
        if passage.section[place] in ("family", "ignored"):
            return False
        earlier = [passage.words[n] for n in passage.before(place, passage.segment, 4)]
        return "history" not in earlier and not passage.tagged(passage.around(place, passage.segment, 8), "long_ago")
