"""The production server."""

import gc
import logging
import socket
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click
from flask import Flask
from sqlalchemy.exc import SQLAlchemyError
from waitress.adjustments import Adjustments
from waitress.server import create_server

from engine.reader import read, search
from webapp.app import create_app
from webapp.commands.operating import explained
from webapp.config import Settings
from webapp.guards import MAX_BODY
from webapp.nurse.demo import populate
from webapp.polling import finish_polls
from webapp.processes import keep_running, stop_on_sigterm
from webapp.services import knowledge, store
from webapp.shedding import shed_new_checks
from webapp.staff.accounts import Accounts, one_off_password
from webapp.staff.log import COMMAND_LINE
from webapp.storage import Store

_PURGE_EVERY_SECONDS = 3600
# Under the usual limit of 1,024 open files.
_CONNECTIONS = 900
_DEMO_NAME = "demo"
_log = logging.getLogger(__name__)


def run(host: str, port: int, demo: bool) -> None:
    start_logging()
    stop_on_sigterm()
    with ExitStack() as stack:

        def scratch() -> Path:
            return Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="signpost-")))

        with explained("Signpost cannot start"):
            settings = Settings.for_demo(scratch()) if demo else Settings.from_environment()
            shares_counts = settings.processes > 1 and not settings.redis_url
            app = create_app(settings, counters=scratch() / "counters" if shares_counts else None)
        with app.app_context():
            # The reader builds its indexes on first use, which would otherwise keep the first patient waiting.
            for use in (read, search):
                use(knowledge(), "headache")
            welcome, database = _stage_demo() if demo else None, store()
        sockets = listen(host, port)
        if welcome:
            click.echo(welcome)

        def work() -> None:
            server = server_for(app, settings, sockets)
            shed_new_checks(app, settings, lambda: len(server.task_dispatcher.queue))
            threading.Thread(target=_keep_purging, args=[database], daemon=True).start()
            server.run()

        finish_polls()
        database.close()
        serve(settings, sockets, work)


def start_logging() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    for name in ("waitress", __name__):
        logging.getLogger(name).setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def listen(host: str, port: int) -> list[socket.socket]:
    """A socket for each of the host's addresses. Every process accepts from them."""
    with explained(f"Cannot listen on {host}:{port}"):
        addresses: Any = Adjustments(host=host, port=port).listen
        return [socket.create_server(at, family=family, backlog=Adjustments.backlog) for family, _, _, at in addresses]


def serve(settings: Settings, sockets: list[socket.socket], work: Callable[[], None]) -> None:
    """Runs `work` in each process, until the server is stopped."""
    # The collector then never walks what was loaded, and so forked processes go on sharing its memory.
    gc.freeze()
    for listener in sockets:
        host, port = listener.getsockname()[:2]
        _log.info("Serving on http://%s:%d", f"[{host}]" if ":" in host else host, port)
    if settings.processes > 1:
        keep_running(settings.processes, work)
    else:
        work()


def server_for(app: Flask, settings: Settings, sockets: list[socket.socket]) -> Any:
    proxy: dict[str, Any] = {}
    if settings.trusted_proxy:
        proxy = {"trusted_proxy": settings.trusted_proxy, "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    return create_server(
        app,
        sockets=sockets,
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
            _log.error("The purge failed with %s. It runs again in an hour.", type(error).__name__)
