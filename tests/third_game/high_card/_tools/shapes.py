"""The states and actions that a law of High Card is proved for. `_symbolic/shapes.py` makes them.

A proof says nothing of a state or an action that is left out here. Laws that call `complete`
need more shapes, as Penguin Party's show.
"""

from typing import Any, Final

from tablelaw import high_card as hc
from tablelaw._symbolic.shapes import Focus, each_of, instance, one_of

RULES: Final = instance(hc.Rules)
_DEALS: Final = [(one, other) for one in hc.CARDS for other in hc.CARDS if one != other]
_CALL: Final = one_of("stay", "fold")
# Every action that `apply` can accept, and then any others.
ACTIONS: Final = (
    instance(hc.Action, words=_CALL),
    instance(hc.Deal, words=each_of(*[f"deal {one} {other}" for one, other in _DEALS])),
)
MISTAKES: Final = ()
DRAWN_BY: Final = None  # only complete laws need the function that draws hidden cards


def _state(cards: Any, calls: Any) -> Any:
    points = (one_of(0, 1),) * 2
    return instance(hc.State, rules=RULES, cards=cards, calls=calls, points=points, players=2)


def valid_states(players: int) -> list[Any]:
    """Together, every state that a game can reach. In each, a tuple has one length."""
    return [_state((), ()), *[_state(one_of(*_DEALS), (_CALL,) * count) for count in range(3)]]


def concealed(action: hc.Action) -> hc.Action:
    """The action as a spectator sees it."""
    return hc.Deal("deal") if isinstance(action, hc.Deal) else action


# These divide the work, and change only the time of a proof.

SMALL_JOBS: Final = ()  # how the names of the jobs that go first end
states_to_move = valid_states  # the same states, divided as suits the proofs about moves


def job_of(state: Any) -> str:
    return "of any kind"


def is_worth_splitting(state: Any, action: Any) -> bool:
    """Whether each shape of an `each_of` gets a case of its own."""
    return True


def focus(state: Any, action: Any) -> Focus:
    return ()
