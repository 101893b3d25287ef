"""The report as one HTML file that needs no script and no network."""

from pathlib import Path
from typing import TextIO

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
    environment.filters |= {"faults": faults, "level": level_words, "change": change_words, "percent": "{:.0%}".format}
    parts = environment.get_template("report.html").generate(
        report=report,
        summary=report.summary,
        note="" if report.files else BUILT_IN_NOTE,
        causes=CAUSES,
        broken_down={key: MEASURES[key].title for key in BROKEN_DOWN},
        smallest_group=SMALLEST_GROUP,
    )
    out.writelines(parts)
