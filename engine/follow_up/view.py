"""One way of looking at a visit: a case, its assessment under some prior, and what it would ask next."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.arrays import Ints
from engine.assess import Assessment
from engine.audience import VALUES
from engine.case import Case
from engine.follow_up.telling import checklist, most_telling, open_questions
from engine.information import Contenders
from engine.interview import next_screen, unasked_findings
from engine.kb import KnowledgeBase
from engine.levels import RANK
from engine.screen import MAX_ITEMS, Screen
from engine.urgency import Reason, needs, state_levels

EMERGENCY = RANK["emergency"]


@dataclass(frozen=True)
class View:
    kb: KnowledgeBase
    case: Case
    result: Assessment

    @property
    def grounds(self) -> tuple[Reason, ...]:
        return self.result.urgency.grounds if self.result.urgency else ()

    @cached_property
    def _ranks(self) -> Ints:
        assert self.result.posterior is not None
        return state_levels(self.kb, self.result.facts, self.result.posterior)

    @cached_property
    def risk(self) -> float:
        """The chance that emergency care is needed."""
        facts, posterior = self.result.facts, self.result.posterior
        return float(needs(self.kb, facts, posterior, self._ranks)[EMERGENCY:].sum()) if posterior else 0

    def interview(self, items: int) -> Screen | None:
        """The ordinary interview, with so many items left. It asks its danger questions even when there are none."""
        facts, posterior, urgency = self.result.facts, self.result.posterior, self.result.urgency
        if not (posterior and urgency):
            return None
        interview = self.kb.model.interview.model_copy(update={"max_items": self.case.asked + max(items, 0)})
        kb = replace(self.kb, model=self.kb.model.model_copy(update={"interview": interview}))
        return next_screen(kb, self.case, facts, posterior, self._ranks, urgency)

    def rule_in_or_out(self) -> Screen | None:
        """The questions that best tell the emergencies in this differential from the rest."""
        kb, facts, posterior = self.kb, self.result.facts, self.result.posterior
        assert posterior is not None
        unasked = unasked_findings(kb, self.case, facts) & (kb.audience.pool != VALUES)
        rows = np.flatnonzero(open_questions(kb, facts, unasked))
        if not len(rows):
            return None
        states = Contenders.of(kb, posterior, self._ranks, RANK["ambulance"])
        best = most_telling(states.weights, states.ranks >= EMERGENCY, states.chances(kb, posterior, rows), MAX_ITEMS)
        return checklist(kb, [kb.network.finding_ids[row] for row in rows[best]], "danger", 1)
