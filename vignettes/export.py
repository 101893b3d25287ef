"""The report as JSON and as CSV, written a case at a time."""

import csv
import json
from dataclasses import asdict
from typing import Any, TextIO

from vignettes.measures import BUILT_IN_NOTE, PUBLISHED
from vignettes.report import Report
from vignettes.result import Result

_COLUMNS = (
    "id", "age", "sex", "diagnosis", "icd10", "rank", "cause", "first", "probability", "second", "third",
    "expected_urgency", "urgency", "triage_right", "urgency_cause", "alerts", "crisis", "expected_esi", "esi",
    "esi_reasons", "screens", "items", "unread", "not_asked", "error",
)  # fmt: skip


def case_json(result: Result) -> dict[str, Any]:
    vignette = result.vignette
    return {
        "id": vignette.id,
        "age": result.age,
        "sex": result.sex,
        "understood": [said._asdict() for said in result.understood],
        "differential": [entry._asdict() for entry in result.differential],
        "urgency": result.urgency,
        "reasons": result.reasons,
        "alerts": [{"id": name, "title": title} for name, title in result.alerts],
        "crisis": result.crisis,
        "screens": result.screens,
        "items": result.items,
        "esi": result.esi,
        "esi_reasons": result.esi_reasons,
        "expected": vignette.model_dump(include={"diagnosis", "icd10", "urgency", "esi", "crisis", "alert"}),
        "rank": result.rank,
        "triage_right": result.triage_right,
        "cause": result.cause,
        "urgency_cause": result.urgency_cause,
        "unread": result.unread,
        "not_asked": result.not_asked,
        "error": result.error or None,
    }


def write_json(report: Report, out: TextIO) -> None:
    run = {"files": report.files, "knowledge": report.knowledge, **asdict(report.options)}
    head: dict[str, Any] = {"summary": report.summary.as_json(), "run": run, "failures": report.failures}
    if not report.files:
        head |= {"note": BUILT_IN_NOTE, "published": PUBLISHED}
    if report.comparison:
        head["changes"] = asdict(report.comparison)
    out.write(json.dumps(head, allow_nan=False).removesuffix("}") + ',\n"cases": [')
    for index, result in enumerate(report.results or ()):
        out.write(f"{',' * bool(index)}\n{json.dumps(case_json(result), allow_nan=False)}")
    out.write("]}\n")


def write_csv(report: Report, out: TextIO) -> None:
    """`out` must be opened with `newline=""`."""
    # Excel needs the mark to read UTF-8. Quoting every cell keeps it whole where the separator is a semicolon.
    out.write("\ufeff")
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for result in report.results or ():
        row = case_json(result) | {
            "diagnosis": result.vignette.diagnosis,
            "icd10": result.vignette.icd10,
            "expected_urgency": result.vignette.urgency,
            "expected_esi": result.vignette.esi,
            "alerts": tuple(name for name, _ in result.alerts),
            "probability": round(result.differential[0].probability, 4) if result.differential else None,
            **dict(zip(("first", "second", "third"), (entry.name for entry in result.differential), strict=False)),
        }
        writer.writerow(spreadsheet_safe(row.get(column)) for column in _COLUMNS)


def spreadsheet_safe(value: object) -> object:
    """An apostrophe goes before text that a spreadsheet would run as a formula."""
    if isinstance(value, tuple):
        value = " | ".join(value)
    if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20")):
        return f"'{value}"
    return value
