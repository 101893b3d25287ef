"""Reads how long the main complaint has gone on, how it began and how bad it is."""

from collections.abc import Iterator

from engine.case import NO, YES
from engine.reader.passage import Hit, Passage
from engine.reader.times import Time, runs_to_now
from engine.reader.topics import Topics, is_pain

_LONG = 300


def read_course(passage: Passage, times: dict[int, Time]) -> None:
    topics = Topics(passage)
    symptoms = passage.symptoms()
    main = passage.kb.headline(symptoms[0].finding) if symptoms else None
    dated = [(time, about) for time in times.values() if (about := _dated(topics, time)) is not None]
    timed = {passage.segment[time.first] for time in times.values() if time.kind in ("named", "span", "ago")}
    for time, about in dated:
        # "A cold for five days, fever tonight": the fever has a time of its own.
        own = passage.segment[time.first]
        lasting = [
            hit
            for hit in about or symptoms[:1]
            if passage.segment[hit.last] not in timed or passage.segment[hit.last] == own
        ]
        for hit in _long_lasting(passage, time, lasting):
            passage.add(hit)
    days = None
    start = symptoms[0].first if symptoms else 0
    dated = [(time, about) for time, about in dated if not _is_aside(passage, time, about, main)]
    dated = [(time, about) for time, about in dated if not _is_one_attack(passage, time)]
    if dated:
        time, _ = min(dated, key=lambda pair: _remoteness(passage, pair[0], pair[1], main, start))
        days = round(time.days, 4)
        passage.add(Hit("duration", (time.first, time.last), days))
    if symptoms:
        _read_onset(topics, days)
        _read_severity(topics, passage.kb.headline(symptoms[0].finding))


def _dated(topics: Topics, time: Time) -> list[Hit] | None:
    """The symptoms that a time is the duration of; an empty list if it is the whole illness's; None if neither."""
    passage, place = topics.passage, time.first
    if time.kind in ("age", "gestation", "other") or passage.section[place] != "present" or place in passage.others:
        return None
    if passage.tagged(passage.before(place, passage.segment, 5), "last_period>"):
        return None
    segment, clause = passage.around(place, passage.segment), passage.around(place, passage.clause)
    near = [hit for n in clause for hit in topics.held.get(n, ()) if passage.finding(hit).kind == "symptom"]
    about = [hit for hit in dict.fromkeys(near) if hit.value == YES]
    # What follows "while" or "after" is the setting, not the thing dated.
    setting = next(
        (n for n in sorted(segment) if n > time.last and passage.tokens[n].has("link", "without")), len(passage.tokens)
    )
    segment = [n for n in segment if n < setting or n in topics.held]
    # "A plumber with a week of cough" dates what follows.
    leads = about and any(passage.words[n] == "of" for n in passage.after(time.last, passage.segment, 2))
    nearest = next(
        (n for n in segment if (n > place or not leads) and n in passage.used and n not in passage.described), None
    )
    since = passage.tagged(passage.before(place, passage.clause, 8), "since")
    if not about and _tells_whole_illness(topics, time, nearest):
        return []
    if nearest is not None and not (since and about) and not any(hit in about for hit in topics.held.get(nearest, ())):
        return None
    if (
        time.kind == "span"
        and any(passage.kb.headline(hit.finding) in passage.index.language.context.brief for hit in about[:1])
        and time.days < 1 / 24
    ):
        return None
    # "Two days ago, she began..."
    opener = [] if passage.before(place, passage.sentence, 1) else passage.after(time.last, passage.sentence, 5)
    began = passage.tagged([*clause, *opener], "began")
    lasted = passage.tagged(passage.before(place, passage.segment, 3), "lasted")
    if time.kind == "vague":
        return about if nearest is not None else None
    if about:
        incidental = time.kind != "span" and nearest is None and not began and not lasted
        return (
            None if incidental or (time.kind == "named" and time.days > _LONG and not lasted and not began) else about
        )
    strangers = [n for n in segment if (n < time.first or time.last < n < time.last + 3) and not _is_plain(passage, n)]
    # A time that opens the sentence after the complaint dates it: "Twisted my ankle. Yesterday."
    answers = any(passage.sentence[hit.first] == passage.sentence[place] - 1 for hit in topics.affirmed[:1]) and all(
        _is_plain(passage, n) for n in passage.before(place, passage.sentence)
    )
    if answers and (time.kind == "ago" or not strangers):
        return []
    return [] if len(strangers) <= (2 if began else 0) and (began or time.kind == "span" or lasted) else None


def _tells_whole_illness(topics: Topics, time: Time, nearest: int | None) -> bool:
    """ "Well until three weeks ago", and "six months of..." before something that is no past history."""
    passage = topics.passage
    lead = passage.before(time.first, passage.sentence, 12)
    if time.kind == "ago":
        until = any(passage.words[n] == "until" for n in lead[:3])
        return until and passage.tagged(lead, "in_health")
    following = [passage.words[n] for n in passage.after(time.last, passage.segment, 1)]
    opens = following in (["of"], ["history"]) and all(passage.tokens[n].has("article") for n in lead)
    return time.kind == "span" and opens and nearest is not None and nearest in topics.held


