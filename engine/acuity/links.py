"""Checks the ids in `acuity.yaml` and `language/triage.yaml`, and the shape of `language/gravity.yaml`."""

from collections.abc import Iterator

from pydantic import ValidationError

from engine.acuity.schema import GRAVITY_FILE, AcuityRules
from engine.acuity.wording import FILE, Wordings
from engine.links import YES_NO, Faults, Links
from engine.regression import Regression
from engine.source import Problem


def problems(links: Links) -> Iterator[Problem]:
    if rules := links.source.acuity:
        yield from (Problem("acuity.yaml", *fault) for fault in _faults(links, rules))
        yield from (Problem(f"language/{FILE}.yaml", *fault) for fault in _wording_faults(links))
        yield from (Problem(f"language/{GRAVITY_FILE}.yaml", *fault) for fault in _gravity_faults(links))


def _misshapen(error: ValidationError) -> Faults:
    return ((".".join(map(str, fault["loc"])) or "file", fault["msg"]) for fault in error.errors())


def _gravity_faults(links: Links) -> Faults:
    try:
        if GRAVITY_FILE in links.source.language:
            Regression.model_validate(links.source.language[GRAVITY_FILE])
    except ValidationError as error:
        yield from _misshapen(error)


def _wording_faults(links: Links) -> Faults:
    try:
        wordings = Wordings.model_validate(links.source.language.get(FILE, {}))
    except ValidationError as error:
        yield from _misshapen(error)
        return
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
