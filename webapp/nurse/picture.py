"""What follows from an intake: the case, its assessment and acuity, and whether the patient is getting worse."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from engine.acuity.acuity import Acuity, acuity
from engine.acuity.esi import Told
from engine.advice import Advice, advise
from engine.assess import Assessment, assess
from engine.audience import PREGNANT
from engine.case import AGAIN, UNSURE, Case
from engine.kb import KnowledgeBase
from engine.levels import LEVELS, RANK, Level
from engine.screen import Item
from engine.urgency import Urgency
from webapp.interviews.interview import COULD_BE_PREGNANT
from webapp.nurse import entries, vitals
from webapp.nurse.identity import Identity
from webapp.nurse.intake import CALL_GRADES, Entry, Gist, Intake, Ranked
from webapp.services import advice_suspended, knowledge

_FLAG_BASES = ("flag", "protocol", "unsure", "crisis", "course")
_DANGER_PURPOSES = ("danger", "ask_again", "check_flag")
_LIGHTS = ("green", "amber", "red")
# NEWS2 moves by a point with no change in the patient.
_NEWS2_RISE = 2


@dataclass(frozen=True)
class Picture:
    """Unless `advising`, it holds only the record and the published scores."""

    kb: KnowledgeBase
    intake: Intake
    advising: bool = True

    @cached_property
    def who(self) -> Identity:
        return Identity.of(self.intake)

    @cached_property
    def _carried(self) -> tuple[list[Entry], list[Entry]]:
        return entries.usable(self.kb, self.intake.entries)

    @property
    def entries(self) -> list[Entry]:
        return self._carried[0]

    @property
    def lost(self) -> list[Entry]:
        """Entries that the knowledge base has changed too much to use."""
        return self._carried[1]

    @cached_property
    def standing(self) -> dict[str, Entry]:
        return entries.standing(self.kb, self.entries)

    @cached_property
    def findings(self) -> dict[str, Entry]:
        """The standing answers to show, without vital signs. A finding that is present speaks for its area."""
        hidden = {*vitals.VITALS, *self.kb.network.areas.holding(self.assessment.facts.present)}
        if PREGNANT in self.assessment.facts.present:
            hidden.add(COULD_BE_PREGNANT)
        return {name: entry for name, entry in self.standing.items() if name not in hidden}

    @property
    def _gists(self) -> list[Gist]:
        return [*self.intake.gists.values(), *([self.intake.handover.gist] if self.intake.handover else [])]

    @property
    def unread(self) -> list[str]:
        return [stretch for gist in self._gists for stretch in gist.unread]

    @cached_property
    def case(self) -> Case:
        answers = entries.as_answers(self.kb, self.entries, self.who.age)
        again = (a for a in answers if a.value == UNSURE and a.finding in self.intake.asked_again)
        return Case(
            self.who.age,
            self.who.sex,
            (*answers, *(replace(answer, finding=answer.finding + AGAIN) for answer in again)),
            unread=len(self.unread) + len(self.lost),
            crisis=any(gist.crisis for gist in self._gists),
            # Nobody can be examined over the telephone.
            role="nurse" if self.intake.mode == "visit" else "patient",
        )

    @cached_property
    def assessment(self) -> Assessment:
        found = assess(_without_asking_for_tests(self.kb), self.case)
        if not self.advising:
            return Assessment(found.facts, crisis=found.crisis)
        if self.intake.handover and (floors := self.intake.handover.floors):
            return replace(found, urgency=Urgency.of([*floors, *(found.urgency.grounds if found.urgency else ())]))
        return found

    @cached_property
    def acuity(self) -> Acuity:
        return self._acuity_of(self.assessment)

    def _acuity_of(self, assessment: Assessment) -> Acuity:
        gravity = next((gist.gravity for gist in self._gists if gist.gravity is not None), None)
        told = Told(tuple(name for gist in self._gists for name in gist.illnesses), bool(self.unread), gravity)
        return acuity(self.kb, assessment, told if self.intake.text("complaint").strip() or self.unread else None)

    @cached_property
    def rounds(self) -> list[vitals.Round]:
        return vitals.rounds(self.kb, self.entries, self.assessment.facts)

    @property
    def differential(self) -> tuple[Ranked, ...]:
        if self.intake.outcome:
            return self.intake.outcome.differential
        return tuple(Ranked(c.record.id, c.record.name, c.icd10, c.probability) for c in self.assessment.differential)

    @property
    def dangers(self) -> tuple[Item, ...]:
        """The danger questions that are next to ask."""
        question = self.assessment.question
        return question.items if question and question.purpose in _DANGER_PURPOSES else ()

    @cached_property
    def doubts(self) -> list[str]:
        """Why a low level cannot yet be trusted."""
        found = {
            "danger questions remain": self.dangers,
            "the age is not known": self.who.age is None,
            "some words were not coded": self.unread,
            "some answers can no longer be used": self.lost,
            "two versions of a field await a choice": self.intake.rivals,
        }
        return [doubt for doubt, present in found.items() if present]

    @property
    def level(self) -> Level | None:
        """None if nothing was understood. Self-care is withheld while there is any doubt."""
        urgency = self.assessment.urgency
        return None if urgency is None or (urgency.level == "self_care" and self.doubts) else urgency.level

    @property
    def provisional(self) -> bool:
        return bool(self.doubts) and (self.level is None or RANK[self.level] < RANK["emergency"])

    @property
    def suggested(self) -> int | None:
        if self.intake.mode == "call":
            return None if self.level is None else len(LEVELS) - RANK[self.level]
        esi = self.acuity.esi
        return esi.level if esi and self.advising and (esi.level <= 2 or not self.lost) else None

    @property
    def caution(self) -> str:
        """ESI 3 to 5 count resources, not danger, so any of them can stand beside a sign that the patient is ill."""
        level, light, news2 = self.suggested, self.acuity.traffic_light, self.acuity.news2
        if self.intake.mode != "visit" or level is None or level <= 2:
            return ""
        signs = {
            "the urgency": self.level == "ambulance" or (self.level == "emergency" and level > 3),
            "the traffic light": light and light.features and (level > 3 or light.colour == "red"),
            "the NEWS2": news2 and news2.band_id not in (None, "low"),
            "an extreme reading": any(mark.severe for mark in self.acuity.marks.values()),
        }
        found = [sign for sign, present in signs.items() if present]
        return f"The suggested ESI is low for {' and '.join(found)}. Consider a higher one." if found else ""

    @cached_property
    def red_flags(self) -> dict[str, Level]:
        """Most urgent first. Beside an emergency, a rule's "be seen today" would read as leave to wait."""
        flags: dict[str, Level] = {}
        urgency = self.assessment.urgency
        least = RANK["emergency" if urgency and RANK[urgency.level] >= RANK["emergency"] else "today"]
        for reason in urgency.grounds if urgency else ():
            if reason.basis in _FLAG_BASES and (reason.basis != "protocol" or RANK[reason.level] >= least):
                named = reason.basis in ("flag", "unsure")
                text = self.kb.findings[reason.source].name if named else reason.text
                flags.setdefault(f"Unsure: {text}" if reason.basis == "unsure" else text, reason.level)
        return flags

    @property
    def script(self) -> list[tuple[str, str]]:
        """The advice to read to a caller, for the level that the nurse chose."""
        if self.intake.mode != "call" or self.intake.decision is None:
            return []
        level, urgency = CALL_GRADES[self.intake.decision.grade], self.assessment.urgency
        general = self.kb.guidance.levels[level]
        advice: Advice | None = None
        if urgency and self.assessment.differential:
            advice = advise(self.kb, replace(self.assessment, urgency=Urgency(level, urgency.grounds)))
        said = advice or general
        parts = {
            "Advice": (f"{said.instruction}.", said.deadline, said.service),
            "Crisis support": advice.crisis if advice else (),
            "Safeguarding": advice.safeguarding if advice else (),
            "First aid": advice.first_aid if advice else (),
            "Meanwhile": said.meanwhile,
            "If that fails": (said.fallback,),
            "If it gets worse": said.watch,
        }
        return [(label, " ".join(lines)) for label, lines in parts.items() if lines]

    @cached_property
    def worsening(self) -> list[str]:
        """What has got worse since the last triage decision, or else since the first readings."""
        decision, signs = self.intake.decision, []
        if decision and self.suggested and self.suggested < min(decision.grade, decision.suggested or decision.grade):
            signs.append("The suggested level has risen")
        baseline: dict[str, Entry] = {}
        for entry in self.entries:
            by_then = decision is not None and entry.stamp.at <= decision.stamp.at
            measured = entry.finding in vitals.VITALS and entry.source != "patient" and not entry.struck
            if measured and (by_then or entry.finding not in baseline):
                baseline[entry.finding] = entry
        answers = tuple(
            replace(answer, value=baseline[answer.finding].value) if answer.finding in baseline else answer
            for answer in self.case.answers
        )
        if answers != self.case.answers:
            signs += self._worse_than(self._acuity_of(assess(self.kb, replace(self.case, answers=answers), ask=False)))
        return signs

    def _worse_than(self, before: Acuity) -> list[str]:
        now, signs = self.acuity, []
        if now.news2 and before.news2 and (now.news2.total or 0) >= (before.news2.total or 0) + _NEWS2_RISE:
            signs.append(f"NEWS2 up from {before.news2.total} to {now.news2.total}")
        light, earlier = now.traffic_light, before.traffic_light
        if light and earlier and _LIGHTS.index(light.colour) > _LIGHTS.index(earlier.colour):
            signs.append(f"Traffic light now {light.colour}")
        for name, mark in now.marks.items():
            if name not in before.marks or mark.severe > before.marks[name].severe:
                signs.append(f"{self.kb.findings[name].name} now {mark.words.lower()}")
        return signs


@lru_cache(maxsize=4)
def _without_asking_for_tests(kb: KnowledgeBase) -> KnowledgeBase:
    """At triage no result is back, and "no" to a test that was never done would count as a normal one."""
    at_hand = [finding.kind != "test" for finding in kb.findings.values()]
    by_role = {role: asked & at_hand for role, asked in kb.audience.by_role.items()}
    return replace(kb, audience=replace(kb.audience, by_role=by_role))


def pictured(intake: Intake) -> Picture:
    """As the running app sees it."""
    return Picture(knowledge(), intake, advising=not advice_suspended())
