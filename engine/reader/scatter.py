"""The phrases that the loose pass looks for, and how much each of their words says."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from math import log10

from engine.reader.language import Language
from engine.reader.patterns import NEGATORS, Pattern, PatternSet

# Past this many powers of ten, a word is simply not everyday English.
_RAREST = 4
_LONGEST = 5


class Scatter:
    """A word weighs more the fewer findings use it, and the less it is heard in everyday English.

    `lacking` holds the phrases that are one word short, each with the weight of that word.
    """

    def __init__(self, phrases: list[Pattern], english: Mapping[str, int], language: Language) -> None:
        users: dict[str, set[str]] = {}
        counts: dict[str, int] = {}
        for pattern in phrases:
            for key in pattern.core:
                users.setdefault(key, set()).add(pattern.target)
            for key, word in zip(pattern.core, pattern.words, strict=False):
                counts[key] = max(counts.get(key, 1), min(english.get(part, 1) for part in word.split()))
        findings, commonest = len({pattern.target for pattern in phrases}), max(english.values())
        self.weights = {
            key: log10(findings / len(names)) + min(log10(commonest / counts.get(key, 1)), _RAREST)
            for key, names in users.items()
        }
        whole = [pattern for pattern in phrases if 1 < len(pattern.core) <= _LONGEST]
        self.lacking = {pattern: self.weights[key] for pattern, key in _shortened(whole, language)}
        self.patterns = PatternSet([*whole, *self.lacking])


def _shortened(phrases: list[Pattern], language: Language) -> Iterator[tuple[Pattern, str]]:
    """Each phrase about a site, less one minor word, where the rest is in no phrase of another finding."""
    terms = language.terms
    needed = {*terms.sites, *terms.qualities, *terms.modifiers, *NEGATORS, "difficulty"}
    owners: dict[frozenset[str], set[str]] = {}
    for pattern in phrases:
        for size in range(2, len(pattern.core) + 1):
            for keys in combinations(pattern.core, size):
                owners.setdefault(frozenset(keys), set()).add(pattern.target)
    wholes = {frozenset(pattern.core) for pattern in phrases}
    for pattern in phrases:
        if terms.sites.keys().isdisjoint(pattern.core) or any(key.isdigit() or key == "and" for key in pattern.core):
            continue
        for n, key in enumerate(pattern.core):
            core, words = (parts[:n] + parts[n + 1 :] for parts in (pattern.core, pattern.words))
            rest = frozenset(core)
            if key not in needed and rest not in wholes and len(owners.get(rest, ())) == 1:
                link = pattern.link - (n < pattern.link)
                yield Pattern(pattern.target, core, words, link=link if link < len(core) else 0), key
