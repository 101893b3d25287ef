"""Options that several commands share."""

import os
from pathlib import Path

import click


def _use_knowledge(_context: click.Context, _option: click.Parameter, folder: Path | None) -> None:
    # Through the environment, so that worker processes load the same knowledge.
    if folder:
        os.environ["SIGNPOST_KB_DIR"] = str(folder.resolve())


kb_option = click.option(
    "--kb",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    callback=_use_knowledge,
    expose_value=False,
    is_eager=True,
    metavar="DIR",
    help="Use the knowledge base in this folder.",
)
