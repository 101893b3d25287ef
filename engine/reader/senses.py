"""Turns down a match whose words are meant in another sense: "pee is pale", "hurts like sunburn"."""

from itertools import dropwhile

from engine.reader.passage import REACH, Passage
from engine.reader.patterns import is_glue
from engine.reader.tellings import has_other_sense

_INFANT = 2


def is_meant(passage: Passage, finding: str, places: tuple[int, ...]) -> bool:
    context = passage.index.language.context
    lineage = passage.index.lineages.get(finding, frozenset())
    if finding in context.complexion and _colours_a_thing(passage, places):
        return False
    if finding in context.half_of_body and _is_side_of_part(passage, places):
        return False
    if finding in context.one_limb and _is_both_limbs(passage, places):
        return False
    if finding in context.whole_part and passage.tagged(range(places[0], places[-1]), "mark"):
        # "A red patch behind my knee" is no red joint.
        return False
    if finding in context.not_beside and _is_beside(passage, places, context.not_beside[finding]):
        return False
    if not lineage.isdisjoint(context.compared) and _is_comparison(passage, places):
        return False
    if not lineage.isdisjoint(context.sores) and _is_only_pain(passage, places):
        return False
    if finding in context.not_in_sleep and _is_habit_of_sleep(passage, places):
        return False
    if finding in context.total and passage.tagged(passage.after(places[-1], passage.segment, 1), "partly<"):
        return False
    if not lineage.isdisjoint(context.ingested) and passage.tokens[places[0]].has("meal"):
        return False
    if finding in context.only_as_habit and passage.words[places[0]] == "stopped":
        return False
    return not _takes_small_word_for_part(passage, places) and not has_other_sense(passage, finding, places)


def _is_beside(passage: Passage, places: tuple[int, ...], terms: tuple[str, ...]) -> bool:
    near = passage.around(places[0], passage.sentence, 10)
    return any(not passage.tokens[n].keys.isdisjoint(terms) for n in near)


def _is_habit_of_sleep(passage: Passage, places: tuple[int, ...]) -> bool:
    """ "Snores, and stops breathing at night". Of a baby, or as "stopped breathing", the words keep their alarm."""
    asleep = any(
        passage.tokens[n].key in ("sleep", "asleep", "night") for n in passage.after(places[-1], passage.segment, 5)
    )
    snores = any(passage.tokens[n].key == "snore" for n in passage.around(places[0], passage.sentence))
    grown = snores if passage.age is None else passage.age >= _INFANT
    return passage.words[places[0]] == "stops" and asleep and grown


def _is_only_pain(passage: Passage, places: tuple[int, ...]) -> bool:
    """ "A sore under my foot" is not meant by "pain under my foot"."""
    told = [n for n in places if not passage.tokens[n].has("site", "modifier", "locating")]
    return bool(told) and all(passage.tokens[n].key == "pain" and passage.words[n] != "sore" for n in told)


def _colours_a_thing(passage: Passage, places: tuple[int, ...]) -> bool:
    """ "Snot turned yellow" and "yellow flaky patches" say nothing of the person's colour."""
    tokens = passage.tokens
    if passage.tagged(places, "coloured_part"):
        return False

    def first_noun(run: list[int], *skipped: str) -> list[int]:
        return list(dropwhile(lambda n: tokens[n].has(*skipped), run))[:1]

    subject = first_noun(passage.before(places[0], passage.clause, 6), "glue", "filler", "modifier", "quality", "verb")
    following = passage.after(places[-1], passage.segment, 3)
    described = following if following and not is_glue(tokens[following[0]]) else []
    if passage.tagged(described, "matter", "coloured_thing") and not passage.tagged(described, "coloured_part"):
        return True
    return passage.tagged(subject, "site", "matter", "coloured_thing") and not passage.tagged(subject, "coloured_part")


def _is_side_of_part(passage: Passage, places: tuple[int, ...]) -> bool:
    """ "One side of my thumb" is not one side of the body, nor is "one side of it" once a thumb is named."""
    for place in places:
        later = passage.after(place, passage.segment, 4)
        if passage.tokens[place].key in ("left", "right") and _leads_to_small_part(passage, place):
            return True
        if passage.words[place].endswith("side") and len(later) > 1 and passage.words[later[0]] == "of":
            earlier = range(place - 1, max(place - REACH, -1), -1)
            sites = (
                n for n in (earlier if passage.words[later[1]] == "it" else later) if passage.tokens[n].has("site")
            )
            return passage.tagged(list(sites)[:1], "small_part")
    return False


def _leads_to_small_part(passage: Passage, side: int) -> bool:
    """ "The left second and third fingers", with no other site after them."""
    later = passage.after(side, passage.clause, 12)
    named = list(dropwhile(lambda n: passage.tokens[n].has("ordinal", "joiner"), later))
    larger = any(passage.tokens[n].has("site") and not passage.tokens[n].has("small_part") for n in later)
    return passage.tagged(named[:1], "small_part") and not larger


def _is_both_limbs(passage: Passage, places: tuple[int, ...]) -> bool:
    """ "My feet get cold and white" is a habit of both, where a blocked artery strikes one."""
    plural = any(passage.tokens[n].has("site") and passage.words[n].endswith(("s", "eet")) for n in places)
    return plural and passage.tagged(passage.around(places[0], passage.clause, 8), "habitual")


def _is_comparison(passage: Passage, places: tuple[int, ...]) -> bool:
    """ "Aches like a bruise", "a toothache-like pain". What "looks like" a bruise may be one."""
    before = [
        n for n in passage.before(places[0], passage.segment, 5) if not passage.tokens[n].has("article", "filler")
    ]
    words = [passage.words[n] for n in before]
    if words[:1] == ["like"]:
        return not any(word.startswith(("look", "seem", "sound")) for word in words[1:2])
    end = passage.tokens[places[-1]].end
    return passage.text[end : end + 5].lower() == "-like"


def _takes_small_word_for_part(passage: Passage, places: tuple[int, ...]) -> bool:
    """ "Round my forehead" is no round face, and "the pain is back" no back pain."""
    tokens, first = passage.tokens, places[0]
    if len(places) == 2 and tokens[first].has("two_faced") and tokens[places[1]].key in ("face", "forehead", "cheek"):
        return passage.tagged(passage.after(first, passage.segment, 1), "possessive", "article")
    sensed = passage.tagged(places, "quality") and not passage.tagged(places, "returning")
    return sensed and any(_is_adverb(passage, place) for place in places)


def untag_adverbs(passage: Passage) -> None:
    """Keeps later steps from taking the "back" of "it is back" for a site."""
    for place, token in enumerate(passage.tokens):
        if _is_adverb(passage, place):
            token.tags.discard("site")


def _is_adverb(passage: Passage, place: int) -> bool:
    """Whether "back" means "again" or "in"."""
    return (
        passage.words[place] == "back"
        and passage.tagged(passage.before(place, passage.segment, 1), "returning")
        and not passage.tagged(passage.after(place, passage.segment, 1), "quality")
    )
