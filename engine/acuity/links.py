"""Checks the ids in `acuity.yaml`."""

from collections.abc import Iterator

from engine.acuity.schema import AcuityRules
from engine.links import YES_NO, Faults, Links
from engine.source import Problem


def problems(links: Links) -> Iterator[Problem]:
    if rules := links.source.acuity:
        yield from (Problem("acuity.yaml", *fault) for fault in _faults(links, rules))


def _faults(links: Links, rules: AcuityRules) -> Faults:
    for key, rule in rules.rules():
        yield from links.rule(key, rule)
    yield from links.ids("vitals", rules.vitals, ("number",))
    yield from links.ids("traffic_light.measure", rules.traffic_light.measure, ("number",))
    for name, parameter in rules.news2.parameters.items():
        kinds = ("number",) if any(score.steps for score in parameter.scores) else (*YES_NO, "number", "choice")
        yield from links.ids("news2.parameters", [name], kinds)
    for name in (*rules.esi.outlook.high_risk, *rules.esi.outlook.can_wait):
        if name not in links.source.hypotheses:
            yield "esi.outlook", f"{name!r} is not a condition"
    if all(band.total != 0 for band in rules.news2.bands.values()):
        yield "news2.bands", "one band must start at a total of 0"
