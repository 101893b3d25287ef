"""A record's answers and readings. They are added to or struck out, and the newest one stands."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from engine.acuity.note import read_note
from engine.carry import carried_over
from engine.case import MAX_ANSWERS, NO, YES, Answer
from engine.facts import measured_findings
from engine.kb import KnowledgeBase
from engine.reader import MAX_TEXT
from engine.reader.pipeline import read_through
from webapp.nurse import words
from webapp.nurse.identity import Identity
from webapp.nurse.intake import Entry, Gist, Hand, Intake, RefusedError, Source, Stamp
from webapp.wording import clinical_name

# The fields that are coded, each with the heading that tells the reader what it holds.
CODED: dict[Source, str] = {"complaint": "", "medicines": "Medicines: "}


def entries_for(kb: KnowledgeBase, answers: Iterable[Answer], source: Source, stamp: Stamp) -> list[Entry]:
    """A detail brings the symptom that it describes, so that taking back the detail does not lose the symptom."""
    made: dict[str, Entry] = {}
    for answer in answers:
        name, value = answer.finding_id, answer.value
        for step in dict.fromkeys([kb.headline(name), name] if value == YES else [name]):
            if step == name or step not in made:
                finding = kb.findings[step]
                opening = answer.opening or (step in made and made[step].opening)
                said = words.answer(finding, value)
                made[step] = Entry(step, value, clinical_name(finding), said, source, stamp, opening)
    return list(made.values())


def added(intake: Intake, entries: Iterable[Entry]) -> Intake:
    every = tuple(sorted((*intake.entries, *entries), key=_precedence))
    if len(every) > MAX_ANSWERS:
        raise RefusedError(f"A record holds at most {MAX_ANSWERS:,} answers and readings.")
    return replace(intake, entries=every)


def _precedence(entry: Entry) -> tuple[bool, datetime]:
    """A patient's denial or home reading never displaces what a nurse has found, however new it is."""
    return entry.source != "patient" or entry.value == YES, entry.stamp.at


def coded(kb: KnowledgeBase, intake: Intake, source: Source, stamp: Stamp) -> Intake:
    """With a field read afresh. What it still says keeps its time, and stays struck out if it was."""
    who, text = Identity.of(replace(intake, gists={})), intake.text(source)
    text = CODED[source] + text if len(CODED[source] + text) <= MAX_TEXT else text
    if source == "complaint":
        note = read_note(kb, text, age=who.age, sex=who.sex)
        reading, illnesses, gravity = note.reading, note.illnesses, note.gravity
    else:
        reading, illnesses, gravity = read_through(kb, text, who.age, who.sex, sift=False)[0], (), None
    # "Inhaler for wheeze" among the medicines is no complaint of wheeze.
    answers = [
        answer
        for answer in reading.answers(opening=source == "complaint")
        if source == "complaint" or kb.findings[answer.finding].kind == "history"
    ]
    quotes = {mention.finding: text[mention.start : mention.end] for mention in reading.mentions}
    earlier = {(entry.finding, entry.value): entry for entry in intake.entries if entry.source == source}
    entries = [
        replace(earlier.get((entry.finding, entry.value), entry), quote=quotes.get(entry.finding, "")[:80])
        for entry in entries_for(kb, answers, source, stamp)
    ]
    unread = tuple(dict.fromkeys(text[part.start : part.end] for part in reading.unread))
    gists = intake.gists | {source: Gist(reading.age, reading.sex, unread, reading.crisis, illnesses, gravity)}
    others = tuple(entry for entry in intake.entries if entry.source != source)
    return added(replace(intake, gists=gists, entries=others), entries)


def answered(kb: KnowledgeBase, intake: Intake, name: str, value: str | float, hand: Hand) -> Intake:
    before = standing(kb, usable(kb, intake.entries)[0])
    if name in before and before[name].value == value:
        return intake
    first = not any(entry.opening and entry.value == YES for entry in before.values())
    opening = first and value == YES and kb.findings[name].kind in ("symptom", "sign", "test")
    new = entries_for(kb, [Answer(name, value, opening)], "nurse", hand.stamp)
    new = [entry for entry in new if entry.finding not in before or before[entry.finding].value != entry.value]
    after = standing(kb, [*before.values(), *new])
    _refuse_if_unseen((entry for key, entry in before.items() if key not in after or after[key] is not entry), hand)
    return added(intake, new)


def withdrawn(kb: KnowledgeBase, intake: Intake, name: str, hand: Hand) -> Intake:
    """With a finding back at "not asked", and so its details too."""
    names = {name, *kb.descendants.get(name, ())}
    gone = [e for e in intake.entries if kb.renamed_findings.get(e.finding, e.finding) in names and not e.struck]
    _refuse_if_unseen(gone, hand)
    return replace(intake, entries=tuple(replace(e, struck=hand.stamp) if e in gone else e for e in intake.entries))


def reference(entry: Entry) -> str:
    """Names one reading, whatever is added or removed around it."""
    return f"{entry.source}-{entry.stamp.version}-{entry.value}"


def struck(kb: KnowledgeBase, intake: Intake, name: str, which: str, stamp: Stamp | None) -> Intake:
    """With one reading struck out, or restored if there is no `stamp`."""

    def meant(entry: Entry) -> bool:
        return kb.renamed_findings.get(entry.finding, entry.finding) == name and reference(entry) == which

    return replace(intake, entries=tuple(replace(e, struck=stamp) if meant(e) else e for e in intake.entries))


def usable(kb: KnowledgeBase, entries: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The entries under their present ids, and those that this knowledge base cannot use."""
    kept, lost = [], []
    for entry in entries:
        [answer] = carried_over(kb, [Answer(entry.finding, entry.value)])
        if answer:
            kept.append(entry if answer.finding == entry.finding else replace(entry, finding=answer.finding))
        elif not entry.struck:
            lost.append(entry)
    return kept, lost


def standing(kb: KnowledgeBase, entries: list[Entry]) -> dict[str, Entry]:
    """Each finding's entry that nothing newer contradicts, oldest first."""
    kept: dict[str, Entry] = {}
    affirmed: set[str] = set()
    denied: set[str] = set()
    for entry in reversed(entries):
        name = entry.finding
        if entry.struck or name in kept or name in (denied if entry.value == YES else affirmed):
            continue
        kept[name] = entry
        if entry.value == YES:
            affirmed.update(kb.lineage(name))
        elif entry.value == NO:
            denied |= kb.descendants[name]
    return dict(reversed(kept.items()))


def as_answers(kb: KnowledgeBase, entries: list[Entry], age: float | None) -> tuple[Answer, ...]:
    live = [entry for entry in entries if not entry.struck]
    openers = {entry.finding for entry in live if entry.opening}
    now = standing(kb, live)
    values = {name: entry.value for name, entry in now.items()}
    # A fever that has since come down is still a fever.
    for entry in live:
        after = kb.findings[entry.finding].after
        if after and after not in values and entry is not now.get(entry.finding) and not isinstance(entry.value, str):
            shown = measured_findings(kb, {entry.finding: entry.value}, age).get(after)
            if shown and all(values.get(step) != NO for step in kb.lineage(after)):
                values[after] = YES
    return tuple(Answer(name, value, name in openers) for name, value in values.items())


def _refuse_if_unseen(overruled: Iterable[Entry], hand: Hand) -> None:
    for entry in overruled:
        if hand.missed(entry.stamp):
            raise RefusedError(
                f"{entry.stamp.by} has just recorded {entry.name}: {entry.words}. Choose again to change it."
            )
