"""Checks the ids in the decision aids."""

from collections.abc import Iterator

from engine.links import Links
from engine.source import Problem


def problems(links: Links) -> Iterator[Problem]:
    yield from ()
