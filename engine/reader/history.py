"""Tells what is past from what is present, and reads past diagnoses, recent events and family history."""

from itertools import takewhile

from engine.case import NO, YES
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import PatternSet, is_glue
from engine.reader.people import Person
from engine.reader.stance import stance_of
from engine.reader.times import Time, time_near

# A symptom that someone "had" this many days ago is no longer the complaint.
_OVER_AFTER = 14
_DAYS_PAST = 2
_PREGNANCY_DAYS = 300


def is_over(passage: Passage, hit: Hit, times: dict[int, Time]) -> bool:
    """Whether a symptom belongs to the past."""
    kb, finding = passage.kb, passage.finding(hit)
    if hit.finding in passage.index.language.context.qualifiers and passage.tagged(hit.places, "alike"):
        # "Had similar symptoms last year" can only be told of the past.
        return False
    lineage = list(kb.lineage(hit.finding))
    lasting = any(kb.findings[step].flag or step in passage.index.language.context.lasting for step in lineage)
    clause = passage.around(hit.last, passage.clause, 12)
    lead = passage.before(hit.first, passage.clause, 12)
    now = next((n for n in lead if passage.words[n] in ("is", "has")), None)
    if now is not None and any(passage.words[n] == "who" for n in lead if n < now - 1):
        # "A boy who had surgery last month is pale."
        clause = [n for n in clause if n >= now]
        times = {first: time for first, time in times.items() if first > now}
    later = passage.after(hit.first, passage.clause, 12)
    if passage.tagged(hit.places, "long_ago") or any(passage.words[n] == "used" for n in later):
        # "Shorter than I used to be" and "no joy in what I used to love" are about now.
        clause = [n for n in clause if not passage.tokens[n].has("long_ago")]
    time = time_near(passage, times, hit.last, passage.clause)
    if passage.section[hit.first] in ("history", "medicine"):
        if passage.tagged(passage.around(hit.last, passage.segment, 5), "bygone") and not passage.tagged(
            clause, "verb", "present_time"
        ):
            return True
        # Red flags and recent events count wherever they are written.
        listed = not passage.tagged(clause, "subject", "verb")
        if (
            listed
            and not finding.flag
            and not (time and time.days < _OVER_AFTER)
            and not passage.tagged((n for n in clause if not passage.tokens[n].has("link")), "recently")
        ):
            return True
    if not lasting and (_has_ended(passage, hit) or _is_finished(passage, hit, times)):
        return True
    if passage.tagged(passage.after(hit.last, passage.sentence), "come_back"):
        return False
    segment = [n for n in clause if passage.segment[n] == passage.segment[hit.last]]
    # "Last year he had a rash" is over, whatever the rest of the clause lasted "for".
    dated = passage.tagged(segment, "long_ago", "past_year") and "had" in (passage.words[n] for n in segment)
    if passage.tagged([n for n in (segment if dated else clause) if not passage.tokens[n].has("long_ago")], "ongoing"):
        return False
    had = passage.tagged(clause, "past") and any(passage.words[n] in ("had", "was") for n in clause)
    if passage.tagged(clause, "past_year") and (had or passage.words[hit.last].endswith("ed")):
        return True
    if had and not lasting and passage.tagged(clause, "back_then"):
        return True
    if time and time.kind in ("ago", "named"):
        return (had and not lasting and time.days >= _OVER_AFTER) or (time.days > 300 and (had or lasting))
    return any(passage.tokens[n].has("long_ago") for n in clause) and time is None


def was_days_ago(passage: Passage, hit: Hit, times: dict[int, Time]) -> bool:
    """Whether a brief attack, such as a faint, is told as days past. An injury stays urgent."""
    context = passage.index.language.context
    lineage = passage.index.lineages[hit.finding]
    if lineage.isdisjoint(context.brief) or not lineage.isdisjoint(context.likened):
        return False
    clause = passage.around(hit.last, passage.clause, 12)
    time = time_near(passage, times, hit.last, passage.segment)
    past = passage.words[hit.last].endswith("ed") or any(passage.words[n] == "had" for n in clause)
    goes_on = passage.tagged(clause, "ongoing") or passage.tagged(
        passage.after(hit.last, passage.sentence), "he", "she", "relapse"
    )
    return past and not goes_on and time is not None and time.kind in ("ago", "named") and time.days >= _DAYS_PAST


def _is_finished(passage: Passage, hit: Hit, times: dict[int, Time]) -> bool:
    """ "Got over the cough" and "the rash cleared last week", but not "the rash is over my chest"."""
    rest = passage.after(hit.last, passage.sentence)
    if passage.tagged(rest, "relapse", "flare") or any(passage.tokens[n].key == "return" for n in rest):
        return False
    if passage.tagged(passage.before(hit.first, passage.segment, 2), "got_over>"):
        return not passage.tagged(passage.before(hit.first, passage.clause, 7), "unable")
    later = [n for n in passage.after(hit.last, passage.segment) if not passage.tokens[n].has("verb", "present_time")]
    dated = len(later) > 1 and later[1] in times and times[later[1]].kind in ("ago", "named")
    if later and passage.words[later[0]] == "over" and not passage.tagged([later[0] - 1], "verb", "present_time"):
        # "When I roll over", "over and over".
        return False
    return passage.tagged(later[:1], "finished") and (len(later) == 1 or dated)


