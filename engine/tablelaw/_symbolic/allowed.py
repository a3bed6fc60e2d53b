"""The Python that is modelled. All else is refused, with its file and line, if an input reaches it.

Every value is immutable, so there is no aliasing to model. `source` checks the one exception,
a list that stays in the function that made it.

A refusal must be raised no later than CPython would part from the model. Otherwise an error could
come first, and a handler that caught it would hide the refusal.

Two things are assumed. Memory and the call stack never run out. And no code outside the proof
rebinds a constant, or fills a cache by a call with `True` or `1.0` in place of `1`.
"""

import ast
import operator
import types
from abc import ABCMeta
from enum import Enum, EnumType, IntEnum
from fractions import Fraction
from functools import cache
from inspect import getattr_static
from typing import Any

import attrs

STATEMENTS = (
    *(ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Expr, ast.Pass, ast.ImportFrom),
    *(ast.If, ast.Match, ast.For, ast.Break, ast.Continue),
    *(ast.Return, ast.Raise, ast.Assert, ast.Try),
)
EXPRESSIONS = (
    *(ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.Call, ast.JoinedStr),
    *(ast.BoolOp, ast.UnaryOp, ast.BinOp, ast.Compare, ast.IfExp),
    *(ast.Tuple, ast.List, ast.Set, ast.Dict),
    *(ast.ListComp, ast.SetComp, ast.DictComp),
    *(ast.Yield, ast.YieldFrom),  # as statements
    *(ast.GeneratorExp, ast.Lambda),  # as what a consumer goes through, and as its `key`
)
# These use an iterator up before they return, so no variable can change under it.
CONSUMERS = (all, any, frozenset, list, max, min, next, set, sorted, sum, tuple)
PATTERNS = (
    *(ast.MatchValue, ast.MatchSingleton, ast.MatchClass, ast.MatchOr, ast.MatchAs),
    ast.MatchSequence,  # without a star
)
ADVICE: dict[type[ast.AST], str] = {
    ast.FunctionDef: "; move it to the top level of its file",
    ast.GeneratorExp: "; make it a list, with square brackets",
    ast.Lambda: "; write a comprehension, or a function at the top level of the file",
    ast.NamedExpr: "; assign the value on a line of its own",
    ast.While: "; write a `for` loop over a range",
}
OPERATORS: dict[type[ast.AST], Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
    ast.Pow: operator.pow,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
FUNCTIONS = (
    *(abs, divmod, max, min, sum, operator.index, getattr, isinstance, len, attrs.evolve),
    *(all, any, enumerate, iter, map, next, reversed, sorted, zip),
    *(bool, dict, dict.fromkeys, Fraction, frozenset, int, list, range, set, str, tuple, type),
)
METHODS: dict[type, tuple[str, ...]] = {
    tuple: ("count", "index"),
    list: ("count", "index"),
    set: ("isdisjoint", "issubset"),
    frozenset: ("isdisjoint", "issubset"),
    dict: ("get", "items", "keys", "values"),
    str: (
        *("casefold", "lower", "upper", "count", "index", "endswith", "startswith", "join"),
        *("isalpha", "isascii", "isdigit", "partition", "rpartition", "split", "strip"),
        *("removeprefix", "removesuffix", "replace"),
    ),
}
LIST_CHANGES = ("append", "extend", "remove")
LOCAL_IMPORTS = ("fractions",)
REMEMBERING: Any = type(cache(abs))  # the class of a function under `functools.cache`
# Constants of these types are used as they are. So are classes and the members of plain enums.
ATOMS = (
    *(type(None), bool, int, str, range),
    *(types.FunctionType, types.BuiltinFunctionType, types.ModuleType, types.UnionType),
    REMEMBERING,
)
METACLASSES = (type, EnumType, ABCMeta)
ERRORS = (
    *(Exception, AssertionError, IndexError, KeyError, LookupError, NotImplementedError),
    *(RuntimeError, TypeError, ValueError),
)
# A class may define these. Any other special method could change what an operator does.
_SPECIAL = {
    *("__str__", "__repr__", "__getattr__", "__attrs_types_resolved__"),
    *("__reduce__", "__getstate__", "__setstate__", "__replace__", "__annotate_func__"),
}
_FROZEN = vars(attrs.make_class("Frozen", ["field"], frozen=True, slots=True))
_HEAP_TYPE = 1 << 9  # the flag of a class that was made by a `class` statement
# The classes that are trusted to be equal, and to hash, just as this one of their fields does.
EQUAL_TO_FIELD: dict[type, str] = {}


class Unsupported(Exception):
    """Python that is not modelled exactly. A proof fails if any input reaches it."""


def is_generated(method: object) -> bool:
    """Whether attrs wrote this method."""
    code = getattr(method, "__code__", None)
    return code is not None and code.co_filename.startswith("<attrs generated")


def _is_from_attrs(kind: type, name: str) -> bool:
    """Whether attrs wrote the method for this very class, and under this name."""
    method: Any = vars(kind).get(name)
    return is_generated(method) and method.__qualname__.split(".")[-2:] == [kind.__name__, name]


def _own_methods(kind: type) -> set[str]:
    """The special methods that were written by hand, for this class or a base."""
    return {
        name
        for base in kind.__mro__
        if base.__flags__ & _HEAP_TYPE and base not in (*IntEnum.__mro__, Enum)
        for name, value in vars(base).items()
        if name.startswith("__") and _is_a_method(name, value)
        if not (_is_from_attrs(base, name) or value is _FROZEN.get(name, object))
    } | {
        name
        for name in dir(kind)
        if name.startswith("__") and type(getattr_static(kind, name, 0)) is classmethod
    }


def _is_a_method(name: str, value: object) -> bool:
    """One that is set to None counts too, since it switches an operator off."""
    is_an_operator = callable(getattr(int, name, None)) or callable(getattr(tuple, name, None))
    return is_an_operator or callable(value) or hasattr(type(value), "__set_name__")


@cache
def check_class(kind: type) -> None:
    """Refuses any class but a plain enum, a frozen attrs class or an exception."""
    own = _own_methods(kind) - _SPECIAL
    if type(kind) is EnumType:
        is_plain = kind.__bases__ in ((Enum,), (IntEnum,))
        is_plain = is_plain and all(_is_inherited(kind, name) for name in own)
    elif issubclass(kind, BaseException):
        native = [base for base in kind.__mro__[:-2] if not base.__flags__ & _HEAP_TYPE]
        is_plain = bool(native) and set(native) <= set(ERRORS) and own <= {"__init__"}
        is_plain = is_plain and not attrs.has(kind)
    elif kind in EQUAL_TO_FIELD:
        is_plain = _is_frozen(kind) and own <= {"__eq__", "__hash__"}
    else:
        is_plain = _is_frozen(kind) and not own
        is_plain = is_plain and all(_is_from_attrs(kind, x) for x in ("__eq__", "__hash__"))
        is_plain = is_plain and "_attrs_cached_hash" not in kind.__hash__.__code__.co_names
    if not is_plain or type(kind) not in (type, EnumType):
        raise Unsupported(f"the class {kind.__name__}, which is no plain frozen attrs class")


def _is_inherited(kind: type, name: str) -> bool:
    return any(getattr(kind, name) == getattr(base, name, kind) for base in (Enum, IntEnum, int))


def _is_frozen(kind: type) -> bool:
    if "__attrs_attrs__" not in vars(kind) or not _is_from_attrs(kind, "__init__"):
        return False
    if any(base is not object and not base.__flags__ & _HEAP_TYPE for base in kind.__mro__):
        return False
    hiding = [getattr_static(kind, field.name, None) for field in attrs.fields(kind)]
    is_stored = all(x is None or type(x) is types.MemberDescriptorType for x in hiding)
    compares_plainly = all(not f.eq_key and (f.eq or not f.hash) for f in attrs.fields(kind))
    return (
        is_stored
        and compares_plainly
        and getattr_static(kind, "__setattr__") is _FROZEN["__setattr__"]
    )
