"""Finds every place where a pattern could be meant, allowing small words between its own and either order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise, product

from engine.reader.patterns import NEGATORS, Pattern, PatternSet, is_glue, small_key
from engine.reader.tokens import Token

# How far apart, in tokens, the words of one phrase can be.
WINDOW = 9
_MOST_TRIES = 16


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
    # Of two phrases with the same terms, the one in the person's own words wins.
    cost = 1.5 * broad + 0.1 * sum(tokens[place].stem not in pattern.stems for place in places)
    if len(places) == 1:
        fits = _beside(tokens, places[0], -1, pattern.before) and _beside(tokens, places[0], 1, pattern.after)
        framed = len(pattern.before) + len(pattern.after)
        return (
            Match(pattern, order, cost - framed, bool(broad), False)
            if fits and not (broad and not framed and not tokens[places[0]].has("site"))
            else None
        )
    if order != places:
        if pattern.ordered or (pattern.link and max(places[: pattern.link]) > min(places[pattern.link :])):
            return None
        cost += 0.3
    shared, strangers = False, 0
    for left, right in pairwise(order):
        gap = tokens[left + 1 : right]
        for offset, token in enumerate(gap, left + 1):
            if token.has("joiner"):
                if not _joins_alike(tokens, offset, left, right):
                    return None
                shared = True
            elif token.has("turn") or token.key in ("no", "without", "radiate") or token.has("deny_list"):
                return None
            elif is_glue(token):
                cost += 0.6 if token.has("link", "subject") else 0.1
            elif token.has("modifier", "filler") or token.key == "not":
                cost += 0.3
            elif token.has("site", "quality"):
                cost, strangers = cost + 1, strangers + (not pattern.paired)
            else:
                cost, strangers = cost + 2, strangers + 1
        if tokens[left].key in NEGATORS and any(not is_glue(t) and not t.has("filler", "modifier") for t in gap):
            return None
    if strangers > _strangers_allowed(pattern, order == places, shared):
        return None
    if order != places and not pattern.paired and not _can_turn(tokens, order):
        return None
    return Match(pattern, order, cost, bool(broad), shared)


def _strangers_allowed(pattern: Pattern, in_order: bool, shared: bool) -> int:
    """How many other words may stand inside a phrase."""
    if pattern.paired:
        return 1 if shared else 2
    return int(in_order and not shared and (len(pattern.core) > 2 or pattern.link > 0))


def _can_turn(tokens: list[Token], order: tuple[int, ...]) -> bool:
    """Words swap places only if one is a known term, or "is" or "of" stands between: "heart is racing"."""
    span = tokens[order[0] : order[-1] + 1]
    if any(token.has("link") for token in span) and len(order) == 2:
        return any(token.has("quality") or token.key == "difficulty" for token in span)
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
