"""Finds every place where a pattern could be meant, allowing small words between its own and either order."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice, pairwise, product

from engine.reader.lone_words import stands
from engine.reader.patterns import NEGATORS, WINDOW, Pattern, PatternSet, is_glue, telling_key
from engine.reader.sides import takes_from_other_site
from engine.reader.tokens import Token

_MOST_TRIES = 16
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
    for _, places in groupby(range(len(tokens)), lambda place: tokens[place].sentence):
        for match in _in_sentence(tokens, patterns, places):
            earlier = found.setdefault((match.target, match.places), match)
            if match.cost < earlier.cost:
                found[match.target, match.places] = match
    kept = (match for match in found.values() if not _takes_age(tokens, match))
    return sorted(kept, key=lambda match: (match.rank, match.places))


def _takes_age(tokens: list[Token], match: Match) -> bool:
    """ "Six weeks old with fever" is no fever for six weeks, and "Tylenol 3 hours ago" no Tylenol 3."""
    last = match.places[-1]
    if tokens[last].has("number") and not tokens[match.places[0]].has("lasted"):
        counted = (token.has("time_unit", "strength") for token in tokens[last + 1 : last + 2])
        if any(counted) and len(match.places) == 2:
            return True
    following = (n + 1 for n in match.places if tokens[n].has("time_unit") and n + 1 < len(tokens))
    return any(tokens[n].word == "old" and n not in match.places for n in following)


def _in_sentence(tokens: list[Token], patterns: PatternSet, places: Iterable[int]) -> Iterator[Match]:
    where: dict[str, list[int]] = {}
    anchors = []
    for place in places:
        for key in sorted(tokens[place].keys):
            where.setdefault(key, []).append(place)
            if key in patterns.by_key:
                anchors.append((place, key))
    present = set(where)
    possible = {key: [p for p in patterns.by_key[key] if present.issuperset(p.core)] for key in {k for _, k in anchors}}
    for place, key in anchors:
        for pattern in possible[key]:
            if len(pattern.core) == 1:
                if stands(tokens, pattern, place):
                    cost = _cost(tokens, pattern, (place,)) - len(pattern.before) - len(pattern.after)
                    yield Match(pattern, (place,), cost, tokens[place].key != key, False)
                continue
            anchor = pattern.core.index(key)
            choices = [[place] if n == anchor else _near(where[other], place) for n, other in enumerate(pattern.core)]
            if all(choices) and (match := _best(tokens, pattern, choices)):
                yield match


def _near(places: list[int], place: int) -> list[int]:
    """The two of these sorted places that are nearest to another, within the window."""
    near = places[bisect_left(places, place - WINDOW) : bisect_right(places, place + WINDOW)]
    return near if len(near) < 2 else sorted(near, key=lambda other: abs(other - place))[:2]


def _best(tokens: list[Token], pattern: Pattern, choices: list[list[int]]) -> Match | None:
    best = None
    for places in islice(product(*choices), _MOST_TRIES):
        if (match := _fit(tokens, pattern, places)) and (best is None or match.rank < best.rank):
            best = match
            if match.places[-1] - match.places[0] < len(places) and match.cost < 1:
                # Words that touch cannot be bettered.
                break
    return best


def _fit(tokens: list[Token], pattern: Pattern, places: tuple[int, ...]) -> Match | None:
    order = tuple(sorted(set(places)))
    if len(order) < len(places):
        return None
    if order != places and not _acts_on_it(tokens, pattern, places):
        if pattern.ordered or (pattern.link and max(places[: pattern.link]) > min(places[pattern.link :])):
            return None
        if pattern.words and not _can_turn(tokens, pattern, order):
            return None
    if not ends_alike(tokens, pattern, order[-1]) or (pattern.paired and _colours_matter(tokens, order)):
        return None
    if pattern.small and not has_small_words(tokens, pattern, order):
        return None
    if any(_has_new_subject(tokens, left, right) for left, right in pairwise(order)):
        return None
    if (pattern.paired and _is_felt_elsewhere(tokens, order)) or takes_from_other_site(tokens, pattern, order):
        return None
    cost = _cost(tokens, pattern, places)
    if len(set(pattern.core)) < len(places) and cost > 0.1 * len(places):
        # "Aches and pains" is an idiom, not any two words for pain.
        return None
    if any(_counts_other(tokens, pattern, place) for place in places):
        return None
    if len(places) == 2 and not pattern.paired and _misreads_side(tokens, pattern, places):
        return None
    if pattern.bare and tokens[places[-1]].has("hedge>") and order == places:
        # "The dog is a bit quiet" is not "dog bit".
        return None
    cost += 0.3 * bool(pattern.words and order != places)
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
    broad = any(tokens[place].key != key for place, key in zip(places, pattern.core, strict=True))
    return Match(pattern, order, cost + sum(gaps), broad, shared)


def _acts_on_it(tokens: list[Token], pattern: Pattern, places: tuple[int, ...]) -> bool:
    """ "Food relieves it" is "relieved by food"."""
    verb, rest = places[0], places[1:]
    if pattern.core[0] not in ("worse", "better") or pattern.link != 1 or list(rest) != sorted(rest) or rest[-1] > verb:
        return False
    beside = [t for t in tokens[max(verb - 1, 0) : verb + 3] if t.sentence == tokens[verb].sentence]
    return not any(t.has("link") and t is not tokens[verb] for t in beside) and any(
        token.has("anaphor") or token.key == "pain" for token in beside
    )


def has_small_words(tokens: list[Token], pattern: Pattern, order: tuple[int, ...]) -> bool:
    span = tokens[order[0] : order[-1] + 4]
    return {telling_key(token) for token in span if token.sentence == span[0].sentence}.issuperset(pattern.small)


def ends_alike(tokens: list[Token], pattern: Pattern, last: int) -> bool:
    """ "Does not know where she is" is not meant by "does not know where she caught it", or "where to start"."""
    later = [token for token in tokens[last + 1 : last + 4] if token.sentence == tokens[last].sentence]
    if pattern.after and tokens[last].has("asking") and later and later[0].word in ("to", "else"):
        return False
    if not pattern.after or len(later) < 2 or not later[0].has("subject"):
        return True
    return later[1].has("copula", "joiner") or later[1].key in ("live", "has")


def _has_new_subject(tokens: list[Token], left: int, right: int) -> bool:
    """ "Cough and blood" is not meant by "a cough and my toe is bleeding", nor by "and the dog is bleeding"."""
    joiner = next((n for n in range(right - 1, left - 1, -1) if tokens[n].has("joiner")), None)
    if joiner is None:
        return False
    lead = tokens[joiner + 1 : right]
    if joiner == left and tokens[right].has("quality") and any(t.has("site") and not t.has("function") for t in lead):
        return True
    return names_subject(lead)


def names_subject(lead: list[Token]) -> bool:
    """Whether these words hold "is" after something that is no part of the body."""
    return any(
        second.has("copula") and not is_glue(first) and not first.has("site", "quality", "modifier", "filler")
        for first, second in pairwise(lead)
    )


def _is_felt_elsewhere(tokens: list[Token], order: tuple[int, ...]) -> bool:
    """In "when I lift my arm I get pain in my neck", the arm does not hurt."""
    last = tokens[order[-1]]
    plain = last.has("quality") and all(tokens[n].has("site", "modifier") for n in order[:-1])
    if not plain or not any(token.has("first_person") for token in tokens[order[-2] : order[-1]]):
        return False
    later = [t for t in tokens[order[-1] + 1 : order[-1] + 5] if not t.has("possessive", "article", "modifier")]
    return len(later) > 1 and later[1].sentence == last.sentence and later[0].has("locating") and later[1].has("site")


def _colours_matter(tokens: list[Token], order: tuple[int, ...]) -> bool:
    """In "eye is red, yellow gunk", it is the gunk that is yellow. Nor is "red blood per rectum" a red bottom."""
    hues = (n for n in order if tokens[n].has("hue") and n + 1 not in order and n + 1 < len(tokens))
    return any(tokens[n + 1].has("matter") and tokens[n + 1].sentence == tokens[n].sentence for n in hues)


def _misreads_side(tokens: list[Token], pattern: Pattern, places: tuple[int, ...]) -> bool:
    """ "Pain in my right side" is not meant by "sore right on the bone", nor by "pain at the side of my head"."""
    if "pain" not in pattern.core:
        return False
    for place, word in zip(places, pattern.words, strict=False):
        if word.endswith(("side", "sided")):
            later = [token for token in tokens[place + 1 : place + 4] if not token.has("article", "possessive")]
            owned = len(later) > 1 and later[0].word == "of" and later[1].has("site")
            return owned or (word.endswith("side") and "side" not in tokens[place].word)
    return False


def _counts_other(tokens: list[Token], pattern: Pattern, place: int) -> bool:
    """ "All my joints hurt" is not meant by "knee ached all night", nor "lots of joints" by "a lot of pain"."""
    later = tokens[place + 1 : place + 2]
    if tokens[place].key == "large_amount":
        return "joint" in pattern.core and all(token.key != "joint" for token in tokens[place + 1 : place + 4])
    return tokens[place].word == "all" and "joint" in pattern.core and any(token.has("time_unit") for token in later)


def _describes_next(tokens: list[Token], place: int, order: tuple[int, ...]) -> bool:
    """In "months of low back pain", "low" belongs to the back."""
    outside = (
        place + 1 < len(tokens) and place + 1 not in order and tokens[place + 1].sentence == tokens[place].sentence
    )
    return outside and tokens[place].key in ("low", "high", "down") and tokens[place + 1].has("site")


def _cost(tokens: list[Token], pattern: Pattern, places: tuple[int, ...]) -> float:
    """A broader term costs most. Of two phrases with the same terms, the one in the person's own words wins."""
    cost = 0.0
    for place, key in zip(places, pattern.core, strict=True):
        cost += 1.5 * (tokens[place].key != key)
    if not pattern.words:
        return cost + 0.08 * len(places)
    for place, word, stem in zip(places, pattern.words, pattern.stems, strict=True):
        token = tokens[place]
        # "Swollen ankles" says more than one swollen ankle does.
        fewer = token.has("site") and word.endswith(("s", "eet")) and not token.word.endswith(("s", "eet"))
        cost += fewer + (0 if token.word == word else 0.1 if token.stem == stem else 0.2)
    return cost


def _gap_cost(tokens: list[Token], place: int, left: int, right: int) -> float:
    """How much a word that stands between two words of a phrase counts against it."""
    token = tokens[place]
    if token.has("joiner"):
        return 0 if _joins_alike(tokens, place, left, right) else _BARRIER
    # The "of" of "no signs of life" is the phrase's own.
    denies = token.has("deny_list") and not (token.word == "of" and tokens[left].has("deny_list"))
    if denies or token.has("turn") or token.key in ("no", "without", "radiate"):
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
