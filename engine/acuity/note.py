"""Reads a triage note: all that the reader finds, and then what a nurse or a crew describes without naming it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from engine.acuity.finder import Finder
from engine.acuity.named import named_illnesses
from engine.acuity.wording import FILE, Wordings
from engine.case import NO, YES
from engine.kb import KnowledgeBase
from engine.reader import Mention, Reading, read
from engine.reader.index import index_of
from engine.reader.passage import Passage
from engine.schema import Sex


@dataclass(frozen=True, slots=True)
class Note:
    """`illnesses` are the ids of conditions that the patient is said, or suspected, to have now."""

    reading: Reading
    illnesses: tuple[str, ...]


def read_note(kb: KnowledgeBase, text: str, *, age: float | None = None, sex: Sex | None = None) -> Note:
    """It is bolder than the reader, since a nurse checks what is coded. It never overrules a denial."""
    reading = read(kb, text, age=age, sex=sex)
    age, sex = reading.age if age is None else age, sex or reading.sex
    finder, wordings = Finder(Passage(kb, index_of(kb), text, age, sex)), _wordings(kb)
    said = _Said(kb, age, {mention.finding: mention for mention in reading.mentions})
    for wording in wordings.readings:
        name = wording.finding
        if name not in kb.findings or bool(said.truth(name)) != wording.withdraws or not wording.holds(said):
            continue
        if places := next(filter(None, (finder.find(name, wordings.patterns[text]) for text in wording.says)), None):
            tokens = finder.passage.tokens
            if wording.withdraws:
                said.withdraw(name)
            elif finder.passage.applies(kb.findings[name]):
                said.add(name, tokens[min(places)].start, tokens[max(places)].end)
    mentions = tuple(sorted(said.mentions.values(), key=lambda mention: (mention.start, mention.implied)))
    return Note(
        replace(reading, mentions=mentions),
        tuple(dict.fromkeys(named_illnesses(finder, mentions, wordings.background))),
    )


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
