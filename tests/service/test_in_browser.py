import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.browser.phone import OVERFLOW, violations
from tests.service.helpers import PASSWORD, add_account

pytestmark = pytest.mark.sqlite_only
CACHED = """async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map((request) => new URL(request.url).pathname);
}"""


class Line:
    """The way from the browser to the app, which a test can break."""

    def __init__(self, app):
        self.app, self.fault = app, None

    def __call__(self, environ, start_response):
        if self.fault is None:
            return self.app(environ, start_response)
        if self.fault == "proxy":
            start_response("502 Bad Gateway", [("Content-Type", "text/html")])
            return [b"<h1>Bad Gateway</h1>"]
        if self.fault == "reply lost":
            self.app(environ, lambda *_: None)
        environ["werkzeug.socket"].shutdown(2)
        raise ConnectionError

    @contextmanager
    def broken(self, fault):
        self.fault = fault
        yield
        self.fault = None


@pytest.fixture
def line(app):
    return Line(app)


@pytest.fixture
def tab(line, new_context):
    server = make_server("127.0.0.1", 0, line, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.05]).start()
    tab = new_context(base_url=f"http://127.0.0.1:{server.port}", viewport={"width": 360, "height": 740}).new_page()
    errors = []
    tab.on("pageerror", errors.append)
    yield tab
    server.shutdown()
    server.server_close()
    assert errors == []


def press(tab, name):
    tab.get_by_role("button", name=name).or_(tab.get_by_role("link", name=name)).first.click()


def check(tab, heading):
    expect(tab.locator("h1")).to_contain_text(heading)
    assert not violations(tab)
    assert tab.evaluate(OVERFLOW) <= 0


def say(tab, words):
    tab.goto("/")
    tab.get_by_label("What is wrong?").fill(words)


@pytest.mark.parametrize("fault", ["request lost", "reply lost", "proxy"])
def test_a_failed_step_keeps_the_page_and_one_press_sends_it_again(tab, line, fault):
    say(tab, "I have a cough")
    with line.broken(fault):
        press(tab, "Continue")
        expect(tab.locator("#offline")).to_be_focused()
    expect(tab.get_by_label("What is wrong?")).to_have_value("I have a cough")
    press(tab, "Try again")
    tab.wait_for_url("**/check/about")
    expect(tab.locator("#offline")).to_be_hidden()


def test_a_failed_search_leaves_the_typist_in_place(tab, monkeypatch):
    tab.goto("/")
    box = tab.get_by_label("Search for a symptom")
    with monkeypatch.context() as patch:
        patch.setattr("webapp.patient.complaint.search", None)
        box.fill("headache")
        expect(tab.locator("#offline")).to_be_visible()
    expect(box).to_be_focused()
    expect(tab.locator("h1")).to_have_count(1)
    press(tab, "Try again")
    expect(tab.locator("#matches [value=headache]")).to_be_visible()


def test_a_step_is_one_request(tab):
    say(tab, "I have a cough")
    sent = []
    tab.on("request", lambda request: request.resource_type == "fetch" and sent.append(request.method))
    press(tab, "Continue")
    tab.wait_for_url("**/check/about")
    assert sent == ["POST"]


def test_the_page_says_when_it_is_offline(tab):
    tab.goto("/")
    for offline in (True, False):
        tab.context.set_offline(offline)
        expect(tab.get_by_text("You are offline")).to_be_visible(visible=offline)


@pytest.mark.browser_context_args(service_workers="allow")
def test_the_app_installs_and_keeps_only_emergency_advice(tab, line):
    say(tab, "I have a cough")
    press(tab, "Continue")
    tab.wait_for_url("**/check/about")
    tab.evaluate("navigator.serviceWorker.ready.then(() => true)")
    tab.reload()
    manifest = tab.context.new_cdp_session(tab).send("Page.getAppManifest")
    assert (manifest["errors"], '"standalone"' in manifest["data"]) == ([], True)
    assert set(tab.evaluate(CACHED)) == {"/offline", "/static/signpost.css", "/static/icon.svg", "/static/phone.svg"}
    with line.broken("request lost"):
        press(tab, "Signs of an emergency")
        expect(tab.locator("a[href='tel:999']")).to_be_visible()
    for fault in ("request lost", "proxy"):
        with line.broken(fault):
            tab.goto("/check/about")
            check(tab, "Signpost cannot be reached")
    press(tab, "Try again")
    tab.get_by_role("textbox", name="Age").fill("34")
    tab.get_by_label("Me", exact=True).check()
    tab.get_by_label("Male", exact=True).check()
    press(tab, "Continue")
    tab.wait_for_url("**/check/story")
    assert tab.evaluate("navigator.serviceWorker.controller !== null")


def test_an_expired_form_is_sent_again_from_the_error_page(tab):
    say(tab, "I have a cough")
    tab.context.clear_cookies()
    press(tab, "Continue")
    check(tab, "Sorry")
    press(tab, "Try again")
    tab.wait_for_url("**/check/about")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_a_report_reaches_the_admin_and_axe_finds_nothing(app, tab, scheme, width):
    add_account(app.extensions["store"], "admin", "admin")
    tab.emulate_media(color_scheme=scheme)
    tab.set_viewport_size({"width": width, "height": 740})
    say(tab, "My dad has collapsed and is not breathing")
    press(tab, "Continue")
    press(tab, "Report a problem")
    press(tab, "Send report")
    expect(tab.locator(".errors")).to_be_focused()
    check(tab, "Report a problem")
    tab.get_by_label("What went wrong?").fill("The number did not dial.")
    tab.get_by_label("Yes, send a copy").check()
    press(tab, "Send report")
    check(tab, "Your report is sent")

    tab.goto("/admin/reports")
    check(tab, "Staff sign-in")
    expect(tab.locator("[name=name]")).to_be_focused()
    tab.keyboard.type("admin")
    tab.keyboard.press("Tab")
    tab.keyboard.type(f"{PASSWORD}\n")
    check(tab, "Reports to review")
    press(tab, "Report 1")
    check(tab, "Report 1")
    press(tab, "Accounts")
    tab.get_by_label("Name").fill("Ada")
    press(tab, "Add account")
    check(tab, "One-off password for Ada")
    for link, heading in [("Accounts", "Staff accounts"), ("Access log", "Access log"), ("change password", "Change")]:
        press(tab, link)
        check(tab, heading)
