"""Keeps track of the symptoms under discussion."""

from bisect import bisect_left

from engine.case import NO, YES
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import is_glue

# How many symptoms back a later sentence can refer, and how many words away a symptom is still beside a cue.
_LOOK_BACK, _BESIDE = 12, 16


class Topics:
    """The symptoms named so far, and which of them some words could be about."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.named = [hit for hit in passage.hits if passage.finding(hit).kind != "history" and hit.value in (YES, NO)]
        self.held = passage.by_place(self.named)
        self.affirmed = sorted((hit for hit in self.named if hit.value == YES), key=lambda hit: hit.first)
        self.starts = [hit.first for hit in self.affirmed]

    def beside(self, places: tuple[int, ...]) -> list[Hit]:
        """Those in the same segment, nearest first; on a tie, the one that follows."""
        passage = self.passage
        before, after = (
            passage.before(places[0], passage.segment, _BESIDE),
            passage.after(places[-1], passage.segment, _BESIDE),
        )
        near = range(places[0] - len(before), places[-1] + len(after) + 1)
        hits = dict.fromkeys(hit for n in near for hit in self.held.get(n, ()))
        inside = set(places)
        outside = [hit for hit in hits if not inside.issuperset(hit.places)]
        return sorted(outside, key=lambda hit: (max(hit.first - places[-1], places[0] - hit.last, 0), -hit.first))

    def ahead(self, place: int) -> list[Hit]:
        """The symptom that a run of describing words leads up to: "sharp, burning chest pain"."""
        passage = self.passage
        for later in passage.after(place, passage.clause, 7):
            token = passage.tokens[later]
            if later in self.held:
                return self.held[later]
            if token.has("article", "verb", "link", "subject") or (is_glue(token) and token.word != "of"):
                break
        return []

    def earlier(self, place: int) -> list[Hit]:
        """The affirmed ones before a place: this sentence's nearest first, then each earlier sentence's in order."""
        end = bisect_left(self.starts, place)
        sentence = self.passage.sentence
        recent = self.affirmed[max(0, end - _LOOK_BACK) : end]
        here = [hit for hit in reversed(recent) if sentence[hit.first] == sentence[place]]
        rest = sorted((hit for hit in recent if hit not in here), key=lambda hit: -sentence[hit.first])
        return [*here, *rest, *self.affirmed[: min(end, 1)]]


def is_pain(passage: Passage, finding: str) -> bool:
    return not passage.index.pains.isdisjoint(passage.index.lineages[finding])
