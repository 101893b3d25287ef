"""Finds every place where a pattern could be meant, allowing small words between its own and either order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise, product

from engine.reader.patterns import NEGATORS, Pattern, PatternSet, is_glue, small_key
from engine.reader.tokens import Token

# How far apart, in tokens, the words of one phrase can be.
WINDOW = 9
_MOST_TRIES = 16
_ABBREVIATION = 3
# What a word inside a phrase costs: another site or quality, any other word, and one that ends the phrase.
_TERM, _STRANGER, _BARRIER = 1, 2, 100


@dataclass(frozen=True, slots=True)
class Match:
    """`broad` says that a word counted as a broader term. `shared` says that it reaches across "and" or "or"."""

    pattern: Pattern
    places: tuple[int, ...]
    cost: float
    broad: bool
    shared: bool

    @property
    def target(self) -> str:
        return self.pattern.target

    @property
    def rank(self) -> tuple[int, int, float]:
        """Whole phrases first, then those that share a word, then single words; the longer and closer first."""
        return (2 if len(self.places) == 1 else int(self.shared), -len(self.places), self.cost)


def find(tokens: list[Token], patterns: PatternSet) -> list[Match]:
    """Matches may overlap. They come best first."""
    found: dict[tuple[str, tuple[int, ...]], Match] = {}
    for place, token in enumerate(tokens):
        near: dict[str, list[int]] | None = None
        for key in sorted(token.keys):
            for pattern in patterns.by_key.get(key, ()):
                near = near or _near(tokens, place)
                if all(wanted in near for wanted in pattern.core) and (
                    match := _best(tokens, pattern, key, place, near)
                ):
                    earlier = found.setdefault((pattern.target, match.places), match)
                    if match.cost < earlier.cost:
                        found[pattern.target, match.places] = match
    return sorted(found.values(), key=lambda match: (match.rank, match.places))


def _near(tokens: list[Token], place: int) -> dict[str, list[int]]:
    """Where each key stands around a place, nearest first."""
    near: dict[str, list[int]] = {}
    for other in sorted(
        range(max(0, place - WINDOW), min(len(tokens), place + WINDOW + 1)), key=lambda n: abs(n - place)
    ):
        if tokens[other].sentence == tokens[place].sentence:
            for key in tokens[other].keys:
                near.setdefault(key, []).append(other)
    return near


def _best(tokens: list[Token], pattern: Pattern, key: str, place: int, near: dict[str, list[int]]) -> Match | None:
    anchor = pattern.core.index(key)
    choices = [[place] if n == anchor else near[wanted][:2] for n, wanted in enumerate(pattern.core)]
    tries = (_fit(tokens, pattern, places) for places in islice(product(*choices), _MOST_TRIES))
    return min(filter(None, tries), key=lambda match: match.rank, default=None)


def _fit(tokens: list[Token], pattern: Pattern, places: tuple[int, ...]) -> Match | None:
    order = tuple(sorted(set(places)))
    if len(order) < len(places):
        return None
    broad = sum(tokens[place].key != key for place, key in zip(places, pattern.core, strict=True))
    cost = 1.5 * broad + _rewording(tokens, pattern, places)
    if len(set(pattern.core)) < len(places) and cost > 0.1 * len(places):
        # "Aches and pains" is an idiom, not any two words for pain.
        return None
    if len(places) == 1:
        frame = len(pattern.before) + len(pattern.after)
        return Match(pattern, order, cost - frame, bool(broad), False) if _stands(tokens, pattern, places[0]) else None
    if order != places:
        if pattern.ordered or (pattern.link and max(places[: pattern.link]) > min(places[pattern.link :])):
            return None
        if pattern.words and not _can_turn(tokens, pattern, order):
            return None
        cost += 0.3 * bool(pattern.words)
    if not pattern.paired and any(_describes_next(tokens, place, order) for place in order):
        return None
    if any(tokens[n].key == "not" and n not in order for n in range(order[1], order[-1])):
        # "The neck lump is not painful" first says that there is a neck lump.
        return None
    gaps = [_gap_cost(tokens, n, left, right) for left, right in pairwise(order) for n in range(left + 1, right)]
    shared = any(
        token.has("joiner") for n, token in enumerate(tokens[order[0] : order[-1]], order[0]) if n not in order
    )
    strangers = sum(gap >= (_STRANGER if pattern.paired else _TERM) for gap in gaps)
    loose = len(order) == 2 and not pattern.paired and not pattern.link and sum(gaps) > 1.5
    if loose or sum(gaps) >= _BARRIER or strangers > _strangers_allowed(pattern, order == places, shared):
        return None
    return Match(pattern, order, cost + sum(gaps), bool(broad), shared)


def _describes_next(tokens: list[Token], place: int, order: tuple[int, ...]) -> bool:
    """In "months of low back pain", "low" belongs to the back."""
    outside = (
        place + 1 < len(tokens) and place + 1 not in order and tokens[place + 1].sentence == tokens[place].sentence
    )
    return outside and tokens[place].key in ("low", "high", "down") and tokens[place + 1].has("site")


def _rewording(tokens: list[Token], pattern: Pattern, places: tuple[int, ...]) -> float:
    """Of two phrases with the same terms, the one in the person's own words wins."""
    if not pattern.words:
        return 0.08 * len(places)
    cost = 0.0
    for place, word, stem in zip(places, pattern.words, pattern.stems, strict=True):
        token = tokens[place]
        # "Swollen ankles" says more than one swollen ankle does.
        fewer = token.has("site") and word.endswith(("s", "eet")) and not token.word.endswith(("s", "eet"))
        cost += fewer + (0 if token.word == word else 0.1 if token.stem == stem else 0.2)
    return cost


