"""Adds grounds from outside the case to an assessment."""

from dataclasses import replace

from engine.arrays import Floats, largest
from engine.assess import DIFFERENTIAL_SIZE, Assessment, Candidate
from engine.inference import infer
from engine.kb import KnowledgeBase
from engine.levels import LEVELS
from engine.urgency import Reason, Urgency, state_levels


def raised(
    kb: KnowledgeBase, assessment: Assessment, grounds: list[Reason], log_prior: Floats | None = None
) -> Assessment:
    """With any grounds, the result has an urgency and a differential, even if no symptom is left."""
    if not grounds:
        return assessment
    if assessment.urgency:
        return replace(assessment, urgency=Urgency.of([*assessment.urgency.grounds, *grounds]))
    posterior = infer(kb, assessment.facts, log_prior)
    ranks = state_levels(kb, assessment.facts, posterior)
    differential = tuple(
        Candidate(kb.records[column], float(posterior.marginal[column]), LEVELS[ranks[column]])
        for column in largest(posterior.marginal, DIFFERENTIAL_SIZE).tolist()
    )
    return replace(assessment, posterior=posterior, differential=differential, urgency=Urgency.of(grounds))
