"""The case page, for any case."""

from dataclasses import replace

import numpy as np
from flask import g, request
from flask.typing import ResponseReturnValue

from engine.arrays import Floats
from engine.assess import assess
from engine.carry import carried_over
from engine.case import Case
from engine.inference import infer
from engine.inspection.population import log_shares
from engine.inspection.stakes import Stakes
from engine.inspection.trace import adjusted, trace
from engine.inspection.what_if import PLAUSIBLE, Inquiry, given
from engine.levels import LEVELS, highest
from webapp import quantities
from webapp.library import case_charts, suppose
from webapp.library.navigation import page
from webapp.library.suppose import State
from webapp.services import knowledge

_LISTED, _WEIGHED = 8, 4


def case_page(
    case: Case,
    *,
    back: str,
    back_text: str = "Back",
    frame: str = "base.html",
    notice: str = "",
    log_prior: Floats | None = None,
    state: State | None = None,
) -> ResponseReturnValue:
    """Shows a case, and what-ifs on it, changing nothing stored.

    The calling route must take GET and POST, since the page posts to its own address. `frame` is the template to
    extend, `notice` a caution to show first, and `log_prior` as for `assess`.
    """
    kb = knowledge()
    kept = tuple(answer for answer in carried_over(kb, case.answers) if answer)
    original = replace(case, answers=kept)
    state, problems = (state or State.posted()).edited(kb, original)
    supposed = state.applied(kb, original)
    inquiry = Inquiry(kb, supposed, log_prior)
    before, after = given(original), given(supposed)
    changes = {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}
    g.discreet, g.way_back, g.library_state = True, request.script_root + request.path, state.model_dump_json()
    what_if = bool(changes) or (supposed.age, supposed.sex) != (original.age, original.sex)
    context = {
        "frame": frame,
        "back": back,
        "back_text": back_text,
        "notice": notice,
        "lost": len(case.answers) - len(kept),
        "state": state,
        "problems": problems,
        "original": original,
        "actual": assess(kb, original, log_prior=log_prior) if what_if else None,
        "changes": changes,
        "case": supposed,
        "answers": after,
        "assessment": inquiry.assessment,
        "own_prior": log_prior is not None,
        "suppose": suppose,
        "quantities": quantities,
    }
    if inquiry.assessment.posterior:
        context |= _trace(inquiry)
        if request.headers.get("HX-Target") == "div#waterfall":
            return page("case/trace", **context)
        context |= _differential(inquiry) | _sensitivity(inquiry) | _stakes(inquiry)
    return page("case", **context), 422 if problems else 200


def _trace(inquiry: Inquiry) -> dict[str, object]:
    kb, assessment = inquiry.kb, inquiry.assessment
    focus = kb.hypotheses.get(request.form.get("focus", ""), assessment.differential[0].record)
    path = trace(kb, assessment, focus.id)
    return {"focus": focus, "trace": path, "waterfalls": case_charts.waterfalls(focus, path)}


def _differential(inquiry: Inquiry) -> dict[str, object]:
    kb, facts, posterior = inquiry.kb, inquiry.assessment.facts, inquiry.assessment.posterior
    assert posterior is not None
    real = infer(kb, facts, log_shares(kb.network.priors.incidence(facts.age, facts.sex))).marginal
    rows = []
    for candidate in inquiry.assessment.differential[:_LISTED]:
        column = kb.column[candidate.record.id]
        prior = float(np.exp(posterior.log_prior[column]))
        rows.append((candidate, prior, adjusted(candidate.probability, prior), float(real[column])))
    return {"rows": rows}


def _sensitivity(inquiry: Inquiry) -> dict[str, object]:
    descent = inquiry.descent()
    return {
        "among_given": inquiry.among_given(),
        "among_open": inquiry.among_open(),
        "plausible": PLAUSIBLE,
        "descent": descent,
        "descent_chart": case_charts.descent(inquiry.kb, inquiry.assessment.differential[0], descent),
    }


def _stakes(inquiry: Inquiry) -> dict[str, object]:
    kb, assessment = inquiry.kb, inquiry.assessment
    assert assessment.urgency is not None
    stakes, candidates = Stakes.of(kb, assessment), assessment.differential
    # The condition that the advice rests on comes first, then the leaders, then the gravest on the list.
    named = [reason.source for reason in assessment.urgency.grounds if reason.basis == "differential"]
    weighed = [
        *(candidate for candidate in candidates if candidate.record.id in named),
        *candidates[:_WEIGHED],
        max(candidates, key=lambda candidate: LEVELS.index(candidate.level)),
    ]
    flips = {c.record.id: (c, stakes.flips(c.record.id)) for c in weighed}
    charted = next(((candidate, found) for candidate, found in flips.values() if found), None)
    return {
        "losses": list(zip(LEVELS, stakes.need.tolist(), stakes.losses.tolist(), strict=True)),
        "cheapest": stakes.cheapest,
        "floor": highest(reason.level for reason in assessment.urgency.grounds if reason.basis != "differential"),
        "flips": list(flips.values()),
        "loss_chart": case_charts.losses(stakes, *charted) if charted else "",
    }
