"""After a change, the person is also interviewed as a stranger, so that the old diagnosis cannot close the search."""

import numpy as np

from engine.arrays import Ints
from engine.assess import assess
from engine.audience import PREGNANT, Mask
from engine.case import Case
from engine.facts import Facts
from engine.follow_up.carried import is_history, without_old_symptoms
from engine.follow_up.futures import Futures
from engine.interview import unasked_findings
from engine.levels import RANK
from engine.screen import MAX_ITEMS, Item, Screen
from engine.urgency import Reason

# How many the review asks: red flags that no area covers, and ordinary symptoms in an area that already holds one.
_FLAGS_OUTSIDE, _NEIGHBOURS = 12, 3


def afresh(futures: Futures, case: Case, now: Case) -> tuple[list[Reason], Screen | None]:
    """The grounds that the ordinary prior gives, with and without the old symptoms, and what is still to be asked."""
    kb, rules = futures.kb, futures.rules
    stranger = assess(kb, without_old_symptoms(kb, rules, case, now))
    views = (assess(kb, case, ask=False), stranger)
    grounds = [reason for view in views if view.urgency for reason in view.urgency.grounds]
    screen = stranger.question
    pressing = screen is not None and screen.purpose in ("danger", "ask_again", "check_flag")
    # What a person names as new is often not what matters, so the rest is looked for.
    searching = rules.overall.new.test(stranger.facts) is not False
    if searching and not pressing and all(RANK[reason.level] < RANK["emergency"] for reason in grounds):
        screen = _review(futures, case, stranger.facts) or screen
    if stranger.urgency is None:
        # With no symptom there is no interview to ask what lay behind a "yes" to an area.
        inside = kb.network.mask(stranger.facts.yes)[kb.network.area]
        screen = _first_of(futures, inside & unasked_findings(kb, case, stranger.facts)) or screen
    return grounds, screen


def _review(futures: Futures, case: Case, facts: Facts) -> Screen | None:
    """Every open area of the body, and the likeliest signs of an emergency that no open area covers.

    Those are outside all areas, as an injury is, or share one with a reported symptom, so that it is not asked whole.
    """
    kb, network = futures.kb, futures.kb.network
    wanted = network.mask(area for area in set(network.areas.of.values()) if not is_history(kb, area))[:-1]
    symptoms = network.mask(name for name, finding in kb.findings.items() if finding.kind == "symptom")[:-1]
    symptoms &= kb.audience.stands_alone & kb.audience.applicable(facts.age, facts.sex, bool(facts.truth(PREGNANT)))
    flagged = symptoms & network.mask(name for name, finding in kb.findings.items() if finding.flag)[:-1]
    outside = network.area < 0
    pools = [(outside & flagged, _FLAGS_OUTSIDE), (outside & futures.novel & ~flagged, MAX_ITEMS)]
    for area in network.areas.holding(facts.present):
        inside = symptoms & (network.area == network.row[area])
        wanted |= inside & flagged
        pools.append((inside & ~flagged, _NEIGHBOURS))
    for pool, count in pools:
        wanted[_gravest_first(futures, pool)[:count]] = True
    # Few are pregnant, so these would never rank among the likeliest.
    wanted |= flagged & ~kb.audience.applicable(facts.age, facts.sex, False)
    return _first_of(futures, wanted & unasked_findings(kb, case, facts))


def _gravest_first(futures: Futures, wanted: Mask) -> Ints:
    """These rows, by their chance of being present if the change is an emergency."""
    grave = futures.kb.network.levels[futures.columns] >= RANK["emergency"]
    order = np.argsort(-futures.outright(futures.rates) @ (futures.weights * grave), kind="stable")
    return order[wanted[order]]


def _first_of(futures: Futures, wanted: Mask) -> Screen | None:
    kb, rows = futures.kb, _gravest_first(futures, wanted).tolist()
    items = tuple(Item(kb.findings[kb.network.finding_ids[row]]) for row in sorted(rows[:MAX_ITEMS]))
    return Screen(items, "danger", remaining=1 + len(rows) // MAX_ITEMS) if items else None
