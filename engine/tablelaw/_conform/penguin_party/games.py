"""Directed rounds that aim at the corners of the rules, and whole games steered to rare events."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Final

from tablelaw import penguin_party as pp
from tablelaw._conform.clues import Script, played_out
from tablelaw._core.counts import spelled
from tablelaw._core.seats import CHANCE
from tablelaw.penguin_party._cards import DECK, hand_size
from tablelaw.penguin_party._pyramid import bottom_limit

_ROUNDS: Final = 20
_GAMES: Final = 15
_BAD_ROUNDS: Final = 60
# By width, from the bottom row up.
_WHOLE_PYRAMIDS: Final = {
    7: ["PYBYGBR PYBGBR YYGBR YGBR YGB GG G", "GRRBYPY GRBYPY GRBPP GBBP GBP GB G"],
    8: [
        "YGBPRRBY GBPRRBY GPRRBY GPRBY GPBY GPY GP G",
        "BPYRYGBY PYYRGBB PYRGBB PYRGB PRRG PRG PG G",
    ],
}


def scripts(counts: Sequence[int], rules: pp.Rules, rng: Random) -> Iterator[Script]:
    styles: list[Callable[[pp.State], Any]] = [
        _Planned(rng),
        lambda state: _preferring(state, rng, lambda play: "." in play.place),
        lambda state: _preferring(state, rng, lambda play: "." not in play.place),
        lambda state: _lopsided_deal(state, rng),
        lambda _: None,
    ]
    for players in counts:
        for number in range(_ROUNDS):
            yield Script(players, _round(pp.new_game(players, rules), rng, styles[number % 5])[0])
    for players in counts:
        start = pp.new_game(players, rules)
        for number in range(_GAMES):
            yield Script(players, played_out(pp, start, rng, _by_round(styles, number, rng))[0])
        yield Script(players, list(_worst_game(start, rng)))


def _round(
    start: pp.State, rng: Random, style: Callable[[pp.State], Any]
) -> tuple[list[Any], pp.State]:
    return played_out(pp, start, rng, style, lambda s: s.round > 0 and pp.to_move(s) is CHANCE)


def _worst_game(start: pp.State, rng: Random) -> Iterator[Any]:
    """One very bad round, played from each seat in turn: the chips run out, and everyone ties."""
    rounds = [_round(start, rng, lambda s: _lopsided_deal(s, rng)) for _ in range(_BAD_ROUNDS)]
    (deal, *plays), _ = max(rounds, key=lambda played: sum(pp.scores(played[1])))
    for moved in range(start.players):
        yield pp.Deal(deal.hands[-moved:] + deal.hands[:-moved])
        yield from plays


def _by_round(
    styles: list[Callable[[pp.State], Any]], number: int, rng: Random
) -> Callable[[pp.State], Any]:
    """Mostly a bad round, to gather points, and then planned ones, to give them back."""
    order = [rng.choice(styles[1:]) if rng.random() < 0.5 else styles[0] for _ in range(6)]
    if number < 2:
        order = [styles[3 * number]] * 6  # the lowest scores, and the highest
    elif number % 2:
        order[:2] = rng.choice(styles[1:]), styles[0]
    return lambda state: order[state.round - (pp.to_move(state) is not CHANCE)](state)


def _preferring(state: pp.State, rng: Random, wanted: Callable[[Any], bool]) -> Any:
    plays = [play for play in pp.legal_actions(state) if wanted(play)]
    return rng.choice(plays) if plays else None


def _lopsided_deal(state: pp.State, rng: Random) -> pp.Deal | None:
    """Hands of few colours, which get stuck early and with many cards."""
    if pp.to_move(state) is not CHANCE:
        return None
    rank = {colour: rng.random() for colour in pp.COLOURS}
    deck = sorted(spelled(DECK, pp.COLOURS), key=lambda colour: rank[colour] + rng.random() / 10)
    size = hand_size(state.players)
    return pp.Deal([deck[seat * size : (seat + 1) * size] for seat in range(state.players)])


class _Planned:
    """Deals each seat the cards that it needs for a whole pyramid, built in a random order.

    Half of the deals have two late cards swapped, so that only some players empty their hands.
    """

    def __init__(self, rng: Random) -> None:
        self._rng, self._plays = rng, list[pp.Play]()

    def __call__(self, state: pp.State) -> Any:
        if pp.to_move(state) is not CHANCE:
            play = self._plays.pop(0) if self._plays else None
            return play if play in pp.legal_actions(state) else None
        players, rng = state.players, self._rng
        self._plays = list(self._build(rng.choice(_WHOLE_PYRAMIDS[bottom_limit(players)]).split()))
        if players == 5:
            del self._plays[0 if state.rules.leftover == "starts-row" else -1]
        cards = [play.colour for play in self._plays]
        if rng.random() < 0.5:
            first, second = rng.sample(range(-12, 0), 2)
            cards[first], cards[second] = cards[second], cards[first]
        return pp.Deal(
            [cards[(seat - state.round) % players :: players] for seat in range(players)]
        )

    def _build(self, rows: list[str]) -> Iterator[pp.Play]:
        left = self._rng.randrange(len(rows))
        built = {(0, left)}
        yield pp.Play(rows[0][left], "start")
        while places := [
            (row, at)
            for row, cards in enumerate(rows)
            for at in range(len(cards))
            if (row, at) not in built
            and (
                {(row - 1, at), (row - 1, at + 1)} <= built
                or (not row and built & {(0, at - 1), (0, at + 1)})
            )
        ]:
            row, at = self._rng.choice(places)
            end = "left" if at < left else "right"
            yield pp.Play(rows[row][at], f"{row + 1}.{at - left + 1}" if row else end)
            built.add((row, at))
            left = min(left, at)
