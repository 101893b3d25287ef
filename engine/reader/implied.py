"""Adds what follows from the findings that were read: pain in a knee and a wrist is pain in several joints."""

from dataclasses import dataclass, field

from engine.case import NO, YES
from engine.reader.passage import Hit, Passage
from engine.rules import leaves


@dataclass
class _Known:
    """What the text has said, as a rule sees it. `unsettled` findings were denied or doubted."""

    passage: Passage
    affirmed: dict[str, Hit] = field(default_factory=dict)
    unsettled: dict[str, Hit] = field(default_factory=dict)
    values: dict[str, str | float] = field(default_factory=dict)

    def add(self, hit: Hit) -> None:
        finding, lineages = self.passage.finding(hit), self.passage.index.lineages
        if finding.valued:
            self.values.setdefault(hit.finding, hit.value)
        elif hit.value == YES:
            for name in (*lineages[hit.finding], *lineages.get(finding.kind_of or "", ())):
                self.affirmed.setdefault(name, hit)
        elif not hit.partial:
            self.unsettled[hit.finding] = hit

    def truth(self, finding: str) -> bool | None:
        if finding in self.affirmed:
            return True
        return False if finding in self.unsettled and self.unsettled[finding].value == NO else None

    def value(self, name: str) -> float | str | None:
        return self.passage.age if name == "age" else self.values.get(name)

    def is_open(self, name: str) -> bool:
        """Whether nothing was said of a finding or its opposite, nor against anything above it."""
        opposites = self.passage.index.language.context.opposites.items()
        rivals = (other for pair in opposites if name in pair for other in pair)
        return (
            self.affirmed.keys().isdisjoint((name, *rivals))
            and all(step in self.affirmed or step not in self.unsettled for step in self.passage.index.lineages[name])
            and self.passage.applies(self.passage.kb.findings[name])
        )


def add_implied(passage: Passage) -> None:
    """The rules are taken in the order of their file, so a later one sees what an earlier one added."""
    known, implied = _Known(passage), passage.index.language.implied
    for hit in passage.hits:
        if hit.finding in passage.kb.findings:
            known.add(hit)
    complaint = {passage.kb.headline(hit.finding) for hit in passage.symptoms()[:1]}
    for table in (implied.of_complaint, implied.always):
        for name, rule in table.items():
            if name not in passage.kb.findings or (
                table is implied.of_complaint and passage.kb.headline(name) not in complaint
            ):
                continue
            if rule.test(known) and known.is_open(name):
                grounds = (*(leaf.finding for leaf in leaves(rule)), passage.kb.headline(name))
                # A rule of age alone has no words to point at.
                for source in [known.affirmed[ground] for ground in grounds if ground in known.affirmed][:1]:
                    passage.add(Hit(name, source.places))
                    known.add(passage.hits[-1])
