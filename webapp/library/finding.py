"""A finding's page: what causes it, and how it performs as a test."""

from functools import lru_cache

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue

from engine.inspection.profiles import causes, importance
from engine.inspection.readings import has_density
from engine.kb import KnowledgeBase
from engine.rules import leaves
from engine.schema import Finding, Floor, Hypothesis, Protocol
from webapp.access import open_to
from webapp.library.calculator import Calculator
from webapp.library.navigation import asked, hypothesis, page
from webapp.services import knowledge

_CAUSES_SHOWN = 15

pages = Blueprint("finding", __name__)


@pages.route("/findings/<name>", methods=["GET", "POST"])
@open_to("anyone")
def show(name: str) -> ResponseReturnValue:
    kb, settings = knowledge(), asked()
    finding = kb.findings.get(kb.renamed_findings.get(name, name)) or abort(404)
    option = settings["option"] if settings.get("option") in finding.options else next(iter(finding.options), None)
    listed = [] if finding.kind == "number" else causes(kb, finding, option)
    candidates = _measured_in(kb, finding) if finding.kind == "number" else [cause.record for cause in listed]
    calculator = None
    if candidates:
        record = hypothesis(settings["condition"]) if "condition" in settings else candidates[0]
        calculator = Calculator(kb, finding, option, record, settings)
        candidates = sorted({each.id: each for each in (record, *candidates)}.values(), key=lambda each: each.name)
    html = page(
        "finding",
        finding=finding,
        option=option,
        importance=importance(kb, finding.id),
        details=sorted(kb.descendants[finding.id], key=kb.network.row.__getitem__),
        measures=[number for number in kb.findings.values() if finding.id in number.marks],
        causes=listed if "all" in settings else listed[:_CAUSES_SHOWN],
        cause_count=len(listed),
        candidates=candidates,
        calculator=calculator,
        rules=_rules(kb).get(finding.id, []),
    )
    return html, 422 if calculator and calculator.problems else 200


def _measured_in(kb: KnowledgeBase, number: Finding) -> list[Hypothesis]:
    """The conditions that move a reading. Every condition has a duration."""
    if not number.marks:
        return list(kb.records) if has_density(number) else []
    found = [cause for mark in number.marks for cause in causes(kb, kb.findings[mark])]
    found.sort(key=lambda cause: -cause.evoking * cause.accuracy.sensitivity)
    return [cause.record for cause in found]


@lru_cache(maxsize=4)
def _rules(kb: KnowledgeBase) -> dict[str, list[tuple[Protocol, Floor]]]:
    """The protocols' rules that name each finding."""
    rules: dict[str, list[tuple[Protocol, Floor]]] = {}
    for protocol in kb.protocols:
        for floor in protocol.rules:
            for name in {leaf.finding for leaf in leaves(floor.when)}:
                rules.setdefault(name, []).append((protocol, floor))
    return rules
