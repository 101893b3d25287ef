"""The short interview that decides between the expected course and a change."""

from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Ints
from engine.assess import Assessment
from engine.audience import Mask
from engine.case import AGAIN, Answer, Case
from engine.facts import Facts
from engine.follow_up.carried import is_lasting
from engine.follow_up.futures import Futures
from engine.follow_up.schema import FollowUpRules, Verdict
from engine.follow_up.telling import checklist, most_telling, open_questions
from engine.interview import unasked_findings
from engine.kb import KnowledgeBase
from engine.levels import RANK
from engine.links import CAUSED
from engine.safety_net import doubts
from engine.screen import MAX_ITEMS, Item, Screen
from engine.urgency import floors


@dataclass(frozen=True)
class Decision:
    """Either a `screen` or a `verdict`. `items` counts the answers that it took."""

    bayes_factor: float
    items: int
    verdict: Verdict | None = None
    screen: Screen | None = None


def decide(futures: Futures, last: Assessment, now: Case, flags: list[str], *, ask: bool) -> Decision:
    """Replays the screens, so that answers given after the verdict cannot undo it.

    `flags` must be asked first. With `ask=False` the visit is over, and a missing answer is "not sure".
    """
    kb, rules = futures.kb, futures.rules
    given = {answer.finding: answer for answer in now.answers}
    # What is volunteered or measured is known from the start.
    heard = [a for a in now.answers if a.opening or a.finding in rules.recent]
    asked: set[str] = set()
    history = {name: truth for name, truth in last.facts.known.items() if kb.findings[name].kind == "history"}
    while True:
        facts = Facts.of(kb, replace(now, answers=tuple(_news(kb, rules, heard))))
        weights, chances = futures.given(facts)
        factor = futures.bayes_factor(weights)
        unasked = unasked_findings(kb, now, replace(facts, sex=last.facts.sex, known=history | facts.known))
        unasked[[kb.network.row[key.removesuffix(AGAIN)] for key in asked]] = False
        due = [name for name in flags if unasked[kb.network.row[name]]]
        spare = _cap(rules, factor) - len(asked)
        screen = None
        if not asked:
            screen = Screen(tuple(Item(kb.findings[name]) for name in rules.overall.ask), "course", remaining=2)
        elif due:
            screen = checklist(kb, due[:MAX_ITEMS], "danger", 1 + (len(due) > MAX_ITEMS))
        elif again := [name for name in doubts(kb, facts, "self_care") if name + AGAIN not in asked][:MAX_ITEMS]:
            screen = Screen(tuple(Item(kb.findings[name], again=True) for name in again), "ask_again", remaining=1)
        elif spare > 0:
            rows = _candidates(kb, rules, facts, unasked)
            count = min(spare, rules.stopping.screen_items)
            best = rows[most_telling(weights, futures.changed, chances[rows], count)]
            names = [kb.network.finding_ids[row] for row in best]
            screen = checklist(kb, names, "course", int(spare > count)) if names else None
        if has_new_danger(kb, last, facts):
            return Decision(factor, len(asked), "changed")
        if screen is None:
            return Decision(factor, len(asked), _verdict(rules, factor))
        keys = [item.key for item in screen.items]
        if ask and (missing := tuple(item for item in screen.items if item.key not in given)):
            return Decision(factor, len(asked), screen=replace(screen, items=missing))
        asked.update(keys)
        heard += [given[key] for key in keys if key in given]


def has_new_danger(kb: KnowledgeBase, last: Assessment, facts: Facts) -> bool:
    """A floor for today or sooner that did not hold last time. That is a change, whatever the odds."""
    assert last.urgency is not None
    before = {(reason.source, reason.text) for reason in last.urgency.grounds}
    return any(
        reason.basis != "unsure"
        and RANK[reason.level] >= max(RANK["today"], RANK[last.urgency.level])
        and (reason.source, reason.text) not in before
        for reason in floors(kb, facts, [])
    )


def _news(kb: KnowledgeBase, rules: FollowUpRules, answers: list[Answer]) -> list[Answer]:
    return [answer for answer in answers if not is_lasting(kb, rules, answer.finding_id)]


def _candidates(kb: KnowledgeBase, rules: FollowUpRules, facts: Facts, unasked: Mask) -> Ints:
    """Areas, symptoms outside the areas that were denied, and details of those that are present now."""
    ready = open_questions(kb, facts, unasked)
    names = kb.network.finding_ids
    rows = [row for row in np.flatnonzero(ready).tolist() if kb.findings[names[row]].kind in (*CAUSED, "area")]
    return np.array([row for row in rows if not is_lasting(kb, rules, names[row])], dtype=np.intp)


def _cap(rules: FollowUpRules, factor: float) -> int:
    """How many items are worth asking in all. Only those whose answers leave real doubt get the longer check-in."""
    strength, stopping = max(factor, 1 / factor), rules.stopping
    if strength >= stopping.bayes_factor:
        return 0
    return stopping.usual_items if strength >= stopping.clear else stopping.max_items


def _verdict(rules: FollowUpRules, factor: float) -> Verdict:
    if factor >= rules.stopping.changed_at_cap:
        return "changed"
    return "expected" if 1 / factor >= rules.stopping.expected_at_cap else "undecided"
