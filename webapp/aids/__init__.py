"""Decision aids."""

from flask import Blueprint

blueprint = Blueprint("aids", __name__, url_prefix="/library/aids")
