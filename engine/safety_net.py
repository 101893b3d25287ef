"""The questions that must be asked before advice is given, however little they say about the diagnosis."""

from collections.abc import Callable, Iterator

import numpy as np

from engine.facts import Facts
from engine.inference import Posterior
from engine.kb import KnowledgeBase
from engine.levels import RANK, Level
from engine.rules import to_ask
from engine.urgency import Urgency

# A condition this likely has its `raises` asked.
_LIKELY = 0.3


def dangers(
    kb: KnowledgeBase, facts: Facts, posterior: Posterior, level: Level, askable: Callable[[str], bool]
) -> dict[str, int]:
    """Findings that could still raise the level, each with the rank that it could raise it to."""

    def raisers() -> Iterator[tuple[list[str], Level]]:
        for protocol, scope in zip(kb.protocols, kb.protocol_scopes, strict=True):
            wanted = protocol.always_ask or not facts.opening.isdisjoint(scope)
            if wanted and (protocol.scope is None or facts.holds(protocol.scope)):
                for name in filter(askable, protocol.ask):
                    yield [name], kb.findings[name].flag or "emergency"
                for rule in protocol.rules:
                    if rule.ask and RANK[rule.level] > RANK[level]:
                        yield to_ask(rule.when, facts, askable), rule.level
        for area in sorted(facts.yes):
            for name in filter(askable, kb.findings[area].covers):
                yield [name], kb.findings[name].flag or "self_care"
        for column in np.flatnonzero(posterior.marginal >= _LIKELY).tolist():
            for step in kb.records[column].raises:
                if RANK[step.to] > RANK[level]:
                    yield to_ask(step.when, facts, askable), step.to

    found: dict[str, int] = {}
    for names, to in raisers():
        if RANK[to] > RANK[level]:
            found |= {name: max(RANK[to], found.get(name, 0)) for name in names}
    # "No" to a parent settles its details, so they wait for its answer.
    return {name: rank for name, rank in found.items() if not any(s in found for s in list(kb.lineage(name))[1:])}


def doubts(kb: KnowledgeBase, facts: Facts, level: Level) -> list[str]:
    """Red flags answered "not sure", which get one more try in simpler words."""
    flags = {name: kb.findings[name].flag for name in sorted(facts.unsure - facts.asked_again)}
    return [name for name, flag in flags.items() if flag and RANK[flag] >= RANK[level]]


def confirmation(kb: KnowledgeBase, urgency: Urgency, askable: Callable[[str], bool]) -> str | None:
    """The detail that would settle a lone red flag, since one tick can be a slip."""
    floors = [r for r in urgency.grounds if r.level == urgency.level and r.basis != "differential"]
    if urgency.level == "ambulance" or len(floors) != 1 or floors[0].basis != "flag":
        return None
    settler = kb.findings[floors[0].source].settled_by
    return settler.detail if settler and askable(settler.detail) else None
