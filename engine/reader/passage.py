"""A text being read: its tokens, its parts, and what has been found in it so far."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from typing import Self

from engine.case import YES
from engine.kb import KnowledgeBase
from engine.reader.index import Index
from engine.reader.matching import Match, find
from engine.reader.patterns import PatternSet
from engine.reader.sections import Sections
from engine.reader.tokens import Token
from engine.schema import Finding, Sex

# No rule looks further than this many tokens, which keeps the time linear.
REACH = 40
# The source of a detail that only describes a symptom named elsewhere.
CUE = "cue"


@dataclass(slots=True, eq=False)
class Hit:
    """A finding at some places. `own` are those that it shares with no earlier hit.

    A `partial` hit says less than its finding does ("left knee"), so it can affirm but not deny.
    `source` is the step that read it, and `cost` how loosely a phrase fitted.
    """

    finding: str
    places: tuple[int, ...]
    value: str | float = YES
    own: tuple[int, ...] = ()
    partial: bool = False
    source: str = ""
    cost: float = 0

    @property
    def first(self) -> int:
        return self.places[0]

    @property
    def last(self) -> int:
        return self.places[-1]


@dataclass
class Passage:
    """A clause ends at "but" or a new subject. A segment also ends at a comma, "and" or "or".

    `matched` holds every phrase that was found, whatever became of it.
    `used` holds the places that are understood, even where what they say was then set aside.
    `others` are the places about someone else, and `described` those that only add to a symptom.
    `inert` are the sites that are named with no complaint: "face is fine", "the size of my hand".
    """

    kb: KnowledgeBase
    index: Index
    text: str
    age: float | None
    sex: Sex | None
    hits: list[Hit] = field(default_factory=list)
    matched: list[Hit] = field(default_factory=list)
    used: set[int] = field(default_factory=set)
    stances: dict[int, str] = field(default_factory=dict)
    others: set[int] = field(default_factory=set)
    described: set[int] = field(default_factory=set)
    inert: set[int] = field(default_factory=set)
    medicines: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.tokens = self.index.lexicon.tokens(self.text, cache(self.index.speller.mend))
        self.words = [token.word for token in self.tokens]
        self.sentence = [token.sentence for token in self.tokens]
        self.clause: list[int] = []
        self.segment: list[int] = []
        clause = segment = 0
        for place, token in enumerate(self.tokens):
            follows = self.tokens[place - 1] if place else token
            restarts = follows.has("joiner") and token.has(
                "subject", "deny", "deny_list", "verb", "own", "present_time"
            )
            new = follows.sentence != token.sentence or token.has("turn<") or restarts
            clause, segment = clause + new, segment + (new or token.has("joiner"))
            self.clause.append(clause)
            self.segment.append(segment)
            if token.has("relative", "companion", "dependant") and self._owns_site(place):
                token.tags.add("possessive")
            if token.word == "old" and follows.has("time_unit"):
                # "A 40-year-old with gout" is no "old gout".
                token.tags -= {"past", "past<", "past>", "bygone"}
        sections = Sections(self.tokens)
        self.section, self.after_plan = sections.of, sections.after_plan
        self.used.update(sections.headings)
        self.described.update(sections.headings)
        self._matches: dict[PatternSet, list[Match]] = {}

    def find(self, patterns: PatternSet) -> list[Match]:
        """Found once, however often the text is read."""
        if patterns not in self._matches:
            self._matches[patterns] = find(self.tokens, patterns)
        return self._matches[patterns]

    def fork(self) -> Self:
        """The same words, to be read without disturbing what has been found in these."""
        twin = copy(self)
        for name in ("hits", "matched", "used", "stances", "others", "described", "inert"):
            setattr(twin, name, copy(getattr(self, name)))
        return twin

    def finding(self, hit: Hit) -> Finding:
        return self.kb.findings[hit.finding]

    def add(self, hit: Hit) -> None:
        # A site's own knowledge base may lack a finding that the reader names itself, such as `duration`.
        if hit.finding in self.kb.findings:
            self.hits.append(hit)
        self.used.update(hit.places)

    def credit(self, source: str) -> None:
        """Names the step that read each hit that has none yet."""
        for hit in self.hits:
            hit.source = hit.source or source

    def symptoms(self) -> list[Hit]:
        """The affirmed symptoms, in the order of the text."""
        affirmed = (hit for hit in self.hits if hit.value == YES and self.finding(hit).kind == "symptom")
        return sorted(affirmed, key=lambda hit: hit.places)

    def before(self, place: int, part: list[int], reach: int = REACH) -> list[int]:
        """The earlier places of the same sentence, clause or segment, nearest first."""
        return list(range(place - 1, max(bisect_left(part, part[place]), place - reach) - 1, -1))

    def after(self, place: int, part: list[int], reach: int = REACH) -> list[int]:
        return list(range(place + 1, min(bisect_right(part, part[place]), place + 1 + reach)))

    def around(self, place: int, part: list[int], reach: int = REACH) -> list[int]:
        """The places of the same part, nearest first."""
        before, after = self.before(place, part, reach), self.after(place, part, reach)
        both = min(len(before), len(after))
        return [place, *chain.from_iterable(zip(before, after, strict=False)), *before[both:], *after[both:]]

    def tagged(self, places: Iterable[int], *tags: str) -> bool:
        tokens = self.tokens
        # A generator would double the cost of the reader's commonest call.
        for place in places:  # noqa: SIM110
            if not tokens[place].tags.isdisjoint(tags):
                return True
        return False

    def is_current(self, place: int) -> bool:
        """Whether a place is about the patient's present state."""
        return self.section[place] == "present" and place not in self.others

    def is_idle(self, places: tuple[int, ...]) -> bool:
        """Whether a match takes an inert site for a complaint. One that holds the "fine" or the "size" does not."""
        return not self.inert.isdisjoint(places) and not self.tagged(places, "likeness", "normal")

    def spelled(self, place: int) -> str:
        """A word as it was typed, which keeps its tense."""
        return self.text[self.tokens[place].start : self.tokens[place].end].lower()

    def by_place(self, hits: list[Hit]) -> dict[int, list[Hit]]:
        placed: dict[int, list[Hit]] = {}
        for hit in hits:
            for place in hit.places:
                placed.setdefault(place, []).append(hit)
        return placed

    def applies(self, finding: Finding) -> bool:
        return applies(finding, self.age, self.sex)

    def _owns_site(self, place: int) -> bool:
        """In "pain in dad's left eye", "dad's" is as small a word as "his"."""
        owned = next((t for t in self.tokens[place + 1 : place + 4] if not t.has("modifier")), None)
        placed = self.tagged(range(max(place - 2, 0), place), "locating")
        return placed and self.spelled(place).endswith("s") and owned is not None and owned.has("site")


def applies(finding: Finding, age: float | None, sex: Sex | None) -> bool:
    limits = finding.applies
    return (sex is None or limits.sex in (None, sex)) and (age is None or limits.min_age <= age <= limits.max_age)


def number_in(token: Token) -> float | None:
    """The value of a plain number. A comma is a decimal point unless three digits follow."""
    if not token.has("number") or not token.word.replace(",", "").replace(".", "").isdigit() or len(token.word) > 12:
        return None
    return float(token.word.replace(",", "." if token.word[-2:-1] == "," else ""))


def fraction_in(token: Token) -> tuple[float, int] | None:
    top, _, bottom = token.word.partition("/")
    if not token.has("number") or not bottom or len(token.word) > 12 or "," in top:
        return None
    return float(top), int(bottom)
