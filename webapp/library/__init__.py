"""The library: the knowledge and the reasoning, open to all. docs/library.md describes it."""

from flask import Blueprint

from webapp.library import browse, case_routes, compare, condition, finding, navigation

blueprint = Blueprint("library", __name__, url_prefix="/library")
for _part in (browse, condition, finding, compare, case_routes, navigation):
    blueprint.register_blueprint(_part.pages)
