"""Games for `conform`: rounds that aim at the corners of the rules, and games steered to them."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, Final

from tablelaw import penguin_party as pp
from tablelaw._core.playouts import played_out
from tablelaw._core.seats import CHANCE

from .._cards import DECK, hand_size
from .._pyramid import bottom_limit

Style = Callable[[pp.State], Any]
_ROUNDS: Final = 10
_GAMES: Final = 12  # among all the players
_BAD_ROUNDS: Final = 60
# By width, from the bottom row up.
_WHOLE_PYRAMIDS: Final = {
    7: ["PYBYGBR PYBGBR YYGBR YGBR YGB GG G", "GRRBYPY GRBYPY GRBPP GBBP GBP GB G"],
    8: [
        "YGBPRRBY GBPRRBY GPRRBY GPRBY GPBY GPY GP G",
        "BPYRYGBY PYYRGBB PYRGBB PYRGB PRRG PRG PG G",
    ],
}
# Each card matches the one beneath it on the left, so a program that looks only there can finish.
_LEANING: Final = {n: " ".join("GYRPBBPR"[: n - row] for row in range(n)) for n in (7, 8)}
_WRONG_AT_THE_TOP: Final = {
    7: "BGPBRGP GPBRRG PBBRG PBRG BRG RG Y",
    8: "RPPYGPRB PPYGGRB PYGGRB YGGRB YGRB YRB YB P",
}


def directed_games(start: pp.State, rng: Random, _in_full: bool) -> Iterator[list[pp.Action]]:
    styles = _styles(rng)
    for first in range(bottom_limit(start.players)):  # from each place, so also all to one side
        yield _round(start, rng, _Planned(rng, first))[0]
    yield _round(start, rng, _Planned(rng, 0, _WRONG_AT_THE_TOP[bottom_limit(start.players)]))[0]
    for number in range(_ROUNDS):
        yield _round(start, rng, styles[number % len(styles)])[0]
    yield played_out(pp, start, rng, _Planned(rng, 0))[0]  # everyone ties, with nothing to refund
    # One very bad round, played from each seat in turn: the chips run out, and everyone ties.
    rounds = [_round(start, rng, styles[1]) for _ in range(_BAD_ROUNDS)]
    rounds.sort(key=lambda played: -sum(pp.scores(played[1])))
    deal, *plays = rounds[0][0]
    assert isinstance(deal, pp.Deal)
    deals = [pp.Deal(deal.hands[-moved:] + deal.hands[:-moved]) for moved in range(start.players)]
    yield [action for each in deals for action in (each, *plays)]
    # A round that leaves each number of points, and then one that empties the hands.
    wanted = set(range(1, 7))
    for actions, state in rounds + [_round(start, rng, styles[0]) for _ in range(_BAD_ROUNDS)]:
        if wanted.intersection(pp.scores(state)):
            wanted.difference_update(pp.scores(state))
            yield actions + _round(state, rng, _Planned(rng, 0))[0]
    leaning = _Planned(rng, 0, _LEANING[bottom_limit(start.players)])
    yield rounds[0][0] + _round(rounds[0][1], rng, leaning)[0]
    for _ in range(_GAMES // start.players):
        yield steered_game(start, rng)


def steered_game(start: pp.State, rng: Random) -> list[pp.Action]:
    """Bad rounds gather points, and planned ones give them back."""
    styles = _styles(rng)
    order = [rng.choice(styles) if rng.random() < 0.6 else styles[0] for _ in range(start.players)]
    return played_out(pp, start, rng, lambda s: order[s.round - (s.turn is not CHANCE)](s))[0]


def _styles(rng: Random) -> list[Style]:
    def preferring(upwards: bool) -> Style:
        def choose(state: pp.State) -> Any:
            plays = [play for play in pp.legal_actions(state) if ("." in str(play)) == upwards]
            return rng.choice(plays) if plays else None

        return choose

    def lopsided(state: pp.State) -> pp.Deal | None:
        """Hands of few colours, which get stuck early and with many cards."""
        if pp.to_move(state) is not CHANCE:
            return None
        rank, size = {colour: rng.random() for colour in pp.COLOURS}, hand_size(state.players)
        deck = sorted(DECK, key=lambda card: rank[card] + rng.random() / 10)
        return pp.Deal([deck[seat * size : (seat + 1) * size] for seat in range(state.players)])

    return [_Planned(rng, None), lopsided, preferring(True), preferring(False), lambda _: None]


def _round(start: pp.State, rng: Random, style: Style) -> tuple[list[pp.Action], pp.State]:
    return played_out(pp, start, rng, style, lambda s: s.round > start.round and s.turn is CHANCE)


class _Planned:
    """Deals each seat the cards that it needs for a whole pyramid.

    Given the `first` card's place, it builds row by row. Otherwise it builds in a random order,
    and swaps two late cards, so that only some players empty their hands.
    """

    def __init__(self, rng: Random, first: int | None, plan: str = "") -> None:
        self._rng, self._first, self._plan, self._plays = rng, first, plan, list[pp.Play]()

    def __call__(self, state: pp.State) -> Any:
        if pp.to_move(state) is not CHANCE:
            play = self._plays.pop(0) if self._plays else None
            return play if play in pp.legal_actions(state) else None
        players, rng = state.players, self._rng
        plan = self._plan or rng.choice(_WHOLE_PYRAMIDS[bottom_limit(players)])
        self._plays = list(self._build(plan.split()))
        if players == 5:
            del self._plays[0 if state.rules.leftover == "starts-row" else -1]
        cards = [play.colour for play in self._plays]
        if self._first is None:
            one, other = rng.sample(range(-12, 0), 2)
            cards[one], cards[other] = cards[other], cards[one]
        return pp.Deal([cards[(n - state.round) % players :: players] for n in range(players)])

    def _build(self, rows: list[str]) -> Iterator[pp.Play]:
        left = self._rng.randrange(len(rows)) if self._first is None else self._first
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
            lowest = [place for place in places if place[0] == places[0][0]]
            row, at = self._rng.choice(places if self._first is None else lowest)
            end = "left" if at < left else "right"
            yield pp.Play(rows[row][at], f"{row + 1}.{at - left + 1}" if row else end)
            built.add((row, at))
            left = min(left, at)
