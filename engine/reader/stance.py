"""Marks the words that are denied, doubted or only imagined."""

from itertools import takewhile

from engine.case import NO, UNSURE, YES
from engine.reader.passage import REACH, Hit, Passage
from engine.reader.patterns import is_glue

IMAGINED, GUESSED = "imagined", "guessed"
# How many unknown words may stand between "no" and what it denies.
_SLACK = 3
_BARE_LIST = 3


def mark_stances(passage: Passage, hits: list[Hit]) -> None:
    held = passage.by_place(hits)
    for place, token in enumerate(passage.tokens):
        if token.has("fear") and _fears(passage, place):
            passage.stances[place] = IMAGINED
            _mark(passage, place, IMAGINED, "fear")
            # "Fear of germs" is itself the complaint.
            for hit in (hit for hit in held.get(place, ()) if hit.first == place and len(hit.places) > 1):
                for own in hit.places:
                    passage.stances.pop(own, None)
        elif token.has("doubt>") and not _inside_longer(passage, place, held):
            _mark(passage, place, UNSURE, "doubt")
        elif token.has("foreseeing<"):
            _mark_foreseen(passage, place)
        elif place in held:
            continue
        elif token.has("supposing>") and not token.has("doubt"):
            _mark(passage, place, IMAGINED, "supposing")
        elif token.has("animal"):
            _mark_animal(passage, place, held)
        elif token.has("deny_after<") and _closes_list(passage, place):
            _deny_back(passage, place, held)
        elif token.has("nobody>"):
            _mark_nobody(passage, place)
        elif token.has("deny_site"):
            _deny_site(passage, place)
        elif token.has("guess>"):
            _mark(passage, place, GUESSED, "guess")
        elif token.has("deny>", "deny_list>", "deny_verb") and _denies(passage, place):
            _deny(passage, place, held)


def stance_of(passage: Passage, hit: Hit) -> str:
    """Yes, no, unsure, imagined or guessed."""
    stances = {passage.stances.get(place) for place in hit.own or hit.places}
    if passage.stances.get(hit.last) == NO and passage.tagged(range(hit.first, hit.last), "deny_verb"):
        # The last word is shared by a list: "lips, tongue and eyes are not swollen".
        stances.add(NO)
    twice = passage.words[hit.first] in ("non", "absence") and passage.tagged(
        passage.before(hit.first, passage.clause, 1), "deny", "deny_list", "alternative"
    )
    if passage.tokens[hit.first].has("deny", "deny_verb", "deny_list<") and not twice:
        # The negator is part of the phrase: "non-productive". Another can still deny it: "no non-blanching rash".
        stances.discard(NO)
    for stance in (IMAGINED, UNSURE, NO):
        if stance in stances:
            return stance
    if _denied_after(passage, hit):
        return NO
    return GUESSED if GUESSED in stances else YES


def _inside_longer(passage: Passage, place: int, held: dict[int, list[Hit]]) -> bool:
    """ "Might be pregnant" is a finding of its own."""
    return any(n in held for n in (place, *passage.before(place, passage.segment, 1)) if passage.tokens[n].has("doubt"))


def _fears(passage: Passage, place: int) -> bool:
    """ "Worried I might faint" is a fear. "Worried about this cough" is not."""
    for later in passage.after(place, passage.segment, 5):
        token = passage.tokens[later]
        if token.has("prospect"):
            return True
        if token.has("possessive") or not (is_glue(token) or token.word == "about"):
            break
    return False


def _mark(passage: Passage, place: int, stance: str, role: str) -> None:
    """From a trigger to the end of its statement."""
    subjects = 0
    for later in passage.after(place, passage.clause):
        token = passage.tokens[later]
        subjects += token.has("subject")
        previous = passage.tokens[later - 1]
        known = token.has("possessive", "article") and previous.has("link") and not previous.has("supposing")
        if (
            token.has("comma")
            or known
            or (role == "supposing" and subjects > 1)
            or (role == "doubt" and token.has("link"))
        ):
            break
        if passage.stances.get(later) != IMAGINED:
            passage.stances[later] = stance


def _mark_foreseen(passage: Passage, place: int) -> None:
    """ "Will I get a rash?" tells of none. "Will I get over this rash?" does."""
    later = passage.after(place, passage.clause)
    if passage.tagged(passage.after(place, passage.sentence), "owned"):
        return
    for n in later:
        token = passage.tokens[n]
        if token.has("actual", "possessive", "comma") and not token.has("foreseeing"):
            break
        passage.stances[n] = IMAGINED


