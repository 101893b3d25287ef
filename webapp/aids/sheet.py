"""What one aid's pages pass to each other in hidden fields: the aid, a case, and the person's own numbers."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from flask import request
from pydantic import ValidationError

from engine.assess import Assessment, assess
from engine.case import Case, CaseError
from engine.decisions.feed import inputs_for
from engine.decisions.schema import SCALE, DecisionAid
from engine.decisions.tree import Inputs
from engine.facts import Facts
from webapp import quantities
from webapp.aids.offers import CASE, packed_case
from webapp.services import knowledge

PERCENT, POINTS = quantities.Unit("%", 0.01), quantities.Unit("points")


class StaleError(Exception):
    """There is no form, or it does not fit the knowledge base as it now stands."""


@dataclass(frozen=True)
class Sheet:
    """`typed` holds the person's own numbers as text, so that a faulty one can be shown again."""

    aid: DecisionAid
    case: Case | None = None
    typed: dict[str, str] = field(default_factory=dict)

    @classmethod
    def posted(cls) -> Self:
        kb, form = knowledge(), request.form
        try:
            aid = kb.decisions[form.get("aid", "")]
            case = CASE.validate_json(form["case"]) if "case" in form else None
            if case:
                Facts.of(kb, case)
        except (KeyError, ValidationError, CaseError) as error:
            raise StaleError from error
        typed = {name: text for name in cls(aid).editable if (text := form.get(f"own.{name}", "").strip())}
        return cls(aid, case, {} if "reset" in form else typed)

    @property
    def editable(self) -> list[str]:
        """Of two states, one's chance settles the other's. More than two are left to the case."""
        return [*(self.aid.state_ids[:1] if len(self.aid.states) == 2 else ()), *self.aid.numbers]

    @cached_property
    def assessment(self) -> Assessment | None:
        return assess(knowledge(), self.case) if self.case else None

    @cached_property
    def written(self) -> Inputs:
        return inputs_for(knowledge(), self.aid, self.case)

    def unit(self, name: str) -> quantities.Unit:
        return PERCENT if name in self.aid.chances or name in self.aid.states else POINTS

    def inputs(self) -> tuple[Inputs, dict[str, str]]:
        """With the person's own numbers, and a message for each that cannot be used."""
        inputs, errors = self.written, {}
        for name, text in self.typed.items():
            unit = self.unit(name)
            try:
                value = quantities.parse(text, unit.label, (unit,), (0, 1 if unit is PERCENT else SCALE))
                inputs = inputs.with_value(self.aid, name, value)
            except ValueError:
                most = 100 if unit is PERCENT else SCALE
                errors[f"own.{name}"] = f"{self.aid.label(name)}: enter a number from 0 to {most:,}."
        return inputs, errors

    def fields(self, numbers: bool = True) -> dict[str, str]:
        own = {f"own.{name}": text for name, text in self.typed.items() if numbers}
        return {"aid": self.aid.id} | ({"case": packed_case(self.case)} if self.case else {}) | own
