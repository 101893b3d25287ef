"""Chooses among overlapping matches: the longest wins, and a word is shared only where people share it."""

from itertools import permutations, takewhile

from engine.reader.index import BLANKET
from engine.reader.matching import Match
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import NEGATORS, is_glue
from engine.reader.sensations import is_body_site
from engine.reader.senses import is_meant


def find_phrases(passage: Passage) -> list[Hit]:
    """Hits whose `finding` may also be a blanket denial or a medicine of no class."""
    matches = [m for m in passage.find(passage.index.phrases) if not _is_longer_denial(passage, m)]
    matches = [match for match in matches if is_meant(passage, match.target, match.places)]
    matches.sort(key=lambda match: _rank(passage, match))
    hits: list[Hit] = []
    holder: dict[int, Hit] = {}
    whole: set[int] = set()
    taken: set[tuple[int, ...]] = set()
    for match in matches:
        own = tuple(n for n in match.places if n not in (whole if match.shared else holder) and n not in passage.used)
        if not own and any(
            rule(passage, match, holder) for rule in (_adds_site, _adds_quality, _heads_phrase, _is_subject)
        ):
            hits.append(Hit(match.target, match.places, partial=True, source="phrase", cost=match.cost))
        if match.places in taken or not own or not _may_share(passage, match, own, holder):
            continue
        hit = Hit(match.target, match.places, own=own, partial=match.broad, source="phrase", cost=match.cost)
        hits.append(hit)
        taken.add(match.places)
        if (
            "and" in match.pattern.core
            and match.target in passage.kb.findings
            and passage.finding(hit).kind == "symptom"
        ):
            # "Swollen lips and tongue" leaves its words free to name each part.
            continue
        for place in own:
            holder.setdefault(place, hit)
        if not match.shared:
            whole.update(own)
    return [hit for hit in hits if not _describes_pain(passage, hit, holder) and not _describes_site(passage, hit)]


def _describes_site(passage: Passage, hit: Hit) -> bool:
    """ "Hot" alone is a fever, but not in "my toe is red, hot and sore"."""
    if passage.tokens[hit.first].key != "hot" or not all("very" in passage.tokens[n].keys for n in hit.places[1:]):
        return False
    lead = list(takewhile(lambda n: not passage.tokens[n].has("site"), passage.before(hit.first, passage.clause, 7)))
    site = hit.first - len(lead) - 1
    listed = all(passage.tokens[n].has("quality", "joiner", "verb", "modifier", "filler") for n in lead)
    return listed and passage.tagged(lead, "quality") and site >= 0 and is_body_site(passage, site)


def _describes_pain(passage: Passage, hit: Hit, holder: dict[int, Hit]) -> bool:
    """ "Aching" alone is body aches, but not in "the pain is aching" or "it is a dull ache"."""
    tokens = passage.tokens
    if len(hit.places) > 1 or tokens[hit.first].key != "pain":
        return False
    near = passage.around(hit.first, passage.sentence, 8)[1:]
    other = any(tokens[n].key == "pain" and (n not in holder or abs(n - hit.first) == 1) for n in near)
    return other or any(tokens[n].key in ("dull", "sharp", "constant", "it") for n in near)


def _adds_site(passage: Passage, match: Match, holder: dict[int, Hit]) -> bool:
    """In "left calf pain", read as one-sided leg pain, the calf still counts."""
    combines = not match.pattern.words or (len(match.places) == 2 and _is_pair(passage, match))
    exact = combines and not match.broad and match.cost < 1.5
    return exact and len(_kin(passage, match, holder, list(match.places))) == len(match.places)


def _is_pair(passage: Passage, match: Match) -> bool:
    return match.target in map(passage.index.pairs.get, permutations(match.pattern.core[:2], 2))


def _adds_quality(passage: Passage, match: Match, holder: dict[int, Hit]) -> bool:
    """In "itchy watery eyes", read as itchy eyes, the watering still counts."""
    longer = holder.get(match.places[0])
    if match.broad or longer is None or not set(match.places) < set(longer.places):
        return False
    if not _is_pair(passage, match):
        return False
    return all(passage.tokens[n].has("site", "quality") for n in longer.places) and (
        sum(passage.tokens[n].has("site") for n in longer.places) == 1
    )


