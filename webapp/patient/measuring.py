"""Home readings: reading their form, adding them to an interview, and listing them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from engine.case import YES, Answer
from engine.facts import measured_findings
from engine.follow_up.readings import Reading, is_recent
from engine.kb import KnowledgeBase
from webapp import quantities
from webapp.interviews.interview import Interview, former_label
from webapp.patient.forms import Form, FormError

SYSTOLIC, DIASTOLIC = "systolic", "diastolic"
MOST_READINGS = 2000
# When a reading was taken, as hours ago. The server does not know the person's time zone.
WHEN = {"0": "Just now", "1": "1 hour ago"}
WHEN |= {str(hours): f"{hours} hours ago" for hours in (2, 4, 6, 8, 12, 18)}
WHEN |= {"24": "1 day ago", **{str(24 * days): f"{days} days ago" for days in (2, 3, 4, 5, 6, 7, 10, 14, 21)}}
# The same figure again so soon is a replayed form.
_REPLAY = timedelta(minutes=1)


@dataclass(frozen=True)
class Line:
    """One reading as the person thinks of it: both numbers of a blood pressure are one line."""

    label: str
    shown: str
    readings: tuple[Reading, ...]

    @property
    def time(self) -> datetime:
        return self.readings[0].time

    @property
    def key(self) -> str:
        return f"{self.readings[0].measure} {self.time.isoformat()}"


def measures(kb: KnowledgeBase) -> list[str]:
    return list(kb.follow_up.recent) if kb.follow_up else []


def read_readings(kb: KnowledgeBase, form: Form, now: datetime) -> list[Reading]:
    """Raises `FormError`. One bad figure refuses them all, so that the person sees it beside the rest."""
    errors, values = {}, {}
    for name in measures(kb):
        finding, text = kb.findings[name], form.get(f"answer.{name}", "").strip()
        try:
            if text:
                units = quantities.units_for(finding.unit)
                values[name] = quantities.parse(text, form.get(f"unit.{name}", ""), units, finding.limits)
        except ValueError as error:
            errors[name] = f"{finding.label}: {error}"
    missing = {SYSTOLIC, DIASTOLIC}.intersection(measures(kb)) - values.keys() - errors.keys()
    if len(missing) == 1 and {SYSTOLIC, DIASTOLIC} <= {*measures(kb)}:
        errors[missing.pop()] = "Give both numbers of the blood pressure."
    elif {SYSTOLIC, DIASTOLIC} <= values.keys() and values[DIASTOLIC] >= values[SYSTOLIC]:
        errors[DIASTOLIC] = "The bottom number of a blood pressure must be lower than the top one."
    if not (values or errors):
        errors[measures(kb)[0]] = "Enter at least one reading."
    if form.get("when") not in WHEN:
        errors["when"] = "Choose when it was measured."
    if errors:
        raise FormError(errors)
    return [Reading(name, value, now - timedelta(hours=int(form["when"]))) for name, value in values.items()]


def with_added(kb: KnowledgeBase, interview: Interview, added: list[Reading], now: datetime) -> Interview:
    def repeats(new: Reading) -> bool:
        alike = (old for old in interview.readings if (old.measure, old.value) == (new.measure, new.value))
        return any(abs(old.time - new.time) < _REPLAY for old in alike)

    if all(map(repeats, added)):
        return interview
    if len(interview.readings) + len(added) > MOST_READINGS:
        raise FormError({"when": f"A check can hold up to {MOST_READINGS:,} readings. Start a new check."})
    for reading in added:
        if is_recent(kb, reading, now):
            interview = _making_way_for(kb, interview, reading.measure)
    readings = sorted([*interview.readings, *added], key=lambda reading: reading.time)
    return replace(interview, readings=tuple(readings), measured=max(now, interview.as_of))


def without_line(kb: KnowledgeBase, interview: Interview, key: str) -> Interview:
    gone = {reading for line in listed(kb, interview.readings, {}) if line.key == key for reading in line.readings}
    return replace(interview, readings=tuple(reading for reading in interview.readings if reading not in gone))


def listed(kb: KnowledgeBase, readings: Iterable[Reading], units: dict[str, str]) -> list[Line]:
    """The latest first, each in the unit that the person last used."""
    by_key = {(reading.measure, reading.time): reading for reading in readings}
    lines = []
    for (name, time), reading in by_key.items():
        if name == SYSTOLIC and (bottom := by_key.get((DIASTOLIC, time))):
            lines.append(Line("Blood pressure", f"{reading.value:g}/{bottom.value:g} mmHg", (reading, bottom)))
        elif name not in kb.findings:
            lines.append(Line(former_label(name), f"{reading.value:g} (no longer used)", (reading,)))
        elif name != DIASTOLIC or (SYSTOLIC, time) not in by_key:
            unit = unit_of(kb, name, units)
            shown = f"{round(unit.typed(reading.value), 1):g} {unit.label}"
            lines.append(Line(kb.findings[name].label, shown, (reading,)))
    return sorted(lines, key=lambda line: line.time, reverse=True)


def unit_of(kb: KnowledgeBase, name: str, units: dict[str, str]) -> quantities.Unit:
    choices = quantities.units_for(kb.findings[name].unit)
    return next((unit for unit in choices if unit.label == units.get(name)), choices[0])


def _making_way_for(kb: KnowledgeBase, interview: Interview, name: str) -> Interview:
    """A figure given as an answer would hide a newer reading, so it becomes a reading itself.

    What it showed, such as a fever, stays as an answer.
    """
    given = next((a for a in interview.case().answers if a.finding == name and not isinstance(a.value, str)), None)
    if given is None:
        return interview
    shown = measured_findings(kb, {name: given.value}, interview.age)
    kept = (Answer(mark, YES, given.opening) for mark in kb.findings[name].marks if shown[mark])
    interview = interview.without({name}).adding(kb, (a for a in kept if not kb.findings[a.finding].for_clinician))
    return replace(interview, readings=(*interview.readings, Reading(name, float(given.value), interview.started)))
