"""A step does its work once, and its short cuts change nothing that the person sees."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from limits.storage import MemoryStorage

from engine import assess
from tests.service.helpers import page
from tests.web.person import Person
from webapp import counters
from webapp.counters import Counters
from webapp.interviews.stored import carried
from webapp.patient import visit

BOOSTED = {"HX-Boosted": "true"}


def step(person, path, data):
    return person.client.post(path, data=data, headers=BOOSTED)


def without_token(reply):
    return re.sub(r'name="csrf_token" value="[^"]+"', "", reply.text)


def test_an_answer_is_assessed_once_and_loaded_once(app, monkeypatch):
    person, store, calls = Person(app).begin(), app.extensions["store"], []
    assessed, load = visit.assessed, store.load
    monkeypatch.setattr(visit, "assessed", lambda *given: calls.append("assess") or assessed(*given))
    monkeypatch.setattr(store, "load", lambda owner: calls.append("load") or load(owner))
    reply = step(person, *person.filled(**person.denial()))
    assert (reply.headers["HX-Push-Url"], calls) == ("/check/question/2", ["load", "assess"])


@pytest.mark.parametrize("words", ["I have a sore throat", "I feel low and hopeless"])
@pytest.mark.parametrize("ticked", [False, True])
def test_each_step_shows_the_page_that_a_reload_would(app, words, ticked):
    person, steps = Person(app).begin(words), 0
    while person.items:
        ticks = ticked and person.page.select("[name=none]")
        reply = step(person, *person.filled(**({"yes": person.items} if ticks else person.denial())))
        assert without_token(reply) == without_token(person.client.get(reply.headers["HX-Push-Url"]))
        person.get(reply.headers["HX-Push-Url"])
        steps += 1
    assert (steps > 0, person.path) == (True, "/check/result")


def test_only_the_question_that_is_due_is_remembered_and_only_under_the_same_knowledge(app, kb):
    person = Person(app).say("I have a sore throat").introduce()
    assert person.interview.asking == ()
    interview = person.submit("[name=confirm]").interview
    assert list(interview.asking) == person.items != []
    assert carried(kb, replace(interview, knowledge_version="older")).asking == ()
    assert person.finish().interview.asking == ()


def test_a_step_counts_once_against_the_limit(make_app):
    person = Person(make_app(request_limit="2 per hour")).get("/")
    form = person.filled(words="a cough")
    assert [step(person, *form).status_code for _ in range(3)] == [200, 200, 429]


@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(1, 3), st.integers(0, 70)), max_size=30))
def test_counters_agree_with_the_librarys_own(hits):
    with pytest.MonkeyPatch.context() as patch:
        now = [1000.0]
        patch.setattr(counters.time, "time", lambda: now[0])
        ours, theirs = Counters(), MemoryStorage()
        for key, amount, wait in hits:
            assert ours.incr(key, 90, amount) == theirs.incr(key, 90, amount)
            assert ours.get_expiry(key) == theirs.get_expiry(key)
            now[0] += wait
            assert [ours.get(name) for name in "ab"] == [theirs.get(name) for name in "ab"]
        now[0] += 200
        ours.incr("c", 90)
        assert ours.reset() == 1


def test_a_remembered_address_follows_the_path_that_the_site_is_under(app):
    for root in ("", "/triage", ""):
        links = page(app.test_client().get("/", base_url=f"http://localhost{root}"))
        assert links.select_one(".brand")["href"] == f"{root}/"
        assert links.select_one("[rel=stylesheet]")["href"].startswith(f"{root}/static/signpost.css?v=")


def test_a_new_check_reads_the_database_once(app, monkeypatch):
    store, owners = app.extensions["store"], []
    load = store.load
    monkeypatch.setattr(store, "load", lambda owner: owners.append(owner) or load(owner))
    person = Person(app).get("/")
    assert step(person, *person.filled(words="a cough")).headers["HX-Push-Url"] == "/check/about"
    assert len(owners) == 1


def test_no_question_is_chosen_until_one_can_be_put(app, monkeypatch):
    chosen, next_screen = [], assess.next_screen
    monkeypatch.setattr(assess, "next_screen", lambda *given: chosen.append(1) or next_screen(*given))
    person = Person(app).say("I have a sore throat").introduce()
    assert (person.path, person.get("/check/question/1").path, chosen) == ("/check/story", "/check/story", [])
    assert person.submit("[name=confirm]").items
