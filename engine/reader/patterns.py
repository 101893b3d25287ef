"""Phrases, compiled for matching."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from engine.reader.tokens import Lexicon, Token

# How far apart, in tokens, the words of one phrase can be.
WINDOW = 9
_GLUE = ("glue", "article", "possessive")
NEGATORS = frozenset({"no", "not", "cannot", "without", "non"})


class Pattern(NamedTuple):
    """`core` holds the keys that must be found.

    A phrase with one such key must also have the small words `before` and `after` it ("a cold", "feel hot").
    A longer phrase has `after` only if it ends in "is".
    Keys before `link` must stay before those from `link` on. `paired` marks a site with a quality.
    A `literal` word does not stand for its whole term: "achy" means body aches, and "pain" does not.
    `small` are the small words that carry a longer phrase's meaning, and so must be there too.
    A `bare` phrase has no article. A `combine` rule has no `words`.
    """

    target: str
    core: tuple[str, ...]
    words: tuple[str, ...] = ()
    stems: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    ordered: bool = False
    link: int = 0
    paired: bool = False
    literal: bool = False
    bare: bool = False
    small: tuple[str, ...] = ()


def small_key(token: Token) -> str:
    """The key under which a small word is compared: all possessives are alike."""
    return "my" if token.has("possessive") else "a" if token.word == "an" else token.key


def is_glue(token: Token) -> bool:
    return not token.tags.isdisjoint(_GLUE) or token.word == ":"


def compile_phrase(lexicon: Lexicon, phrase: str, target: str, *, loose: bool = False) -> Pattern | None:
    """With `loose`, a lone word stands for every word of its term."""
    tokens = [token for token in lexicon.tokens(phrase) if token.word != ","]
    places = [place for place, token in enumerate(tokens) if not is_glue(token) or _leads_to_site(tokens, place)]
    if not places:
        return (
            Pattern(
                target,
                tuple(token.key for token in tokens[:1]),
                (tokens[0].word,),
                (tokens[0].stem,),
                after=tuple(map(small_key, tokens[1:])),
            )
            if len(tokens) > 2
            else None
        )
    core = [tokens[place] for place in places]
    keys, words, stems = zip(*((token.key, token.word, token.stem) for token in core), strict=True)
    bare = not any(token.has("article", "possessive") for token in tokens)
    if len(core) == 1:
        before, after = tokens[: places[0]], tokens[places[0] + 1 :]
        before = [token for token in before if token.word != "the" or len(before) == 1]
        frame = tuple(map(small_key, reversed(before))), tuple(map(small_key, after))
        literal = not loose and stems[0] != " ".join(map(lexicon.stem, keys[0].split("_")))
        return Pattern(target, keys, words, stems, *frame, literal=literal and keys[0] != stems[0], bare=bare)
    fixed = any(
        token.key in NEGATORS or token.has("particle", "joiner", "number") or token.key == "to" for token in core
    )
    links = [n for n in range(1, len(core)) if any(t.has("link") for t in tokens[places[n - 1] + 1 : places[n] + 1])]
    paired = any(token.has("site") for token in core) and any(token.has("quality") for token in core)
    ending = (tokens[-1].key,) if tokens[-1].has("copula") else ()
    link = links[0] if links else 0
    small = _telling_words(tokens, places)
    return Pattern(target, keys, words, stems, (), ending, fixed, link, paired, bare=bare, small=small)


def _telling_words(tokens: list[Token], places: list[int]) -> tuple[str, ...]:
    """Without "myself", "on" and "been", little is left of "hurt myself", "cannot stand on it", "not been for days"."""
    if any(first.key == "cannot" and second.word == "feel" for first, second in pairwise(tokens)):
        # "Cannot feel my arm" is not "cannot raise my arm".
        return ("feel",)
    if any(token.has("site") for token in tokens):
        return ()
    small = [token for n, token in enumerate(tokens) if n not in places and n > places[0]]
    if any(token.has("reflexive") for token in small):
        return ("myself",)
    plain = all(tokens[n].has("plain", "time_unit", "deny_verb") or tokens[n].key in NEGATORS for n in places)
    if plain or tokens[places[-1]].word == "than":
        return tuple(
            telling_key(t) for t in small if not t.has("article", "possessive", "subject", "he", "she", "verb")
        )
    return ()


def telling_key(token: Token) -> str:
    return "myself" if token.has("reflexive") else token.key


def _leads_to_site(tokens: list[Token], place: int) -> bool:
    """The "to" of "pain to the back" matters, unless "radiating" has already said it."""
    if tokens[place].key != "to" or (place and tokens[place - 1].key == "radiate"):
        return False
    rest = [token for token in tokens[place + 1 :] if not is_glue(token)]
    return bool(rest) and rest[0].has("site", "modifier")


class PatternSet:
    """Patterns, filed under their rarest key."""

    def __init__(self, patterns: Iterable[Pattern | None]) -> None:
        distinct = dict.fromkeys(filter(None, patterns))
        counts = Counter(key for pattern in distinct for key in pattern.core)
        self.by_key: dict[str, list[Pattern]] = {}
        for pattern in distinct:
            self.by_key.setdefault(min(pattern.core, key=counts.__getitem__), []).append(pattern)

    @classmethod
    def of(cls, lexicon: Lexicon, table: Iterable[tuple[str, Iterable[str]]]) -> "PatternSet":
        return cls(
            compile_phrase(lexicon, phrase, target, loose=True) for target, phrases in table for phrase in phrases
        )
