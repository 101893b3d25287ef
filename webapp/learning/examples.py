"""Gathers confirmed cases from case files or closed intakes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from sqlalchemy import Engine

from engine.case import CaseError
from engine.kb import KnowledgeBase
from engine.learning.counts import Example
from engine.levels import RANK
from vignettes.labels import accepted
from vignettes.patient import all_at_once
from vignettes.script import prepare
from vignettes.vignette import Vignette
from webapp.nurse.closed import closed_intakes

_UNKNOWN = "diagnosis not in the knowledge base"
_EMPTY = "no symptom understood"


@dataclass
class Gathered:
    """`left_out` counts the unusable cases by cause, and `faults` names those that a file's author can mend."""

    examples: list[Example] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def leave_out(self, cause: str, fault: str = "") -> None:
        self.left_out[cause] += 1
        if fault:
            self.faults.append(fault)


def from_cases(kb: KnowledgeBase, vignettes: Iterable[Vignette]) -> Gathered:
    """Everything that each case says, signs and tests included, and nothing that it leaves unsaid."""
    gathered = Gathered()
    for vignette in vignettes:
        try:
            _add_case(kb, vignette, gathered)
        except CaseError as error:
            gathered.leave_out("bad row", f"Bad row, {vignette.where}: {error}")
    return gathered


def _add_case(kb: KnowledgeBase, vignette: Vignette, gathered: Gathered) -> None:
    script = prepare(kb, vignette, "nurse")
    if script.error:
        raise CaseError("", script.error)
    if not (label := vignette.diagnosis or ", ".join(vignette.icd10)):
        return gathered.leave_out("no diagnosis")
    if not (right := accepted(kb, vignette)):
        return gathered.leave_out(_UNKNOWN, f"Not in the knowledge base, {vignette.where}: {label}")
    told = all_at_once(kb, script.opening, script.story)
    if (posterior := told.assessment.posterior) is None:
        return gathered.leave_out(_EMPTY, f"No symptom understood, {vignette.where}")
    # Codes can accept several conditions. The name picks among them, or failing that, the findings do.
    named = right & accepted(kb, vignette.model_copy(update={"icd10": ()}))
    condition = max(sorted(named or right), key=lambda name: posterior.marginal[kb.column[name]])
    level = min(vignette.urgency, key=RANK.__getitem__, default=None)
    return gathered.examples.append(Example(told.case, condition, level=level))


def from_intakes(kb: KnowledgeBase, engine: Engine) -> Gathered:
    gathered, conditions = Gathered(), {condition.id for condition in kb.conditions}
    for intake in closed_intakes(engine, kb):
        if intake.outcome.disposition == "error":
            gathered.leave_out("opened in error")
        elif intake.confirmed is None or intake.confirmed not in conditions:
            gathered.leave_out("no confirmed diagnosis in the knowledge base")
        elif intake.outcome.level is None or not intake.case.answers:
            gathered.leave_out(_EMPTY)
        else:
            gathered.examples.append(Example(intake.case, intake.confirmed, intake.asked))
    return gathered
