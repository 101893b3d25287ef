"""Turns JSON Lines, JSON and YAML into rows. Tables are in tables.py."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

MAX_DEPTH = 20
# YAML aliases can make a small file stand for a vast one.
MAX_VALUES = 10_000
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} deep"
_JSON_COMMENT = re.compile(r"^[ \t]*(?:#|//)[^\r\n]*", re.MULTILINE)


class CaseFileError(ValueError):
    """A whole file that cannot be used. The message names the place and never quotes a case."""


@dataclass(frozen=True)
class Row:
    """Headings and values as the file has them, or an `error`."""

    place: str
    cells: list[tuple[str, Any]] = field(default_factory=list)
    error: str = ""


def lines(text: str) -> Iterator[str]:
    """Unlike `str.splitlines`, this leaves Unicode's other separators inside their line."""
    return (match[0] for match in re.finditer(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text))


def json_rows(text: str) -> Iterator[Row]:
    """One JSON document, or one a line: files of either kind are saved under either name."""
    text = _JSON_COMMENT.sub("", text)
    try:
        document = json.loads(text, strict=False)
    except RecursionError:
        problem = _TOO_DEEP
    except json.JSONDecodeError as error:
        problem = f"line {error.lineno}, column {error.colno}: not valid JSON ({error.msg})"
    except ValueError:
        problem = "it holds a number that is too long"
    else:
        yield from _document_rows([document])
        return
    if not any(re.fullmatch(r"\{.*\}", line.rstrip()) for line in lines(text)):
        raise CaseFileError(problem)
    for number, line in enumerate(lines(text), 1):
        if line.strip():
            yield _json_line(f"line {number}", line)


def _json_line(place: str, line: str) -> Row:
    try:
        # Files joined end to end keep each one's byte-order mark.
        return _row(place, json.loads(line.lstrip("\ufeff").rstrip().removesuffix(","), strict=False))
    except RecursionError:
        return Row(place, error=_TOO_DEEP)
    except ValueError as error:
        return Row(place, error=f"not valid JSON ({getattr(error, 'msg', 'a number is too long')})")


def yaml_rows(text: str) -> Iterator[Row]:
    # The base loader keeps every value as text, so that the id 007 and the word "no" stay as they were typed.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        depth = 0
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise CaseFileError(_TOO_DEEP)
        documents = [document for document in yaml.load_all(text, loader) if document]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"line {mark.line + 1}, column {mark.column + 1}: " if mark else ""
        raise CaseFileError(f"{place}not valid YAML. Look for a tab, an odd space or an unquoted colon") from None
    yield from _document_rows(documents)


def _document_rows(documents: list[Any]) -> Iterator[Row]:
    """A document is one case, a list of them, or an object with the list under `cases` or `vignettes`."""
    records = []
    for document in documents:
        if isinstance(document, dict):
            lists = (value for key, value in document.items() if key.casefold() in ("cases", "vignettes"))
            document = next(lists, document)
        records += document if isinstance(document, list) else [document]
    return (_row(f"case {number}", record) for number, record in enumerate(records, 1))


def _row(place: str, record: object) -> Row:
    if not isinstance(record, dict):
        return Row(place, error="a case must be an object with named fields")
    layer: list[Any] = [record]
    for _ in range(MAX_DEPTH):
        groups = [list(v.values()) if isinstance(v, dict) else v for v in layer if isinstance(v, dict | list)]
        if sum(map(len, groups)) > MAX_VALUES:
            return Row(place, error=f"it holds more than {MAX_VALUES:,} values")
        if not (layer := [value for group in groups for value in group]):
            merged = record.pop("<<") if isinstance(record.get("<<"), dict) else {}
            return Row(place, list((merged | record).items()))
    return Row(place, error=_TOO_DEEP)
