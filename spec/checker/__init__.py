"""Runs the proofs and CrossHair's contracts, and draws up each clause's evidence."""
