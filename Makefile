PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
READY_ALL := $(VENV)/.ready-all
COMPILED := build/compiled
PYTEST := $(BIN)/pytest -q -n auto --dist worksteal
RULE_TESTS := tests/rules tests/games
PIP := $(BIN)/pip install -q --disable-pip-version-check --no-compile --no-deps
# uv takes a sixth of pip's time, but knows of no index that only pip's settings name.
install = $(BIN)/uv pip install -q --python $(BIN)/python --no-deps $(1) || $(PIP) $(1)

# The tools are installed uncompiled. Without a cache, each of many processes would compile them.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: verify verify-rules verify-tools lint test test-all
.PHONY: test-compiled compiled prove mutate bench docs vectors lock

# Everything that must hold. Writes build/evidence.json.
verify: $(READY)
	rm -f build/tests.json build/evidence.json
	@$(MAKE) --no-print-directory -j2 verify-rules verify-tools
	$(BIN)/python -m spec.checker --tests build/tests.json

# These tests alone must take every branch of the rules, so no others pay for being traced.
verify-rules: $(READY)
	$(BIN)/pytest -q $(RULE_TESTS) --cov --evidence build/tests.json

# After lint, since some of these tests run mypy on its cache.
verify-tools: lint
	$(PYTEST) $(addprefix --ignore=,$(RULE_TESTS))

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

test: $(READY)
	$(PYTEST) -m "not (slow or thorough)"

# Also the long tests, such as every planted fault for `conform`, and those that need OpenSpiel.
test-all: $(READY_ALL)
	$(PYTEST) -m ""

# All the proofs, or one clause's: make prove CLAUSE=PP-5.2
prove: $(READY)
	@$(BIN)/python -m spec.checker $(CLAUSE)

compiled: $(READY)
	rm -rf $(COMPILED)
	TABLELAW_COMPILE=1 $(BIN)/pip install -q --no-deps --target $(COMPILED) .

test-compiled: compiled
	PYTHONPATH=$(abspath $(COMPILED)) $(PYTEST) --compiled -m "not (thorough or source_only)"

# Both runs, or one: make mutate AGAINST=laws
mutate: $(READY_ALL)
	$(BIN)/python -m tests.mutation $(AGAINST)

bench: $(READY_ALL) compiled
	$(BIN)/python -m tests.benchmarks.speed
	PYTHONPATH=$(COMPILED) $(BIN)/python -m tests.benchmarks.speed engine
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
LOCK := $(BIN)/uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-header --no-annotate
lock: $(READY_ALL)
	$(LOCK) --all-extras --group dev -o .requirements-all.txt
	$(LOCK) --extra hypothesis --extra pettingzoo --extra markdown --extra sphinx --extra prove --group verify \
		-c .requirements-all.txt -o .requirements.txt

$(READY_ALL): $(READY) .requirements-all.txt
	$(call install,-r .requirements-all.txt)
	touch $@

$(READY): .requirements.txt pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(PIP) $(shell grep '^uv==' .requirements.txt)
	$(call install,-r .requirements.txt -e .)
	touch $@