def _mark_animal(passage: Passage, place: int, held: dict[int, list[Hit]]) -> None:
    """ "The dog has diarrhoea" is no one's symptom, but "the dog has bitten him" is."""
    later = passage.after(place, passage.clause, 6)
    later = list(takewhile(lambda n: not passage.tokens[n].has("joiner"), later))
    opens = all(
        passage.tokens[n].has("article", "possessive", "joiner") for n in passage.before(place, passage.segment)
    )
    harms = passage.index.language.context.anywhere
    lineages = (passage.index.lineages.get(hit.finding, frozenset()) for n in later for hit in held.get(n, ()))
    if (
        opens
        and passage.tagged(later[:1], "verb")
        and not passage.tagged(later, "first_person", "possessive", "he", "she", "dependant")
        and all(lineage.isdisjoint(harms) for lineage in lineages)
    ):
        passage.stances.update(dict.fromkeys(later, IMAGINED))


def _closes_list(passage: Passage, place: int) -> bool:
    """ "Cough and wheeze are both absent", "fever, cough, rash: none"."""
    if not all(passage.tokens[n].has("deny_after") for n in passage.after(place, passage.segment)):
        return False
    earlier = passage.before(place, passage.sentence)
    if passage.words[place] == "none" and earlier and passage.words[earlier[0]] == ":":
        commas = sum(passage.tokens[n].has("comma") for n in earlier)
        return commas > 1 and ":" not in (passage.words[n] for n in earlier[1:])
    return passage.tagged(earlier[:2], "each", "plural") and passage.words[place] not in ("no", "free")


def _deny_back(passage: Passage, place: int, held: dict[int, list[Hit]]) -> None:
    earlier = passage.before(place, passage.clause)
    pair = passage.words[place] != "none" and "all" not in (passage.words[n] for n in earlier[:2])
    for n in earlier:
        token = passage.tokens[n]
        if (pair and token.has("comma")) or token.has("link", "subject"):
            break
        if n in held:
            passage.stances.setdefault(n, NO)
        elif not is_glue(token) and not token.has("joiner", "each"):
            break


def _mark_nobody(passage: Passage, place: int) -> None:
    """ "Nobody at home is pregnant" says nothing of the patient, but "nobody knows I am" does."""
    for later in passage.after(place, passage.segment, 6):
        if passage.tokens[later].has("subject", "possessive", "he", "she", "first_person", "reporting", "prospect"):
            break
        if passage.words[later] in ("can", "about"):
            break
        passage.stances[later] = IMAGINED


def _deny_site(passage: Passage, place: int) -> None:
    """ "Nothing on my face", "nothing sudden", "nothing in the pan or mixed in", "nothing else on my face droops"."""
    tokens = passage.tokens
    later = [n for n in passage.after(place, passage.clause, 10) if passage.words[n] != "else"]
    if later and tokens[later[0]].key in ("sudden", "severe"):
        passage.stances.setdefault(later[0], NO)
    elif later and tokens[later[0]].key in ("on", "in", "down", "radiate"):
        is_subject = not passage.before(place, passage.segment, 1)
        for n in takewhile(lambda n: not tokens[n].has("link", "verb", "relief"), later):
            acts = is_subject and passage.spelled(n).endswith("s") and not tokens[n - 1].has("quality")
            if (tokens[n].has("joiner") and not tokens[n].has("alternative")) or (
                tokens[n].has("quality") and not acts
            ):
                break
            passage.stances.setdefault(n, NO)


def _denies(passage: Passage, place: int) -> bool:
    token = passage.tokens[place]
    if token.has("false_denial", "doubt", "supposing"):
        return False
    if token.has("deny_verb") and passage.tagged(passage.after(place, passage.segment, 6), "mending<"):
        return False
    if token.has("without"):
        return not passage.tagged(passage.before(place, passage.segment), "unable")
    later = [passage.words[n] for n in passage.after(place, passage.segment, 3)]
    if place and passage.words[place - 1] == ":" and (not later or ":" in later):
        return False
    return not (token.has("deny_verb") and passage.tagged(passage.after(place, passage.segment, 8), "comparison"))


