"""The handover note: situation, background, assessment, recommendation."""

from collections.abc import Iterable

from engine.case import NO, UNSURE, YES
from engine.schema import Kind
from webapp.charts import percent
from webapp.nurse import allergies, birth, drafts, words
from webapp.nurse.intake import DISPOSITIONS, Decision, Intake, Section
from webapp.nurse.picture import Picture
from webapp.nurse.vitals import VITALS, Reading, Round
from webapp.wording import clinical_name

Lines = list[tuple[str, str]]
NOT_ASKED = "Not asked"
_CURRENT: tuple[Kind, ...] = ("symptom", "sign", "test", "number", "choice")


def sbar(picture: Picture) -> tuple[Section, ...]:
    """A closed record's note is the one made at closing."""
    if picture.intake.outcome:
        return picture.intake.outcome.note
    parts = {
        "Situation": _situation(picture),
        "Background": _background(picture),
        "Assessment": _assessment(picture),
        "Recommendation": _recommendation(picture),
    }
    return tuple(Section(title, tuple(line for line in lines if line[1])) for title, lines in parts.items())


def as_text(sections: Iterable[Section]) -> str:
    """Typed line breaks are indented, so that no text can pass for a line of the note."""
    return "\n\n".join(
        "\n".join([part.title.upper(), *(f"{label}: " + "\n  ".join(text.splitlines()) for label, text in part.lines)])
        for part in sections
    )


def field_text(intake: Intake, name: str) -> str:
    rivals = (f"[Another version, from {rival.stamp.by}: {rival.text}]" for rival in intake.rivals.get(name, ()))
    return " ".join([intake.text(name), *rivals]).strip()


def _situation(picture: Picture) -> Lines:
    intake, who, shared = picture.intake, picture.who, picture.intake.handover
    born = birth.spelled(who.born) if who.born else intake.text("born") and f"{intake.text('born')} (not confirmed)"
    return [
        ("Patient", f"{field_text(intake, 'name') or 'Unidentified'}, {who.about}"),
        ("Date of birth", born),
        ("To check", who.doubts),
        ("Record number", field_text(intake, "record_number")),
        ("Arrived" if intake.mode == "visit" else "Called", words.moment(intake.opened.at)),
        ("Location", field_text(intake, "location")),
        ("Callback number", field_text(intake, "callback")),
        ("Complaint", field_text(intake, "complaint") or ("" if shared else "Not recorded")),
        ("Own words", f"“{shared.words}”" if shared and shared.words else ""),
        ("Triage", _decision(picture, intake.decision) if intake.decision else "Not yet triaged"),
        ("Worsening", "; ".join(picture.worsening)),
    ]


def _decision(picture: Picture, decision: Decision) -> str:
    mode = picture.intake.mode
    text = f"{words.grade(mode, decision.grade)}, set by {decision.stamp.by} at {words.clock(decision.stamp.at)}"
    if decision.suggested not in (None, decision.grade):
        text += f", overriding {words.grade(mode, decision.suggested or decision.grade)}"
    return f"{text}. Reason: {decision.reason}" if decision.reason else text


def _findings(picture: Picture, value: str, *kinds: Kind) -> str:
    answered = (picture.kb.findings[name] for name, entry in picture.findings.items() if entry.value == value)
    return "; ".join(clinical_name(finding) for finding in answered if finding.kind in kinds)


def _background(picture: Picture) -> Lines:
    intake, shared = picture.intake, picture.intake.handover
    told = filter(None, [field_text(intake, "allergies"), allergies.told_elsewhere(intake)])
    lines = [
        ("Allergies", "\n".join(told) or NOT_ASKED),
        ("Medicines", field_text(intake, "medicines") or NOT_ASKED),
        ("History", _findings(picture, YES, "history") or "None recorded"),
        ("History denied", _findings(picture, NO, "history")),
        ("History unsure", _findings(picture, UNSURE, "history")),
    ]
    if shared:
        state = f"advised {words.LEVEL_NAMES[shared.level].lower()}{'' if shared.finished else ', unfinished'}"
        lines.append(("Shared check", f"Answered {words.moment(shared.answered)}, {state}"))
        lines += [(f"At home, {words.moment(note.at)}", note.text) for note in shared.earlier]
    return lines


