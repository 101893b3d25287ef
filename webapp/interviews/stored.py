"""An interview as text, and back again under whatever the knowledge base has since become."""

from dataclasses import replace
from datetime import timedelta

from pydantic import TypeAdapter

from engine.carry import carried_over
from engine.case import NO, UNSURE, Answer
from engine.follow_up.readings import Reading
from engine.kb import KnowledgeBase
from engine.levels import highest
from webapp.interviews.interview import Answers, Interview, former_label

_CODEC = TypeAdapter(Interview)
# A reading this close to the advice may have been behind it.
_BEARS_ON_ADVICE = timedelta(days=1)


def encoded(interview: Interview) -> str:
    return _CODEC.dump_json(interview).decode()


def decoded(state: str) -> Interview:
    return _CODEC.validate_json(state)


def carried(kb: KnowledgeBase, interview: Interview) -> Interview:
    """With renamed findings under their new ids, and without removed ones. A lost "yes" or value is named."""
    interview = replace(interview, readings=tuple(renamed(kb, reading) for reading in interview.readings))
    if interview.knowledge_version == kb.version:
        return interview
    lost = [
        former_label(reading.measure)
        for reading in interview.readings
        if abs(interview.as_of - reading.time) <= _BEARS_ON_ADVICE and not is_usable(kb, reading)
    ]

    def each(*groups: Answers) -> list[Answers]:
        """Groups are carried together, since answers in two of them may now disagree."""
        old = [answer for group in groups for answer in group]
        new = carried_over(kb, old)
        lost.extend(_label(kb, a) for a, kept in zip(old, new, strict=True) if not kept and a.value not in (NO, UNSURE))
        remaining = iter(new)
        return [tuple(filter(None, [next(remaining) for _ in group])) for group in groups]

    def known(name: str) -> str:
        return kb.renamed_findings.get(name, name)

    story, standing, *screens = each(interview.story, interview.standing, *interview.screens)
    earlier = [replace(past, case=replace(past.case, answers=each(past.case.answers)[0])) for past in interview.earlier]
    unread = (
        replace(part, suggestions=tuple(name for name in map(known, part.suggestions) if name in kb.findings))
        for part in interview.unread
    )
    # With no advice on record, nobody can say how much the lost answer mattered.
    before = interview.advised[-1].level if interview.advised else "today"
    return replace(
        interview,
        story=story,
        standing=standing,
        screens=tuple(filter(None, screens)),
        earlier=tuple(earlier),
        quotes={known(name): words for name, words in interview.quotes.items()},
        left_out={known(name): words for name, words in interview.left_out.items() if known(name) in kb.findings},
        unread=tuple(unread),
        lost=tuple(dict.fromkeys([*interview.lost, *lost])),
        floor=highest([before, interview.floor or "soon"]) if set(lost) - set(interview.lost) else interview.floor,
        knowledge_version=kb.version,
        asking=(),
    )


def renamed(kb: KnowledgeBase, reading: Reading) -> Reading:
    name = kb.renamed_findings.get(reading.measure)
    return replace(reading, measure=name) if name else reading


def is_usable(kb: KnowledgeBase, reading: Reading) -> bool:
    finding = kb.findings.get(reading.measure)
    return finding is not None and finding.kind == "number" and finding.limits[0] <= reading.value <= finding.limits[1]


def _label(kb: KnowledgeBase, answer: Answer) -> str:
    finding = kb.findings.get(kb.renamed_findings.get(answer.finding_id, answer.finding_id))
    label = finding.label if finding else former_label(answer.finding_id)
    if not isinstance(answer.value, str):
        return f"{label}: {answer.value:g}"
    return label if answer.value == "yes" else f"{label}: {answer.value}"
