"""The site's figures as charts."""

from dataclasses import dataclass

from markupsafe import Markup

from vignettes.statistics import Estimate
from webapp.charts import Axis, Bar, Series, Tone, bars, lines, percent
from webapp.learning.figures import Figures
from webapp.learning.results import percentages

# A share of fewer records is mostly chance, and would pull the eye along a line.
LEAST_PLOTTED = 10


@dataclass(frozen=True)
class Topic:
    """`measures` gives each key of a `Tally` its name and colour."""

    title: str
    about: str
    measures: dict[str, tuple[str, Tone]]


TOPICS = (
    Topic(
        "Accuracy",
        "Where the confirmed diagnosis stood in the differential at closing. Only diagnoses that the knowledge base "
        "holds are counted, and the nurse may have seen the list before confirming one, so this can flatter.",
        {
            "first": ("First", "accent"),
            "first_three": ("In the first three", "violet"),
            "listed": ("In the first twenty", "muted"),
        },
    ),
    Topic(
        "Overrides",
        "How often the nurse chose another acuity than the one suggested. A raised one may be an under-triage.",
        {"raised": ("Raised by the nurse", "red"), "lowered": ("Lowered by the nurse", "accent")},
    ),
    Topic(
        "Alerts",
        "How often a case was marked as beyond the knowledge base, and how often emergency care was advised.",
        {"alerted": ("An alert was raised", "amber"), "emergency": ("Emergency care was advised", "red")},
    ),
)


def totals(topic: Topic, figures: Figures) -> Markup:
    shares = [(name, figures.total.share(key), tone) for key, (name, tone) in topic.measures.items()]
    return bars("The whole period", [_bar(*entry) for entry in shares if entry[1].of], high=1)


def trend(topic: Topic, figures: Figures) -> Markup:
    series = []
    for key, (name, tone) in topic.measures.items():
        shares = {start: tally.share(key) for start, tally in figures.steps.items()}
        points = [(start, found.value or 0) for start, found in shares.items() if found.of >= LEAST_PLOTTED]
        series.append(Series(name, points if len(points) > 1 else [], dots=True, tone=tone))
    return lines(
        f"{topic.title} over time",
        series,
        Axis("Start of each step (UTC)"),
        Axis("Share of records", low=0, high=1 if topic is TOPICS[0] else None, show=percent),
        size="short",
    )


def commonest(figures: Figures) -> Markup:
    rows = [_bar(name, found, "accent") for name, found in figures.conditions.items()]
    return bars("Ranked first, for the commonest confirmed diagnoses", rows, high=1)


def _bar(name: str, found: Estimate, tone: Tone) -> Bar:
    value, low, high = percentages(found)
    label = Markup('{} <span class="hint">{:,} of {:,} ({} to {})</span>').format(
        name, found.count, found.of, low, high
    )
    return Bar(label, found.value or 0, value, tone)
