"""The `signpost` command."""

import gc
import os
import pkgutil
from typing import Any

import click

from webapp.commands.options import kb_option

# Loaded by name, so that no command pays for another's imports.
_COMMANDS = {
    "advice": "webapp.commands.advice:advice",
    "audit": "webapp.commands.audit:audit",
    "backup": "webapp.commands.backup:backup",
    "kb": "webapp.commands.kb:kb",
    "learn": "webapp.commands.learn:learn",
    "restore": "webapp.commands.backup:restore",
    "simulate": "webapp.commands.simulate:simulate",
    "users": "webapp.commands.users:users",
}
_BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def _imported(name: str) -> Any:
    """Modules last as long as the process, so the collector need not walk them, while they load or after."""
    gc.disable()
    try:
        return pkgutil.resolve_name(name)
    finally:
        gc.freeze()
        gc.enable()


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        # The matrices are small, so BLAS threads only add delay. numpy reads these when it is first imported.
        os.environ.update(dict.fromkeys(_BLAS_THREADS, "1"))
        return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*super().list_commands(ctx), *_COMMANDS])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return super().get_command(ctx, cmd_name)
        command: click.Command = _imported(_COMMANDS[cmd_name])
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from engine.source import KnowledgeError

        try:
            return super().invoke(ctx)
        except KnowledgeError as error:
            raise click.ClickException(f"The knowledge base cannot be used.\n{error}") from error


@click.group(cls=_Commands)
@click.version_option(package_name="signpost")
def main() -> None:
    """Signpost, a self-triage symptom checker."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 picks a free port.")
@click.option("--demo", is_flag=True, help="Use a throwaway database of made-up patients, and print a sign-in.")
@kb_option
def serve(host: str, port: int, demo: bool) -> None:
    """Serve the pages and the API."""
    _imported("webapp.server:run")(host, port, demo)
