"""Makes a law of a decorated function, and refuses one that could not mean what it seems to."""

import inspect
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Final, get_args

import attrs

from tablelaw._core.clauses import UnknownClause, clause
from tablelaw._core.names import NotationError, listed, quoted, unknown
from tablelaw._registry import game, game_name, kit

# The parameters that each kind of law may have.
_FORMS: Final = {
    "invariant": ["state"],
    "effect": ["before, action, after"],
    "forbids": ["state, action", "state, action, seat"],
    "announces": ["before, action, after"],
    "answer": ["position, answer", "position, seat, answer"],
    "set_up": ["players, rules, state"],
    "forbids_set_up": ["players, rules"],
    "default": ["rules"],
}
_QUESTIONS: Final = ("legal_actions", "odds", "score_sheet", "scores", "to_move", "view", "winners")


class LawError(ValueError):
    """A file of laws is at fault."""


@attrs.frozen
class Law:
    kind: str
    game: str
    clause: str | None
    function: Callable[..., Any]
    parameters: tuple[str, ...]
    concerns: tuple[type, ...]  # the kinds of action, or for an answer of position
    calls: bool = False  # for an answer: whether the accessor is a method

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def title(self) -> str:
        """The name, with the values that tell it from others that the same code has made."""
        function = inspect.unwrap(self.function)
        parameters = inspect.signature(function).parameters.values()
        own = {p.name: p.default for p in parameters}
        own |= inspect.getclosurevars(function).nonlocals if function.__closure__ else {}
        shown = [f"{name}={quoted(x)}" for name, x in own.items() if isinstance(x, int | str)]
        return self.name + f"[{', '.join(shown)}]" * bool(shown)

    @property
    def sentence(self) -> str:
        return " ".join((inspect.getdoc(self.function) or "").split())

    @property
    def file(self) -> str:
        return str(inspect.unwrap(self.function).__code__.co_filename)

    @property
    def place(self) -> str:
        return f"{short_path(self.file)}:{inspect.unwrap(self.function).__code__.co_firstlineno}"

    def __str__(self) -> str:
        return f"{self.clause or self.game} {self.title}"


@attrs.frozen
class Completeness:
    game: str
    settling: tuple[tuple[str, ...], ...]


# Every declaration so far. Laws are gathered here and not by name, so none can hide another.
DECLARED: Final[list[Law | Completeness]] = []
# The decorators that have been made and not yet applied, each with its place.
UNAPPLIED: Final[dict[object, str]] = {}


def short_path(file: str) -> str:
    """From the current folder, for a file that is in it. So a project can move with its results."""
    return file.removeprefix(f"{Path.cwd()}{os.sep}")


def declare(kind: str, about: object) -> Callable[[Any], Any]:
    if inspect.isfunction(about):
        example = f'@{kind}("penguin-party") or @{kind}("PP-4.1")'
        raise LawError(f"{about.__name__} needs a game or a clause, as in {example}")
    name, id = _subject(about)

    def decorate(function: Any) -> Any:
        if not inspect.isfunction(function):
            raise LawError(f"a law must be a function, not {quoted(function)}")
        parameters = _parameters(kind, function)
        concerns = _concerns(kind, name, function, parameters)
        calls = kind == "answer" and inspect.isfunction(getattr(concerns[0], parameters[-1], None))
        law = Law(kind, name, id, function, parameters, concerns, calls)
        if any(isinstance(other, Law) and _is_a_copy(law, other) for other in DECLARED):
            raise LawError(
                f"{law.name} is made twice, with nothing to tell the two apart. A law reads a"
                " loop's variable only when it runs; give it its own with a default, as in n=n"
            )
        DECLARED.append(law)
        UNAPPLIED.pop(decorate, None)
        return function

    caller = sys._getframe(2)
    UNAPPLIED[decorate] = f"{short_path(caller.f_code.co_filename)}:{caller.f_lineno}"
    return decorate


def declare_complete(name: str, settling: Sequence[Sequence[str]]) -> None:
    DECLARED.append(Completeness(game_name(name), tuple(map(tuple, settling))))


def _subject(about: object) -> tuple[str, str | None]:
    """The game, and the clause if one is named."""
    if not isinstance(about, str):
        raise LawError(f"a law is about a game's name or a clause's id, not {quoted(about)}")
    try:
        if any(map(str.isdigit, about)):
            return clause(about).game, clause(about).id
        return game_name(about), None
    except (UnknownClause, NotationError) as error:
        raise LawError(str(error)) from None


def _parameters(kind: str, function: Any) -> tuple[str, ...]:
    """Those that the prover fills. One with a default keeps it."""
    body = inspect.unwrap(function)
    if inspect.iscoroutinefunction(body) or inspect.isasyncgenfunction(body):
        raise LawError(f"{function.__name__} cannot be async")
    if inspect.isgeneratorfunction(body) and kind != "announces":
        raise LawError(f"{function.__name__} must return True or False, and not yield")
    needed = [p for p in inspect.signature(function).parameters.values() if p.default is p.empty]
    is_plain = all(p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD) for p in needed)
    if not is_plain or len(needed) not in [len(form.split()) for form in _FORMS[kind]]:
        forms = listed([f"({form})" for form in _FORMS[kind]], "or")
        raise LawError(f"{function.__name__} must take the parameters {forms}")
    return tuple(p.name for p in needed)


def _concerns(kind: str, name: str, function: Any, parameters: tuple[str, ...]) -> tuple[type, ...]:
    module: Any = game(name)
    if kind == "answer":
        kinds = _annotated(function, parameters[0], (module.State, module.View)) or (module.State,)
        _check_question(function, parameters, kinds)
        return kinds
    if kind in ("effect", "forbids", "announces"):
        actions = tuple(kit(name).actions)
        return _annotated(function, parameters[1], (*actions, object)) or actions
    return ()


def _annotated(function: Any, parameter: str, known: tuple[type, ...]) -> tuple[type, ...]:
    """The classes that the parameter's annotation names. None if it has no annotation."""
    body = inspect.unwrap(function)
    hint = inspect.get_annotations(body).get(parameter, Any)
    hint = eval(hint, body.__globals__) if isinstance(hint, str) else hint
    kinds = () if hint is Any else get_args(hint) or (hint,)
    if not all(kind in known for kind in kinds):
        names = listed([kind.__name__ for kind in known if kind is not object], "or")
        raise LawError(f"in {function.__name__}, '{parameter}' can only be annotated as {names}")
    return kinds


def _check_question(function: Any, parameters: tuple[str, ...], kinds: tuple[type, ...]) -> None:
    question, name = parameters[-1], function.__name__
    accessors = {a for a in dir(kinds[0]) if a[0] != "_" and all(hasattr(k, a) for k in kinds)}
    if question not in (known := sorted({*_QUESTIONS, *accessors})):
        raise LawError(f"the last parameter of {name} is an {unknown('question', question, known)}")
    if question in ("score_sheet", "view"):
        between = "viewer" if question == "view" else "seat"
        if len(parameters) != 3:
            raise LawError(f"{name} must take the parameters (position, {between}, {question})")


def _is_a_copy(law: Law, other: Law) -> bool:
    def made_of(law: Law) -> tuple[object, ...]:
        function = law.function
        cells = [id(cell) for cell in function.__closure__ or ()]
        defaults = repr((function.__defaults__, function.__kwdefaults__))
        return law.kind, law.game, id(function.__globals__), cells, defaults

    is_same_code = law.function.__code__ is other.function.__code__
    return is_same_code and law.function is not other.function and made_of(law) == made_of(other)
