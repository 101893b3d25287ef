"""The production server."""

import logging
import threading
import time

import click
import waitress
from sqlalchemy.exc import SQLAlchemyError

from engine.kb import load
from engine.reader import read, search
from webapp.app import create_app
from webapp.config import SettingError
from webapp.guards import MAX_BODY
from webapp.storage import Store

_PURGE_EVERY_SECONDS = 3600


def run(host: str, port: int) -> None:
    try:
        app = create_app()
    except (SettingError, OSError, SQLAlchemyError) as error:
        raise click.ClickException(f"Signpost cannot start: {error}") from error
    # The reader builds its indexes on first use, which would otherwise keep the first patient waiting.
    for use in (read, search):
        use(load(), "headache")
    threading.Thread(target=_keep_purging, args=[app.extensions["store"]], daemon=True).start()
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Waitress announces its address at this level.
    logging.getLogger("waitress").setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        # Waitress buffers a whole body before the app can refuse it with a proper page, so it needs its own bound.
        waitress.serve(app, host=host, port=port, ident="Signpost", max_request_body_size=10 * MAX_BODY)
    except (OSError, ValueError) as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error}") from error


def _keep_purging(store: Store) -> None:
    while True:
        time.sleep(_PURGE_EVERY_SECONDS)
        try:
            store.purge()
        except SQLAlchemyError:
            logging.getLogger(__name__).exception("The purge failed, and will be tried again in an hour.")
