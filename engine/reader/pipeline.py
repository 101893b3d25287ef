"""Reads a text, step by step."""

from copy import copy
from dataclasses import dataclass

from engine.case import NO, UNSURE, YES, CaseError
from engine.kb import KnowledgeBase
from engine.reader import history
from engine.reader.age_and_sex import read_age, read_sex
from engine.reader.bare import read_bare
from engine.reader.been_sick import find_been_sick
from engine.reader.course import read_course
from engine.reader.details import read_details
from engine.reader.ellipsis import fill_ellipses
from engine.reader.illnesses import named_illnesses, usual_symptom
from engine.reader.implied import add_implied
from engine.reader.index import BLANKET, MEDICINE, index_of
from engine.reader.learned import add_learned
from engine.reader.life_story import LifeStory
from engine.reader.loose import Guess, as_hits, find_guesses
from engine.reader.mechanisms import find_mechanisms
from engine.reader.mentions import settle, unsettled
from engine.reader.misread import drop_misread
from engine.reader.normal import read_normal
from engine.reader.numbers import read_numbers
from engine.reader.outcries import find_outcries
from engine.reader.passage import Hit, Passage
from engine.reader.people import Person, find_patient, find_people, is_with_writer
from engine.reader.phrases import find_phrases
from engine.reader.plausibility import drop_impossible, drop_unfounded, is_figure_of_speech
from engine.reader.reading import Reading
from engine.reader.recovery import read_recoveries
from engine.reader.relatives import read_same_problem
from engine.reader.senses import untag_adverbs
from engine.reader.stance import GUESSED, IMAGINED, mark_stances, stance_of
from engine.reader.survey import Survey
from engine.reader.times import Time, find_times, time_near
from engine.reader.triggers import is_trigger
from engine.reader.unread import find_unread
from engine.schema import Condition, Sex

MAX_TEXT = 20_000
_EMERGENCY = ("ambulance", "emergency")


@dataclass(frozen=True)
class Draft:
    """A text once the rules have read it. `age` and `sex` are those in the words."""

    passage: Passage
    illnesses: list[tuple[Hit, Condition]]
    guessed: Hit | None
    guesses: list[Guess]
    age: float | None
    sex: Sex | None
    for_someone_else: bool


def read(kb: KnowledgeBase, text: str, *, age: float | None = None, sex: Sex | None = None) -> Reading:
    """What a text says. `age` and `sex`, where known, help to choose between readings."""
    return read_through(kb, text, age, sex, sift=True)[0]


def read_through(
    kb: KnowledgeBase, text: str, age: float | None, sex: Sex | None, *, sift: bool
) -> tuple[Reading, Passage]:
    """The reading, and the passage behind it. With `sift`, what was probably misread is left out."""
    if len(text) > MAX_TEXT:
        raise CaseError("text", f"The text has {len(text):,} characters. Shorten it to {MAX_TEXT:,} or fewer.")
    draft = by_rules(Passage(kb, index_of(kb), text, age, sex))
    reading = _finished(draft, sift)
    if not reading.mentions and not draft.passage.matched and "," in text:
        # A stray comma can split the only phrase: "swollen, ankle".
        reading = _finished(by_rules(Passage(kb, index_of(kb), text.replace(",", " "), age, sex)), sift)
    return reading, draft.passage


def by_rules(passage: Passage) -> Draft:
    times = find_times(passage)
    found = find_phrases(passage)
    untag_adverbs(passage)
    passage.medicines = {hit.last for hit in found if hit.finding in passage.index.medicines}
    found += [*find_been_sick(passage, found, times), *find_mechanisms(passage)]
    return _interpreted(passage, times, found, None)


