"""The nurse's pages with 200 patients waiting and 100,000 closed records. The patients are made up."""

import random
import secrets
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count, product
from pathlib import Path

from sqlalchemy import func, insert, select
from werkzeug.test import TestResponse

from webapp.app import create_app
from webapp.config import Settings
from webapp.nurse import deciding, drafts, records
from webapp.nurse.editing import Edit
from webapp.nurse.intake import Hand, Intake, Stamp
from webapp.nurse.picture import pictured
from webapp.nurse.tables import IntakeRow, TermRow
from webapp.services import knowledge, store
from webapp.staff.accounts import Accounts

WAITING, CLOSED = 200, 100_000
_NAMES = ["".join(parts) for parts in product("bdklmnprst", "aeiou", "lmnrs", "aeio")]
_FORM = {"complaint": "58M CP x2h rad L arm, diaphoretic, denies SOB. PMH HTN, DM2. HR 104 BP 150/90 RR 20 sats 96%"}
_SEARCHES = {"number": "R0000007", "name": "bala", "full_name": "bala somi", "one_letter": "b", "everyone": "r"}
_REPEATS, _BATCH = 15, 2000


def fill(waiting: int, closed: int) -> None:
    """Copies of one real record, each found by a name and number of its own."""
    stamp, draw = Stamp("benchmark"), random.Random(0)
    edit = Edit(knowledge(), Intake("visit", stamp), _FORM | {"do": "decide 2", "reason": "Made up"}, Hand(stamp, 0))
    edit.apply()
    ended = deciding.closed(pictured(drafts.written(edit.intake, "disposition", "home", stamp)), Hand(stamp, 0))
    with store().engine.begin() as connection:
        first = (connection.scalar(select(func.max(IntakeRow.id))) or 0) + 1
        for intake, size in ((ended, closed), (edit.intake, waiting)):
            columns = records.columns(pictured(intake)) | {"version": 1}
            for start in range(first, first + size, _BATCH):
                numbers = range(start, min(start + _BATCH, first + size))
                now = datetime.now(UTC)
                rows = [columns | {"id": n, "arrived": now - timedelta(minutes=draw.randrange(240))} for n in numbers]
                connection.execute(insert(IntakeRow), rows)
                names = {n: draw.sample(_NAMES, 2) for n in numbers}
                terms = [(term, n) for n in numbers for term in (*names[n], "".join(names[n]), f"r{n:07}")]
                connection.execute(insert(TermRow), [{"term": term, "intake_id": n} for term, n in terms])
            first += size


def run(_data: Path) -> dict[str, float]:
    """The median processor time of each whole request, in milliseconds."""
    with tempfile.TemporaryDirectory() as folder:
        app, password = create_app(Settings(Path(folder))), secrets.token_urlsafe()
        with app.app_context():
            Accounts(store(), by="benchmark").add("benchmark", "nurse", password, must_change=False)
            fill(WAITING, CLOSED)
        app.config["WTF_CSRF_ENABLED"] = False
        client, page, typed = app.test_client(), f"/nurse/intakes/{CLOSED + 1}", count()
        client.post("/staff/sign-in", data={"name": "benchmark", "password": password})
        form = {"page": "benchmark", "base-complaint": drafts.fingerprint(_FORM["complaint"])}
        requests: dict[str, Callable[[], TestResponse]] = {
            "queue": partial(client.get, "/nurse"),
            "refresh": partial(client.get, "/nurse/queue"),
            **{f"search_{k}": partial(client.post, "/nurse", data={"query": text}) for k, text in _SEARCHES.items()},
            "intake": partial(client.get, page),
            "autosave": lambda: client.post(
                page,
                data=form | {"complaint": _FORM["complaint"] + "." * next(typed)},
                headers={"Accept": "application/json"},
            ),
        }
        figures = {f"{name}_ms": _median(request) for name, request in requests.items()}
        app.extensions["store"].close()
    return figures


def _median(request: Callable[[], TestResponse]) -> float:
    times = []
    for _ in range(_REPEATS):
        start = time.process_time()
        assert request().status_code == 200
        times.append(time.process_time() - start)
    return round(1000 * statistics.median(times), 1)