def _deny(passage: Passage, start: int, held: dict[int, list[Hit]]) -> None:
    """Walks the list that follows a negator. In each item it denies the first thing named, and no more."""
    tokens = passage.tokens
    slack = 0 if tokens[start].has("deny_verb") else _SLACK
    named, until, items = False, REACH + start, 0
    # "Non" denies one word: "non-radiating chest pain".
    for place in passage.after(start, passage.sentence, 1 if tokens[start].word == "non" else REACH):
        token = tokens[place]
        if place not in held and token.has("turn", "deny", "deny_verb") and not token.has("joiner"):
            return
        if token.has("relief") and place not in held:
            return
        if token.has("examples>") and not tokens[start].has("deny_verb"):
            if passage.tagged(
                passage.after(place, passage.segment, 1), "anaphor", "article", "possessive", "subject", "affirming"
            ):
                return
            named, until, slack = False, REACH + start, _SLACK
        elif token.has("joiner"):
            # After an unknown verb, "not" reaches only what directly follows "or": "did not trip or hit my head".
            astray = slack < 0 and not items and tokens[start].has("deny_verb")
            words = sum(not is_glue(tokens[n]) for n in range(start + 1, place))
            if astray and not (token.has("alternative") and words < _SLACK):
                return
            if not _continues(passage, start, place):
                return
            named, until, slack, items = False, REACH + start, 0 if astray else _SLACK, items + (not astray)
        elif slack < 0 or place > until:
            continue
        elif place in held or token.has("site", "quality"):
            passage.stances.setdefault(place, NO)
            if passage.stances[place] == GUESSED:
                passage.stances[place] = NO
            if not named and place in held:
                named, until = True, max(hit.last for hit in held[place])
        elif token.has("link") and not named and not passage.tokens[place - 1].has("carrier", "filler"):
            slack = -1
        elif is_glue(token) or token.has("filler", "modifier", "carrier", "deny_list"):
            passage.stances.setdefault(place, NO)
        else:
            passage.stances.setdefault(place, NO)
            slack -= 1


def _continues(passage: Passage, start: int, joiner: int) -> bool:
    """Whether the item after a comma, "and" or "or" is still part of the denial."""
    tokens = passage.tokens
    item = passage.after(joiner, passage.segment)
    ahead = passage.after(joiner, passage.sentence, 2)
    if passage.tagged(ahead[:1], "verb") and passage.tagged(ahead[1:], "alternative"):
        # The middle of "no rash, aches or fever" is no verb.
        return passage.tagged(ahead[:1], "quality")
    if not item:
        # Either ", or" goes on with the list, or a new clause starts here.
        return passage.tagged(passage.after(joiner, passage.clause, 1), "joiner") or tokens[joiner].has("alternative")
    if tokens[joiner].has("alternative"):
        return True
    if passage.tagged(item, "subject", "verb") or passage.tagged(item[:1], "own") or _is_qualified(passage, item):
        return False
    if tokens[start].has("deny_list") or passage.spelled(start + 1) == ":":
        return True
    if tokens[start].has("deny") and passage.tagged(range(start, joiner), "examples>"):
        return True
    rest = passage.after(joiner, passage.clause)
    if not tokens[joiner].has("comma"):
        earlier_comma = passage.tagged(range(start, joiner), "comma")
        return not passage.tagged(item[:1], "article", "modifier") or earlier_comma
    if any(tokens[n].has("alternative") and passage.text[tokens[n].start] != "/" for n in rest):
        return True
    if _is_between_denials(passage, item):
        return True
    # With no "or" to close it, only a long, bare list is read as one denial.
    commas = sum(tokens[n].has("comma") for n in (*range(start, joiner + 1), *rest))
    opens = all(tokens[n].has("subject", "verb") for n in passage.before(start, passage.sentence, 3))
    bare = not passage.tagged(rest, "verb", "article", "number", "deny") and "and" not in (
        passage.words[n] for n in rest
    )
    return opens and bare and commas >= _BARE_LIST


def _is_between_denials(passage: Passage, item: list[int]) -> bool:
    """A lone clinical term takes the denial on each side: "no dysphagia, dysarthria, no weakness"."""
    clinical = passage.words[item[0]].endswith(tuple(passage.index.language.context.medical_endings))
    return len(item) == 1 and clinical and passage.tagged(passage.after(item[0], passage.sentence, 2), "deny")


def _is_qualified(passage: Passage, item: list[int]) -> bool:
    """People grade and date what they have, not what they lack."""
    return (
        passage.tagged(item[:1], "affirming")
        or passage.tagged(item[:1], "severity:mild")
        or passage.tagged(item, "since")
    )


def _denied_after(passage: Passage, hit: Hit) -> bool:
    """ "Vomiting: no", "fever absent"."""
    later = [n for n in passage.after(hit.last, passage.segment, 5) if not is_glue(passage.tokens[n])]
    if not later or not passage.tokens[later[0]].has("deny_after"):
        return False
    if passage.words[later[0]] in ("no", "nil", "none") and passage.words[later[0] - 1] != ":":
        return len(later) == 1 and not passage.after(later[0], passage.segment, 1)
    if passage.words[later[0]] in ("no", "nil") and len(later) > 1:
        # "Cough: no sputum" denies only the sputum, unlike "cough: no fever: yes" and "cough: nil reported".
        labelled = ":" in (passage.words[n] for n in passage.after(later[0], passage.segment, 3))
        return labelled or all(passage.tokens[n].has("filler", "reporting", "present_time", "glue") for n in later[1:])
    # "Fever denied" ends there, while "cough denies fever" goes on.
    return len(later) == 1 or not passage.tokens[later[0]].has("deny_list<")
