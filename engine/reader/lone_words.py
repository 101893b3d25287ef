"""Decides whether a phrase of one word is meant, since everyday words have other senses."""

from engine.reader.patterns import WINDOW, Pattern, is_glue, small_key
from engine.reader.tokens import Token

_ABBREVIATION = 3
_PARTICIPLES = ("ed", "ing")


def stands(tokens: list[Token], pattern: Pattern, place: int) -> bool:
    """Whether a phrase of one word is meant here."""
    token, word, framed = tokens[place], pattern.words[0], bool(pattern.before or pattern.after)
    if token.key != pattern.core[0] and not token.has("site", "modifier") and not (framed and token.has("quality")):
        return False
    # An abbreviation has no inflections: "sobbing" is not SOB.
    if len(word) <= _ABBREVIATION and token.key == token.stem and not framed and token.word not in (word, f"{word}s"):
        return False
    if (is_glue(token) and token.word != word) or (pattern.literal and token.stem != pattern.stems[0]):
        return False
    if not framed and _is_other_sense(tokens, word, place):
        return False
    earlier = tokens[max(0, place - 2) : place]
    if pattern.bare and pattern.before == ("on",) and not token.has("site") and any(t.has("article") for t in earlier):
        # "On the edge" is not "on edge".
        return False
    following = tokens[place + 1 : place + 2]
    if (
        pattern.literal
        and token.has("modifier")
        and any(t.sentence == token.sentence and not t.has("joiner", "glue") for t in following)
    ):
        return False
    return _beside(tokens, place, -1, pattern.before) and _beside(tokens, place, 1, pattern.after)


def _is_other_sense(tokens: list[Token], word: str, place: int) -> bool:
    """ "A mug" is not "mugged", though "he drools" is "drooling". "Round my ribs" is no shape."""
    token = tokens[place]
    if token.has("two_faced"):
        return any(t.has("possessive", "article", "number") for t in tokens[place + 1 : place + 2])
    if not word.endswith(_PARTICIPLES) or token.has("quality"):
        return False
    if token.word.endswith((*_PARTICIPLES, "y", "ier", "ness", f"{word}s")):
        return False
    earlier = (t for t in reversed(tokens[max(0, place - 3) : place]) if t.sentence == token.sentence)
    lead = next((t for t in earlier if not t.has("filler", "modifier")), None)
    return not (
        lead is None
        or lead.has("subject", "relative", "companion", "dependant", "joiner", "deny", "deny_verb", "deny_list")
        or lead.key in ("to", "cannot")
    )


def _is_denied_noun(tokens: list[Token], place: int) -> bool:
    earlier = [token for token in tokens[max(0, place - WINDOW) : place] if token.sentence == tokens[place].sentence]
    return earlier[-1].has("deny", "alternative") and any(token.has("deny", "deny_list") for token in earlier)


def _beside(tokens: list[Token], place: int, step: int, wanted: tuple[str, ...]) -> bool:
    """Whether these small words stand next to a place, going one way."""
    left = list(wanted)
    for other in range(place + step, place + step * WINDOW, step):
        if not left or not 0 <= other < len(tokens) or tokens[other].sentence != tokens[place].sentence:
            break
        token = tokens[other]
        if left[0] == small_key(token) or left[0] in token.keys:
            left.pop(0)
        elif left[0] == "a" and other == place - 1 and _is_denied_noun(tokens, place):
            # "No temperature" denies "has a temperature".
            return True
        elif not token.has("article", "possessive", "filler", "modifier", "subject", "verb") and token.key != "not":
            break
    return not left
