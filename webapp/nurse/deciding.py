"""The nurse's two decisions: the triage level, and closing the record."""

from dataclasses import replace

from engine.kb import KnowledgeBase
from engine.schema import Condition
from webapp.nurse import drafts, words
from webapp.nurse.intake import DISPOSITIONS, Decision, Diagnosis, Hand, Intake, Outcome, RefusedError
from webapp.nurse.note import sbar
from webapp.nurse.picture import Picture

# These can end a record before anyone has triaged it.
_CUT_SHORT = ("left", "died", "lost", "error")


def triaged(picture: Picture, grade: int, reason: str, hand: Hand) -> Intake:
    intake, suggested, earlier = picture.intake, picture.suggested, picture.intake.decision
    if earlier and hand.missed(earlier.stamp):
        theirs = words.grade(intake.mode, earlier.grade)
        raise RefusedError(f"{earlier.stamp.by} has just set {theirs}. Choose again if you mean to change it.")
    if suggested not in (None, grade) and not reason:
        mine, theirs = words.grade(intake.mode, grade), words.grade(intake.mode, suggested or grade)
        raise RefusedError(f"Give your reason for {mine} in place of {theirs}.", "reason")
    drafts.check_length("reason", reason)
    decision = Decision(grade, suggested, reason, hand.stamp)
    # The same choice, sent twice from one screen with nothing in between.
    if earlier and (earlier.grade, earlier.reason, earlier.stamp.version + 1) == (grade, reason, hand.stamp.version):
        return replace(intake, decisions=(*intake.decisions[:-1], decision))
    return replace(intake, decisions=(*intake.decisions, decision))


def closed(picture: Picture, hand: Hand) -> Intake:
    kb, intake = picture.kb, picture.intake
    disposition = intake.text("disposition")
    if missed := next((stamp for stamp in intake.stamps() if hand.missed(stamp)), None):
        raise RefusedError(f"{missed.by} has just changed this record. Check it, then close it again.")
    for name in intake.rivals:
        raise RefusedError(f"Choose between the two versions of “{drafts.LABELS[name]}” first.", name)
    if disposition not in DISPOSITIONS[intake.mode]:
        raise RefusedError("Choose a disposition.", "disposition")
    if disposition not in _CUT_SHORT:
        for name in ("location", "callback") if intake.mode == "call" else ():
            if not intake.text(name):
                raise RefusedError(f"Fill in “{drafts.LABELS[name]}”, or type “not given”.", name)
        if intake.decision is None:
            raise RefusedError("Set the triage level before closing.", "triage")
    urgency = picture.assessment.urgency
    outcome = Outcome(
        stamp=hand.stamp,
        disposition=disposition,
        knowledge_version=kb.version,
        case=picture.case,
        level=urgency.level if urgency else None,
        differential=picture.differential,
        alerts=tuple(alert.id for alert in picture.assessment.alerts),
        note=sbar(picture),
    )
    return replace(intake, outcome=outcome, diagnosis=diagnosis_for(kb, intake.text("diagnosis")))


def reopened(intake: Intake) -> Intake:
    if intake.outcome is None:
        return intake
    return replace(intake, outcome=None, diagnosis=None, earlier_outcomes=(*intake.earlier_outcomes, intake.outcome))


def diagnosis_for(kb: KnowledgeBase, text: str) -> Diagnosis | None:
    """A name that fits no one condition exactly is kept as typed: a near match would be a wrong diagnosis."""
    wanted = text.casefold()
    named = [condition for condition in kb.conditions if condition.name.casefold() == wanted]
    fits: list[Condition] = named or [
        condition
        for condition in kb.conditions
        if wanted in map(str.casefold, (condition.lay, condition.icd10, *condition.aka))
    ]
    if len(fits) == 1:
        return Diagnosis(fits[0].name, fits[0].id, fits[0].icd10)
    return Diagnosis(text) if text else None
