"""Quoting clauses, finding them by their words, and checking the citations in other files."""
