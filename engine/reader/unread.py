"""Finds what looks medical and was not understood."""

from collections.abc import Iterator

from engine.case import UNSURE, YES
from engine.reader.loose import Guess
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import is_glue
from engine.reader.reading import Unread
from engine.reader.search import search
from engine.reader.sensations import is_body_site, narrow_first
from engine.reader.stance import GUESSED, stance_of
from engine.reader.topics import is_pain
from engine.schema import Condition

_SUGGESTIONS = 4
# Only the first few stretches get suggestions: no one reads more, and each costs a search.
_SUGGESTED_FOR = 10
_SHORTEST_NAME = 5
# How many words on each side of a site are shown with it.
_STRETCH = 7
_URGENT = ("ambulance", "emergency")


def find_unread(
    passage: Passage, illnesses: list[tuple[Hit, Condition]], guessed: Hit | None, guesses: list[Guess]
) -> list[Unread]:
    """`guessed` is the symptom, if any, that was taken from the name of an illness.

    Those of `guesses` that fell just short of being read are suggested first.
    """
    nearly = [guess for guess in guesses if guess.margin < 0][:_SUGGESTED_FOR]
    unread: list[Unread] = []
    tokens = passage.tokens
    stretches = (*_medicines(passage), *_conditions(passage, illnesses, guessed), *_terms(passage), *_sites(passage))
    for places, suggestions, medicine in (*stretches, *_nearly_read(passage, nearly)):
        if not passage.used.isdisjoint(places):
            continue
        passage.used.update(places)
        start, end = tokens[places[0]].start, tokens[places[-1]].end
        if not medicine and not suggestions and len(unread) < _SUGGESTED_FOR:
            found = search(passage.kb, passage.text[start:end], age=passage.age, sex=passage.sex, limit=_SUGGESTIONS)
            suggestions = tuple(finding.id for finding in found)
        if not medicine:
            first = (guess.finding for guess in nearly if not set(places).isdisjoint(guess.places))
            suggestions = tuple(dict.fromkeys((*first, *suggestions)))[:_SUGGESTIONS]
        unread.append(Unread(start, end, suggestions, medicine))
    return sorted(unread, key=lambda stretch: stretch.start)


Stretch = tuple[tuple[int, ...], tuple[str, ...], bool]


def _is_open(passage: Passage, place: int, *sections: str) -> bool:
    affirmed = stance_of(passage, Hit("", (place,))) in (YES, GUESSED)
    return affirmed and place not in passage.used and place not in passage.others and passage.section[place] in sections


def _nearly_read(passage: Passage, nearly: list[Guess]) -> Iterator[Stretch]:
    """Words that were almost a red flag, or almost the only symptom."""
    silent = not passage.symptoms()
    for guess in nearly:
        places = tuple(n for n in guess.places if _is_open(passage, n, "present"))
        if len(places) > 1 and (silent or passage.kb.findings[guess.finding].flag):
            yield places, (guess.finding,), False


def _medicines(passage: Passage) -> Iterator[Stretch]:
    endings = passage.index.language.context.medicine_endings
    for place, token in enumerate(passage.tokens):
        word = token.word
        if len(word) < _SHORTEST_NAME or not word.isalpha() or passage.index.speller.is_word(word):
            continue
        before = passage.before(place, passage.clause, 12)
        if not _is_open(passage, place, "present", "history", "medicine") or passage.tagged(before, "allergic"):
            continue
        # The other names in a list of medicines may stand between it and "takes".
        lead = next((n for n in before if passage.tokens[n].has("taking>") or not _in_list(passage, n)), None)
        taken = lead is not None and passage.tokens[lead].has("taking>")
        dosed = passage.tagged(passage.after(place, passage.segment, 2), "dose")
        if taken or dosed or word.endswith(endings) or passage.section[place] == "medicine":
            yield (place,), (), True


