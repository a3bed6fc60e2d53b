"""Calls functions, reads attributes and makes instances."""

import gc
from collections.abc import Callable
from enum import EnumType
from fractions import Fraction
from functools import cache, partial
from inspect import Parameter, Signature, getattr_static, signature
from types import FunctionType, ModuleType
from typing import Any

import attrs

from . import flow, statements
from .allowed import ERRORS, FUNCTIONS, METHODS, REMEMBERING, Unsupported, check_class
from .flow import Ended, Frame, Way, cached, each, every_way, fail_if, narrowed, note, settle, under
from .library import MODELS, method_result
from .merging import first
from .source import source_of
from .terms import Truth, any_of, both
from .values import (
    Atom,
    Choice,
    Opaque,
    Record,
    Seq,
    Stream,
    can_change,
    dense,
    is_there,
    kind_of,
    lifted,
    options,
    record,
)

_DEEPEST = 40
_MISSING: Any = object()
# Functions that are taken to do what their models do. Whoever adds one must justify it.
STAND_INS: dict[Any, Callable[..., Any]] = {}
CALLED: set[tuple[Any, Any]] = set()  # each caller, with a function that it has called
UNWATCHED: set[Any] = set()  # the functions whose branches need no input


@attrs.frozen
class Method(Atom):
    owner: Any = attrs.field(eq=id)
    function: Any  # or the name of a built-in method


@attrs.frozen(eq=False)
class Key(Atom):
    """A lambda, as the `key` of a built-in function."""

    run: Callable[[Any], Any]


def call(function: Any, /, *args: Any, **named: Any) -> Any:
    kind = type(function)
    if kind is FunctionType and function not in STAND_INS and function is not attrs.evolve:
        CALLED.add((flow.frame.function, function))
        values = [*map(narrowed, _bound(function, args, named))]
        if any([type(x) is Choice and not x.is_exact and _may_be_unreadable(x) for x in values]):
            return every_way(values, partial(cached, _run, function))
        return cached(_run, function, *values)
    if kind is Choice:
        return each(function, lambda one: call(one, *args, **named))
    if kind is Method and type(function.function) is str and not named:
        return method_result(function.owner, function.function, *args)
    if kind is Method and type(function.function) is FunctionType:
        return call(function.function, function.owner, *args, **named)
    if kind is Key and len(args) == 1:
        return function.run(*args)
    if kind is REMEMBERING:
        return _remembered(function, args, named)
    model = STAND_INS.get(function) or _MODELS.get(function) if callable(function) else None
    if model:
        return _modelled(function, model, args, named)
    if isinstance(function, type) and kind is not EnumType:
        return cached(_instance, function, dense(tuple, args), _keywords(named))
    raise Unsupported(f"a call of {getattr(function, '__qualname__', kind_of(function).__name__)}")


def _may_be_unreadable(x: Choice) -> bool:
    return any([type(y) is Opaque and y.kind is tuple for _, y in x.options])


def _keywords(named: dict[str, Any]) -> Any:
    return dense(dict, [dense(tuple, pair) for pair in named.items()])


def _modelled(function: Any, model: Any, args: Any, named: dict[str, Any]) -> Any:
    if not _fits(model, len(args), *named):
        raise Unsupported(f"these arguments for {function.__name__}")
    if function is map:
        args = partial(call, args[0]), *args[1:]
    if function in (min, max, sorted) and named.get("key") is not None:
        named["key"] = partial(call, named["key"])
    return model(*args, **named)


@cache
def _fits(model: Any, count: int, *names: str) -> bool:
    try:
        signature(model).bind(*range(count), **dict.fromkeys(names))
    except TypeError:
        return False
    return True


def _remembered(function: Any, args: Any, named: dict[str, Any]) -> Any:
    """A cache is exact if equal arguments are alike in type too, and no result can change."""
    unsafe = any_of(map(_is_no_safe_key, (*args, *named.values())))
    fail_if(
        unsafe, Unsupported("a cached function of anything but text, integers, None and tuples")
    )
    result = call(_wrapped(function), *args, **named)
    if can_change(result):
        raise Unsupported("a cached function whose result could be changed; make it a tuple")
    return result


@cache
def _wrapped(function: Any) -> Any:
    if not any([part is function.__wrapped__ for part in gc.get_referents(function)]):
        raise Unsupported("a cached function that claims to wrap another")
    return function.__wrapped__


