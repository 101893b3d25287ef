"""Turns CSV and xlsx into rows, wherever the headings start and whatever separates the cells."""

import csv
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO
from itertools import chain, islice
from zipfile import ZipFile

from vignettes.formats import CaseFileError, Row, lines
from vignettes.vignette import is_blank, plain

MAX_TITLE_ROWS = 50
MAX_UNPACKED = 250_000_000
_NO_HEADINGS = (
    f"none of the first {MAX_TITLE_ROWS} rows has a column headed complaint or text: "
    "name yours with --column 'HEADING=complaint'"
)

FieldOf = Callable[[object], str | None]
# A row's place, and its cells; None if its quotes do not pair up.
Cells = tuple[str, Sequence[object] | None]


def csv_rows(text: str, field_of: FieldOf) -> Iterator[Row]:
    every = list(lines(text))
    fits = {
        separator: max(
            (_fit(cells, field_of) for _, cells in islice(_split(every, separator), MAX_TITLE_ROWS)), default=0
        )
        for separator in ",;\t|"
    }
    separator = max(fits, key=fits.__getitem__)
    if not fits[separator]:
        raise CaseFileError(_NO_HEADINGS)
    return _under_headings(_split(every, separator), field_of)


def _split(every: list[str], separator: str) -> Iterator[Cells]:
    start = 0
    while start < len(every):
        rest = (every[index] for index in range(start, len(every)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            # Start again on the next line, so that an open quote does not swallow the cases after it.
            cells, used = None, 1
        yield f"line {start + 1}", cells
        start += used


def xlsx_rows(data: bytes, field_of: FieldOf) -> Iterator[Row]:
    """Every visible sheet that has the headings."""
    import openpyxl

    found = False
    try:
        if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED:
            raise CaseFileError(f"it unpacks to more than {MAX_UNPACKED // 10**6} MB: split it")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True)
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            # Some writers state a wrong size, which would cut rows off.
            sheet.reset_dimensions()
            name = f"sheet {book.sheetnames.index(sheet.title) + 1}"
            rows = ((f"{name} row {n}", cells) for n, cells in enumerate(sheet.iter_rows(values_only=True), 1))
            for row in _under_headings(rows, field_of):
                found = True
                yield row
    except CaseFileError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML parsers raise.
        raise CaseFileError("not a readable xlsx workbook: save it again as xlsx, with no password") from None
    if not found:
        raise CaseFileError(f"no sheet has cases, or {_NO_HEADINGS}")


def _fit(cells: Sequence[object] | None, field_of: FieldOf) -> int:
    """How many fields a row would name, if it were the headings."""
    fields = {field_of(cell) for cell in cells or ()} - {None}
    return len(fields) if fields & {"complaint", "text", "opening"} else 0


def _under_headings(rows: Iterable[Cells], field_of: FieldOf) -> Iterator[Row]:
    rows = iter(rows)
    top = list(islice(rows, MAX_TITLE_ROWS))
    fits = [_fit(cells, field_of) for _, cells in top]
    if not any(fits):
        return
    start = fits.index(max(fits))
    first = top[start][1] or ()
    headings = [str(cell or "").strip() or f"column {number}" for number, cell in enumerate(first, 1)]
    for place, cells in chain(top[start + 1 :], rows):
        if cells is None:
            yield Row(place, error="its quotation marks do not pair up, or a cell is too long")
        elif not all(map(is_blank, cells[len(headings) :])):
            yield Row(place, error="it has more cells than there are headings: put quotes round text with separators")
        elif list(cells) != list(first):
            filled = [(heading, cell) for heading, cell in zip(headings, cells, strict=False) if not is_blank(cell)]
            if filled and not _is_total(filled):
                yield Row(place, filled)


def _is_total(filled: list[tuple[str, object]]) -> bool:
    """A last row such as "Total, 45"."""
    words = [plain(cell) for _, cell in filled if re.search(r"[^\W\d]", str(cell))]
    return len(words) == 1 and words[0] in ("total", "totals", "grandtotal", "sum", "mean", "average")
