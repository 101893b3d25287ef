"""Reads a danger from the way that people tell it, wherever that stands in a text: "I get no sense out of her"."""

import operator
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, groupby, islice

from pydantic import Field, ValidationError

from engine.case import NO
from engine.kb import KnowledgeBase
from engine.reader.language import Outcries, Table
from engine.reader.passage import Hit, Passage
from engine.reader.stance import IMAGINED
from engine.schema import Frozen, Words
from engine.source import Problem, Source, misshapen

_FILE = "language/tellings.yaml"
# How many characters from a rule's first step its others may be, and how many before a step can undo it.
_NEAR, _LEAD = 200, 50
# How many tokens on each side of a match can show that it is meant in another sense.
_SENSE = 14
_AGE = re.compile(r"age (<|>=) ([0-9.]+)")
_ALONE, _ANYWHERE = "nothing bodily", "anywhere "
_APOSTROPHES = re.compile(r"['\u2019`\u00b4]")
_GAPS = {" ...": "<long_gap>", " ..": "<gap>", " ~": "<links>"}


class Tellings(Frozen):
    """The shape of `language/tellings.yaml`, which explains it."""

    respelled: dict[str, str] = Field(default_factory=dict)
    parts: dict[str, str] = Field(default_factory=dict)
    not_bodily: Words = ()
    count_if_feared: Words = ()
    rules: Table = Field(default_factory=dict)
    last_resort: Table = Field(default_factory=dict)
    not_meant: Table = Field(default_factory=dict)


class _Rules:
    """Compiles each step when it is first needed, since most later steps never are."""

    def __init__(self, file: Tellings) -> None:
        self.file = file
        self._frame = Outcries(lead=" ", tail="(?= )", parts=file.parts)
        self._compiled: dict[str, re.Pattern[str]] = {}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(re.findall(r"[a-z]+", self.file.model_dump_json()))

    def pattern(self, step: str) -> re.Pattern[str]:
        if step not in self._compiled:
            written = step
            for mark, part in _GAPS.items():
                written = written.replace(mark, part)
            self._compiled[step] = self._frame.compiled({"step": (written,)})
        return self._compiled[step]


@lru_cache(maxsize=4)
def _rules_of(kb: KnowledgeBase) -> _Rules:
    return _Rules(Tellings.model_validate(kb.language.get("tellings", {})))


class _Wording:
    """Some tokens as one line of plain words, each with a space on both sides."""

    def __init__(self, passage: Passage, places: range) -> None:
        self.passage, self.rules = passage, _rules_of(passage.kb)
        self.places: list[list[int]] = []
        self._told: dict[str, bool] = {}
        words = []
        for _, sentence in groupby(places, passage.sentence.__getitem__):
            for _, run in groupby(sentence, lambda n: passage.tokens[n].start):
                self.places.append(list(run))
                words.append(self._plain(self.places[-1]))
            self.places.append([])
            words.append(".")
        self.text = f" {' '.join(words)} "
        self._starts = list(accumulate((len(word) + 1 for word in words), initial=0))

    def _plain(self, places: list[int]) -> str:
        """A known word keeps its tense. Any other is taken as the speller mended it."""
        tokens = self.passage.tokens
        # A term can begin inside a contraction, as "not been able" does in "haven't been able".
        span = self.passage.text[tokens[places[0]].start : tokens[places[-1]].end]
        typed = _APOSTROPHES.sub("", span.lower()).replace("-", " ").split()
        english, respelled = self.passage.index.speller.english, self.rules.file.respelled
        if typed and all(word in english or word in self.rules.vocabulary for word in typed):
            return " ".join(respelled.get(word, word) for word in typed)
        return " ".join(self.passage.words[n] for n in places)

    @cached_property
    def has_bodily_complaint(self) -> bool:
        findings = filter(None, (self.passage.kb.findings.get(hit.finding) for hit in self.passage.matched))
        ignored = self.rules.file.not_bodily
        return any(f.kind == "symptom" and f.region != "mind" and f.id not in ignored for f in findings)

    def find(self, step: str, start: int = 0, end: int | None = None) -> Iterator[re.Match[str]]:
        stop = len(self.text) if end is None else end
        return self.rules.pattern(step).finditer(self.text, max(start, 0), stop)

    def tells(self, step: str) -> bool:
        """Whether the whole text affirms a step. It is searched once, however often this is asked."""
        if step not in self._told:
            self._told[step] = any(_is_told(self, match, grave=False) for match in self.find(step))
        return self._told[step]

    def places_of(self, match: re.Match[str]) -> tuple[int, ...]:
        first, last = (bisect_right(self._starts, at) - 1 for at in (match.start(), match.end() - 1))
        return tuple(place for places in self.places[first : last + 1] for place in places)

    def follows(self, match: re.Match[str], part: str) -> bool:
        return any(self.find(f"<{part}>(?= $)", match.start() - _LEAD, match.start() + 1))


