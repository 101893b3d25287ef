"""Drops findings that the rest of the text, or the patient's age or sex, speaks against."""

from engine.case import YES
from engine.reader.passage import Hit, Passage, applies


def drop_unfounded(passage: Passage) -> None:
    """Drops findings that the rest of the text does not bear out, and frees their words."""
    context = passage.index.language.context
    affirmed = {hit.finding for hit in passage.hits if hit.value == YES}
    regions = {passage.kb.findings[name].region for name in affirmed - context.needs_region.keys()}
    unfounded = {name for name, needed in context.needs_region.items() if regions.isdisjoint(needed)}
    unfounded |= {name for name, rival in context.unless.items() if rival in affirmed}
    for hit in passage.hits:
        if hit.finding in context.needs_region and hit.finding in unfounded:
            passage.used.difference_update(hit.own)
    passage.hits = [hit for hit in passage.hits if hit.finding not in unfounded]
    heard = {passage.kb.headline(name) for name in affirmed}
    for name, (beside, meant) in context.read_as.items():
        if beside in heard and name in heard and meant in passage.kb.findings:
            region = passage.kb.findings[name].region
            if not any(passage.kb.findings[other].region == region for other in heard - {name}):
                for hit in (hit for hit in passage.hits if hit.finding == name and len(hit.places) == 1):
                    hit.finding = meant
    explained = {name for name, cause in context.explained_by.items() if cause in heard}
    _drop(passage, [hit for hit in passage.hits if _only_describes(passage, hit, explained)])


def is_figure_of_speech(passage: Passage, hit: Hit) -> bool:
    """ "Like I have been kicked" is no injury, and someone who "cannot cry or cough" does neither."""
    if all(passage.tokens[place].has("figurative") for place in hit.places):
        return True
    if not passage.index.lineages[hit.finding].isdisjoint(passage.index.language.context.likened):
        return passage.tagged([hit.first, *passage.before(hit.first, passage.segment, 3)], "simile")
    lead = passage.before(hit.first, passage.clause, 3)
    if len(lead) == 3 and passage.tokens[lead[0]].has("alternative"):
        lead = lead[2:]
    unable = bool(lead) and passage.tokens[lead[0]].key == "cannot"
    return unable and len(hit.places) == 1 and passage.tokens[hit.first].has("effort")


def drop_impossible(passage: Passage) -> None:
    """A detail that cannot apply gives way to the symptom above it."""
    impossible = []
    for hit in passage.hits:
        if _can_be(passage, hit):
            continue
        names = passage.kb.lineage(passage.index.language.context.in_infancy.get(hit.finding, hit.finding))
        findings = (passage.kb.findings[name] for name in names)
        above = next((f for f in findings if f.kind == "symptom" and passage.applies(f)), None)
        if above and hit.value == YES and len(hit.places) > 1:
            hit.finding = above.id
        else:
            impossible.append(hit)
    _drop(passage, impossible)


def _can_be(passage: Passage, hit: Hit) -> bool:
    finding = passage.finding(hit)
    if passage.applies(finding) or finding.valued or not passage.others.isdisjoint(hit.places):
        return True
    if finding.id in passage.index.medicines and applies(finding, None, passage.sex):
        # A child can be given what is meant for adults.
        return True
    # The age on record may be the writer's, so a danger told in plain words stands.
    crisis = passage.index.language.context.crisis
    if len(hit.places) > 1 and (finding.flag or passage.kb.headline(hit.finding) in crisis):
        return True
    # Against the stated sex, the words must name the part or be said of oneself.
    unmistakable = any(passage.tokens[n].has("sexed") for n in hit.places) or (
        finding.kind == "history" and passage.tagged(passage.before(hit.first, passage.segment, 5), "first_person")
    )
    return unmistakable and applies(finding, passage.age, None)


def _only_describes(passage: Passage, hit: Hit, explained: set[str]) -> bool:
    """The redness and blisters of a burn are no rash, unless they are called one."""
    headline = passage.kb.headline(hit.finding)
    named = any(passage.tokens[n].key == headline for n in hit.places)
    return headline in explained and not named and not passage.finding(hit).flag


def _drop(passage: Passage, hits: list[Hit]) -> None:
    dropped = set(hits)
    passage.hits = [hit for hit in passage.hits if hit not in dropped]
    kept = {place for hit in passage.hits for place in hit.places}
    passage.used.difference_update(place for hit in hits for place in hit.places if place not in kept)
