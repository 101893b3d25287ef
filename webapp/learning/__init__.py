"""Local learning, and the site's own accuracy."""

from flask import Blueprint
from flask.blueprints import BlueprintSetupState

from webapp.learning import pages
from webapp.learning.live import LiveKnowledge
from webapp.learning.overlays import Overlays

blueprint = Blueprint("learning", __name__, url_prefix="/admin/learning")
blueprint.add_url_rule("", view_func=pages.overview)
blueprint.add_url_rule("/overlays/<int:number>", view_func=pages.overlay)
blueprint.add_url_rule("/overlays/<int:number>/file", view_func=pages.download)
blueprint.add_url_rule("/overlays/<int:number>/roll-back", view_func=pages.roll_back, methods=["POST"])


@blueprint.record_once
def _follow_overlays(state: BlueprintSetupState) -> None:
    held = state.app.extensions
    held["live_knowledge"] = LiveKnowledge(held["knowledge"], Overlays(held["store"]))
