"""The JSON documents of Penguin Party, format 1."""

from random import Random
from typing import Any, Self

import attrs

from tablelaw import penguin_party as pp
from tablelaw._core.errors import RuleError
from tablelaw._core.reports import refuse_any
from tablelaw._core.seats import parse_turn, parse_viewer, turn_name, viewer_at

from .._positions import lacked_from, pile_from, rows_from, who_is_out


@attrs.frozen
class _Public:
    round: int
    turn: str
    rows: list[list[str | None]]
    points: list[int]
    lacks: list[list[str]]

    @classmethod
    def _of(cls, position: pp.State | pp.View, *own_fields: Any) -> Self:
        lacks = [position.lacks(seat) for seat in range(position.players)]
        turn = turn_name(pp.to_move(position))
        fields: list[Any] = [position.round, turn, position.rows, pp.scores(position), lacks]
        return cls(*fields, *own_fields)

    def _check_seats(self, players: int) -> None:
        pp.new_game(players)
        if not len(self.points) == len(self.lacks) == players:
            raise ValueError(f"'points' and 'lacks' need an entry for each of the {players} seats")


@attrs.frozen
class StateDocument(_Public):
    hands: list[list[str]]
    aside: list[str]

    @classmethod
    def of(cls, state: pp.State) -> Self:
        hands = [state.hand(seat) for seat in range(state.players)]
        return cls._of(state, hands, state.aside)

    def position(self, rules: pp.Rules) -> pp.State:
        self._check_seats(len(self.hands))
        return pp.position(
            hands=self.hands,
            rows=self.rows,
            turn=parse_turn(self.turn),
            round=self.round,
            points=self.points,
            lacks=dict(enumerate(self.lacks)),
            aside=self.aside,
            rules=rules,
        )


@attrs.frozen
class ViewDocument(_Public):
    seat: str
    hand: list[str]
    hand_sizes: list[int]
    face_up: list[str]

    @classmethod
    def of(cls, view: pp.View) -> Self:
        return cls._of(view, turn_name(view.seat), view.hand(), view.hand_sizes, view.face_up)

    def position(self, rules: pp.Rules) -> pp.View:
        players, turn = len(self.hand_sizes), parse_turn(self.turn)
        self._check_seats(players)
        if isinstance(turn, int) and not 0 <= turn < players:
            raise RuleError("PP-4.1", f"there is no seat {turn_name(turn)} to move")
        rows = rows_from(self.rows, players)
        lacked = lacked_from(dict(enumerate(self.lacks)), players)
        view = pp.View(
            rules=rules,
            round=self.round,
            turn=turn,
            rows=rows,
            points=tuple(self.points),
            is_out=who_is_out(rows, lacked, self.hand_sizes),
            lacked=lacked,
            seat=viewer_at(players, parse_viewer(self.seat)),
            hand_sizes=tuple(self.hand_sizes),
            own_hand=pile_from(self.hand),
            face_up=pile_from(self.face_up),
        )
        # A view is possible when some state gives it. The hidden cards make no difference.
        state = pp.resample(view, Random(0))
        refuse_any(pp.violations(state))
        if pp.view(state, view.seat) != view:
            raise RuleError("PP-2.2", "the hand sizes or the face-up card do not fit the cards")
        return view
