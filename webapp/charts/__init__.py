"""Charts, drawn on the server as inline SVG. A page that shows one links `static/charts.css`.

Each function returns markup for a template, with all text escaped. Widths are percentages and text is never scaled,
so one drawing suits a phone and a desktop.

    lines("Pulse", [Series("Pulse", readings, dots=True)], Axis("Time"), Axis("Beats a minute"),
          bands=[Band("Usual", 60, 100)], rules=[Rule("Call a nurse", 130)])
    bars("Conditions by system", [Bar("Skin", 120), Bar("Eyes", 45)])
"""

from webapp.charts.axes import Axis
from webapp.charts.icons import Group, icon_array
from webapp.charts.markup import Tone, number, percent
from webapp.charts.plot import Band, Mark, Rule, Series, lines
from webapp.charts.rows import Bar, Step, bars, waterfall

__all__ = [
    "Axis",
    "Band",
    "Bar",
    "Group",
    "Mark",
    "Rule",
    "Series",
    "Step",
    "Tone",
    "bars",
    "icon_array",
    "lines",
    "number",
    "percent",
    "waterfall",
]
