"""Chooses among overlapping matches: the longest wins, and a word is shared only where people share it."""

from engine.reader.index import BLANKET
from engine.reader.matching import Match, find
from engine.reader.passage import Hit, Passage
from engine.reader.patterns import NEGATORS, is_glue


def find_phrases(passage: Passage) -> list[Hit]:
    """Hits whose `finding` may also be a blanket denial or a medicine of no class."""
    matches = [m for m in find(passage.tokens, passage.index.phrases) if not _is_longer_denial(passage, m)]
    matches.sort(key=lambda match: _rank(passage, match))
    hits: list[Hit] = []
    holder: dict[int, Hit] = {}
    whole: set[int] = set()
    taken: set[tuple[int, ...]] = set()
    for match in matches:
        own = tuple(n for n in match.places if n not in (whole if match.shared else holder) and n not in passage.used)
        if match.places in taken or not own or not _may_share(passage, match, own, holder):
            continue
        hit = Hit(match.target, match.places, own=own, partial=match.broad)
        hits.append(hit)
        taken.add(match.places)
        for place in own:
            holder.setdefault(place, hit)
        if not match.shared:
            whole.update(own)
    return hits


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
        return all(tokens[place].has("site", "quality", "modifier") for place in match.places) and not (
            any(tokens[n].has("comma") for n in between) and not _is_list(passage, match)
        )
    if not borrowed:
        # A site that belongs to another phrase parts these words: "pain in the chest down the arm".
        return not any(
            n in holder and tokens[n].has("site") and n not in _kin(passage, match, holder, between) for n in between
        )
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
