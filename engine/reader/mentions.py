"""Settles hits into one consistent mention for each finding."""

from engine.case import NO, UNSURE, YES
from engine.facts import measured_findings
from engine.reader.passage import Hit, Passage
from engine.reader.reading import Mention

_STRENGTH: dict[str | float, int] = {YES: 2, UNSURE: 1, NO: 0}


def settle(passage: Passage) -> tuple[Mention, ...]:
    """A "yes" outranks a doubt, and a doubt a "no", on a finding itself and on all above it."""
    kb = passage.kb
    chosen: dict[str, Hit] = {}
    for hit in sorted(passage.hits, key=lambda hit: hit.first):
        if _is_valid(passage, hit) and _outranks(passage, hit, chosen.setdefault(hit.finding, hit)):
            chosen[hit.finding] = hit
    implied: dict[str, Hit] = {}
    for hit in chosen.values():
        for name in _implied_by(passage, hit):
            if kb.findings[name].kind != "group":
                implied.setdefault(name, hit)
    mentions = []
    for name, hit in chosen.items():
        if name not in implied or hit.value == YES:
            mentions.append(_mention(passage, name, hit.value, hit, False))
    stated = {mention.finding for mention in mentions}
    mentions += [_mention(passage, name, YES, hit, True) for name, hit in implied.items() if name not in stated]
    return tuple(sorted(mentions, key=lambda mention: (mention.start, mention.implied)))


def unsettled(passage: Passage, struck: list[Hit], mentions: tuple[Mention, ...]) -> tuple[Mention, ...]:
    """One mention for each finding that was struck out, unless other words affirm it."""
    affirmed = {mention.finding for mention in mentions if mention.value == YES}
    firsts = {hit.finding: hit for hit in reversed(struck) if hit.finding not in affirmed}
    left = (_mention(passage, name, YES, hit, False) for name, hit in firsts.items())
    return tuple(sorted(left, key=lambda mention: mention.start))


def _is_valid(passage: Passage, hit: Hit) -> bool:
    finding = passage.kb.findings.get(hit.finding)
    if finding is None:
        return False
    if finding.kind == "number":
        return finding.limits[0] <= float(hit.value) <= finding.limits[1]
    return hit.value in finding.options if finding.options else not (hit.partial and hit.value == NO)


def _outranks(passage: Passage, hit: Hit, earlier: Hit) -> bool:
    """Of two readings of a vital sign, the further from normal stands."""
    finding = passage.finding(hit)
    if finding.marks:
        return abs(float(hit.value) - finding.normal) > abs(float(earlier.value) - finding.normal)
    return _STRENGTH.get(hit.value, 0) > _STRENGTH.get(earlier.value, 0)


def _implied_by(passage: Passage, hit: Hit) -> list[str]:
    if hit.value == YES:
        return list(passage.kb.lineage(hit.finding))[1:]
    if not passage.finding(hit).marks:
        return []
    measured = measured_findings(passage.kb, {hit.finding: hit.value}, passage.age)
    return [name for name, present in measured.items() if present]


def _mention(passage: Passage, name: str, value: str | float, hit: Hit, implied: bool) -> Mention:
    return Mention(name, value, passage.tokens[min(hit.places)].start, passage.tokens[max(hit.places)].end, implied)