def _has_ended(passage: Passage, hit: Hit) -> bool:
    later = passage.after(hit.last, passage.sentence, 9)
    for place in later:
        token = passage.tokens[place]
        if token.has("ended"):
            if _goes_on_to_state(passage, place):
                return False
            # In "has stopped going out", something else has stopped.
            if passage.tagged(passage.before(place, passage.sentence, 1), "joiner") and any(
                passage.spelled(n).endswith("ing") for n in passage.after(place, passage.segment, 2)
            ):
                return False
            return (
                not passage.tagged(passage.before(place, passage.clause, 3), "deny_verb", "deny")
                and not passage.tagged(passage.after(place, passage.sentence, 4), "link")
                and "return" not in (passage.tokens[n].key for n in passage.after(place, passage.sentence, 8))
            )
        if place in passage.used and not token.has("filler"):
            break
    return False


def _goes_on_to_state(passage: Passage, place: int) -> bool:
    """ "The wheeze has gone quiet" and "the rash has gone purple" are still there."""
    gone = next((n for n in (place, *passage.after(place, passage.segment, 1)) if passage.words[n] == "gone"), None)
    later = [] if gone is None else passage.after(gone, passage.segment, 3)
    return passage.tagged(later, "quality", "site", "hue", "state")


def read_diagnoses(passage: Passage) -> list[Hit]:
    """Illnesses named as past ones. Each takes the place of a symptom in the same words."""
    hits = []
    for hit in _hits(passage, passage.index.diagnoses):
        before = passage.before(hit.first, passage.clause, 8)
        stance = stance_of(passage, hit)
        dated = passage.tagged(passage.around(hit.last, passage.segment, 8), "long_ago")
        said = passage.tagged(before, "past>") and not _is_present(passage, hit, before)
        said |= hit.finding in passage.index.language.context.standing and not in_family(passage, hit)
        if passage.tagged(passage.after(hit.last, passage.segment, 2), "normal") or is_only_named(passage, hit):
            continue
        if (
            hit.first not in passage.others
            and stance in (YES, NO)
            and (passage.section[hit.first] == "history" or dated or said)
        ):
            hit.value = stance
            hits.append(hit)
    return hits


def _is_present(passage: Passage, hit: Hit, before: list[int]) -> bool:
    """ "A two-day history of seizures" and "has just had a stroke" are today's news."""
    words = [passage.words[n] for n in before]
    if "history" in words:
        place = before[words.index("history")]
        return any(
            passage.words[n] in passage.index.time_units or passage.tokens[n].has("number")
            for n in passage.before(place, passage.segment, 1)
        )
    if not passage.tagged([n for n in before if passage.words[n] not in ("had", "old")], "past>"):
        # A bare "had" says too little where the same words are a symptom.
        return hit.first in passage.used or "just" in words or "old" in words
    return False


def read_events(passage: Passage, times: dict[int, Time]) -> list[Hit]:
    hits = []
    for hit in _hits(passage, passage.index.events):
        time = time_near(passage, times, hit.last, passage.clause)
        if time and time.kind == "span" and passage.words[time.first - 1] != "since":
            time = None
        said = passage.tagged(passage.around(hit.first, passage.segment, 6), "recently")
        recent = time.days <= passage.index.language.context.events[hit.finding].within if time else said
        hit.value = stance_of(passage, hit)
        if recent and hit.value in (YES, NO) and hit.first not in passage.others:
            hits.append(hit)
    return hits


def read_new_medicines(passage: Passage, times: dict[int, Time], complaint: list[Hit]) -> list[Hit]:
    """ "Started allopurinol two weeks ago". In "the rash started after aspirin", it is the rash that did."""
    context, felt = passage.index.language.context, passage.by_place(complaint)
    hits = []
    for place in sorted(passage.medicines - passage.others - passage.stances.keys()):
        near = passage.around(place, passage.segment, 5)
        verb = next((n for n in near if passage.tokens[n].has("newly")), None)
        if verb is None or passage.section[place] == "ignored" or any(n in felt for n in near if n < verb):
            continue
        time = time_near(passage, times, place, passage.segment)
        recent = time.days <= context.new_within if time else "recently" in (passage.words[n] for n in near)
        # What was given for the complaint did not cause it.
        if recent and "for" not in (passage.words[n] for n in near) and not passage.tagged(near, "link"):
            hits.append(Hit(context.new_medicine, tuple(sorted((verb, place)))))
    return hits


