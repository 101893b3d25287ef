"""Who may use each route. A route that does not say is refused to everyone."""

from collections.abc import Callable
from typing import Literal, TypeVar

Who = Literal["anyone", "patient_account", "nurse", "admin"]
View = TypeVar("View", bound=Callable[..., object])


def open_to(who: Who) -> Callable[[View], View]:
    """Goes beneath the route decorator."""

    def declare(view: View) -> View:
        vars(view)["open_to"] = who
        return view

    return declare