def _interpreted(fresh: Passage, times: dict[int, Time], phrases: list[Hit], guesses: list[Guess] | None) -> Draft:
    """What the loose pass finds goes through every step, so the phrases are then read again with those `guesses`."""
    kb, age, sex, passage = fresh.kb, fresh.age, fresh.sex, fresh.fork()
    found = [*map(copy, phrases), *as_hits(guesses or [])]
    passage.used.update(place for hit in found for place in hit.places)
    passage.matched = found
    mark_stances(passage, found)
    about = find_people(passage, passage.by_place(found))
    normal = list(read_normal(passage))
    found = [hit for hit in found if not passage.is_idle(hit.places)]
    past = LifeStory(passage, times)
    hits = [settled for hit in found for settled in _judged(passage, hit, times, past)]
    outcries = list(find_outcries(passage))
    hits += outcries

    symptoms = sorted(
        (h for h in hits if h.value == YES and passage.finding(h).kind == "symptom"), key=lambda h: h.first
    )
    measured = [hit for hit in read_numbers(passage, times) if hit.finding in kb.findings]
    patient = find_patient(passage, about, symptoms or measured)
    passage.others = {n for n, person in about.items() if not _is_same(passage, person, patient)}
    passage.others |= {n for n, section in enumerate(passage.section) if section == "family"}
    stated_age, stated_sex = read_age(passage, times), read_sex(passage, patient)
    passage.age, passage.sex = stated_age if age is None else age, sex or stated_sex

    diagnoses = history.read_diagnoses(passage)
    replaced = {place for hit in diagnoses for place in hit.places}
    for_someone_else = patient is not None
    own_complaint = any(hit.last not in passage.others and passage.finding(hit).region != "mind" for hit in symptoms)
    for hit in hits:
        if hit.last in passage.others or history.in_family(passage, hit):
            over = own_complaint and history.was_days_ago(passage, hit, times)
            for_someone_else |= _add_for_other(passage, hit, about.get(hit.last), over)
        elif passage.finding(hit).kind == "history" or not replaced.issuperset(hit.places):
            passage.add(hit)
    passage.credit("telling")
    events = [*history.read_events(passage, times), *_shared(passage, symptoms)]
    passage.hits = history.without_past_episodes(passage, events)
    events += history.read_new_medicines(passage, times, symptoms)
    for hit in (*diagnoses, *events, *history.read_family(passage, about)):
        # "Dad is having a stroke" is no one's history.
        if not any(hit.last in outcry.places for outcry in outcries):
            passage.add(hit)
    for hit in read_same_problem(passage, about, found):
        passage.add(hit)
    passage.credit("history")
    drop_unfounded(passage)
    _add_measured(passage, [hit for hit in measured if hit.last not in passage.others])
    drop_impossible(passage)
    fill_ellipses(passage)
    read_details(passage)
    passage.credit("sensation")
    read_recoveries(passage)
    if guesses is None:
        guesses = find_guesses(passage)
        if as_hits(guesses):
            return _interpreted(fresh, times, phrases, guesses)
    for hit in read_bare(passage, times):
        passage.add(hit)
    illnesses = list(named_illnesses(passage))
    guessed = usual_symptom(passage, illnesses)
    if guessed:
        passage.hits.append(guessed)
    read_course(passage, times)
    passage.hits += [hit for hit in normal if passage.is_current(hit.first) and passage.applies(passage.finding(hit))]
    passage.credit("course")
    return Draft(passage, illnesses, guessed, guesses, stated_age, stated_sex, for_someone_else)


def surveyed(draft: Draft) -> Survey | None:
    """Adds what the learned pass reads."""
    passage = draft.passage
    if survey := Survey.of(passage, passage.index.weights):
        add_learned(survey, {place for hit, _ in draft.illnesses for place in hit.places})
        passage.credit("learned")
    return survey


def _finished(draft: Draft, sift: bool) -> Reading:
    passage, survey = draft.passage, surveyed(draft)
    struck = drop_misread(survey) if survey and sift else []
    unread = find_unread(passage, draft.illnesses, draft.guessed, draft.guesses)
    starts = {stretch.start for stretch in unread if stretch.medicine}
    context = passage.index.language.context
    for place, token in enumerate(passage.tokens):
        if token.start in starts:
            passage.add(Hit(context.unknown_medicine, (place,)))
    add_implied(passage)
    mentions = settle(passage)
    crisis = any(mention.finding in context.crisis and mention.value != NO for mention in mentions)
    left_out = unsettled(passage, struck, mentions)
    return Reading(mentions, tuple(unread), draft.age, draft.sex, draft.for_someone_else, crisis, left_out)


def _add_measured(passage: Passage, measured: list[Hit]) -> None:
    # "Has a temperature" is a fever, but "has a temperature of 37" is only a reading.
    labels = {hit.first for hit in measured if passage.tokens[hit.first].key == hit.finding}
    labels |= {n for n, token in enumerate(passage.tokens) if token.has("joiner")}
    passage.hits = [hit for hit in passage.hits if not labels.issuperset(hit.places)]
    for hit in measured:
        passage.add(hit)
        passage.described.update(hit.places)


def _is_same(passage: Passage, person: Person, patient: Person | None) -> bool:
    if patient is None:
        return False
    tokens = passage.tokens
    one, other = tokens[person.place], tokens[patient.place]
    # "My son" may later be "my little one", but not "my daughter".
    renamed = all(t.has("child") for t in (one, other)) and not all(t.has("male", "female") for t in (one, other))
    return abs(person.place - patient.place) <= 1 or one.key == other.key or (renamed and person.mine)


