"""Reads case files of any format into vignettes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from vignettes.formats import CaseFileError, Row, json_rows, yaml_rows
from vignettes.tables import csv_rows, xlsx_rows
from vignettes.vignette import FIELDS, UrgencyWords, Vignette, plain

BUILT_IN = Path(__file__).with_name("bmj45.yaml")
MAX_BYTES = 50_000_000
_FORMATS = {
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "json"),
    **dict.fromkeys([".yaml", ".yml"], "yaml"),
    **dict.fromkeys([".csv", ".tsv", ".txt"], "csv"),
    **dict.fromkeys([".xlsx", ".xlsm"], "xlsx"),
}
# In order of preference. The middle two are only tried after a byte-order mark.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]
# Cases pasted from a chat or a README come between these lines.
_CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
# The only fields that may be spread over several columns.
_STORY = ("complaint", "text")


@dataclass
class Loader:
    """`columns` maps a file's own headings to fields, and `urgency_words` its own words to levels.

    `ignored` gathers the headings that named no field.
    """

    columns: Mapping[str, str] = field(default_factory=dict)
    urgency_words: UrgencyWords = field(default_factory=dict)
    encoding: str | None = None
    ignored: dict[str, None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        standard = {name: name for name in FIELDS if name in _STORY or name not in self.columns.values()}
        self._fields = standard | {plain(own): name for own, name in self.columns.items()}
        self._words = {plain(word): levels for word, levels in self.urgency_words.items()}

    def load(self, path: Path = BUILT_IN) -> Iterator[Vignette]:
        """Bad rows come back with their `error`. Raises `CaseFileError` if the file as a whole cannot be used."""
        empty = True
        try:
            for row in self._rows(path):
                empty = False
                yield self._vignette(row, f"{path.name} {row.place}")
        except (CaseFileError, OSError) as error:
            raise CaseFileError(f"{path}: {getattr(error, 'strerror', error)}") from None
        if empty:
            raise CaseFileError(f"{path}: it holds no cases")

    def _field_of(self, heading: object) -> str | None:
        return self._fields.get(plain(heading))

    def _rows(self, path: Path) -> Iterator[Row]:
        kind = _FORMATS.get(path.suffix.lower())
        if kind is None:
            raise CaseFileError(f"a case file's name must end in one of {', '.join(_FORMATS)}")
        if kind == "xlsx":
            return xlsx_rows(read_bytes(path), self._field_of)
        text = read_text(path, self.encoding or ("utf_8" if path == BUILT_IN else None))
        text = _CODE_FENCE.sub("", text)
        if not text.strip():
            return iter(())
        return csv_rows(text, self._field_of) if kind == "csv" else {"json": json_rows, "yaml": yaml_rows}[kind](text)

    def _vignette(self, row: Row, where: str) -> Vignette:
        if row.error:
            return Vignette.unreadable(where, row.error)
        gathered: dict[str, list[object]] = {}
        for heading, value in row.cells:
            if name := self._field_of(heading):
                gathered.setdefault(name, []).append(value)
            else:
                self.ignored[heading] = None
        for name, values in gathered.items():
            if name not in _STORY and any(value != values[0] for value in values[1:]):
                return Vignette.unreadable(where, f"{name} is given twice, with different values")
        fields = {
            name: [v for v in values if v] if name in _STORY and len(values) > 1 else values[0]
            for name, values in gathered.items()
        }
        return Vignette.of(fields, where, self._words)


def load(path: Path = BUILT_IN) -> Iterator[Vignette]:
    """The cases of a file that uses the standard headings; with no file, the built-in 45."""
    return Loader().load(path)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise CaseFileError(f"it is larger than {limit // 10**6} MB: split it")
    return data


def read_text(path: Path, encoding: str | None = None, limit: int = MAX_BYTES) -> str:
    if encoding:
        try:
            return read_bytes(path, limit).decode(encoding).removeprefix("\ufeff")
        except (UnicodeError, LookupError):
            raise CaseFileError(f"it is not text in {encoding}") from None
    from charset_normalizer import from_bytes

    matches = from_bytes(read_bytes(path, limit), cp_isolation=_ENCODINGS, threshold=100)
    # Not `best()`, which takes the degree signs of valid UTF-8 for Windows-1252.
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None:
        raise CaseFileError("it is not text in UTF-8, UTF-16 or Windows-1252: set --encoding")
    return str(match)