def _stands(tokens: list[Token], pattern: Pattern, place: int) -> bool:
    """Whether a phrase of one word is meant here."""
    token, word, framed = tokens[place], pattern.words[0], bool(pattern.before or pattern.after)
    if token.key != pattern.core[0] and not token.has("site", "modifier") and not (framed and token.has("quality")):
        return False
    # An abbreviation has no inflections: "sobbing" is not SOB.
    if len(word) <= _ABBREVIATION and token.key == token.stem and not framed and token.word not in (word, f"{word}s"):
        return False
    if (is_glue(token) and token.word != word) or (pattern.literal and token.stem != pattern.stems[0]):
        return False
    following = tokens[place + 1 : place + 2]
    if (
        pattern.literal
        and token.has("modifier")
        and any(t.sentence == token.sentence and not t.has("joiner", "glue") for t in following)
    ):
        return False
    return _beside(tokens, place, -1, pattern.before) and _beside(tokens, place, 1, pattern.after)


def _gap_cost(tokens: list[Token], place: int, left: int, right: int) -> float:
    """How much a word that stands between two words of a phrase counts against it."""
    token = tokens[place]
    if token.has("joiner"):
        return 0 if _joins_alike(tokens, place, left, right) else _BARRIER
    if token.has("turn", "deny_list") or token.key in ("no", "without", "radiate"):
        return _BARRIER
    if tokens[left].key in NEGATORS and token.has("link"):
        return _BARRIER
    if is_glue(token):
        return 0.6 if token.has("link", "subject") else 0.1
    if token.has("number", "time_unit"):
        return 0.5
    if token.has("modifier", "filler") or token.key == "not":
        return 0.3
    if tokens[left].key in NEGATORS:
        return _BARRIER
    return _TERM if token.has("site", "quality") else _STRANGER


def _strangers_allowed(pattern: Pattern, in_order: bool, shared: bool) -> int:
    """How many other words may stand inside a phrase."""
    if pattern.paired:
        return 1 if shared else 2
    return int(in_order and not shared and (len(pattern.core) > 2 or pattern.link > 0))


def _can_turn(tokens: list[Token], pattern: Pattern, order: tuple[int, ...]) -> bool:
    """Words swap places only if one is a known term, or "is" or "of" stands between: "heart is racing"."""
    span = tokens[order[0] : order[-1] + 1]
    if any(token.has("link") for token in span) and not pattern.link:
        if len(order) == 2:
            return any(token.has("quality") or token.key == "difficulty" for token in span)
        return all(tokens[place].has("site", "quality", "modifier") for place in order)
    return any(token.has("site", "quality", "modifier", "verb") or token.word in ("of", ":") for token in span)


def _joins_alike(tokens: list[Token], joiner: int, left: int, right: int) -> bool:
    """Whether "and" stands between two sites or two qualities, or two words that describe."""
    before = _outward(tokens, range(joiner - 1, left - 1, -1))
    after = _outward(tokens, range(joiner + 1, right + 1))
    if any(token.has("subject") for token in tokens[joiner:right]):
        return False
    near, far = next(before, None), next(after, None)
    if near is None or far is None:
        return False
    if near.has("site") or far.has("site"):
        sites = [token for token in (far, *after) if not token.has("modifier")]
        return near.has("site") and bool(sites) and sites[0].has("site")
    return near.has("quality", "modifier") and far.has("quality", "modifier")


def _outward(tokens: list[Token], places: range) -> Iterator[Token]:
    return (tokens[n] for n in places if not is_glue(tokens[n]) and not tokens[n].has("joiner", "filler"))


def _beside(tokens: list[Token], place: int, step: int, wanted: tuple[str, ...]) -> bool:
    """Whether these small words stand next to a place, going one way."""
    left = list(wanted)
    for other in range(place + step, place + step * WINDOW, step):
        if not left or not 0 <= other < len(tokens) or tokens[other].sentence != tokens[place].sentence:
            break
        token = tokens[other]
        if left[0] == small_key(token) or left[0] in token.keys:
            left.pop(0)
        elif not token.has("article", "possessive", "filler", "modifier", "subject", "verb") and token.key != "not":
            break
    return not left
