"""/admin/learning."""

from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import delete, insert, select

from engine.learning.overlay import Overlay
from tests.engine.generated import build, condition, finding
from tests.learning.clinic import closed_row, sore_throats, written
from tests.nurse.desk import Desk
from tests.service.helpers import signed_in
from webapp.learning.examples import from_intakes
from webapp.learning.figures import STEPS, figures
from webapp.nurse.tables import IntakeRow
from webapp.staff.tables import LogRow


def fill(app, rows):
    with app.extensions["store"].engine.begin() as connection:
        connection.execute(delete(IntakeRow))
        connection.execute(insert(IntakeRow), rows)


def words(response):
    assert response.status_code == 200
    return " ".join(BeautifulSoup(response.text, "html.parser").main.get_text(" ").split())


def test_each_share_has_its_own_denominator_count_and_interval(app):
    rows = [closed_row(confirmed="common_cold", confirmed_rank=rank) for rank in [1] * 6 + [3, 3, 9, None]]
    rows += [closed_row(chosen=2, alerted=True)] * 5 + [closed_row(chosen=5, mode="call")] * 5
    rows += [closed_row(engine_level=None, suggested=None), closed_row(closed=None, alerted=True)]
    fill(app, rows)
    page = words(signed_in(app, "admin").get("/admin/learning"))
    assert "Closed intakes: 21" in page
    assert "First 6 of 10 (31% to 83%) 60%" in page
    assert "In the first three 8 of 10" in page
    assert "Raised by the nurse 5 of 20" in page
    assert "All calls 0 of 5, 0% (0% to 43%) 5 of 5" in page
    assert "An alert was raised 5 of 20" in page


def test_every_record_of_a_period_falls_in_one_step(app, kb, monkeypatch):
    # The day must not change between filling the records and counting them.
    midnight = datetime(2027, 3, 1, tzinfo=UTC)
    monkeypatch.setattr("webapp.learning.figures.datetime", Mock(wraps=datetime, now=lambda _: midnight))

    @given(st.lists(st.integers(0, 3000), min_size=1, max_size=20), st.sampled_from([30, 84, 365, None]))
    def check(ages, days):
        fill(app, [closed_row(closed=midnight - timedelta(days=age)) for age in ages])
        found = figures(app.extensions["store"].engine, kb, days)
        assert len(found.steps) <= STEPS
        within = sum(age < (days or 9999) for age in ages)
        assert sum(step["closed"] for step in found.steps.values()) == found.total["closed"] == within

    check()


def test_renamed_and_removed_conditions_still_count(app):
    kb = build([finding("cough")], [condition("coryza", {"usual": ["cough"]}, formerly=["cold"])])
    fill(app, [closed_row(confirmed=name, confirmed_rank=1) for name in ("cold", "coryza", "gone")])
    found = figures(app.extensions["store"].engine, kb, None).conditions
    assert {name: share.of for name, share in found.items()} == {"coryza": 2, "gone (not in the knowledge base)": 1}


def test_an_admin_reads_and_rolls_back_an_overlay_and_it_is_logged(kb, make_app, command, tmp_path, version_after):
    command(written(tmp_path / "<b>.jsonl", sore_throats()))
    app = make_app()
    admin, learned = signed_in(app, "admin"), version_after(app, kb.version)
    assert "Overlay 1 is in use" in words(admin.get("/admin/learning"))
    page = words(admin.get("/admin/learning/overlays/1"))
    assert all(part in page for part in ("<b>.jsonl", "Infectious mononucleosis", "Cough", "Log loss"))
    assert Overlay.parse(admin.get("/admin/learning/overlays/1/file").text).knowledge == kb.version
    path = "/admin/learning/overlays/1/roll-back"
    assert admin.post(path).status_code == 400
    assert signed_in(app, "nurse").submit(path).status_code == 403
    assert "Overlay 1 is rolled back. The shipped values are in use." in words(admin.submit(path))
    assert "nothing has changed" in words(admin.submit(path))
    assert version_after(app, learned) == kb.version
    with app.extensions["store"].engine.connect() as connection:
        actions = connection.scalars(select(LogRow.action).where(LogRow.who == "admin")).all()
    assert {"view learning", "view overlay", "export overlay"} < set(actions)
    assert actions.count("roll back overlay") == 1


def test_a_new_site_says_why_it_has_no_charts(app):
    assert "No intake was closed" in words(signed_in(app, "admin").get("/admin/learning"))


@pytest.mark.parametrize("path", ["?period=never", "/overlays/1", f"/overlays/{10**30}/file"])
def test_what_is_not_there_is_not_found(app, path):
    assert signed_in(app, "admin").get(f"/admin/learning{path}").status_code == 404


def test_an_intake_opened_in_error_is_in_no_figure_and_teaches_nothing(app, kb):
    nurse, engine = signed_in(app), app.extensions["store"].engine
    for disposition in ("home", "error"):
        Desk(nurse).send(complaint="25F dysuria").close(disposition=disposition, diagnosis="Acute cystitis")
    assert set(figures(engine, kb, None).total.values()) == {0, 1}
    gathered = from_intakes(kb, engine)
    assert ([each.condition for each in gathered.examples], gathered.left_out) == (["cystitis"], {"opened in error": 1})
