"""Attributes, calls and the making of objects."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache, partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, NewType

import attrs

from spec.prover.library import Library
from spec.prover.paths import Ended, Frame
from spec.prover.shapes import hidden, same
from spec.prover.values import (
    HIDDEN,
    Choice,
    List,
    Opaque,
    Sparse,
    Unsupported,
    fields,
    first,
    is_known,
    is_simple,
    kind_of,
    options,
    parts,
    record,
)

signature = cache(inspect.signature)


@cache
def source(code: CodeType) -> ast.FunctionDef:
    try:
        lines, start = inspect.getsourcelines(code)
        tree = ast.parse(textwrap.dedent("".join(lines))).body[0]
    except (OSError, SyntaxError):
        tree = None
    if not isinstance(tree, ast.FunctionDef) or tree.name != code.co_name:
        raise Unsupported(f"a call of {code.co_name}, whose source is not a plain `def`")
    return ast.increment_lineno(tree, start - 1)


@attrs.define(eq=False)
class Method:
    """A method of a built-in type, with its object."""

    of: Any
    name: str


class Lambda(partial[Any]):
    """A lambda that is passed straight to a built-in function, which calls it at once."""


def _is_tuple(x: Any) -> bool:
    return all(y is None or kind_of(y) is tuple for _, y in options(x))


class Calls(Library):
    block: Callable[[list[ast.stmt]], None]

    def __init__(self) -> None:
        super().__init__()
        self.results: dict[Any, Frame] = {}
        self.keys: dict[int, tuple[Any, int | None]] = {}
        self.numbers: dict[Any, int] = {}
        self.called: set[CodeType] = set()

    def attribute(self, x: Any, name: str) -> Any:
        if isinstance(x, Choice):
            found = self.each(x, lambda y: self.attribute(y, name))
            return Method(x, name) if name == "count" and _is_tuple(x) else found
        kind = kind_of(x)
        if isinstance(x, ModuleType | type | Enum):
            return self.natively(getattr, x, name)
        if isinstance(x, Exception) and kind.__module__ == "builtins":
            raise Unsupported("the details of a built-in error")
        found = inspect.getattr_static(kind, name, None)
        own = fields(kind) is not None or hasattr(kind, "_fields") or isinstance(x, Exception)
        if not own or (isinstance(x, tuple) and name in ("index", "count") and callable(found)):
            self.fail_if(not hasattr(kind, name), AttributeError(name))
            if kind not in (str, tuple, list, dict) and not own:
                if kind is not range or name not in ("start", "stop", "step"):
                    raise Unsupported(f"{kind.__name__}.{name}")
                return getattr(x, name)
            return Method(x, name)
        if hasattr(kind, "__getattr__") or isinstance(kind.__getattribute__, FunctionType):
            raise Unsupported(f"{kind.__name__}.__getattr__")
        if isinstance(found, property):
            return self.call(found.fget, [x], {})
        if isinstance(getattr(type(found), "__get__", None), FunctionType):
            raise Unsupported(f"the descriptor {kind.__name__}.{name}")
        if (value := self.natively(getattr, x, name)) is HIDDEN:
            raise Unsupported(f"reading {kind.__name__}.{name}, which the proof leaves out")
        return value

    def call(self, function: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
        if isinstance(function, Choice):
            return self.each(function, lambda one: self.call(one, args, keywords))
        if isinstance(function, Lambda):
            return function(args)
        if isinstance(function, Method):
            if function.name == "count" and len(args) == 1 and _is_tuple(function.of):
                return self.method_count(function.of, *args)
            return self.each(function.of, lambda x: self.method(x, function.name, args, keywords))
        if isinstance(function, MethodType):
            if function.__name__ == "_replace" and isinstance(old := function.__self__, tuple):
                given = dict(zip(getattr(old, "_fields", ()), old, strict=True))
                return self.call(type(old), args, given | keywords)
            return self.call(function.__func__, [function.__self__, *args], keywords)
        if function is attrs.evolve and len(args) == 1:
            return self.each(args[0], lambda x: self._evolved(x, keywords))
        if function is attrs.astuple and keywords == {"recurse": False}:
            return self.each(args[0], lambda x: tuple(parts(x) or ()))
        if function is same or function is hidden:
            return self.equal(args[0], args[1], strict=True) if function is same else HIDDEN
        if isinstance(function, FunctionType) and function.__module__ != "typing":
            return self._function(function, args, keywords)
        if isinstance(function, type) and issubclass(function, BaseException) and not keywords:
            return self._error(function, args)
        if isinstance(function, type) and hasattr(function, "_fields"):
            if function.__new__.__module__ != f"namedtuple_{function.__name__}":
                raise Unsupported(f"{function.__name__}.__new__")
            return self.natively(function, *args, **keywords)
        if isinstance(function, NewType) and len(args) == 1 and not keywords:
            return args[0]
        if isinstance(function, type) and fields(function) is not None:
            if function.__init__ is object.__init__ and not (args or keywords):  # type: ignore[misc]
                return self.builtin_new(function)
            return self._instance(function, args, keywords)
        return self.builtin(function, args, keywords)

    def _evolved(self, x: Any, changes: dict[str, Any]) -> Any:
        if fields(type(x)) is None:
            raise Unsupported(f"attrs.evolve of this {kind_of(x).__name__}")
        given = {f.alias: self.attribute(x, f.name) for f in attrs.fields(type(x)) if f.init}
        return self.call(type(x), [], given | changes)

    def _error(self, kind: type, args: list[Any]) -> Any:
        """An error is made by CPython. A message with unknown parts is left blank."""

        def blank(x: Any) -> Any:
            return "" if isinstance(x, Opaque) and x.kind is str else x

        return self.every_way(args, lambda *xs: self.known_call(kind, *map(blank, xs)))

    def _instance(self, kind: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
        """What the `__init__` that attrs writes would do."""
        hooks = [hasattr(kind, f"__attrs_{hook}__") for hook in ("pre_init", "post_init")]
        written = kind.__init__.__code__.co_filename.startswith("<attrs generated")
        if any(hooks) or not written or kind.__new__ is not object.__new__:
            raise Unsupported(f"{kind.__name__} has its own code for making an instance")
        given = self.natively(signature(kind).bind, *args, **keywords).arguments
        new = object.__new__(kind)
        for field in attrs.fields(kind):
            value = given.get(field.alias, field.default) if field.init else field.default
            if type(value) is attrs.Factory:
                value = self.call(value.factory, [new] if value.takes_self else [], {})
            if field.converter:
                value = self.call(field.converter, [value], {})
            if value is not attrs.NOTHING:
                object.__setattr__(new, field.name, value)
        for field in attrs.fields(kind):
            if field.validator:
                self.call(field.validator, [new, field, getattr(new, field.name)], {})
        return record(kind, parts(new) or ())

    def _key(self, x: Any) -> Any:
        """A number that equal values share. None for a value that can still change."""
        if is_simple(x):
            return type(x), x
        if id(x) not in self.keys:
            inner = parts(x)
            if isinstance(x, Choice | Sparse):
                inner = [
                    y for pair in (x.options if isinstance(x, Choice) else x.items) for y in pair
                ]
            if inner is not None and not all(hasattr(x, name) for name in fields(type(x)) or ()):
                return None
            keys = [id(x)] if inner is None else [self._key(y) for y in inner]
            fixed = None not in keys and not isinstance(x, List) and kind_of(x) is not Iterator
            number = self.numbers.setdefault((type(x), kind_of(x), *keys), len(self.numbers))
            self.keys[id(x)] = x, number if fixed else None
        return self.keys[id(x)][1]

    def _function(self, function: Any, args: list[Any], keywords: dict[str, Any]) -> Any:
        choices = [place for place, arg in enumerate(args) if isinstance(arg, Choice)]
        if len(choices) == 1 and not keywords:
            head, choice, tail = args[: choices[0]], args[choices[0]], args[choices[0] + 1 :]
            if all(map(is_known, [*[x for _, x in choice.options], *head, *tail])):
                return self.each(choice, lambda x: self.call(function, [*head, x, *tail], {}))
        if function.__code__.co_flags & inspect.CO_GENERATOR:
            return self.iterator(lambda: self._result(self._run(function, args, keywords), True))
        keys = (function, *keywords, *map(self._key, [*args, *keywords.values()]))
        if (frame := self.results.get(keys)) is None:
            frame = self._run(function, args, keywords)
            if None not in keys and self._key(frame.result) is not None:
                self.results[keys] = frame
        return self._result(frame, False)

    def _result(self, frame: Frame, yields: bool) -> Any:
        for condition, error in frame.raised:
            self.fail_if(condition, error)
        if not frame.exits[0].taken:
            raise Ended
        return frame.yielded if yields else frame.result

    def _run(self, function: Any, args: list[Any], keywords: dict[str, Any]) -> Frame:
        code = function.__code__
        bound = self.natively(signature(function, follow_wrapped=False).bind, *args, **keywords)
        bound.apply_defaults()
        if len(self.frames) > 50 or code.co_flags & (inspect.CO_VARKEYWORDS | inspect.CO_COROUTINE):
            raise Unsupported(f"{code.co_name} takes **keywords, or recurs without end")
        body, frame = source(code).body, Frame(function, dict(bound.arguments))
        self.called.add(code)
        self.frames.append(frame)
        try:
            if self.under(True, self.block, body):
                frame.exits[0].taken.append((True, None))
        finally:
            self.frames.pop()
        frame.names, frame.result = {}, frame.exits[0].taken and first(frame.exits[0].taken)
        return frame

    def run(self, function: Any, args: list[Any]) -> Frame:
        """A whole evaluation: what the function gives, yields and raises, and when."""
        return self._run(function, args, {})
