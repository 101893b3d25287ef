"""The admin's pages."""

from flask import Blueprint

from webapp.admin import log, reports, users

blueprint = Blueprint("admin", __name__, url_prefix="/admin")
for _part in (users, log, reports):
    blueprint.register_blueprint(_part.pages)
