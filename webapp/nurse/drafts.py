"""Merges what one screen has typed into the record, field by field. Nobody's typing is ever overwritten unseen."""

import hashlib
from dataclasses import replace

from engine.reader import MAX_TEXT
from webapp.nurse.intake import Intake, RefusedError, Stamp, Text

LABELS = {
    "location": "Where the patient is now",
    "callback": "Callback number",
    "caller": "Caller",
    "name": "Name",
    "born": "Date of birth",
    "age": "Age, if no date",
    "sex": "Sex at birth",
    "record_number": "Record number",
    "complaint": "Complaint",
    "allergies": "Allergies",
    "medicines": "Medicines",
    "plan": "Plan and notes",
    "disposition": "Disposition",
    "diagnosis": "Confirmed diagnosis, if known",
}
PROSE = ("complaint", "allergies", "medicines", "plan")
MAX_LINE = 200


def fingerprint(text: str) -> str:
    """A form sends this for each field, to say which text it started from."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def shown(intake: Intake, name: str, page: str) -> str:
    """A screen whose text is in dispute goes on showing its own."""
    own = (rival for rival in intake.rivals.get(name, ()) if rival.stamp.page == page)
    held = next(own, intake.texts.get(name))
    return held.text if held else ""


def check_length(name: str, text: str) -> None:
    limit = MAX_TEXT if name in PROSE else MAX_LINE
    if len(text) > limit:
        raise RefusedError(f"Not saved: this has {len(text):,} characters, and the limit is {limit:,}.", name)


def typed(intake: Intake, name: str, text: str, base: str, stamp: Stamp) -> Intake:
    if text == shown(intake, name, stamp.page):
        return intake
    check_length(name, text)
    held, rivals = intake.texts.get(name), intake.rivals.get(name, ())
    others = tuple(rival for rival in rivals if rival.stamp.page != stamp.page)
    if others == rivals:
        # A screen that never heard back about its last save is still free to follow it.
        own = held is not None and held.stamp.page == stamp.page
        if not own and fingerprint(text) == base:
            return intake
        if held is None or own or fingerprint(held.text) == base:
            return replace(intake, texts=intake.texts | {name: Text(text, stamp)})
    agreed = held is not None and held.text == text
    return _with_rivals(intake, name, others if agreed else (*others, Text(text, stamp)))


def written(intake: Intake, name: str, text: str, stamp: Stamp) -> Intake:
    """With a text that no screen typed, so that none may type over it unseen."""
    check_length(name, text)
    return replace(intake, texts=intake.texts | {name: Text(text, replace(stamp, page=""))})


def settled(intake: Intake, name: str, choice: str, offered: str, stamp: Stamp) -> Intake:
    """`choice` is "first", "second" or "both". `offered` is the `dispute` that the nurse was looking at."""
    if name not in intake.rivals or dispute(intake, name) != offered:
        raise RefusedError("Those versions have just changed. Look again, then choose.")
    first, (second, *rest) = intake.texts[name], intake.rivals[name]
    both = f"{first.text.rstrip()}\n{second.text}" if choice == "both" and name in PROSE else first.text
    return _with_rivals(written(intake, name, second.text if choice == "second" else both, stamp), name, tuple(rest))


def dispute(intake: Intake, name: str) -> str:
    return fingerprint(repr((intake.texts[name].text, intake.rivals[name][0].text)))


def _with_rivals(intake: Intake, name: str, rivals: tuple[Text, ...]) -> Intake:
    return replace(intake, rivals={key: texts for key, texts in (intake.rivals | {name: rivals}).items() if texts})
