"""What the learned pass may take as evidence. Its training stories hold few plans, lists of denials or test orders."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.case import NO
from engine.reader.passage import REACH, Hit, Passage
from engine.schema import Finding


def statements(passage: Passage) -> Iterator[Sequence[int]]:
    """The sentences, without plans and remarks that play things down. One that runs on is cut into even parts."""
    remarks = {passage.segment[n] for n in range(len(passage.tokens)) if _plays_down(passage, n)}
    wanted = (
        n
        for n, section in enumerate(passage.section)
        if section != "ignored" and n not in passage.after_plan and passage.segment[n] not in remarks
    )
    for _, group in groupby(wanted, passage.sentence.__getitem__):
        places = list(group)
        size = math.ceil(len(places) / math.ceil(len(places) / REACH))
        yield from (places[start : start + size] for start in range(0, len(places), size))


def _plays_down(passage: Passage, place: int) -> bool:
    """ "Alert and oriented" does, and "not her normal self" and "sleepier than normal" do not."""
    if not passage.tokens[place].has("reassuring"):
        return passage.tokens[place].has("dismissal")
    lead = passage.before(place, passage.segment)
    compared = any(passage.words[n] in ("than", "less", "like", "from", "unlike") for n in lead)
    return not compared and not passage.tagged(lead, "deny", "deny_verb", "unable")


def denied_places(passage: Passage, places: Sequence[int]) -> set[int]:
    """Those of a sentence that are denied, or follow "no" or "never" in their segment."""
    denied, segment = set(), -1
    for place in places:
        if passage.tokens[place].has("deny>", "deny_list>") or passage.words[place] == "never":
            segment = segment if passage.tokens[place].has("false_denial") else passage.segment[place]
        elif passage.tokens[place].has("alternative") and place - 1 in denied:
            segment = passage.segment[place]
        if passage.stances.get(place) == NO or passage.segment[place] == segment:
            denied.add(place)
    return denied


def can_tell(passage: Passage, places: Sequence[int], finding: Finding) -> bool:
    """Whether this kind of sentence could tell of this kind of finding."""
    section = passage.section[places[-1]]
    if section == "family":
        return finding.id in passage.index.language.context.family
    if section != "present" and finding.kind != "history" and not finding.flag:
        return False
    if finding.for_clinician and not passage.tagged(places, "result"):
        return False
    # The words give no sense of size, so a figure is for the rules.
    figures = [n for n in places if passage.spelled(n)[0].isdigit() and n not in passage.described]
    if finding.flag in ("emergency", "ambulance"):
        # An age or "type 1" must not hide an emergency.
        figures = [n for n in figures if passage.tagged(passage.after(n, passage.segment, 1), "strength")]
    return not (figures and finding.id in passage.index.measured)


def is_likeness(passage: Passage, hit: Hit) -> bool:
    """ "Like someone has put a knife in it" is no wound."""
    likened = not passage.index.lineages[hit.finding].isdisjoint(passage.index.language.context.likened)
    return likened and passage.tagged([hit.first, *passage.before(hit.first, passage.segment, 6)], "simile")
