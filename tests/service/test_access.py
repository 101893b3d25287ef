"""Walks every route of the app."""

import re
from typing import get_args

import pytest
from werkzeug.routing import AnyConverter

from tests.service.helpers import signed_in, visitor
from webapp.access import Who


def calls(app):
    """The method, a path and the declared audience of everything that can be requested."""
    for rule in app.url_map.iter_rules():
        parts = rule._converters.items()
        path = rule.build({name: min(kind.items) if isinstance(kind, AnyConverter) else 2 for name, kind in parts})[1]
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield method, path, getattr(app.view_functions[rule.endpoint], "open_to", None)


def reply(client, method, path):
    return client.open(path, method=method, headers={"X-CSRFToken": client.token})


def test_every_route_declares_who_may_use_it(app):
    assert [path for _, path, who in calls(app) if who not in get_args(Who)] == []


def test_nothing_under_the_staffs_addresses_is_open_to_others(app):
    allowed = {"/nurse": {"nurse", "admin"}, "/admin": {"admin"}}
    assert [
        path for _, path, who in calls(app) for start in allowed if path.startswith(start) and who not in allowed[start]
    ] == []


def test_a_route_that_does_not_say_is_refused_even_to_an_admin(app):
    app.add_url_rule("/forgotten", "forgotten", lambda: "secret")
    assert signed_in(app, "admin").get("/forgotten").status_code == 403


@pytest.mark.parametrize("has_account", [False, True])
def test_a_patient_is_turned_away_from_every_staff_route(app, monkeypatch, has_account):
    monkeypatch.setattr("webapp.account.signed_in", lambda: has_account)
    client = visitor(app)
    sent_to = {reply(client, method, path).location for method, path, who in calls(app) if who in ("nurse", "admin")}
    assert sent_to == {"/staff/sign-in"}


def test_a_nurse_is_refused_every_admin_route(app):
    nurse = signed_in(app)
    assert {reply(nurse, method, path).status_code for method, path, who in calls(app) if who == "admin"} == {403}


def test_an_admin_is_turned_away_from_every_patient_account_route(app):
    admin = signed_in(app, "admin")
    sent_to = {reply(admin, method, path).location for method, path, who in calls(app) if who == "patient_account"}
    assert sent_to == {"/account/sign-in"}


def test_every_form_needs_the_csrf_token(app):
    admin = signed_in(app, "admin")
    forms = [(method, path) for method, path, _ in calls(app) if method != "GET" and not path.startswith("/api/")]
    assert {admin.open(path, method=method).status_code for method, path in forms} == {400}


def test_no_route_fails_on_an_empty_form_a_nul_or_a_huge_number(app):
    admin, junk = signed_in(app, "admin"), dict.fromkeys(["name", "record", "query", "q", "message", "before"], "a\0b")
    token, failed = {"X-CSRFToken": admin.token}, []
    for method, path, _ in calls(app):
        if path in ("/erase", "/staff/sign-out"):
            continue
        for address, fields in [(path, {}), (path, junk), (re.sub(r"/2\b", "/" + "9" * 30, path), {})]:
            if admin.open(address, method=method, headers=token, query_string=fields, data=fields).status_code >= 500:
                failed.append((method, address))
    assert admin.get("/admin/log").status_code == 200
    assert failed == []
