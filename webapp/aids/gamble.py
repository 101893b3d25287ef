"""The standard gamble, one question a page."""

from dataclasses import replace
from typing import get_args

from flask import render_template, request
from flask.typing import ResponseReturnValue

from engine.decisions.feed import suits
from engine.decisions.gamble import Bracket, Reply, anchors, to_value, utility
from webapp.access import open_to
from webapp.aids.pages import folded_page
from webapp.aids.sheet import Sheet
from webapp.charts import Group, icon_array

_REPLIES: dict[str, Reply] = {reply: reply for reply in get_args(Reply)}


@open_to("anyone")
def ask() -> ResponseReturnValue:
    """The form holds every reply so far, in order, so going back is dropping the last."""
    sheet = Sheet.posted()
    aid, outcomes = sheet.aid, to_value(sheet.aid)
    replies = [_REPLIES[reply] for reply in request.form.getlist("reply") if reply in _REPLIES]
    if "back" in request.form:
        replies = replies[:-1]
    risks: dict[str, float] = {}
    current: list[Reply] = []
    for reply in replies if outcomes else ():
        current.append(reply)
        if (bracket := Bracket.after(current)).settled:
            risks[outcomes[len(risks)]], current = bracket.risk, []
        if len(risks) == len(outcomes):
            break
    if len(risks) == len(outcomes) or (sheet.assessment and not suits(aid, sheet.assessment)):
        # The gambles were between the anchors as written, so any typed in their place are dropped.
        typed = {name: text for name, text in sheet.typed.items() if name in outcomes or name not in aid.outcomes}
        return folded_page(replace(sheet, typed=typed | {n: f"{utility(aid, risk):g}" for n, risk in risks.items()}))
    (best, worst), risk = anchors(aid), int(Bracket.after(current).risk)
    groups = [Group(f"end in: {worst.name}", risk, "red"), Group(f"end in: {best.name}", 1000 - risk, hollow=True)]
    return render_template(
        "aids/gamble.html",
        sheet=sheet,
        outcome=aid.outcomes[outcomes[len(risks)]],
        number=len(risks) + 1,
        total=len(outcomes),
        question=len(current) + 1,
        best=best,
        worst=worst,
        risk=risk,
        replies=replies,
        people=icon_array("If 1,000 people took this gamble", groups),
    )
