"""Cuts text into tokens, each with a key shared by all words of its meaning and tags for the parts it plays."""

import re
import threading
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Generic, TypeVar

import snowballstemmer

from engine.reader.language import Language

Value = TypeVar("Value")

_PIECE = re.compile(
    r"""(?P<number>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+(?:\.[0-9]+|,[0-9](?![0-9]))?(?:\ ?/\ ?[0-9]+)?)
      | (?P<word>(?<![^\W_])(?:[a-z](?:[/&+][a-z])+|w/|[-+]ve)(?![^\W_])
          # A capital inside a word is where a space was lost.
          | [^\W\d_]{3,30}?(?-i:(?<=[a-z]{3})(?=[A-Z][a-z])|(?<=[A-Z]{3})(?=[A-Z][a-z]{3}))
          | [^\W\d_]+(?:\u00ad[^\W\d_]+)*(?:['\u2019`\u00b4][a-z]{1,2}(?![a-z]))?)
      | (?P<stop>[.!?;\n\r\u2022]+)
      | (?P<mark>[,:&+/%<]|(?<=\s)[-\u2013](?=\s)|\u2014)""",
    re.VERBOSE | re.IGNORECASE,
)
_APOSTROPHES = str.maketrans("\u2019`\u00b4", "'''")
_STEMMER = snowballstemmer.stemmer("english")
_STEMMING = threading.Lock()


@dataclass(slots=True)
class Token:
    """`keys` holds `key` and its broader terms. `line` counts line breaks, so that a heading knows where it ends."""

    word: str
    start: int
    end: int
    sentence: int
    line: int
    stem: str = ""
    key: str = ""
    keys: frozenset[str] = frozenset()
    tags: set[str] = field(default_factory=set)

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


class Runs(Generic[Value]):
    """Finds listed runs of words."""

    def __init__(self) -> None:
        self.values: dict[tuple[str, ...], list[Value]] = {}
        self.starts: set[tuple[str, ...]] = set()

    def add(self, words: Sequence[str], value: Value) -> None:
        self.values.setdefault(tuple(words), []).append(value)
        self.starts.update(tuple(words[: size + 1]) for size in range(len(words)))

    def at(self, words: Sequence[str], place: int) -> Iterator[tuple[int, Value]]:
        """The length and value of each run that starts here, longest first."""
        found: list[tuple[int, Value]] = []
        run: tuple[str, ...] = (words[place],)
        while run in self.starts:
            found[:0] = [(len(run), value) for value in self.values.get(run, ())]
            if place + len(run) == len(words):
                break
            run += (words[place + len(run)],)
        return iter(found)


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    # The stemmer keeps its working state on itself.
    with _STEMMING:
        return str(_STEMMER.stemWord(word))


@lru_cache(maxsize=50_000)
def _respelled(word: str, spelling: tuple[tuple[str, str], ...]) -> str:
    for old, new in spelling:
        word = re.sub(old, new, word)
    return word


