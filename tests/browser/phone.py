"""A person with a phone, and a tour of every state that a page can be in."""

import re
import time
from datetime import datetime, timedelta

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.reader.rambling import RAMBLING

# Milliseconds. Only a failing test waits this long, so it can allow for a machine that is very busy.
PATIENCE = 120_000
EXPECTED_STATUS = re.compile("status of (404|422)|ERR_INTERNET_DISCONNECTED|Failed to fetch")
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
LOADED = """document.readyState === "complete"
    && [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet)"""
# Dark mode changes only colours, so only the colour rules need to run again.
COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}


def until(page, check):
    """Waits for what `expect` cannot see. The page's own timers may be off, or faked."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not check():
        assert time.monotonic() < deadline, "it never happened"
        page.wait_for_timeout(20)


def loaded(page):
    """Until its scripts have run and its styles apply, even those that came with a swap."""
    until(page, lambda: page.evaluate(LOADED))


def stop_the_clock(page):
    """New timers then fire only by `page.clock.run_for`, or after `page.clock.resume`."""
    page.clock.pause_at(datetime.now() + timedelta(hours=1))


class Held:
    """Holds back the reply to the next request for an address. The server has dealt with it, as on a slow line."""

    def __init__(self, page, address):
        self.page, self.route = page, None
        page.route(address, self._hold, times=1)

    def _hold(self, route):
        self.route = route

    def wait(self):
        until(self.page, lambda: self.route)
        self.response = self.route.fetch(timeout=PATIENCE)

    def release(self):
        self.route.fulfill(response=self.response)


def violations(page, **rules):
    """What axe finds on the page, or nothing."""
    loaded(page)
    results = Axe().run(page, options={"resultTypes": ["violations"], **rules})
    return results.generate_report() if results.violations_count else ""


class Phone:
    """`faults` collects script errors, content-policy refusals and requests to any other site."""

    def __init__(self, page, site, script, text):
        self.page, self.script, self.faults = page, script, []
        page.on("pageerror", self.faults.append)
        page.on("request", lambda request: request.url.startswith(site) or self.faults.append(request.url))
        page.on("console", self._hear)
        # The browser's own text size setting, which media queries follow too.
        sizes = {"standard": 16 * text // 100}
        page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})

    def _hear(self, message):
        if message.type == "error" and not EXPECTED_STATUS.search(message.text):
            self.faults.append(message.text)

    def tap(self, target):
        """Presses a button or link, by name or locator, and waits for the next page."""
        if isinstance(target, str):
            target = self.page.get_by_role("button", name=target).or_(self.page.get_by_role("link", name=target)).first
        self.page.locator("main").evaluate("main => main.dataset.old = 1")
        target.click()
        self.page.locator("main:not([data-old])").wait_for()
        loaded(self.page)

    def say(self, words):
        self.page.goto("/")
        self.page.get_by_label("What is wrong?").fill(words)
        self.tap("Continue")

    def introduce(self, sex="Male"):
        self.page.get_by_label("Me", exact=True).check()
        self.page.get_by_role("textbox", name="Age").fill("34")
        self.page.get_by_label(sex, exact=True).check()
        self.tap("Continue")

    def begin(self):
        self.say("I have a sore throat")
        self.introduce()
        self.tap("Continue")

    def deny(self):
        """No to every yes/no question on the page, and "not sure" to the rest."""
        for field in self.page.locator("fieldset").all():
            no = field.locator("[name=none], [value=no]")
            (no if no.count() else field.get_by_label("Not sure")).check()
        self.tap("Continue")

    def finish(self):
        while "/question/" in self.page.url:
            self.deny()
        expect(self.page.locator(".verdict")).to_be_visible()

    def unfold(self):
        for summary in self.page.locator("details:not([open]) > summary").element_handles():
            summary.click()

    def tour(self):
        """Yields the name of each page state as it is reached."""
        yield from self._ways_in()
        yield from self._interview()
        yield from self._dangers()

    def _ways_in(self):
        page = self.page
        page.goto("/")
        yield "start"
        self.tap("Continue")
        yield "start-error"
        page.get_by_label("Search for a symptom").fill("hedache")
        if not self.script:
            self.tap("Search")
        expect(page.locator("#matches [value=headache]")).to_be_visible()
        yield "search"
        page.goto("/")
        self.tap("body map")
        yield "body-map"
        self.tap(page.locator(".zone-chest"))
        self.unfold()
        yield "region"
        self.tap(page.locator("[value=cough]"))
        self.tap("Continue")
        yield "about-error"
        self.say(RAMBLING)
        self.introduce()
        expect(page.locator("[name=put_back]")).to_be_visible()
        yield "left-out"

    def _interview(self):
        page = self.page
        self.say("Sore throat and a headache, temperature 37.4, no cough. I take zorblaxitan tablets")
        yield "about"
        self.introduce("Female")
        yield "pregnancy"
        page.get_by_label("No", exact=True).check()
        self.tap("Continue")
        yield "story"
        self.tap(page.locator("a[href^='/check/answers/']").first)
        yield "number"
        self.tap("Save")
        self.tap("Continue")
        seen = set()
        while "/question/" in page.url:
            kind = "checklist" if page.locator("[name=none]").count() else f"fields-{page.locator('fieldset').count()}"
            if kind not in seen:
                seen.add(kind)
                yield kind
                self.tap("Continue")
                self.unfold()
                yield f"{kind}-error"
            self.deny()
        yield "result"
        self.tap("Keep for up to 30 days")
        self.unfold()
        yield "result-kept"
        self.tap("Summary to print")
        yield "summary"
        page.goto("/check/answers")
        yield "review"
        self.tap(page.get_by_role("link", name=re.compile("Change.*sore throat", re.IGNORECASE)).first)
        yield "yes-no"
        self.tap("Signpost")
        yield "start-offer"

    def _dangers(self):
        self.say("the weather is lovely")
        yield "nothing"
        self.say("My dad has collapsed and is not breathing")
        yield "ambulance"
        self.tap("Go on answering")
        yield "going-on"
        self.say("I had a kidney transplant and now I have a fever")
        yield "red-flag"
        self.introduce()
        self.page.goto("/check/result")
        self.unfold()
        yield "hospital-and-warning"
        self.say("I want to kill myself")
        yield "crisis"
        self.tap("Signs of an emergency")
        yield "emergency"
        self.tap("Leave and erase")
        yield "erased"
        self.page.goto("/nowhere")
        yield "not-found"
