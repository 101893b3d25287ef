"""Attaches cues to the symptom that they describe."""

from itertools import takewhile

from engine.case import NO, YES
from engine.reader.matching import Match
from engine.reader.passage import CUE, Hit, Passage
from engine.reader.patterns import is_glue
from engine.reader.sensations import is_bare_quality, place_sensations
from engine.reader.stance import stance_of
from engine.reader.tellings import has_other_sense
from engine.reader.times import runs_to_now
from engine.reader.topics import Topics, is_pain

# A lone word describes a symptom of an earlier sentence only within this many sentences.
_LONE_WORD_SENTENCES = 2


def read_details(passage: Passage) -> None:
    cues = passage.find(passage.index.cues)
    cues = [cue for cue in cues if not cue.shared and cue.cost < 3 and passage.is_current(cue.places[0])]
    eased = {place for cue in cues if _is_at_ease(passage, cue) for place in cue.places}
    passage.used |= eased
    cues = [cue for cue in cues if not passage.is_idle(cue.places) and eased.isdisjoint(cue.places)]
    taken: set[int] = set()
    _attach(passage, cues, taken)
    place_sensations(passage)
    # A detail found in the first round can have details of its own.
    _attach(passage, cues, taken)


def _is_at_ease(passage: Passage, cue: Match) -> bool:
    """ "Fine sitting down" and "at rest I feel nothing" say when a symptom is not there."""
    segment = passage.around(cue.places[0], passage.segment, 8)
    if not passage.tagged([n for n in segment if n not in cue.places], "at_ease") or passage.tagged(
        segment, "unable", "quality", "was"
    ):
        return False
    return passage.used.isdisjoint(segment)


def _attach(passage: Passage, cues: list[Match], taken: set[int]) -> None:
    topics = Topics(passage)
    groups: dict[tuple[int, ...], list[Match]] = {}
    heard = {passage.kb.headline(hit.finding) for hit in topics.named}
    heard |= {name for hit in topics.affirmed for name in _broader(passage, hit)}
    for cue in cues:
        if heard.isdisjoint(passage.index.lineages[cue.target]):
            continue
        groups.setdefault(cue.places, []).append(cue)
    for places, rivals in groups.items():
        if taken.issuperset(places):
            continue
        # Whether a cue fits depends only on the finding and its value.
        anchors: dict[tuple[str, str | float], Hit] = {}
        for anchor in _anchors(topics, places):
            anchors.setdefault((anchor.finding, anchor.value), anchor)
        for anchor in anchors.values():
            if fitting := [cue for cue in rivals if _fits(topics, cue, anchor) and _is_literal(passage, cue)]:
                if _add(passage, fitting, anchor):
                    taken.update(places)
                break


def _is_literal(passage: Passage, cue: Match) -> bool:
    return not has_other_sense(passage, cue.target, cue.places)


def _broader(passage: Passage, hit: Hit) -> list[str]:
    """What a symptom is a kind of. Knee pain that "flits about" is joint pain that does."""
    findings = passage.kb.findings
    return [kind for name in passage.kb.lineage(hit.finding) if (kind := findings[name].kind_of)]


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
        if passage.tokens[first].has("site") and _has_own_news(passage, first):
            return topics.ahead(first)
        strangers = sum(n not in passage.used and not _is_small(passage, n) for n in segment if n not in places)
        limit = _LONE_WORD_SENTENCES if strangers <= 2 and not _is_done_to_a_thing(passage, first) else 0
        earlier = [hit for hit in earlier if passage.sentence[first] - passage.sentence[hit.first] <= limit]
    return topics.ahead(places[-1]) + earlier


def _is_done_to_a_thing(passage: Passage, place: int) -> bool:
    """In "I carried some heavy shopping", the word belongs to an everyday noun, and not to an earlier symptom."""
    acted = passage.tagged(passage.before(place, passage.segment, 3), "handling")
    return acted and any(not _is_small(passage, n) for n in passage.after(place, passage.segment, 1))


