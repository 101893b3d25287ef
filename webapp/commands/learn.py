"""`signpost learn`: fits the knowledge to a site's confirmed diagnoses, if that passes a trial."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

import click
from rich import box
from rich.console import Console
from rich.table import Table

from engine.kb import load
from engine.learning import update
from engine.learning.apply import Changes
from engine.learning.scores import split
from engine.levels import Level
from vignettes.formats import CaseFileError
from vignettes.load import Loader
from vignettes.terminal import printable
from webapp.commands.audit import Unusable, case_file_options, tell
from webapp.commands.operating import site_store
from webapp.commands.options import kb_option
from webapp.learning.examples import Gathered, from_cases, from_intakes
from webapp.learning.live import overlaid
from webapp.learning.overlays import Overlays, Stored
from webapp.learning.trial import LEAST_CASES, Bench
from webapp.staff import log
from webapp.storage import Store

_FAULTS_NAMED = 20
_OVERTAKEN = "Another overlay was activated or rolled back meanwhile, so nothing has changed. Run this again."


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--no-activate", is_flag=True, help="Keep the overlay for review, even if it passes.")
@click.option("--json", "as_json", is_flag=True, help="Print the trial, or the list, as JSON.")
@click.option("--list", "listing", is_flag=True, help="List the overlays.")
@click.option("--show", type=int, metavar="N", help="Print an overlay as YAML.")
@click.option("--activate", type=int, metavar="N", help="Use an overlay that passed its trial.")
@click.option("--roll-back", is_flag=True, help="Return to what was in use before the present overlay.")
@case_file_options
@kb_option
def learn(
    files: tuple[Path, ...],
    no_activate: bool,
    as_json: bool,
    listing: bool,
    show: int | None,
    activate: int | None,
    roll_back: bool,
    columns: tuple[tuple[str, str], ...],
    urgency_words: tuple[tuple[str, tuple[Level, ...]], ...],
    encoding: str | None,
) -> None:
    """Learn from the confirmed diagnoses in FILES of cases. With no file, from the closed intakes.

    A third of the cases are held out. The overlay is activated only if it does better on them and misses no emergency
    that was caught before. Exits with 1 if it is refused.
    """
    if sum([bool(files) or no_activate, listing, show is not None, activate is not None, roll_back]) > 1:
        raise click.UsageError("Do one thing at a time: learn, --list, --show, --activate or --roll-back.")
    if as_json and (roll_back or (show, activate) != (None, None)):
        raise click.UsageError("--json goes only with learning and with --list.")
    with site_store("Signpost cannot learn") as store:
        overlays = Overlays(store)
        if listing:
            _list(overlays, as_json)
        elif show is not None:
            log.write(store, log.COMMAND_LINE, "export overlay", _stored(overlays, show).id)
            click.echo(overlays.text(show).encode(), nl=False)
        elif activate is not None:
            _activate_stored(overlays, _stored(overlays, activate))
        elif roll_back:
            _roll_back(overlays)
        else:
            gathered = _gather(store, files, Loader(dict(columns), dict(urgency_words), encoding))
            origin = printable(", ".join(path.name for path in files)) or "closed intakes"
            _learn(overlays, gathered, origin, not no_activate, as_json)


def _gather(store: Store, files: Sequence[Path], loader: Loader) -> Gathered:
    # Every file is read first, so that a fault in the last one does not waste a long run.
    try:
        cases = [case for path in files for case in loader.load(path)]
    except CaseFileError as error:
        raise Unusable(str(error)) from None
    if loader.ignored:
        tell(f"Unknown fields, ignored: {', '.join(loader.ignored)}")
    gathered = from_cases(load(), cases) if files else from_intakes(load(), store.engine)
    for fault in gathered.faults[:_FAULTS_NAMED]:
        tell(fault)
    for cause, count in gathered.left_out.items():
        tell(f"Left out, {cause}: {count:,}")
    if files and not gathered.examples:
        raise Unusable("No case could be used. If the file has its own headings, map them with --column.")
    return gathered


def _learn(overlays: Overlays, gathered: Gathered, origin: str, activate: bool, as_json: bool) -> None:
    kb, (taught, held_out) = load(), split(gathered.examples)
    different = [len({example.case for example in side}) for side in (taught, held_out)]
    if min(different) < LEAST_CASES:
        raise click.ClickException(
            f"Too few confirmed cases: {different[0]} different ones to learn from, and {different[1]} held out. "
            f"Each side needs {LEAST_CASES}, which takes about 100 in all."
        )
    tell(f"Learning from {len(taught):,} cases, then trying the result on held-out cases and shipped emergencies.")
    tell("This can take a few minutes.")
    bench = Bench(kb, held_out)
    overlay, active = bench.made_safe(update.learn(kb, taught)), overlays.active()
    in_use = None if active is None else overlays.overlay(active)
    if overlay == in_use:
        raise click.ClickException(f"These cases teach nothing new. {overlays.in_use_words()}")
    candidate = overlaid(kb, overlay)
    trial = bench.trial(candidate, overlaid(kb, in_use) if in_use else None, len(taught))
    number = overlays.add(overlay, trial, origin)
    log.write(overlays.store, log.COMMAND_LINE, "refuse overlay" if trial.refusals else "learn overlay", number)
    if activate and not trial.refusals:
        _activate(overlays, number, over=active)
    if as_json:
        about = {"knowledge_version": candidate.version, "left_out": gathered.left_out, "withheld": overlay.withheld}
        click.echo(json.dumps(_as_json(_stored(overlays, number)) | about))
    else:
        links = sum(len(lesson.findings) for lesson in overlay.conditions.values())
        priors = sum(lesson.prior is not None for lesson in overlay.conditions.values())
        click.echo(f"Overlay {number}: {priors:,} priors and {links:,} frequencies, from {len(taught):,} cases.")
        if overlay.withheld:
            click.echo(f"Left as shipped, so that no emergency is hidden: {', '.join(overlay.withheld)}.")
        _print_table([f"On {trial.held_out:,} held-out cases", *trial.columns], trial.rows())
        click.echo(trial.gain_words)
        for refusal in trial.refusals:
            click.echo(f"Refused. {refusal}")
        if not (activate or trial.refusals):
            click.echo(f"It passed. To use it: signpost learn --activate {number}")
        click.echo(f"{overlays.in_use_words()} To read this one: signpost learn --show {number}")
    if trial.refusals:
        sys.exit(1)


def _activate_stored(overlays: Overlays, stored: Stored) -> None:
    if not stored.active:
        kb, overlay, active = load(), overlays.overlay(stored.id), overlays.active()
        refusals = list(stored.trial.refusals)
        if not refusals and overlay.knowledge != kb.version:
            tell("The knowledge base has changed since its trial, so the shipped emergencies are tried again.")
            for line in Changes.of(kb, overlay).skipped:
                tell(f"Left out of the overlay: {line}")
            refusals = Bench(kb, []).dangers(overlaid(kb, overlay))
        if refusals:
            raise click.ClickException(f"Overlay {stored.id} is refused. {' '.join(refusals)}")
        _activate(overlays, stored.id, over=active)
    click.echo(overlays.in_use_words())


def _activate(overlays: Overlays, number: int, over: int | None) -> None:
    if not overlays.activate(number, over=over):
        raise click.ClickException(_OVERTAKEN)
    log.write(overlays.store, log.COMMAND_LINE, "activate overlay", number)


def _roll_back(overlays: Overlays) -> None:
    if (number := overlays.active()) is None:
        raise click.ClickException("No overlay is in use, so there is nothing to roll back.")
    if not overlays.roll_back(number):
        raise click.ClickException(_OVERTAKEN)
    log.write(overlays.store, log.COMMAND_LINE, "roll back overlay", number)
    click.echo(f"Overlay {number} is rolled back. {overlays.in_use_words()}")


def _list(overlays: Overlays, as_json: bool) -> None:
    every = overlays.all().values()
    if as_json:
        click.echo(json.dumps([_as_json(stored) for stored in every]))
        return
    rows = [
        [
            *(str(stored.id), stored.state, f"{stored.learned:%Y-%m-%d}", stored.origin),
            f"{stored.trial.learned_from:,}",
            f"{stored.trial.before.log_loss:.3f} to {stored.trial.after.log_loss:.3f}",
        ]
        for stored in every
    ]
    if rows:
        _print_table(["Overlay", "State", "Learned", "From", "Cases", "Held-out log loss"], rows)
    click.echo(overlays.in_use_words())


def _stored(overlays: Overlays, number: int) -> Stored:
    if stored := overlays.all().get(number):
        return stored
    raise Unusable(f"There is no overlay {number}. See `signpost learn --list`.")


def _as_json(stored: Stored) -> dict[str, object]:
    about = {"overlay": stored.id, "active": stored.active, "learned": stored.learned.isoformat()}
    return {**about, "origin": stored.origin, **asdict(stored.trial)}


def _print_table(headings: list[str], rows: Iterable[list[str]]) -> None:
    table = Table(*headings, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 160).print(table)
