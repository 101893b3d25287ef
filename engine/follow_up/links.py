"""Checks the ids in `follow_up.yaml`."""

from collections.abc import Iterator

from engine.follow_up.schema import FollowUpRules
from engine.links import CAUSED, Faults, Links
from engine.rules import leaves
from engine.source import Problem


def problems(links: Links) -> Iterator[Problem]:
    if rules := links.source.follow_up:
        yield from (Problem("follow_up.yaml", *fault) for fault in _faults(links, rules))


def _faults(links: Links, rules: FollowUpRules) -> Faults:
    overall = rules.overall
    yield from links.ids("overall.ask", overall.ask, ("choice",))
    for rule in (overall.gone, overall.better, overall.worse, overall.new, overall.marked):
        yield from links.rule("overall", rule)
    for choice in (links.findings[name] for name in overall.ask if name in links.findings):
        for name, path in rules.paths:
            if len(path.says.get(choice.id, ())) != len(choice.options):
                yield f"paths.{name}.says.{choice.id}", f"needs a chance for each of {', '.join(choice.options)}"
    if rules.seen:
        yield from links.ids("seen.ask", [rules.seen.ask], ("choice",))
        yield from links.rule("seen.cleared", rules.seen.cleared)
    for place, entry in enumerate(rules.complications):
        for name in (*entry.of, *entry.to):
            if name not in links.source.hypotheses:
                yield f"complications.{place}", f"{name!r} is not a condition"
    yield from links.ids("after_change.always_ask", rules.after_change.always_ask, ("symptom", "area"))
    yield from links.ids("events", rules.events, (*CAUSED, "group"))
    yield from links.ids("changeable", rules.changeable, ("history",))
    yield from links.ids("standing", rules.standing, ("history",))
    yield from links.ids("recent", rules.recent, ("number",))
    for place, sooner in enumerate(rules.sooner):
        yield from links.rule(f"sooner.{place}.when", sooner.when)
    for place, trend in enumerate(rules.trends):
        if trend.measure not in rules.recent:
            yield f"trends.{place}.measure", f"{trend.measure!r} is not under `recent`"
        if trend.each and any(leaf.finding != trend.measure for leaf in leaves(trend.each)):
            yield f"trends.{place}.each", f"can test only {trend.measure}"
        yield from links.rule(f"trends.{place}.when", trend.when)
        yield from links.rule(f"trends.{place}.each", trend.each)
        yield from links.keys(f"trends.{place}.service", [trend.service], links.advice.services)
