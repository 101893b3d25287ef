"""Joins a sensation to a site that stands apart from it."""

from engine.case import NO, YES
from engine.reader.matching import names_subject
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import is_glue
from engine.reader.stance import stance_of
from engine.reader.topics import Topics, is_pain

_SITE_REACH = 14


def place_sensations(passage: Passage) -> None:
    _place_qualities(passage)
    _place_leftovers(passage)


def _place_qualities(passage: Passage) -> None:
    """ "The knee hurts. It is also swollen" is a swollen knee."""
    topics = Topics(passage)
    for place, token in enumerate(passage.tokens):
        if not token.has("quality") or place in passage.used or not passage.is_current(place):
            continue
        hit = Hit("", (place,))
        hit.value = stance_of(passage, hit)
        scored = passage.tagged(passage.after(place, passage.segment, 1), "number")
        if hit.value not in (YES, NO) or scored or _has_own_site(passage, place):
            continue
        earlier = topics.earlier(place)
        if token.key == "pain" and any(is_pain(passage, topic.finding) for topic in earlier):
            free = [n for n in passage.after(place, passage.segment) if _is_free_site(passage, n)]
            sites = [passage.tokens[n].keys for n in free if not passage.tagged(range(place, n), "link")]
            if any(passage.tokens[n].key == "radiate" for n in passage.around(place, passage.clause)):
                continue
        else:
            sites = _sites(passage, place, earlier)
        pair_with(passage, hit, sites)


def _place_leftovers(passage: Passage) -> None:
    """A sensation still unread goes with the nearest site, or with the one that the setting implies."""
    bare = {hit.first for hit in passage.hits if hit.value == YES and is_bare_quality(passage, hit)}
    unplaced: list[Hit] = []
    for place, token in enumerate(passage.tokens):
        if not token.has("quality", "painlike") or not passage.is_current(place):
            continue
        if place in passage.used and not (
            place in bare and passage.tagged(passage.before(place, passage.segment, 2), "anaphor")
        ):
            continue
        hit = Hit("", (place,))
        hit.value = stance_of(passage, hit)
        if hit.value not in (YES, NO) or _describes_noun(passage, place):
            continue
        sites = [passage.tokens[n].keys for n in _near_sites(passage, place, place in bare)]
        if not (hit.value == YES and pair_with(passage, hit, sites[:1])) and not sites:
            unplaced.append(hit)
    _place_by_setting(passage, unplaced)


def _place_by_setting(passage: Passage, unplaced: list[Hit]) -> None:
    """Bleeding in pregnancy is vaginal. With no symptom read, a sensation is at the only site that is named."""
    symptoms = passage.symptoms()
    named = (n for n in range(len(passage.tokens)) if is_body_site(passage, n) and passage.is_current(n))
    sites = {passage.tokens[n].keys for n in named if n not in passage.stances and n not in passage.used}
    if not symptoms and len(sites) == 1:
        unplaced = [hit for hit in unplaced if hit.value != YES or not pair_with(passage, hit, list(sites))]
    if any(is_pain(passage, hit.finding) or passage.tagged(hit.places, "painlike") for hit in symptoms):
        # "The pain" is then the one already told of.
        unplaced = [hit for hit in unplaced if passage.tokens[hit.first].key != "pain"]
    for name, implied in passage.index.language.context.implied_sites.items():
        if any(hit.value == YES and name in passage.index.lineages[hit.finding] for hit in passage.hits):
            for hit in unplaced:
                key = passage.tokens[hit.first].key
                if not hit.finding and key in implied and (hit.value == YES or key != "pain"):
                    pair_with(passage, hit, [frozenset({implied[key]})])


def _near_sites(passage: Passage, place: int, shared: bool) -> list[int]:
    """The sites that a sensation could be at, nearest first. One in another clause must be otherwise unspoken for."""
    near = passage.around(place, passage.sentence, _SITE_REACH)
    if passage.tokens[place].keys & {"pain"} or passage.tokens[place].has("painlike"):
        near += [n for n in range(max(near) + 1, min(max(near) + 9, len(passage.tokens))) if _answers(passage, n)]
    return [
        n
        for n in near
        if is_body_site(passage, n)
        and n not in passage.stances
        and not passage.tagged(passage.before(n, passage.segment), "deny", "deny_list", "deny_verb")
        and passage.is_current(n)
        and (shared or n not in passage.used or passage.segment[n] == passage.segment[place])
        and not any(passage.tokens[m].key == "radiate" for m in passage.before(n, passage.clause, 6))
    ]


