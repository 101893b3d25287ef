"""Reads injuries and overdoses from how they happened: "knocked the kettle over my foot"."""

from collections.abc import Iterator

from engine.reader.index import combined
from engine.reader.passage import REACH, Hit, Passage

# How many other words may stand between two steps of a rule.
_GAP = 3
# Below this age, a child may have swallowed whatever they got hold of.
_CURIOUS = 7


def find_mechanisms(passage: Passage) -> Iterator[Hit]:
    mechanisms = passage.index.language.mechanisms
    steps = _steps(passage)
    young = passage.age < _CURIOUS if passage.age is not None else any(t.has("infant") for t in passage.tokens)
    for name, rules in (*mechanisms.rules.items(), *(mechanisms.of_children.items() if young else ())):
        if name not in passage.kb.findings:
            continue
        for first, *rest in map(combined, rules):
            for place, end in steps.get(first, {}).items():
                places = _follow(passage, steps, list(range(place, end + 1)), rest)
                if places and not _is_excused(passage, steps, name, place):
                    yield Hit(name, places, own=places[:1])
    yield from _scenes(passage, steps)


def _scenes(passage: Passage, steps: dict[str, dict[int, int]]) -> Iterator[Hit]:
    """What several statements show together: "has epilepsy. This one went on, and he is jerking again"."""
    for name, rules in passage.index.language.mechanisms.scenes.items():
        for *setting, last in map(combined, rules if name in passage.kb.findings else ()):
            for place, end in steps.get(last, {}).items():
                near = range(place - REACH, place + REACH)
                told = (any(_is_told(passage, n) for n in near if n in steps.get(kind, ())) for kind in setting)
                if all(told) and not _is_excused(passage, steps, name, place):
                    yield Hit(name, tuple(range(place, end + 1)))


def _is_told(passage: Passage, place: int) -> bool:
    """Whether a step of a scene is affirmed, and not of long ago."""
    denied = passage.tagged(passage.before(place, passage.segment, 4), "deny", "deny_verb", "deny_list", "supposing")
    return not denied and not passage.tagged(passage.around(place, passage.segment, 6), "long_ago", "past_year")


def _is_excused(passage: Passage, steps: dict[str, dict[int, int]], name: str, place: int) -> bool:
    excuses = steps.get(passage.index.language.mechanisms.unless.get(name, ""), {})
    return any(n in excuses for n in passage.around(place, passage.clause, 10))


def _steps(passage: Passage) -> dict[str, dict[int, int]]:
    """For each kind of word, the first and last place of each use."""
    steps: dict[str, dict[int, int]] = {}
    spelled = [passage.spelled(place) for place in range(len(passage.tokens))]
    for place, token in enumerate(passage.tokens):
        kinds = list(passage.index.steps.at(spelled, place))
        if token.has("site") and not token.has("function"):
            kinds += [(1, key) for key in ("site", *token.keys)]
        if token.key == "medicine" or place in passage.medicines:
            kinds.append((1, "medicine"))
        for size, kind in kinds:
            steps.setdefault(kind, {}).setdefault(place, place + size - 1)
    for kind, rules in passage.index.language.mechanisms.sequences.items():
        for first, *rest in map(combined, rules):
            for place, end in steps.get(first, {}).items():
                places = _follow(passage, steps, list(range(place, end + 1)), rest)
                if places and _is_told(passage, place):
                    steps.setdefault(kind, {}).setdefault(place, places[-1])
    return steps


def _follow(passage: Passage, steps: dict[str, dict[int, int]], places: list[int], rest: list[str]) -> tuple[int, ...]:
    """The places of a rule's steps, in order and within one clause, or none."""
    for kind in rest:
        uses = steps.get(kind, {})
        start = next((n for n in passage.after(places[-1], passage.clause, _GAP + 1) if n in uses), None)
        if start is None or passage.tagged(range(places[-1] + 1, start), "joiner", "subject"):
            return ()
        places += range(start, uses[start] + 1)
    return tuple(places)
