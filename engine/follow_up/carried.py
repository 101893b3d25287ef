"""What the last visit said that still stands at this one."""

from dataclasses import replace

from engine.case import NO, YES, Answer, Case
from engine.densities import DURATION
from engine.facts import Facts
from engine.follow_up.schema import FollowUpRules
from engine.kb import KnowledgeBase

# Numbers that grow with time, and the days in their unit.
_CLOCKS = {DURATION: 1, "gestation": 7}


def is_standing(kb: KnowledgeBase, rules: FollowUpRules, name: str) -> bool:
    """History, and events such as a fall, do not fade. A red flag is asked again even so."""
    finding = kb.findings[name]
    return finding.kind == "history" or (not finding.flag and any(step in rules.events for step in kb.lineage(name)))


def carried(kb: KnowledgeBase, rules: FollowUpRules, last: Case, days: float, now: Case, *, afresh: bool) -> Case:
    """`now`, with the earlier answers that it does not replace.

    A symptom stands until it is denied, but its earlier absence is forgotten. `afresh` is for an illness that has
    changed: history that may have changed with it is forgotten too.
    """
    said = Facts.of(kb, now)
    opened = {answer.finding_id for answer in last.answers if answer.opening}
    told = {*said.yes, *said.no, *said.values}
    new_complaint = afresh and not said.yes <= Facts.of(kb, last).yes
    kept = []
    for answer in last.answers:
        name, finding = answer.finding_id, kb.findings[answer.finding_id]
        if name in told:
            continue
        if name in _CLOCKS and not isinstance(answer.value, str):
            if not (name == DURATION and new_complaint):
                kept.append(replace(answer, value=min(answer.value + days / _CLOCKS[name], finding.limits[1])))
        elif answer.value == YES:
            kept.append(answer)
        elif finding.kind == "history" and not (afresh and not set(kb.lineage(name)).isdisjoint(rules.changeable)):
            kept.append(answer)
        elif finding.flag and answer.value != NO and name not in said.unsure:
            kept.append(Answer(name, answer.value))
    answers = [replace(a, opening=True) if a.finding in opened and a.value == YES else a for a in now.answers]
    if new_complaint:
        # A new symptom is now a reason for coming, so its protocols are asked.
        earlier = Facts.of(kb, last).yes
        fresh = {n for n in said.yes - earlier if kb.findings[n].kind == "symptom" and kb.headline(n) == n}
        answers = [replace(a, opening=True) if a.finding in fresh else a for a in answers]
    return replace(now, answers=(*answers, *kept))
