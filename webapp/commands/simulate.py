"""`signpost simulate`: find the conditions that the interview fails to recover."""

import json
from collections import Counter
from typing import Any

import click
import numpy as np
from rich.console import Console
from rich.progress import track
from rich.table import Table

from engine.kb import KnowledgeBase, load
from vignettes.patient import interview
from vignettes.synthetic import Noise, Population
from webapp.commands.options import kb_option


@click.command()
@click.argument("names", nargs=-1, metavar="[CONDITION|SYSTEM]...")
@click.option("--patients", default=5, show_default=True, type=click.IntRange(1, 1000), help="Patients a condition.")
@click.option("--omit", default=Noise.omitted, show_default=True, type=click.FloatRange(0, 1), help="Share left out.")
@click.option(
    "--perturb", default=Noise.perturbed, show_default=True, type=click.FloatRange(0, 5), help="Spread of log odds."
)
@click.option("--seed", default=0, show_default=True, type=click.IntRange(0))
@click.option("--worst", default=25, show_default=True, type=click.IntRange(0), help="Rows in the table.")
@click.option("--json", "as_json", is_flag=True, help="Print every condition's result as JSON.")
@kb_option
def simulate(
    names: tuple[str, ...], patients: int, omit: float, perturb: float, seed: int, worst: int, as_json: bool
) -> None:
    """Interview patients drawn from the knowledge base, and list the conditions least often recovered.

    The patients come from the model that judges them, so this finds gaps and does not measure accuracy.
    """
    kb = load()
    if unknown := set(names) - {key for c in kb.conditions for key in (c.id, c.system)}:
        raise click.BadParameter(f"no condition or system is called {', '.join(sorted(unknown))}")
    chosen = [c.id for c in kb.conditions if not names or c.id in names or c.system in names]
    population, progress = Population(kb, Noise(omit, perturb)), Console(stderr=True)
    rows = [
        _recovery(kb, population, name, patients, np.random.default_rng([seed, *name.encode()]))
        for name in track(chosen, "Interviewing", console=progress, transient=True, disable=not progress.is_terminal)
    ]
    rows.sort(key=lambda row: (row["top3"], row["top1"]))
    summary = {key: float(np.mean([row[key] for row in rows])) for key in ("top1", "top3")}
    if as_json:
        click.echo(json.dumps({"summary": {"patients": patients * len(rows), **summary}, "conditions": rows}))
        return
    table = Table("Least often recovered", "Top-1", "Top-3", "Mistaken for")
    for row in rows[:worst]:
        mistakes = ", ".join(f"{name} ({count})" for name, count in row["mistaken_for"].items())
        table.add_row(row["id"], f"{row['top1']:.0%}", f"{row['top3']:.0%}", mistakes)
    Console().print(table)
    click.echo(f"{patients * len(rows)} patients: top-1 {summary['top1']:.0%}, top-3 {summary['top3']:.0%}.")


def _recovery(
    kb: KnowledgeBase, population: Population, name: str, patients: int, rng: np.random.Generator
) -> dict[str, Any]:
    rankings = [
        [candidate.record.id for candidate in interview(kb, *population.draw(rng, name)).assessment.differential]
        for _ in range(patients)
    ]
    mistakes = Counter(ranking[0] for ranking in rankings if ranking and ranking[0] != name)
    return {
        "id": name,
        "top1": sum(name in ranking[:1] for ranking in rankings) / patients,
        "top3": sum(name in ranking[:3] for ranking in rankings) / patients,
        "mistaken_for": dict(mistakes.most_common(3)),
    }
