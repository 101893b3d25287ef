"""Attaches cues, and qualities with no site, to the symptom that they describe."""

from bisect import bisect_left

from engine.case import NO, YES
from engine.reader.matching import Match, find
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import is_glue
from engine.reader.stance import stance_of

# How many symptoms back a later sentence can refer.
_LOOK_BACK = 12
# A lone word describes a symptom of an earlier sentence only within this many sentences.
_LONE_WORD_SENTENCES = 2


class Topics:
    """The symptoms named so far, and which of them some words could be about."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.named = [hit for hit in passage.hits if passage.finding(hit).kind != "history" and hit.value in (YES, NO)]
        self.held = passage.by_place(self.named)
        self.affirmed = sorted((hit for hit in self.named if hit.value == YES), key=lambda hit: hit.first)
        self.starts = [hit.first for hit in self.affirmed]

    def beside(self, places: tuple[int, ...]) -> list[Hit]:
        """Those in the same segment, nearest first; on a tie, the one that follows."""
        passage = self.passage
        near = {*passage.around(places[0], passage.segment), *passage.around(places[-1], passage.segment)}
        hits = dict.fromkeys(hit for n in sorted(near) for hit in self.held.get(n, ()))
        outside = [hit for hit in hits if not set(hit.places) <= set(places)]
        return sorted(outside, key=lambda hit: (max(hit.first - places[-1], places[0] - hit.last, 0), -hit.first))

    def ahead(self, place: int) -> list[Hit]:
        """The symptom that a run of describing words leads up to: "sharp, burning chest pain"."""
        passage = self.passage
        for later in passage.after(place, passage.clause, 7):
            token = passage.tokens[later]
            if later in self.held:
                return self.held[later]
            if token.has("article", "verb", "link", "subject") or (is_glue(token) and token.word != "of"):
                break
        return []

    def earlier(self, place: int) -> list[Hit]:
        """The affirmed ones before a place: this sentence's nearest first, then each earlier sentence's in order."""
        end = bisect_left(self.starts, place)
        sentence = self.passage.sentence
        recent = self.affirmed[max(0, end - _LOOK_BACK) : end]
        here = [hit for hit in reversed(recent) if sentence[hit.first] == sentence[place]]
        rest = sorted((hit for hit in recent if hit not in here), key=lambda hit: -sentence[hit.first])
        return [*here, *rest, *self.affirmed[: min(end, 1)]]


def read_details(passage: Passage) -> None:
    cues = find(passage.tokens, passage.index.cues)
    cues = [cue for cue in cues if not cue.shared and cue.cost < 3 and _is_current(passage, cue.places[0])]
    taken: set[int] = set()
    _attach(passage, cues, taken)
    _place_qualities(passage)
    # A detail found in the first round can have details of its own.
    _attach(passage, cues, taken)


def _is_current(passage: Passage, place: int) -> bool:
    return passage.section[place] == "present" and place not in passage.others


def _attach(passage: Passage, cues: list[Match], taken: set[int]) -> None:
    topics = Topics(passage)
    groups: dict[tuple[int, ...], list[Match]] = {}
    for cue in cues:
        groups.setdefault(cue.places, []).append(cue)
    for places, rivals in groups.items():
        if taken.issuperset(places):
            continue
        for anchor in _anchors(topics, places):
            if fitting := [cue for cue in rivals if _fits(topics, cue, anchor)]:
                if _add(passage, fitting, anchor):
                    taken.update(places)
                break


def _anchors(topics: Topics, places: tuple[int, ...]) -> list[Hit]:
    passage, first = topics.passage, places[0]
    segment = passage.around(first, passage.segment)
    if beside := topics.beside(places):
        inner = [hit for hit in beside if hit.first < first]
        # "Headache with vomiting that is worse at night" can still be about the headache.
        return beside + [
            h
            for h in topics.earlier(first)
            if inner and len(places) > 1 and passage.clause[h.first] == passage.clause[first]
        ]
    earlier = topics.earlier(first)
    clause = passage.around(first, passage.clause)
    if any(passage.tokens[n].key == "pain" and n not in topics.held and n not in places for n in clause):
        return [hit for hit in earlier if is_pain(passage, hit.finding)] or earlier
    if any(
        n in passage.used and n not in topics.held and passage.tokens[n].word.isalpha() and n not in passage.described
        for n in segment
    ):
        return []
    if passage.tagged(passage.before(first, passage.clause), "deny") and not passage.tagged(clause, "anaphor"):
        # One item in a list of denials says nothing of an earlier sentence.
        earlier = [hit for hit in earlier if passage.sentence[hit.first] == passage.sentence[first]]
    if len(places) == 1 and not passage.tagged(clause, "anaphor"):
        strangers = sum(n not in passage.used and not _is_small(passage, n) for n in segment if n not in places)
        limit = _LONE_WORD_SENTENCES if strangers <= 2 else 0
        earlier = [hit for hit in earlier if passage.sentence[first] - passage.sentence[hit.first] <= limit]
    return topics.ahead(places[-1]) + earlier


def _is_small(passage: Passage, place: int) -> bool:
    return is_glue(passage.tokens[place]) or passage.tokens[place].has(
        "filler", "modifier", "joiner", "quality", "site"
    )


def is_pain(passage: Passage, finding: str) -> bool:
    return any(step in passage.index.pains for step in passage.kb.lineage(finding))


def _fits(topics: Topics, cue: Match, anchor: Hit) -> bool:
    passage, kb = topics.passage, topics.passage.kb
    detail = kb.findings[cue.target]
    lineage = list(kb.lineage(anchor.finding))
    if detail.parent is None or not passage.applies(detail):
        return False
    # Two words are enough to name a detail of a detail: "lower right" of belly pain.
    skips = len(cue.places) > 1 and kb.findings[detail.parent].parent in lineage and kb.headline(cue.target) in lineage
    if detail.parent not in lineage and not skips:
        return False
    holders = [hit for place in cue.places for hit in topics.held.get(place, ())]
    if len(holders) < len(cue.places) or not all(place in topics.held for place in cue.places):
        return True
    # Words that are all spoken for can still describe the symptom that holds them, but not as its bare name.
    family = all(kb.headline(hit.finding) == kb.headline(cue.target) for hit in holders)
    refines = all(hit.finding in kb.lineage(cue.target) for hit in holders)
    telling = any(passage.tokens[n].has("site", "quality") and passage.tokens[n].key != "pain" for n in cue.places)
    sided = refines and all(passage.tokens[n].key in ("left", "right", "both") for n in cue.places)
    return family and (sided or (telling and cue.cost < 0.2)) and anchor.value == YES and anchor.finding != cue.target


def _add(passage: Passage, fitting: list[Match], anchor: Hit) -> bool:
    best = min(cue.cost for cue in fitting)
    for cue in (cue for cue in fitting if cue.cost < best + 1):
        hit = Hit(cue.target, cue.places, partial=cue.broad and passage.tokens[cue.places[0]].key != "radiate")
        stance = stance_of(passage, hit)
        if anchor.value == NO:
            if passage.segment[anchor.last] != passage.segment[hit.first]:
                return False
            # "No chest pain on exertion" denies the detail alone.
            anchor.partial, stance = True, NO
        elif stance not in (YES, NO):
            stance = YES if stance == "guessed" else ""
        if stance:
            hit.value = stance
            passage.add(hit)
            passage.described.update(hit.places)
    return True


def _place_qualities(passage: Passage) -> None:
    """ "The knee hurts. It is also swollen" is a swollen knee."""
    topics = Topics(passage)
    for place, token in enumerate(passage.tokens):
        if not token.has("quality") or place in passage.used or not _is_current(passage, place):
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
        pairs = passage.index.pairs
        qualities = [token.key, *sorted(token.keys - {token.key})]
        found = (
            (q, pairs[q, s])
            for keys in sites
            for q in qualities
            for s in _narrow_first(passage, keys)
            if (q, s) in pairs
        )
        if pair := next(found, None):
            hit.finding, hit.partial = pair[1], pair[0] != token.key
            passage.add(hit)
            passage.described.add(place)


def _narrow_first(passage: Passage, keys: frozenset[str]) -> list[str]:
    broader = passage.index.lexicon.broader
    return sorted(keys, key=lambda key: (-len(broader.get(key, frozenset()) & keys), key))


def _is_free_site(passage: Passage, place: int) -> bool:
    return passage.tokens[place].has("site") and place not in passage.used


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
    near = [n for n in passage.before(place, passage.sentence, 20) if tokens[n].has("site")]
    sites = [tokens[n].keys for n in near if passage.stances.get(n) != NO or passage.clause[n] == passage.clause[place]]
    for topic in earlier[-1:] if denied else earlier[:3]:
        sites += [tokens[n].keys for n in topic.places if tokens[n].has("site")]
        sites += [
            frozenset({passage.index.sites[s]}) for s in passage.kb.lineage(topic.finding) if s in passage.index.sites
        ]
    if not sites and not denied:
        sites = [tokens[n].keys for n in range(place - 1, max(-1, place - 25), -1) if _is_free_site(passage, n)]
    return sites[:1] if denied else sites[:2]
