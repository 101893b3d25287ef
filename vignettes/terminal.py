"""The report as tables for a terminal."""

from collections.abc import Iterable, Sequence
from io import TextIOWrapper
from itertools import islice
from typing import TextIO

from rich import box
from rich.console import Console
from rich.table import Table

from vignettes.measures import BUILT_IN_NOTE
from vignettes.report import Report, change_words, faults
from vignettes.result import CAUSES, Result

MAX_LISTED = 100
_PIPED_WIDTH = 120


def printable(text: str, most: int = 300) -> str:
    """Text from a case file on one line, with no codes that a terminal would obey."""
    return "".join(c if c.isprintable() else " " for c in text[:most]) + "..." * (len(text) > most)


def write_terminal(report: Report, out: TextIO) -> None:
    if isinstance(out, TextIOWrapper):
        # A terminal that lacks a letter of some name must not lose the whole report.
        out.reconfigure(errors="replace")
    console = Console(
        file=out, markup=False, emoji=False, highlight=False, width=None if out.isatty() else _PIPED_WIDTH
    )
    summary = report.summary
    if report.results is not None:
        missed = ((r.vignette.id, _expected(r), ". ".join(faults(r))) for r in report.results if r.missed)
        _list(console, ("Missed", "Expected", "What happened"), missed)
        unlabelled = (
            (r.vignette.id, r.urgency or "no advice", ", ".join(entry.name for entry in r.differential[:3]))
            for r in report.results
            if not (r.error or r.labelled)
        )
        _list(console, ("Unlabelled", "Level", "Leading conditions"), unlabelled)
    console.print(printable(f"Signpost audit: {report.subject}"), style="bold")
    console.print(report.method)
    table = _table(["Measure", "Score", "95% interval", "Cases", *([] if report.files else ["Published"])])
    for column in table.columns[1:4]:
        column.justify, column.no_wrap = "right", True
    for section, lines in report.sections().items():
        table.add_row(section, style="bold")
        for line in lines:
            cells = [f"  {line.measure.title}", line.value, line.interval, line.cases, line.marks]
            table.add_row(*cells[: len(table.columns)])
    console.print(table)
    if matrix := summary.esi_confusion:
        given = [f"Given {level}" for level in next(iter(matrix.values()))]
        _list(console, ("Expected ESI", *given), ([level, *map(str, row.values())] for level, row in matrix.items()))
    for title, causes in [("Diagnosis not first", summary.causes), ("Level wrong", summary.urgency_causes)]:
        if causes:
            console.print(f"{title}: {', '.join(f'{count} {CAUSES[cause]}' for cause, count in causes.items())}.")
    if summary.bad_rows:
        console.print(f"Bad rows, counted as misses: {summary.bad_rows}.")
    if not report.files:
        console.print(BUILT_IN_NOTE)
    if report.comparison:
        _list(console, ("Score that moved", "Before", "Now"), report.moved())
        changes = report.comparison.cases
        _list(console, ("Case that changed", "Verdict", "How"), ((c.id, c.verdict, change_words(c)) for c in changes))
        if not (changes or report.comparison.scores):
            console.print("Nothing changed since the earlier result.")


def _expected(result: Result) -> str:
    return result.label or (f"ESI {result.expected_esi}" if result.expected_esi else "")


def _table(headings: Sequence[str]) -> Table:
    table = Table(*headings, box=box.SIMPLE_HEAD, pad_edge=False)
    for column in table.columns:
        column.overflow = "fold"
    return table


def _list(console: Console, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table, rest = _table(headings), iter(rows)
    for row in islice(rest, MAX_LISTED):
        table.add_row(*map(printable, row))
    if table.row_count:
        console.print(table)
    if more := sum(1 for _ in rest):
        console.print(f"And {more:,} more: --json and --html list them all.\n")