def _shared(passage: Passage, symptoms: list[Hit]) -> list[Hit]:
    """What it means that someone else has the writer's symptom too."""
    context = passage.index.language.context
    # "We both have headaches" is a headache too.
    alone = {both: symptom for symptom, both in context.together.items()}
    hits = [Hit(alone[hit.finding], hit.places) for hit in passage.hits if hit.finding in alone and hit.value == YES]
    infection = any(token.has("infection") for token in passage.tokens) or any(
        passage.kb.headline(hit.finding) in context.catching and hit.finding != context.been_sick for hit in symptoms
    )
    meanings = {} if infection else context.together
    for place in filter(lambda n: is_with_writer(passage, n), range(len(passage.tokens))):
        later = passage.after(place, passage.sentence, 10)
        for hit in [hit for hit in symptoms if hit.first in later][:1]:
            name = passage.kb.headline(hit.finding)
            if name in context.together or name in context.catching:
                hits.append(Hit(meanings.get(name, context.contact), (place,)))
    return hits


def _judged(passage: Passage, hit: Hit, times: dict[int, Time], past: LifeStory) -> list[Hit]:
    """What a matched phrase says, once its negation, doubt and tense are known."""
    context = passage.index.language.context
    stance = stance_of(passage, hit)
    if hit.finding == MEDICINE or passage.section[hit.first] == "ignored":
        return []
    if hit.finding.startswith(BLANKET):
        covered = context.blankets[hit.finding.removeprefix(BLANKET)]
        return [Hit(name, hit.places, NO) for name in covered if stance == NO and name in passage.kb.findings]
    finding = passage.finding(hit)
    grave = any(step in context.crisis for step in passage.kb.lineage(hit.finding))
    if is_trigger(passage, hit):
        passage.described.update(hit.places)
        return []
    if (stance == IMAGINED and not grave) or is_figure_of_speech(passage, hit):
        return []
    if passage.index.language.measures.overdose.finding in passage.kb.lineage(hit.finding) and _is_routine(
        passage, hit
    ):
        return []
    hit.value = {GUESSED: UNSURE if finding.kind == "history" else YES, IMAGINED: YES}.get(stance, stance)
    if hit.value == UNSURE and finding.kind == "symptom" and (grave or finding.flag):
        hit.value = YES
    if hit.value == NO:
        sided = passage.around(hit.last, passage.segment, 4)
        hit.partial |= any(passage.tokens[n].key in ("left", "right", "other") for n in sided)
        return [hit]
    if finding.kind == "history":
        allergic = passage.tagged(passage.before(hit.first, passage.clause, 6), "allergic>")
        if hit.finding in passage.index.medicines:
            beside = [n for n in passage.around(hit.first, passage.segment, 2) if passage.words[n] != ":"][:3]
            allergic |= any(passage.words[n] in ("allergy", "allergies") for n in beside)
        named = hit.finding in passage.index.long_term and history.is_only_named(passage, hit)
        if allergic or named or history.is_stale(passage, hit, times):
            return []
        if hit.finding in context.given_up and history.is_given_up(passage, hit):
            hit.finding = context.given_up[hit.finding]
    elif finding.kind == "symptom" and (history.is_over(passage, hit, times) or past.holds(hit)):
        time = time_near(passage, times, hit.last, passage.clause)
        later = context.after_effects.get(passage.kb.headline(hit.finding))
        recent = later in context.events and time is not None and time.days <= context.events[later].within
        return [Hit(later, hit.places)] if later and recent else []
    return [hit]


def _is_routine(passage: Passage, hit: Hit) -> bool:
    """ "Took all my tablets as prescribed" is no overdose, nor is "I take all my tablets"."""
    words = [passage.spelled(place) for place in hit.places]
    habit = words[:2] in (["take", "all"], ["takes", "all"]) and hit.first not in passage.stances
    if habit and passage.tagged(passage.before(hit.first, passage.segment, 1), "subject"):
        return True
    return passage.tagged(passage.after(hit.last, passage.segment, 3), "routine")


def _add_for_other(passage: Passage, hit: Hit, person: Person | None, over: bool) -> bool:
    """Keeps what matters of another person's illness. Says whether it is an emergency of theirs."""
    kb, context = passage.kb, passage.index.language.context
    lineage = list(kb.lineage(hit.finding))
    if hit.finding in context.family or hit.finding == context.contact or context.contact in lineage:
        passage.add(hit)
    elif hit.value == YES and passage.section[hit.first] == "present" and person is not None:
        urgent = not over and any(
            kb.findings[step].flag in _EMERGENCY or step in (*context.crisis, *context.alarming) for step in lineage
        )
        clause = passage.around(hit.last, passage.clause)
        urgent |= not set(lineage).isdisjoint(context.alarming_now) and not passage.tagged(clause, "past", "was")
        if urgent and person.mine and not passage.tagged(clause, "long_ago", "died"):
            passage.add(hit)
            return True
        if any(step in context.catching for step in lineage):
            passage.add(Hit(context.contact, hit.places))
        elif passage.finding(hit).kind == "history" and (person.place in hit.places or hit.finding in context.shared):
            passage.add(hit)
    return False