def _heads_phrase(passage: Passage, match: Match, holder: dict[int, Hit]) -> bool:
    """In "fever with shaking chills", read as rigors, the fever still counts."""
    longer, findings = holder.get(match.places[0]), passage.kb.findings
    if longer is None or match.cost > 0.5 or longer.places[: len(match.places)] != match.places:
        return False
    symptoms = all(name in findings and findings[name].kind == "symptom" for name in (longer.finding, match.target))
    linked = passage.tagged(range(match.places[-1] + 1, min(longer.last, match.places[-1] + 4)), "link")
    return symptoms and linked and passage.kb.headline(longer.finding) != passage.kb.headline(match.target)


def _is_subject(passage: Passage, match: Match, holder: dict[int, Hit]) -> bool:
    """ "The rash is not itchy" first says that there is a rash."""
    longer = holder.get(match.places[0])
    if longer is None or longer.finding not in passage.kb.findings or match.places != longer.places[:1]:
        return False
    denied = any(passage.tokens[n].key == "not" and n not in longer.places for n in range(longer.first, longer.last))
    return denied and passage.finding(longer).parent == match.target


def _rank(passage: Passage, match: Match) -> tuple[float, ...]:
    """In a tie, a finding that can apply wins, then one that is no red flag, then the more general."""
    finding = passage.kb.findings.get(match.target)
    if finding is None:
        return (*match.rank[:2], match.cost + 0.05, match.target.startswith(BLANKET), 0)
    cost = match.cost + 3 * (not passage.applies(finding))
    return (*match.rank[:2], cost, finding.flag is not None, len(list(passage.kb.lineage(finding.id))))


def _may_share(passage: Passage, match: Match, own: tuple[int, ...], holder: dict[int, Hit]) -> bool:
    tokens, kb = passage.tokens, passage.kb
    borrowed = [place for place in match.places if place not in own]
    if any(place not in holder for place in borrowed):
        return False
    between = [n for n in range(match.places[0], match.places[-1]) if n not in match.places]
    if match.shared:
        if match.target in kb.findings and kb.findings[match.target].kind == "history":
            return False
        if passage.tagged(between, "alternative") and all(tokens[place].has("quality") for place in match.places):
            # "No rash or itching" names two things.
            return False
        return all(tokens[place].has("site", "quality", "modifier") for place in match.places) and not (
            any(tokens[n].has("comma") for n in between) and not _is_list(passage, match)
        )
    if not borrowed:
        # A site that belongs to another phrase parts these words: "pain in the chest down the arm".
        return not any(
            n in holder and tokens[n].has("site") and n not in _kin(passage, match, holder, between) for n in between
        )
    if match.pattern.paired and all(
        holder[place].finding in passage.index.language.context.needs_region for place in borrowed
    ):
        # "Activity-related pain in the heel" is heel pain too.
        return True
    if match.target in kb.findings and all(
        holder[place].finding in kb.findings and kb.headline(holder[place].finding) == kb.headline(match.target)
        for place in borrowed
    ):
        return True
    # One site can have two qualities: "painful swollen knee".
    return (
        all(tokens[place].has("site", "modifier") for place in borrowed)
        and all(tokens[place].has("quality") for place in own)
        and all(is_glue(tokens[n]) or tokens[n].has("quality", "modifier", "filler", "site") for n in between)
        and not passage.tagged(between, "link")
    )


def _kin(passage: Passage, match: Match, holder: dict[int, Hit], places: list[int]) -> list[int]:
    """The places held by a finding of the same symptom."""
    kb = passage.kb
    if match.target not in kb.findings:
        return []
    held = (n for n in places if n in holder and holder[n].finding in kb.findings)
    return [n for n in held if kb.headline(holder[n].finding) == kb.headline(match.target)]


def _is_list(passage: Passage, match: Match) -> bool:
    """A bare comma shares a word in "red, swollen knee" and "hands, wrists and knees", not in "back pain, weakness"."""
    first, last = match.places[0], match.places[-1]
    if passage.tokens[last].has("site") or passage.tagged(range(first, last), "verb"):
        return True
    later = [*range(first, last), *passage.after(last, passage.clause, 3)]
    return any(passage.tokens[n].has("joiner") and not passage.tokens[n].has("comma") for n in later) and not any(
        pattern.core == (passage.tokens[last].key,)
        for pattern in passage.index.phrases.by_key.get(passage.tokens[last].key, ())
    )


def _is_longer_denial(passage: Passage, match: Match) -> bool:
    """ "No urine" is a symptom, but "no urine problems" is not."""
    if match.pattern.core[0] not in NEGATORS - {"cannot"}:
        return False
    return passage.tagged(passage.after(match.places[-1], passage.segment, 1), "complaint_noun")
