"""The access log, problem reports and suspended advice."""

from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl

import pytest
from sqlalchemy import insert

from tests.service.helpers import page, rows, says_what_to_do, set_all, signed_in, visitor
from tests.web.person import Person
from webapp.reports.records import ReportRow
from webapp.shedding import WITHOUT_ADVICE
from webapp.staff.tables import LogRow

DAY_ONE = datetime(2020, 3, 1, tzinfo=UTC)


@pytest.fixture
def admin(app):
    return signed_in(app, "admin")


@pytest.fixture
def log_page(app, admin):
    """Records 0 to 239, one an hour, alternately by ada and bea."""
    entries = [
        {"at": DAY_ONE + timedelta(hours=n), "who": ["ada", "bea"][n % 2], "action": "view intake", "record": str(n)}
        for n in range(240)
    ]
    with app.extensions["store"].engine.begin() as connection:
        connection.execute(insert(LogRow), entries)
    return lambda fields: page(admin.submit("/admin/log", fields))


def records(shown):
    return [int(cell.text) for cell in shown.select("tbody td:last-child")]


def test_paging_keeps_the_filter_and_misses_nothing_in_either_direction(log_page):
    def press(shown, button):
        return log_page({field["name"]: field["value"] for field in (*shown.select("#pages input"), button)})

    pages = [log_page({"who": "ada"})]
    while older := pages[-1].select_one("[name=before]"):
        pages.append(press(pages[-1], older))
    assert [number for shown in pages for number in records(shown)] == list(range(238, -1, -2))
    first_again = press(pages[1], pages[1].select_one("[name=after]"))
    assert (records(first_again), first_again.select("[name=after]")) == (records(pages[0]), [])


def test_no_name_in_the_log_reaches_an_address(log_page):
    shown = log_page({"who": "ada"})
    assert {form["method"] for form in shown.select("main form")} == {"post"}
    assert not shown.select("[href*=ada], [action*=ada]")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("record=17&action=view+intake", [17]),
        ("record=17&who=ada", []),
        ("record=%25", []),
        ("from=2020-03-02&to=2020-03-02", range(47, 23, -1)),
        ("record=3&before=99999999999999999999&to=9999-12-31", [3]),
    ],
)
def test_the_logs_filters(log_page, query, expected):
    assert records(log_page(parse_qsl(query))) == list(expected)


def test_a_bad_date_is_named(log_page):
    assert "year-month-day" in log_page({"from": "March"}).select_one(".errors").text


def send(client, message="It felt <b>wrong</b>", **fields):
    return client.submit("/report", {"message": message, "draft": "one", **fields})


@pytest.fixture
def patient(app):
    person, client = Person(app).begin("I have a sore throat. xylophone").finish(), visitor(app)
    client.set_cookie("session", person.client.get_cookie("session").value)
    return client


def test_a_report_carries_no_check_without_consent(app, kb, patient):
    assert not page(patient.get("/report")).select_one("[name=attach]").has_attr("checked")
    assert "Your report is sent" in send(patient).text
    assert rows(app, ReportRow.attachment, ReportRow.knowledge_version) == [(None, kb.version)]


def test_with_consent_the_admin_sees_the_check_and_each_step_is_logged(app, kb, admin, patient):
    advice = page(patient.get("/check/result")).h1.text.strip()
    for _ in range(2):
        send(patient, attach="yes")
    (link,) = page(admin.get("/admin/reports")).select("tbody a")
    shown = page(admin.get(link["href"])).main.text
    for part in ("It felt <b>wrong</b>", "xylophone", kb.findings["sore_throat"].name, "30 years", advice):
        assert part in shown
    assert not page(admin.submit(f"{link['href']}/review")).select("tbody a")
    assert page(admin.get("/admin/reports?show=reviewed")).select("tbody a")
    admin.submit(f"{link['href']}/delete")
    assert rows(app, ReportRow.id) == []
    actions = [action for _, action in rows(app, LogRow.id, LogRow.action)]
    assert actions[-3:] == ["view report", "review report", "delete report"]


@pytest.mark.parametrize(("message", "attach"), [("", ""), ("x" * 4001, ""), ("My check has gone", "yes")], ids=len)
def test_a_report_that_cannot_be_sent_is_handed_back(app, message, attach):
    refusal = send(visitor(app), message, attach=attach)
    assert (refusal.status_code, page(refusal).textarea.text.strip()) == (422, message)
    assert rows(app, ReportRow.id) == []


def test_an_expired_report_cannot_be_read(app, admin):
    send(visitor(app))
    set_all(app, ReportRow, expires=datetime.now(UTC))
    assert admin.get("/admin/reports/1").status_code == 404


def test_suspending_advice_closes_results_and_the_api_but_not_emergency_help(app, make_app, patient):
    paused = make_app(suspended=True)
    client = visitor(paused)
    client.set_cookie("session", patient.get_cookie("session").value)
    for reply in (*map(client.get, ["/", "/check/result", "/check/summary"]), client.submit("/", {"words": "a cough"})):
        assert (reply.status_code, page(reply).h1.text) == (503, "Signpost is not giving advice just now")
        assert says_what_to_do(reply.text)
    refusal = client.post("/api/v1/assess", json={"answers": [{"finding": "cough", "answer": "yes"}]})
    assert (refusal.status_code, set(refusal.json)) == (503, {"field", "message"})
    assert "emergency" in refusal.json["message"]
    assert {client.get(path).status_code for path in ("/emergency", "/report", "/healthz", "/account/sign-in")} == {200}
    assert "Advice is suspended" in signed_in(paused, "admin").get("/admin/log").text
    assert patient.get("/check/result").status_code == 200
    assert "erased" in page(client.submit("/erase")).h1.text


def test_all_that_stays_open_when_suspended_exists(app):
    assert {*app.view_functions, *app.blueprints} >= WITHOUT_ADVICE


def test_a_report_gives_a_broad_question_in_the_words_that_were_asked(app, kb, admin):
    person = Person(app).begin().finish()
    area = next(kb.findings[name] for name in person.interview.latest() if kb.findings[name].covers)
    data = {"csrf_token": person.page.select_one("[name=csrf_token]")["value"], "message": "Odd", "attach": "yes"}
    person.client.post("/report", data=data)
    (link,) = page(admin.get("/admin/reports")).select("tbody a")
    assert area.label in page(admin.get(link["href"])).main.text