def _answers(passage: Passage, place: int) -> bool:
    """Whether a site's sentence only says where: "It is in my left heel"."""
    lead = passage.before(place, passage.sentence, 6)
    return passage.tagged(lead, "locating") and all(
        is_glue(passage.tokens[n]) or passage.tokens[n].has("modifier", "filler", "locating") for n in lead
    )


def pair_with(passage: Passage, hit: Hit, sites: list[frozenset[str]]) -> bool:
    """Adds the finding that a sensation makes with the first site that it can."""
    token, pairs = passage.tokens[hit.first], passage.index.pairs
    qualities = [token.key, *sorted(token.keys - {token.key}), *["pain"] * token.has("painlike")]
    found = (
        (q, pairs[q, s]) for keys in sites for q in qualities for s in narrow_first(passage, keys) if (q, s) in pairs
    )
    pair = next((pair for pair in found if passage.applies(passage.kb.findings[pair[1]])), None)
    if pair and passage.kb.findings[pair[1]].flag:
        # "My throat is sore and my jeans are tight."
        lead = passage.before(hit.first, passage.segment, 4)
        if passage.used.isdisjoint(lead) and names_subject([passage.tokens[n] for n in reversed(lead)]):
            return False
    if pair:
        hit.finding, hit.partial = pair[1], pair[0] != token.key
        passage.add(hit)
        passage.described.add(hit.first)
    return pair is not None


def is_bare_quality(passage: Passage, hit: Hit) -> bool:
    """Whether a finding rests on one word for a sensation, with no site: "itchy", "numb"."""
    return len(hit.places) == 1 and passage.tokens[hit.first].has("quality") and passage.finding(hit).parent is None


def is_body_site(passage: Passage, place: int) -> bool:
    token = passage.tokens[place]
    if not token.has("site") or token.has("function") or place in passage.inert:
        return False
    # "Back" and "head" are sites only as nouns: not in "it came back".
    return not token.has("site_or_verb") or passage.tagged(
        passage.before(place, passage.segment, 2), "possessive", "article", "modifier"
    )


def _describes_noun(passage: Passage, place: int) -> bool:
    """ "Sharp knife" and "red car" are no sensations, and "sharp catch" is."""
    later = passage.after(place, passage.segment, 1)
    small = (
        "filler",
        "modifier",
        "quality",
        "painlike",
        "link",
        "began",
        "turn",
        "locating",
        "site",
        "particle",
        "sensation_noun",
    )
    return any(not is_glue(passage.tokens[n]) and not passage.tokens[n].has(*small) for n in later)


def narrow_first(passage: Passage, keys: frozenset[str]) -> list[str]:
    broader = passage.index.lexicon.broader
    return sorted(keys, key=lambda key: (-len(broader.get(key, frozenset()) & keys), key))


def _is_free_site(passage: Passage, place: int) -> bool:
    return passage.tokens[place].has("site") and place not in passage.used and place not in passage.inert


def _has_own_site(passage: Passage, place: int) -> bool:
    """A quality that stands by a noun is about that noun: "red car", "renal mass"."""
    for later in passage.after(place, passage.segment, 1):
        token = passage.tokens[later]
        if (
            not is_glue(token)
            and not token.has("filler", "modifier", "quality", "link", "began", "turn", "number")
            and token.key not in ("worse", "better", "radiate")
        ):
            return passage.tokens[place].key != "pain" or token.has("site")
    return any(passage.tokens[n].has("site") for n in passage.before(place, passage.segment, 1))


def _sites(passage: Passage, place: int, earlier: list[Hit]) -> list[frozenset[str]]:
    """The sites under discussion, likeliest first."""
    tokens = passage.tokens
    own = [tokens[n].keys for n in passage.after(place, passage.segment, 6) if tokens[n].has("site")]
    if own:
        return own[:1]
    denied = passage.stances.get(place) == NO
    near = [n for n in passage.before(place, passage.sentence, 20) if tokens[n].has("site") and n not in passage.inert]
    sites = [tokens[n].keys for n in near if passage.stances.get(n) != NO or passage.clause[n] == passage.clause[place]]
    for topic in earlier[-1:] if denied else earlier[:3]:
        sites += [tokens[n].keys for n in topic.places if tokens[n].has("site")]
        sites += [
            frozenset({passage.index.sites[s]}) for s in passage.kb.lineage(topic.finding) if s in passage.index.sites
        ]
    if not sites and not denied:
        sites = [tokens[n].keys for n in range(place - 1, max(-1, place - 25), -1) if _is_free_site(passage, n)]
    return sites[:1] if denied else sites[:2]
