"""The library: the knowledge and the reasoning, open to all."""

from flask import Blueprint

blueprint = Blueprint("library", __name__, url_prefix="/library")
