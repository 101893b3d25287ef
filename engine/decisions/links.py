"""Checks each decision aid, naming the node at fault."""

from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from engine.decisions.schema import ELSE, REST, DecisionAid, Node
from engine.decisions.tree import ChanceError, branch_chances
from engine.links import CAUSED, Faults, Links
from engine.source import Problem

# Nodes can be shared, so a short file can describe a vast tree.
MAX_BRANCHES = 2000
MAX_DEPTH = 12


def problems(links: Links) -> Iterator[Problem]:
    for aid in links.source.decisions.values():
        yield from (Problem(aid.file, *fault) for fault in (*_knowledge(aid, links), *tree_faults(aid)))


def tree_faults(aid: DecisionAid) -> list[tuple[str, str]]:
    """The faults that need no knowledge base to find."""
    faults = [*_names(aid), *(fault for name, node in aid.nodes.items() for fault in _node(aid, name, node))]
    return faults or list(_shape(aid))


def _knowledge(aid: DecisionAid, links: Links) -> Faults:
    yield from links.ids("for", filter(None, [aid.complaint]), CAUSED)
    yield from links.rule("unless", aid.unless)
    for name, node in aid.nodes.items():
        yield from links.ids(f"nodes.{name}.test", filter(None, [node.test]), ("sign", "test"))
    if bool(aid.states) != bool(aid.complaint):
        yield "for", "for and states go together: the states' chances come from a case with that finding"
    covered: dict[str, str] = {}
    for name, state in aid.states.items():
        for condition in state.conditions:
            if condition not in links.source.hypotheses:
                yield f"states.{name}", f"{condition!r} is not a condition"
            elif covered.setdefault(condition, name) != name:
                yield f"states.{name}", f"{condition!r} is also under {covered[condition]}"
    others = [name for name, state in aid.states.items() if not state.conditions]
    left = sorted(links.source.hypotheses.keys() - covered.keys())
    if len(aid.states) == 1:
        yield "states", "needs at least two"
    elif len(others) > 1:
        yield f"states.{others[1]}", f"needs conditions, since {others[0]} already stands for all the rest"
    elif others and not left:
        yield f"states.{others[0]}", "no condition is left for it"
    elif aid.states and left and not others:
        yield "states", f"none covers {left[0]!r}; add a state with no conditions, for all the rest"


def _names(aid: DecisionAid) -> Faults:
    for name, count in Counter([REST, ELSE, *aid.nodes, *aid.outcomes, *aid.chances, *aid.tolls, *aid.states]).items():
        if count > 1:
            yield name, "is a reserved word" if name in (REST, ELSE) else "names two things"
    if not aid.nodes[aid.start].choose:
        yield f"nodes.{aid.start}", "the first node must be a choice"
    if len({outcome.utility for outcome in aid.outcomes.values()}) == 1:
        yield "outcomes", "all have the same utility"


def _node(aid: DecisionAid, name: str, node: Node) -> Faults:
    key = f"nodes.{name}"
    for target in dict.fromkeys(node.targets):
        if target not in aid.nodes and target not in aid.outcomes:
            yield key, f"{target!r} is not a node or an outcome"
    yield from ((key, f"{o.toll!r} is not a toll") for o in node.choose if o.toll and o.toll not in aid.tolls)
    if node.test and not aid.states:
        yield key, "a test needs states to tell apart"
    if node.then and not (node.then in aid.nodes and aid.nodes[node.then].choose):
        yield key, "a test must lead to a choice"
    if node.chance:
        yield from ((key, message) for message in _chances(aid, node))


def _chances(aid: DecisionAid, node: Node) -> Iterator[str]:
    for branch in node.chance:
        if isinstance(branch.p, dict):
            yield from (f"{state!r} is not a state" for state in branch.p if state not in (*aid.states, ELSE))
            if ELSE not in branch.p and (missing := [state for state in aid.state_ids if state not in branch.p]):
                yield f"{branch.say!r} has no chance for {missing[0]}, and no else"
    rests, named = sum(branch.p == REST for branch in node.chance), _named(node)
    if unknown := sorted(named - aid.chances.keys()):
        yield f"{unknown[0]!r} is not under chances"
    elif rests > 1:
        yield "only one branch can take the rest"
    elif named and not rests:
        yield "a named chance can be varied, so another branch must take the rest"
    else:
        try:
            branch_chances(aid, node, aid.numbers)
        except ChanceError as error:
            yield str(error)


def _named(node: Node) -> set[str]:
    tables = (b.p.values() if isinstance(b.p, dict) else [b.p] for b in node.chance if b.p != REST)
    return {p for table in tables for p in table if isinstance(p, str)}


def _shape(aid: DecisionAid) -> Faults:
    try:
        order = list(TopologicalSorter({name: node.targets for name, node in aid.nodes.items()}).static_order())
    except CycleError as error:
        loop = error.args[1][::-1]
        yield f"nodes.{loop[0]}", f"leads back to itself: {' > '.join(loop)}"
        return
    size, depth = dict.fromkeys(aid.outcomes, 0), dict.fromkeys(aid.outcomes, 0)
    later: dict[str, set[str]] = {name: set() for name in aid.outcomes}
    for name in (name for name in order if name in aid.nodes):
        node = aid.nodes[name]
        size[name] = sum(1 + size[target] for target in node.targets)
        depth[name] = 1 + max(depth[target] for target in node.targets)
        if size[name] > MAX_BRANCHES or depth[name] > MAX_DEPTH:
            yield f"nodes.{name}", f"grows past {MAX_BRANCHES:,} branches or {MAX_DEPTH} steps"
            return
        own, below = _named(node) | set(filter(None, [node.test])), set().union(*(later[t] for t in node.targets))
        # A repeated test is not independent of itself, and a repeated chance would make the flip points inexact.
        yield from ((f"nodes.{name}", f"{again!r} is used again further down") for again in sorted(own & below))
        later[name] = own | below
    used = {aid.start}
    for node in aid.nodes.values():
        used |= {*node.targets, *_named(node), *(option.toll for option in node.choose if option.toll)}
    for part in ("nodes", "outcomes", "chances", "tolls"):
        yield from ((f"{part}.{name}", "nothing uses it") for name in getattr(aid, part) if name not in used)
