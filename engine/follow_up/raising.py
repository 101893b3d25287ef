"""Adds grounds from outside the case to an assessment."""

from dataclasses import replace

from engine.arrays import Floats
from engine.assess import Assessment, differential_of
from engine.inference import infer
from engine.kb import KnowledgeBase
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
    differential = differential_of(kb, posterior, state_levels(kb, assessment.facts, posterior))
    return replace(assessment, posterior=posterior, differential=differential, urgency=Urgency.of(grounds))
