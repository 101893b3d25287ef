"""What is stored of one interview, and the ways in which it can change. Everything else is recomputed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from typing import Self

from engine.audience import PREGNANT
from engine.case import MAX_AGE, NO, UNSURE, YES, Answer, Case
from engine.densities import DURATION
from engine.follow_up.check_in import Visit as Round
from engine.follow_up.course import days_between
from engine.follow_up.readings import Reading
from engine.kb import KnowledgeBase
from engine.levels import Level
from engine.schema import Sex
from engine.spans import DAYS_IN
from webapp.interviews.advised import Advised

Answers = tuple[Answer, ...]
COULD_BE_PREGNANT = "could_be_pregnant"
# Each choice on the pregnancy page, as answers to `pregnant` and `could_be_pregnant`.
PREGNANCY = {YES: (YES, UNSURE), "maybe": (UNSURE, YES), NO: (NO, NO), UNSURE: (UNSURE, UNSURE)}
LIVE_FOR = timedelta(days=30)
_ACROSS_ROUNDS = ("for_self", "sex", "crisis", "keep", "advised", "readings", "units", "lost", "floor")


@dataclass(frozen=True)
class Unread:
    """Words that were not understood, and their near matches."""

    words: str
    suggestions: tuple[str, ...] = ()
    medicine: bool = False


@dataclass(frozen=True)
class Interview:
    """`story` is the complaint, read from `words` or picked; `quotes` holds the words behind each part that was read.
    `left_out` holds the words behind what was read but probably not meant.

    Until `introduced`, the age, sex and `for_self` are only what the words suggest.
    `went_on` means that the person saw ambulance advice and chose to go on answering.

    The first check and each check-in is a round. The answers, and `started`, are the present round's; `earlier` and
    `earlier_words` hold the rest.
    `tracking` marks a check begun to record readings, and `measured` is when this round last gained one.
    `standing` is the history that was confirmed from a profile. `units` holds the unit last typed for each measure.
    `lost` names answers that a newer knowledge base cannot use, and `floor` keeps their loss from easing the advice.
    `asking` holds the keys of the question that is due, so that its answer can be taken without choosing it again.
    """

    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    words: str = ""
    story: Answers = ()
    quotes: dict[str, str] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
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
    standing: Answers = ()
    standing_confirmed: bool = False
    earlier: tuple[Round, ...] = ()
    earlier_words: tuple[str, ...] = ()
    advised: tuple[Advised, ...] = ()
    readings: tuple[Reading, ...] = ()
    units: dict[str, str] = field(default_factory=dict)
    tracking: bool = False
    measured: datetime | None = None
    knowledge_version: str = ""
    lost: tuple[str, ...] = ()
    floor: Level | None = None
    asking: tuple[str, ...] = ()

    @property
    def as_of(self) -> datetime:
        """The time that the advice is for."""
        return self.measured or self.started

    @property
    def began(self) -> datetime:
        return self.earlier[0].time if self.earlier else self.started

    @property
    def is_live(self) -> bool:
        """Whether it is fresh enough to add to."""
        return datetime.now(UTC) - self.as_of < LIVE_FOR

    @property
    def only_readings(self) -> bool:
        """Whether there is nothing to go on but readings and standing history."""
        return self.tracking and not (self.story or self.screens or self.unread or self.crisis)

    @property
    def all_words(self) -> str:
        """What the person typed, in every round."""
        return " … ".join(filter(None, (*self.earlier_words, self.words)))

    def case(self) -> Case:
        """What was said in this round. `Visit.case` adds the readings, and what is carried from earlier rounds."""
        values = PREGNANCY[self.pregnancy] if self.pregnancy else ()
        pregnancy = map(Answer, (PREGNANT, COULD_BE_PREGNANT), values)
        waited = days_between(self.started, self.as_of)
        answers = (
            replace(a, value=a.value + waited) if a.finding == DURATION and not isinstance(a.value, str) else a
            for a in self._answers()
        )
        return Case(self.age, self.sex, (*answers, *pregnancy), len(self.unread) + len(self.lost), self.crisis)

    def every_answer(self) -> Answers:
        return (*(answer for past in self.earlier for answer in past.case.answers), *self.case().answers)

    def checking_in(self, now: datetime) -> "Interview":
        """A new round. A check-in that was begun and given no answer is forgotten."""
        empty = self.earlier and not (self._answers() or self.unread or self.measured)
        waited = days_between(self.started, now) / DAYS_IN["y"]
        return Interview(
            started=now,
            age=None if self.age is None else min(self.age + waited, MAX_AGE),
            earlier=self.earlier if empty else (*self.earlier, Round(self.case(), self.as_of)),
            earlier_words=self.earlier_words if empty or not self.words else (*self.earlier_words, self.words),
            introduced=True,
            story_confirmed=True,
            **{name: getattr(self, name) for name in _ACROSS_ROUNDS},
        )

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
        return (*self.story, *self.standing, *(answer for screen in self.screens for answer in screen))

    def _rewritten(self, rewrite: Callable[[Answer], Answer | None]) -> Self:
        def each(answers: Answers) -> Answers:
            return tuple(filter(None, map(rewrite, answers)))

        screens = tuple(filter(None, map(each, self.screens)))
        return replace(self, story=each(self.story), standing=each(self.standing), screens=screens)


def details_of(kb: KnowledgeBase, name: str) -> set[str]:
    """What only makes sense after a yes: the finding's details, and numbers such as a fever's temperature."""
    return {*kb.descendants.get(name, ()), *kb.asked_after.get(name, ())}


def former_label(name: str) -> str:
    """For a finding that the knowledge base no longer has, whose id is all that is left."""
    return name.replace("_", " ").capitalize()
