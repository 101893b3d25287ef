"""Chooses the next screen, or ends the interview."""

import math

from engine.arrays import Ints
from engine.audience import PREGNANT, Mask
from engine.case import Case
from engine.facts import Facts
from engine.inference import Posterior
from engine.information import Contenders
from engine.kb import KnowledgeBase
from engine.levels import RANK, Level
from engine.planner import Brief, Planner
from engine.safety_net import confirmation, dangers, doubts
from engine.screen import MAX_ITEMS, Item, Screen
from engine.settings import Interviewing
from engine.urgency import Urgency

# The level is settled when less than this much probability needs a higher one.
_SETTLED = 0.02


def next_screen(
    kb: KnowledgeBase, case: Case, facts: Facts, posterior: Posterior, ranks: Ints, urgency: Urgency
) -> Screen | None:
    unasked = unasked_findings(kb, case, facts)
    row, findings = kb.network.row, kb.findings

    def askable(name: str) -> bool:
        if name == "age" or not unasked[row[name]]:
            return False
        after = findings[name].after
        return facts.unsure.isdisjoint(kb.lineage(name)) and (after is None or facts.truth(after) is True)

    if detail := confirmation(kb, urgency, askable):
        return Screen((Item(findings[detail]),), "check_flag", remaining=1)
    if again := doubts(kb, facts, urgency.level):
        return Screen(tuple(Item(findings[name], again=True) for name in again[:MAX_ITEMS]), "ask_again", remaining=1)
    must = dangers(kb, facts, posterior, urgency.level, askable)
    rules = kb.model.interview
    asked = case.asked
    settled = posterior.probability[ranks > RANK[urgency.level]].sum() < _SETTLED
    confident = settled and posterior.probability.max() >= rules.confident
    # A "yes" to an area is not left without asking what lay behind it.
    areas = (findings[name].covers for name in sorted(facts.yes))
    loose_ends = [covers for covers in areas if covers and facts.no.union(facts.unsure).isdisjoint(covers)]
    finished = asked >= rules.max_items or (confident and not loose_ends)
    if finished:
        must = {name: 0 for covers in loose_ends for name in [*filter(askable, covers)][:MAX_ITEMS]} | must
    if finished and not must:
        return None
    price = math.inf if finished else _price(rules, urgency.level, asked, len(facts.yes))
    budget = 0 if finished else 1 - asked / rules.max_items
    states = Contenders.of(kb, posterior, ranks, RANK[urgency.level])
    return Planner(kb, facts, posterior, states, Brief(unasked, must, price, budget)).screen()


def _price(rules: Interviewing, level: Level, asked: int, present: int) -> float:
    """Time costs more the sicker the person may be, the longer they have answered, and the less that has turned up."""
    fruitless = max(asked - rules.items_a_yes * present, 0) / (rules.fruitless_patience or math.inf)
    return rules.haste[level] * (1 + (asked / rules.patience) ** 2 + fruitless**2)


def unasked_findings(kb: KnowledgeBase, case: Case, facts: Facts) -> Mask:
    """The findings that apply to this person and that nothing has answered."""
    audience, row = kb.audience, kb.network.row
    mask = audience.applicable(facts.age, facts.sex, bool(facts.truth(PREGNANT))) & audience.by_role[case.role]
    if facts.age is not None:
        mask &= audience.asked_from <= facts.age
    mask[[row[name] for name in (*facts.known, *facts.unsure, *facts.values)]] = False
    return mask
