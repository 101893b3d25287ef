"""The nurse's intake station."""

from flask import Blueprint

blueprint = Blueprint("nurse", __name__, url_prefix="/nurse")
