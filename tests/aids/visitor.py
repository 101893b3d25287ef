"""A person without JavaScript, who presses the buttons that a page shows."""

from pathlib import Path

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict

from tests.service.helpers import visitor
from webapp.aids.offers import packed_case

EXAMPLE = Path(__file__).parents[2] / "examples" / "acute-kidney-failure"


class Visitor:
    """Checks that whatever was posted leads to a neutral address and title."""

    def __init__(self, app):
        self.client = visitor(app)

    def get(self, path):
        return self._arrive(self.client.get(path))

    def open_with(self, aid, case):
        return self._arrive(self.client.submit("/library/aids/your-choice", {"aid": aid, "case": packed_case(case)}))

    def press(self, label, fields=()):
        button = next(button for button in self.page.select("main button") if label in button.text)
        form = button.find_parent("form")
        data = MultiDict(
            (box["name"], box["value"]) for box in form.select("[type=hidden], [checked], input:not([type])")
        )
        data.update({option.parent["name"]: option.text for option in form.select("option[selected]:not([value])")})
        if button.has_attr("name"):
            data.add(button["name"], button.get("value", ""))
        for name, value in dict(fields).items():
            data[name] = value
        return self._arrive(self.client.post(form["action"].partition("#")[0], data=data))

    def table(self, selector):
        rows = self.page.select(f"{selector} tbody tr")
        return {next(row.th.stripped_strings): row.select("td")[-1].text for row in rows}

    def _arrive(self, response):
        self.status, self.page = response.status_code, BeautifulSoup(response.text, "html.parser")
        self.text = " ".join(self.page.main.get_text(" ").split())
        assert len(self.page.select("h1")) == 1
        assert not self.page.select("[style], script:not([src]), main form:not([method=post]), main [href*='?']")
        assert response.headers["Cache-Control"] == "no-store"
        if response.request.method == "POST":
            assert response.request.full_path.removeprefix("/library/aids/") in (
                "your-choice?",
                "your-values?",
                "work-up?",
            )
            assert self.page.title.text.removeprefix("Error: ").startswith(("Decision aid ", "Decision aids "))
        return self
