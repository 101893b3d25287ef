PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

# Sets of strings are then walked in the same order in every test run.
test test-servers: export PYTHONHASHSEED = 0

.PHONY: run test test-servers setup lint browser

run: .venv/.runtime
	$(BIN)/signpost serve --host $(HOST) --port $(PORT)

test: setup browser
	$(BIN)/python -m pytest --numprocesses=auto --maxprocesses=4

test-servers: setup
	$(BIN)/python -m pytest --numprocesses=auto --maxprocesses=4 --servers

setup: .venv/.development

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

browser: setup
	sh tests/browser/get-chromium.sh $(BIN)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	touch $@

.venv/.development: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev]'
	touch .venv/.runtime $@
