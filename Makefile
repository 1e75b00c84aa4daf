PYTHON ?= python3
BIN := .venv/bin
GAME ?= junking

.PHONY: play test test-long lint docs wheel benchmark snapshots

play: .venv/runtime
	$(BIN)/junk-rules play $(GAME)

test: .venv/development
	$(BIN)/pytest -q -n auto

test-long: .venv/development
	EXAMPLES=3000 $(BIN)/pytest -q -n auto -m "" tests/test_properties.py
	$(BIN)/pytest -q -n auto -m long

lint: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict junk_rules

docs: .venv/development
	$(BIN)/mkdocs build --strict

wheel: .venv/development
	$(BIN)/python -m tests.check_install

benchmark: .venv/development
	$(BIN)/python -m tests.benchmarks $(PARTS)

snapshots: .venv/development
	UPDATE_SNAPSHOTS=1 $(BIN)/pytest -q -k "wording or snapshot"

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/runtime: pyproject.toml requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c requirements-dev.txt -e .
	touch $@

.venv/development: .venv/runtime
	$(BIN)/python -m pip install -q -r requirements-dev.txt
	touch $@
