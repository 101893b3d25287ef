"""Simulated patients who send what a browser with htmx sends. They are light, since they share the server's cores."""

import asyncio
import gzip
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from urllib.parse import urlencode, urlsplit

from engine.assess import assess
from engine.case import NO, UNSURE
from engine.facts import Facts
from engine.kb import KnowledgeBase
from engine.screen import Item
from vignettes.patient import reply
from vignettes.script import prepare
from vignettes.vignette import Vignette
from webapp import quantities
from webapp.interviews.interview import Answers
from webapp.patient.forms import filled_in, read_answers

Fields = Sequence[tuple[str, str]]
_HEADER = re.compile(r"^([\w-]+): (.*)\r$", re.MULTILINE)
_TOKEN = re.compile(r'name="csrf_token" value="([^"]+)"')
_ITEM = re.compile(r'name="item" value="([^"]+)"')
_PATIENCE_SECONDS = 30
_MOST_STEPS = 100


class StepError(Exception):
    """The server did not give the page that should have come next."""


class Browser:
    """Keeps a connection open to each server, and takes them in turn as a balancer would."""

    def __init__(self, urls: Sequence[str], seconds: list[float]) -> None:
        self._hosts = cycle(urlsplit(url).netloc for url in urls)
        self._open: dict[str, tuple[asyncio.StreamReader, asyncio.StreamWriter]] = {}
        self._seconds = seconds
        self.cookie = self.path = self.page = ""

    async def send(self, path: str, fields: Fields | None = None) -> None:
        """Gets a page, or posts `fields`. Raises `StepError` unless the reply is 200."""
        host, body = next(self._hosts), urlencode(fields or ())
        lines = [f"{'GET' if fields is None else 'POST'} {path} HTTP/1.1", f"Host: {host}", "Accept-Encoding: gzip"]
        if self.cookie:
            lines.append(f"Cookie: {self.cookie}")
        if fields is not None:
            lines += ["HX-Request: true", "HX-Boosted: true", f"Origin: http://{host}"]
            lines += ["Content-Type: application/x-www-form-urlencoded", f"Content-Length: {len(body)}"]
        began = time.perf_counter()
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                if host not in self._open:
                    self._open[host] = await asyncio.open_connection(*host.split(":"))
                reader, writer = self._open[host]
                writer.write("\r\n".join([*lines, "", body]).encode())
                head = (await reader.readuntil(b"\r\n\r\n")).decode()
                headers = {name.lower(): value for name, value in _HEADER.findall(head)}
                page = await reader.readexactly(int(headers["content-length"]))
        except (OSError, EOFError) as error:
            self.close()
            raise StepError(f"{type(error).__name__} at {path}") from error
        if (status := head.split()[1]) != "200":
            raise StepError(f"{status} at {path}")
        self._seconds.append(time.perf_counter() - began)
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        self.path = headers.get("hx-push-url", path)
        self.page = (gzip.decompress(page) if "content-encoding" in headers else page).decode()

    async def submit(self, fields: Fields) -> None:
        await self.send(self.path, [("csrf_token", _TOKEN.findall(self.page)[0]), *fields])

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1][1].close()


@dataclass(frozen=True)
class Patient:
    words: str
    known: Facts

    @classmethod
    def of(cls, kb: KnowledgeBase, vignette: Vignette) -> "Patient | None":
        """None for a case that would not get as far as the questions."""
        script = prepare(kb, vignette)
        if script.opening.age is None or assess(kb, script.opening, ask=False).urgency is None:
            return None
        return cls(vignette.complaint or vignette.text, Facts.of(kb, replace(script.opening, answers=script.story)))


@dataclass
class Acknowledged:
    """What the server has said that it saved, under this cookie."""

    cookie: str = ""
    words: str = ""
    screens: list[Answers] = field(default_factory=list)


async def check(kb: KnowledgeBase, browser: Browser, patient: Patient, saved: Acknowledged) -> None:
    """One interview, from the first page to the advice, in a browser that has no cookie yet."""
    browser.cookie = ""
    await browser.send("/")
    await browser.submit([("words", patient.words)])
    saved.cookie, saved.words = browser.cookie, patient.words
    for _ in range(_MOST_STEPS):
        if browser.path == "/check/result":
            return
        if keys := _ITEM.findall(browser.page):
            items = [Item.of(kb.findings, key) for key in keys]
            form = filled_in(items, (reply(patient.known, item).value for item in items))
            await browser.submit([*(("item", key) for key in keys), *form.items(multi=True)])
            saved.screens.append(read_answers(items, form))
        else:
            await browser.submit(_preliminaries(browser.path, patient.known))
    raise StepError(f"no advice after {_MOST_STEPS} steps, at {browser.path}")


def _preliminaries(path: str, known: Facts) -> Fields:
    if path == "/check/about":
        age, unit = quantities.as_typed(known.age or 0, quantities.AGE_UNITS)
        return [("who", "me"), ("age", age), ("age_unit", unit), ("sex", known.sex or "other")]
    if path == "/check/more":
        return [("pregnancy", {True: "yes", False: NO, None: UNSURE}[known.truth("pregnant")])]
    return [("confirm", "yes")]
