"""Fills in a site or a sensation that is said once and meant again."""

from itertools import takewhile

from engine.case import YES
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import is_glue
from engine.reader.sensations import is_bare_quality, is_body_site, pair_with
from engine.reader.stance import stance_of


def fill_ellipses(passage: Passage) -> None:
    bare = {hit.first for hit in passage.hits if is_bare_quality(passage, hit)}
    for place, token in enumerate(passage.tokens):
        if not passage.is_current(place) or place in passage.stances:
            continue
        if token.has("quality") and stance_of(passage, Hit("", (place,))) == YES:
            for site in (*_listed_sites(passage, place), *_echoed_sites(passage, place)):
                if pair_with(passage, Hit("", (place,)), [passage.tokens[site].keys]):
                    passage.used.add(site)
        if (place not in passage.used or place in bare) and not is_glue(token):
            _follow_pronoun(passage, place)


def _is_small(passage: Passage, place: int) -> bool:
    token = passage.tokens[place]
    return (is_glue(token) or token.has("filler", "modifier", "each")) and not token.has("link", "locating", "subject")


def _listed_sites(passage: Passage, place: int) -> list[int]:
    """ "My hip, knee and ankle all hurt"."""
    earlier = passage.before(place, passage.clause, 14)
    run = list(takewhile(lambda n: _is_small(passage, n) or passage.tokens[n].has("site", "joiner"), earlier))
    sites = [n for n in run if passage.tokens[n].has("site")]
    if len(run) < len(earlier) or len(sites) < 2 or passage.segment[sites[0]] != passage.segment[place]:
        return []
    if "and" not in passage.words[sites[-1] : sites[0]]:
        return []
    return [n for n in sites if n not in passage.stances and not passage.tokens[n].has("function")]


def _echoed_sites(passage: Passage, place: int) -> list[int]:
    """ "My back hurts and so does my neck", "and my ankle too"."""
    rest = passage.after(place, passage.sentence, 12)
    for n in rest:
        if passage.tokens[n].has("quality"):
            break
        if is_body_site(passage, n) and n not in passage.used and n not in passage.stances:
            segment = passage.around(n, passage.segment)[1:]
            plain = all(_is_small(passage, m) or passage.tokens[m].has("likewise", "joiner") for m in segment)
            if plain and passage.tagged(segment, "likewise") and passage.is_current(n):
                return [n]
    return []


def _follow_pronoun(passage: Passage, place: int) -> None:
    """ "My knee is not swollen but it locks"."""
    tokens = passage.tokens
    lead = next((n for n in passage.before(place, passage.segment, 5) if not _is_small(passage, n)), None)
    if lead is None or passage.words[lead] not in ("it", "they"):
        return
    site = next((n for n in passage.before(lead, passage.sentence, 10) if tokens[n].has("site")), None)
    later = passage.after(place, passage.segment, 1)
    if site is None or not all(is_glue(tokens[n]) or tokens[n].has("filler", "turn") for n in later):
        return
    # Blisters may be those of a burn, which later steps settle.
    doubtful = passage.index.language.context.explained_by
    keys = {tokens[site].key, tokens[place].key}
    for pattern in (p for key in sorted(keys) for p in passage.index.phrases.by_key.get(key, ())):
        finding = passage.kb.findings.get(pattern.target)
        said = len(pattern.core) == 2 and set(pattern.core) == keys and not pattern.link
        if not said or tokens[place].stem not in pattern.stems or finding is None or finding.kind != "symptom":
            continue
        if passage.applies(finding) and passage.index.lineages[finding.id].isdisjoint(doubtful):
            passage.add(Hit(finding.id, (place,)))
            return
