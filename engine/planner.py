"""Weighs every open question against the effort of answering it, and fills the screen that is worth most."""

import math
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints, largest
from engine.audience import VALUES, Mask
from engine.facts import Facts
from engine.inference import Posterior
from engine.information import Contenders, best_list, choice_gain, gains
from engine.kb import KnowledgeBase
from engine.screen import MAX_ITEMS, Item, Purpose, Screen

# A checklist is filled from this many of the best single questions.
_SHORTLIST = 16
# Each further item on a list overlaps those before it; this discount ranks the pools before one is filled.
_OVERLAP = 0.85 ** np.arange(MAX_ITEMS)
# An item from another part of the body than the list's first is worth this much less, to keep lists coherent.
_UNRELATED = 0.8
# The screens still to come, from the doubt in bits: a line fitted to the practice cases.
_SCREENS_IF_SURE, _SCREENS_A_BIT = 0.6, 2.1


@dataclass(frozen=True)
class Brief:
    """What may be asked, and what `must` be, each with the rank that it could raise the level to.

    `price` scales the cost of a question. `budget` is the share of the interview that is left.
    """

    unasked: Mask
    must: dict[str, int]
    price: float
    budget: float


class Planner:
    def __init__(self, kb: KnowledgeBase, facts: Facts, posterior: Posterior, states: Contenders, brief: Brief) -> None:
        network, rules = kb.network, kb.model.interview
        self.kb, self.posterior, self.states, self.brief = kb, posterior, states, brief
        self.item_cost, self.screen_cost = brief.price * rules.item_cost, brief.price * rules.screen_cost
        # A detail waits for its parent. "No" to an area spares the questions in it.
        present = network.mask(facts.present)
        ready = (kb.audience.stands_alone | present[network.parent]) & ~network.mask(facts.no)[network.area]
        wanted = brief.unasked & ready & (kb.audience.pool != VALUES)
        self.required = network.mask(name for name in brief.must if not kb.findings[name].valued)[:-1]
        self.rows = np.flatnonzero(wanted | self.required)
        self.chances = states.chances(kb, posterior, self.rows)
        # The logarithms are most of the cost, and single precision is ample for ranking questions.
        self.bits = gains(states.weights.astype(np.float32), self.chances.astype(np.float32)).astype(float)
        self.values = self.bits + rules.level_worth * states.level_gains(self.chances)
        # Whatever lies behind a "yes" to an area is worth finding, even if no contender would explain it.
        within = network.mask(facts.yes)[network.area[self.rows]]
        self.values[within] += rules.follow_up_worth * (self.chances[within] @ states.weights)

    def screen(self) -> Screen | None:
        names, must = self.kb.network.finding_ids, self.brief.must
        required = self.required[self.rows]
        if urgent := np.flatnonzero(required).tolist():
            urgent.sort(key=lambda place: (-must[names[self.rows[place]]], -self.values[place]))
            return self._checklist(urgent[:MAX_ITEMS], np.flatnonzero(~required))
        valued, valued_worth = self._valued()
        if must:
            return self._screen(list(dict.fromkeys([*must, *valued]))[:MAX_ITEMS], "danger")
        worth, pools = {VALUES: valued_worth}, self.kb.audience.pool[self.rows]
        for pool in np.flatnonzero(np.bincount(pools)).tolist():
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
        network = self.kb.network
        net = {
            name: choice_gain(self.states.weights, self.states.table(table)) - self.item_cost
            for name, table in network.courses.tables.items()
            if self.brief.unasked[network.row[name]]
        }
        worthwhile = [name for name in net if net[name] > 0]
        return worthwhile, sum(net[name] for name in worthwhile)

    def _checklist(self, given: list[int], others: Ints) -> Screen:
        network = self.kb.network
        places = np.append(np.array(given, dtype=np.intp), others[largest(self.values[others], _SHORTLIST)])
        rows = self.rows[places]
        ids = [network.finding_ids[row] for row in rows]
        worth = self.values[places] / np.maximum(self.bits[places], 1e-9)
        regions = [self.kb.findings[name].region for name in ids]
        worth *= [1 if region in (regions[0], "general") else _UNRELATED for region in regions]
        inside = network.area[rows, None] == rows
        picks = best_list(
            self.states.weights, self.chances[places], worth, inside | inside.T, len(given) or 1, self.item_cost
        )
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
        expected = round((_SCREENS_IF_SURE + _SCREENS_A_BIT * doubt) * self.brief.budget)
        remaining = max(math.ceil(len(self.brief.must.keys() - names) / MAX_ITEMS), expected)
        return Screen(tuple(map(Item, findings)), purpose, about, remaining)
