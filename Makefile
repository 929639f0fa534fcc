PYTHON ?= python3
VENV ?= .venv
EXTRAS ?= dev
BIN := $(VENV)/bin

# Lets Python find Homebrew's Pango on Apple silicon.
RUN := $(if $(wildcard /opt/homebrew/lib),DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib )

.PHONY: demo test lint samples bench worlds pango

demo: $(VENV)/installed-sklearn pango
	$(RUN)$(BIN)/liftreport demo

test: $(VENV)/installed-$(EXTRAS) pango
	$(RUN)$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/installed-$(EXTRAS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

samples: $(VENV)/installed-sklearn pango
	$(RUN)$(BIN)/python scripts/samples.py

bench: $(VENV)/installed-bench pango
	$(RUN)$(BIN)/python benchmarks/peers.py
	$(BIN)/python benchmarks/warm.py

worlds: $(VENV)/installed
	cd tests && $(abspath $(BIN))/python -m worlds

pango: $(VENV)/installed
	@$(RUN)$(BIN)/python -c "import weasyprint" >/dev/null 2>&1 || sh scripts/install-pango.sh

$(BIN)/python:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'liftreport needs Python 3.11 or newer: make PYTHON=python3.11')"
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e .
	@touch $@

$(VENV)/installed-%: $(VENV)/installed
	$(BIN)/python -m pip install --quiet -c constraints.txt -e ".[$*]"
	@touch $@
