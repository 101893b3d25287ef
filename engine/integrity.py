"""Runs every check that a knowledge base must pass to be loaded."""

from engine.acuity import links as acuity
from engine.decisions import links as decisions
from engine.follow_up import links as follow_up
from engine.links import Links
from engine.source import Problem, Source


def broken_links(source: Source) -> list[Problem]:
    """The faults that would make the knowledge base unusable."""
    links = Links(source)
    problems = [Problem("model.yaml", *fault) for fault in links.model()]
    problems += [Problem("advice.yaml", *fault) for fault in links.guidance()]
    for finding in source.findings.values():
        problems += [Problem(finding.file, f"{finding.id}.{key}", why) for key, why in links.finding(finding)]
    for hypothesis in source.hypotheses.values():
        problems += [Problem(hypothesis.file, *fault) for fault in links.hypothesis(hypothesis)]
    for protocol in source.protocols:
        problems += [Problem(protocol.file, *fault) for fault in links.protocol(protocol)]
    return [*problems, *acuity.problems(links), *follow_up.problems(links), *decisions.problems(links)]
