"""The nurse's intake station. docs/nurse.md describes it."""

from flask import Blueprint

from webapp.nurse import exports, handover, pages, queue, sharing

blueprint = Blueprint("nurse", __name__, url_prefix="/nurse")
for _part in (queue, pages, handover, exports):
    blueprint.register_blueprint(_part.pages)
sharing_blueprint = sharing.pages
