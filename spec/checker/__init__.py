"""Checks the lemmas, and draws up the evidence for each clause."""
