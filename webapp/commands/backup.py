"""`signpost backup` and `signpost restore`."""

from pathlib import Path

import click

from webapp import snapshots
from webapp.commands.operating import explained, site_store
from webapp.config import Settings
from webapp.database import opened
from webapp.staff import log
from webapp.suspension import is_suspended, set_suspended


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the database to a new FILE. The server may keep running."""
    with explained("No backup was made"), opened(Settings.from_environment().database()) as engine:
        count = snapshots.back_up(engine, file)
    click.echo(f"Saved {count:,} rows to {file}. It holds health records and is not encrypted.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.confirmation_option(prompt="This replaces everything in the database. Go on?")
def restore(file: Path) -> None:
    """Replace the database's contents with the backup in FILE. The server may keep running."""
    with site_store("Nothing was restored") as store:
        was_suspended = is_suspended(store)
        count = snapshots.restore(file, store.engine)
        if was_suspended:
            set_suspended(store, True)
        log.write(store, log.COMMAND_LINE, "restore backup")
        suspended = is_suspended(store)
        click.echo(f"Restored {count:,} rows. Everyone must sign in again.")
        if is_suspended(store):
            click.echo("Advice is suspended, until `signpost advice resume`.")
    if suspended:
        click.echo("Advice is suspended. To give it again: signpost advice resume")
