"""A search box's words. They are posted, so that they never reach an address."""

from dataclasses import dataclass
from typing import Self

from flask import request

from engine.inspection.lookup import MAX_QUERY
from engine.reader import read
from webapp.services import knowledge


@dataclass(frozen=True)
class Search:
    """`words` is what to look for: nothing, if what was typed is too long."""

    typed: str
    words: str
    crisis: bool
    limit: int = MAX_QUERY

    @classmethod
    def posted(cls) -> Self:
        typed = request.form.get("query", "").strip()
        words = typed if len(typed) <= MAX_QUERY else ""
        return cls(typed, words, bool(words) and read(knowledge(), words).crisis)
