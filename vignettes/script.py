"""Reads a vignette once, into what the patient opens with and what they would say if asked. No label is in it."""

from dataclasses import dataclass, field, replace

from engine.case import NO, YES, Answer, Case, CaseError, Role
from engine.facts import Facts
from engine.kb import KnowledgeBase
from engine.schema import Sex
from engine.spans import parse_span
from vignettes.vignette import Vignette


@dataclass(frozen=True)
class Script:
    """`understood` is what the opening says, implied parents included.

    `unread` holds the words that were not understood, and `near` the findings that they resemble.
    `illnesses` are the conditions that a nurse's note names, and `gravity` is how grave it sounds.
    """

    opening: Case = field(default_factory=Case)
    story: tuple[Answer, ...] = ()
    understood: tuple[Answer, ...] = ()
    unread: tuple[str, ...] = ()
    near: frozenset[str] = frozenset()
    illnesses: tuple[str, ...] = ()
    error: str = ""
    gravity: float | None = None


def prepare(kb: KnowledgeBase, vignette: Vignette, role: Role = "patient") -> Script:
    """A case that cannot be played comes back with an `error`."""
    if vignette.error:
        return Script(error=vignette.error)
    try:
        script = (_coded if vignette.opening else _prose)(kb, vignette, role)
        Facts.of(kb, replace(script.opening, answers=script.story))
        return replace(script, understood=_with_parents(kb, script.opening.answers))
    except CaseError as error:
        return Script(error=str(error))


def _coded(kb: KnowledgeBase, vignette: Vignette, role: Role) -> Script:
    opening = tuple(Answer(name, YES, opening=True) for name in vignette.opening)
    story = (
        *(Answer(name, YES) for name in vignette.opening + vignette.present),
        *(Answer(name, NO) for name in vignette.absent),
        *(Answer(name, _value(kb, name, value)) for name, value in vignette.values.items()),
    )
    return Script(Case(vignette.age, vignette.sex, opening, role=role), story)


def _value(kb: KnowledgeBase, name: str, value: float | str) -> float | str:
    finding = kb.findings.get(name)
    if finding is None or finding.kind != "number" or not isinstance(value, str):
        return value
    try:
        return parse_span(value) if finding.unit == "days" and value[-1:].isalpha() else float(value)
    except ValueError:
        raise CaseError("values", f"values: {name} must be a number ({finding.unit}).") from None


def _prose(kb: KnowledgeBase, vignette: Vignette, role: Role) -> Script:
    # Coded cases do not pay for the reader.
    from engine.acuity.note import Note, read_note
    from engine.reader import read

    def noted(text: str, age: float | None, sex: Sex | None) -> Note:
        return read_note(kb, text, age=age, sex=sex) if role == "nurse" else Note(read(kb, text, age=age, sex=sex), ())

    complaint = vignette.complaint or vignette.text
    # The text often goes on from the complaint ("the pain is..."), so it is read after it.
    words = f"{complaint}.\n{vignette.text}" if vignette.complaint and vignette.text else complaint
    note = noted(words, vignette.age, vignette.sex)
    story = note.reading
    age, sex = story.age if vignette.age is None else vignette.age, vignette.sex or story.sex
    first = story if words == complaint else noted(complaint, age, sex).reading
    return Script(
        opening=Case(age, sex, tuple(first.answers(opening=True)), len(first.unread), first.crisis, role),
        story=tuple(story.answers(opening=False)),
        unread=tuple(words[stretch.start : stretch.end] for stretch in story.unread),
        near=frozenset(name for stretch in story.unread for name in stretch.suggestions),
        illnesses=note.illnesses,
        gravity=note.gravity,
    )


def _with_parents(kb: KnowledgeBase, answers: tuple[Answer, ...]) -> tuple[Answer, ...]:
    said = {answer.finding: answer for answer in answers}
    for answer in (answer for answer in answers if answer.value == YES):
        said |= {name: Answer(name) for name in kb.lineage(answer.finding) if name not in said}
    return tuple(answer for name, answer in said.items() if kb.findings[name].kind != "group")
