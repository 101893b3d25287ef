"""A slow, obvious engine: it lists every joint state of the findings and adds them up."""

import math
from itertools import product

from engine.frequencies import Reports


def rates(kb, case, *names):
    """Each finding's chance given its parent, under one hypothesis, a pair, or none."""
    reports = Reports(kb.findings, kb.hypotheses, kb.model)
    each = []
    for name in names:
        record = kb.hypotheses[name]
        changes = record.varies[0].findings if record.varies and case.age > 60 else {}
        each.append(reports.background | reports.rates(record, changes))
    if len(each) < 2:
        return each[0] if each else reports.background
    return {
        f: max(1 - (1 - each[0][f]) * (1 - each[1][f]) / (1 - leak), min(each[0][f], each[1][f]))
        for f, leak in reports.background.items()
    }


def logistic(x, centre, spread):
    return 1 / (4 * spread * math.cosh((x - centre) / (2 * spread)) ** 2)


def worlds(kb):
    names = [name for name, finding in kb.findings.items() if not finding.valued]
    for values in product([False, True], repeat=len(names)):
        world = dict(zip(names, values, strict=True))
        if all(world.get(kb.findings[name].parent, True) for name in names if world[name]):
            yield world


def chance_of_answers(kb, chances, answers):
    total = 0
    for world in worlds(kb):
        if any(world[name] != (value == "yes") for name, value in answers.items() if name in world):
            continue
        weight = logistic(answers["reading"], 3 * world["f1"], 0.5) if "reading" in answers else 1
        for name, present in world.items():
            if world.get(kb.findings[name].parent, True):
                weight *= chances[name] if present else 1 - chances[name]
        total += weight
    return total


def course(kb, record, name, value):
    constants = kb.model.inference
    if name == "onset":
        listed, unlisted = constants.choice_weights[0], constants.choice_unlisted
        return (listed if value in record.choices[name] else unlisted) / (listed + unlisted)
    low, high = map(math.log, record.duration)
    x = math.log(max(value, 1 / 1440))
    own = logistic(x, (low + high) / 2, max((high - low) / math.log(81), 0.4))
    return (1 - constants.duration_outliers) * own + constants.duration_outliers * logistic(x, math.log(5), 1.5)


def opening_factor(kb, record, complaint):
    constants = kb.model.inference
    if complaint in map(kb.headline, record.opens):
        return 1
    caused = any(complaint in names for band, names in record.findings.items() if band != "against")
    return constants.opening_minor if caused else constants.opening_unexplained


def priors(kb, case):
    weights = kb.network.priors.incidence(case.age, case.sex) ** kb.model.inference.prior_exponent
    return dict(zip(kb.hypotheses, weights / weights.sum(), strict=True))


def posterior(kb, case, states):
    """The probability of each state: a tuple of one or two hypothesis ids."""
    constants, prior = kb.model.inference, priors(kb, case)
    answers = {answer.finding: answer.value for answer in case.answers}
    (complaint,) = {kb.headline(answer.finding) for answer in case.answers if answer.opening}
    weights = []
    for state in states:
        records = [kb.hypotheses[name] for name in state]
        likelihood = chance_of_answers(kb, rates(kb, case, *state), answers)
        for name in answers.keys() & {"duration", "onset"}:
            likelihood *= sum(course(kb, record, name, answers[name]) for record in records) / len(records)
        weight = math.prod(prior[name] for name in state) * constants.pair_penalty ** (len(state) - 1)
        weights.append(
            weight * likelihood**constants.tempering * max(opening_factor(kb, r, complaint) for r in records)
        )
    return [weight / sum(weights) for weight in weights]


def gain(kb, case, states, weights, question):
    """The entropy over the states now, less what is expected after the answer."""
    answers = {answer.finding: answer.value for answer in case.answers}
    yes = [
        chance_of_answers(kb, chances, {**answers, question: "yes"}) / chance_of_answers(kb, chances, answers)
        for chances in (rates(kb, case, *state) for state in states)
    ]

    def entropy(masses):
        return -sum(mass * math.log2(mass / sum(masses)) for mass in masses if mass > 0)

    if_yes = [weight * chance for weight, chance in zip(weights, yes, strict=True)]
    if_no = [weight * (1 - chance) for weight, chance in zip(weights, yes, strict=True)]
    return entropy(list(weights)) - entropy(if_yes) - entropy(if_no)
