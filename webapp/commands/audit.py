"""`signpost audit`: plays cases through the real interview and scores the outcome."""

import codecs
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal, TextIO

import click

from engine import kb as knowledge
from engine.case import Role
from engine.learning.apply import Changes, applied
from engine.learning.overlay import Overlay, OverlayError
from engine.levels import LEVELS, Level
from engine.source import KnowledgeError
from vignettes.compare import Baseline
from vignettes.export import write_csv, write_json
from vignettes.formats import CaseFileError
from vignettes.gates import Gate
from vignettes.load import BUILT_IN, Loader, read_text
from vignettes.page import write_html
from vignettes.patient import Unstated
from vignettes.play import Options
from vignettes.report import Report
from vignettes.result import Result
from vignettes.run import LONG_RUN, run
from vignettes.spool import spooled
from vignettes.summary import Tally
from vignettes.terminal import printable, write_terminal
from vignettes.vignette import FIELDS, plain
from webapp.commands.options import kb_option

_INPUT = click.Path(exists=True, dir_okay=False, path_type=Path)
_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


class Unusable(click.ClickException):
    """Status 1 is kept for a missed threshold."""

    exit_code = 2


class Pair(click.ParamType[tuple[str, object]]):
    """`NAME=VALUE`, where `read` checks the pair and returns the value to use."""

    def __init__(self, name: str, read: Callable[[str, str], object]) -> None:
        self.name, self.read = name, read

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> tuple[str, object]:
        name, _, text = (part.strip() for part in value.rpartition("="))
        try:
            if not plain(name):
                raise ValueError(f"write it as {self.name.upper()}")
            return name, self.read(name, text)
        except ValueError as error:
            self.fail(str(error), param, ctx)


def _field(_: str, text: str) -> str:
    if plain(text) not in FIELDS:
        raise ValueError(f"{text!r} is not a field: write HEADING=FIELD, with one of {', '.join(FIELDS)}")
    return plain(text)


def _levels(_: str, text: str) -> tuple[Level, ...]:
    known, words = {plain(level): level for level in LEVELS}, [plain(word) for word in re.split("[,+]", text)]
    if not known.keys() >= set(words):
        raise ValueError(f"{text!r} is not a level: write WORD=LEVELS, with any of {', '.join(LEVELS)}")
    return tuple(known[word] for word in words)


def _gate(side: Literal["min", "max"]) -> Pair:
    return Pair("measure=value", lambda key, text: Gate.parse(side, key, text))


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        raise ValueError(f"{name!r} is not an encoding") from None


def case_file_options(command: Callable[..., None]) -> Callable[..., None]:
    """How to read a case file: the parameters `columns`, `urgency_words` and `encoding`."""
    columns = click.option(
        "--column",
        "columns",
        type=Pair("heading=field", _field),
        multiple=True,
        help="Read your own heading as a field, as in 'Final dx=diagnosis'.",
    )
    urgency_words = click.option(
        "--urgency-word",
        "urgency_words",
        type=Pair("word=levels", _levels),
        multiple=True,
        help="Read your own word as levels, as in 'red=ambulance,emergency'.",
    )
    encoding = click.option(
        "--encoding", type=_encoding, metavar="NAME", help="For text not in Unicode or Windows-1252."
    )
    return columns(urgency_words(encoding(command)))


