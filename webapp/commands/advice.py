"""`signpost advice`."""

import click

from webapp.commands.operating import used_store
from webapp.suspension import is_suspended, set_suspended

_SETTING = "A server that was started with SIGNPOST_SUSPENDED=1 gives no advice until it is restarted without it."


@click.group()
def advice() -> None:
    """Suspend or resume advice, on every server that uses the database. None needs a restart."""


@advice.command()
def suspend() -> None:
    """Send patients to a person, in place of every question and result."""
    with used_store("Advice was not suspended") as store:
        set_suspended(store, True)
        click.echo(f"Advice is suspended on every server that uses {store.name}.")


@advice.command()
def resume() -> None:
    """Give advice again."""
    with used_store("Advice was not resumed") as store:
        set_suspended(store, False)
        click.echo(f"Advice is resumed on every server that uses {store.name}.\n{_SETTING}")


@advice.command()
def status() -> None:
    """Say whether advice is suspended."""
    with used_store("The database cannot be read") as store:
        if is_suspended(store):
            click.echo(f"Advice is suspended in {store.name}.")
        else:
            click.echo(f"Advice is not suspended in {store.name}.\n{_SETTING}")
