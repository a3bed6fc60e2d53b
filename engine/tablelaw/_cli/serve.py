"""`tablelaw serve`."""

import sys

from tablelaw import _serve


def serve() -> None:
    """Referee over standard input and output. Each line is one JSON object."""
    _serve.serve(sys.stdin.buffer, sys.stdout)
