"""What `conform` found, and its words."""

from collections.abc import Iterator, Mapping
from textwrap import fill, indent
from typing import Any

import attrs

from tablelaw._citing.quoting import as_text
from tablelaw._core.clauses import Clause
from tablelaw._core.names import counted, listed


@attrs.frozen
class Fault:
    clause: str | None  # None when the candidate left the protocol
    suspects: list[str]
    expected: str
    came: str
    record: str
    position: Any
    cause: object


@attrs.define
class Report:
    advice: Mapping[str, str]
    faults: list[Fault] = attrs.Factory(list)
    error: str | None = None
    stderr: str = ""
    games: int = 0
    positions: int = 0
    skipped: dict[int, str] = attrs.Factory(dict)
    exercised: list[str] = attrs.Factory(list)
    not_exercised: list[str] = attrs.Factory(list)
    invisible: list[str] = attrs.Factory(list)

    @property
    def ok(self) -> bool:
        return not (self.faults or self.error)

    def as_json(self) -> dict[str, Any]:
        keys = ("clause", "suspects", "expected", "came", "record")
        faults = [{key: getattr(fault, key) for key in keys} for fault in self.faults]
        for fault in [fault for fault in faults if fault["clause"] in self.advice]:
            fault["advice"] = self.advice[fault["clause"]]
        found: dict[str, Any] = {"ok": self.ok}
        if not self.ok:
            found |= faults[0] if faults else {"clause": None, "record": ""}
        if self.error:
            found |= {"error": self.error, "stderr": self.stderr}
        others = ("games", "positions", "skipped", "exercised", "not_exercised", "invisible")
        return found | {"faults": faults} | {key: getattr(self, key) for key in others}

    def details(self) -> Iterator[str]:
        for number, fault in enumerate(self.faults, 1):
            yield from self._told(number, fault)
        if self.stderr:
            yield f"The end of its standard error:\n{indent(self.stderr, '    ')}\n"
        for players, reason in self.skipped.items():
            yield _wrapped(f"Skipped {players} players, as unsupported: {reason[:200]}")
        if any(fault.clause for fault in self.faults):
            yield "One fault can hide another, so run this again when these are mended."
        elif self.ok:
            yield _wrapped("Exercised:", *self.exercised)
            if self.not_exercised:
                yield _wrapped("Not reached with these players and options:", *self.not_exercised)
            yield _wrapped("Cannot be seen through the protocol:", *self.invisible)

    def verdict(self) -> str:
        size = f"{counted(self.games, 'game')}, {self.positions:,} positions"
        if self.ok:
            return f"OK: no difference from the reference in {size}"
        found = counted(len(self.faults), "fault") if self.faults else self.error
        broken = [fault.clause for fault in self.faults if fault.clause]
        return f"FAILED: {found}{f', against {listed(broken)}' if broken else ''} ({size})"

    def _told(self, number: int, fault: Fault) -> Iterator[str]:
        if fault.clause is None:
            yield _wrapped(f"Fault {number}: {fault.came}")
            yield f"\nThe game until then:\n{indent(fault.record, '    ')}"
            return
        yield f"Fault {number}: the candidate breaks {fault.clause}\n"
        yield f"{indent(fault.record, '    ')}\n{fault.position}\n"
        yield _wrapped("Expected:", fault.expected)
        yield _wrapped("Came:    ", fault.came)
        yield f"\n{as_text(Clause(fault.clause))}\n"
        if fault.clause in self.advice:
            yield f"{self.advice[fault.clause]}\n"
        if fault.suspects:
            yield "".join(f"Also suspected: {id} {Clause(id).title}\n" for id in fault.suspects)


def _wrapped(*words: str) -> str:
    return fill(" ".join(words), 79, subsequent_indent="  ", break_on_hyphens=False)