def without_past_episodes(passage: Passage, events: list[Hit]) -> list[Hit]:
    """ "Had a head cold ten days ago" is a recent cold, and no runny nose now."""
    after_effects = passage.index.language.context.after_effects
    over = {(event.finding, event.last) for event in events if _was_had(passage, event.last)}
    return [hit for hit in passage.hits if (after_effects.get(hit.finding), hit.last) not in over]


def _was_had(passage: Passage, place: int) -> bool:
    verbs = [passage.words[n] for n in passage.around(place, passage.segment, 6) if passage.tokens[n].has("verb")]
    return verbs == ["had"] and passage.tagged(passage.after(place, passage.segment, 5), "ago")


def is_stale(passage: Passage, hit: Hit, times: dict[int, Time]) -> bool:
    """Whether an event that must be recent is dated too long ago."""
    event = passage.index.language.context.events.get(hit.finding)
    time = time_near(passage, times, hit.last, passage.segment)
    if hit.finding == passage.index.language.context.pregnancy:
        was = passage.tagged(passage.before(hit.first, passage.segment, 1), "was")
        return (
            was
            and passage.tagged(passage.around(hit.last, passage.segment, 5), "long_ago")
            and (time is None or time.days > _PREGNANCY_DAYS)
        )
    return event is not None and time is not None and time.kind in ("ago", "named") and time.days > event.within


def is_given_up(passage: Passage, hit: Hit) -> bool:
    near = [*passage.before(hit.first, passage.segment, 2)]
    later = [n for n in passage.after(hit.last, passage.sentence, 5) if not is_glue(passage.tokens[n])]
    # "Smoked a pack a day for decades and stopped last year."
    ends = (n for n in passage.after(hit.last, passage.sentence, 14) if passage.tokens[n].has("stopped>"))
    bare = any(n not in passage.stances and _has_no_object(passage, n) for n in ends)
    return passage.tagged(near, "stopped>") or passage.tagged(later, "stopped") or bare


def _has_no_object(passage: Passage, verb: int) -> bool:
    later = passage.after(verb, passage.segment, 1)
    lead = passage.before(verb, passage.segment)
    dated = not later or passage.tagged(later, "number", "long_ago", "past_year", "recently", "since", "roughly")
    return dated and all(passage.tokens[n].has("joiner", "turn", "subject", "verb") for n in lead)


def read_family(passage: Passage, about: dict[int, Person]) -> list[Hit]:
    hits = []
    for hit in _hits(passage, passage.index.family):
        of_kin = hit.first in passage.others and hit.first in about and about[hit.first].kin
        if of_kin or passage.section[hit.first] == "family" or in_family(passage, hit):
            hit.value = stance_of(passage, hit)
            if hit.value in (YES, NO):
                hits.append(hit)
    return hits


def in_family(passage: Passage, hit: Hit) -> bool:
    """ "Smoker, family history of angina" tells of the patient's smoking."""
    if hit.finding not in passage.index.language.context.family and passage.tagged(hit.places, "in_family"):
        return False
    # A verb ends it: "a man with a family history of gout has chest pain".
    lead = takewhile(lambda n: not _ends_family(passage, hit, n), passage.before(hit.first, passage.clause, 10))
    near = (hit.first, *lead, *passage.after(hit.first, passage.segment, 10))
    # "Asthma and eczema run in the family."
    later = [n for n in passage.after(hit.first, passage.clause, 10) if passage.words[n] in ("in", "run", "runs")]
    return passage.tagged((*near, *later), "in_family")


def _ends_family(passage: Passage, hit: Hit, place: int) -> bool:
    return passage.words[place] in ("has", "presents", "complains", "reports") and not (
        hit.finding in passage.index.language.context.family or passage.tagged([place - 1], "relative", "in_family")
    )


def is_only_named(passage: Passage, hit: Hit) -> bool:
    """Whether an illness is feared, tested for or guarded against. "Worried about my asthma" still has it."""
    if passage.tagged(passage.after(hit.last, passage.segment, 1), "only_named_by"):
        return True
    for place in passage.before(hit.first, passage.clause, 5):
        token = passage.tokens[place]
        if token.has("only_named>") or token.has("possessive", "comma", "verb", "link", "subject", "past"):
            return token.has("only_named>")
    return False


def _hits(passage: Passage, patterns: PatternSet) -> list[Hit]:
    """The closest matches that do not overlap. The same words can name two things, as a caesarean does."""
    hits, taken, chosen = [], set[int](), set[tuple[tuple[int, ...], tuple[str, ...]]]()
    for match in passage.find(patterns):
        wanted = match.target in passage.kb.findings and passage.section[match.places[0]] != "ignored"
        wording = (match.places, match.pattern.words)
        if wanted and match.cost < 2 and (taken.isdisjoint(match.places) or wording in chosen):
            chosen.add(wording)
            taken.update(match.places)
            hits.append(Hit(match.target, match.places))
    return hits