class Lexicon:
    def __init__(self, language: Language) -> None:
        self.expand = {word: long.split() for word, long in language.words.expand.items()}
        self.initials = language.words.initials
        self.notation = [(re.compile(old, re.IGNORECASE), new) for old, new in language.words.notation.items()]
        self.spelling = tuple(language.words.spelling.items())
        self.unstemmed = frozenset(_respelled(word, self.spelling) for word in language.words.unstemmed)
        self.roles: Runs[str] = Runs()
        for role, entries in (language.grammar | language.measures.roles).items():
            for entry in entries:
                self.roles.add(self.words(entry), role)
        terms = language.terms
        self.terms: Runs[str] = Runs()
        for term, entries in terms.every.items():
            for entry in (term.replace("_", " "), *entries):
                self.terms.add([self.stem(word) for word in self.words(entry)], term)
        classes = {"site": terms.sites, "quality": terms.qualities, "modifier": terms.modifiers}
        self.classes = {term: name for name, table in classes.items() for term in table}
        self.broader = {term: frozenset((term, *above)) for term, above in terms.broader.items()}

    def stem(self, word: str) -> str:
        word = _respelled(word, self.spelling)
        # The stem of "pharyngitis" would be the throat itself.
        return word if word in self.unstemmed or word.endswith("itis") else _stem(word)

    def words(self, text: str) -> list[str]:
        return [token.word for token in self._cut(text, None)]

    def tokens(self, text: str, mend: Callable[[str], list[str]] | None = None) -> list[Token]:
        """A tag `role` is on every word of a listed run; `role<` is on its first, and `role>` on its last."""
        sentences: dict[int, list[Token]] = {}
        for token in self._cut(text, mend):
            sentences.setdefault(token.sentence, []).append(token)
        return [token for sentence in sentences.values() for token in self._joined(self._tagged(sentence))]

    def _pieces(self, text: str, typed: bool) -> Iterator[tuple[re.Match[str], tuple[int, int]]]:
        """Each piece with its place. In typed text, a notation gives the pieces of what it stands for."""
        found = [(match, new) for old, new in self.notation for match in old.finditer(text)] if typed else []
        done = 0
        for match, new in sorted(found, key=lambda pair: pair[0].start()):
            if match.start() >= done:
                yield from ((piece, piece.span()) for piece in _PIECE.finditer(text, done, match.start()))
                yield from ((piece, match.span()) for piece in _PIECE.finditer(match.expand(new)))
                done = match.end()
        yield from ((piece, piece.span()) for piece in _PIECE.finditer(text, done))

    def _cut(self, text: str, mend: Callable[[str], list[str]] | None) -> Iterator[Token]:
        sentence = line = 0
        for piece, span in self._pieces(text, mend is not None):
            if piece.lastgroup == "stop":
                sentence, line = sentence + 1, line + piece[0].count("\n")
                continue
            word = piece[0].lower().translate(_APOSTROPHES)
            if piece.lastgroup == "number":
                yield Token(word.replace(" ", ""), *span, sentence, line, tags={"number"})
                continue
            if word in "-\u2013\u2014":
                word = ":"
            elif not word.isascii():
                word = unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode().lower()
            if word not in self.expand:
                word = word.removesuffix("'s").replace("'", "")
            for mended in mend(word) if mend and word not in self.expand else [word]:
                for part in filter(None, self.expand.get(mended, [mended])):
                    yield Token(part, *span, sentence, line, tags={"number"} if part.isdigit() else set())

    def _tagged(self, sentence: list[Token]) -> list[Token]:
        # A comma next to "of" parts nothing.
        beside_of = {n + step for n, token in enumerate(sentence) if token.word == "of" for step in (-1, 1)}
        sentence = [token for n, token in enumerate(sentence) if token.word != "," or n not in beside_of]
        for token, following in pairwise(sentence):
            if token.word in self.initials and self._takes_side(following.word):
                token.word = self.initials[token.word]
        words = [token.word for token in sentence]
        for place, token in enumerate(sentence):
            token.stem = self.stem(token.word)
            for size, role in self.roles.at(words, place):
                token.tags.add(f"{role}<")
                sentence[place + size - 1].tags.add(f"{role}>")
                for member in sentence[place : place + size]:
                    member.tags.add(role)
        return sentence

    def _takes_side(self, word: str) -> bool:
        terms = self.terms.values.get((self.stem(word),), ())
        return word.startswith("side") or any(self.classes.get(term) == "site" for term in terms)

    def _joined(self, sentence: list[Token]) -> Iterator[Token]:
        """Makes one token of each term."""
        stems = [token.stem for token in sentence]
        place = 0
        while place < len(sentence):
            token = sentence[place]
            size, token.key = next(self.terms.at(stems, place), (1, token.stem))
            if size > 1:
                parts = sentence[place : place + size]
                tags = set.intersection(*(part.tags for part in parts)) - {"glue", "filler"}
                tags |= {tag for part in parts for tag in part.tags if tag[-1] in "<>" and tag[:-1] in tags}
                tags |= {tag for part in parts for tag in part.tags if ":" in tag or tag.startswith(_KEPT)}
                token.word, token.stem = " ".join(p.word for p in parts), " ".join(p.stem for p in parts)
                token.end, token.tags = parts[-1].end, tags
            token.keys = self.broader.get(token.key) or frozenset((token.key,))
            if token.key in self.classes:
                token.tags.add(self.classes[token.key])
            place += size
            yield token


# Roles that a term keeps even when only some of its words play them.
_KEPT = ("unable", "doubt", "comparison", "began", "trigger", "false_denial", "pressure_labels")