def find_tellings(passage: Passage) -> Iterator[Hit]:
    return _found(passage, _rules_of(passage.kb).file.rules)


def find_last_resort(passage: Passage) -> list[Hit]:
    """The first of the looser rules to fit, for a text in which no symptom was read."""
    hits = _found(passage, _rules_of(passage.kb).file.last_resort)
    fitting = (hit for hit in hits if passage.applies(passage.finding(hit)))
    return list(islice(fitting, 1))


def _found(passage: Passage, table: Table) -> Iterator[Hit]:
    wording = _Wording(passage, range(len(passage.tokens)))
    feared = (*passage.index.language.context.crisis, *wording.rules.file.count_if_feared)
    for name in filter(passage.kb.findings.__contains__, table):
        grave = not passage.index.lineages[name].isdisjoint(feared)
        for first, *rest in (rule.split(" & ") for rule in table[name]):
            for match in wording.find(first):
                if _is_told(wording, match, grave) and all(_holds(wording, step, match, grave) for step in rest):
                    yield Hit(name, wording.places_of(match))


def _holds(wording: _Wording, step: str, first: re.Match[str], grave: bool) -> bool:
    if step == _ALONE:
        return not wording.has_bodily_complaint
    if step.startswith(_ANYWHERE):
        return wording.tells(step.removeprefix(_ANYWHERE))
    if limit := _AGE.fullmatch(step):
        # Someone of unknown age is taken for an adult.
        age = wording.passage.age
        compare = operator.lt if limit[1] == "<" else operator.ge
        return compare is operator.ge if age is None else compare(age, float(limit[2]))
    near = wording.find(step.removeprefix("!"), first.start() - _NEAR, first.end() + _NEAR)
    if step.startswith("!"):
        return not any(near)
    # The "not" of a first step denies nothing that follows it closely: "not felt her since last night".
    return any(match.start() == first.end() or _is_told(wording, match, grave) for match in near)


def _is_told(wording: _Wording, match: re.Match[str], grave: bool) -> bool:
    """Whether words are affirmed, and of the present. Of a grave finding, what is feared or supposed counts too."""
    passage, places = wording.passage, wording.places_of(match)
    if not places or passage.section[places[0]] != "present" or wording.follows(match, "denial"):
        return False
    stance = passage.stances.get(places[0])
    if stance == NO or (not grave and (stance == IMAGINED or wording.follows(match, "unreal"))):
        return False
    clause = passage.around(places[0], passage.clause, _SENSE)
    return not passage.tagged(clause, "long_ago", "past_year") or passage.tagged(clause, "since")


def has_other_sense(passage: Passage, finding: str, places: tuple[int, ...]) -> bool:
    """Whether the words for a finding are part of a saying that does not mean it: "killing myself at work"."""
    table = _rules_of(passage.kb).file.not_meant
    sayings = [saying for name in passage.index.lineages.get(finding, ()) for saying in table.get(name, ())]
    if not sayings:
        return False
    wording = _Wording(passage, range(max(places[0] - _SENSE, 0), min(places[-1] + _SENSE, len(passage.tokens))))
    for first, *rest in (saying.split(" & ") for saying in sayings):
        for match in wording.find(first):
            overlaps = not set(places).isdisjoint(wording.places_of(match))
            if overlaps and all(_holds(wording, step, match, grave=False) for step in rest):
                return True
    return False


def check_tellings(source: Source) -> Iterable[Problem]:
    try:
        rules = _Rules(Tellings.model_validate(source.language.get("tellings", {})))
    except ValidationError as error:
        return misshapen(_FILE, error)
    problems = []
    for name, written in (*rules.file.rules.items(), *rules.file.last_resort.items(), *rules.file.not_meant.items()):
        if name not in source.findings:
            problems.append(Problem(_FILE, name, "is not a finding"))
        for step in (step for rule in written for step in rule.split(" & ")):
            try:
                rules.pattern(step.removeprefix("!").removeprefix(_ANYWHERE))
            except (re.error, ValueError) as error:
                problems.append(Problem(_FILE, name, f"{step!r} is not a valid step: {error}"))
    return problems
