# A virtual environment keeps its programs in Scripts on Windows, where Python is not called python3 either.
# There make hands any line with quotes to cmd, which needs quotes around a program's path if it has a slash.
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
GAME ?= junking

.PHONY: play serve test test-slow browser pages test-long test-properties lint docs wheel editor benchmark snapshots

play: .venv/runtime
	$(BIN)/junk-rules play $(GAME)

serve: .venv/web
	$(BIN)/junk-rules serve

test: .venv/development
	$(BIN)/pytest -q -n auto

test-slow: .venv/development
	"$(BIN)/pytest" -q -n auto -m "slow and not long"

test-long: test-properties
	$(BIN)/pytest -q -n auto -m long

test-properties: export EXAMPLES = 3000
test-properties: .venv/development
	"$(BIN)/pytest" -q -n auto -m "" tests/programs/test_properties.py

lint: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict junk_rules

docs: .venv/development
	$(BIN)/mkdocs build --strict

wheel: .venv/development
	$(BIN)/python -m tests.project.check_install

# The VS Code extension, which needs Node.js and no Python.
editor:
	cd grammars/vscode && npm ci --no-audit --no-fund --prefer-offline
	cd grammars/vscode && npm run lint && npm run build && npm test && npm run package

# The pages of the browser table. Only their checks need Node.js.
pages:
	npm ci --no-audit --no-fund --prefer-offline
	npm run lint

# It needs Chromium on the PATH, or named by CHROMIUM in the environment.
browser: .venv/development
	"$(BIN)/pytest" -q -n auto -m "browser and not long"

benchmark: .venv/development
	$(BIN)/python -m tests.benchmarks $(PARTS)

snapshots: export UPDATE_SNAPSHOTS = 1
snapshots: .venv/development
	"$(BIN)/pytest" -q -k "wording or snapshot"

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/runtime: pyproject.toml requirements-dev.txt | .venv/pyvenv.cfg
	$(BIN)/python -m pip install -q -c requirements-dev.txt -e .
	echo installed > $@

.venv/web: .venv/runtime
	"$(BIN)/python" -m pip install -q -c requirements-dev.txt -e ".[web]"
	echo installed > $@

.venv/development: .venv/runtime
	$(BIN)/python -m pip install -q -r requirements-dev.txt
	echo installed > $@
