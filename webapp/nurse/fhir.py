"""An intake as a FHIR R4 bundle."""

import base64
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from engine.case import NO, UNSURE, YES
from webapp.charts import percent
from webapp.nurse import note, words
from webapp.nurse.intake import DISPOSITIONS, Entry, Intake
from webapp.nurse.picture import Picture
from webapp.nurse.vitals import VITALS, Round

Json = dict[str, Any]
_HL7 = "http://terminology.hl7.org/CodeSystem/"
_LOINC = "http://loinc.org"
# LOINC codes, UCUM unit and category.
_MEASURES = {
    "pulse": (("8867-4",), "/min", "vital-signs"),
    "breathing_rate": (("9279-1",), "/min", "vital-signs"),
    "temperature": (("8310-5",), "Cel", "vital-signs"),
    "oxygen_saturation": (("2708-6", "59408-5"), "%", "vital-signs"),
    "weight": (("29463-7",), "kg", "vital-signs"),
    "pain_score": (("72514-3",), "{score}", "survey"),
    "glucose": ((), "mmol/L", "laboratory"),
    "capillary_refill": ((), "s", "exam"),
    "coma_score": ((), "{score}", "exam"),
}
_PRESSURES = {"systolic": "8480-6", "diastolic": "8462-4"}
_DIFFERENTIAL_SIZE = 5


def bundle(number: int, picture: Picture) -> Json:
    """A collection. Readings that were struck out are left out."""
    patient, encounter = _new_address(), _new_address()
    about = {"subject": {"reference": patient}, "encounter": {"reference": encounter}}
    resources = {patient: _patient(picture), encounter: _encounter(number, picture.intake, patient)}
    for resource in (*_observations(picture), *_conditions(picture)):
        resources[_new_address()] = resource | about
    resources[_new_address()] = _document(picture, patient, encounter)
    return {
        "resourceType": "Bundle",
        "type": "collection",
        "timestamp": _instant(datetime.now(UTC)),
        "entry": [{"fullUrl": address, "resource": _pruned(resource)} for address, resource in resources.items()],
    }


def _new_address() -> str:
    return uuid.uuid4().urn


def _instant(at: datetime) -> str:
    return at.isoformat(timespec="seconds")


def _pruned(part: Any) -> Any:
    """FHIR allows no null, and no empty string, list or object."""
    empty: tuple[object, ...] = (None, "", [], {})
    if isinstance(part, dict):
        return {key: kept for key, value in part.items() if (kept := _pruned(value)) not in empty}
    if isinstance(part, list):
        return [kept for value in part if (kept := _pruned(value)) not in empty]
    # Nor any control character but a tab or a line break.
    return "".join(c for c in part if c >= " " or c in "\t\r\n").strip() if isinstance(part, str) else part


def _concept(system: str, *codes: str, text: str = "") -> Json:
    return {"coding": [{"system": system, "code": code} for code in codes], "text": text}


def _quantity(value: str | float, unit: str) -> Json:
    return {"value": round(float(value), 2), "unit": unit, "system": "http://unitsofmeasure.org", "code": unit}


def _patient(picture: Picture) -> Json:
    intake, who = picture.intake, picture.who
    callback = intake.text("callback")
    return {
        "resourceType": "Patient",
        "identifier": [{"value": intake.text("record_number")}],
        "name": [{"text": who.name}],
        "gender": who.sex or "unknown",
        "birthDate": who.born and who.born.isoformat(),
        "telecom": [{"system": "phone", "value": callback}] if any(map(str.isdigit, callback)) else [],
    }


def _encounter(number: int, intake: Intake, patient: str) -> Json:
    outcome, decision = intake.outcome, intake.decision
    status = "triaged" if decision else "arrived"
    if outcome:
        status = "entered-in-error" if outcome.disposition == "error" else "finished"
    return {
        "resourceType": "Encounter",
        "identifier": [{"value": str(number)}],
        "status": status,
        "class": {"system": f"{_HL7}v3-ActCode", "code": "EMER" if intake.mode == "visit" else "VR"},
        "priority": {"text": decision and words.grade(intake.mode, decision.grade)},
        "subject": {"reference": patient},
        "period": {"start": _instant(intake.opened.at), "end": outcome and _instant(outcome.stamp.at)},
        "hospitalization": {
            "dischargeDisposition": {"text": outcome and DISPOSITIONS[intake.mode][outcome.disposition]}
        },
    }


