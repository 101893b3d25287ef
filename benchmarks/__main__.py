"""`python -m benchmarks NAME [--json] [--data DIR]`."""

import json
from importlib import import_module
from pathlib import Path

import click
import yaml
from threadpoolctl import threadpool_limits

NAMES = [
    "coverage",
    "follow-up",
    "learning",
    "likelihood-ratios",
    "load",
    "noise",
    "pairs",
    "queue",
    "reader",
    "selector",
    "sizes",
    "speed",
    "start",
]


@click.command()
@click.argument("name", type=click.Choice(NAMES))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=Path("../shared/data"),
    show_default=True,
    help="The folder of public data sets. docs/figures.md lists its files.",
)
def main(name: str, as_json: bool, data: Path) -> None:
    """Run one benchmark."""
    benchmark = import_module(f"benchmarks.{name.replace('-', '_')}")
    try:
        with threadpool_limits(1):
            result = benchmark.run(data)
    except FileNotFoundError as error:
        raise click.ClickException(f"{error.filename} is missing. Name the data folder with --data.") from error
    click.echo(json.dumps(result) if as_json else yaml.safe_dump(result, sort_keys=False))


if __name__ == "__main__":
    main()
