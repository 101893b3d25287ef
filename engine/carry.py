"""Carries stored answers over to a knowledge base that has changed since they were given."""

from collections.abc import Iterable
from dataclasses import replace

from engine.case import YES, Answer, Case, CaseError
from engine.facts import Facts
from engine.kb import KnowledgeBase


def carried_over(kb: KnowledgeBase, answers: Iterable[Answer]) -> list[Answer | None]:
    """Each answer under its finding's present id, or None where this knowledge base cannot use it.

    Where a change has set two answers against each other, a "yes" stands.
    """
    renamed = [_renamed(kb, answer) for answer in answers]
    if _usable(kb, renamed):
        return list(renamed)
    kept: dict[int, Answer] = {}
    for place, answer in sorted(enumerate(renamed), key=lambda entry: entry[1].value != YES):
        if _usable(kb, [*kept.values(), answer]):
            kept[place] = answer
    return [kept.get(place) for place in range(len(renamed))]


def _renamed(kb: KnowledgeBase, answer: Answer) -> Answer:
    name = kb.renamed_findings.get(answer.finding_id)
    return replace(answer, finding=answer.finding.replace(answer.finding_id, name, 1)) if name else answer


def _usable(kb: KnowledgeBase, answers: list[Answer]) -> bool:
    try:
        Facts.of(kb, Case(answers=tuple(answers)))
    except CaseError:
        return False
    return True
