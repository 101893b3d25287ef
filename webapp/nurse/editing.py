"""Applies one sending of the intake form: its typing, then its readings, then the button that was pressed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta

from engine.case import AGAIN, NO, UNSURE, YES, Answer
from engine.kb import KnowledgeBase
from engine.reader import search
from engine.schema import Finding
from webapp.nurse import birth, deciding, drafts, entries, vitals, words
from webapp.nurse.identity import Identity
from webapp.nurse.intake import CALL_GRADES, Hand, Intake, RefusedError
from webapp.nurse.picture import pictured
from webapp.wording import clinical_name

# The boxes for a reading, among the vital signs and among the questions, are named by these and the finding.
MEASURE_PREFIXES = ("v-", "q-")
# The same reading from the same screen within this time was sent twice, not taken twice.
_RESENT = timedelta(seconds=60)
_OUT_OF_DATE = "That button was out of date, so it did nothing."
_MATCHES = 6


def matches(kb: KnowledgeBase, intake: Intake, query: str) -> list[Finding]:
    who = Identity.of(intake)
    return search(kb, query, age=who.age, sex=who.sex, limit=_MATCHES, clinician=True) if query.strip() else []


@dataclass
class Edit:
    """`errors` is by control; `refusal` is about the button. `taken` names the boxes that can now be emptied."""

    kb: KnowledgeBase
    intake: Intake
    form: Mapping[str, str]
    hand: Hand
    errors: dict[str, str] = field(default_factory=dict)
    refusal: RefusedError | None = None
    taken: list[str] = field(default_factory=list)
    said: str = ""

    def apply(self) -> None:
        verb, *arguments = self.form.get("do", "").split(" ")
        if verb == "reopen":
            self.intake = deciding.reopened(self.intake)
        if self.intake.outcome:
            closer = self.intake.outcome.stamp.by
            self.refusal = RefusedError(f"{closer} has closed this record. Reopen it to save anything more.", "reopen")
            return
        before = self.intake
        self._type()
        self._code(before)
        self._measure()
        before = self.intake
        try:
            self._press(verb, arguments)
        except RefusedError as refusal:
            self.refusal = refusal
        self._code(before)

    def _type(self) -> None:
        for name in drafts.LABELS:
            if name in self.form:
                # Browsers send a line break as two characters.
                text, base = self.form[name].replace("\r\n", "\n"), self.form.get(f"base-{name}", "")
                try:
                    self.intake = drafts.typed(self.intake, name, text, base, self.hand.stamp)
                except RefusedError as error:
                    self.errors[name] = str(error)

    def _code(self, before: Intake) -> None:
        changed = {name for name in drafts.LABELS if before.text(name) != self.intake.text(name)}
        for source in entries.CODED:
            # Age and sex can change what the words mean.
            if source in changed or (self.intake.text(source) and changed & {"born", "age", "sex"}):
                try:
                    self.intake = entries.coded(self.kb, self.intake, source, self.hand.stamp)
                except RefusedError as error:
                    self.errors[source] = f"Not coded: {error}"

    def _measure(self) -> None:
        for box, text in self.form.items():
            name = box[2:]
            if box.startswith(MEASURE_PREFIXES) and name in self.kb.findings and text.strip():
                try:
                    self._record(vitals.parse(self.kb, name, text.strip(), self.form.get(f"unit-{box}", "")))
                    self.taken.append(box)
                except ValueError as error:
                    self.errors[box] = f"{self.kb.findings[name].name}: {error}"

    def _record(self, values: dict[str, str | float]) -> None:
        stamp = self.hand.stamp
        for name, value in values.items():
            last = next((e for e in reversed(self.intake.entries) if e.finding == name and not e.struck), None)
            resent = (
                last and (last.value, last.stamp.page) == (value, stamp.page) and stamp.at - last.stamp.at < _RESENT
            )
            if name not in vitals.VITALS:
                self.intake = entries.answered(self.kb, self.intake, name, value, self.hand)
            elif not resent:
                new = entries.entries_for(self.kb, [Answer(name, value)], "nurse", stamp)
                self.intake = entries.added(self.intake, new)

    def _press(self, verb: str, arguments: list[str]) -> None:
        kb, intake, hand = self.kb, self.intake, self.hand
        match verb, arguments:
            case (("" | "save" | "reopen"), _):
                pass
            case (("answer" | "add"), [key, value]):
                self._answer(key, value)
                self.taken += ["query"] * (verb == "add")
            case "top", [value]:
                found = matches(kb, intake, self.form.get("query", ""))
                if not found:
                    raise RefusedError("No finding matches that search.", "query")
                self._press("add", [found[0].id, value])
            case "deny_rest", []:
                self._deny_rest()
            case "withdraw", [name]:
                self.intake, self.said = entries.withdrawn(kb, intake, name, hand), "Back to not asked."
            case (("strike" | "restore"), [name, which]):
                self.intake = entries.struck(kb, intake, name, which, hand.stamp if verb == "strike" else None)
                self.said = "Reading struck out." if verb == "strike" else "Reading restored."
            case "born", [day] if days := [d for d in Identity.of(intake).dates if d.isoformat() == day]:
                self.intake = drafts.written(intake, "born", birth.spelled(days[0]), hand.stamp)
            case "settle", [name, choice, offered]:
                self.intake = drafts.settled(intake, name, choice, offered, hand.stamp)
            case "decide", [grade] if grade in map(str, CALL_GRADES):
                reason = self.form.get("reason", "").strip()
                self.intake = deciding.triaged(pictured(intake), int(grade), reason, hand)
                self.taken.append("reason")
                self.said = f"Triaged as {words.grade(intake.mode, int(grade))}."
            case "close", []:
                for control in self.errors:
                    raise RefusedError("Something here is not saved. Mend or empty it before closing.", control)
                self.intake = deciding.closed(pictured(intake), hand)
            case _:
                raise RefusedError(_OUT_OF_DATE)

    def _answer(self, name: str, value: str) -> None:
        finding = self.kb.findings.get(name)
        allowed = (*finding.options, UNSURE) if finding and finding.valued else (YES, NO, UNSURE)
        if finding is None or finding.kind == "group" or value not in allowed:
            raise RefusedError(_OUT_OF_DATE)
        self.intake = entries.answered(self.kb, self.intake, name, value, self.hand)
        if value == UNSURE and name + AGAIN in self.form.get("asking", "").split():
            self.intake = replace(self.intake, asked_again=tuple(dict.fromkeys((*self.intake.asked_again, name))))
        self.said = f"{clinical_name(finding)}: {words.answer(finding, value)}."

    def _deny_rest(self) -> None:
        """Only what is still open: never an answer that anyone has given meanwhile, even "not sure"."""
        facts = pictured(self.intake).assessment.facts
        for name in self.form.get("asking", "").split():
            finding = self.kb.findings.get(name)
            if finding and not finding.valued and facts.truth(name) is None and name not in facts.unsure:
                self._answer(name, NO)
        self.said = "The rest are denied."
