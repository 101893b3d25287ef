"""All that the reader works out from a knowledge base before it sees any text."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from spellchecker import SpellChecker

from engine.cache import cached
from engine.kb import KnowledgeBase
from engine.reader.language import Language
from engine.reader.patterns import NEGATORS, Pattern, PatternSet, compile_phrase
from engine.reader.scatter import Scatter
from engine.reader.spelling import Speller
from engine.reader.tokens import Lexicon, Runs
from engine.reader.weights import LearnedFile, Weights
from engine.schema import Finding

# Marks the target of a phrase that is not one finding.
BLANKET, MEDICINE = "blanket:", "medicine:"
# A finding is a lack of something if this share of its phrases hold a negator.
_LACKING = 0.08


def wordings(finding: Finding) -> list[str]:
    """The phrases that mean a yes/no finding."""
    if finding.valued or finding.kind in ("group", "area"):
        return []
    return [*finding.phrases, *filter(None, (finding.name, finding.lay))]


def combined(rule: str) -> tuple[str, ...]:
    return tuple(term.strip() for term in rule.split("+"))


class Index:
    def __init__(self, kb: KnowledgeBase) -> None:
        self.language = language = Language.of(kb.language)
        learned = kb.language.get("learned")
        self.weights = Weights.of(kb, LearnedFile.model_validate(learned)) if learned else None
        self.lexicon = lexicon = Lexicon(language)
        context, findings = language.context, kb.findings
        phrases = list(filter(None, self._phrases(kb)))
        english = SpellChecker().word_frequency.dictionary
        self.phrases = PatternSet(phrases)
        symptoms = [p for p in phrases if p.target in findings and findings[p.target].kind == "symptom"]
        self.scatter = Scatter(symptoms, english, language)
        self.cues = PatternSet.of(lexicon, ((name, finding.cues) for name, finding in findings.items()))
        self.diagnoses = PatternSet.of(lexicon, context.diagnoses.items())
        self.family = PatternSet.of(lexicon, context.family.items())
        self.events = PatternSet.of(lexicon, ((name, event.words) for name, event in context.events.items()))
        self.bare = PatternSet.of(lexicon, ((words, (words,)) for words in context.bare))
        self.conditions = PatternSet.of(lexicon, ((c.id, (c.name, c.lay, *c.aka)) for c in kb.conditions))

        # The finding that a quality makes with a site, and the site that each symptom is about.
        self.pairs: dict[tuple[str, str], str] = {}
        self.sites: dict[str, str] = {}
        self.pains: set[str] = set()
        self.at_site: dict[str, list[str]] = {}
        for name, finding in findings.items():
            for rule in map(combined, finding.combine):
                if len(rule) == 2:
                    self.pairs.setdefault((rule[0], rule[1]), name)
                    self.sites.setdefault(name, rule[1])
                    self.at_site.setdefault(rule[1], []).append(name)
                if rule[0] == "pain":
                    self.pains.add(name)
        for names in self.at_site.values():
            names.sort(key=lambda name: (findings[name].region == "skin", name not in self.pains, -findings[name].rate))
        self.lineages = {name: frozenset(kb.lineage(name)) for name in findings}
        worded = Counter(pattern.target for pattern in phrases)
        negated = Counter(pattern.target for pattern in phrases if not NEGATORS.isdisjoint(pattern.core))
        self.lacks = {name for name, count in negated.items() if count >= _LACKING * worded[name]}
        marked = (name for finding in findings.values() for name in finding.marks)
        self.measured = {*marked, *context.events, *context.long_lasting, *context.by_amount}
        self.long_term = {name for name in findings if name in context.diagnoses or name.endswith("_history")}
        self.medicines = {MEDICINE, *(name for name, f in findings.items() if f.file.endswith("medicines.yaml"))}
        self.normal = {lexicon.tokens(word)[0].key: name for word, name in context.normal.items() if name in findings}
        self.steps: Runs[str] = Runs()
        for kind, entries in language.mechanisms.kinds.items():
            for entry in entries:
                self.steps.add([entry[token.start : token.end] for token in lexicon.tokens(entry)], kind)

        self.outcries = language.outcries.compiled(language.outcries.anywhere)
        self.lone_outcries = language.outcries.compiled(language.outcries.alone)

        self.times: Runs[float] = Runs()
        self.vague_times: Runs[float] = Runs()
        self.counts: Runs[float] = Runs()
        measures = language.measures
        tables = (self.times, measures.times), (self.vague_times, measures.vague_times), (self.counts, measures.counts)
        for runs, table in tables:
            for entry, value in table.items():
                runs.add([token.word for token in lexicon.tokens(entry)], value)
        self.time_units = {word: unit for unit, words in measures.time_units.items() for word in words}

        listed = [text for finding in findings.values() for text in (*wordings(finding), *finding.cues)]
        listed += [text for record in kb.conditions for text in (record.name, *record.aka)]
        listed += _strings(language.model_dump(exclude={"medicines", "words", "mechanisms", "outcries", "implied"}))
        medicines = [name for names in language.medicines.values() for name in names]
        vocabulary = {word for text in listed for word in lexicon.words(text)}
        small = (word for role in ("article", "possessive", "deny") for word in language.grammar[role])
        common = (word for name, f in findings.items() if f.kind == "symptom" for word in name.split("_"))
        meanings = [(p.words[0], p.target) for p in symptoms if len(p.words) == 1 and p.words[0].isalpha()]
        meanings += [
            (word, term)
            for term, words in language.terms.qualities.items()
            for word in (term, *words)
            if word.isalpha()
        ]
        drugs = (word for name in medicines for word in lexicon.words(name))
        self.speller = Speller(vocabulary, drugs, small, english, common, meanings)

    def _phrases(self, kb: KnowledgeBase) -> Iterator[Pattern | None]:
        vague = set(self.language.words.vague)
        for name, finding in kb.findings.items():
            for rule in map(combined, finding.combine):
                yield Pattern(name, rule, paired=True)
            for phrase in wordings(finding):
                if phrase.lower() not in vague:
                    yield compile_phrase(self.lexicon, phrase, name)
        for phrase in self.language.context.blankets:
            yield compile_phrase(self.lexicon, phrase, BLANKET + phrase)
        for names in self.language.medicines.values():
            yield from (compile_phrase(self.lexicon, name, MEDICINE) for name in names)


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from _strings([*data, *data.values()])
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _strings(item)


@lru_cache(maxsize=4)
def index_of(kb: KnowledgeBase) -> Index:
    return cached("reader", kb.shipped_version, lambda: Index(kb)) if kb.version else Index(kb)
