"""One case of a case file, with its labels, made from values as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, ValidationInfo

from engine.case import MAX_AGE
from engine.levels import LEVELS, Level
from engine.schema import Sex
from engine.spans import DAYS_IN

UrgencyWords = Mapping[str, tuple[Level, ...]]

_BLANKS = {"", "~", "-", "\u2013", "\u2014", "?", "na", "n/a", "#n/a", "nan", "null", "none", "unknown", "\\n"}
_SEXES: dict[str, Sex | None] = {
    **dict.fromkeys(["f", "female", "woman", "girl"], "female"),
    **dict.fromkeys(["m", "male", "man", "boy"], "male"),
    **dict.fromkeys(["u", "x", "other", "intersex", "nonbinary", "unspecified", "notstated"]),
}
_AGE_UNITS = {"y": "|y|yo|y/o|yrs?|years?", "mo": "mos?|mths?|months?", "w": "w|wks?|weeks?", "d": "d|days?"}
_URGENCY_WORDS: UrgencyWords = {
    **{level.replace("_", ""): (level,) for level in LEVELS},
    "emergent": ("emergency", "ambulance"),
    "nonemergent": ("soon", "today"),
}


def plain(words: object) -> str:
    """A heading or a keyword without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", str(words)).casefold())


def is_blank(value: object) -> bool:
    """Nothing, or one of the ways in which spreadsheets and statistics programs write nothing."""
    return value in (None, []) or (isinstance(value, str | float) and str(value).strip().casefold() in _BLANKS)


def _text(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(_scalar, value))
    return _scalar(value)


def _scalar(value: object) -> str:
    if isinstance(value, dict | list | set):
        raise ValueError("must be text")
    # JSON can spell half a surrogate pair, which no output could hold.
    return str(value).encode(errors="replace").decode().strip()


def _split(value: object, separators: str = r"[,;|/+\s]") -> list[str]:
    parts = (part.strip("[]'\" \t\r") for part in re.split(separators, _text(value)))
    return [part for part in parts if part]


def _age(value: object) -> float:
    text = _scalar(value).casefold()
    for unit, spellings in _AGE_UNITS.items():
        if match := re.fullmatch(rf"\+?(\d*[.,]?\d+(?:e[+-]?\d+)?)[\s-]*(?:{spellings})(?:[\s-]old)?", text[:40]):
            return float(match[1].replace(",", ".")) * (DAYS_IN[unit] / DAYS_IN["y"])
    raise ValueError(f"{text[:40]!r} is not an age: write years, or a number with months, weeks or days")


def _sex(value: object) -> Sex | None:
    if plain(_scalar(value)) not in _SEXES:
        raise ValueError(f"{_scalar(value)[:40]!r} is not female, male or other")
    return _SEXES[plain(value)]


def _codes(value: object) -> list[str]:
    codes = [code.upper() for code in _split(value) if code not in ("or", "OR")]
    for code in codes:
        if not re.fullmatch(r"[A-Z]\d(?:[\dA-Z]\.?[\dA-Z]{0,4})?", code):
            raise ValueError(f"{code[:40]!r} is not the start of an ICD-10 code, such as J45 or K71.1")
    return codes


def _levels(value: object, info: ValidationInfo) -> list[Level]:
    words = {**_URGENCY_WORDS, **(info.context or {})}
    levels: set[Level] = set()
    for word in [_text(value)] if plain(_text(value)) in words else _split(value, r"(?i)[,;|/+\n]|\bor\b"):
        parts = [word] if plain(word) in words else word.split()
        if not all(plain(part) in words for part in parts):
            raise ValueError(f"{word[:40]!r} is not one of {', '.join(LEVELS)}: map it with --urgency-word")
        levels.update(*(words[plain(part)] for part in parts))
    return [level for level in LEVELS if level in levels]


Text = Annotated[str, BeforeValidator(_text)]
Ids = Annotated[tuple[str, ...], BeforeValidator(_split)]


class Vignette(BaseModel):
    """A case in prose (`complaint`, `text`) or coded (`opening`, `present`, `absent`, `values`).

    A bad row has an `error`. `lost` then names its fields that could not be read.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, str_strip_whitespace=True)

    id: Text = ""
    age: Annotated[float | None, Field(ge=0, le=MAX_AGE), BeforeValidator(_age)] = None
    sex: Annotated[Sex | None, BeforeValidator(_sex)] = None
    complaint: Text = ""
    text: Text = ""
    opening: Annotated[Ids, Field(max_length=3)] = ()
    present: Ids = ()
    absent: Ids = ()
    values: dict[str, float | str] = {}
    diagnosis: Text = ""
    icd10: Annotated[tuple[str, ...], BeforeValidator(_codes)] = ()
    urgency: Annotated[tuple[Level, ...], BeforeValidator(_levels)] = ()
    esi: Annotated[int | None, Field(ge=1, le=5), BeforeValidator(_scalar)] = None
    crisis: Annotated[bool | None, BeforeValidator(_scalar)] = None
    alert: Annotated[bool | None, BeforeValidator(_scalar)] = None
    where: str = ""
    error: str = ""
    lost: frozenset[str] = frozenset()

    @classmethod
    def of(cls, fields: Mapping[str, Any], where: str = "", urgency_words: UrgencyWords | None = None) -> Self:
        """Never raises: a faulty row comes back with its `error`, and with the fields that could be read."""
        given = {"id": where} | {name: value for name, value in fields.items() if not is_blank(value)}
        faults = {}
        try:
            vignette = cls.model_validate(given | {"where": where}, context=urgency_words)
        except ValidationError as error:
            faults = {str(fault["loc"][0]): fault["msg"].removeprefix("Value error, ") for fault in error.errors()}
            sound = {name: value for name, value in given.items() if name not in faults}
            vignette = cls.model_validate({"id": where} | sound | {"where": where}, context=urgency_words)
        if not faults and (vignette.complaint or vignette.text or vignette.opening):
            return vignette
        message = "; ".join(f"{name}: {fault}" for name, fault in faults.items()) or "it has no complaint and no text"
        return vignette.model_copy(update={"error": message, "lost": frozenset(faults)})

    @classmethod
    def unreadable(cls, where: str, error: str) -> Self:
        return cls(id=where, where=where, error=error, lost=frozenset(FIELDS))


FIELDS = tuple(name for name in Vignette.model_fields if name not in ("where", "error", "lost"))
