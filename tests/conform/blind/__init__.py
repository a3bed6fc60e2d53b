"""Faults that a language model wrote from the rulebooks, without sight of `conform`.

The blame was tuned on `tuning_1` and `tuning_2`. It must never be tuned on `unseen`.
"""
