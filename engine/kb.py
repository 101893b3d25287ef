"""The knowledge base, ready to use."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import Any, Self

from engine.acuity.schema import AcuityRules
from engine.audience import Audience
from engine.cache import cached, digest
from engine.decisions.schema import DecisionAid
from engine.follow_up.schema import FollowUpRules
from engine.frequencies import headline, lineage
from engine.integrity import broken_links
from engine.network import Network
from engine.rules import leaves
from engine.schema import Condition, Finding, Hypothesis, Protocol, WarningProfile
from engine.settings import Guidance, Model
from engine.site import Site
from engine.source import SHIPPED, KnowledgeError, Source, read_source


@dataclass(frozen=True, eq=False)
class KnowledgeBase:
    """`records` holds the hypotheses in the order of the network's columns."""

    version: str
    model: Model
    guidance: Guidance
    findings: dict[str, Finding]
    hypotheses: dict[str, Hypothesis]
    protocols: tuple[Protocol, ...]
    language: dict[str, Any]
    acuity: AcuityRules | None
    follow_up: FollowUpRules | None
    decisions: dict[str, DecisionAid]
    site: Site | None
    records: tuple[Hypothesis, ...]
    column: dict[str, int]
    renamed_findings: dict[str, str]
    renamed_hypotheses: dict[str, str]
    warning_columns: tuple[int, ...]
    descendants: dict[str, frozenset[str]]
    asked_after: dict[str, frozenset[str]]
    protocol_scopes: tuple[frozenset[str], ...]
    audience: Audience
    network: Network

    @classmethod
    def compile(cls, source: Source, version: str = "") -> Self:
        descendants: dict[str, set[str]] = {name: set() for name in source.findings}
        asked_after: dict[str, set[str]] = {}
        for name, finding in source.findings.items():
            if finding.after:
                asked_after.setdefault(finding.after, set()).add(name)
            for ancestor in lineage(source.findings, finding.parent):
                descendants[ancestor].add(name)
        records = tuple(source.hypotheses.values())
        return cls(
            version=version,
            **vars(source),
            records=records,
            column={record.id: index for index, record in enumerate(records)},
            renamed_findings={old: name for name, finding in source.findings.items() for old in finding.formerly},
            renamed_hypotheses={old: record.id for record in records for old in record.formerly},
            warning_columns=tuple(i for i, record in enumerate(records) if isinstance(record, WarningProfile)),
            descendants={name: frozenset(below) for name, below in descendants.items()},
            asked_after={name: frozenset(later) for name, later in asked_after.items()},
            protocol_scopes=tuple(
                frozenset(leaf.finding for leaf in leaves(protocol.scope)) if protocol.scope else frozenset()
                for protocol in source.protocols
            ),
            audience=Audience.compile(list(source.findings.values())),
            network=Network.compile(source),
        )

    @property
    def shipped_version(self) -> str:
        """The version without its learned overlay, which changes no words."""
        return self.version.partition("+")[0]

    @property
    def source(self) -> Source:
        return Source(**{part.name: getattr(self, part.name) for part in fields(Source)})

    def with_model(self, model: Model) -> "KnowledgeBase":
        """The same knowledge under other constants."""
        return self.compile(replace(self.source, model=model))

    def as_written(self) -> "KnowledgeBase":
        """The same knowledge with its authors' frequencies: nothing omitted, invented or borrowed."""
        exact = dict.fromkeys(("false_no", "false_no_detail", "false_no_history", "false_yes"), 0.0)
        reporting = self.model.reporting.model_copy(update=exact)
        inference = self.model.inference.model_copy(update={"borrowing": 0.0, "stray_details": 0.0})
        return self.with_model(self.model.model_copy(update={"reporting": reporting, "inference": inference}))

    @property
    def conditions(self) -> list[Condition]:
        return [record for record in self.records if isinstance(record, Condition)]

    def lineage(self, name: str) -> Iterator[str]:
        """A finding, then its parent, and so on up, groups included."""
        return lineage(self.findings, name)

    def headline(self, name: str) -> str:
        """The symptom that a detail describes."""
        return headline(self.findings, name)


def default_directory() -> Path:
    """The shipped knowledge, unless `SIGNPOST_KB_DIR` names another folder."""
    return Path(os.environ.get("SIGNPOST_KB_DIR") or SHIPPED)


@cache
def load(directory: Path | None = None) -> KnowledgeBase:
    """The compiled knowledge base. Raises `KnowledgeError` with the file and key of each fault."""
    folder = directory or default_directory()
    version = digest(folder, ".yaml")
    if (folder / "site.yaml").exists() or not any(folder.glob("language/*.yaml")):
        # What it borrows is part of it.
        version = version[:6] + digest(SHIPPED, ".yaml")[:6]

    def build() -> KnowledgeBase:
        source, problems = read_source(folder)
        if problems := problems + broken_links(source):
            raise KnowledgeError(problems)
        return KnowledgeBase.compile(source, version)

    return cached("knowledge", version, build)
