# Needs only make and Python 3.11 or later. Everything else is fetched into this folder.
PYTHON ?= python3
UV := .tools/bin/uv
SYNC := $(UV) sync --frozen --inexact --python $(PYTHON)
BIN := .venv/bin
NPM := $(BIN)/python _build/node.py

# The tests start many processes, and each would otherwise compile every library afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-lowest test-newest coverage lint lint-python lint-client format types docs pictures icons browser build tools

play: $(UV)
	@echo "Setting up. The first time builds the client and compiles the rules, which takes a few minutes."
	@$(SYNC) --no-dev --extra lab
	$(BIN)/crenel serve $(if $(filter-out 0,$(SHARE)),--host 0.0.0.0) $(ARGS)

test: build browser
	$(NPM) run --silent test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

test-lowest: build
	$(BIN)/python scripts/other_environments.py lowest $(ARGS)

test-newest: tools
	$(BIN)/python scripts/other_environments.py newest $(ARGS)

coverage: tools
	$(BIN)/python scripts/other_environments.py coverage $(ARGS)

lint: lint-python lint-client

lint-python: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports

lint-client: tools
	$(NPM) run --silent lint
	$(NPM) run --silent check
	PYTHONPATH=src $(BIN)/python scripts/client_types.py --check

format: tools
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NPM) run --silent format

types: tools
	PYTHONPATH=src $(BIN)/python scripts/client_types.py

docs: build
	$(BIN)/python scripts/copy_rules.py

pictures: build browser
	$(BIN)/python -m tests.browser.harness.pictures $(ARGS)

icons: browser
	$(BIN)/python -m tests.browser.harness.icons

browser: tools
	$(BIN)/python -m tests.browser.harness.chromium
	$(BIN)/python -m tests.browser.harness.engines

build: tools
	$(SYNC) --all-extras

# Everything but Crenel itself, so that the linters need not wait for it to compile.
tools: $(UV)
	$(SYNC) --all-extras --no-install-project
	$(NPM) --version

$(UV):
	$(PYTHON) scripts/install_uv.py
