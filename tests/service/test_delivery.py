import gzip
import re

import pytest
from flask import redirect

from tests.service.helpers import page, says_what_to_do, signed_in, visitor
from webapp.access import open_to

pytestmark = pytest.mark.sqlite_only
GZIP = {"Accept-Encoding": "gzip"}


def test_the_first_page_is_at_most_60_kb_with_everything_included(app):
    client = visitor(app)
    linked = page(client.get("/")).select("link[href], [src]")
    icons = client.get("/manifest.webmanifest").json["icons"]
    addresses = {"/", "/worker.js", "/offline", "/manifest.webmanifest", *(icon["src"] for icon in icons)}
    addresses |= {tag.get("href") or tag["src"] for tag in linked}
    addresses |= set(re.findall(r'"(/static/[^"]+)"', client.get("/worker.js").text))
    replies = [client.get(address, headers=GZIP) for address in addresses]
    assert {reply.status_code for reply in replies} == {200}
    assert sum(len(reply.data) + len(str(reply.headers)) for reply in replies) <= 60_000


def test_a_static_file_is_kept_for_good_only_under_its_fingerprint(app):
    client = visitor(app)
    address = page(client.get("/")).select_one("[rel=stylesheet]")["href"]
    kept, plain = client.get(address, headers=GZIP), client.get("/static/signpost.css?v=old")
    assert gzip.decompress(kept.data) == plain.data
    assert (kept.cache_control.immutable, kept.headers["Vary"]) == (True, "Accept-Encoding")
    assert plain.cache_control.no_cache
    assert client.get(address, headers=GZIP | {"If-None-Match": kept.headers["ETag"]}).status_code == 304
    assert client.get(address, headers=GZIP | {"Range": "bytes=0-999"}).data == plain.data[:1000]


def test_a_page_that_could_mix_a_secret_with_a_strangers_text_is_not_compressed(app):
    admin = signed_in(app, "admin")
    encodings = [admin.get(path, headers=GZIP).content_encoding for path in ("/", "/?q=guess", "/admin/log")]
    assert encodings == ["gzip", None, None]


def test_the_offline_page_is_the_same_for_everyone(app):
    stranger, patient = visitor(app).get("/offline"), signed_in(app)
    patient.submit("/", {"words": "I want to kill myself"})
    assert patient.get("/offline").text == stranger.text
    assert (says_what_to_do(stranger.text), "Set-Cookie" in stranger.headers) == (True, False)


def test_new_emergency_numbers_renew_the_offline_page(app, make_app):
    assert visitor(app).get("/worker.js").text != visitor(make_app(region="uk")).get("/worker.js").text


def test_a_boosted_form_gets_the_next_page_at_once_with_its_notice_shown_once(app):
    client = visitor(app)

    def step(path, **fields):
        return client.submit(path, fields, headers={"HX-Boosted": "true"}, follow_redirects=False)

    lost = step("/check/go-on")
    assert (lost.status_code, lost.headers["HX-Push-Url"], "no check open" in lost.text) == (200, "/", True)
    assert "no check open" not in client.get("/").text
    assert step("/", words="I have a cough").headers["HX-Push-Url"] == "/check/about"
    refused = step("/", words="")
    assert (refused.status_code, "HX-Push-Url" in refused.headers) == (422, False)


def test_a_boosted_form_is_never_posted_twice(app):
    posts = []

    @app.post("/somewhere")
    @open_to("anyone")
    def to_an_address_without_its_slash():
        posts.append(1)
        return redirect("/admin", 303)

    reply = visitor(app).submit("/somewhere", headers={"HX-Boosted": "true"})
    assert (posts, reply.request.method, reply.request.path) == ([1], "GET", "/staff/sign-in")
