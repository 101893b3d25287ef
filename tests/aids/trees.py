"""Small aids written in tests, and generated ones."""

import numpy as np
from hypothesis import strategies as st

from engine.decisions.schema import DecisionAid
from engine.decisions.tree import Inputs


def make(**parts):
    return DecisionAid.model_validate(
        {"id": "aid", "file": "decisions/aid.yaml", "name": "Aid", "about": "", "source": ""} | parts
    )


def outcomes(**utilities):
    return {name: {"name": name, "utility": utility} for name, utility in utilities.items()}


def choose(*targets):
    return {"choose": [{"say": target, "then": target} for target in targets]}


def chance(**branches):
    return {"chance": [{"say": target, "p": p, "then": target} for target, p in branches.items()]}


@st.composite
def diagnostic_trees(draw):
    """Choose one of some tests or none, see its result, choose a treatment, and meet an outcome."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    n_states, n_tests, n_treatments, n_outcomes = (draw(st.integers(2, 4)) for _ in range(4))
    states, tests = [f"s{n}" for n in range(n_states)], [f"t{n}" for n in range(n_tests)]
    treatments, results = [f"r{n}" for n in range(n_treatments)], [f"o{n}" for n in range(n_outcomes)]
    effects = rng.dirichlet(np.full(n_outcomes, 0.5), (n_treatments, n_states))
    nodes = {
        "first": {
            "choose": [{"say": "none", "then": "treat"}, *({"say": t, "then": t, "toll": f"{t}_toll"} for t in tests)]
        },
        "treat": {"choose": [{"say": r, "then": r, "toll": f"{r}_toll"} for r in treatments]},
    } | {t: {"test": t, "then": "treat"} for t in tests}
    for name, table in zip(treatments, effects, strict=True):
        rows = {o: dict(zip(states, column.tolist(), strict=True)) for o, column in zip(results, table.T, strict=True)}
        nodes[name] = chance(**rows | {results[-1]: "rest"})
    nodes["r0"]["chance"][0]["p"]["s0"] = "named"
    aid = make(
        states={name: {"name": name} for name in states},
        outcomes=outcomes(**{name: rng.uniform(0, 1000) for name in results}),
        chances={"named": {"name": "named", "p": effects[0, 0, 0]}},
        tolls={f"{name}_toll": {"name": name, "points": rng.uniform(0, 25)} for name in tests + treatments},
        nodes=nodes,
    )
    positive = {name: rng.beta(0.5, 0.5, n_states) for name in tests}
    return aid, Inputs(aid.numbers, rng.dirichlet(np.ones(n_states)), positive), effects
