"""The front page, the lists, and coverage."""

from collections import Counter
from statistics import median

from flask import Blueprint, abort

from engine.inspection.lookup import find_findings, find_hypotheses
from engine.kb import KnowledgeBase
from engine.levels import RANK
from engine.schema import Condition, Finding
from webapp import charts
from webapp.access import open_to
from webapp.library import words
from webapp.library.navigation import page
from webapp.library.search import Search
from webapp.services import knowledge

pages = Blueprint("browse", __name__)


def _systems(kb: KnowledgeBase) -> dict[str, list[Condition]]:
    systems: dict[str, list[Condition]] = {}
    for condition in sorted(kb.conditions, key=lambda condition: (words.system(condition.system), condition.name)):
        systems.setdefault(condition.system, []).append(condition)
    return systems


def _kinds(kb: KnowledgeBase) -> dict[str, int]:
    counts: Counter[str] = Counter(finding.kind for finding in kb.findings.values())
    return {kind: counts[kind] for kind in words.KINDS if counts[kind]}


@pages.route("", methods=["GET", "POST"], strict_slashes=False)
@open_to("anyone")
def front() -> str:
    kb, search = knowledge(), Search.posted()
    return page(
        "front",
        systems=_systems(kb),
        kinds=_kinds(kb),
        search=search,
        records=find_hypotheses(kb, search.words),
        findings=find_findings(kb, search.words) if search.words else [],
    )


@pages.get("/systems/<name>")
@open_to("anyone")
def system(name: str) -> str:
    return page("system", name=name, conditions=_systems(knowledge()).get(name) or abort(404))


@pages.get("/kinds/<kind>")
@open_to("anyone")
def kind(kind: str) -> str:
    """A detail is found on its symptom's page."""
    kb = knowledge()
    regions: dict[str, list[Finding]] = {}
    for finding in sorted(kb.findings.values(), key=lambda finding: (finding.region, finding.name)):
        if finding.kind == kind and (kind != "symptom" or kb.headline(finding.id) == finding.id):
            regions.setdefault(finding.region, []).append(finding)
    return page("kind", kind=kind, regions=regions or abort(404))


@pages.get("/coverage")
@open_to("anyone")
def coverage() -> str:
    kb = knowledge()
    systems = _systems(kb)
    rows = {
        name: (
            len(conditions),
            sum(RANK[condition.urgency] >= RANK["emergency"] for condition in conditions),
            median(len(set(condition.listed)) for condition in conditions),
        )
        for name, conditions in systems.items()
    }
    levels = Counter(condition.urgency for condition in kb.conditions)
    by_size = sorted(systems, key=lambda name: -len(systems[name]))
    return page(
        "coverage",
        rows=rows,
        kinds=_kinds(kb),
        by_system=charts.bars("Conditions by system", [charts.Bar(words.system(n), len(systems[n])) for n in by_size]),
        by_level=charts.bars(
            "Conditions by usual urgency",
            [charts.Bar(text, levels[level]) for level, text in words.LEVEL_NAMES.items()],
        ),
        profiles=sorted((kb.records[column] for column in kb.warning_columns), key=lambda record: record.name),
    )
