"""Chooses the next screen, or ends the interview."""

import math

import numpy as np

from engine.arrays import Floats, Ints, largest
from engine.audience import PREGNANT, VALUES, Mask
from engine.case import Case
from engine.facts import Facts
from engine.inference import Posterior
from engine.information import Contenders, best_list, choice_gain, gains
from engine.kb import KnowledgeBase
from engine.levels import RANK
from engine.safety_net import confirmation, dangers, doubts
from engine.screen import MAX_ITEMS, Item, Purpose, Screen
from engine.urgency import Urgency

# A checklist is filled from this many of the best single questions.
_SHORTLIST = 16
# The level is settled when less than this much probability needs a higher one.
_SETTLED = 0.02
# Each further item on a list overlaps those before it; this discount ranks the pools before one is filled.
_OVERLAP = 0.85 ** np.arange(MAX_ITEMS)
# An item from another part of the body than the list's first is worth this much less, to keep lists coherent.
_UNRELATED = 0.8
# The screens still to come, from the doubt in bits: a line fitted to the practice cases.
_SCREENS_IF_SURE, _SCREENS_A_BIT = 1.5, 1.6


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
    asked = sum(not answer.opening for answer in case.answers)
    settled = posterior.probability[ranks > RANK[urgency.level]].sum() < _SETTLED
    finished = asked >= rules.max_items or (settled and posterior.probability.max() >= rules.confident)
    if finished and not must:
        return None
    # Time costs more the sicker the person may be, and the longer they have been answering.
    price = math.inf if finished else rules.haste[urgency.level] * (1 + (asked / rules.patience) ** 2)
    budget = 0 if finished else 1 - asked / rules.max_items
    return _Planner(kb, facts, posterior, ranks, unasked, must, price, budget, RANK[urgency.level]).screen()


def unasked_findings(kb: KnowledgeBase, case: Case, facts: Facts) -> Mask:
    """The findings that apply to this person and that nothing has answered."""
    audience, row = kb.audience, kb.network.row
    mask = audience.applicable(facts.age, facts.sex, bool(facts.truth(PREGNANT))) & audience.by_role[case.role]
    mask[[row[name] for name in (*facts.known, *facts.unsure, *facts.values)]] = False
    return mask


class _Planner:
    """Weighs every open question against the effort of answering it."""

    def __init__(
        self,
        kb: KnowledgeBase,
        facts: Facts,
        posterior: Posterior,
        ranks: Ints,
        unasked: Mask,
        must: dict[str, int],
        price: float,
        budget: float,
        advised: int,
    ) -> None:
        self.kb, self.posterior, self.must, self.budget = kb, posterior, must, budget
        self.item_cost = price * kb.model.interview.item_cost
        self.screen_cost = price * kb.model.interview.screen_cost
        self.states = Contenders.of(kb, posterior, ranks, advised)
        network = kb.network
        self.open_values = [name for name in network.courses.tables if unasked[network.row[name]]]
        # A detail waits for its parent, and a question that no contender lists can tell nothing.
        ready = kb.audience.stands_alone | np.isin(
            network.parent, [network.row[n] for n in facts.known if facts.known[n]]
        )
        listed = np.zeros_like(ready)
        columns = posterior.columns[np.append(self.states.first, self.states.second)]
        listed[network.entry_row[network.columns.on(columns)[1]]] = True
        wanted = unasked & ready & listed
        wanted[[network.row[name] for name in must if not kb.findings[name].valued]] = True
        self.rows = np.flatnonzero(wanted)
        self.chances = self.states.chances(kb, posterior, self.rows)
        self.bits = gains(self.states.weights, self.chances)
        self.values = self.bits + kb.model.interview.level_worth * self.states.level_gains(self.chances)

    def screen(self) -> Screen | None:
        names, pools = self.kb.network.finding_ids, self.kb.audience.pool[self.rows]
        urgent = [place for place, row in enumerate(self.rows.tolist()) if names[row] in self.must]
        if urgent:
            urgent.sort(key=lambda place: (-self.must[names[self.rows[place]]], -self.values[place]))
            others = np.setdiff1d(np.arange(len(self.rows)), urgent)
            return self._checklist(urgent[:MAX_ITEMS], others)
        valued, valued_worth = self._valued()
        if self.must:
            return self._screen(list(dict.fromkeys([*self.must, *valued]))[:MAX_ITEMS], "danger")
        worth = {VALUES: valued_worth}
        for pool in np.unique(pools).tolist():
            best = np.maximum(np.sort(self.values[pools == pool])[::-1][:MAX_ITEMS] - self.item_cost, 0)
            worth[pool] = float(best @ _OVERLAP[: len(best)])
        pool = max(worth, key=worth.__getitem__)
        if worth[pool] < self.screen_cost:
            return None
        if pool == VALUES:
            return self._screen(valued, *self._purpose(None))
        return self._checklist([], np.flatnonzero(pools == pool))

    def _valued(self) -> tuple[list[str], float]:
        """The open duration and choices that are worth asking, and their net worth."""
        tables = self.kb.network.courses.tables
        net = {
            name: choice_gain(self.states.weights, self.states.table(tables[name])) - self.item_cost
            for name in self.open_values
        }
        worthwhile = [name for name in net if net[name] > 0]
        return worthwhile, sum(net[name] for name in worthwhile)

    def _checklist(self, given: list[int], others: Ints) -> Screen:
        places = np.append(np.array(given, dtype=np.intp), others[largest(self.values[others], _SHORTLIST)])
        worth = self.values[places] / np.maximum(self.bits[places], 1e-9)
        ids = [self.kb.network.finding_ids[row] for row in self.rows[places]]
        regions = [self.kb.findings[name].region for name in ids]
        worth *= [1 if region in (regions[0], "general") else _UNRELATED for region in regions]
        picks = best_list(self.states.weights, self.chances[places], worth, len(given) or 1, MAX_ITEMS, self.item_cost)
        names = [ids[pick] for pick in picks]
        # A mandatory detail and its parent on one list could be answered against each other.
        names = [name for name in names if not any(name in self.kb.descendants[other] for other in names)]
        return self._screen(names, *(("danger", ()) if given else self._purpose(self.chances[places[0]])))

    def _purpose(self, chances: Floats | None) -> tuple[Purpose, tuple[str, ...]]:
        marginal, records = self.posterior.marginal, self.kb.records
        leader, runner_up = np.resize(largest(marginal, 2), 2)
        target = leader if chances is None else self.states.first[(self.states.weights * chances)[:-1].argmax()]
        rival = runner_up if target == leader else target
        if rival != leader and marginal[rival] > marginal[leader] / 4:
            return "tell_apart", (records[leader].lay, records[rival].lay)
        return "confirm" if target == leader else "rule_out", (records[target].lay,)

    def _screen(self, names: list[str], purpose: Purpose, about: tuple[str, ...] = ()) -> Screen:
        # Vocabulary order keeps related findings next to each other.
        findings = [self.kb.findings[name] for name in sorted(names, key=self.kb.network.row.__getitem__)]
        findings.sort(key=lambda finding: finding.kind == "history")
        chance = self.posterior.probability
        doubt = float(-chance @ np.log2(chance + 1e-12))
        expected = round((_SCREENS_IF_SURE + _SCREENS_A_BIT * min(doubt, 4)) * self.budget)
        remaining = max(math.ceil(len(self.must.keys() - names) / MAX_ITEMS), expected)
        return Screen(tuple(map(Item, findings)), purpose, about, remaining)
