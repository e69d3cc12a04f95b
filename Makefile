PYTHON ?= python3
BIN := .venv/bin
JS_TOOLS := .ci/node_modules/.bin
PRETTIER := $(JS_TOOLS)/prettier --print-width 100 --log-level warn "bpe/*/web/**/*.{js,ts,css}"

.PHONY: run test lint format bench

run: .venv/run-ready
	$(BIN)/streamlit run app.py $(FLAGS)

test: .venv/dev-ready
	$(BIN)/pytest $(FLAGS)

lint: .venv/dev-ready $(JS_TOOLS)/tsc
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(JS_TOOLS)/tsc --project .ci
	$(PRETTIER) --check

format: .venv/dev-ready $(JS_TOOLS)/tsc
	$(BIN)/ruff format .
	$(PRETTIER) --write

bench: .venv/dev-ready
	$(BIN)/python -m bench.engine
	$(BIN)/python -m bench.browser
	$(BIN)/python -m bench.pages
	$(BIN)/python -m bench.load
	$(BIN)/python -m bench.hard_texts

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run-ready: requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev-ready: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

$(JS_TOOLS)/tsc: .ci/package.json
	npm install --prefix .ci --no-package-lock --no-audit --no-fund
	touch $@
