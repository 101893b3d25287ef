"""Checks that every id in the knowledge base points at something of the right kind."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from engine.frequencies import headline
from engine.rules import Compared, Rule, leaves
from engine.schema import Condition, Finding, Frequencies, Hypothesis, Protocol, WarningProfile
from engine.source import Source

Faults = Iterator[tuple[str, str]]
CAUSED = ("symptom", "sign", "test")
YES_NO = (*CAUSED, "history")


class Links:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.findings = source.findings
        self.areas = Counter(name for finding in source.findings.values() for name in finding.covers)
        self.advice = source.guidance
        self.finding_ids = _claimed(source.findings.values())
        self.hypothesis_ids = _claimed(source.hypotheses.values())

    def ids(self, key: str, names: Iterable[str], kinds: tuple[str, ...]) -> Faults:
        for name in names:
            if name not in self.findings:
                yield key, f"{name!r} is not a finding"
            elif (kind := self.findings[name].kind) not in kinds:
                yield key, f"{name!r} is a {kind}; only {' or '.join(kinds)} goes here"

    def keys(self, key: str, names: Iterable[str | None], table: Mapping[str, object]) -> Faults:
        for name in names:
            if name is not None and name not in table:
                yield key, f"{name!r} is not in advice.yaml"

    def rule(self, key: str, rule: Rule | None, kinds: tuple[str, ...] = YES_NO) -> Faults:
        for leaf in leaves(rule) if rule else ():
            if not isinstance(leaf, Compared):
                yield from self.ids(key, [leaf.finding], kinds)
                if not leaf.wanted and (finding := self.findings.get(leaf.finding)) and finding.flag:
                    yield key, f"a rule cannot need the red flag {leaf.finding!r} to be absent"
            elif leaf.sign == "=":
                yield from self.options(key, leaf.finding, [str(leaf.limit)])
            elif leaf.finding != "age":
                yield from self.ids(key, [leaf.finding], ("number",))

    def options(self, key: str, name: str, options: Iterable[str]) -> Faults:
        yield from self.ids(key, [name], ("choice",))
        if name in self.findings:
            for option in set(options) - self.findings[name].options.keys():
                yield key, f"{option!r} is not an option of {name}"

    def model(self) -> Faults:
        yield from self.ids("sex_overridden_by", self.source.model.sex_overridden_by, YES_NO)

    def guidance(self) -> Faults:
        for name, lines in self.advice.care.items():
            for line in lines:
                yield from self.rule(f"care.{name}", line.when)
                yield from self.rule(f"care.{name}", line.unless)

    def finding(self, finding: Finding) -> Faults:
        yield from _reused(finding, self.finding_ids)
        if finding.parent and (finding.valued or finding.kind == "group" or self.findings[finding.parent].valued):
            yield "parent", "groups are roots, and numbers and choices stand alone"
        yield from self.ids("covers", finding.covers, ("symptom", "history"))
        if finding.covers and (finding.kind != "area" or finding.parent or finding.flag):
            yield "covers", "only an area covers findings, and it has no parent and no flag"
        for name in filter(self.findings.__contains__, finding.covers):
            if headline(self.findings, name) != name or self.areas[name] > 1:
                yield "covers", f"{name!r} is a detail, or is covered twice"
        yield from self.ids("marks", finding.marks, YES_NO)
        yield from self.ids("kind_of", filter(None, [finding.kind_of]), (finding.kind,))
        yield from self.ids("after", filter(None, [finding.after]), YES_NO)
        yield from self.keys("first_aid", [finding.first_aid], self.advice.first_aid)
        if finding.settled_by:
            detail = self.findings.get(finding.settled_by.detail)
            if not finding.flag or detail is None or detail.parent != finding.id or detail.flag:
                yield "settled_by", "must name an unflagged detail of this red flag"

    def frequencies(self, key: str, table: Frequencies, also_listed: set[str]) -> Faults:
        counts = Counter(name for names in table.values() for name in names)
        yield from self.ids(key, counts, CAUSED)
        yield from ((key, f"{name!r} is listed twice") for name, count in counts.items() if count > 1)
        caused = _caused(table)
        for name in sorted(caused & self.findings.keys()):
            parent = self.findings[name].parent
            if parent and self.findings[parent].kind != "group" and parent not in caused | also_listed:
                yield key, f"{name!r} is listed without its parent {parent!r}"

    def hypothesis(self, record: Hypothesis) -> Faults:
        yield from _reused(record, self.hypothesis_ids)
        required = {name for start in record.requires for name in self._lineage(start)}
        caused = _caused(record.findings) | required
        yield from self.frequencies("findings", record.findings, required)
        yield from self.ids("risks", record.risks, ("history",))
        yield from self.ids("requires", record.requires, YES_NO)
        yield from self.ids("opens", record.opens, YES_NO)
        yield from (("opens", f"{name!r} is not under findings") for name in record.opens if name not in caused)
        for name, options in record.choices.items():
            yield from self.options("choices", name, options)
        for variation in record.varies:
            yield from self.rule("varies", variation.when, ("history",))
            yield from self.frequencies("varies", variation.findings, caused)
        for step in record.raises:
            yield from self.rule("raises", step.when)
        if isinstance(record, WarningProfile):
            yield from self.rule("trigger", record.trigger)
        if isinstance(record, Condition) and record.file.count("/") == 1:
            yield "file", "must be in a folder for its system, such as conditions/kidney/"
        if not any(record.incidence.values()):
            yield "incidence", "is zero at every age"
        yield from self.keys("care", record.care, self.advice.care)
        yield from self.keys("service", [record.service], self.advice.services)
        yield from self.keys("first_aid", [record.first_aid], self.advice.first_aid)

    def protocol(self, protocol: Protocol) -> Faults:
        yield from self.rule("for", protocol.scope)
        yield from self.ids("ask", protocol.ask, YES_NO)
        for index, floor in enumerate(protocol.rules):
            yield from self.rule(f"rules.{index}.when", floor.when)
            yield from self.keys(f"rules.{index}.service", [floor.service], self.advice.services)
            yield from self.keys(f"rules.{index}.first_aid", [floor.first_aid], self.advice.first_aid)

    def _lineage(self, name: str | None) -> Iterator[str]:
        while name in self.findings:
            assert name is not None
            yield name
            name = self.findings[name].parent


def _caused(table: Frequencies) -> set[str]:
    return {name for band, names in table.items() if band != "against" for name in names}


def _claimed(records: Iterable[Finding | Hypothesis]) -> Counter[str]:
    return Counter(name for record in records for name in (record.id, *record.formerly))


def _reused(record: Finding | Hypothesis, claimed: Counter[str]) -> Faults:
    """Every stored answer under such an id would silently change its meaning."""
    for name in record.formerly:
        if claimed[name] > 1:
            yield "formerly", f"{name!r} is still in use, or is listed twice"
