"""`signpost kb`: check and list the knowledge base."""

import json
from pathlib import Path

import click

from engine.kb import default_directory, load
from webapp.commands.options import kb_option


@click.group()
def kb() -> None:
    """Check or list the knowledge base."""


@kb.command()
@click.argument("directory", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@kb_option
def check(directory: Path | None) -> None:
    """Validate the knowledge base, or the one in DIRECTORY. Names the file and key of each error."""
    from engine.check import check as find_problems

    if problems := find_problems(directory or default_directory()):
        click.echo("\n".join(map(str, problems)))
        raise click.ClickException(f"{len(problems)} problem{'s' * (len(problems) > 1)} in the knowledge base.")
    knowledge = load(directory)
    click.echo(
        f"No problems: {len(knowledge.conditions)} conditions, {len(knowledge.findings)} findings, "
        f"{len(knowledge.warning_columns)} warning profiles, {len(knowledge.protocols)} protocols."
    )


@kb.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@kb_option
def list_conditions(as_json: bool) -> None:
    """List the conditions, with their codes and how many findings each has."""
    rows = [{"id": c.id, "name": c.name, "icd10": c.icd10, "findings": len(c.listed)} for c in load().conditions]
    if as_json:
        click.echo(json.dumps(rows))
    else:
        click.echo("\n".join("{icd10:9} {findings:3}  {name} ({id})".format(**row) for row in rows))
