"""A game as OpenSpiel needs it: chance one card or tile at a time, and each seat's whole past."""

from collections import Counter
from random import Random
from typing import Any, Final, Self

import attrs

from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._core.counts import spelled
from tablelaw._core.seats import CHANCE, turn_name
from tablelaw._core.shuffling import shuffled
from tablelaw._games import game_of
from tablelaw.penguin_party._cards import DECK, hand_size

OUTCOMES: Final = {"penguin-party": pp.COLOURS, "zooloretto-junior": zj.TILES}


@attrs.frozen
class Round:
    """The cards dealt, one hand after another; the moves, with their seats; and where they led."""

    state: Any
    cards: tuple[str, ...] = ()
    moves: tuple[tuple[Any, Any], ...] = ()


@attrs.frozen
class History:
    """Zooloretto Junior has no deals, so all of it is one `Round`."""

    past: tuple[Round, ...]
    now: Round

    def __deepcopy__(self, _: object) -> Self:
        return self  # OpenSpiel clones by deep copy, and nothing here can change

    def _dealing(self) -> tuple[str, ...]:
        """The cards of a deal that is under way."""
        return () if self.now.moves else self.now.cards

    def odds(self) -> dict[str, Any]:
        state = self.now.state
        return pp.odds(state, self._dealing()) if isinstance(state, pp.State) else zj.odds(state)

    def after_move(self, action: Any) -> "History":
        game, (state, cards, moves) = (
            game_of(self.now.state),
            attrs.astuple(self.now, recurse=False),
        )
        moves += ((game.to_move(state), action),)
        return History(self.past, Round(game.apply(state, action), cards, moves))

    def after_chance(self, outcome: str) -> "History":
        state = self.now.state
        if isinstance(state, zj.State):
            return self.after_move(zj.Reveal(outcome))
        cards, size = (*self._dealing(), outcome), hand_size(state.players)
        pp.odds(state, cards)  # refuses a card that the deck has run out of
        if len(cards) == size * state.players:
            state = pp.apply(
                state, pp.Deal([cards[at : at + size] for at in range(0, len(cards), size)])
            )
        return History((*self.past, self.now) if self.now.moves else self.past, Round(state, cards))

    def recall(self, seat: int) -> str:
        """All that the seat has seen, in order."""
        lines = [turn_name(seat)]
        for state, cards, moves in (
            attrs.astuple(r, recurse=False) for r in (*self.past, self.now)
        ):
            if cards:
                lines.append(f"{len(cards)} dealt, mine: {' '.join(_hand(state, cards, seat))}")
            lines += [f"{turn_name(mover)} {action}" for mover, action in moves]
            if isinstance(state, pp.State):  # the pyramid, and what the drop-outs showed
                lines.append(str(pp.view(state, seat)))
        return "\n".join(lines)

    def redealt(self, seat: int, rng: Random) -> list[Any]:
        """The steps of a Penguin Party game that this seat cannot tell from this one."""
        steps: list[Any] = []
        for round in (*self.past, self.now):
            state, own = round.state, _hand(round.state, round.cards, seat)
            if round.moves or pp.to_move(state) is not CHANCE:
                guess, others = pp.resample(pp.view(state, seat), rng), []
                for other in filter(seat.__ne__, range(state.players)):
                    played = [play.colour for mover, play in round.moves if mover == other]
                    others += shuffled([*guess.hand(other), *played], rng)
            else:
                deck = Counter(spelled(DECK, pp.COLOURS)) - Counter(own)
                others = shuffled(deck.elements(), rng)
            first = seat * hand_size(state.players)
            steps += [*others[:first], *own, *others[first:]][: len(round.cards)]
            steps += [action for _, action in round.moves]
        return steps


def _hand(state: pp.State, cards: tuple[str, ...], seat: int) -> tuple[str, ...]:
    size = hand_size(state.players)
    return cards[seat * size : (seat + 1) * size]
