"""Strikes out what was probably misread in a long account, where idle words meet a phrase by chance."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from engine.case import NO, YES
from engine.kb import KnowledgeBase
from engine.reader.passage import CUE, Hit, Passage
from engine.reader.patterns import is_glue
from engine.reader.survey import HOPELESS, Survey
from engine.regression import Regression, Worths

FILE = "misread"
# A shorter text has too few idle words to gain by this.
_LONG = 50
# What a word near a hit is worth beside a fact about it, and so how freely its weight is fitted.
_WORD = 0.6
_MARKS = (
    "past", "long_ago", "past_year", "fear", "guess", "doubt", "supposing", "relative", "companion", "animal", "since",
    "present_time", "deny", "deny_verb", "normal", "ended", "finished", "reporting", "comparison", "was", "recently",
)  # fmt: skip


class Misread(Regression):
    """The chance of a misreading at which an emergency's flag, and any other finding, is struck out."""

    needed_for_flag: float
    needed: float


@lru_cache(maxsize=4)
def _model_of(kb: KnowledgeBase) -> Misread | None:
    return Misread.model_validate(kb.language[FILE]) if FILE in kb.language else None


def drop_misread(survey: Survey) -> list[Hit]:
    """Gives back what was struck out. A crisis always stands, and so does the likeliest symptom."""
    passage, model = survey.passage, _model_of(survey.passage.kb)
    if model is None:
        return []
    chances = {hit: model.chance(worths) for hit, worths in doubts(survey)}
    symptoms = [hit for hit in chances if passage.finding(hit).kind == "symptom" and hit.source != CUE]
    surest = min(symptoms, key=chances.__getitem__, default=None)
    struck = dict.fromkeys(h for h in chances if h is not surest and chances[h] >= _needed(passage, model, h))
    kept = [hit for hit in passage.hits if hit not in struck]
    # A cue goes with the symptom that it described.
    named = {passage.kb.headline(hit.finding) for hit in kept if hit.value == YES and hit.source != CUE}
    gone = {passage.kb.headline(hit.finding) for hit in struck if hit.source != CUE} - named
    passage.hits = [hit for hit in kept if hit.source != CUE or passage.kb.headline(hit.finding) not in gone]
    return sorted(struck, key=lambda hit: hit.places)


def _needed(passage: Passage, model: Misread, hit: Hit) -> float:
    lineage = passage.index.lineages[hit.finding]
    if not lineage.isdisjoint(passage.index.language.context.crisis):
        return math.inf
    return model.needed_for_flag if _flag(passage, hit) in ("emergency", "ambulance") else model.needed


def _flag(passage: Passage, hit: Hit) -> str | None:
    flags = (passage.kb.findings[name].flag for name in passage.kb.lineage(hit.finding))
    return next(filter(None, flags), None)


def doubts(survey: Survey) -> Iterator[tuple[Hit, Worths]]:
    """Each affirmed finding of a long account in the first person, with all that bears on whether it was meant."""
    passage = survey.passage
    # "My partner thinks it's nothing" must not change what is read.
    dismissed = {passage.segment[n] for n, token in enumerate(passage.tokens) if token.has("dismissal")}
    account = [n for n, segment in enumerate(passage.segment) if segment not in dismissed]
    if len(account) >= _LONG and passage.tagged(account, "first_person", "own"):
        company = _Company(survey)
        for hit in company.hits:
            yield hit, _match(passage, hit) | _setting(passage, hit, len(account)) | company.of(hit)


def _match(passage: Passage, hit: Hit) -> Worths:
    """How the finding was read, and from which words."""
    finding, source = passage.finding(hit), hit.source
    stems = "+".join(sorted({passage.tokens[n].stem for n in hit.places}))
    facts = [
        f"source:{source}:{finding.kind}",
        f"size:{source}:{min(len(hit.places), 4)}",
        f"finding:{finding.id}",
        f"head:{passage.kb.headline(finding.id)}",
        f"region:{finding.region}:{source}",
        f"said:{finding.id}:{stems}",
        f"flag:{_flag(passage, hit)}",
        *["partial"] * hit.partial,
        *[f"split:{source}"] * (passage.segment[hit.first] != passage.segment[hit.last]),
        *["two_clauses"] * (passage.clause[hit.first] != passage.clause[hit.last]),
        *["bodily"] * passage.tagged(hit.places, "site"),
        *["sensed"] * passage.tagged(hit.places, "quality"),
    ]
    gap = max(hit.last - hit.first + 1 - len(hit.places), 0)
    words = dict.fromkeys((f"own:{passage.words[n]}" for n in hit.places), _WORD)
    return dict.fromkeys(facts, 1.0) | words | {f"cost:{source}": min(hit.cost, 3), f"gap:{source}": math.log1p(gap)}


