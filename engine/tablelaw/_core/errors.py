"""The errors that name a clause."""

from typing import Self

from tablelaw._core.clauses import Clause


class RuleError(ValueError):
    """A set-up, a position or an action that the rules do not allow."""

    __module__ = "tablelaw"

    def __init__(self, clause: Clause | str, message: str) -> None:
        super().__init__(f"{clause}: {message}")
        self.clause = Clause(str(clause))
        self.message = message

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        return type(self), (self.clause.id, self.message)


class IllegalAction(RuleError):
    """An action that `apply` refuses. It holds nothing that the mover may not know."""

    __module__ = "tablelaw"


def not_an_action(clause: str, game: str, value: object) -> IllegalAction:
    hint = "; read text with parse_action first" if isinstance(value, str) else ""
    return IllegalAction(clause, f"this {type(value).__name__} is not an action of {game}{hint}")


def not_a_position(game: str, value: object) -> TypeError:
    return TypeError(f"this {type(value).__name__} is neither a state nor a view of {game}")


def not_a_state(game: str, value: object) -> TypeError:
    kind = type(value).__name__
    hint = "; draw one from a view with resample" if kind == "View" else ""
    return TypeError(f"this {kind} is not a state of {game}{hint}")
