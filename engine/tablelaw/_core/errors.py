"""The errors that name a clause."""

from typing import TYPE_CHECKING, Any, Self

from tablelaw._core.clauses import Clause


class HasFacts:
    """Lets each entry of `facts` be read as an attribute."""

    __slots__ = ()

    if not TYPE_CHECKING:  # or a type checker would pass any misspelt attribute

        def __getattr__(self, name):
            if name != "facts" and name in self.facts:
                return self.facts[name]
            raise AttributeError(f"this {type(self).__name__} has no attribute {name!r}")


class RuleError(HasFacts, ValueError):
    """A set-up, a position or an action that the rules do not allow.

    `message` says why in English. `reason` and `facts` say the same as data, and never change.
    """

    __module__ = "tablelaw"

    def __init__(
        self, clause: Clause | str, message: str, reason: str = "impossible", **facts: object
    ) -> None:
        super().__init__(f"{clause}: {message}")
        self.clause = Clause(str(clause))
        self.message = message
        self.reason = reason
        self.facts: dict[str, Any] = facts

    def __reduce__(self) -> tuple[type[Self], tuple[str, str, str], dict[str, Any]]:
        return type(self), (self.clause.id, self.message, self.reason), {"facts": self.facts}


class IllegalAction(RuleError):
    """An action that `apply` refuses. It holds nothing that the mover may not know."""

    __module__ = "tablelaw"


def not_an_action(clause: str, game: str, value: object) -> IllegalAction:
    hint = "; read text with parse_action first" if isinstance(value, str) else ""
    message = f"this {type(value).__name__} is not an action of {game}{hint}"
    return IllegalAction(clause, message, "not-an-action")


def not_a_position(game: str, value: object) -> TypeError:
    return TypeError(f"this {type(value).__name__} is neither a state nor a view of {game}")


def not_a_state(game: str, value: object) -> TypeError:
    kind = type(value).__name__
    hint = "; draw one from a view with resample" if kind == "View" else ""
    return TypeError(f"this {kind} is not a state of {game}{hint}")
