"""What the intake page shows, beyond the picture itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup

from engine.case import AGAIN, NO, UNSURE, YES
from engine.schema import Finding
from engine.screen import MAX_ITEMS, Item
from webapp import charts
from webapp.nurse import drafts, editing, vitals
from webapp.nurse.intake import Entry, RefusedError
from webapp.nurse.picture import Picture

_CHARTED = ("pulse", "systolic", "breathing_rate", "oxygen_saturation", "temperature", "glucose", "pain_score")
# Below this age in years, the questions go to the adult with the child.
_ANSWERS_FOR_SELF = 12


@dataclass(frozen=True)
class Screen:
    """`form` is what was sent, less whatever has been dealt with."""

    number: int
    version: int
    picture: Picture
    page: str
    form: Mapping[str, str] = field(default_factory=dict)
    errors: Mapping[str, str] = field(default_factory=dict)
    refusal: RefusedError | None = None

    def saved(self) -> dict[str, tuple[str, str]]:
        """Each field's text and fingerprint, except where what was typed could not be saved."""
        texts = {name: drafts.shown(self.picture.intake, name, self.page) for name in drafts.LABELS}
        unsaved = drafts.LABELS if self.picture.intake.outcome else self.errors
        return {name: (text, drafts.fingerprint(text)) for name, text in texts.items() if name not in unsaved}

    @cached_property
    def fields(self) -> dict[str, tuple[str, str]]:
        return {n: (self.form.get(n, ""), self.form.get(f"base-{n}", "")) for n in drafts.LABELS} | self.saved()

    @cached_property
    def questions(self) -> list[Item]:
        """A list that is being answered stays put until it is done, so that no key lands on another question."""
        findings, question = self.picture.kb.findings, self.picture.assessment.question
        answering = "pinned" in self.form or self.form.get("do", "").startswith("answer ")
        keys = self.form.get("asking", "").split()[:MAX_ITEMS] if answering else []
        held = [Item(findings[name], key != name) for key in keys if (name := key.removesuffix(AGAIN)) in findings]
        if any(self.state(item.finding, item.again) is None for item in held):
            return held
        return list(question.items) if question else []

    @property
    def for_self(self) -> bool:
        age = self.picture.who.age
        return self.picture.intake.text("caller") != "other" and (age is None or age >= _ANSWERS_FOR_SELF)

    def state(self, finding: Finding, again: bool = False) -> str | float | None:
        """None if it has not been asked."""
        facts = self.picture.assessment.facts
        if finding.id in facts.unsure:
            return None if again and finding.id not in facts.asked_again else UNSURE
        return facts.values.get(finding.id, {True: YES, False: NO, None: None}[facts.truth(finding.id)])

    @property
    def matches(self) -> list[Finding]:
        return editing.matches(self.picture.kb, self.picture.intake, self.form.get("query", ""))

    @property
    def recorded(self) -> dict[str, list[Entry]]:
        groups: dict[str, list[Entry]] = {YES: [], NO: [], UNSURE: []}
        for entry in self.picture.findings.values():
            groups.get(str(entry.value), groups[YES]).append(entry)
        return groups

    def overruled(self, entry: Entry) -> Entry | None:
        """Someone else's different answer, which this one replaced."""
        same = (e for e in reversed(self.picture.entries) if e.finding == entry.finding and not e.struck)
        return next((e for e in same if e.value != entry.value and e.stamp.by != entry.stamp.by), None)

    @property
    def boxes(self) -> list[Finding]:
        """The vital signs that can be typed. A blood pressure is one box."""
        findings = self.picture.kb.findings
        return [findings[name] for name in vitals.VITALS if name in findings and name != "diastolic"]

    @property
    def choice(self) -> str:
        """The level that is waiting for its reason."""
        verb, _, grade = self.form.get("do", "").partition(" ")
        if verb == "decide":
            return grade if self.refusal and self.refusal.control == "reason" else ""
        return self.form.get("choice", "") if self.form.get("choice") in list("12345") else ""

    @property
    def trends(self) -> list[Markup]:
        drawn = []
        for name in _CHARTED:
            live = [e for e in self.picture.entries if e.finding == name and not e.struck and e.value != UNSURE]
            if len(live) > 1:
                finding, points = (
                    self.picture.kb.findings[name],
                    [(e.stamp.at.astimezone(), float(e.value)) for e in live],
                )
                series = charts.Series(finding.name, points, dots=True)
                drawn.append(
                    charts.lines(finding.name, [series], charts.Axis("Time"), charts.Axis(finding.unit), size="short")
                )
        return drawn