@click.command()
@click.argument("files", nargs=-1, type=_INPUT)
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the tables.")
@click.option("--html", type=_OUTPUT, help="Write a self-contained report with charts and transcripts.")
@click.option("--csv", type=_OUTPUT, help="Write one row for each case.")
@click.option(
    "--unstated",
    type=click.Choice(["no", "unsure"]),
    default="no",
    show_default=True,
    help="The answer to a yes/no question that the case does not settle.",
)
@click.option(
    "--as",
    "role",
    type=click.Choice(["patient", "nurse"]),
    default="patient",
    show_default=True,
    help="Only a nurse can give signs and tests.",
)
@click.option("--all-at-once", is_flag=True, help="Hand over every fact, with no interview.")
@click.option("--summary-only", is_flag=True, help="Show nothing of any single case, in any output.")
@click.option("--compare", type=_INPUT, help="List what changed since this earlier --json result.")
@click.option("--min", "minima", type=_gate("min"), multiple=True, help="Exit with 1 below this, as in top1=0.73.")
@click.option("--max", "maxima", type=_gate("max"), multiple=True, help="Exit with 1 above this, as in bad_rows=0.")
@click.option("--overlay", type=_INPUT, help="Score with this overlay, from `signpost learn --show`.")
@case_file_options
@click.option("--jobs", type=click.IntRange(1, 60), help="Processes for a long run.  [default: one a core]")
@kb_option
def audit(
    files: tuple[Path, ...],
    as_json: bool,
    html: Path | None,
    csv: Path | None,
    unstated: Unstated,
    role: Role,
    all_at_once: bool,
    summary_only: bool,
    compare: Path | None,
    minima: tuple[tuple[str, Gate], ...],
    maxima: tuple[tuple[str, Gate], ...],
    overlay: Path | None,
    columns: tuple[tuple[str, str], ...],
    urgency_words: tuple[tuple[str, tuple[Level, ...]], ...],
    encoding: str | None,
    jobs: int | None,
) -> None:  # fmt: skip
    """Score Signpost on FILES of cases: JSON Lines, JSON, YAML, CSV or xlsx.

    With no file, on the knowledge folder's cases/, or else on the built-in 45.
    """
    if csv and summary_only:
        raise click.UsageError("--csv lists each case, so it cannot go with --summary-only.")
    loader, options = Loader(dict(columns), dict(urgency_words), encoding), Options(unstated, role, all_at_once)
    tally = Tally()

    def kept(results: Iterable[Result]) -> Iterator[Result]:
        """With --summary-only no result gets past the tally, so no output can show one."""
        for result in results:
            tally.add(result)
            if not summary_only:
                if result.error:
                    tell(f"Bad row, {_place(result)}: {result.error}")
                yield result

    try:
        files = files or _own_cases()
        _check_outputs([path for path in (html, csv) if path], [*files, *filter(None, [compare, overlay])])
        baseline = Baseline.read(compare) if compare else None
        # Every file is read first, so that a fault in the last one does not waste a long run.
        with spooled(case for path in files or [BUILT_IN] for case in loader.load(path)) as cases:
            if loader.ignored:
                names = len(loader.ignored) if summary_only else ", ".join(loader.ignored)
                tell(f"Unknown fields, ignored: {names}")
            kb = _overlaid(overlay) if overlay else knowledge.load()
            with spooled(kept(_with_progress(run(kb, cases, options, jobs), len(cases)))) as spool:
                summary = tally.summary().without_small_groups() if summary_only else tally.summary()
                results = None if summary_only else spool
                failures = tuple(filter(None, (gate.failure(summary) for _, gate in minima + maxima)))
                comparison = baseline.compare(summary, results) if baseline else None
                report = Report(
                    summary, results, options, tuple(f.name for f in files), kb.version, comparison, failures
                )
                _save(report, html, write_html)
                _save(report, csv, write_csv)
                (write_json if as_json else write_terminal)(report, sys.stdout)
    except (CaseFileError, KnowledgeError) as error:
        raise Unusable(str(error)) from None
    if summary.bad_rows == summary.cases:
        raise Unusable("No case could be run. If the file has its own headings, map them with --column.")
    if summary.bad_rows:
        tell(f"Bad rows, counted as misses: {summary.bad_rows} of {summary.cases}.")
    for failure in failures:
        tell(f"Threshold missed: {failure}.")
    if failures:
        sys.exit(1)


def _overlaid(path: Path) -> knowledge.KnowledgeBase:
    try:
        overlay = Overlay.parse(read_text(path, "utf_8"))
    except (CaseFileError, OverlayError) as error:
        raise Unusable(f"{path}: {error}") from None
    for line in Changes.of(knowledge.load(), overlay).skipped:
        tell(f"Left out of the overlay: {line}")
    return applied(knowledge.load(), overlay)


def tell(message: str) -> None:
    click.echo(printable(message, 1000), err=True)


def _place(result: Result) -> str:
    case = result.vignette
    return case.where if case.id == case.where else f"{case.where} ({case.id})"


def _own_cases() -> tuple[Path, ...]:
    """The files in the knowledge folder's `cases/`. With none, the built-in cases need the shipped findings."""
    folder = knowledge.default_directory() / "cases"
    if found := sorted(path for path in folder.glob("[!.]*") if path.is_file() and path.suffix != ".md"):
        return tuple(found)
    if knowledge.load().site:
        raise Unusable(f"The built-in cases do not fit this knowledge base. Name a file, or put one in {folder}.")
    return ()


def _check_outputs(outputs: list[Path], inputs: list[Path]) -> None:
    for index, path in enumerate(outputs):
        others = inputs + outputs[:index]
        if any(path.samefile(o) if path.exists() and o.exists() else path.resolve() == o.resolve() for o in others):
            raise click.UsageError(f"{path} is named twice, and would be overwritten. Choose another name.")
        if not path.exists() and not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
            raise click.UsageError(f"{path} cannot be written: its folder is missing or read-only.")


def _save(report: Report, path: Path | None, write: Callable[[Report, TextIO], None]) -> None:
    try:
        if path:
            with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
                write(report, file)
    except OSError as error:
        raise Unusable(f"{path}: {error.strerror}") from None


def _with_progress(results: Iterable[Result], total: int) -> Iterator[Result]:
    """A bar on a terminal; a line for each tenth in a log."""
    if total < LONG_RUN:
        yield from results
    elif sys.stderr.isatty():
        with click.progressbar(results, total, label="Playing", show_pos=True, file=sys.stderr) as bar:
            yield from bar
    else:
        for done, result in enumerate(results, 1):
            if done * 10 // total > (done - 1) * 10 // total:
                tell(f"Played {done:,} of {total:,} cases.")
            yield result
