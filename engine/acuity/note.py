"""Reads a triage note: all that the reader finds, and then what a nurse or a crew describes without naming it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.acuity.finder import Finder
from engine.acuity.gravity import gravity_model, word_worths
from engine.acuity.named import named_illnesses
from engine.acuity.wording import FILE, Scene, Wording, Wordings
from engine.case import NO, UNSURE, YES
from engine.kb import KnowledgeBase
from engine.reader import Mention, Reading
from engine.reader.passage import Passage
from engine.reader.pipeline import read_through
from engine.rules import Rule
from engine.schema import Sex

# "A 60-year-old who had surgery last month" is background, which must not date or disown the "is pale" after it.
_BACKGROUND = re.compile(
    r"(\bold (?:\w{1,12} ){0,3}(?:with|who) [^.\n]{0,40}?\b(?:history|ago|last)\b[^.\n]{0,100}?"
    r"(?<!who)(?<!that)(?<!which)(?<!and)(?<!but)(?<!he)) (?=(?:has|is|presents|complains|reports|comes|arrives)\b)"
)


@dataclass(frozen=True, slots=True)
class Note:
    """`illnesses` are the ids of conditions that the patient is said, or suspected, to have now.

    `gravity` is what its words add to the log odds of level 1 or 2.
    """

    reading: Reading
    illnesses: tuple[str, ...]
    gravity: float | None = None


def read_note(kb: KnowledgeBase, text: str, *, age: float | None = None, sex: Sex | None = None) -> Note:
    """It is bolder than the reader, since a nurse checks what is coded. It never overrules a denial."""
    reading, passage = read_plainly(kb, text, age, sex)
    gravity = model.weigh(word_worths(passage, reading)) if (model := gravity_model(kb)) else None
    finder, wordings = Finder(passage), _wordings(kb)
    said = _Said(kb, passage.age, {mention.finding: mention for mention in reading.mentions})
    for wording in wordings.readings:
        name = wording.finding
        if name in kb.findings and said.has(name) == wording.withdraws and wording.holds(said):
            _apply(wording, (wordings.patterns[text] for text in wording.says), finder, said)
    mentions = tuple(sorted(said.mentions.values(), key=lambda mention: (mention.start, mention.implied)))
    return Note(
        replace(reading, mentions=mentions),
        tuple(dict.fromkeys(named_illnesses(finder, mentions, wordings.background))),
        gravity,
    )


def read_plainly(kb: KnowledgeBase, text: str, age: float | None, sex: Sex | None) -> tuple[Reading, Passage]:
    """What the reader alone makes of a note, and the passage behind it. Nothing is left out: a nurse checks it."""
    # The line break ends the sentence, and every word keeps its place.
    return read_through(kb, _BACKGROUND.sub("\\1\n", text), age, sex, sift=False)


@lru_cache(maxsize=4)
def _wordings(kb: KnowledgeBase) -> Wordings:
    return Wordings.model_validate(kb.language.get(FILE, {}) if kb.acuity else {})


@dataclass
class _Said:
    """What has been read so far, as a rule sees it."""

    kb: KnowledgeBase
    age: float | None
    mentions: dict[str, Mention]

    def truth(self, finding: str) -> bool | None:
        return {YES: True, NO: False}.get(str(self.value(finding)))

    def value(self, name: str) -> float | str | None:
        return self.age if name == "age" else self.mentions[name].value if name in self.mentions else None

    def holds(self, rule: Rule) -> bool:
        return rule.test(self) is True

    def has(self, name: str) -> bool:
        return self.value(name) not in (None, NO, UNSURE)

    def measure(self, name: str, value: float, start: int, end: int) -> None:
        low, high = self.kb.findings[name].limits
        if low <= value <= high:
            self.mentions[name] = Mention(name, value, start, end)

    def add(self, name: str, start: int, end: int) -> None:
        steps = [step for step in self.kb.lineage(name) if self.kb.findings[step].kind != "group"]
        if all(self.truth(step) is not False for step in steps):
            new = [step for step in steps if not self.truth(step)]
            self.mentions |= {step: Mention(step, YES, start, end, implied=step != name) for step in new}

    def withdraw(self, name: str) -> None:
        """Leaves it to be asked. What it implied, as heavy bleeding does a wound, then stands by itself."""
        for gone in (name, *self.kb.descendants[name]):
            self.mentions.pop(gone, None)
        for step in self.mentions.keys() & set(self.kb.lineage(name)):
            self.mentions[step] = replace(self.mentions[step], implied=False)


def _apply(wording: Wording, patterns: Iterable[tuple[Scene, ...]], finder: Finder, said: _Said) -> None:
    """Acts on the first pattern that the note tells."""
    name, tokens = wording.finding, finder.passage.tokens
    for scenes in patterns:
        if not (places := finder.find(name, scenes)):
            continue
        start, end = tokens[min(places)].start, tokens[max(places)].end
        if wording.withdraws:
            said.withdraw(name)
        elif wording.within:
            number = finder.number(scenes, places)
            if number is None or not wording.within[0] <= number <= wording.within[1]:
                continue
            said.measure(name, round(number * wording.scale, 1), start, end)
        elif finder.passage.applies(said.kb.findings[name]):
            said.add(name, start, end)
        return
