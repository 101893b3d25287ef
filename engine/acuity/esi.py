"""A suggested level on the Emergency Severity Index."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.acuity.gravity import case_worths, gravity_model
from engine.acuity.outlook import Causes
from engine.acuity.schema import Criterion, EsiRules, Workup
from engine.assess import Assessment
from engine.facts import Facts
from engine.kb import KnowledgeBase
from engine.links import CAUSED
from engine.schema import Hypothesis, Resource
from engine.urgency import Reason, floors

_COUNTS = {
    5: "No resource is expected.",
    4: "One kind of resource is expected.",
    3: "Two or more kinds of resource are expected.",
}
_NAMED = "Judged from the illness that the note names: {}."
_HELD = "No complaint was understood, so this level is only a holding one. Add the complaint by search."
_ALIKE = "No rule names a risk, but the note is like those of high-risk patients. Look again before they wait."


@dataclass(frozen=True)
class Esi:
    """`level` is 1 to 5, and `resources` names the kinds that are expected.

    `prompts` are things for the nurse to weigh that did not set the level, such as a high pain score.
    """

    level: int
    name: str
    reasons: tuple[str, ...]
    resources: tuple[str, ...] = ()
    prompts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Told:
    """What a triage note gives beside its findings: its `illnesses` and `gravity`, and whether part was `unread`."""

    illnesses: tuple[str, ...] = ()
    unread: bool = False
    gravity: float | None = None


def suggest_esi(kb: KnowledgeBase, rules: EsiRules, assessment: Assessment, told: Told | None) -> Esi | None:
    """Follows the index's steps: a life to save, high risk, then resources. None where there is nothing to go on."""
    facts, prompts = assessment.facts, tuple[str, ...]()
    telling = (name for name in facts.present if name not in rules.outlook.incidental)
    complaint = any(kb.findings[name].kind in CAUSED for name in telling)
    causes = Causes.of(kb, rules.outlook, facts) if assessment.posterior and complaint else None
    flags = list(floors(kb, facts, []))
    illnesses = list(_named(kb, facts, told.illnesses if told else ()))
    if facts.age is None:
        facts, prompts = replace(facts, age=rules.assumed_age), ("No age is recorded, so an adult's limits were used.",)
    workups = [workup for workup in rules.workups if workup.holds(facts)]
    kinds, grounds = _resources(rules, workups, flags, causes, illnesses)
    if len(kinds) < 2 and assessment.urgency and assessment.urgency.level == "ambulance":
        kinds |= set(rules.red_flag_needs)
        grounds = [*assessment.urgency.reasons, *(workup.reason for workup in workups if workup.needs)]
    resources = tuple(name for kind, name in rules.resource_names.items() if kind in kinds)
    if reasons := _met(rules.life_saving, facts):
        return Esi(1, rules.levels[1].name, reasons, resources, prompts)
    risk = rules.outlook.risk_share(facts, explained=bool(workups or illnesses))
    if rules.outlook.stretcher_case and rules.outlook.stretcher_case.holds(facts):
        flags, risk = [flag for flag in flags if flag.basis != "protocol"], rules.outlook.overruling_risk_share
    stated = (
        f"The note names {record.name}, which cannot wait." for record in illnesses if rules.outlook.cannot_wait(record)
    )
    if reasons := _met(rules.high_risk, facts) or (*_grave(assessment.crisis, flags, causes, risk), *stated):
        return Esi(2, rules.levels[2].name, reasons, resources, prompts)
    in_doubt = bool(told and told.unread) or not (workups or illnesses)
    guards = [guard for guard in rules.safeguards if (in_doubt or not guard.unexplained) and guard.holds(facts)]
    if grounds:
        level = 5 - min(len(kinds), 2)
        reasons = (_COUNTS[level], *grounds)
    elif told:
        level, reasons = 3, (_HELD,)
    else:
        return None
    if (least := min((guard.level for guard in guards), default=level)) < level:
        level, reasons = least, tuple(guard.reason for guard in guards if guard.level == least)
    if level == 3 and told and _sounds_grave(kb, rules, assessment, causes, told):
        level, reasons = 2, (_ALIKE,)
    prompts += _met(rules.prompts, facts) if level > 2 else ()
    return Esi(level, rules.levels[level].name, tuple(dict.fromkeys(reasons)), resources, prompts)


def _named(kb: KnowledgeBase, facts: Facts, names: Iterable[str]) -> Iterator[Hypothesis]:
    """A minor illness counts only if it fits the complaint: "a cold, blue hand" is no cold."""
    # A stored note can name a condition that has since been removed.
    for record in (kb.hypotheses[name] for name in names if name in kb.hypotheses):
        if record.urgency != "self_care" or not facts.opening or not facts.opening.isdisjoint(record.listed):
            yield record


def _met(criteria: Iterable[Criterion], facts: Facts) -> tuple[str, ...]:
    return tuple(dict.fromkeys(criterion.reason for criterion in criteria if criterion.holds(facts)))


def _grave(crisis: bool, flags: list[Reason], causes: Causes | None, risk: float) -> tuple[str, ...]:
    """High risk that no criterion names: a red flag that needs an ambulance, a crisis, or the likely causes."""
    reasons = [flag.text for flag in flags if flag.level == "ambulance"]
    if crisis:
        reasons.append("Thoughts of suicide or self-harm were voiced.")
    if causes and causes.risk >= risk:
        reasons.append(f"This may be a condition that cannot wait: {causes.grave[0][0].name}.")
    return tuple(dict.fromkeys(reasons))


def _sounds_grave(
    kb: KnowledgeBase, rules: EsiRules, assessment: Assessment, causes: Causes | None, told: Told
) -> bool:
    model, needed, facts = gravity_model(kb), rules.outlook.grave_chance, assessment.facts
    if model is None or needed is None or told.gravity is None:
        return False
    risk = (causes or Causes.of(kb, rules.outlook, facts)).risk
    return model.chance(case_worths(facts, risk), told.gravity) >= needed


def _resources(
    rules: EsiRules, workups: list[Workup], flags: list[Reason], causes: Causes | None, illnesses: list[Hypothesis]
) -> tuple[set[Resource], list[str]]:
    """The kinds expected, and why: by the usual work-up or a named illness, else a red flag, else the likely causes."""
    needed = [workup for workup in workups if workup.needs]
    kinds = {kind for workup in needed for kind in workup.needs}
    illness = max(illnesses, key=lambda record: len(record.resources), default=None)
    # A sprain that comes back for a form needs no second X-ray, so one kind does not overrule a work-up.
    if illness and len(illness.resources) > max(len(kinds), bool(workups)):
        return set(illness.resources), [_NAMED.format(illness.name)]
    if needed:
        return kinds, [workup.reason for workup in needed]
    if urgent := [flag.text for flag in flags if flag.level in ("emergency", "ambulance")]:
        return set(rules.red_flag_needs), urgent
    minor = [workup.reason for workup in workups] or [_NAMED.format(record.name) for record in illnesses]
    if causes:
        likely = causes.resources(rules.outlook.overruling_share if minor else rules.outlook.resource_share)
        # A minor complaint can have a cause that is not: a rash that is a drug reaction.
        if not minor or len(likely) > 1:
            return set(likely), [f"Judged from the likely causes before any denial, led by {causes.shares[0][0].name}."]
    return set(), minor