def _is_one_attack(passage: Passage, time: Time) -> bool:
    """ "The headaches last four hours" and "standing for ten minutes" are not how long the illness has gone on."""
    if time.kind != "span" or runs_to_now(passage, time.first):
        return False
    lead = [n for n in passage.before(time.first, passage.sentence) if not passage.tokens[n].has("roughly")]
    if lead and passage.words[lead[0]] == "last":
        return True
    if time.days >= 1 or not lead or passage.words[lead[0]] != "for":
        return False
    return passage.tagged(lead[1:2], "activity") or passage.tagged(lead, "each_time")


def _is_aside(passage: Passage, time: Time, about: list[Hit], main: str | None) -> bool:
    """A second complaint has its own length: "I have also had a rash for months"."""
    other = bool(about) and all(passage.kb.headline(hit.finding) != main for hit in about)
    return other and passage.tagged(passage.before(time.first, passage.sentence), "aside")


def _is_plain(passage: Passage, place: int) -> bool:
    tags = (
        "glue",
        "article",
        "possessive",
        "filler",
        "joiner",
        "began",
        "lasted",
        "anaphor",
        "ago",
        "leads",
        "roughly",
        "modifier",
        "quality",
        "complaint_noun",
        "reporting",
        "so_far",
    )
    return passage.tokens[place].has(*tags) or place in passage.described


def _remoteness(passage: Passage, time: Time, about: list[Hit], main: str | None, start: int) -> tuple[int, ...]:
    """A stated length for the main complaint is best. A bare "today" or "chronic" is the last resort."""
    whole = passage.tagged(passage.before(time.first, passage.segment, 4), "anaphor")
    of_main = whole or not about or any(passage.kb.headline(hit.finding) == main for hit in about)
    firm = passage.tagged(passage.around(time.first, passage.segment, 5), "began", "lasted")
    # Years that are named before any symptom are the background: "I have had a bad disc for years".
    background = not about and not whole and time.days > _LONG and time.first < start
    return (background, time.kind == "vague", time.kind == "named" and not firm, not of_main, time.first)


def _long_lasting(passage: Passage, time: Time, about: list[Hit]) -> Iterator[Hit]:
    kb = passage.kb
    for name, least in passage.index.language.context.long_lasting.items():
        parent = kb.findings[name].parent if name in kb.findings else None
        # Pain "for a month" is many attacks, not one long one.
        one_attack = least >= 1 or (time.days < 1 and time.kind == "span")
        if (
            time.days >= least
            and time.kind != "vague"
            and one_attack
            and any(parent in list(kb.lineage(hit.finding)) for hit in about)
        ):
            yield Hit(name, (time.first, time.last))


def _graded(topics: Topics, choice: str) -> Iterator[tuple[Hit, list[Hit]]]:
    """Each word for an option of a choice, with the symptoms beside it."""
    passage = topics.passage
    for place, token in enumerate(passage.tokens):
        if passage.section[place] != "present" or place in passage.others:
            continue
        option = next((o for o in passage.index.language.measures.choices[choice] if token.has(f"{choice}:{o}<")), None)
        denied = passage.stances.get(place) in (NO, "imagined") or (place and passage.words[place - 1] == "not")
        if option is None or denied or token.has("peaking"):
            continue
        beside = topics.held.get(place) or topics.beside((place,))[:1] or topics.ahead(place)
        segment = passage.around(place, passage.segment)
        if beside and all(hit.value == YES for hit in beside):
            yield Hit(choice, (place,), option), beside
        elif not beside:
            others = sum(not _is_plain(passage, n) and not passage.tokens[n].has(f"{choice}:{option}") for n in segment)
            near = passage.around(place, passage.segment, 4)
            # "It began suddenly while she was at her desk."
            opens = choice == "onset" and passage.tagged(near, "anaphor") and passage.tagged(near, "began")
            if others <= 1 or opens:
                yield Hit(choice, (place,), option), []


def _read_onset(topics: Topics, days: float | None) -> None:
    passage = topics.passage
    for hit, _ in _graded(topics, "onset"):
        if hit.value == "gradual" and days is not None:
            limits = passage.index.language.measures.gradual_within
            hit.value = next((option for option, limit in limits.items() if days < limit), hit.value)
        passage.add(hit)
        return


def _read_severity(topics: Topics, main: str) -> None:
    """The grade of the main complaint. Where that has a severe detail of its own, the detail says it."""
    passage, kb = topics.passage, topics.passage.kb
    grades = passage.index.language.measures.pain_grades
    graded = list(_graded(topics, "severity"))
    for score in [hit for hit in passage.hits if hit.finding == "pain_score"][:1]:
        if reached := [grade for grade, lowest in grades.items() if float(score.value) >= lowest]:
            pains = [hit for hit in passage.symptoms() if is_pain(passage, hit.finding)]
            graded.insert(0, (Hit("severity", score.places, reached[-1]), pains[:1]))
    for hit, beside in graded:
        for symptom in [kb.headline(other.finding) for other in beside] or [main]:
            own = kb.findings.get(f"{symptom}_severe")
            if hit.value == "severe" and own:
                if not own.flag or is_pain(passage, own.id):
                    passage.add(Hit(own.id, hit.places))
            elif symptom == main:
                passage.add(hit)
            regional = passage.index.language.context.severe_in.get(kb.findings[symptom].region)
            if hit.value == "severe" and regional and is_pain(passage, symptom):
                passage.add(Hit(regional, hit.places))
