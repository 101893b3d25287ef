"""Turns a condition, as written, into the chance that each finding is reported when its parent is."""

from collections.abc import Iterable, Iterator, Mapping
from math import prod
from statistics import fmean, median

from engine.areas import Areas
from engine.neighbours import borrowed_frequencies
from engine.schema import Finding, Frequencies, Hypothesis
from engine.settings import Model

# The commonest member of a group that a condition lists occurs in this share of those who have the group.
GROUP_COHESION = 0.8
# Shares of a listed frequency that pass between a finding and its `kind_of`, where only one is listed.
_SAID_BROADLY, _SAID_NARROWLY = 0.7, 0.08


def lineage(findings: Mapping[str, Finding], name: str | None) -> Iterator[str]:
    """A finding, then its parent, and so on up."""
    while name is not None:
        yield name
        name = findings[name].parent


def headline(findings: Mapping[str, Finding], name: str) -> str:
    """The symptom that a detail describes: its topmost ancestor that can be asked."""
    return [step for step in lineage(findings, name) if findings[step].kind != "group" or step == name][-1]


class Reports:
    """The leaky noisy-OR, with people's omissions and slips built in."""

    def __init__(self, findings: Mapping[str, Finding], hypotheses: Mapping[str, Hypothesis], model: Model) -> None:
        self.findings = findings
        self.kinds = {name: f.kind_of for name, f in findings.items() if f.kind_of and f.kind != "history"}
        self.narrower: dict[str, list[str]] = {}
        for narrow, broad in self.kinds.items():
            self.narrower.setdefault(broad, []).append(narrow)
        self.place = {name: index for index, name in enumerate(self.kinds)}
        self.bands = model.bands
        self.errors = model.reporting
        self.omitted = {name: self._false_no(finding) for name, finding in findings.items()}
        self.leak = {name: self._reported(name, finding.rate) for name, finding in findings.items()}
        self.details: dict[str, list[str]] = {name: [] for name in findings}
        for name, finding in findings.items():
            if finding.parent and finding.kind == "symptom" and findings[finding.parent].kind != "group":
                self.details[finding.parent].append(name)
        caused = {name: self.caused(record, {}) for name, record in hypotheses.items()}
        self.background = self.leak | self._stray_details(caused.values(), model.inference.stray_details)
        self.areas = Areas.compile(findings)
        self.background |= self.areas.rates(self.background, self.background)
        self.borrowed = borrowed_frequencies(findings, caused, model.inference.borrowing)
        loads = {name: 1 + self._symptom_count(frequencies) for name, frequencies in caused.items()}
        usual = median(loads.values())
        self.crowding = {name: (load / usual) ** self.errors.crowding for name, load in loads.items()}

    def caused(self, record: Hypothesis, changes: Frequencies) -> dict[str, float]:
        """How often the condition causes each finding that it lists; zero where the finding argues against it."""
        caused: dict[str, float] = {}
        for band, names in [*record.findings.items(), *changes.items()]:
            frequency = 0.0 if band == "against" else self.bands[band] if isinstance(band, str) else band
            caused |= dict.fromkeys(names, frequency)
        caused |= dict.fromkeys(self._required(record), 1.0)
        return self._other_wordings(caused) | caused

    def _other_wordings(self, caused: Mapping[str, float]) -> dict[str, float]:
        """Someone with a sore knee may say "joint pain", and someone with aching joints may name a knee."""
        others: dict[str, float] = {}
        touched = {narrow for name in caused for narrow in (name, *self.narrower.get(name, ())) if narrow in self.kinds}
        for narrow in sorted(touched, key=self.place.__getitem__):
            broad = self.kinds[narrow]
            if frequency := caused.get(narrow):
                overall = frequency * caused.get(self.findings[narrow].parent or "", 1)
                others[broad] = max(others.get(broad, 0), _SAID_BROADLY * overall)
            elif (frequency := caused.get(broad)) and self.findings[narrow].parent is None:
                others[narrow] = _SAID_NARROWLY * frequency
        return others

    def _stray_details(self, causes: Iterable[Mapping[str, float]], share: float) -> dict[str, float]:
        """Details of a symptom that the condition does not cause. It has some other cause, so they are typical ones.

        Otherwise one stray rash would count against a condition again for being red, and again for being on a leg.
        """
        seen: dict[str, list[float]] = {}
        for caused in causes:
            for detail in (detail for name in caused if caused[name] for detail in self.details[name]):
                seen.setdefault(detail, []).append(caused.get(detail, 0))
        return {
            name: 1 - (1 - self.leak[name]) * (1 - share * fmean(frequencies) * (1 - self.omitted[name]))
            for name, frequencies in seen.items()
        }

    def rates(self, record: Hypothesis, changes: Frequencies) -> dict[str, float]:
        """The reported rate of every finding that differs from the background."""
        borrowed = {n: f for n, f in self.borrowed[record.id].items() if self.findings[n].kind != "history"}
        own = self.caused(record, changes)
        caused = borrowed | own
        groups: dict[str, float] = {}
        for name, frequency in caused.items():
            if (parent := self.findings[name].parent) and self.findings[parent].kind == "group" and frequency:
                groups[parent] = max(groups.get(parent, 0), min(frequency / GROUP_COHESION, (1 + frequency) / 2))
        rates = {detail: self.leak[detail] for name in own if own[name] for detail in self.details[name]}
        rates |= self._risk_rates(record.risks)
        for name, frequency in (caused | groups).items():
            if frequency:
                # People leave out the incidental more often than the defining, and more when they have much to tell.
                kept = (1 - self.omitted[name] * (1 - self.errors.salience * frequency**4)) ** self.crowding[record.id]
                share = frequency / groups.get(self.findings[name].parent or "", 1)
                unlisted = rates.get(name, self.background[name])
                rates[name] = min(1 - (1 - unlisted) * (1 - share * kept), self.errors.required)
            else:
                rates[name] = self.leak[name] * self.errors.against
        rates |= dict.fromkeys(self._required(record), self.errors.required)
        return rates | {n: min(r, self.errors.required) for n, r in self.areas.rates(rates, self.background).items()}

    def _symptom_count(self, caused: Mapping[str, float]) -> float:
        """How many symptoms and details a typical patient has."""
        symptoms = (name for name in caused if self.findings[name].kind == "symptom")
        return sum(prod(caused.get(step, 1) for step in lineage(self.findings, name)) for name in symptoms)

    def _required(self, record: Hypothesis) -> list[str]:
        return [name for start in record.requires for name in lineage(self.findings, start)]

    def _risk_rates(self, risks: Mapping[str, float]) -> dict[str, float]:
        """A relative risk, restated as how many of the ill have the risk factor. It is the same update by Bayes."""
        lines = {name: list(lineage(self.findings, name)) for start in risks for name in lineage(self.findings, start)}
        below = dict.fromkeys(lines, 1.0)
        rates = {}
        for name in sorted(lines, key=lambda name: -len(lines[name])):
            inherited = next((risks[step] for step in lines[name][1:] if step in risks), 1.0)
            rate = self.findings[name].rate
            exposed = rate * below[name] * risks.get(name, inherited) / inherited
            share = exposed / (exposed + 1 - rate)
            rates[name] = self._reported(name, share, slips=min(1.0, share / rate))
            if parent := self.findings[name].parent:
                below[parent] *= exposed + 1 - rate
        return rates

    def _reported(self, name: str, rate: float, slips: float = 1) -> float:
        if self.findings[name].kind == "group":
            return rate
        return rate * (1 - self.omitted[name]) + (1 - rate) * self.errors.false_yes * slips

    def _false_no(self, finding: Finding) -> float:
        if finding.kind in ("group", "history"):
            return self.errors.false_no_history if finding.kind == "history" else 0
        is_detail = headline(self.findings, finding.id) != finding.id
        usual = self.errors.false_no_detail if is_detail else self.errors.false_no
        # An alarming symptom is seldom overlooked, so its denial counts for more.
        return min(usual, self.errors.false_no_flag) if finding.flag and finding.kind == "symptom" else usual
