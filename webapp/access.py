"""Who may use each route. A route that does not say is refused to everyone."""

from collections.abc import Callable
from typing import Literal, TypeVar

from flask import current_app, request

Who = Literal["anyone", "patient_account", "nurse", "admin"]
View = TypeVar("View", bound=Callable[..., object])


def open_to(who: Who) -> Callable[[View], View]:
    """Goes beneath the route decorator. An admin may also use what is open to a nurse."""

    def declare(view: View) -> View:
        vars(view)["open_to"] = who
        return view

    return declare


def polled(view: View) -> View:
    """For a route that a page calls by itself, which must not keep an idle member of staff signed in."""
    vars(view)["polled"] = True
    return view


def declared(mark: str) -> object:
    """What this request's route says under `mark`, or None."""
    return getattr(current_app.view_functions.get(request.endpoint or ""), mark, None)
