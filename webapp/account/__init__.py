"""Optional patient accounts. docs/accounts.md describes them."""

from webapp.account import history, people, settings
from webapp.account.entry import blueprint
from webapp.account.sessions import signed_in

for _pages in (people, history, settings):
    blueprint.register_blueprint(_pages.pages)

__all__ = ["blueprint", "signed_in"]
