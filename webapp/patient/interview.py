"""What is stored of one interview, and the ways in which it can change. Everything else is recomputed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Self

from engine.audience import PREGNANT
from engine.case import NO, UNSURE, YES, Answer, Case
from engine.kb import KnowledgeBase
from engine.schema import Sex

Answers = tuple[Answer, ...]
COULD_BE_PREGNANT = "could_be_pregnant"
# Each choice on the pregnancy page, as answers to `pregnant` and `could_be_pregnant`.
PREGNANCY = {YES: (YES, UNSURE), "maybe": (UNSURE, YES), NO: (NO, NO), UNSURE: (UNSURE, UNSURE)}


@dataclass(frozen=True)
class Unread:
    """Words that were not understood, and their near matches."""

    words: str
    suggestions: tuple[str, ...] = ()
    medicine: bool = False


@dataclass(frozen=True)
class Interview:
    """`story` is the complaint, read from `words` or picked; `quotes` holds the words behind each part that was read.

    Until `introduced`, the age, sex and `for_self` are only what the words suggest.
    `went_on` means that the person saw ambulance advice and chose to go on answering.
    """

    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    words: str = ""
    story: Answers = ()
    quotes: dict[str, str] = field(default_factory=dict)
    unread: tuple[Unread, ...] = ()
    for_self: bool = True
    age: float | None = None
    sex: Sex | None = None
    pregnancy: str | None = None
    screens: tuple[Answers, ...] = ()
    introduced: bool = False
    story_edited: bool = False
    story_confirmed: bool = False
    crisis: bool = False
    went_on: bool = False
    finished: bool = False
    keep: bool = False

    def case(self) -> Case:
        values = PREGNANCY[self.pregnancy] if self.pregnancy else ()
        pregnancy = map(Answer, (PREGNANT, COULD_BE_PREGNANT), values)
        return Case(self.age, self.sex, (*self._answers(), *pregnancy), len(self.unread), self.crisis)

    def latest(self) -> dict[str, str | float]:
        """Each finding's answer, in the order first given. The pregnancy page's answers are left out."""
        return {answer.finding_id: answer.value for answer in self._answers()}

    def changed(self, kb: KnowledgeBase, name: str, value: str | float) -> Self:
        """With another answer to a finding. Taking back a yes takes back its details."""
        if self.latest().get(name) == value:
            return self
        revised = self._rewritten(lambda answer: replace(answer, value=value) if answer.finding_id == name else answer)
        return revised.without(details_of(kb, name)) if value in (NO, UNSURE) else revised

    def adding(self, kb: KnowledgeBase, answers: Iterable[Answer]) -> Self:
        """With more in the story. What the person says now replaces whatever it contradicts."""
        added = tuple(answers)
        affirmed = {step for answer in added if answer.value == YES for step in kb.lineage(answer.finding)}
        denied = {name for answer in added if answer.value == NO for name in kb.descendants[answer.finding]}
        overruled = {name for name, value in self.latest().items() if name in (denied if value == YES else affirmed)}
        named = {answer.finding for answer in added}
        earlier = self.without(overruled | named)
        on_pregnancy = (named | affirmed) & {PREGNANT, COULD_BE_PREGNANT, *details_of(kb, PREGNANT)}
        # The pregnancy page is shown again if the story has something new to say about it.
        return replace(earlier, story=earlier.story + added, pregnancy=None if on_pregnancy else self.pregnancy)

    def with_pregnancy(self, kb: KnowledgeBase, choice: str) -> Self:
        details = details_of(kb, PREGNANT) if choice != YES else set()
        return replace(self.without({PREGNANT, COULD_BE_PREGNANT, *details}), pregnancy=choice)

    def without(self, names: set[str]) -> Self:
        revised = self._rewritten(lambda answer: None if answer.finding_id in names else answer)
        return replace(revised, quotes={name: words for name, words in self.quotes.items() if name not in names})

    def _answers(self) -> Answers:
        return (*self.story, *(answer for screen in self.screens for answer in screen))

    def _rewritten(self, rewrite: Callable[[Answer], Answer | None]) -> Self:
        def each(answers: Answers) -> Answers:
            return tuple(filter(None, map(rewrite, answers)))

        return replace(self, story=each(self.story), screens=tuple(filter(None, map(each, self.screens))))


def details_of(kb: KnowledgeBase, name: str) -> set[str]:
    """What only makes sense after a yes: the finding's details, and numbers such as a fever's temperature."""
    return {*kb.descendants[name], *(finding.id for finding in kb.findings.values() if finding.after == name)}
