"""Reads injuries and overdoses from how they happened: "knocked the kettle over my foot"."""

from collections.abc import Iterator

from engine.reader.index import combined
from engine.reader.passage import Hit, Passage

# How many other words may stand between two steps of a rule.
_GAP = 3


def find_mechanisms(passage: Passage) -> Iterator[Hit]:
    mechanisms = passage.index.language.mechanisms
    steps = _steps(passage)
    for name, rules in mechanisms.rules.items():
        if name not in passage.kb.findings:
            continue
        for first, *rest in map(combined, rules):
            for place, end in steps.get(first, {}).items():
                places = _follow(passage, steps, list(range(place, end + 1)), rest)
                excuses = steps.get(mechanisms.unless.get(name, ""), {})
                if places and not any(n in excuses for n in passage.around(place, passage.clause, 10)):
                    yield Hit(name, places, own=places[:1])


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
