PYTHON ?= python3
# Installed first, unless .venv has torch already. README.md says how to get the small CPU build.
TORCH ?= torch==2.13.0
BIN := .venv/bin
INSTALL ?= $(BIN)/python -m pip install

.PHONY: demo test quick lint install-check schemas

demo: .venv/.installed
	$(BIN)/canonfact extract "Gabriel ate everything and slept"
	$(BIN)/canonfact extract "Zoé a joué dehors, elle a 38,5 mais pas de toux"
	$(BIN)/canonfact extract "Gabriel slept everything"
	$(BIN)/canonfact extract --pack coding "review auth.py and fix what you find"

# The two workers share the cores, so torch and numpy get one thread each.
test: .venv/.installed-dev
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile

quick: .venv/.installed-dev
	CANONFACT_TEST_HOME=$${CANONFACT_TEST_HOME:-.pytest_cache/home} $(BIN)/pytest -q -m "not slow"

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

install-check: .venv/.installed-dev
	bash .ci/install-check

schemas: .venv/.installed
	$(BIN)/python -m canonfact.pack.schemas docs/schemas

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip show --quiet torch 2>/dev/null || $(BIN)/python -m pip install --quiet --no-compile $(TORCH)
	$(INSTALL) --quiet -e .
	touch $@

.venv/.installed-dev: .venv/.installed
	$(INSTALL) --quiet -e ".[dev]"
	touch $@
