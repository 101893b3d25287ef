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
    finding = kb.findings[name]
    return finding.kind == "history" or (not finding.flag and any(step in rules.events for step in kb.lineage(name)))


def carried(
    kb: KnowledgeBase, rules: FollowUpRules, last: Case, days: float, now: Case, verdict: Verdict | None
) -> Case:
    """`now`, with the earlier answers that it does not replace.

    A symptom stands until it is denied or the illness is over, but its earlier absence is forgotten. When the illness
    has changed, so is history that may have changed with it.
    """
    said, before = Facts.of(kb, now), Facts.of(kb, last)
    afresh, over = verdict == "changed", verdict == "expected" and rules.overall.gone.test(said)
    told = {*said.yes, *said.no, *said.values}
    new = {name for name in said.yes - before.yes if kb.findings[name].kind == "symptom" and kb.headline(name) == name}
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
        elif finding.kind == "history":
            if not afresh or set(kb.lineage(name)).isdisjoint(rules.changeable):
                kept[name] = answer
        elif finding.flag and answer.value == UNSURE and name not in said.unsure:
            kept[name] = Answer(name, UNSURE)
    # A new symptom is now a reason for coming, so its protocols are asked.
    opening = new | {answer.finding_id for answer in last.answers if answer.opening}
    answers = [replace(a, opening=True) if a.finding_id in opening and a.value == YES else a for a in now.answers]
    return replace(now, answers=(*answers, *kept.values()))
