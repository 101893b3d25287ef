"""Allergies that were told somewhere other than their own box. They are quoted, and never coded."""

import re

from webapp.nurse.intake import Intake

# A list may follow its heading on the next line.
_SENTENCE_END = re.compile(r"[.;…](?!\d)|(?<![:\s]) *\n")
_MENTION = re.compile(r"allerg|anaphyla|\bnk[df]?a\b", re.IGNORECASE)
_BEFORE, _AFTER, _MOST = 60, 160, 5


def told_elsewhere(intake: Intake) -> str:
    """A sentence that quotes each mention, or nothing."""
    texts = (intake.text("complaint"), intake.text("medicines"), intake.handover.words if intake.handover else "")
    sentences = (" ".join(part.split()) for text in texts for part in _SENTENCE_END.split(text))
    quotes = [_around(sentence, found.start()) for sentence in sentences if (found := _MENTION.search(sentence))]
    shown = [f"“{quote}”" for quote in dict.fromkeys(quotes)]
    more = f", and {len(shown) - _MOST} more" if shown[_MOST:] else ""
    return f"Mentioned elsewhere: {'; '.join(shown[:_MOST])}{more}." if shown else ""


def _around(sentence: str, place: int) -> str:
    start, end = max(0, place - _BEFORE), place + _AFTER
    return "…" * bool(start) + sentence[start:end] + "…" * bool(sentence[end:])
