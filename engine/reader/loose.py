"""A second look at the words left over: a phrase may be scattered through its sentence, in any order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise, product

from engine.case import NO, YES
from engine.reader.matching import ends_alike, has_small_words
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import NEGATORS, Pattern, is_glue
from engine.reader.sensations import is_body_site
from engine.reader.senses import is_meant
from engine.reader.stance import GUESSED

_REACH = 12
_MOST_TRIES = 8
# The evidence needed to read a phrase, what a red flag and a text with no symptom take off it, and how far below
# it a phrase is still suggested.
_NEEDED, _FOR_FLAG, _FOR_SILENCE, _NEARLY = 8.2, 1.0, 1.5, 1.0
# What counts against a phrase.
_SMALL, _STRANGER, _JOINER, _OTHER_SITE = 0.15, 0.7, 1.5, 2.5
_TURNED, _BROAD, _OTHER_FORM, _UNINFLECTED, _RUNS_ON = 1.0, 0.5, 0.5, 1.5, 2.5
# The share of its weight that a word keeps when it is already understood.
_BORROWED = 0.7
# The share of its weight that a missing word costs.
_LACKING = 0.7


@dataclass(frozen=True, slots=True)
class Guess:
    """`margin` is how far the evidence passes what is needed. Below zero, the finding is only suggested."""

    finding: str
    places: tuple[int, ...]
    margin: float


def find_guesses(passage: Passage) -> list[Guess]:
    """Best first. Each one that is sure enough to read has a word of its own."""
    heard = {step for hit in passage.hits if hit.value in (YES, NO) for step in passage.index.lineages[hit.finding]}
    silent, held = not passage.symptoms(), passage.by_place(passage.hits)
    guesses = [
        guess for place in range(len(passage.tokens)) for guess in _at(passage, place, held, heard, silent)
        if guess.margin > -_NEARLY
    ]  # fmt: skip
    chosen: dict[str, Guess] = {}
    taken: set[int] = set()
    for guess in sorted(guesses, key=lambda guess: (-guess.margin, guess.finding)):
        own = [n for n in guess.places if n not in passage.used]
        if guess.finding not in chosen and taken.isdisjoint(own):
            chosen[guess.finding] = guess
            taken.update(own if guess.margin >= 0 else ())
    return list(chosen.values())


def _at(passage: Passage, place: int, held: dict[int, list[Hit]], heard: set[str], silent: bool) -> Iterator[Guess]:
    by_key = passage.index.scatter.patterns.by_key
    if not _is_open(passage, place) or by_key.keys().isdisjoint(passage.tokens[place].keys):
        return
    near: dict[str, list[int]] = {}
    for other in passage.around(place, passage.sentence, _REACH):
        for key in passage.tokens[other].keys:
            near.setdefault(key, []).append(other)
    present = set(near)
    for key in sorted(passage.tokens[place].keys):
        for pattern in by_key.get(key, ()):
            if not present.issuperset(pattern.core) or pattern.target in heard:
                continue
            finding = passage.kb.findings[pattern.target]
            if not passage.applies(finding):
                continue
            needed = _NEEDED - _FOR_FLAG * bool(finding.flag) - _FOR_SILENCE * silent
            choices = ([place] if wanted == key else near[wanted][:2] for wanted in pattern.core)
            for places in islice(product(*choices), _MOST_TRIES):
                holders = [hit for n in places if not passage.tokens[n].has("site") for hit in held.get(n, ())]
                if _can_mean(passage, pattern, places) and not _is_spoken_for(passage, pattern, holders):
                    yield Guess(finding.id, tuple(sorted(places)), _evidence(passage, pattern, places) - needed)


def _is_open(passage: Passage, place: int) -> bool:
    return passage.section[place] == "present" and place not in passage.inert


def _can_mean(passage: Passage, pattern: Pattern, places: tuple[int, ...]) -> bool:
    """Whether the words are affirmed, lie in one stretch, and keep the ties that the phrase has."""
    tokens = passage.tokens
    own = [n for n in places if n not in passage.used and passage.tokens[n].key not in NEGATORS]
    if len(set(places)) < len(places) or not own or not all(_is_open(passage, n) for n in places):
        return False
    allowed = (None, GUESSED, NO) if not NEGATORS.isdisjoint(pattern.core) else (None, GUESSED)
    if any(passage.stances.get(n) not in allowed for n in places):
        return False
    if any(tokens[n].has("site_or_verb") and not is_body_site(passage, n) for n in places):
        return False
    order = tuple(sorted(places))
    if not is_meant(passage, pattern.target, order) or not has_small_words(tokens, pattern, order):
        return False
    if any(tokens[n].has("hedge>") for n in places):
        return False
    between = [n for n in range(min(places), max(places)) if n not in places]
    if passage.tagged(between, "turn", "deny", "deny_verb", "deny_list", "long_ago", "normal"):
        return False
    if tokens[places[0]].has("particle") and order[0] != places[0]:
        # "Off her legs" is not "on her leg and pulled it off".
        return False
    if any(tokens[n].key == "better" for n in between):
        return False
    if not ends_alike(tokens, pattern, max(places)) or _changes_subject(passage, places):
        return False
    if pattern.link:
        end, start = max(places[: pattern.link]), min(places[pattern.link :])
        if not passage.tagged(range(end + 1, start + 1), "link"):
            return False
    return all(_is_tied(passage, left, right) for left, right in pairwise(places) if _must_touch(passage, left, right))


def _changes_subject(passage: Passage, places: tuple[int, ...]) -> bool:
    """After "and", the phrase must go on at once: not "my face itches and the plant is drooping"."""
    for left, right in pairwise(sorted(places)):
        if passage.segment[left] != passage.segment[right]:
            lead = (passage.tokens[n] for n in passage.before(right, passage.segment, _REACH))
            if not all(
                is_glue(t) or t.has("joiner", "filler", "modifier", "present_time") or t.key == "go" for t in lead
            ):
                return True
    return False


def _is_spoken_for(passage: Passage, pattern: Pattern, holders: list[Hit]) -> bool:
    """A red flag does not borrow a word from a phrase about something else."""
    kb = passage.kb
    others = (hit for hit in holders if len(hit.places) > 1 and kb.headline(hit.finding) != kb.headline(pattern.target))
    return kb.findings[pattern.target].flag is not None and any(others)


def _must_touch(passage: Passage, left: int, right: int) -> bool:
    """ "Not", a number and a side belong to the next word, and "up" to the last."""
    first, second = passage.tokens[left], passage.tokens[right]
    leads = first.key in {*NEGATORS, "difficulty"} or first.has("number", "modifier", "filler", "locating", "child")
    return leads or second.has("particle", "number", "time_unit")


def _is_tied(passage: Passage, left: int, right: int) -> bool:
    between = [passage.tokens[n] for n in range(left + 1, right)]
    return left < right and all(is_glue(token) or token.has("filler", "modifier") for token in between)


def _evidence(passage: Passage, pattern: Pattern, places: tuple[int, ...]) -> float:
    tokens, weights = passage.tokens, passage.index.scatter.weights
    sited = passage.tagged(places, "site")
    evidence = -_LACKING * passage.index.scatter.lacking.get(pattern, 0)
    # "My ear is hissing" is a hissing ear, but "God, I think" is not "thinks he is God".
    evidence -= (_TURNED if sited else 2 * _TURNED) * (places != tuple(sorted(places)))
    for n, (place, key) in enumerate(zip(places, pattern.core, strict=True)):
        token = tokens[place]
        if token.has("joiner"):
            continue
        evidence += weights[key] * (_BORROWED if place in passage.used else 1) - _BROAD * (token.key != key)
        if pattern.words and token.word != (word := pattern.words[n]):
            # "A bump" is further from "bumped" than "bumps" is from "bump".
            evidence -= _UNINFLECTED if word.startswith(token.word) and word.endswith(("ed", "ing")) else _OTHER_FORM
    evidence -= _RUNS_ON * _runs_on(passage, max(places))
    return evidence - sum(_gap(passage, n, sited) for n in range(min(places), max(places)) if n not in places)


def _runs_on(passage: Passage, last: int) -> bool:
    """Whether the last word leads into a noun, which may change its sense: "eye doctor", "end the season"."""
    later = [n for n in passage.after(last, passage.segment, 2) if not passage.tokens[n].has("article")]
    return any(n not in passage.used and not passage.tokens[n].tags for n in later[:1])


def _gap(passage: Passage, place: int, sited: bool) -> float:
    token = passage.tokens[place]
    if token.has("joiner"):
        return _JOINER
    if sited and is_body_site(passage, place):
        return _OTHER_SITE
    if token.has("subject"):
        return _STRANGER
    return _SMALL if is_glue(token) or token.has("filler", "modifier") else _STRANGER


def as_hits(guesses: list[Guess]) -> list[Hit]:
    return [Hit(guess.finding, guess.places, partial=True, source="loose") for guess in guesses if guess.margin >= 0]
