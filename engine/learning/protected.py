"""What is never learned away. Flags, protocols and levels need no guard: an overlay has no place for them."""

from engine.kb import KnowledgeBase
from engine.levels import RANK, Level
from engine.rules import leaves
from engine.schema import Hypothesis, WarningProfile


def is_emergency(level: Level) -> bool:
    return RANK[level] >= RANK["emergency"]


def keeps_prior(record: Hypothesis) -> bool:
    """Whatever is or can become an emergency may grow commoner, but never rarer."""
    return _keeps_links(record) or any(is_emergency(step.to) for step in record.raises)


def can_learn(kb: KnowledgeBase, record: Hypothesis, name: str) -> bool:
    """Whether the link from a condition to a finding may change."""
    if _keeps_links(record) or kb.findings[name].kind not in ("symptom", "sign", "test"):
        return False
    raising = [leaf.finding for step in record.raises if is_emergency(step.to) for leaf in leaves(step.when)]
    needed = {step for start in (*record.requires, *raising) if start in kb.findings for step in kb.lineage(start)}
    return name not in needed and not any(kb.findings[step].flag for step in kb.lineage(name))


def _keeps_links(record: Hypothesis) -> bool:
    # Even a raised frequency would count against the patient who lacks the finding.
    return isinstance(record, WarningProfile) or is_emergency(record.urgency)
