"""Signals, for the tools that run for long."""

import signal
from collections.abc import Callable, Iterable


def handle(names: Iterable[str], handler: Callable[[int, object], None] | signal.Handlers) -> None:
    """Passes over a signal that this system lacks, or that the caller ignores, as `nohup` does."""
    for name in names:
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, handler)