def _in_list(passage: Passage, place: int) -> bool:
    token = passage.tokens[place]
    small = token.has("joiner", "number", "dose", "article", "possessive", "filler") or token.key == "medicine"
    return small or token.word == "called" or place in passage.used or not passage.index.speller.is_word(token.word)


def _conditions(passage: Passage, illnesses: list[tuple[Hit, Condition]], guessed: Hit | None) -> Iterator[Stretch]:
    """An emergency named outright is no symptom, but must not pass unseen."""
    heard = {step for hit in passage.symptoms() if hit is not guessed for step in passage.kb.lineage(hit.finding)}
    for hit, record in illnesses:
        if hit.value == UNSURE or heard.intersection(record.opens) or len(passage.words[hit.first]) <= 3:
            continue
        urgent = record.urgency in _URGENT
        if (urgent and hit.value == GUESSED) or (not heard and (urgent or not guessed)):
            yield hit.places, record.opens[:_SUGGESTIONS], False


def _sites(passage: Passage) -> Iterator[Stretch]:
    """A part of the body, in a statement that gave nothing, when no symptom was read in its region."""
    kb = passage.kb
    symptoms = passage.symptoms()
    regions = {kb.findings[hit.finding].region for hit in symptoms}
    # A rash or an injury can be anywhere, so it accounts for any site.
    anywhere = any(kb.headline(hit.finding) in passage.index.language.context.anywhere for hit in symptoms)
    spoken = {passage.clause[n] for hit in passage.hits if not passage.finding(hit).valued for n in hit.places}
    for place, token in enumerate(passage.tokens):
        if (
            not is_body_site(passage, place)
            or passage.clause[place] in spoken
            or not _is_open(passage, place, "present")
        ):
            continue
        clause = passage.around(place, passage.clause, _STRETCH)
        felt = any(passage.tokens[n].has("quality", "painlike") and n not in passage.used for n in clause)
        owned = passage.tagged(passage.before(place, passage.segment, 2), "possessive")
        opening = passage.clause[place] == passage.clause[0]
        if (
            anywhere
            or not (felt or (opening and owned) or not symptoms)
            or passage.tagged(clause, "long_ago", "normal")
        ):
            continue
        usual = [
            kb.findings[name]
            for key in narrow_first(passage, token.keys)
            for name in passage.index.at_site.get(key, ())
        ]
        if any(finding.region in regions for finding in usual[:2]):
            continue
        places = tuple(sorted(n for n in clause if passage.segment[n] == passage.segment[place]))
        places = tuple(n for n in places if n not in passage.used and not passage.tokens[n].has("joiner", "turn"))
        yield places, tuple(dict.fromkeys(f.id for f in usual if passage.applies(f)))[:_SUGGESTIONS], False


def _terms(passage: Passage) -> Iterator[Stretch]:
    """A site with a quality that makes no finding, a complaint with no site, or a clinical word."""
    endings = passage.index.language.context.medical_endings
    symptoms = passage.symptoms()
    nothing = not symptoms
    no_pain = not any(is_pain(passage, hit.finding) or passage.tagged(hit.places, "quality") for hit in symptoms)
    for place, token in enumerate(passage.tokens):
        clinical = token.word.endswith(endings) or passage.index.speller.is_cut_short(token.word)
        if not (token.has("quality") or clinical) or not _is_open(passage, place, "present"):
            continue
        if passage.tagged(passage.after(place, passage.segment, 1), "number"):
            continue
        near = passage.around(place, passage.segment, 4)
        sites = [n for n in near if is_body_site(passage, n) and n not in passage.used]
        if not token.has("quality"):
            yield (place,), (), False
        elif sites and all(
            is_glue(passage.tokens[n]) or passage.tokens[n].has("modifier")
            for n in range(min(place, sites[0]) + 1, max(place, sites[0]))
        ):
            yield tuple(sorted((place, sites[0]))), (), False
        elif (nothing and token.keys & {"blood", "swelling", "lump", "discharge"}) or (no_pain and token.key == "pain"):
            yield (place,), (), False
