"""The production server."""

import logging
import signal
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

import click
from flask import Flask
from sqlalchemy.exc import SQLAlchemyError
from waitress.server import create_server

from engine.reader import read, search
from webapp.app import create_app
from webapp.commands.operating import explained
from webapp.config import Settings
from webapp.guards import MAX_BODY
from webapp.nurse.demo import populate
from webapp.services import knowledge, store
from webapp.shedding import shed_new_checks
from webapp.staff.accounts import Accounts, one_off_password
from webapp.staff.log import COMMAND_LINE
from webapp.storage import Store

_PURGE_EVERY_SECONDS = 3600
# Under the usual limit of 1,024 open files.
_CONNECTIONS = 900
_DEMO_NAME = "demo"


def run(host: str, port: int, demo: bool) -> None:
    start_logging()
    # As on Ctrl-C, waitress then lets the requests in hand finish, and the demo's folder is removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    if demo:
        with tempfile.TemporaryDirectory(prefix="signpost-demo-") as folder:
            _serve(host, port, Path(folder))
    else:
        _serve(host, port, None)


def start_logging() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Waitress announces its address at this level.
    logging.getLogger("waitress").setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def _serve(host: str, port: int, demo: Path | None) -> None:
    with explained("Signpost cannot start"):
        settings = Settings.for_demo(demo) if demo else Settings.from_environment()
        app = create_app(settings)
    with app.app_context():
        # The reader builds its indexes on first use, which would otherwise keep the first patient waiting.
        for use in (read, search):
            use(knowledge(), "headache")
        welcome = _stage_demo() if demo else None
        threading.Thread(target=_keep_purging, args=[store()], daemon=True).start()
    server = listen(app, settings, host, port)
    shed_new_checks(app, settings, lambda: len(server.task_dispatcher.queue))
    if welcome:
        click.echo(welcome)
    server.print_listen("Serving on http://{}:{}")
    server.run()


def listen(app: Flask, settings: Settings, host: str, port: int) -> Any:
    proxy: dict[str, Any] = {}
    if settings.trusted_proxy:
        proxy = {"trusted_proxy": settings.trusted_proxy, "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    with explained(f"Cannot listen on {host}:{port}"):
        return create_server(
            app,
            host=host,
            port=port,
            ident="Signpost",
            # Waitress buffers a whole body before the app can refuse it with a proper page, so it needs its own bound.
            max_request_body_size=10 * MAX_BODY,
            connection_limit=_CONNECTIONS,
            asyncore_use_poll=True,
            **proxy,
        )


def _stage_demo() -> str:
    password = one_off_password()
    Accounts(store(), by=COMMAND_LINE).add(_DEMO_NAME, "admin", password, must_change=False)
    return (
        "This is a demo. Its patients are made up, and its database is deleted when it stops.\n"
        "Patients start at / and staff at /nurse, on the address below.\n"
        f"  Name:           {_DEMO_NAME}\n"
        f"  Password:       {password}\n"
        f"  Handover code:  {populate(_DEMO_NAME)}"
    )


def _keep_purging(database: Store) -> None:
    while True:
        time.sleep(_PURGE_EVERY_SECONDS)
        try:
            database.purge()
        except SQLAlchemyError as error:
            logging.getLogger(__name__).error(
                "The purge failed with %s. It runs again in an hour.", type(error).__name__
            )
