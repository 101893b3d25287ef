"""Local learning, and the site's own accuracy."""

from flask import Blueprint

blueprint = Blueprint("learning", __name__, url_prefix="/admin/learning")
