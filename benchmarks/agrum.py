"""Signpost's network in pyAgrum, which the tests use as an oracle and `benchmarks speed` as a rival."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyagrum

from engine.kb import KnowledgeBase

CAUSE = "cause"


def network_of(kb: KnowledgeBase, priors: Sequence[float], rates: Mapping[str, Sequence[float]]) -> Any:
    """One cause, with each yes/no finding beneath it. `rates` are given the finding's parent, one a hypothesis."""
    network = pyagrum.BayesNet()
    network.add(pyagrum.LabelizedVariable(CAUSE, "", list(kb.hypotheses)))
    network.cpt(CAUSE).fillWith(list(priors))
    for name, finding in kb.findings.items():
        if finding.valued:
            continue
        network.add(pyagrum.LabelizedVariable(name, "", ["no", "yes"]))
        for parent in filter(None, [CAUSE, finding.parent]):
            network.addArc(parent, name)
        yes = np.array([*(np.zeros(len(priors)) if finding.parent else ()), *rates[name]])
        # The finding varies fastest, then the cause, then the parent.
        network.cpt(name).fillWith(np.column_stack([1 - yes, yes]).ravel().tolist())
    return network


def posterior(network: Any, answers: Mapping[str, str]) -> Any:
    inference = pyagrum.LazyPropagation(network)
    inference.setNumberOfThreads(1)
    inference.addTarget(CAUSE)
    inference.setEvidence(dict(answers))
    return inference.posterior(CAUSE).toarray()
