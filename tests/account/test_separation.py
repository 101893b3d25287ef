"""An account reaches its own checks, and nothing else."""

import pytest

from tests.account.holder import PASSWORD, Holder
from tests.service.helpers import PASSWORD as STAFF_PASSWORD
from tests.service.helpers import add_account, visitor
from tests.service.test_access import calls
from webapp.account.sessions import IN_HAND, SECRET


@pytest.fixture
def ids(holder):
    """Robin's profile and check."""
    holder.begin_for("Robin").measure(pulse=72)
    profile = holder.get("/account/").follow("Robin").path
    return {"profile_id": profile.split("/")[-1], "check_id": holder.follow("not finished").path.split("/")[-1]}


@pytest.fixture
def stranger(app):
    return Holder(app).register("alex").add_person("Alex")


def token(person):
    return {"csrf_token": person.get("/").page.select_one("[name=csrf_token]")["value"]}


def test_a_patient_account_reaches_no_staff_route_even_under_a_nurses_name(app):
    add_account(app.extensions["store"], "admin", "admin")
    patient = Holder(app).register("admin")
    with patient.client.session_transaction() as session:
        session["_user_id"] = session[SECRET]
    form = token(patient)
    sent_to = {
        patient.client.open(path, method=method, data=form).location
        for method, path, who in calls(app)
        if who in ("nurse", "admin")
    }
    assert sent_to == {"/staff/sign-in"}


def test_neither_kind_of_password_opens_the_other_kind_of_account(app, holder, person):
    add_account(app.extensions["store"], "nurse")
    assert visitor(app).sign_in("robin", PASSWORD).status_code == 422
    assert person.sign_in("nurse", STAFF_PASSWORD).status == 422


def test_no_address_opens_or_changes_another_accounts_person_or_check(app, holder, ids, stranger):
    before, form = holder.client.get("/account/export").text, token(stranger) | {"finding": "diabetes"}
    rules = [rule for rule in app.url_map.iter_rules() if rule.arguments & ids.keys() - (rule.defaults or {}).keys()]
    assert len(rules) >= 7
    for rule in rules:
        path = rule.build(ids | {"page": 2}, append_unknown=False)[1]
        for method in rule.methods & {"GET", "POST"}:
            assert stranger.client.open(path, method=method, data=form).status_code == 404, path
    assert holder.client.get("/account/export").text == before


def test_no_form_files_a_check_or_reading_under_another_accounts_person(holder, ids, stranger):
    before, theirs = holder.client.get("/account/export").text, {"person": ids["profile_id"]}
    assert stranger.post("/readings", token(stranger) | theirs).status == 404
    stranger.say("I have a cough")
    assert "out of date" in stranger.post("/check/about", token(stranger) | theirs).text
    assert stranger.post("/check/save", token(stranger) | theirs).status == 422
    assert holder.client.get("/account/export").text == before


def test_knowing_a_checks_id_does_not_open_it(ids, stranger, person):
    for other in (stranger, person):
        with other.client.session_transaction() as session:
            session[IN_HAND] = ids["check_id"]
        assert other.get("/check/answers").path in ("/", "/account/sign-in")


def test_the_next_account_in_the_same_browser_does_not_inherit_the_open_check(holder, ids, stranger):
    holder.post("/account/sign-in", token(holder) | {"name": "alex", "password": PASSWORD})
    assert holder.get("/check/answers").path == "/"
