"""Mends typos, and finishes words that a note cuts short: "haemop". A word that is good English is never changed."""

import re
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST = 5
TWO_SLIPS_FROM = 8
LONGEST = 30
# "Hypo" and "hyper" are two slips apart and mean opposite things, so two slips must leave the start alone.
_SAME_START = 4
# These are words too, but not at the start of another.
_PREFIXES = ("hypo", "hyper")


def _sound(word: str) -> str:
    """The consonants as they are heard, so that "hedake" is like "headache"."""
    heard = re.sub("ck|ch|c|q", "k", re.sub("ph|gh$", "f", word)).replace("z", "s")
    return re.sub(r"(.)\1+", r"\1", heard[0] + re.sub("[aeiouy]", "", heard[1:]))


class Speller:
    """`common` words are those that a typo most likely stands for. `meanings` pairs a word with what it means."""

    def __init__(
        self,
        vocabulary: Iterable[str],
        medicines: Iterable[str],
        small: Iterable[str],
        english: Iterable[str],
        common: Iterable[str] = (),
        meanings: Iterable[tuple[str, str]] = (),
    ) -> None:
        # Each way to cut a long word short, with the shortest whole word for each thing that it could mean.
        self.cut_short: dict[str, dict[str, str]] = {}
        for word, meaning in sorted(meanings, key=lambda pair: (len(pair[0]), pair)):
            for size in range(SHORTEST, len(word) - 1):
                self.cut_short.setdefault(word[:size], {}).setdefault(meaning, word)
        self.common = sorted(set(common))
        self.by_sound: dict[str, list[str]] = {}
        for word in self.common:
            self.by_sound.setdefault(_sound(word), []).append(word)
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

    def is_cut_short(self, word: str) -> bool:
        return word in self.cut_short and not self.is_word(word)

    def mend(self, word: str) -> list[str]:
        """The word meant, or the two words that were run together."""
        if self.is_word(word) or not SHORTEST - 1 <= len(word) <= LONGEST or not word.isalpha():
            return [word]
        if (shorter := re.sub(r"(.)\1{2,}", r"\1\1", word)) != word:
            # A letter held down: "dizzzzy".
            return self.mend(shorter)
        if len(whole := set(self.cut_short.get(word, {}).values())) == 1:
            return list(whole)
        if len(word) < SHORTEST:
            return [self._mend_short(word)]
        near = process.extract(word, self.by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=2, limit=5)
        if close := [other for other, slips, _ in near if slips == 1]:
            return [max(close, key=lambda other: (_sound(other) == _sound(word), len(other)))]
        for cut in range(2, len(word) - 3):
            head, tail = word[:cut], word[cut:]
            if (
                head not in _PREFIXES
                and tail in self.known
                and (head in self.small or (cut >= SHORTEST - 1 and head in self.known))
            ):
                return [head, tail]
        for other, _, _ in near:
            # Many medicines are two slips from another.
            if (
                len(word) >= TWO_SLIPS_FROM
                and other not in self.medicines
                and word[:_SAME_START] == other[:_SAME_START]
            ):
                return [other]
        alike = [other for other in self.by_sound.get(_sound(word), ()) if other[:2] == word[:2]]
        best = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=len(word) // 2)
        return [best[0] if best and len(word) > SHORTEST else word]

    def _mend_short(self, word: str) -> str:
        """Short words are often abbreviations, so only a swapped or dropped letter is mended."""
        for other, _, _ in process.extract(word, self.common, scorer=OSA.distance, score_cutoff=1):
            if other[0] == word[0] and (len(other) > len(word) or sorted(other) == sorted(word)):
                return other
        return word
