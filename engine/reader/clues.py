"""What the learned pass sees of a sentence: its words, their pairs, and the rest of the story."""

from collections.abc import Sequence

from engine.case import YES
from engine.reader.passage import Passage
from engine.reader.patterns import is_glue
from engine.reader.stance import GUESSED

# Each clue, with the places of its words.
Clues = dict[str, tuple[int, ...]]
# Words this near each other also count as a pair, in either order.
_PAIRED_WITHIN = 3
_CHILD_UNDER, _BABY_UNDER = 12, 2


def word_clues(passage: Passage, places: Sequence[int]) -> Clues:
    """A word that is denied, imagined or about someone else is a different clue from the same word affirmed."""
    clues: Clues = {}
    recent: list[tuple[str, int]] = []
    for place in places:
        token = passage.tokens[place]
        if is_glue(token) or token.has("joiner"):
            continue
        stance = passage.stances.get(place, GUESSED)
        mark = "other:" if place in passage.others else "" if stance == GUESSED else f"{stance}:"
        word = mark + ("number" if token.has("number") else token.key.replace(" ", "_"))
        for key in () if token.has("number") else (token.stem, *sorted(token.keys)):
            clues.setdefault(mark + key.replace(" ", "_"), (place,))
        for earlier, at in recent[-_PAIRED_WITHIN:]:
            clues.setdefault("+".join(sorted((earlier, word))), (at, place))
        recent.append((word, place))
    return clues


def story_clues(passage: Passage) -> list[str]:
    """Who the patient is, and the symptoms that the rules read anywhere. Sorted, since order sways a sum of weights."""
    clues = {f"story:{passage.kb.headline(hit.finding)}" for hit in passage.hits if hit.value == YES}
    if passage.sex:
        clues.add(f"story:{passage.sex}")
    if passage.age is not None and passage.age < _CHILD_UNDER:
        clues.add("story:baby" if passage.age < _BABY_UNDER else "story:child")
    return sorted(clues)
