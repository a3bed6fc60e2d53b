"""The JSON documents of Zooloretto Junior, format 1."""

from random import Random
from typing import Self, cast

import attrs

from tablelaw import zooloretto_junior as zj
from tablelaw._core.errors import RuleError
from tablelaw._core.seats import parse_seat, parse_viewer, turn_name

from .._state import Phase
from .._trucks import size_clause


@attrs.frozen
class ZooDocument:
    enclosures: list[list[str]]
    barn: list[str]
    took_truck: bool


@attrs.frozen
class StateDocument:
    phase: str
    active_seat: str
    waiting: list[str]
    trucks: list[list[str] | None]
    zoos: list[ZooDocument]
    unseen: list[str]
    removed: list[str]

    @classmethod
    def of(cls, state: zj.State) -> Self:
        zoos = zip(state.enclosures, state.barns, state.has_truck, strict=True)
        return cls(
            phase=state.phase,
            active_seat=turn_name(state.active_seat),
            waiting=list(state.waiting),
            trucks=[None if truck is None else list(truck) for truck in state.trucks],
            zoos=[ZooDocument(list(map(list, own)), list(barn), took) for own, barn, took in zoos],
            unseen=list(state.unseen),
            removed=list(state.removed),
        )

    def position(self, rules: zj.Rules) -> zj.State:
        return zj.position(
            zoos=[zj.Zoo(zoo.enclosures, zoo.barn) for zoo in self.zoos],
            trucks=self.trucks,
            turn=parse_seat(self.active_seat),
            phase=cast("Phase", self.phase),
            waiting=self.waiting,
            took_truck=[seat for seat, zoo in enumerate(self.zoos) if zoo.took_truck],
            unseen=self.unseen,
            removed=self.removed,
            rules=rules,
        )


@attrs.frozen
class ViewDocument:
    """Nothing in this game is secret, so a view is a state and a seat."""

    seat: str
    state: StateDocument
    # These follow from the state. Views that were stored without them still open.
    last_round: bool = attrs.field(default=None)
    truck_sizes: list[int] = attrs.field(default=None)

    @classmethod
    def of(cls, view: zj.View) -> Self:
        state = StateDocument.of(zj.resample(view, Random(0)))
        return cls(turn_name(view.seat), state, view.last_round, list(view.truck_sizes))

    def position(self, rules: zj.Rules) -> zj.View:
        view = zj.view(self.state.position(rules), parse_viewer(self.seat))
        if self.last_round not in (None, view.last_round):
            raise RuleError("ZJ-7.3", "'last_round' does not fit the tiles that are face down")
        if self.truck_sizes not in (None, list(view.truck_sizes)):
            message = "'truck_sizes' does not fit the number of players"
            raise RuleError(size_clause(view.players), message)
        return view
