"""Lasting history and medicines: what a profile remembers, so that a check can confirm it instead of asking."""

from collections.abc import Iterable
from datetime import UTC, datetime

from engine.carry import carried_over
from engine.case import NO, YES, Answer
from engine.facts import Facts
from engine.kb import KnowledgeBase
from webapp.account.profiles import Profile
from webapp.interviews.interview import Answers, Interview, details_of, former_label


def lasting(kb: KnowledgeBase) -> set[str]:
    """A passing state, such as pregnancy or a recent journey, is not among these."""
    listed = kb.follow_up.standing if kb.follow_up else ()
    return {*listed, *(name for parent in listed for name in kb.descendants[parent])}


def sorted_out(kb: KnowledgeBase, held: Answers) -> tuple[Answers, Answers]:
    """What this knowledge base can use, and each "yes" that it cannot."""
    carried = carried_over(kb, held)
    lost = (old for old, new in zip(held, carried, strict=True) if new is None and old.value == YES)
    return tuple(filter(None, carried)), tuple(lost)


def merged(kb: KnowledgeBase, held: Answers, said: Iterable[Answer]) -> Answers:
    """With the lasting part of what has now been said, in place of whatever that contradicts."""
    usable, lost = sorted_out(kb, held)
    kept = lasting(kb)
    new = {a.finding_id: Answer(a.finding_id, a.value) for a in said if a.finding_id in kept and a.value in (YES, NO)}
    return (*Interview(story=usable).adding(kb, new.values()).story, *lost)


def without(kb: KnowledgeBase, held: Answers, name: str) -> Answers:
    usable, lost = sorted_out(kb, held)
    gone = {name, *(details_of(kb, name) if name in kb.findings else ())}
    return tuple(answer for answer in (*usable, *lost) if answer.finding not in gone)


def described(kb: KnowledgeBase, held: Answers) -> dict[str, str]:
    """The label of each "yes", by its id."""
    usable, lost = sorted_out(kb, held)
    labels = {answer.finding: kb.findings[answer.finding].label for answer in usable if answer.value == YES}
    return labels | {a.finding: f"{former_label(a.finding)} (Signpost can no longer use this)" for a in lost}


def choices(kb: KnowledgeBase, profile: Profile) -> dict[str, str]:
    """What could be added for this person, by label."""
    applies = kb.audience.applicable(profile.age(datetime.now(UTC)), profile.sex)
    names = lasting(kb) - described(kb, profile.standing).keys()
    labels = {name: kb.findings[name].label for name in names if applies[kb.network.row[name]]}
    return dict(sorted(labels.items(), key=lambda entry: entry[1].casefold()))


def to_confirm(kb: KnowledgeBase, profile: Profile, said: Facts, carried: Facts) -> Answers:
    """Each "yes", then each "no", that this round has not spoken of and an earlier round does not already give."""
    usable, _ = sorted_out(kb, profile.standing)
    kept, applies = lasting(kb), kb.audience.applicable(said.age, said.sex)
    implied = {name for answer in usable if answer.value == NO for name in kb.descendants[answer.finding]}
    waiting = (
        answer
        for answer in usable
        if answer.finding in kept and answer.finding not in implied
        if answer.value == YES or applies[kb.network.row[answer.finding]]
        if said.truth(answer.finding) is None and carried.truth(answer.finding) != (answer.value == YES)
    )
    return tuple(sorted(waiting, key=lambda answer: (answer.value != YES, kb.network.row[answer.finding])))