@cache
def _has_an_unsafe_part(x: Seq | Choice) -> Truth:
    parts = x.runs if type(x) is Seq else options(x)
    return any_of([both(is_there(count), _is_no_safe_key(y)) for count, y in parts])


def _is_no_safe_key(x: Any) -> Truth:
    if type(x) is Choice or (type(x) is Seq and x.kind is tuple):
        return _has_an_unsafe_part(x)
    return type(x) is Opaque or kind_of(x) not in (str, int, type(None))


@cache
def _signature(function: FunctionType) -> Signature:
    """From the code itself, whatever the function says of itself."""
    bare = FunctionType(function.__code__, {}, None, function.__defaults__, function.__closure__)
    bare.__kwdefaults__ = function.__kwdefaults__
    return signature(bare)


@cache
def _plain_count(function: FunctionType) -> int | None:
    kinds = [parameter.kind for parameter in _signature(function).parameters.values()]
    return len(kinds) if set(kinds) <= {Parameter.POSITIONAL_OR_KEYWORD} else None


def _given(function: FunctionType, args: Any, named: dict[str, Any]) -> dict[str, Any]:
    try:
        return _signature(function).bind(*args, **named).arguments
    except TypeError as error:
        raise Unsupported(f"a wrong call of {function.__qualname__}: {error}") from None


def _bound(function: FunctionType, args: Any, named: dict[str, Any]) -> Any:
    """A value for each parameter."""
    if not named and len(args) == _plain_count(function):
        return args
    given, values = _given(function, args, named), []
    for name, parameter in _signature(function).parameters.items():
        if parameter.kind is Parameter.VAR_POSITIONAL:
            values.append(dense(tuple, given.get(name, ())))
        elif parameter.kind is Parameter.VAR_KEYWORD:
            values.append(_keywords(given.get(name, {})))
        else:
            values.append(given[name] if name in given else lifted(parameter.default))
    return values


def _run(function: FunctionType, *values: Any) -> Any:
    caller, source = flow.frame, source_of(function)
    if caller.depth > _DEEPEST:
        raise Unsupported(f"calls that are nested more than {_DEEPEST} deep")
    is_initialiser = function.__code__.co_name == "__init__"
    if is_initialiser and values[0] is not statements.UNBOUND:
        raise Unsupported("a direct call of `__init__`")
    own = flow.frame = Frame(function, caller.depth + 1)
    own.variables = dict(zip(_signature(function).parameters, values, strict=True))
    try:
        ends = under(True, statements.run, source.body)
        if is_initialiser:
            ends = [_fields_set(own.variables) for _ in ends]
        returns, _ = settle(0, lambda one: one.way is Way.RETURN)
    finally:
        flow.frame = caller
    exits = [
        one._replace(value=one.value.through(function)) if one.way is Way.RAISE else one
        for one in own.exits
        if one.way is not Way.BRANCH or function not in UNWATCHED
    ]
    if source.is_generator:
        return Stream(exits, flow.repeat)
    for condition, way, value in exits:
        note(way, value, condition)
    results = [(one.condition, one.value) for one in returns] + [(True, end) for end in ends]
    if not results:
        raise Ended
    return results[0][1] if len(results) == 1 else first(results)


def _fields_set(variables: dict[str, Any]) -> Any:
    return _keywords({name[1:]: x for name, x in variables.items() if name.startswith(".")})


def _instance(kind: Any, args: Seq, keywords: Seq) -> Record:
    check_class(kind)
    named = dict(pair.items for pair in keywords.items)
    if issubclass(kind, Exception):
        return _error(kind, args.items, named)
    initialiser = vars(kind)["__init__"]
    given, fields = _given(initialiser, (None, *args.items), named), dict[str, Any]()
    for field in attrs.fields(kind):
        value = (
            given[field.alias]
            if field.init and field.alias in given
            else _default(field, kind, fields)
        )
        fields[field.name] = (
            value if field.converter is None else call(lifted(field.converter), value)
        )
    new = record(kind, fields)
    for field in attrs.fields(kind):
        if field.validator:
            call(lifted(field.validator), new, _FIELD, fields[field.name])
    return new


_FIELD = Atom()


def _default(field: Any, kind: type, so_far: dict[str, Any]) -> Any:
    if field.default is attrs.NOTHING:
        raise Unsupported(f"a {kind.__name__} whose field {field.name} is never set")
    if type(field.default) is not attrs.Factory:
        return lifted(field.default)
    own = [record(kind, dict(so_far))] if field.default.takes_self else []
    return call(lifted(field.default.factory), *own)


