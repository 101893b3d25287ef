"""Reads a knowledge folder into frozen records, noting every file that does not fit the schema."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from engine.acuity.schema import AcuityRules
from engine.decisions.schema import DecisionAid
from engine.follow_up.schema import FollowUpRules
from engine.schema import Condition, Finding, Hypothesis, Protocol, WarningProfile
from engine.settings import Guidance, Model
from engine.site import (
    ALWAYS_FINDINGS,
    ALWAYS_PROTOCOLS,
    BORROWED,
    Site,
    borrowed,
    laid_over,
    lone_emergencies,
    named_by,
    narrowed,
    needed_by,
)

SHIPPED = Path(__file__).parent / "knowledge"
# Findings as their files give them, by id, before they inherit from their parents.
Written = dict[str, dict[str, Any]]
Record = TypeVar("Record", bound=BaseModel)


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    key: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}: {self.key}: {self.message}"


def misshapen(file: str, error: ValidationError) -> list[Problem]:
    return [Problem(file, ".".join(map(str, fault["loc"])) or "file", fault["msg"]) for fault in error.errors()]


class KnowledgeError(Exception):
    """The knowledge base cannot be used."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


@dataclass(frozen=True)
class Source:
    """The knowledge as written. Parents come before their details in `findings`."""

    model: Model
    guidance: Guidance
    findings: dict[str, Finding]
    hypotheses: dict[str, Hypothesis]
    protocols: tuple[Protocol, ...] = ()
    language: dict[str, Any] = field(default_factory=dict)
    acuity: AcuityRules | None = None
    follow_up: FollowUpRules | None = None
    decisions: dict[str, DecisionAid] = field(default_factory=dict)
    site: Site | None = None


