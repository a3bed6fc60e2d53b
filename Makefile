PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
COMPILED := build/compiled
PYTEST := $(BIN)/pytest -q -n auto --dist worksteal

.PHONY: verify lint test test-all test-compiled compiled prove mutate bench docs vectors lock

# Everything that must hold. Writes build/evidence.json.
verify: lint
	rm -f build/tests.json build/evidence.json
	$(PYTEST) --cov --evidence build/tests.json
	$(BIN)/python -m spec.checker

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

test: $(READY)
	$(PYTEST) -m "not slow"

# Also plants every other fault for `conform` to find.
test-all: $(READY)
	$(PYTEST) -m ""

# The lemmas of some clauses alone: make prove CLAUSE=PP-5.2
prove: $(READY)
	$(BIN)/python -m spec.checker $(or $(CLAUSE),$(error name a clause, as in CLAUSE=PP-5.2))

compiled: $(READY)
	rm -rf $(COMPILED)
	TABLELAW_COMPILE=1 $(BIN)/pip install -q --no-deps --target $(COMPILED) .

test-compiled: compiled
	PYTHONPATH=$(abspath $(COMPILED)) $(PYTEST) --compiled -m "not (thorough or source_only)"

mutate: $(READY)
	$(BIN)/python -m tests.mutation

bench: compiled
	$(BIN)/python -m tests.benchmarks.speed
	PYTHONPATH=$(COMPILED) $(BIN)/python -m tests.benchmarks.speed
	$(BIN)/python -m tests.benchmarks.footprint

# The manual, in build/manual/site. It shows the evidence, which must be as new as the code.
docs: build/evidence.json
	$(BIN)/python -m docs.site
	cd build/manual && $(abspath $(BIN))/zensical build --strict

build/evidence.json: $(READY) $(shell find engine spec tests/rules -name '*.py')
	$(MAKE) verify

vectors: $(READY)
	$(BIN)/python -m spec.vectors

# Pins the tools anew, after a change to the dependencies in pyproject.toml.
lock:
	$(BIN)/uv pip compile -q pyproject.toml --all-extras --group dev --universal \
		--python-version 3.11 --no-header --no-annotate -o .requirements.txt

$(READY): .requirements.txt pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q --disable-pip-version-check --no-deps -r .requirements.txt
	$(BIN)/pip install -q --disable-pip-version-check --no-deps -e .
	touch $@
