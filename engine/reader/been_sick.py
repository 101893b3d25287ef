"""Tells the British "been sick", which is vomiting, from being ill."""

from collections.abc import Iterator

from engine.reader.passage import Hit, Passage
from engine.reader.times import Time
from engine.spans import DAYS_IN


def find_been_sick(passage: Passage, found: list[Hit], times: dict[int, Time]) -> Iterator[Hit]:
    findings, name = passage.kb.findings, passage.index.language.context.been_sick
    if name not in findings:
        return
    held = passage.by_place(found)
    gut = any(hit.finding in findings and findings[hit.finding].region == findings[name].region for hit in found)
    for place, token in enumerate(passage.tokens):
        if not token.has("been_sick>") or token.has("figurative") or place in held:
            continue
        later = passage.after(place, passage.segment, 3)
        days = next((times[n].days for n in later if n in times), None)
        if passage.tagged(later, "long_ago") or (days is not None and days > DAYS_IN["w"]):
            continue
        if passage.tagged(later, "counted") or gut or (days is not None and days < 1):
            yield Hit(name, (place,))
