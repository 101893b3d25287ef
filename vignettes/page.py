"""The report as one HTML file that needs no script and no network."""

from pathlib import Path
from typing import TextIO

from engine.case import UNSURE
from engine.spans import DAYS_IN, describe_span
from vignettes.measures import BUILT_IN_NOTE, MEASURES
from vignettes.report import Report, change_words, faults, level_words
from vignettes.result import CAUSES
from vignettes.summary import BROKEN_DOWN, SMALLEST_GROUP


def write_html(report: Report, out: TextIO) -> None:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "age": _age,
        "answer": _answer,
        "change": change_words,
        "faults": faults,
        "level": level_words,
        "percent": "{:.0%}".format,
    }
    parts = environment.get_template("report.html").generate(
        report=report,
        summary=report.summary,
        note="" if report.files else BUILT_IN_NOTE,
        causes=CAUSES,
        broken_down={key: MEASURES[key].title for key in BROKEN_DOWN},
        smallest_group=SMALLEST_GROUP,
    )
    out.writelines(parts)


def _age(years: float | None) -> str:
    return "Age unknown" if years is None else describe_span(years * DAYS_IN["y"])


def _answer(value: str | float) -> str:
    if isinstance(value, str):
        return "not sure" if value == UNSURE else value
    return f"{value:.4g}"