def _observation(code: Json, at: datetime, category: str, **value: object) -> Json:
    return {
        "resourceType": "Observation",
        "status": "final",
        "category": [_concept(f"{_HL7}observation-category", category)],
        "code": code,
        "effectiveDateTime": _instant(at),
        **value,
    }


def _observations(picture: Picture) -> Iterator[Json]:
    intake = picture.intake
    if complaint := intake.text("complaint") or (intake.handover and intake.handover.words):
        code = _concept(_LOINC, "8661-1", text="Chief complaint")
        yield _observation(code, intake.opened.at, "survey", valueString=complaint)
    # "None known" is as likely as an allergen, so free text never becomes an AllergyIntolerance.
    for name in ("allergies", "medicines"):
        if text := note.field_text(intake, name):
            code = {"text": f"{name.capitalize()}, as told"}
            yield _observation(code, intake.texts[name].stamp.at, "survey", valueString=text)
    if intake.decision and intake.mode == "visit":
        decision, code = intake.decision, _concept(_LOINC, "75636-1", text="Emergency Severity Index")
        value = {"text": words.grade("visit", decision.grade)}
        yield _observation(
            code, decision.stamp.at, "survey", valueCodeableConcept=value, note=[{"text": decision.reason}]
        )
    for taken in picture.rounds:
        yield from _readings(taken)
    yield from (_finding(e) for e in (*picture.findings.values(), *picture.lost) if e.finding not in VITALS)


def _finding(entry: Entry) -> Json:
    value: Json = {"valueBoolean": entry.value == YES} if entry.value in (YES, NO) else {"valueString": entry.words}
    if entry.value == UNSURE:
        value = {"dataAbsentReason": _concept(f"{_HL7}data-absent-reason", "asked-unknown")}
    return _observation({"text": entry.name}, entry.stamp.at, "survey", **value)


def _readings(taken: Round) -> Iterator[Json]:
    live = {name: r.entry for name, readings in taken.readings.items() for r in readings if not r.entry.struck}
    source = [{"text": "Reported by the patient."}] if taken.from_patient else []
    for name, entry in live.items():
        if name in _MEASURES:
            codes, unit, category = _MEASURES[name]
            code, value = _concept(_LOINC, *codes, text=entry.name), _quantity(entry.value, unit)
            yield _observation(code, entry.stamp.at, category, valueQuantity=value, note=source)
        elif name not in _PRESSURES:
            yield _finding(entry)
    if pressure := live.get("systolic") or live.get("diastolic"):
        absent = {"dataAbsentReason": _concept(f"{_HL7}data-absent-reason", "unknown")}
        parts = [
            {"code": _concept(_LOINC, code)}
            | ({"valueQuantity": _quantity(live[name].value, "mm[Hg]")} if name in live else absent)
            for name, code in _PRESSURES.items()
        ]
        panel = _concept(_LOINC, "85354-9", text="Blood pressure")
        yield _observation(panel, pressure.stamp.at, "vital-signs", component=parts, note=source)


def _condition(name: str, icd10: str | None, status: str, remark: str = "") -> Json:
    return {
        "resourceType": "Condition",
        "verificationStatus": _concept(f"{_HL7}condition-ver-status", status),
        "category": [_concept(f"{_HL7}condition-category", "encounter-diagnosis")],
        "code": _concept("http://hl7.org/fhir/sid/icd-10-cm", *filter(None, [icd10]), text=name),
        "note": [{"text": remark}],
    }


def _conditions(picture: Picture) -> Iterator[Json]:
    for each in picture.differential[:_DIFFERENTIAL_SIZE]:
        yield _condition(each.name, each.icd10, "differential", f"Signpost's estimate: {percent(each.probability)}.")
    if diagnosis := picture.intake.diagnosis:
        yield _condition(diagnosis.name, diagnosis.icd10, "confirmed")


def _document(picture: Picture, patient: str, encounter: str) -> Json:
    text = base64.b64encode(note.as_text(note.sbar(picture)).encode()).decode()
    return {
        "resourceType": "DocumentReference",
        "status": "current",
        "description": "SBAR handover note",
        "subject": {"reference": patient},
        "content": [{"attachment": {"contentType": "text/plain; charset=utf-8", "data": text}}],
        "context": {"encounter": [{"reference": encounter}]},
    }
