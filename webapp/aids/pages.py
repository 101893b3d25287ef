"""The list of aids, and one aid folded back."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from engine.decisions.feed import suits
from engine.decisions.gamble import reversal, to_value
from engine.decisions.tree import ChanceError, fold
from engine.decisions.worth import worths
from webapp.access import open_to
from webapp.aids import drawing, plot
from webapp.aids.sheet import Sheet, StaleError
from webapp.services import knowledge


@open_to("anyone")
def index() -> str:
    return render_template("aids/index.html", aids=knowledge().decisions.values(), stale=False)


def start_again(_error: StaleError) -> ResponseReturnValue:
    page = render_template("aids/index.html", aids=knowledge().decisions.values(), stale=True)
    return page, 422 if request.method == "POST" else 200


@open_to("anyone")
def example(name: str) -> ResponseReturnValue:
    return folded_page(Sheet(knowledge().decisions.get(name) or abort(404)), personal=False)


@open_to("anyone")
def weigh() -> ResponseReturnValue:
    return folded_page(Sheet.posted())


def folded_page(sheet: Sheet, personal: bool = True) -> ResponseReturnValue:
    aid = sheet.aid
    if sheet.assessment and not suits(aid, sheet.assessment):
        return render_template("aids/unsuited.html", sheet=sheet)
    inputs, errors = sheet.inputs()
    try:
        tree = fold(aid, inputs)
    except ChanceError as error:
        message = "with the other results of the same step, this comes to more than 100%."
        errors |= {f"own.{name}": f"{aid.label(name)}: {message}" for name in error.names if name in sheet.typed}
    if errors:
        return render_template("aids/faulty.html", sheet=sheet, errors=errors), 422
    varied = plot.chosen(aid, inputs, request.form.get("vary", ""))
    return render_template(
        "aids/aid.html",
        sheet=sheet,
        aid=aid,
        personal=personal,
        inputs=inputs,
        tree=tree,
        drawn=drawing.draw(aid, tree),
        details=drawing.details,
        varied=varied,
        plot=plot.chart(aid, tree, varied),
        stretches=plot.stretches(aid, tree, varied),
        state_bars=plot.states(aid, inputs),
        worths=worths(aid, inputs, tree),
        findings=knowledge().findings,
        can_value=bool(to_value(aid)),
        reversal=reversal(aid, inputs.numbers),
        points=drawing.points,
    )
