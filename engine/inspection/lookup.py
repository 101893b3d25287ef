"""Finds conditions, warning profiles and findings by name."""

from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process
from rapidfuzz.utils import default_process

from engine.kb import KnowledgeBase
from engine.reader import search
from engine.schema import Condition, Finding, Hypothesis

MAX_QUERY = 200
_MISSPELT = 80


def find_hypotheses(kb: KnowledgeBase, query: str, limit: int = 12) -> list[Hypothesis]:
    """A warning profile is also found by the conditions that it stands for."""
    return [kb.hypotheses[name] for name in _ranked(_names(kb), query)[:limit]]


def find_findings(kb: KnowledgeBase, query: str, limit: int = 8) -> list[Finding]:
    """The reader's search knows the yes/no findings, so numbers and choices are matched by name."""
    valued = [(_plain(text), f.id) for f in kb.findings.values() if f.valued for text in (f.name, f.lay)]
    named = [kb.findings[name] for name in _ranked(valued, query)]
    return [*named, *search(kb, query, limit=limit, clinician=True)][:limit]


def _plain(text: str) -> str:
    return " ".join(default_process(text.replace("'", "").replace("\u2019", "")).split())


@lru_cache(maxsize=4)
def _names(kb: KnowledgeBase) -> list[tuple[str, str]]:
    def names(record: Hypothesis) -> Iterable[str]:
        others = [record.icd10] if isinstance(record, Condition) else getattr(record, "missing", ())
        return record.name, record.lay, *record.aka, *others

    # Among equal matches, the commonest comes first.
    incidence = kb.network.priors.incidence(None, None)
    records = sorted(kb.records, key=lambda record: -incidence[kb.column[record.id]])
    return [(_plain(text), record.id) for record in records for text in names(record)]


def _ranked(names: list[tuple[str, str]], query: str) -> list[str]:
    """Whole names, then names with a word that starts with each word typed, and failing those, near spellings."""
    typed = _plain(query[:MAX_QUERY])
    if not typed:
        return []
    starts = [f" {word}" for word in typed.split()]
    found = [name for text, name in names if text == typed]
    found += [name for text, name in names if all(start in f" {text}" for start in starts)]
    if not found:
        near = process.extract(typed, [text for text, _ in names], scorer=fuzz.ratio, score_cutoff=_MISSPELT, limit=20)
        found = [names[place][1] for _, _, place in near]
    return list(dict.fromkeys(found))
