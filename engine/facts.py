"""What a case's answers establish, once checked and followed up and down the finding forest."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from engine.case import AGAIN, MAX_AGE, MAX_ANSWERS, NO, UNSURE, YES, Answer, Case, CaseError
from engine.densities import adult_scale
from engine.kb import KnowledgeBase
from engine.rules import AtLeast, Rule
from engine.schema import Finding, Sex


@dataclass(frozen=True)
class Facts:
    """`yes` includes implied parents and `no` settled details.

    `known` adds what numbers and `kind_of` show. Rules see that, but the posterior does not count it again.
    """

    age: float | None
    sex: Sex | None
    yes: frozenset[str]
    no: frozenset[str]
    unsure: frozenset[str]
    asked_again: frozenset[str]
    values: dict[str, float | str]
    known: dict[str, bool]
    opening: frozenset[str]

    def truth(self, finding: str) -> bool | None:
        return self.known.get(finding)

    def value(self, name: str) -> float | str | None:
        return self.age if name == "age" else self.values.get(name)

    @cached_property
    def present(self) -> frozenset[str]:
        """The findings that are known to be present, or that have a value."""
        return frozenset([*(name for name, truth in self.known.items() if truth), *self.values])

    def holds(self, rule: Rule) -> bool:
        """Whether a rule is true. Most are about something else altogether, and are passed over untested."""
        if isinstance(rule, AtLeast) and rule.triggers and rule.triggers.isdisjoint(self.present):
            return False
        return rule.test(self) is True

    @classmethod
    def of(cls, kb: KnowledgeBase, case: Case) -> Self:
        """Raises `CaseError` for an unknown finding, an impossible value or a contradiction."""
        if case.age is not None and not 0 <= case.age <= MAX_AGE:
            raise CaseError("age", f"Age must be between 0 and {MAX_AGE} years.")
        if len(case.answers) > MAX_ANSWERS:
            raise CaseError("answers", f"A case can hold at most {MAX_ANSWERS} answers.")
        given, places = _given(kb, case.answers)
        said_no = {name for name, value in given.items() if value == NO}
        yes = set()
        for name in (name for name, value in given.items() if value == YES):
            for step in kb.lineage(name):
                if step in said_no:
                    child, parent = kb.findings[name].label, kb.findings[step].label
                    message = f"These answers disagree: yes to “{child}” but no to “{parent}”. Change one of them."
                    raise CaseError(f"answers.{places[name]}.answer", message)
                yes.add(step)
        no = said_no.union(*(kb.descendants[name] for name in said_no))
        values = {name: value for name, value in given.items() if value != UNSURE and kb.findings[name].valued}
        measured = measured_findings(kb, values, case.age)
        # A reading past its threshold stands even against a "no": the safer of the two wins.
        known = dict.fromkeys(no, False) | measured | dict.fromkeys(yes | _broader(kb, yes), True)
        # A finding speaks for its area, whatever was said of the area as a whole.
        spoken_for = kb.network.areas.holding([name for name, present in known.items() if present])
        known |= dict.fromkeys(spoken_for, True)
        opening = {step for a in case.answers if a.opening and a.value == YES for step in kb.lineage(a.finding_id)}
        if any(answer.opening and answer.finding in values for answer in case.answers):
            opening |= {name for name, present in measured.items() if present}
        return cls(
            age=case.age,
            sex=None if _overrides_sex(kb, yes, case.sex) else case.sex,
            yes=frozenset(yes - spoken_for),
            no=frozenset(no - spoken_for),
            unsure=frozenset(given.keys() - known.keys() - values.keys()),
            asked_again=frozenset(answer.finding_id for answer in case.answers if answer.finding.endswith(AGAIN)),
            values=values,
            known=known,
            opening=frozenset(opening | _broader(kb, opening)),
        )


def measured_findings(kb: KnowledgeBase, values: dict[str, float | str], age: float | None) -> dict[str, bool]:
    """The yes/no findings that numbers settle by their thresholds, such as fever by a temperature."""
    measured: dict[str, bool] = {}
    for name, value in values.items():
        number = kb.findings[name]
        for marked, mark in number.marks.items():
            reading = adult_scale(number, float(value), age)
            if reading >= mark.threshold if mark.centre > number.normal else reading <= mark.threshold:
                measured |= dict.fromkeys(kb.lineage(marked), True)
            else:
                measured.setdefault(marked, False)
    return measured


def _broader(kb: KnowledgeBase, names: set[str]) -> set[str]:
    return {step for name in names if (kind := kb.findings[name].kind_of) for step in kb.lineage(kind)}


def _given(kb: KnowledgeBase, answers: tuple[Answer, ...]) -> tuple[dict[str, float | str], dict[str, int]]:
    """Each finding's value, and its place among the answers. A definite answer replaces "not sure"."""
    given: dict[str, float | str] = {}
    places = {}
    for place, answer in enumerate(answers):
        finding = kb.findings.get(answer.finding_id)
        if finding is None or finding.kind == "group":
            raise CaseError(f"answers.{place}.finding", f"There is no finding called {answer.finding[:80]!r}.")
        if answer.value != UNSURE and (expected := _expected(finding, answer.value)):
            raise CaseError(f"answers.{place}.answer", f"“{finding.label}” must be {expected}.")
        earlier = given.get(finding.id, UNSURE)
        if earlier == UNSURE:
            given[finding.id], places[finding.id] = answer.value, place
        elif answer.value not in (UNSURE, earlier):
            raise CaseError(f"answers.{place}.answer", f"“{finding.label}” has two different answers. Keep one.")
    return given, places


def _expected(finding: Finding, value: float | str) -> str | None:
    """What the value should have been, if it is not allowed."""
    if finding.kind == "number":
        low, high = finding.limits
        valid = not isinstance(value, str | bool) and low <= value <= high
        return None if valid else f"a number from {low:g} to {high:g} ({finding.unit})"
    allowed = finding.options or (YES, NO)
    return None if value in allowed else f"{', '.join(allowed)} or {UNSURE}"


def _overrides_sex(kb: KnowledgeBase, yes: set[str], sex: Sex | None) -> bool:
    """What people say of their organs or hormones outranks the sex recorded at birth."""
    return any(name in kb.model.sex_overridden_by or kb.findings[name].applies.sex not in (None, sex) for name in yes)
