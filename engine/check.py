"""Everything that `signpost kb check` looks for."""

import re
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process, utils

from engine.audience import addressed
from engine.integrity import broken_links
from engine.kb import KnowledgeBase
from engine.lookalikes import separations
from engine.reader.checks import check_language
from engine.rules import Rule, leaves
from engine.schema import Condition, WarningProfile
from engine.site import BORROWED
from engine.source import KnowledgeError, Problem, Source, read_source

MIN_FINDINGS = 8
MAX_SENTENCE_WORDS = 25
# On the Automated Readability Index. Short medical sentences score high, so this catches only the worst.
MAX_GRADE = 12
MIN_SEPARATION = 0.5
_SAME_NAME = 97


def check(directory: Path) -> list[Problem]:
    """Every fault in a knowledge folder, by file."""
    try:
        source, problems = read_source(directory)
    except KnowledgeError as error:
        return error.problems
    problems += broken_links(source)
    if not problems:
        # These would mislead while a file is missing or an id is wrong.
        problems += [*_unused(source), *_indistinguishable(KnowledgeBase.compile(source))]
        problems += _language(source, directory)
    for find in (_bad_codes, _thin, _near_duplicates, _hard_text):
        problems += find(source)
    return sorted(problems)


def _language(source: Source, directory: Path) -> Iterator[Problem]:
    """The shipped language files may name findings that a site lacks. Its own may not."""
    for problem in check_language(source):
        path = directory / problem.file
        if problem.message != "is not a finding" or (path.exists() and problem.key.encode() in path.read_bytes()):
            yield problem


def _bad_codes(source: Source) -> Iterator[Problem]:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        import simple_icd_10_cm as icd  # Slow to import, and only this check needs it.

    for record in source.hypotheses.values():
        if isinstance(record, Condition) and not (
            icd.is_valid_item(record.icd10) and icd.is_leaf(record.icd10) and icd.add_dot(record.icd10) == record.icd10
        ):
            yield Problem(record.file, "icd10", f"{record.icd10!r} is not a complete ICD-10-CM code")


def _thin(source: Source) -> Iterator[Problem]:
    for record in source.hypotheses.values():
        if len(record.listed) < MIN_FINDINGS:
            yield Problem(record.file, "findings", f"lists {len(record.listed)}; at least {MIN_FINDINGS} are needed")


def _near_duplicates(source: Source) -> Iterator[Problem]:
    findings = [finding for finding in source.findings.values() if finding.kind != "group"]
    for key, names in (("name", [f.name for f in findings]), ("lay", [f.label for f in findings])):
        alike = process.cdist(
            names, names, scorer=fuzz.token_sort_ratio, processor=utils.default_process, score_cutoff=_SAME_NAME
        )
        for first, second in np.argwhere(np.triu(alike, 1)):
            other = findings[first]
            message = f"is nearly the same as that of {other.id} in {other.file}"
            yield Problem(findings[second].file, f"{findings[second].id}.{key}", message)
    owners: dict[str, str] = {}
    for record in source.hypotheses.values():
        for name in {utils.default_process(name) for name in (record.name, record.lay, *record.aka)}:
            if owners.setdefault(name, record.file) != record.file:
                yield Problem(record.file, "aka", f"{name!r} also names {owners[name]}")


def _unused(source: Source) -> Iterator[Problem]:
    rules: list[Rule | None] = []
    used = set(source.model.sex_overridden_by)
    for record in source.hypotheses.values():
        used.update(record.listed, *(names for change in record.varies for names in change.findings.values()))
        rules += [*(change.when for change in record.varies), *(step.when for step in record.raises)]
        rules.append(record.trigger if isinstance(record, WarningProfile) else None)
    for protocol in source.protocols:
        rules += [protocol.scope, *(floor.when for floor in protocol.rules)]
    rules += [rule for lines in source.guidance.care.values() for line in lines for rule in (line.when, line.unless)]
    rules += [rule for _, rule in source.acuity.rules()] if source.acuity else []
    used.update(leaf.finding for rule in rules if rule for leaf in leaves(rule))
    used.update(name for aid in source.decisions.values() for name in aid.findings)
    used.update(name for name, finding in source.findings.items() if finding.file.startswith(BORROWED))
    # Backwards, so that a used detail makes its parent used.
    for finding in reversed(source.findings.values()):
        if finding.settled_by:
            used.add(finding.settled_by.detail)
        if finding.parent and (finding.id in used or finding.flag):
            used.add(finding.parent)
    for finding in source.findings.values():
        if not (finding.id in used or finding.flag or finding.valued or finding.covers):
            yield Problem(finding.file, finding.id, "no condition, protocol or advice uses it")


def _indistinguishable(kb: KnowledgeBase) -> Iterator[Problem]:
    for first, second in np.argwhere(np.triu(separations(kb) < MIN_SEPARATION, 1)):
        message = f"no patient's answers can tell it from {kb.records[first].file}"
        yield Problem(kb.records[second].file, "findings", message)


def _hard_text(source: Source) -> Iterator[Problem]:
    texts = [
        (finding.file, f"{finding.id}.{key}", addressed(text))
        for finding in source.findings.values()
        for key, text in (("ask", finding.ask), ("help", finding.help), ("simpler", finding.simpler))
        if text and not finding.for_clinician
    ]
    for record in source.hypotheses.values():
        parts = {"about": [record.about], "advice": record.advice, "watch": record.watch}
        texts += [(record.file, key, text) for key, lines in parts.items() for text in lines]
    for protocol in source.protocols:
        texts += [(protocol.file, f"rules.{place}.reason", rule.reason) for place, rule in enumerate(protocol.rules)]
    for file, key, text in texts:
        if fault := _reading_fault(text):
            yield Problem(file, key, f"{fault}: {text!r}")


def _reading_fault(text: str) -> str | None:
    if text[0].islower() or text.rstrip("\"')”")[-1] not in ".?!":
        return "is not a whole sentence (in a list, quote text that holds a comma)"
    sentences = [words for part in re.split(r"[.?!](?:\s|$)", text) if (words := re.findall(r"[\w']+", part))]
    if max(map(len, sentences), default=0) > MAX_SENTENCE_WORDS:
        return f"has a sentence of over {MAX_SENTENCE_WORDS} words"
    words = [word for sentence in sentences for word in sentence]
    if (
        len(words) >= 8
        and 4.71 * sum(map(len, words)) / len(words) + len(words) / len(sentences) / 2 - 21.43 > MAX_GRADE
    ):
        return "is hard to read; use shorter words"
    return None
