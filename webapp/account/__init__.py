"""Optional patient accounts."""

from flask import Blueprint, redirect, session, url_for
from werkzeug import Response

from webapp.access import open_to

blueprint = Blueprint("account", __name__, url_prefix="/account")


def signed_in() -> bool:
    return "patient_session" in session


@blueprint.get("/sign-in")
@open_to("anyone")
def sign_in() -> Response:
    return redirect(url_for("patient.home.start"))
