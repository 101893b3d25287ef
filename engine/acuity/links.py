"""Checks the ids in `acuity.yaml` and `language/triage.yaml`, and the shape of `language/gravity.yaml`."""

from collections.abc import Iterator

from pydantic import ValidationError

from engine.acuity.schema import GRAVITY_FILE, AcuityRules
from engine.acuity.wording import FILE, Wordings
from engine.links import YES_NO, Faults, Links
from engine.regression import Regression
from engine.source import Problem, misshapen


def problems(links: Links) -> Iterator[Problem]:
    if rules := links.source.acuity:
        yield from (Problem("acuity.yaml", *fault) for fault in _faults(links, rules))
        yield from _wording_problems(links)
        yield from _gravity_problems(links)


def _gravity_problems(links: Links) -> Iterator[Problem]:
    try:
        if GRAVITY_FILE in links.source.language:
            Regression.model_validate(links.source.language[GRAVITY_FILE])
    except ValidationError as error:
        yield from misshapen(f"language/{GRAVITY_FILE}.yaml", error)


def _wording_problems(links: Links) -> list[Problem]:
    file = f"language/{FILE}.yaml"
    try:
        wordings = Wordings.model_validate(links.source.language.get(FILE, {}))
    except ValidationError as error:
        return misshapen(file, error)
    return [Problem(file, *fault) for fault in _wording_faults(links, wordings)]


def _wording_faults(links: Links, wordings: Wordings) -> Faults:
    # A site that borrows the shipped wording need not have every finding.
    for wording in () if links.source.site else wordings.readings:
        yield from links.ids("readings", [wording.finding], ("number",) if wording.within else YES_NO)
        yield from links.rule(wording.finding, wording.when)
        yield from links.rule(wording.finding, wording.unless)


def _faults(links: Links, rules: AcuityRules) -> Faults:
    for key, rule in rules.rules():
        yield from links.rule(key, rule)
    yield from links.ids("vitals", rules.vitals, ("number",))
    yield from links.ids("traffic_light.measure", rules.traffic_light.measure, ("number",))
    for name, parameter in rules.news2.parameters.items():
        kinds = ("number",) if any(score.steps for score in parameter.scores) else (*YES_NO, "number", "choice")
        yield from links.ids("news2.parameters", [name], kinds)
    yield from links.ids("esi.outlook.incidental", rules.esi.outlook.incidental, YES_NO)
    for name in (*rules.esi.outlook.high_risk, *rules.esi.outlook.can_wait):
        if name not in links.source.hypotheses:
            yield "esi.outlook", f"{name!r} is not a condition"
    if all(band.total != 0 for band in rules.news2.bands.values()):
        yield "news2.bands", "one band must start at a total of 0"
