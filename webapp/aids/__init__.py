"""Decision aids. Whatever is personal travels in posted forms, and nothing is stored."""

from flask import Blueprint

from webapp.aids import gamble, offers, pages, work_up
from webapp.aids.sheet import StaleError

blueprint = Blueprint("aids", __name__, url_prefix="/library/aids")
blueprint.add_url_rule("", view_func=pages.index)
blueprint.add_url_rule("/<name>", view_func=pages.example)
# No aid's id can hold a hyphen, so these never hide one.
blueprint.add_url_rule("/your-choice", view_func=pages.weigh, methods=["GET", "POST"])
blueprint.add_url_rule("/your-values", view_func=gamble.ask, methods=["GET", "POST"])
blueprint.add_url_rule("/work-up", view_func=work_up.step, methods=["GET", "POST"])
blueprint.register_error_handler(StaleError, pages.start_again)
blueprint.add_app_template_global(offers.aids_for)
blueprint.add_app_template_filter(offers.packed_case)
