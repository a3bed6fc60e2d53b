"""Runs Python on unknown values, and asks Z3 whether a claim can fail. It knows no game."""
