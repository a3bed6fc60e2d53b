"""A game as OpenSpiel needs it: chance one outcome at a time, and each seat's whole past."""

from collections.abc import Iterator
from copy import copy
from random import Random
from typing import Any, NamedTuple, Self

from tablelaw._core.positions import kit_of
from tablelaw._core.seats import CHANCE, turn_name
from tablelaw.adapters.encoding import Encoding


class Stretch(NamedTuple):
    """From one chance action to the next: its outcomes, and the moves with their seats."""

    start: Any
    outcomes: bytes
    moves: tuple[tuple[int, Any], ...]
    end: Any


class History:
    __slots__ = ("encoding", "moves", "outcomes", "past", "start", "state", "turn")

    def __init__(self, encoding: Encoding, state: Any) -> None:
        self.encoding, self.start, self.state, self.outcomes = encoding, state, state, b""
        self.past: tuple[Stretch, ...] = ()
        self.moves: tuple[tuple[int, Any], ...] = ()
        self.turn: Any = encoding.game.to_move(state)

    def __deepcopy__(self, _: object) -> Self:
        return copy(self)  # OpenSpiel clones by deep copy, and no field changes in place

    def play(self, action: Any) -> None:
        game = self.encoding.game
        self.state = game.apply(self.state, action)
        self.moves += ((self.turn, action),)
        self.turn = game.to_move(self.state)
        if self.turn is CHANCE:
            self.past += (Stretch(self.start, self.outcomes, self.moves, self.state),)
            self.start, self.outcomes, self.moves = self.state, b"", ()

    def odds(self) -> list[tuple[int, float]]:
        total = sum(weights := self.encoding._kit.numbers.weights(self.state, self.outcomes))
        return [(outcome, weight / total) for outcome, weight in enumerate(weights) if weight]

    def draw(self, outcome: int) -> None:
        game, numbers = self.encoding.game, self.encoding._kit.numbers
        if not 0 <= outcome < len(numbers.outcomes):
            raise ValueError(f"there is no chance outcome {outcome}")
        outcomes = self.outcomes + bytes([outcome])
        if action := numbers.completed(self.state, outcomes):
            self.state = game.apply(self.state, action)
            self.turn = game.to_move(self.state)
        self.outcomes = outcomes

    def _stretches(self) -> Iterator[Stretch]:
        yield from self.past
        if self.outcomes or self.moves or not self.past:
            yield Stretch(self.start, self.outcomes, self.moves, self.state)

    def recall(self, seat: int) -> str:
        """All that the seat has seen, in order."""
        kit, lines, first = kit_of(self.state), [turn_name(seat)], next(self._stretches()).start
        if first != self.encoding.start:
            lines.append(str(kit.game.view(first, seat)))
        for start, outcomes, moves, end in self._stretches():
            if outcomes and kit.secrets:
                own = [kit.numbers.outcomes[n] for n in kit.numbers.seen_by(start, outcomes, seat)]
                lines.append(f"{len(outcomes)} dealt, mine: {' '.join(own)}")
            elif outcomes:
                lines.append(f"chance {kit.numbers.completed(start, outcomes)}")
            lines += [f"{turn_name(mover)} {action}" for mover, action in moves]
            if kit.secrets:  # the moves can show something of the hidden pieces
                lines.append(str(kit.game.view(end, seat)))
        return "\n".join(lines)

    def redrawn(self, seat: int, rng: Random) -> tuple[Any, list[int]]:
        """The first state and the action numbers of a game that the seat cannot tell from this."""
        starts, numbers, redrawn = [], list[int](), kit_of(self.state).numbers.redrawn
        for start, outcomes, moves, _ in self._stretches():
            actions = [action for _, action in moves]
            start, outcomes = redrawn(start, outcomes, actions, seat, rng)
            starts.append(start)
            numbers += [*outcomes, *map(self.encoding.actions.index, actions)]
        return starts[0], numbers
