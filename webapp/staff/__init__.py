"""Staff accounts and sign-in."""

from flask import Blueprint

blueprint = Blueprint("staff", __name__, url_prefix="/staff")