class _Loader(yaml.CSafeLoader):
    """YAML keeps the last of two equal keys, which would drop medicine silently."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_source(directory: Path) -> tuple[Source, list[Problem]]:
    """All that could be read, and what could not. Raises only if a global file is unusable."""
    reader, shipped = _Reader(directory), _Reader(SHIPPED, BORROWED)
    site = reader.optional(Site, "site.yaml")
    if reader.problems:
        raise KnowledgeError(reader.problems)
    base = shipped if site else None
    model = reader.build(Model, "model.yaml", reader.settings("model.yaml", base))
    guidance = reader.build(Guidance, "advice.yaml", reader.settings("advice.yaml", base))
    if model is None or guidance is None:
        raise KnowledgeError(reader.problems)
    hypotheses: dict[str, Hypothesis] = {}
    for record in [*reader.records(Condition, "conditions"), *reader.records(WarningProfile, "warnings")]:
        if hypotheses.setdefault(record.id, record) is not record:
            reader.problems.append(Problem(record.file, record.id, f"is also {hypotheses[record.id].file}"))
    if not (hypotheses or reader.problems):
        reader.problems.append(Problem("conditions/", "folder", "holds no condition"))
    source = Source(
        model,
        guidance,
        {},
        hypotheses,
        protocols=tuple(reader.records(Protocol, "protocols")),
        acuity=reader.optional(AcuityRules, "acuity.yaml"),
        follow_up=reader.optional(FollowUpRules, "follow_up.yaml"),
        decisions={aid.id: aid for aid in reader.records(DecisionAid, "decisions")},
        site=site,
    )
    written = reader.written_findings()
    if site:
        source = _with_borrowings(source, site, written, reader, shipped)
    findings = reader.findings(written)
    language = reader.language()
    if site or not language:
        general = shipped.language()
        language = laid_over(general | {"context": narrowed(general["context"], findings)}, language)
    return replace(source, findings=findings, language=language), reader.problems


def _with_borrowings(source: Source, site: Site, written: Written, reader: "_Reader", shipped: "_Reader") -> Source:
    """Adds the shipped protocols that a site takes, and puts the shipped findings that it needs into `written`."""
    entries = shipped.written_findings()
    findings = shipped.findings(entries)
    offered = {protocol.id: protocol for protocol in shipped.records(Protocol, "protocols")}
    for key, names, known in (("findings", site.findings, findings), ("protocols", site.protocols, offered)):
        message = "{!r} is not in the shipped knowledge"
        reader.problems += [Problem("site.yaml", key, message.format(name)) for name in names if name not in known]
    taken = {*site.protocols, *ALWAYS_PROTOCOLS} - {protocol.id for protocol in source.protocols}
    protocols = [protocol for name, protocol in offered.items() if name in taken]
    # Shared care advice is safe only with the findings that its rules test, so unused advice is left behind.
    used = {key for record in source.hypotheses.values() for key in record.care}
    care = {key: lines for key, lines in source.guidance.care.items() if key in used}
    wanted = {*site.findings, *ALWAYS_FINDINGS, *lone_emergencies(findings), *source.model.sex_overridden_by}
    wanted |= named_by(rule for lines in care.values() for line in lines for rule in (line.when, line.unless))
    for name in borrowed(findings, wanted.union(*map(needed_by, protocols)), written):
        written[name] = entries[name]
    guidance = source.guidance.model_copy(update={"care": care})
    return replace(source, guidance=guidance, protocols=(*source.protocols, *protocols))


class _Reader:
    def __init__(self, directory: Path, mark: str = "") -> None:
        self.directory, self.mark = directory, mark
        self.problems: list[Problem] = []

    def mapping(self, path: Path) -> dict[str, Any] | None:
        key, message = "file", "must hold keys and values"
        try:
            data = yaml.load(path.read_bytes(), _Loader)
            if isinstance(data, dict):
                return data
        except yaml.MarkedYAMLError as error:
            key, message = f"line {error.problem_mark.line + 1 if error.problem_mark else 1}", str(error.problem)
        except (OSError, yaml.YAMLError) as error:
            message = str(error)
        self.problems.append(Problem(path.relative_to(self.directory).as_posix(), key, message))
        return None

    def files(self, folder: str) -> Iterator[tuple[str, dict[str, Any]]]:
        for path in sorted((self.directory / folder).rglob("*.yaml")):
            if (data := self.mapping(path)) is not None:
                yield self.mark + path.relative_to(self.directory).as_posix(), data

    def settings(self, file: str, base: "_Reader | None") -> Any:
        """A global file. Over a base, it need only hold what differs."""
        path = self.directory / file
        if base:
            return laid_over(base.mapping(base.directory / file), self.mapping(path) if path.exists() else {})
        if not path.exists():
            self.problems.append(Problem(file, "file", "is missing. Write it, or add site.yaml to use the shipped one"))
            return None
        return self.mapping(path)

    def language(self) -> dict[str, Any]:
        return {Path(file).stem: data for file, data in self.files("language")}

    def build(self, shape: type[Record], file: str, data: object, *under: str) -> Record | None:
        try:
            return None if data is None else shape.model_validate(data)
        except ValidationError as error:
            for fault in error.errors():
                self.problems.append(Problem(file, ".".join(map(str, (*under, *fault["loc"]))), fault["msg"]))
            return None

    def optional(self, shape: type[Record], file: str) -> Record | None:
        path = self.directory / file
        return self.build(shape, file, self.mapping(path)) if path.exists() else None

    def records(self, shape: type[Record], folder: str) -> Iterator[Record]:
        for file, data in self.files(folder):
            if record := self.build(shape, file, {**data, "id": Path(file).stem, "file": file}):
                yield record

    def written_findings(self) -> Written:
        written: Written = {}
        for file, data in self.files("findings"):
            for key in data.keys() - {"findings", "region", "kind"}:
                self.problems.append(Problem(file, str(key), "is not a key of a findings file"))
            shared: dict[str, Any] = {key: data[key] for key in ("region", "kind") if key in data}
            self._flatten(data.get("findings"), file, shared, written)
        return written

    def findings(self, entries: Written) -> dict[str, Finding]:
        written = {name: dict(entry) for name, entry in entries.items()}
        below: dict[str | None, list[str]] = {}
        for name, entry in written.items():
            below.setdefault(None if entry.get("parent") is None else str(entry["parent"]), []).append(name)
        findings: dict[str, Finding] = {}
        queue = [(name, dict[str, Any]()) for name in reversed(below.get(None, []))]
        while queue:
            name, inherited = queue.pop()
            entry = written.pop(name)
            entry = {**entry.pop("shared"), **inherited, **entry}
            if isinstance(entry.get("applies"), dict):
                entry["applies"] = {**inherited.get("applies", {}), **entry["applies"]}
            if finding := self.build(Finding, entry["file"], entry, name):
                findings[name] = finding
                passed: dict[str, Any] = {"region": finding.region, "applies": finding.applies.model_dump()}
                passed |= {} if finding.kind == "group" else {"kind": finding.kind}
                queue += [(child, passed) for child in reversed(below.get(name, []))]
        for name, entry in written.items():
            self.problems.append(Problem(entry["file"], f"{name}.parent", f"{entry['parent']!r} is missing or faulty"))
        return findings

    def _flatten(self, tree: object, file: str, shared: dict[str, Any], into: Written, parent: str = "") -> None:
        if not isinstance(tree, dict):
            self.problems.append(Problem(file, f"{parent}.details" if parent else "findings", "must be keyed by id"))
            return
        for name, entry in tree.items():
            if name in into or not isinstance(entry, dict):
                why = f"is also defined in {into[name]['file']}" if name in into else "must hold keys and values"
                self.problems.append(Problem(file, str(name), why))
                continue
            details = entry.pop("details", {})
            into[name] = {"parent": parent or None, **entry, "id": name, "file": file, "shared": shared}
            self._flatten(details, file, shared, into, name)
