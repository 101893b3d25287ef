"""The posterior over single conditions, warning profiles and likely pairs."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints
from engine.evidence import Evidence
from engine.facts import Facts
from engine.kb import KnowledgeBase
from engine.network import together
from engine.pairs import likely_pairs


@dataclass(frozen=True)
class Posterior:
    """A state is a pair of columns, `first` and `second`; a single hypothesis has the background as its second.

    The singles come first, in column order. `terms` holds each piece of evidence's log likelihood ratio against the
    background, for the singles: the evidence's tops, then `valued`, then `openers`.
    """

    first: Ints
    second: Ints
    probability: Floats
    marginal: Floats
    log_prior: Floats
    terms: Floats
    log_total: float
    evidence: Evidence
    valued: list[str]
    openers: list[str]
    columns: Ints
    roles: Ints


def infer(kb: KnowledgeBase, facts: Facts, log_prior: Floats | None = None) -> Posterior:
    """`log_prior`, one entry a hypothesis, replaces the prior for the person's age and sex."""
    network, constants = kb.network, kb.model.inference
    size = network.size
    evidence = Evidence.of(kb, facts)
    columns = network.columns_for(facts)
    rates, roles = network.by_finding(evidence.rows, columns)
    valued = sorted(facts.values.keys() & network.courses.tables.keys())
    courses = np.array([network.courses.likelihood(kb.findings[name], facts.values[name]) for name in valued])
    courses = courses.reshape(len(valued), size + 1)
    symptoms = complaint_places(kb, evidence)
    opened = [place for place in symptoms if evidence.names[place] in facts.opening]
    # Someone who opens with many symptoms came for no one of them, so each weighs less.
    opening_cost = np.log([constants.opening_unexplained, constants.opening_minor, 1]) / max(len(opened), 1) ** 0.5

    def log_terms(rates: Floats, courses: Floats, opening_roles: Ints) -> Floats:
        answers = np.concatenate([evidence.propagate(rates)[0], courses])
        np.log(answers, out=answers)
        answers *= constants.tempering
        return np.concatenate([answers, opening_cost.take(opening_roles)])

    terms = log_terms(rates, courses, roles[opened])
    background = terms[:, size:]
    terms = terms[:, :size] - background
    if log_prior is None:
        log_prior = network.priors.log_prior(facts.age, facts.sex)
    scores = log_prior + terms.sum(axis=0)
    first, second = np.arange(size), np.full(size, size)
    if constants.pair_penalty and len(symptoms) > 1:
        # Which pairs are weighed must not turn on the sex ratios, or the level would.
        blind = np.log(network.priors.sex_blind[facts.sex][:size])
        # Good news needs no second condition to explain it.
        news = [*range(evidence.yes_count), *opened]
        ill = [not kb.findings[evidence.names[place]].reassuring for place in news]
        explained = np.concatenate([terms[: evidence.yes_count], terms[len(terms) - len(opened) :]])[ill]
        denied = terms[evidence.yes_count : len(evidence.tops)].sum(axis=0)
        a, b = likely_pairs(scores + blind, explained, log_prior + blind + denied)
        both = log_terms(
            together(rates[:, a], rates[:, b], rates[:, size:]),
            (courses[:, a] + courses[:, b]) / 2,
            np.maximum(roles[opened][:, a], roles[opened][:, b]),
        )
        paired = log_prior[a] + log_prior[b] + np.log(constants.pair_penalty) + (both - background).sum(axis=0)
        first, second, scores = np.append(first, a), np.append(second, b), np.append(scores, paired)
    weights = np.exp(scores - scores.max())
    probability = weights / weights.sum()
    marginal = np.bincount(first, probability) + np.bincount(second, probability, size + 1)[:size]
    return Posterior(
        first=first,
        second=second,
        probability=probability,
        marginal=np.minimum(marginal, 1),
        log_prior=log_prior,
        terms=terms,
        log_total=float(scores.max() + np.log(weights.sum())),
        evidence=evidence,
        valued=valued,
        openers=[evidence.names[place] for place in opened],
        columns=columns,
        roles=roles,
    )


def complaint_places(kb: KnowledgeBase, evidence: Evidence) -> list[int]:
    """Where the present symptoms stand in the evidence, leaving out their details."""
    present = enumerate(evidence.names[: evidence.yes_count])
    return [place for place, name in present if kb.findings[name].kind == "symptom" and kb.headline(name) == name]