def _reading(picture: Picture, name: str, reading: Reading) -> str:
    unit = picture.kb.findings[name].unit
    label = {"systolic": "SBP", "diastolic": "DBP", "on_oxygen": "On"}.get(name, VITALS[name])
    text = f"{label} {reading.text.lower()}{' ' * unit[:1].isalpha()}{unit}"
    return f"{text} ({reading.mark.words.lower()})" if reading.mark else text


def _round(picture: Picture, taken: Round) -> tuple[str, str]:
    live = [(name, r) for name in VITALS for r in taken.readings.get(name, ()) if not r.entry.struck]
    label = "Patient's own readings" if taken.from_patient else "Vital signs"
    when = words.taken(taken.stamp.at, picture.intake.opened.at)
    return f"{label} {when}", ", ".join(_reading(picture, *each) for each in live)


def _assessment(picture: Picture) -> Lines:
    kb, news2, light = picture.kb, picture.acuity.news2, picture.acuity.traffic_light
    values = (
        f"{kb.findings[name].name}: {entry.words}"
        for name, entry in picture.findings.items()
        if kb.findings[name].valued and entry.value != UNSURE
    )
    rounds = [line for taken in picture.rounds if (line := _round(picture, taken))[1]]
    leaders = [c for c in picture.differential[:5] if c.probability >= 0.01]
    lines = [
        ("Red flags", "; ".join(flag.rstrip(".") for flag in picture.red_flags)),
        ("Present", _findings(picture, YES, *_CURRENT)),
        ("Course", "; ".join(values)),
        ("Denied", _findings(picture, NO, *_CURRENT)),
        ("Unsure", _findings(picture, UNSURE, *_CURRENT)),
        *((f"Broad questions, {value}", _findings(picture, value, "area")) for value in (YES, NO, UNSURE)),
        ("Danger questions not asked", "; ".join(clinical_name(i.finding) for i in picture.dangers if not i.again)),
        ("Not coded", "; ".join(picture.unread)),
        ("No longer in the knowledge base", "; ".join(f"{entry.name}: {entry.words}" for entry in picture.lost)),
        *(rounds or [("Vital signs", "Not taken")]),
    ]
    if news2 and news2.total is not None:
        lines.append(("NEWS2", f"{news2.words}. {news2.band.response}" if news2.band else news2.words))
    if light and (light.features or not light.missing):
        lines.append(("Traffic light", "; ".join([light.colour.capitalize(), *(f.text for f in light.features)])))
    lines.append(("Differential, unconfirmed", "; ".join(f"{c.name} {percent(c.probability)}" for c in leaders)))
    return lines + [("Warning", " ".join([f"{a.title}.", *a.check])) for a in picture.assessment.alerts]


def _recommendation(picture: Picture) -> Lines:
    intake, esi, assessment = picture.intake, picture.acuity.esi, picture.assessment
    level = words.LEVEL_NAMES[picture.level] if picture.level else "No level"
    if not picture.advising:
        level += ": advice is suspended"
    elif assessment.urgency is None:
        level += ": no complaint was coded"
    elif picture.provisional:
        level += f" so far: {'; '.join(picture.doubts)}"
    lines = [("Signpost's urgency", level)]
    if intake.mode == "visit" and esi and picture.suggested:
        lines += [("Suggested", " ".join([f"ESI {esi.level}.", *esi.reasons])), ("Expect", "; ".join(esi.resources))]
    return [
        *lines,
        ("Caution", picture.caution),
        ("Crisis", "Thoughts of suicide or self-harm were voiced." if assessment.crisis else ""),
        ("Safeguarding", "There is a safeguarding concern." if assessment.safeguarding else ""),
        *picture.script,
        *(("Earlier triage", _decision(picture, decision)) for decision in intake.decisions[:-1]),
        (drafts.LABELS["plan"], field_text(intake, "plan")),
        ("Disposition", DISPOSITIONS[intake.mode].get(intake.text("disposition"), "")),
    ]
