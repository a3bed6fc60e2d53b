"""Runs Python on unknown values, and asks Z3 about the results. It knows nothing of any game.

`allowed` lists the Python that is modelled, and `prover` is the way in.
"""
