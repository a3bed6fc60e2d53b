"""What `conform` found, and its words."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from textwrap import fill, indent
from typing import Any, Final

import attrs

from tablelaw._citing.quoting import as_text
from tablelaw._conform.differences import Difference
from tablelaw._conform.positions import LAW
from tablelaw._core.clauses import Clause
from tablelaw._core.kit import Kit
from tablelaw._core.names import counted, listed
from tablelaw._core.seats import turn_name
from tablelaw._records.record import Record, verdict_on

_MOST_MOVES: Final = 40  # in the record beside a score sheet


@attrs.frozen
class Fault:
    clause: str | None  # None when the candidate left the protocol
    suspects: list[str]
    found: Difference
    record: Record
    position: Any

    @property
    def laws(self) -> list[str]:
        labels = [label for clause, label in self.found.clues if clause == self.clause]
        return [label.removeprefix(LAW) for label in labels if label.startswith(LAW)]


@attrs.define
class Report:
    kit: Kit
    known: list[str]  # the clauses under which a fault is expected
    faults: list[Fault] = attrs.Factory(list)
    error: str | None = None
    stderr: str = ""
    games: int = 0
    positions: int = 0
    skipped: dict[str, str] = attrs.Factory(dict)  # the reason for each set-up
    not_dealt: list[int] = attrs.Factory(list)  # the player counts at which it showed no chance
    dealing: list[str] = attrs.Factory(list)  # the clauses that went untested for that
    exercised: list[str] = attrs.Factory(list)
    not_exercised: list[str] = attrs.Factory(list)
    invisible: list[str] = attrs.Factory(list)
    saved: list[str] = attrs.Factory(list)

    @property
    def new_faults(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.clause not in self.known]

    @property
    def mended(self) -> list[str]:
        """A run that broke off cannot tell."""
        found = [fault.clause for fault in self.faults]
        return [] if self.error else [id for id in dict.fromkeys(self.known) if id not in found]

    @property
    def ok(self) -> bool:
        return not (self.new_faults or self.error or self.mended)

    def save(self, folder: Path) -> None:
        """A file is named after what it holds, so none is lost to a later run."""
        for fault in self.faults:
            text = str(fault.record).encode()
            file = folder / f"{fault.clause or 'protocol'}-{sha256(text).hexdigest()[:6]}.txt"
            folder.mkdir(parents=True, exist_ok=True)
            if not file.exists():
                file.write_bytes(text)
            self.saved.append(str(file))

    def as_json(self) -> dict[str, Any]:
        found: dict[str, Any] = {"ok": self.ok}
        if not self.ok:
            new = self.new_faults
            found |= self._as_data(new[0]) if new else {"clause": None, "record": ""}
        if self.error:
            found |= {"error": self.error, "stderr": self.stderr}
        found["faults"] = list(map(self._as_data, self.faults))
        found["dealing_not_tested"] = self.not_dealt
        others = (
            "mended",
            "games",
            "positions",
            "skipped",
            "exercised",
            "not_exercised",
            "invisible",
        )
        return found | {key: getattr(self, key) for key in others}

    def _as_data(self, fault: Fault) -> dict[str, Any]:
        data = {"clause": fault.clause, "suspects": fault.suspects, "laws": fault.laws}
        data |= {key: getattr(fault.found, key) for key in ("basis", "field", "expected", "came")}
        advice = self.kit.trials.advice.get(fault.clause or "")
        more = {"record": str(fault.record), "known": fault.clause in self.known}
        return data | more | ({"advice": advice} if advice else {})

    def details(self) -> Iterator[str]:
        for number, fault in enumerate(self.new_faults, 1):
            yield from self._told(number, fault)
        if self.stderr:
            yield f"The end of its standard error:\n{indent(self.stderr, '    ')}\n"
        yield from (f"Saved {file}" for file in self.saved)
        for id in self.mended:
            yield f"The known fault under {id} no longer occurs, so take it off the list."
        yield from map(_wrapped, self.skips())
        if self.not_dealt and self.dealing and not self.error:
            yield _wrapped(
                f"Its dealing was not tested with {listed(self.not_dealt)} players, since it shows",
                f"no `chance`. So this says nothing of {listed(self.dealing)}.",
            )
        if any(fault.clause for fault in self.faults):
            yield "One fault can hide another, so run this again when these are mended."
        elif self.ok and self.exercised:
            yield _wrapped("Exercised:", *self.exercised)
            if self.not_exercised:
                yield _wrapped("Not reached with these players and options:", *self.not_exercised)
            if self.invisible:
                yield _wrapped("Cannot be seen in what it shows:", *self.invisible)

    def skips(self) -> Iterator[str]:
        for set_up, reason in self.skipped.items():
            players, space, options = set_up.partition(" ")
            yield f"Skipped {players} players{space}{options}, as unsupported: {reason[:200]}"

    def verdict(self) -> str:
        size = f"{counted(self.games, 'game')}, {self.positions:,} positions"
        if self.ok:
            known = f", but for the known faults under {listed(self.known)}" if self.known else ""
            return f"OK: no difference from the reference in {size}{known}"
        if not self.new_faults:
            return f"FAILED: {self.error or f'no fault under {listed(self.mended)}'} ({size})"
        broken = [fault.clause for fault in self.new_faults if fault.clause]
        found = counted(len(self.new_faults), "fault")
        return f"FAILED: {found}{f', against {listed(broken)}' if broken else ''} ({size})"

    def _told(self, number: int, fault: Fault) -> Iterator[str]:
        found, record, sight = fault.found, fault.record, self.kit.trials.sight
        if fault.clause is None:
            yield _wrapped(f"Fault {number}: {found.came}")
            yield f"\nThe game until then:\n{indent(str(record), '    ')}"
            return
        yield f"Fault {number}: the candidate breaks {fault.clause}\n"
        if found.misscored and len(record.actions) > _MOST_MOVES:
            moves = len(record.actions)
            yield f"This is after {moves} actions. To keep their record, use --save or save=.\n"
        else:
            yield indent(str(record), "    ")
        yield f"{fault.position}\n"
        for seat in found.misscored:
            yield f"Our score sheet for {turn_name(seat)}:\n{verdict_on(record).sheets()[seat]}\n"
        if found.field:
            yield f"Field:    {found.field}"
        yield _wrapped("Expected:", found.expected)
        yield _wrapped("Came:    ", found.came)
        yield from (_wrapped("Law:     ", sentence) for sentence in fault.laws[:1])
        yield f"\n{as_text(Clause(fault.clause))}\n"
        if found.basis == "guess":
            how = f"For an exact one, show `position` with {sight.wanted} after every move."
            yield _wrapped("The clause is a best guess.", how * bool(sight.wanted)) + "\n"
        if fault.clause in self.kit.trials.advice:
            yield f"{self.kit.trials.advice[fault.clause]}\n"
        if fault.suspects:
            yield "".join(f"Also suspected: {id} {Clause(id).title}\n" for id in fault.suspects)


def _wrapped(*words: str) -> str:
    return fill(" ".join(words), 79, subsequent_indent="  ", break_on_hyphens=False)
