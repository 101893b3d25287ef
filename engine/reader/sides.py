"""Keeps a phrase from taking a word that plainly belongs to another part of the body."""

from itertools import takewhile

from engine.reader.patterns import Pattern
from engine.reader.tokens import Token


def takes_from_other_site(tokens: list[Token], pattern: Pattern, order: tuple[int, ...]) -> bool:
    sited = any(tokens[n].has("site") for n in order)
    for place in order:
        token = tokens[place]
        if token.key in ("upper", "lower") and "pain" in pattern.core and not sited:
            # "Pain in the right lower chest" is not in the belly.
            if _is_other_site(tokens, place + 1, place, order) and "belly" not in tokens[place + 1].keys:
                return True
        elif token.key in ("left", "right") and sited and _is_other_site(tokens, place + 1, place, order):
            # The side is shared in "left arm and leg", but not in "left ankle with heel pain, red eyes".
            run = takewhile(lambda n: tokens[n].has("site", "joiner", "modifier"), range(place + 1, order[-1] + 1))
            if set(run).isdisjoint(order) and any(n > place and tokens[n].has("site") for n in order):
                return True
        elif pattern.paired and token.has("quality") and place == order[-1]:
            # "A swollen knee with heel pain."
            linked = any(tokens[n].word == "with" for n in range(order[-2], place))
            if linked and _is_other_site(tokens, place - 1, place, order):
                return True
    return False


def _is_other_site(tokens: list[Token], place: int, beside: int, order: tuple[int, ...]) -> bool:
    if place >= len(tokens) or place in order or tokens[place].sentence != tokens[beside].sentence:
        return False
    return tokens[place].has("site") and not tokens[place].has("function")
