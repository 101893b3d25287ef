"""A site's own knowledge base, which builds on the shipped one. docs/own-knowledge.md explains it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from engine.audience import PREGNANT
from engine.rules import Rule, leaves
from engine.schema import Finding, Frozen, Protocol, Words

# Marks the `file` of a record that comes from the shipped knowledge.
BORROWED = "(shipped) "
# What the pages ask of everyone, and the protocol that brings crisis contacts.
ALWAYS_FINDINGS = (PREGNANT, "could_be_pregnant", "unknown_medicine")
ALWAYS_PROTOCOLS = ("mental_health",)
# In language/context.yaml these tables lead from words to findings. The other tables are keyed by finding.
_BY_WORDS, _BY_NAME = ("bare", "blankets"), ("normal", "severe_in")


class Site(Frozen):
    """The shape of `site.yaml`. `findings` and `protocols` are borrowed from the shipped knowledge."""

    name: str
    about: str
    findings: Words = ()
    protocols: Words = ()


def laid_over(base: Any, changes: Any) -> Any:
    """Tables merge key by key, and a null removes a key. Anything else is replaced."""
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    merged = base | {key: laid_over(base.get(key), value) for key, value in changes.items()}
    return {key: value for key, value in merged.items() if value is not None}


def named_by(rules: Iterable[Rule | None]) -> set[str]:
    return {leaf.finding for rule in rules if rule for leaf in leaves(rule)}


def needed_by(protocol: Protocol) -> set[str]:
    return {*protocol.ask, *named_by([protocol.scope, *(floor.when for floor in protocol.rules)])}


def lone_emergencies(findings: Mapping[str, Finding]) -> Iterator[str]:
    """Red flags that mean an ambulance whatever else is said, such as not breathing."""
    for name, finding in findings.items():
        if finding.flag == "ambulance" and (finding.parent is None or findings[finding.parent].kind == "group"):
            yield name


def borrowed(shipped: Mapping[str, Finding], wanted: Iterable[str], own: Collection[str]) -> dict[str, Finding]:
    """The wanted findings and all that they refer to, except those that the site defines itself."""
    taken, queue = set(), list(wanted)
    while queue:
        if (name := queue.pop()) in shipped and name not in taken and name not in own:
            taken.add(name)
            finding = shipped[name]
            settler = finding.settled_by.detail if finding.settled_by else None
            queue += filter(
                None, [finding.parent, finding.kind_of, finding.after, settler, *finding.marks, *finding.covers]
            )
    return {name: finding for name, finding in shipped.items() if name in taken}


def narrowed(context: dict[str, Any], findings: Collection[str]) -> dict[str, Any]:
    """The shipped `language/context.yaml`, without what it says of findings that the site lacks."""

    def known(names: list[str]) -> list[str]:
        return [name for name in names if name in findings]

    def part(key: str, value: Any) -> Any:
        if isinstance(value, list):
            return value if key.endswith("_endings") else known(value)
        if not isinstance(value, dict):
            return value
        if key in _BY_WORDS:
            return {words: known(names) for words, names in value.items() if known(names)}
        if key in _BY_NAME:
            return {word: name for word, name in value.items() if name in findings}
        return {
            name: entry
            for name, entry in value.items()
            if name in findings and (key == "long_lasting" or not isinstance(entry, str) or entry in findings)
        }

    kept = {key: part(key, value) for key, value in context.items()}
    return kept if context["contact"] in findings else kept | {"catching": []}
