"""What the last visit said that still stands at this one."""

from dataclasses import replace

from engine.case import UNSURE, YES, Answer, Case
from engine.densities import DURATION
from engine.facts import Facts
from engine.follow_up.schema import FollowUpRules, Verdict
from engine.kb import KnowledgeBase
from engine.links import YES_NO

# Numbers that grow with time, and the days in their unit.
_CLOCKS = {DURATION: 1, "gestation": 7}


def is_lasting(kb: KnowledgeBase, rules: FollowUpRules, name: str) -> bool:
    """History, and events such as a fall, do not fade. A red flag is asked again even so."""
    event = not kb.findings[name].flag and any(step in rules.events for step in kb.lineage(name))
    return event or is_history(kb, name)


def new_symptoms(kb: KnowledgeBase, before: Facts, now: Facts) -> set[str]:
    """Those that were not known of before, leaving out details."""
    return {name for name in now.yes - before.yes if kb.findings[name].kind == "symptom" and kb.headline(name) == name}


def carried(
    kb: KnowledgeBase, rules: FollowUpRules, last: Case, days: float, now: Case, verdict: Verdict | None
) -> Case:
    """`now`, with the earlier answers that it does not replace.

    A symptom stands until it is denied or the illness is over, but its earlier absence is forgotten. When the illness
    has changed, so is history that may have changed with it. An area of symptoms is never carried, only what it held.
    """
    said, before = Facts.of(kb, now), Facts.of(kb, last)
    afresh, over = verdict == "changed", verdict == "expected" and said.holds(rules.overall.gone)
    told = {*said.yes, *said.no, *said.values, *_denied_by_area(kb, rules, said)}
    new = new_symptoms(kb, before, said)
    kept: dict[str, Answer] = {}
    for answer in last.answers:
        name, finding = answer.finding_id, kb.findings[answer.finding_id]
        if name in told or (answer.value == UNSURE and name not in before.unsure):
            continue
        if name in _CLOCKS and not isinstance(answer.value, str):
            # A new complaint has its own duration.
            if not (name == DURATION and afresh and new):
                kept[name] = replace(answer, value=min(answer.value + days / _CLOCKS[name], finding.limits[1]))
        elif answer.value == YES and finding.kind in YES_NO:
            if not over or finding.flag or is_lasting(kb, rules, name):
                kept.setdefault(name, replace(answer, finding=name))
        elif is_history(kb, name):
            if not afresh or {*kb.lineage(name), *finding.covers}.isdisjoint(rules.changeable):
                kept[name] = answer
        elif finding.flag and answer.value == UNSURE and name not in said.unsure:
            kept[name] = Answer(name, UNSURE)
    # A new symptom is now a reason for coming, so its protocols are asked.
    opening = new | {answer.finding_id for answer in last.answers if answer.opening}
    answers = [replace(a, opening=True) if a.finding_id in opening and a.value == YES else a for a in now.answers]
    return replace(now, answers=(*answers, *kept.values()))


def without_old_symptoms(kb: KnowledgeBase, rules: FollowUpRules, case: Case, now: Case) -> Case:
    """A carried case, less the symptoms that have not been confirmed `now`: what a stranger would have said."""
    today = {answer.finding for answer in now.answers}

    def stays(answer: Answer) -> bool:
        name = answer.finding_id
        return answer.finding in today or kb.findings[name].valued or is_lasting(kb, rules, name)

    return replace(case, answers=tuple(filter(stays, case.answers)))


def is_history(kb: KnowledgeBase, name: str) -> bool:
    """A piece of history, or an area that covers only history."""
    return all(kb.findings[member].kind == "history" for member in kb.findings[name].covers or [name])


def _denied_by_area(kb: KnowledgeBase, rules: FollowUpRules, said: Facts) -> set[str]:
    """Denying an area ends the old symptoms in it, but a red flag must be denied by name."""
    members = [member for area in said.no for member in kb.findings[area].covers if not is_lasting(kb, rules, member)]
    return {name for member in members for name in (member, *kb.descendants[member]) if not kb.findings[name].flag}