def _has_own_news(passage: Passage, place: int) -> bool:
    """A site with no "on" before it is no place of an earlier symptom if more is said: "hands like ice"."""
    if passage.tagged(passage.before(place, passage.clause, 8), "locating"):
        return False
    later = takewhile(lambda n: not passage.tokens[n].has("comma"), passage.after(place, passage.clause, 4))
    told = (*passage.before(place, passage.segment, 4), *later)
    return any(n not in passage.used and not _is_small(passage, n) for n in told)


def _is_small(passage: Passage, place: int) -> bool:
    return is_glue(passage.tokens[place]) or passage.tokens[place].has(
        "filler", "modifier", "joiner", "quality", "site", "also"
    )


def _fits(topics: Topics, cue: Match, anchor: Hit) -> bool:
    passage, kb = topics.passage, topics.passage.kb
    detail = kb.findings[cue.target]
    lineage = passage.index.lineages[anchor.finding]
    if detail.parent is None or not passage.applies(detail):
        return False
    if cue.target in passage.index.language.context.long_lasting and _has_own_time(passage, cue, anchor):
        return False
    # Two words are enough to name a detail of a detail: "lower right" of belly pain.
    skips = len(cue.places) > 1 and kb.findings[detail.parent].parent in lineage and kb.headline(cue.target) in lineage
    # "Dizzy for the past few hours" is no vertigo that lasts hours.
    skips = skips and not (passage.tagged(cue.places, "time_unit") and runs_to_now(passage, cue.places[0]))
    if detail.parent not in lineage and anchor.value == YES and detail.parent in _broader(passage, anchor):
        return not detail.flag and (len(cue.places) > 1 or cue.places[0] not in topics.held)
    # A red flag is never skipped over: "vomiting large volumes" is not vomiting blood.
    if detail.parent not in lineage and (not skips or kb.findings[detail.parent].flag):
        return False
    holders = [hit for place in cue.places for hit in topics.held.get(place, ())]
    if len(holders) < len(cue.places) or not all(place in topics.held for place in cue.places):
        return True
    if all(is_bare_quality(passage, hit) for hit in holders) and kb.headline(anchor.finding) != holders[0].finding:
        # "Itchy" alone is itching, and beside a rash it also describes the rash.
        return anchor.value == holders[0].value == YES and passage.clause[anchor.first] == passage.clause[cue.places[0]]
    # Words that are all spoken for can still describe the symptom that holds them, but not as its bare name.
    family = all(kb.headline(hit.finding) == kb.headline(cue.target) for hit in holders)
    refines = all(hit.finding in kb.lineage(cue.target) for hit in holders)
    telling = any(passage.tokens[n].has("site", "quality") and passage.tokens[n].key != "pain" for n in cue.places)
    sided = refines and all(passage.tokens[n].key in ("left", "right", "both") for n in cue.places)
    return family and (sided or (telling and cue.cost < 0.2)) and anchor.value == YES and anchor.finding != cue.target


def _has_own_time(passage: Passage, cue: Match, anchor: Hit) -> bool:
    """In "a cold for five days, fever tonight", the five days are not the fever's. Nor are those of other news."""
    if passage.sentence[anchor.last] != passage.sentence[cue.places[0]]:
        segment = passage.around(cue.places[0], passage.segment)
        if passage.tagged(cue.places, "time_unit") and not passage.tagged(segment, "anaphor", "began", "lasted"):
            return True
    own = passage.around(anchor.last, passage.segment, 6)
    return cue.places[0] not in own and any(any(passage.index.times.at(passage.words, n)) for n in own)


def _add(passage: Passage, fitting: list[Match], anchor: Hit) -> bool:
    best = min(cue.cost for cue in fitting)
    for cue in (cue for cue in fitting if cue.cost < best + 1):
        partial = cue.broad and passage.tokens[cue.places[0]].key != "radiate"
        hit = Hit(cue.target, cue.places, partial=partial, source=CUE, cost=cue.cost)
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
