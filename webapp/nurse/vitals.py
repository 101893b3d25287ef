"""Vital signs: reading them from the form, and laying them out by time."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import pairwise

from engine.acuity.vitals import VitalMark, vital_marks
from engine.case import NO, UNSURE, YES
from engine.facts import Facts
from engine.kb import KnowledgeBase
from engine.schema import Finding
from webapp import quantities
from webapp.nurse.intake import Entry, Stamp

# In the order in which they are taken, with the headings of a chart.
VITALS = {
    "pulse": "HR",
    "systolic": "BP",
    "diastolic": "BP diastolic",
    "breathing_rate": "RR",
    "oxygen_saturation": "SpO₂",
    "on_oxygen": "Air or O₂",
    "temperature": "Temp",
    "consciousness": "ACVPU",
    "pain_score": "Pain",
    "glucose": "Glucose",
    "weight": "Weight",
    "capillary_refill": "Cap refill",
    "coma_score": "GCS",
}
_OXYGEN = {NO: "Air", YES: "Oxygen"}
# Readings this close together, with none repeated, make one set.
_ONE_SET = timedelta(minutes=10)


@dataclass(frozen=True)
class Reading:
    entry: Entry
    text: str
    mark: VitalMark | None


@dataclass(frozen=True)
class Round:
    """One set of readings, by finding. A finding has several where some were struck out."""

    stamp: Stamp
    from_patient: bool
    readings: dict[str, list[Reading]] = field(default_factory=dict)


def options(finding: Finding) -> Mapping[str, str]:
    return _OXYGEN if finding.id == "on_oxygen" else finding.options


def unit_choices(finding: Finding) -> list[str]:
    """The units to choose between. There are none where the number alone tells, as it does for °C and °F."""
    units = quantities.units_for(finding.unit)
    spans = sorted((unit.typed(finding.limits[0]), unit.typed(finding.limits[1])) for unit in units)
    overlap = any(lower[1] >= higher[0] for lower, higher in pairwise(spans))
    return [unit.label for unit in units] if overlap else []


def parse(kb: KnowledgeBase, name: str, text: str, unit: str) -> dict[str, str | float]:
    """The values in one box, by finding. Raises `ValueError` with a message for the nurse."""
    finding = kb.findings[name]
    if finding.kind != "number":
        if text not in options(finding):
            raise ValueError("Choose from the list.")
        return {name: text}
    if name == "systolic" and "diastolic" in kb.findings and "/" in text:
        top, bottom = text.split("/", 1)
        systolic, diastolic = _number(finding, top, unit), _number(kb.findings["diastolic"], bottom, unit)
        if diastolic >= systolic:
            raise ValueError("The first number must be the higher.")
        return {name: systolic, "diastolic": diastolic}
    return {name: _number(finding, text, unit)}


def _number(finding: Finding, text: str, label: str) -> float:
    units = quantities.units_for(finding.unit)
    if label or len(units) == 1:
        return quantities.parse(text, label or units[0].label, units, finding.limits)
    possible = set()
    for unit in units:
        with suppress(ValueError):
            possible.add(quantities.parse(text, unit.label, units, finding.limits))
    if len(possible) > 1:
        raise ValueError("Choose a unit.")
    return possible.pop() if possible else quantities.parse(text, units[0].label, units, finding.limits)


def rounds(kb: KnowledgeBase, entries: list[Entry], facts: Facts) -> list[Round]:
    """Oldest first. Each reading is marked for this patient's age."""
    found: list[Round] = []
    for entry in entries:
        if entry.finding not in VITALS or entry.value == UNSURE:
            continue
        if not (found and _belongs(entry, found[-1])):
            found.append(Round(entry.stamp, entry.source == "patient"))
        alone = replace(facts, values=facts.values | {entry.finding: entry.value})
        mark = vital_marks(kb.acuity.vitals, alone).get(entry.finding) if kb.acuity and not entry.struck else None
        text = options(kb.findings[entry.finding]).get(str(entry.value)) or f"{round(float(entry.value), 1):g}"
        found[-1].readings.setdefault(entry.finding, []).append(Reading(entry, text, mark))
    return found


def _belongs(entry: Entry, latest: Round) -> bool:
    repeated = any(not reading.entry.struck for reading in latest.readings.get(entry.finding, ()))
    same_source = latest.from_patient == (entry.source == "patient")
    return same_source and entry.stamp.at - latest.stamp.at <= _ONE_SET and (bool(entry.struck) or not repeated)
