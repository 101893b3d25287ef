"""A test client for the library, which checks every page that it gets."""

import re

from bs4 import BeautifulSoup

_BANNED = re.compile(
    r' style=|<script(?![^>]* src=)|href="http|<form(?![^>]*method="post")|\b(nan|inf)\b|&lt;(a|span) '
)


def checked(response, status=200):
    """The page's HTML, once it has passed the checks. They use no parser, so that thousands of pages are quick."""
    html, where = response.text, response.request.path
    assert response.status_code == status, where
    assert response.headers["Cache-Control"] == "no-store"
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert html.count("<h1") == 1, where
    assert not _BANNED.search(html), where
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids)), where
    assert set(re.findall(r' (?:for|form)="([^"]+)"', html)) <= set(ids), where
    assert html.count('<svg class="chart-plot"') == html.count('class="chart-figures"'), where
    return html


class Reader:
    def __init__(self, client):
        self.client = client

    def get(self, path, status=200):
        return self._arrive(self.client.get(path, follow_redirects=True), status)

    def press(self, selector, status=200, **fields):
        """Submits the form of a button, or the form around any other element, as a browser would."""
        found = self.page.select_one(selector)
        form = self.page.find(id=found["form"]) if found.has_attr("form") else found.find_parent("form")
        data = {box["name"]: box.get("value", "") for box in form.select("input")}
        data |= {box["name"]: box.text.removeprefix("\n") for box in form.select("textarea")}
        for menu in form.select("select"):
            option = menu.select_one("[selected]") or menu.option
            data[menu["name"]] = option.get("value", option.text)
        if found.name == "button" and found.has_attr("name"):
            data[found["name"]] = found["value"]
        path = form["action"].partition("#")[0]
        return self._arrive(self.client.post(path, data=data | fields, follow_redirects=True), status)

    def type_case(self, complaint, status=200, **fields):
        return self.get("/library/case").press("#complaint", status, complaint=complaint, **fields)

    def _arrive(self, response, status):
        self.page, self.address = BeautifulSoup(checked(response, status), "html.parser"), response.request.full_path
        self.text = self.words("main")[0]
        return self

    def words(self, selector):
        return [" ".join(found.get_text(" ").split()) for found in self.page.select(selector)]
