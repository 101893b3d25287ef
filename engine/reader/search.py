"""Finds findings as someone types."""

from bisect import bisect_left
from functools import lru_cache
from itertools import islice, takewhile

from engine.cache import cached
from engine.kb import KnowledgeBase
from engine.reader.index import combined, index_of, wordings
from engine.reader.passage import applies
from engine.reader.patterns import is_glue
from engine.schema import Finding, Sex

_LONGEST_QUERY = 200
_MOST_COMPLETIONS = 300


class Catalogue:
    """Every wording of every finding, filed under its keys."""

    def __init__(self, kb: KnowledgeBase) -> None:
        lexicon = index_of(kb).lexicon
        self.entries: list[tuple[str, int, bool]] = []
        self.by_key: dict[str, set[int]] = {}
        spelled: dict[str, set[str]] = {}
        for name, finding in kb.findings.items():
            rules = [" ".join(combined(rule)).replace("_", " ") for rule in finding.combine]
            for text in (*wordings(finding), *rules):
                tokens = [token for token in lexicon.tokens(text) if not is_glue(token)]
                for token in tokens:
                    self.by_key.setdefault(token.key, set()).add(len(self.entries))
                    spelled.setdefault(token.word, set()).add(token.key)
                self.entries.append((name, len(tokens), text in (finding.name, finding.lay)))
        for term, words in index_of(kb).language.terms.every.items():
            for word in words:
                spelled.setdefault(word, set()).add(term)
        self.spelled = spelled
        self.words = sorted(spelled)

    def completions(self, prefix: str) -> set[str]:
        """The keys of the words that start so."""
        later = islice(self.words, (start := bisect_left(self.words, prefix)), start + _MOST_COMPLETIONS)
        return {key for word in takewhile(lambda word: word.startswith(prefix), later) for key in self.spelled[word]}


@lru_cache(maxsize=4)
def _catalogue(kb: KnowledgeBase) -> Catalogue:
    return cached("search", kb.shipped_version, lambda: Catalogue(kb)) if kb.version else Catalogue(kb)


def search(
    kb: KnowledgeBase,
    query: str,
    *,
    age: float | None = None,
    sex: Sex | None = None,
    limit: int = 8,
    clinician: bool = False,
) -> list[Finding]:
    """The yes/no findings that best fit a query, whose last word may be unfinished. Signs need `clinician`."""
    index, catalogue = index_of(kb), _catalogue(kb)

    def mend(word: str) -> list[str]:
        return [word] if catalogue.completions(word) else index.speller.mend(word)

    every = index.lexicon.tokens(query[:_LONGEST_QUERY], mend)
    tokens = [token for token in every if not is_glue(token)] or every
    scores: dict[int, float] = {}
    for token in tokens:
        weights = dict.fromkeys(catalogue.completions(token.word), 0.85) if token is tokens[-1] else {}
        weights |= dict.fromkeys(token.keys, 0.7) | {token.key: 1}
        best: dict[int, float] = {}
        for key, weight in sorted(weights.items(), key=lambda pair: pair[1]):
            best |= dict.fromkeys(catalogue.by_key.get(key, ()), weight)
        for entry, weight in best.items():
            scores[entry] = scores.get(entry, 0) + weight
    ranked: dict[str, float] = {}
    for entry, score in scores.items():
        name, size, is_title = catalogue.entries[entry]
        finding = kb.findings[name]
        if score >= 0.4 * len(tokens) and applies(finding, age, sex) and (clinician or not finding.for_clinician):
            # Short wordings, titles, main symptoms and common ones come first.
            main = kb.headline(name) == name
            score += 0.2 * is_title - 0.12 * max(0, size - len(tokens)) + 0.15 * (finding.kind != "history")
            ranked[name] = max(ranked.get(name, -9), score + (0.15 + 2 * min(finding.rate, 0.05) if main else 0))
    return [kb.findings[name] for name in sorted(ranked, key=lambda name: (-ranked[name], name))[: max(limit, 0)]]
