"""`signpost users`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click
from rich.console import Console
from rich.table import Table

from webapp.commands.operating import site_store
from webapp.staff.accounts import ROLES, Accounts, one_off_password
from webapp.staff.log import COMMAND_LINE

_from_stdin = click.option(
    "--password-stdin", is_flag=True, help="Read a lasting password from standard input, in place of a one-off one."
)


@click.group()
def users() -> None:
    """Add, disable and reset staff accounts."""


@users.command()
@click.argument("name")
@click.option("--role", type=click.Choice(ROLES), default="nurse", show_default=True)
@_from_stdin
def add(name: str, role: str, password_stdin: bool) -> None:
    """Add an account, and print its one-off password."""
    password = _password(password_stdin)
    with _accounts() as accounts:
        account = accounts.add(name, role, password, must_change=not password_stdin)
    click.echo(f"Added {account.name} as {'an' if role == 'admin' else 'a'} {role}. They sign in at /staff/sign-in.")
    if not password_stdin:
        click.echo(f"One-off password: {password}")


@users.command()
@click.argument("name")
@_from_stdin
def reset(name: str, password_stdin: bool) -> None:
    """Sign an account out, and print a new one-off password."""
    password = _password(password_stdin)
    with _accounts() as accounts:
        account = accounts.set_password(name, password, must_change=not password_stdin)
    click.echo(f"Reset {account.name}{', who is still disabled' if account.disabled else ''}.")
    if not password_stdin:
        click.echo(f"One-off password: {password}")


@users.command()
@click.argument("name")
def disable(name: str) -> None:
    """Sign an account out, and refuse it from now on."""
    with _accounts() as accounts:
        click.echo(f"Disabled {accounts.set_disabled(name, True).name}.")


@users.command()
@click.argument("name")
def enable(name: str) -> None:
    """Let a disabled account sign in again."""
    with _accounts() as accounts:
        click.echo(f"Enabled {accounts.set_disabled(name, False).name}.")


@users.command("list")
def listing() -> None:
    """List the accounts."""
    table = Table("Name", "Role", "State", "Last sign-in (UTC)", box=None)
    with _accounts() as accounts:
        for account in accounts.all():
            state = "disabled" if account.disabled else "one-off password" if account.must_change else "in use"
            last = f"{account.last_sign_in:%Y-%m-%d %H:%M}" if account.last_sign_in else "never"
            table.add_row(account.name, account.role, state, last)
    Console().print(table if table.rows else "There are no accounts. Add one with `signpost users add NAME`.")


def _password(from_stdin: bool) -> str:
    return sys.stdin.readline().rstrip("\r\n") if from_stdin else one_off_password()


@contextmanager
def _accounts() -> Iterator[Accounts]:
    with site_store("Nothing was changed") as store:
        yield Accounts(store, by=COMMAND_LINE)
