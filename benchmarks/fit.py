"""Fits the global constants and the loss table on practice cases: `python -m benchmarks.fit [FILE...]`.

Each case is interviewed once, and the search then re-scores those answers. That is sound, because which questions
were asked depends only on earlier answers. It prints the new values for `model.yaml`.
"""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from threadpoolctl import threadpool_limits

from benchmarks.practice import scripts
from engine.facts import Facts
from engine.inference import infer
from engine.kb import KnowledgeBase, load
from engine.levels import LEVELS, RANK
from engine.urgency import needs, state_levels
from vignettes.labels import accepted
from vignettes.patient import interview
from vignettes.vignette import Vignette

Values = dict[tuple[str, str], float]

# People who are asked outright leave out less than a written case does, so the rates of omission are bounded.
BOUNDS = {
    ("reporting", "false_no"): (0.2, 0.7),
    ("reporting", "false_no_detail"): (0.2, 0.75),
    ("reporting", "false_no_history"): (0.1, 0.6),
    ("reporting", "salience"): (0.05, 0.9),
    ("reporting", "crowding"): (0.02, 1),
    ("reporting", "false_yes"): (0.0005, 0.01),
    ("reporting", "against"): (0.05, 0.8),
    ("reporting", "required"): (0.9, 0.999),
    ("inference", "prior_exponent"): (0.35, 1),
    ("inference", "borrowing"): (0.02, 0.9),
    ("inference", "warning_weight"): (0.05, 0.95),
    ("inference", "pair_penalty"): (0.05, 0.95),
    ("inference", "tempering"): (0.5, 1),
    ("inference", "opening_minor"): (0.1, 0.95),
    ("inference", "opening_unexplained"): (0.01, 0.5),
    ("inference", "choice_unlisted"): (0.03, 0.45),
    ("inference", "duration_outliers"): (0.02, 0.6),
}
# A case sent below emergency care that needed it costs as much as this many other wrong levels.
MISSED_EMERGENCY = 5
MISSED_AMBULANCE = 2


@dataclass(frozen=True)
class Played:
    vignette: Vignette
    facts: Facts
    right: list[int]
    floor: int


def main(files: list[Path]) -> None:
    kb = load()
    played = []
    for case, script in scripts(kb, files):
        end = interview(kb, script.opening, script.story).assessment
        if end.urgency:
            floor = max((RANK[r.level] for r in end.urgency.grounds if r.basis != "differential"), default=0)
            played.append(Played(case, end.facts, [kb.column[name] for name in accepted(kb, case)], floor))
    start = {(part, name): getattr(getattr(kb.model, part), name) for part, name in BOUNDS}
    constants = _descend(start, lambda values: _log_loss(_with(kb, values), played), _nudge, (0.8, 0.4), 0.002)
    for values, digits in ((constants, 3), (_fit_losses(_with(kb, constants), played), 2)):
        nested: dict[str, dict[str, float]] = {}
        for (part, name), value in values.items():
            nested.setdefault(part, {})[name] = float(f"{value:.{digits}g}")
        print(yaml.safe_dump(nested, sort_keys=False, default_flow_style=None, width=200))


def _with(kb: KnowledgeBase, values: Values) -> KnowledgeBase:
    model = kb.model.model_dump()
    for (part, name), value in values.items():
        model[part][name] = value
    return kb.with_model(type(kb.model).model_validate(model))


def _log_loss(kb: KnowledgeBase, played: list[Played]) -> float:
    chances = [min(infer(kb, case.facts).marginal[case.right].sum(), 1) for case in played if case.right]
    # The floor keeps a misread case from steering the fit.
    return float(-np.log(np.array(chances) + 0.01).mean())


def _nudge(key: tuple[str, str], value: float, step: float) -> float:
    low, high = BOUNDS[key]
    odds = min(value, 0.9999) / (1 - min(value, 0.9999)) * math.exp(step)
    return min(max(odds / (1 + odds), low), high)


def _descend(
    values: Values,
    cost: Callable[[Values], float],
    nudge: Callable[[tuple[str, str], float, float], float],
    steps: tuple[float, ...],
    least_gain: float,
) -> Values:
    """Coordinate descent. A change must gain `least_gain`, which keeps it from chasing single cases."""
    best = cost(values)
    for size in steps:
        for key in values:
            for step in (size, -size):
                before = best
                while (trial := values | {key: nudge(key, values[key], step)}) != values:
                    if (score := cost(trial)) > best - least_gain:
                        break
                    values, best = trial, score
                if best < before:
                    print(f"{'.'.join(key)} = {values[key]:.3g}: {best:.4f}", file=sys.stderr)
                    break
    return values


def _fit_losses(kb: KnowledgeBase, played: list[Played]) -> Values:
    cases = [case for case in played if case.vignette.urgency]
    posteriors = (infer(kb, case.facts) for case in cases)
    need = np.array(
        [
            needs(kb, case.facts, posterior, state_levels(kb, case.facts, posterior))
            for case, posterior in zip(cases, posteriors, strict=True)
        ]
    )
    floors = np.array([case.floor for case in cases])
    allowed = np.array([[level in case.vignette.urgency for level in LEVELS] for case in cases])
    least, ranks, emergency = allowed.argmax(axis=1)[:, None], np.arange(len(LEVELS)), RANK["emergency"]
    wrong = np.where((least >= emergency) & (ranks < emergency), MISSED_EMERGENCY, ~allowed)
    wrong = np.where((least > emergency) & (ranks == emergency), MISSED_AMBULANCE, wrong)

    def cost(values: Values) -> float:
        loss = np.array([[values[needed, advised] for advised in LEVELS] for needed in LEVELS])
        # A level further from the one needed must never cost less.
        if any(
            (np.diff(row[rank:]) < 0).any() or (np.diff(row[: rank + 1]) > 0).any() for rank, row in enumerate(loss)
        ):
            return math.inf
        advised = np.maximum((need @ loss).argmin(axis=1), floors)
        return float(wrong[np.arange(len(cases)), advised].mean())

    start: Values = {(needed, advised): loss for needed, row in kb.model.loss.items() for advised, loss in row.items()}
    return _descend(start, cost, lambda _, value, step: value * math.exp(step), (0.6, 0.3, 0.6, 0.3), 1.5 / len(cases))


if __name__ == "__main__":
    with threadpool_limits(1):
        main([Path(name) for name in sys.argv[1:]])