def _error(kind: type, args: Any, named: dict[str, Any]) -> Record:
    own = [vars(base) for base in kind.__mro__ if base not in (*ERRORS, BaseException, object)]
    written = [names["__init__"] for names in own if "__init__" in names]
    if not written and not named:
        return record(kind, {})
    if [type(x) is FunctionType and x.__code__.co_name for x in written] != ["__init__"]:
        raise Unsupported(f"this way to make a {kind.__name__}")
    fields = dict(pair.items for pair in call(written[0], statements.UNBOUND, *args, **named).items)
    if any([getattr_static(kind, name, _MISSING) is not _MISSING for name in fields]):
        raise Unsupported(f"a {kind.__name__} that sets an attribute of its class")
    return record(kind, fields)


def _evolve(instance: Any, /, **changes: Any) -> Any:
    def evolved(old: Any) -> Any:
        if type(old) is not Record or not attrs.has(old.kind):
            raise Unsupported("attrs.evolve of something that is no attrs instance")
        kept = {f.alias: attribute(old, f.name) for f in attrs.fields(old.kind) if f.init}
        return call(old.kind, **kept | changes)

    return each(instance, evolved)


def attribute(owner: Any, name: str, default: Any = _MISSING) -> Any:
    if type(owner) is Record and name in owner.fields and attrs.has(owner.kind):
        return owner.fields[name]
    if type(owner) is Choice and type(owner := narrowed(owner)) is Choice:
        return cached(_of_each_option, owner, name, default)
    if name in METHODS.get(kind_of(owner), ()):
        return Method(owner, name)
    if name == "__name__" and isinstance(owner, type):
        return owner.__name__
    if (owner, name) == (dict, "fromkeys"):
        return dict.fromkeys
    if not name.startswith("__"):
        found = _looked_up(owner, name)
        if found is not _MISSING or default is not _MISSING:
            return default if found is _MISSING else found
    raise Unsupported(f"the attribute {name} of {kind_of(owner).__name__}")


def _of_each_option(owner: Choice, name: str, default: Any) -> Any:
    return each(owner, lambda x: attribute(x, name, default))


def _looked_up(owner: Any, name: str) -> Any:
    """`_MISSING` only if CPython would surely not find it either."""
    if type(owner) is ModuleType and name in vars(owner):
        return statements.constant(vars(owner), name)
    if isinstance(owner, type) and name in getattr(owner, "__members__", ()):
        return lifted(owner[name])  # type: ignore[index]
    if type(owner) is Record and owner.kind is not Fraction:
        if name in owner.fields:
            return owner.fields[name]
        if attrs.has(owner.kind) and name in attrs.fields_dict(owner.kind):
            raise Unsupported(f"the field {name}, before it is set")
        return _of_class(owner.kind, name, owner)
    if isinstance(owner, type) and attrs.has(owner):
        check_class(owner)
        return _of_class(owner, name, None)
    if kind_of(owner) in (type(None), str, int, bool, tuple) and not hasattr(kind_of(owner), name):
        return _MISSING
    raise Unsupported(f"the attribute {name} of {kind_of(owner).__name__}")


def _of_class(kind: type, name: str, instance: Record | None) -> Any:
    found = next((vars(base)[name] for base in kind.__mro__ if name in vars(base)), _MISSING)
    if type(found) is property and instance and found.fget:
        return call(found.fget, instance)
    if type(found) is FunctionType:
        return Method(instance, found) if instance else found
    if type(found) is classmethod:
        return Method(kind, found.__func__)
    if found is _MISSING and instance and hasattr(kind, "__getattr__"):
        return call(getattr_static(kind, "__getattr__"), instance, name)
    if (found is _MISSING and not instance) or hasattr(type(found), "__get__"):
        raise Unsupported(f"the attribute {name} of {kind.__name__}")
    return found if found is _MISSING else lifted(found)


def _getattr(owner: Any, name: Any, default: Any = _MISSING, /) -> Any:
    def read(one: Any, word: Any) -> Any:
        if type(word) is not str or type(one) is ModuleType:
            raise Unsupported("getattr of a module, or with an unknown name")
        return attribute(one, word, default)

    return every_way([owner, name], read)


_MODELS = MODELS | {getattr: _getattr, attrs.evolve: _evolve}
assert _MODELS.keys() == set(FUNCTIONS)
