"""Conformance vectors as JSON files. `python -m spec.vectors` writes them afresh."""
