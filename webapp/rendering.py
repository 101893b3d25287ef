"""Takes the work that is the same for every page out of rendering one."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any

from flask import Flask, request
from flask.templating import Environment
from jinja2 import StrictUndefined


class Templates(Environment):
    """Every global must be set before the first page is rendered."""

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        # Jinja's own is a ChainMap, which it walks in Python for each import, include and macro file of a page.
        return {**self.globals, **(d or {})}


def install(app: Flask) -> None:
    @cache
    def fixed(_root: str, endpoint: str, **values: Any) -> str:
        return app.url_for(endpoint, **values)

    def url_for(endpoint: str, **values: Any) -> str:
        """A page's frame has a dozen addresses that never change. None that could name a record is remembered."""
        if endpoint == "static" or not (values or endpoint.startswith(".")):
            return fixed(request.script_root, endpoint, **values)
        return app.url_for(endpoint, **values)

    app.jinja_environment = Templates
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.jinja_env.globals["url_for"] = url_for
