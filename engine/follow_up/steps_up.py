"""The floors that come from the story of the illness and not from today's answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.assess import Assessment
from engine.follow_up.course import is_overdue
from engine.follow_up.schema import FollowUpRules, Verdict
from engine.levels import LEVELS, RANK, Level, highest
from engine.urgency import Reason, Urgency

_SAYS: dict[Verdict, str] = {
    "expected": "This is following its usual course.",
    "changed": "This is not following its usual course. It may be worse, or something else.",
    "undecided": "These answers do not show that this is on the mend, so someone should check.",
}


def held_level(rules: FollowUpRules, earlier: Sequence[Urgency]) -> Level:
    """The least that the earlier results allow, however well the person now feels."""
    return highest(rules.held.get(urgency.level, "self_care") for urgency in earlier)


def from_verdict(last: Urgency, verdict: Verdict | None) -> Reason:
    """Advice steps down only for an illness that is on course."""
    if verdict == "expected":
        return Reason("self_care", _SAYS[verdict], "course", verdict)
    text = _SAYS[verdict] if verdict else "The last advice stands until this check-in is finished."
    return Reason(highest([last.level, "soon" if verdict else "self_care"]), text, "course", verdict or "")


def holds(rules: FollowUpRules, earlier: Sequence[Urgency], seen: int, verdict: Verdict | None) -> Iterator[Reason]:
    """The floor under earlier results. A clinician has seen the first `seen`, which lifts it while all goes well."""
    if hold := _hold(rules, earlier[seen:]):
        yield hold
    if verdict in ("changed", "undecided") and (hold := _hold(rules, earlier[:seen])):
        yield replace(hold, text="This needed quick care before and is not clearly on the mend, so it needs it again.")


def _hold(rules: FollowUpRules, earlier: Sequence[Urgency]) -> Reason | None:
    if (held := held_level(rules, earlier)) != "self_care":
        text = "An earlier check said to get help quickly. Until a clinician has examined it, it still needs a check."
        return Reason(held, text, "course", "held")
    if any(reason.basis == "flag" for urgency in earlier for reason in urgency.grounds):
        return Reason("soon", "An earlier warning sign needs checking, even if it has gone.", "course", "held")
    return None


def outlasted(last: Assessment, days_ill: float) -> bool:
    """Whether most of the last differential should be over by now."""
    late = sum(c.probability for c in last.differential if is_overdue(c.record, days_ill))
    return late > sum(c.probability for c in last.differential) / 2


def one_up(rules: FollowUpRules, first: Level, verdict: Verdict, text: str, source: str) -> Reason:
    """One level above the first advice, so that check-ins do not ratchet it ever higher."""
    return Reason(LEVELS[min(RANK[first] + 1, RANK[rules.ceiling[verdict]])], text, "course", source)
