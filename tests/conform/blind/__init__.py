"""Faults that a language model wrote from the rulebooks, without sight of `conform`.

The blame must never be tuned on them.
"""
