"""What each answer in Penguin Party depends on."""

from collections.abc import Iterator
from random import Random
from typing import Any, Final

import attrs

from tablelaw import penguin_party as pp
from tablelaw._conform.clues import Clue, Reply, of_result, when
from tablelaw._core.errors import IllegalAction
from tablelaw._core.seats import CHANCE, parse_turn, turn_name
from tablelaw.penguin_party._cards import DECK, deal_clause
from tablelaw.penguin_party._pieces import EMPTY, LETTERS
from tablelaw.penguin_party._pyramid import AT_END, AT_PLACE, bottom_limit, shape_clause
from tablelaw.penguin_party._rounds import can_play

# The protocol carries neither chips nor views.
INVISIBLE: Final = ("PP-1.2", "PP-2.2")
_POINTS_IN_THE_BOX: Final = 24 + 12 * 5


class Detective:
    def __init__(self, state: pp.State) -> None:
        self.state, self._last = state, None
        self._points_at_deal, self._was_stuck = pp.scores(state), set[int]()
        self._before = self._before_deal = state
        self._places: list[str] = []  # played in this round

    def saw(self, action: Any, after: pp.State) -> None:
        self._before, self.state, self._last = self.state, after, action
        if isinstance(action, pp.Deal):
            self._points_at_deal, self._was_stuck = pp.scores(after), set()
            self._before_deal, self._places = self._before, []
        else:
            self._places.append(action.place)
        for seat, hand in enumerate(after._hands):
            if any(hand) and not can_play(hand, after._playable):
                self._was_stuck.add(seat)

    def history(self) -> set[str]:
        return {"PP-4.3"} if self._was_stuck else set()

    def at_same_moment(self, reply: Reply) -> bool:
        return reply.turn == turn_name(pp.to_move(self.state))

    def scores_are_due(self) -> bool:
        return self._last is not None and not isinstance(pp.to_move(self.state), int)

    def is_rare(self) -> bool:
        return len(self.state._openings) <= 2 or not pp.legal_actions(self.state)

    def temptations(self, rng: Random) -> Iterator[pp.Play]:
        rows = max(len(self.state._pyramid), 2)
        for _ in range(3):
            row = rng.randrange(1, rows)
            place = rng.choice(
                [rng.choice([*AT_END.values()]), rng.choice(AT_PLACE[row][: rows - row + 1])]
            )
            yield rng.choice(place)[1]
        if rows == bottom_limit(self.state.players):
            yield pp.Play(rng.choice(pp.COLOURS), rng.choice(["left", "right", f"2.{rows}"]))

    def of_turn(self, wrong: Reply | None) -> list[Clue]:
        state, turn = self.state, pp.to_move(self.state)
        if self._last is None:
            return [("PP-2.1", "a game begins with a deal")]
        # A candidate that sees none of the mover's plays drops the mover out.
        plays = pp.legal_actions(state) if wrong else ()
        passed = self._back_in() + [clue for play in plays for clue in self.of_legal(play, True)]
        if isinstance(self._last, pp.Deal):
            starts = when(
                (True, "PP-4.4", f"round {state.round}"),
                (state.round > 1, "PP-4.4", "a later round"),
            )
            return starts + self._fresh_round() + passed
        came = parse_turn(wrong.turn) if wrong else turn
        if wrong and isinstance(came, int) and (passed_over := self._passed_over(came, wrong)):
            return passed_over
        if not isinstance(turn, int):
            ending = ("PP-6.1", "the game ends" if turn is None else "another round")
            return [("PP-5.3", "the round ends")] if isinstance(came, int) else [ending]
        out = [s for s in range(state.players) if state.dropped_out(s) or not state.hand(s)]
        ends_early, goes_astray = not isinstance(came, int) or not wrong, isinstance(came, int)
        clues = when(
            (turn in self._was_stuck, "PP-4.3", "stuck only during another's turn"),
            (goes_astray, "PP-4.1", "clockwise"),
            (goes_astray and state.players > 2, "PP-4.1", "clockwise among several"),
            (goes_astray and state.players > 2, "PP-4.1", f"clockwise in round {state.round}"),
            (
                goes_astray and turn != (self._before._turn + 1) % state.players,
                "PP-4.3",
                "skipping",
            ),
            (ends_early, "PP-5.3", "the round goes on"),
            (ends_early and any(map(state.dropped_out, out)), "PP-5.3", "after a drop-out"),
            (ends_early and 0 in state.hand_sizes, "PP-5.3", "after an emptied hand"),
            (ends_early and len(out) == state.players - 1, "PP-5.3", "one player left"),
        )
        return clues + passed

    def _back_in(self) -> list[Clue]:
        """How the mover left the last round, if this is its first turn since."""
        state, seat = self.state, pp.to_move(self.state)
        if state.round < 2 or not isinstance(seat, int) or len(self._places) >= state.players:
            return []
        how = "dropping out" if self._before_deal.hand(seat) else "emptying the hand"
        return [("PP-5.4", f"back in after {how}")]

    def _passed_over(self, seat: int, reply: Reply) -> list[Clue]:
        """Why the candidate may have given the turn to a seat that is out of the round."""
        state = self.state
        if seat >= state.players or (state.hand(seat) and not state.dropped_out(seat)):
            return []
        if not state.hand(seat):
            return [("PP-5.2", "no turn after the last card")]
        if not self._before.dropped_out(seat):
            for action in sorted(reply.legal, key=str):
                try:
                    pp.apply(attrs.evolve(state, turn=seat), action)
                except IllegalAction as error:
                    if isinstance(action, pp.Play):
                        return self.of_illegal(action, error.clause.id)
        return [("PP-4.3", "out for the round")]

    def _fresh_round(self) -> list[Clue]:
        state, just_dealt = self.state, isinstance(self._last, pp.Deal)
        return when(
            (just_dealt and state.players == 5, "PP-2.3", "the card left over"),
            (just_dealt and state.players == 2, "PP-7.1", "the cards left over"),
            (just_dealt and state.round > 1, "PP-5.4", "a fresh round"),
        )

    def of_legal(self, action: Any, wrong: bool) -> list[Clue]:
        state, players = self.state, self.state.players
        if action is None:
            return [("PP-1.3", f"{players} players")]
        if isinstance(action, pp.Deal):
            used = [
                ("".join(action.hands).count(c) == n, "PP-1.1", c)
                for c, n in zip(LETTERS, DECK, strict=True)
            ]
            later = (state.round > 0, "PP-5.4", "a later deal")
            return [(deal_clause(players), f"a deal to {players}"), *when(*used, later)]
        assert isinstance(state._turn, int)
        hand = state._hands[state._turn]
        return [
            *self._fresh_round(),
            *self._of_place(action),
            ("PP-4.1", f"{action.colour} in hand"),
            ("PP-4.1", f"{min(hand[action._card], 2)} of its colour, {min(sum(hand), 2)} in all"),
            ("PP-4.2", "every play is listed"),
        ]

    def _of_place(self, play: pp.Play) -> list[Clue]:
        pyramid, players = self.state._pyramid, self.state.players
        width, shape = len(pyramid), shape_clause(players)
        if play.place == "start":
            return [("PP-3.2", "the first card"), ("PP-3.2", play.colour)]
        if play._spot is None:
            neighbour = pyramid[0][0 if play.place == "left" else -1]
            return when(
                (True, "PP-3.3", play.place),
                (True, "PP-3.3", "either end"),
                (True, "PP-3.3", f"{self._places.count(play.place) + 1} to the {play.place}"),
                (True, "PP-3.3", "the same colour" if neighbour == play._card else "a new colour"),
                (width > 1 and max(pyramid[1]) != EMPTY, "PP-3.3", "after building upwards"),
                (width > 3, shape, f"a bottom row of {width + 1}"),
            )
        row, column = play._spot
        left, right = [card == play._card for card in pyramid[row - 1][column : column + 2]]
        return self._on_leftover(play) + when(
            (row > 2, shape, f"row {row + 1}"),
            (row + 1 == bottom_limit(players), "PP-3.1", "the top card"),
            (True, "PP-3.4", "a higher place"),
            (True, "PP-3.4", play.place),
            (True, "PP-3.4", f"row {row + 1}"),
            (column == 0, "PP-3.4", f"first in row {row + 1}"),
            (row + column == width - 1, "PP-3.4", f"last in row {row + 1}"),
            (row + column == width - 1, "PP-3.4", "last in its row"),
            (width < bottom_limit(players), "PP-3.4", "the bottom row is unfinished"),
            (EMPTY in pyramid[row - 1], "PP-3.4", "the row beneath is unfinished"),
            (True, "PP-3.5", f"matches left {left}, right {right}"),
            (left != right, "PP-3.5", "matches only one"),
        )

    def _on_leftover(self, play: pp.Play) -> list[Clue]:
        """The protocol never names the card left over, so a wrong one shows in what rests on it."""
        if "start" in self._places or play._spot is None:
            return []
        row, column = play._spot
        rests = row == 1 and self._places.count("left") - column in (0, 1)
        return when((rests, "PP-2.3", "a card rests on the one left over"))

    def of_illegal(self, action: Any, clause: str | None) -> list[Clue]:
        if clause is None:
            return [("PP-4.2" if action == "pass" else "PP-4.1", "no such action")]
        place = action.place if isinstance(action, pp.Play) and not action._spot else "higher"
        hidden = self._fresh_round() * (clause in ("PP-3.2", "PP-3.3"))
        if clause == "PP-3.5":
            hidden = [*self._on_leftover(action), (clause, f"refuses row {action._spot[0] + 1}")]
        elif clause == "PP-3.4":
            (row, column), pyramid = action._spot, self.state._pyramid
            beneath = pyramid[row - 1][column : column + 2] if row < len(pyramid) else ()
            supports = sum(card != EMPTY for card in beneath)
            hidden = [(clause, f"refuses on {supports}, a match: {action._card in beneath}")]
        return [*hidden, (clause, f"refuses {place}")]

    def of_score(self, seat: int) -> list[Clue]:
        state, held = self.state, self._points_at_deal[seat]
        hand, refund = state.hand(seat), "PP-7.3" if state.rules.refund == "one-chip" else "PP-5.2"
        scores = pp.scores(state)
        return when(
            (hand, "PP-5.1", "a penalty"),
            (hand, "PP-5.1", f"{len(hand)} cards"),
            (len(set(hand)) < len(hand), "PP-5.1", "two of a colour"),
            (hand and not self._before.dropped_out(seat), "PP-5.1", "the last to drop out"),
            (hand and self._before.dropped_out(seat), "PP-5.1", "out before the end"),
            (not hand, refund, "a refund"),
            (not hand, refund, f"holding {min(held, 6)}"),
            (not hand and held, refund, "holding something"),
            (not hand and held and not self._before.hand(seat), refund, "not the last to finish"),
            (not hand and held and pp.to_move(state) is not CHANCE, refund, "in the last round"),
            (held and scores[seat], "PP-5.4", "points are kept"),
            (scores[seat] >= 13, "PP-1.4", "many points"),
            (sum(scores) > _POINTS_IN_THE_BOX, "PP-1.4", "the chips have run out"),
        )

    def of_winners(self, wrong: Reply | None = None) -> list[Clue]:
        return of_result(pp.winners(self.state), wrong, "PP-6.2", "PP-6.3")
