"""The manual names only tests, pages and headings that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "vignettes" / "README.md"])


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def is_defined(test):
    path, _, name = test.partition("::")
    return (ROOT / path).is_file() and f"\ndef {name}(" in (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_and_anchor_resolves(page):
    links = re.findall(r"\]\((?![a-z]+:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not resolves(page, link)] == []


def test_every_hazard_names_tests_that_exist():
    log = prose(ROOT / "docs" / "safety.md").partition("\n## Hazard log\n")[2]
    hazards = re.findall(r"(?m)^\| (?!Hazard \|)(.+?) \|.*\| (.*) \|$", log)
    assert hazards
    for hazard, cell in hazards:
        tests = re.findall(r"`([^`]+)`", cell)
        assert tests, hazard
        assert [test for test in tests if not is_defined(test)] == [], hazard
