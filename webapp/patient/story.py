"""Turns the person's words, or a symptom that they pick, into the interview's story."""

from dataclasses import replace

from engine.case import YES, Answer, CaseError
from engine.kb import KnowledgeBase
from engine.reader import read
from engine.schema import Finding
from webapp.interviews.interview import Answers, Interview, Unread

UNKNOWN_MEDICINE = "unknown_medicine"


def told(kb: KnowledgeBase, interview: Interview, words: str) -> Interview:
    """With these words in place of any earlier ones. Symptoms that were picked from a list stay."""
    if not words.strip():
        raise CaseError("words", "Say what is wrong, in your own words.")
    age, sex = (interview.age, interview.sex) if interview.introduced else (None, None)
    reading = read(kb, words, age=age, sex=sex)
    if not interview.introduced:
        interview = replace(interview, age=reading.age, sex=reading.sex, for_self=not reading.for_someone_else)
    answers = _with_headlines(kb, reading.answers(opening=True))
    said = {(mention.finding, mention.value): words[mention.start : mention.end] for mention in reading.mentions}
    unread = (
        Unread(
            words[part.start : part.end],
            tuple(name for name in part.suggestions if can_pick(kb.findings[name])),
            part.medicine,
        )
        for part in reading.unread
    )
    gravest_first = sorted(reading.left_out, key=lambda mention: not kb.findings[mention.finding].flag)
    return replace(
        interview.without(set(interview.quotes)).adding(kb, answers),
        words=words,
        quotes={answer.finding: said.get((answer.finding, answer.value), "") for answer in answers},
        left_out={m.finding: words[m.start : m.end] for m in gravest_first if can_pick(kb.findings[m.finding])},
        unread=tuple(dict.fromkeys(unread)),
        crisis=interview.crisis or reading.crisis,
        story_edited=False,
        story_confirmed=False,
    )


def picked(kb: KnowledgeBase, interview: Interview, name: str) -> Interview:
    if name not in kb.findings or not can_pick(kb.findings[name]):
        raise CaseError("finding", "Choose a symptom from the list.")
    return interview.adding(kb, _with_headlines(kb, (Answer(name, opening=True),)))


def put_back(kb: KnowledgeBase, interview: Interview, name: str) -> Interview:
    """With a finding that was left out of the story. It then goes with the words, as if it had been read."""
    if name not in interview.left_out:
        return interview
    left_out = {other: words for other, words in interview.left_out.items() if other != name}
    fuller = picked(kb, interview, name)
    # A detail brings its symptom with it.
    added = dict.fromkeys(sorted(fuller.latest().keys() - interview.latest().keys()), "")
    return replace(fuller, left_out=left_out, quotes=interview.quotes | added | {name: interview.left_out[name]})


def resolved(interview: Interview, words: str) -> Interview:
    """Without an unread stretch that the person has explained."""
    left = tuple(part for part in interview.unread if part.words.split() != words.split())
    interview = replace(interview, unread=left)
    return interview if any(part.medicine for part in left) else interview.without({UNKNOWN_MEDICINE})


def _with_headlines(kb: KnowledgeBase, answers: Answers) -> Answers:
    """Each detail after the symptom that it describes, so that removing the detail does not lose the symptom."""
    story: dict[str, Answer] = {}
    for answer in answers:
        if answer.value == YES:
            story.setdefault(headline := kb.headline(answer.finding), replace(answer, finding=headline))
        story[answer.finding] = answer
    return tuple(story.values())


def can_pick(finding: Finding) -> bool:
    """One tap can only say yes."""
    return finding.kind in ("symptom", "history", "sign", "test")
