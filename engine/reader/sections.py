"""Tells the parts of a clinical note apart: the history, the medicines, the family and the plan."""

from itertools import groupby

from engine.reader.tokens import Token

_HEADINGS = ("family", "history", "medicine", "ignored", "present")
_LONGEST = 5


class Sections:
    """`of` holds each token's section. A heading lasts for its line, or for the list below it.

    `headings` are the places of the headings themselves. `after_plan` are those between a plan and the next heading.
    A note may go back to its history there, so a sentence is passed over only if it opens as a plan does.
    """

    def __init__(self, tokens: list[Token]) -> None:
        self.of: list[str] = []
        self.headings: set[int] = set()
        self.after_plan: set[int] = set()
        section, line, listing, planning = "present", -1, False, False
        for _, group in groupby(tokens, lambda token: token.sentence):
            sentence, start = list(group), len(self.of)
            following = tokens[start + len(sentence) : start + len(sentence) + 1]
            opens_line, ends_line = sentence[0].line != line, all(t.line > sentence[0].line for t in following)
            if opens_line and not (listing and sentence[0].line == line + 1):
                section, listing = "present", False
            line = sentence[0].line
            if heading := _heading(sentence, opens_line, ends_line and bool(following)):
                section, size = heading
                listing, planning = size == len(sentence) and ends_line, sentence[0].has("plan_heading<")
                self.headings.update(range(start, start + size))
            if planning:
                self.after_plan.update(range(start, start + len(sentence)))
            planned = planning and any(token.has("planning<") for token in sentence[:1])
            self.of += ["ignored"] * len(sentence) if planned else _without_advice(sentence, section)


def _heading(sentence: list[Token], opens_line: bool, ends_line: bool) -> tuple[str, int] | None:
    """A heading's section and length. With no colon, it must have its line to itself or be no everyday word."""
    for name in _HEADINGS:
        if not sentence[0].has(f"{name}_heading<"):
            continue
        ends = [n + 1 for n, token in enumerate(sentence[:_LONGEST]) if token.has(f"{name}_heading>")]
        for size in ends:
            if [token.word for token in sentence[size : size + 1]] == [":"]:
                return name, size + 1
        if not (opens_line and ends and all(token.has(f"{name}_heading") for token in sentence[: ends[-1]])):
            continue
        rest = sentence[ends[-1] :]
        alone = ends_line and all(token.has("comma") for token in rest)
        if alone and sentence[0].has("lone_heading<", "bare_heading<"):
            return name, len(sentence)
        if rest and sentence[0].has("bare_heading<") and rest[0].word not in ("of", "or", "and"):
            return name, ends[-1]
    return None


def _without_advice(sentence: list[Token], section: str) -> list[str]:
    """What someone was warned of has not happened, unless the sentence goes on to tell of something that has."""
    start = next((n for n, token in enumerate(sentence) if token.has("warning<")), len(sentence))
    if any(token.has("turn", "present_time", "first_person", "has_now") for token in sentence[start:]):
        start = len(sentence)
    return [section] * start + ["ignored"] * (len(sentence) - start)
