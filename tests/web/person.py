"""A test client that fills in forms as a browser would, and checks every page that it gets."""

import re

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict

from webapp.patient.visit import find

TITLES = {"Check your symptoms", "Your check", "Help", "Done", "Problem", "Your account"}
ADDRESS = re.compile(
    r"/(find|emergency|erased|nowhere)?"
    r"|/check/(about|more|story|words|find|result|summary|emergency|answers(/\d+)?|question/\d+)"
    r"|/check/(background|again|timeline|readings|save|share)"
    r"|/account/(new|sign-in|recover|password|delete|people/new)?"
    r"|/account/(people|checks)/[0-9a-f]{32}(/(details|background|delete|\d+))?"
)


class Person:
    def __init__(self, app):
        self.app, self.client = app, app.test_client()

    def get(self, path):
        return self._arrive(self.client.get(path, follow_redirects=True))

    def post(self, path, data):
        return self._arrive(self.client.post(path, data=data, follow_redirects=True))

    def _arrive(self, response):
        self.status, self.path = response.status_code, response.request.path
        self.page = BeautifulSoup(response.text, "html.parser")
        self.text = " ".join(self.page.main.get_text(" ").split())
        assert response.headers["Cache-Control"] == "no-store"
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert self.page.title.string.removeprefix("Error: ").removesuffix(" – Signpost") in TITLES  # noqa: RUF001
        assert self.status >= 400 or (ADDRESS.fullmatch(self.path) and not response.request.query_string)
        assert len(self.page.select("h1")) == 1
        assert self.page.select_one("form[action='/erase']")
        assert self.page.select_one("a[href$='/emergency']")
        assert not self.page.select("[style], script:not([src]), [src*='//'], a[href^=http], form:not([method=post])")
        return self

    @property
    def heading(self):
        return self.page.h1.get_text(strip=True)

    def filled(self, selector="main form", **fields):
        """The address and data of the form at or around the selector."""
        found = self.page.select_one(selector)
        form = found if found.name == "form" else found.find_parent("form")
        data = MultiDict((box["name"], box.get("value", "on")) for box in form.select("[type=hidden], [checked]"))
        data.update({box["name"]: box["value"] for box in form.select("input:not([type])")})
        data.update(
            {option.parent["name"]: option.get("value", option.string) for option in form.select("option[selected]")}
        )
        if found.name == "button" and found.has_attr("name"):
            data[found["name"]] = found["value"]
        for name, value in fields.items():
            data.setlist(name, value if isinstance(value, list) else [value])
        return form["action"], data

    def submit(self, selector="main form", **fields):
        return self.post(*self.filled(selector, **fields))

    def say(self, words):
        return self.get("/").submit(words=words)

    def introduce(self, age="30", unit="years", sex="male", who="me"):
        return self.submit(who=who, age=age, age_unit=unit, sex=sex)

    def begin(self, words="I have a sore throat"):
        return self.say(words).introduce().submit("[name=confirm]")

    @property
    def items(self):
        return [box["value"] for box in self.page.select("[name=item]")]

    def denial(self):
        """No to every yes/no question on the page, and "not sure" to the rest."""
        fields = {"unsure": [box["value"] for box in self.page.select("[name=unsure]")]}
        if self.page.select("[name=none]"):
            fields = {"none": "on"}
        for value in ("unsure", "no"):
            fields |= {radio["name"]: value for radio in self.page.select(f"[type=radio][value={value}]")}
        return fields

    def finish(self):
        for _ in range(60):
            if not self.items:
                break
            self.submit(**self.denial())
        assert self.path == "/check/result"
        return self

    def change(self, finding):
        return self.get(f"/check/answers/{list(self.interview.latest()).index(finding) + 1}")

    @property
    def interview(self):
        with self.client:
            self.client.get("/healthz")
            visit = find()
        return visit and visit.interview
