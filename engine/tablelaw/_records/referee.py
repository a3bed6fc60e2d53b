"""Plays a record through, up to the first rule that it breaks."""

from typing import Any, Final, Self

import attrs

from tablelaw._core.errors import RuleError
from tablelaw._core.names import listed
from tablelaw._games import game
from tablelaw._records.record import Entry, Record

# A wrong total cannot show which part of it is wrong, so it is put to the first scoring clause.
_SCORING: Final = {"penguin-party": "PP-5.1", "zooloretto-junior": "ZJ-8.1"}


@attrs.frozen
class Verdict:
    """The moves that stand and the states around them; and what was refused, if anything."""

    moves: tuple[Entry, ...]
    states: tuple[Any, ...]
    refused: Entry | None = None
    error: RuleError | None = None

    @property
    def state(self) -> Any:
        return self.states[-1]

    def upheld(self) -> Self:
        if self.error and self.refused:
            if self.refused.line:
                self.error.add_note(f"line {self.refused.line}: {self.refused}")
            raise self.error
        return self


def referee(record: Record) -> Verdict:
    module, moves, states = game(record.game), list[Entry](), [record._start()]
    for entry in record._entries:
        try:
            if entry.action is not None:
                states.append(module.apply(states[-1], entry.action, entry.seat))
                moves.append(entry)
            elif entry.scores is not None and entry.scores != (scores := module.scores(states[-1])):
                message = f"the scores are {listed(scores)}, not {listed(entry.scores)}"
                raise RuleError(_SCORING[record.game], message)
        except RuleError as error:
            return Verdict(tuple(moves), tuple(states), entry, error)
    return Verdict(tuple(moves), tuple(states))
