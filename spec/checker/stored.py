"""A check that takes some seconds, and so is not run again on the same code."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tablelaw._proving.session import Result
from tablelaw._proving.store import Store


class Check(NamedTuple):
    name: str
    key: str  # a digest of all that it reads
    faults: Callable[[], list[str]]


def faults_of(checks: Iterable[Check], store: Store, tally: Result) -> list[str]:
    found = []
    for check in checks:
        if store.get(check.key):
            tally.reused.append(check.name)
        else:
            found += (own := check.faults())
            store.put(check.key, not own)
            tally.ran.append(check.name)
    return found
