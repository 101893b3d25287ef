"""What every chart is made of: escaped tags, a frame, a key, and numbers as text."""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from markupsafe import Markup, escape

Tone = Literal["accent", "amber", "violet", "green", "red", "muted"]


def tag(name: str, classes: str = "", *children: str, **attributes: object) -> Markup:
    """Children that are not yet markup are escaped. An underscore in an attribute's name becomes a hyphen."""
    named = ({"class": classes} if classes else {}) | attributes
    opening = "".join(f' {key.replace("_", "-")}="{escape(value)}"' for key, value in named.items())
    return Markup(f"<{name}{opening}>{''.join(map(escape, children))}</{name}>")


def across(share: float) -> str:
    """A share of the chart's width or height, as an SVG length."""
    return f"{100 * share:.2f}%"


def figure(title: str, kind: str, *children: str) -> Markup:
    return tag("figure", f"chart chart-{kind}", tag("figcaption", "", title), *children)


def empty(title: str) -> Markup:
    return figure(title, "empty", tag("p", "chart-note", "Nothing to show yet."))


def key(entries: Iterable[tuple[Markup, str]]) -> Markup:
    """Each entry is a sample, drawn in 24 by 12 pixels, and its meaning."""
    items = (
        tag("li", "", tag("svg", "", sample, width=24, height=12, aria_hidden="true"), tag("span", "", meaning))
        for sample, meaning in entries
    )
    return tag("ul", "chart-key", *items)


def number(value: float) -> str:
    """Three significant figures, or the whole number if that is longer: 0.0123, 37.5, 12,345."""
    if abs(value) >= 100:
        return f"{value:,.0f}"
    return np.format_float_positional(value + 0.0, precision=3, fractional=False, trim="-")


def percent(share: float) -> str:
    """Such as 42% or 0.031%. Only 0 and 1 are shown as impossible and certain."""
    if 0.999 < share < 1:
        return ">99.9%"
    if 0 < share < 1e-6:
        return "<0.0001%"
    digits = 3 if share >= 0.99 else 2
    return np.format_float_positional(100 * share, precision=digits, fractional=False, trim="-") + "%"
