from contextlib import contextmanager

import pytest
from sqlalchemy import event

from tests.service.helpers import page, rows, says_what_to_do, signed_in, visitor
from tests.web.person import Person
from webapp.shedding import shed_new_checks
from webapp.storage import InterviewRow

WORDS = 'I have a cough & a "sore" <throat>\nsince Monday'
COUGH = {"answers": [{"finding": "cough", "answer": "yes", "opening": True}]}


def at_home(app):
    """A person whose browser says, as browsers do, which site each form came from."""
    person = Person(app)
    person.client.environ_base["HTTP_ORIGIN"] = "http://localhost"
    return person


@pytest.fixture
def outage(request, app, tmp_path):
    @contextmanager
    def down():
        if request.config.getoption("--servers"):
            server = request.getfixturevalue("postgres")
            server.stop()
            try:
                yield
            finally:
                server.start()
        else:
            app.extensions["store"].close()
            away = tmp_path.rename(f"{tmp_path}-away")
            yield
            away.rename(tmp_path)

    return down


def test_an_outage_gives_emergency_advice_and_the_answer_can_be_sent_again(app, outage):
    person, admin = at_home(app).begin(), signed_in(app, "admin")
    with outage():
        assert person.submit(**person.denial()).status == 503
        assert says_what_to_do(person.page)
        assert says_what_to_do(admin.get("/admin/log").text)
        assert [admin.get(path).status_code for path in ("/healthz", "/emergency", "/offline")] == [503, 200, 200]
        assert admin.post("/api/v1/assess", json=COUGH).json["urgency"]
    assert person.submit().path == "/check/question/2"
    assert len(person.interview.screens) == 1


@pytest.mark.sqlite_only
def test_a_full_disk_gives_emergency_advice_and_spoils_nothing(app, caplog):
    def fill(connection, *_):
        connection.execute("PRAGMA max_page_count=1")

    earlier, engine = Person(app).begin(), app.extensions["store"].engine
    before = earlier.interview
    event.listen(engine, "checkout", fill)
    person = at_home(app).say("I have a cough. " + "So it goes. " * 1500)
    assert (person.status, says_what_to_do(person.page)) == (503, True)
    assert "SQLITE_FULL" in caplog.text
    assert "cough" not in caplog.text
    assert earlier.interview == before
    event.remove(engine, "checkout", fill)
    engine.dispose()
    assert person.submit().path == "/check/about"


def test_an_engine_error_gives_emergency_advice_and_never_a_result(app, monkeypatch):
    def fail(*_, **__):
        raise FloatingPointError

    person = Person(app).begin().finish()
    monkeypatch.setattr("engine.assess.infer", fail)
    assert person.get("/check/result").status == 500
    assert (says_what_to_do(person.page), person.page.select(".verdict")) == (True, [])
    refusal = person.client.post("/api/v1/assess", json=COUGH)
    assert (refusal.status_code, set(refusal.json)) == (500, {"field", "message"})


def test_an_expired_form_gives_emergency_advice_and_keeps_the_words(app):
    person = at_home(app).get("/")
    person.client.delete_cookie("session")
    assert person.submit(words=WORDS).status == 400
    assert says_what_to_do(person.page)
    assert person.submit().interview.words == WORDS


@pytest.mark.parametrize("origin", [{"Origin": "https://elsewhere.example"}, {"Origin": "null"}, {}])
def test_another_sites_form_is_not_offered_again(app, origin):
    refusal = signed_in(app, "admin").post("/admin/accounts", data={"name": "eve", "role": "admin"}, headers=origin)
    assert (refusal.status_code, page(refusal).select("main form")) == (400, [])


def test_a_replayed_post_and_a_stale_tab_change_nothing(app):
    person = Person(app).begin()
    first = person.filled(**person.denial())
    person.post(*first)
    second = person.filled(**person.denial())
    before = person.post(*second).interview
    for replay in (second, first, second):
        assert person.post(*replay).interview == before
    assert len(before.screens) == 2


def test_overload_turns_new_checks_away_and_finishes_those_begun(app, settings):
    waiting = [0]
    shed_new_checks(app, settings, lambda: waiting[0])
    begun = Person(app).say("I have a sore throat")
    waiting[0] = 10 * settings.backlog
    late = at_home(app).say(WORDS)
    assert (late.status, late.heading, says_what_to_do(late.page)) == (503, "Signpost is very busy", True)
    assert visitor(app).submit("/pick", {"finding": "cough"}).status_code == 503
    assert len(rows(app, InterviewRow.key)) == 1
    assert begun.introduce().submit("[name=confirm]").finish().status == 200
    waiting[0] = 0
    assert late.submit().interview.words == WORDS


def test_a_waiting_room_on_one_address_is_not_locked_out(app):
    assert {visitor(app).submit("/", {"words": "a cough"}, follow_redirects=False).status_code for _ in range(100)} == {
        303
    }


def test_the_limit_on_new_checks_spares_those_begun(make_app):
    app = make_app(new_check_limit="1 per hour")
    begun, late = Person(app).begin(), at_home(app).say(WORDS)
    assert (late.status, says_what_to_do(late.page)) == (429, True)
    assert late.page.select_one("[name=words]")["value"] == WORDS
    assert begun.finish().status == 200


def test_a_runaway_browser_is_stopped_alone_and_still_gets_emergency_help(make_app):
    app = make_app(request_limit="5 per hour")
    runaway = Person(app)
    assert [runaway.get("/").status for _ in range(8)][-1] == 429
    assert says_what_to_do(runaway.page)
    assert runaway.submit("[action='/erase']").get("/emergency").status == 200
    assert Person(app).say("I have a cough").status == 200


def test_the_api_states_its_limit(make_app):
    client = visitor(make_app(request_limit="2 per hour"))
    replies = [client.post("/api/v1/assess", json=COUGH) for _ in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert ("2 per 1 hour" in replies[2].json["message"], replies[2].headers["Retry-After"]) == (True, "3600")
    assert "Set-Cookie" not in replies[2].headers
