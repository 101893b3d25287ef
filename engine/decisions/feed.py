"""Feeds a decision aid from a case: the states' chances from its posterior, and the tests' from the knowledge base."""

import numpy as np

from engine.arrays import Floats
from engine.assess import Assessment
from engine.case import Answer, Case
from engine.decisions.schema import DecisionAid
from engine.decisions.tree import Inputs
from engine.facts import Facts
from engine.inference import infer
from engine.inspection.population import Population, written
from engine.kb import KnowledgeBase
from engine.levels import RANK


def suits(aid: DecisionAid, assessment: Assessment) -> bool:
    """Whether a case can feed an aid. None is offered in a crisis, or in place of more urgent care than it weighs."""
    facts, urgency = assessment.facts, assessment.urgency
    if aid.complaint is None or urgency is None or assessment.crisis or RANK[urgency.level] > RANK[aid.up_to]:
        return False
    return facts.truth(aid.complaint) is True and not (aid.unless and aid.unless.test(facts))


def opening_case(aid: DecisionAid) -> Case:
    """Anyone who comes with the aid's complaint."""
    return Case(answers=(Answer(aid.complaint, opening=True),) if aid.complaint else ())


def inputs_for(kb: KnowledgeBase, aid: DecisionAid, case: Case | None = None) -> Inputs:
    """The aid's numbers as written, for a case or else for anyone with its complaint."""
    if not aid.states:
        return Inputs(aid.numbers)
    case = case or opening_case(aid)
    facts = Facts.of(kb, case)
    posterior = infer(kb, facts)
    covered = [name for state in aid.states.values() for name in state.conditions]
    members = [state.conditions or kb.hypotheses.keys() - covered for state in aid.states.values()]
    # States exclude each other, so a pair of conditions counts for the earlier state, and never for "all the rest".
    order = sorted(range(len(members)), key=lambda place: not aid.states[aid.state_ids[place]].conditions)
    rank = np.full(kb.network.size + 1, len(members))
    for position, place in enumerate(order):
        rank[[kb.column[name] for name in members[place]]] = position
    belief = np.zeros(len(members))
    ranks = np.minimum(rank[posterior.first], rank[posterior.second])
    belief[order] = np.bincount(ranks, posterior.probability, len(members))
    if not aid.tests:
        return Inputs(aid.numbers, belief)
    people = Population.of(written(kb), case)
    weights = np.array([people.split(frozenset(names))[0] for names in members])

    def positive(test: str) -> Floats:
        # A result that the case holds is already in the posterior, and must not count twice.
        known = facts.truth(test)
        return weights @ people.chance(test) if known is None else np.full(len(members), float(known))

    return Inputs(aid.numbers, belief, {test: positive(test) for test in aid.tests})
