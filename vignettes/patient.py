"""The standardised patient, who answers from the case alone and never sees a label."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from engine.assess import Assessment, assess
from engine.case import NO, UNSURE, YES, Answer, Case
from engine.facts import Facts
from engine.kb import KnowledgeBase
from engine.screen import Item, Screen

Unstated = Literal["no", "unsure"]
# Changes an answer on its way, as a careless patient would.
Slip = Callable[[Answer], Answer]


@dataclass(frozen=True)
class Turn:
    """One screen, the answers to it, and the assessment that chose it."""

    before: Assessment
    screen: Screen
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Interview:
    case: Case
    assessment: Assessment
    turns: tuple[Turn, ...] = ()

    @property
    def items(self) -> int:
        return sum(len(turn.answers) for turn in self.turns)


def reply(known: Facts, item: Item, unstated: Unstated = "no") -> Answer:
    name = item.finding.id
    if item.finding.valued:
        return Answer(item.key, known.values.get(name, UNSURE))
    if (truth := known.truth(name)) is not None:
        return Answer(item.key, YES if truth else NO)
    return Answer(item.key, UNSURE if name in known.unsure else unstated)


def interview(
    kb: KnowledgeBase, opening: Case, story: tuple[Answer, ...], unstated: Unstated = "no", slip: Slip | None = None
) -> Interview:
    """Plays a case to the end. The engine starts with `opening`, and learns `story` only by asking."""
    known = Facts.of(kb, replace(opening, answers=story))
    case, turns = opening, []
    assessment = assess(kb, case)
    while screen := assessment.question:
        answers = (reply(known, item, unstated) for item in screen.items)
        turns.append(Turn(assessment, screen, tuple(map(slip, answers) if slip else answers)))
        case = replace(case, answers=case.answers + turns[-1].answers)
        assessment = assess(kb, case)
    return Interview(case, assessment, tuple(turns))


def all_at_once(kb: KnowledgeBase, opening: Case, story: tuple[Answer, ...]) -> Interview:
    """Hands over every fact that the role could give, with no interview. Where they clash, the opening stands."""
    said = Facts.of(kb, opening)
    rest = tuple(
        answer
        for answer in story
        if answer.finding not in said.yes | said.no | said.values.keys()
        and (opening.role == "nurse" or not kb.findings[answer.finding].for_clinician)
    )
    case = replace(opening, answers=opening.answers + rest)
    return Interview(case, assess(kb, case, ask=False))
