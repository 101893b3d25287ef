"""Imports point one way: webapp -> vignettes -> engine."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
WEB = {"webapp", "flask", "sqlalchemy", "benchmarks"}


def nodes(package):
    return [node for path in (ROOT / package).rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]


@pytest.mark.parametrize(("package", "banned"), [("engine", WEB | {"vignettes", "click", "rich"}), ("vignettes", WEB)])
def test_a_layer_imports_nothing_above_it(package, banned):
    names = {alias.name for node in nodes(package) if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module for node in nodes(package) if isinstance(node, ast.ImportFrom) and node.module}
    assert not {name.split(".")[0] for name in names} & banned


def test_the_engine_prints_nothing():
    assert not [node for node in nodes("engine") if isinstance(node, ast.Name) and node.id == "print"]
