"""Proves laws about a game: its theorems, the jobs that prove them, and what is said of the result.

`declaring` and `loading` need no Z3.
"""
