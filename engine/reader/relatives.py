"""Reads a blood relative's having the patient's own complaint, or a lasting illness that opens with it."""

from engine.case import YES
from engine.reader.passage import Hit, Passage
from engine.reader.people import Person
from engine.reader.stance import stance_of
from engine.schema import Condition


def read_same_problem(passage: Passage, about: dict[int, Person], told: list[Hit]) -> list[Hit]:
    """`told` are the hits of the whole text, whoever they are about. What can be caught does not run in a family."""
    kb, language = passage.kb, passage.index.language
    kin = {n for n in passage.others if passage.section[n] == "family" or (n in about and about[n].kin)}
    # A more exact finding has these words: "mother has migraine".
    kin -= {place for hit in passage.hits for place in hit.places}
    own = {kb.headline(hit.finding) for hit in passage.symptoms()[:1] if hit.last not in passage.others}
    if not kin or not own or not language.implied.in_relative:
        return []
    catching = {*language.context.catching, *language.context.together}
    same = [hit for hit in told if hit.finding in kb.findings and kb.headline(hit.finding) in own - catching]
    for match in passage.find(passage.index.conditions):
        record = kb.hypotheses[match.target]
        lasting = isinstance(record, Condition) and record.lasts == "ongoing"
        if lasting and match.cost < 1 and not own.isdisjoint(map(kb.headline, record.opens)):
            same.append(Hit("", match.places))
    said = (hit for hit in same if kin.issuperset(hit.places) and stance_of(passage, hit) == YES)
    return [Hit(language.implied.in_relative, hit.places) for hit in said]
