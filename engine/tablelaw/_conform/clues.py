"""How an answer is tied to the clauses that it depends on.

A clue is a clause together with a circumstance, such as "a second pair has bred here". Every answer
that is compared counts for or against each of its clues. A fault then shows as a clue that is
wrong nearly every time, while those that only happened to be present are often right.
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeAlias

from tablelaw._core.protocol import AnyGame
from tablelaw._core.seats import CHANCE, turn_name

Clue: TypeAlias = tuple[str, str]


class Reply(NamedTuple):
    turn: str
    legal: frozenset[Any]  # actions; text that is no action stays text
    scores: list[int]
    winners: list[str]


class Detective(Protocol):
    """Follows one game, and remembers what may have led the candidate astray unseen."""

    state: Any

    def saw(self, action: Any, after: Any) -> None: ...
    def history(self) -> set[str]:
        """The clauses whose breach could have changed the candidate's position unseen."""

    def at_same_moment(self, reply: Reply) -> bool: ...
    def scores_are_due(self) -> bool: ...
    def is_rare(self) -> bool:
        """Whether such a moment is too rare to let pass without offering illegal actions."""

    def temptations(self, rng: Random) -> Iterable[Any]: ...

    # `wrong` says that the answer was wrong, so that even unlikely causes are worth naming.
    def of_turn(self, wrong: Reply | None) -> list[Clue]: ...
    def of_legal(self, action: Any, wrong: bool) -> list[Clue]: ...
    def of_illegal(self, action: Any, clause: str | None) -> list[Clue]: ...
    def of_score(self, seat: int) -> list[Clue]: ...
    def of_winners(self, wrong: Reply | None = None) -> list[Clue]: ...


class Script(NamedTuple):
    """A game to play. An illegal action in it must be refused, and the game goes on."""

    players: int
    actions: Sequence[Any]


def when(*circumstances: tuple[object, str, str]) -> list[Clue]:
    """The clause and label of each circumstance that holds."""
    return [(clause, label) for holds, clause, label in circumstances if holds]


def of_result(winners: Sequence[int], wrong: Reply | None, best: str, tie: str) -> list[Clue]:
    """To name only some of the winners breaks the clause on ties; anything else, the other one."""
    shared = when((len(winners) > 1, tie, "a tie"), (len(winners) > 2, tie, "a tie of three"))
    if wrong and wrong.winners and set(wrong.winners) < set(map(turn_name, winners)):
        return shared
    if wrong:
        return [(best, "the best score"), *shared * (not wrong.winners)]
    return [(best, "the best score"), *shared]


def played_out(
    game: AnyGame,
    state: Any,
    rng: Random,
    choose: Callable[[Any], Any],
    stop: Callable[[Any], bool] = lambda _: False,
) -> tuple[list[Any], Any]:
    """The actions from here to the end, and the last state. Chance plays where `choose` won't."""
    actions = []
    while (turn := game.to_move(state)) is not None and not stop(state):
        action = choose(state)
        if action is None:
            chance = turn is CHANCE
            action = (
                game.sample_chance(state, rng) if chance else rng.choice(game.legal_actions(state))
            )
        actions.append(action)
        state = game.apply(state, action)
    return actions, state
