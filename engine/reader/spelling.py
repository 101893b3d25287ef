"""Mends typos. A word that is good English is never changed."""

from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST = 5
TWO_SLIPS_FROM = 8
LONGEST = 30
# "Hypo" and "hyper" are two slips apart and mean opposite things, so two slips must leave the start alone.
_SAME_START = 4


class Speller:
    def __init__(
        self, vocabulary: Iterable[str], medicines: Iterable[str], small: Iterable[str], english: Iterable[str]
    ) -> None:
        self.small = frozenset(small)
        self.english = frozenset(english)
        self.medicines = frozenset(medicines)
        self.known = frozenset(vocabulary) | self.medicines
        self.by_initial: dict[str, list[str]] = {}
        for word in sorted(self.known):
            if word.isalpha() and len(word) >= SHORTEST - 1:
                self.by_initial.setdefault(word[0], []).append(word)

    def is_word(self, word: str) -> bool:
        return word in self.known or word in self.english

    def mend(self, word: str) -> list[str]:
        """The word meant, or the two words that were run together."""
        if self.is_word(word) or not SHORTEST <= len(word) <= LONGEST or not word.isalpha():
            return [word]
        near = process.extract(word, self.by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=2, limit=5)
        if close := [other for other, slips, _ in near if slips == 1]:
            return [max(close, key=len)]
        for cut in range(2, len(word) - 3):
            head, tail = word[:cut], word[cut:]
            if tail in self.known and (head in self.small or (cut >= SHORTEST - 1 and head in self.known)):
                return [head, tail]
        for other, _, _ in near:
            # Many medicines are two slips from another.
            if (
                len(word) >= TWO_SLIPS_FROM
                and other not in self.medicines
                and word[:_SAME_START] == other[:_SAME_START]
            ):
                return [other]
        return [word]