def _setting(passage: Passage, hit: Hit, length: int) -> Worths:
    """The words round a hit, and its place in an account of `length` tokens."""
    tokens, kind = passage.tokens, passage.finding(hit).kind
    before, after = passage.before(hit.first, passage.clause, 12), passage.after(hit.last, passage.clause, 12)
    sentence = passage.around(hit.last, passage.sentence, 20)
    beside = [f"last:{passage.words[n]}" for n in before[:1]] + [f"next:{passage.words[n]}" for n in after[:1]]
    beside += [f"before:{kind}:{passage.words[n]}" for n in before[:5]]
    beside += [f"after:{kind}:{passage.words[n]}" for n in after[:5]]
    topic = {f"topic:{kind}:{tokens[n].stem}" for n in sentence if not is_glue(tokens[n]) and n not in hit.places}
    facts = []
    for name, places in (("before", before), ("after", after), ("sentence", sentence)):
        tags = set[str]().union(*(tokens[n].tags for n in places))
        facts += [f"{name}_has:{kind}:{mark}" for mark in _MARKS if mark in tags]
    lead = [n for n in before if passage.segment[n] == passage.segment[hit.first]]
    facts += [f"after_not:{hit.source}"] * passage.tagged(lead, "deny", "deny_verb")
    facts += ["noun_follows"] * any(n not in passage.used and not tokens[n].tags for n in after[:1])
    end = tokens[max(sentence)].end
    facts += [f"asked:{kind}"] * ("?" in passage.text[end - 1 : end + 2])
    facts += [f"fifth:{kind}:{min(5 * hit.first // length, 4)}"]
    understood = sum(n in passage.used for n in sentence) / len(sentence)
    worths = dict.fromkeys(facts, 1.0) | dict.fromkeys(beside, _WORD) | dict.fromkeys(sorted(topic), _WORD / 2)
    return worths | {f"understood:{kind}": 3 * understood}


class _Company:
    """What the rest of the reading says of a hit."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        passage = survey.passage
        self.hits = [hit for hit in passage.hits if hit.value == YES and not passage.finding(hit).valued]
        self.denied = {passage.kb.headline(hit.finding) for hit in passage.hits if hit.value == NO}
        self.part = {place: n for n, (places, _) in enumerate(survey.parts) for place in places}
        self.counts = Counter(key for hit in self.hits for key in self._keys(hit))
        self.first = min((hit.first for hit in passage.symptoms()), default=0)

    def _keys(self, hit: Hit) -> tuple[tuple[object, ...], ...]:
        passage = self.survey.passage
        finding, sentence = passage.finding(hit), passage.sentence[hit.first]
        head, part = passage.kb.headline(finding.id), (finding.region, finding.kind)
        return (("finding", finding.id), ("head", head), ("head_here", head, sentence), ("region", part),
                ("region_here", part, sentence), ("here", finding.kind, sentence))  # fmt: skip

    def of(self, hit: Hit) -> Worths:
        survey, passage = self.survey, self.survey.passage
        kb, finding = passage.kb, passage.finding(hit)
        head = kb.headline(finding.id)
        role = CUE if hit.source == CUE else finding.kind
        worths = {f"{key[0]}:{role}": math.log(self.counts[key]) for key in self._keys(hit)}
        worths[f"denied_too:{role}"] = head in self.denied
        worths["opens"] = passage.sentence[hit.first] == passage.sentence[self.first]
        part = self.part.get(hit.last)
        for label, name in (("own", finding.id), ("head", head)):
            row = kb.network.row[name]
            usual = math.log(survey.weights.frequency[row].mean())
            worths[f"fits_{label}:{role}"] = (survey.story.fit(name) - usual) / 2
            worths[f"usual_{label}:{role}"] = usual / 2 + 2
            worths[f"text_{label}:{role}"] = max(float(survey.story.odds[row]), HOPELESS) / 3
            if part is not None:
                worths[f"words_{label}:{role}"] = max(float(survey.odds[part, row]), HOPELESS) / 3
        return worths
