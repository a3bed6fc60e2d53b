"""`tablelaw serve`."""

import sys

from tablelaw import _serve


def serve() -> None:
    """Referee over standard input and output, one JSON object to a line."""
    _serve.serve(sys.stdin.buffer, sys.stdout)
