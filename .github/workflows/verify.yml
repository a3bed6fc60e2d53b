name: verify

on: [push, pull_request]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      matrix:
        python: ["3.11", "3.12", "3.13", "3.14"]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      # Each stored proof has its own key, so the latest store serves whatever has changed.
      - uses: actions/cache@v6
        with:
          path: .tablelaw_cache
          key: proofs-${{ matrix.python }}-${{ github.sha }}
          restore-keys: proofs-${{ matrix.python }}-
      - run: make verify
      - run: make docs
      - run: .venv/bin/pytest -q -n auto -m "" tests/test_manual.py tests/test_site.py
      - run: make test-compiled
