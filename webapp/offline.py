"""The installable app: its manifest, and the one page that it keeps for when there is no connection."""

from flask import Blueprint, Response, jsonify, render_template, url_for

from webapp.access import open_to
from webapp.storage import digest

blueprint = Blueprint("offline", __name__)


@blueprint.get("/offline")
@open_to("anyone")
def page() -> str:
    """It is stored on the device, so it is the same for everyone: no form, no token and nothing of a check."""
    return render_template("offline/page.html")


@blueprint.get("/manifest.webmanifest")
@open_to("anyone")
def manifest() -> Response:
    icons = [
        {
            "src": url_for("static", filename=f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    response = jsonify(
        name="Signpost",
        description="What to do next when you feel unwell, and how soon.",
        start_url=url_for("patient.home.start"),
        display="standalone",
        background_color="#f5f7f7",
        theme_color="#0b4f57",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/worker.js")
@open_to("anyone")
def worker() -> Response:
    """A browser fetches the offline page again only when this script changes, so it holds that page's fingerprint."""
    assets = [url_for("static", filename=name) for name in ("signpost.css", "icon.svg", "phone.svg")]
    script = render_template("offline/worker.js", version=digest(page())[:12], assets=assets)
    return Response(script, mimetype="text/javascript")
