PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
NODE_PROJECTS := services/web tests/contract

.PHONY: run test lint tools openapi constraints

# Options go in ARGS: make run ARGS="--host 0.0.0.0 --port 8080"
run: .venv/installed
	@exec $(BIN)/dreamtable serve $(ARGS)

test: lint
	$(BIN)/pytest $(ARGS)

lint: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
ifneq ($(shell command -v npm),)
	cd services/web && npm run --silent check

tools: $(NODE_PROJECTS:%=%/node_modules/.installed)
else
	@echo "npm is not installed, so the web client is NOT linted or type-checked."
endif

tools: .venv/installed-dev

openapi: .venv/installed
	$(BIN)/python -m dreamtable_api.contract > openapi/openapi.yaml

# Pins the newest versions that pyproject.toml allows.
constraints:
	folder=$$(mktemp -d) && $(PYTHON) -m venv $$folder && $$folder/bin/pip install --quiet ".[dev]" \
		&& $$folder/bin/pip freeze --exclude dreamtable > constraints.txt && rm -r $$folder

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Dreamtable needs Python 3.11 or later. Name one: make run PYTHON=python3.12" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Dreamtable in .venv. This takes a minute or two, once."
	@$(PIP) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable ".[dev]"
	@touch .venv/installed $@

%/node_modules/.installed: %/package.json
	cd $* && npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@
