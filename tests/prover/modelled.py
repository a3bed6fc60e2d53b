"""Evaluates a function once on unknown values, and reads its result at real ones."""

from functools import lru_cache
from math import prod
from operator import mul

import attrs

from tablelaw._symbolic import calls, flow, shapes
from tablelaw._symbolic.allowed import Unsupported
from tablelaw._symbolic.terms import Term
from tablelaw._symbolic.values import lowered


def in_cpython(function, *arguments):
    """The result, or the class of the error."""
    try:
        return function(*arguments)
    except Exception as error:  # noqa: BLE001 - the kind of error is what is compared
        return type(error)


def same(a, b):
    """Equal, and of one type throughout, so that `True` is not taken for 1."""
    if type(a) is not type(b):
        return False
    if attrs.has(type(a)):
        return same(attrs.astuple(a, recurse=False), attrs.astuple(b, recurse=False))
    if type(a) is dict:
        return same([*a.items()], [*b.items()])
    return len(a) == len(b) and all(map(same, a, b)) if type(a) in (tuple, list) else a == b


class Modelled:
    def __init__(self, function, *case):
        self.case = case
        made = [shapes.any_value(shape, f"x.{n}") for n, shape in enumerate(case)]
        self.arguments = [value for value, _ in made]
        frame = flow.frame = flow.Frame()
        self.results = flow.under(True, calls.call, function, *self.arguments)
        self.raised = [one for one in frame.exits if one.way is flow.Way.RAISE]

    def outcome(self, read):
        """The result, or the class of the error, which is `Unsupported` for a refusal."""
        error = next((one.value for one in self.raised if read(one.condition)), None)
        return error.kind if error else lowered(self.results[0], read)

    def __call__(self, *arguments):
        return self.outcome(reader(self.case, arguments))


def agrees_or_refuses(modelled, expected):
    return modelled is Unsupported or same(modelled, expected)


def _unknowns(shape, name, value):
    """What each unknown of the shape is in this value, by its kind and name."""
    if shape is int or shape is bool or isinstance(shape, shapes.Between):
        return {(type(value).__name__, name): value}
    if isinstance(shape, shapes.OneOf):
        options = [*shapes._flattened(shape)]
        chosen = next(n for n, one in enumerate(options) if shapes.fits(value, one))
        return {("choice", name): chosen} | _unknowns(options[chosen], name, value)
    if isinstance(shape, shapes.PileOf):
        return _counts(shape, name, value)
    if isinstance(shape, shapes.Instance):
        parts = zip(shape.shapes, attrs.asdict(value, recurse=False).items(), strict=True)
    else:
        parts = zip(shape, enumerate(value), strict=True) if isinstance(shape, tuple) else ()
    found = {}
    for part, (key, item) in parts:
        found |= _unknowns(part, f"{name}.{key}", item)
    return found


@lru_cache(maxsize=1000)
def _counts(shape, name, pile):
    if shape.once:
        return {("bool", f"{name}.{x}"): True for x in pile}
    counts = {("int", f"{name}.{x}"): pile.count(x) for x in pile}
    return counts | {("int", f"{name} in all"): len(pile)}


class _Values(dict):
    """What each formula comes to. This shares no code with the prover's own simplifying."""

    def __init__(self, unknowns):
        self.unknowns = unknowns

    def __missing__(self, x):
        if x.op in _MEANINGS:
            found = _MEANINGS[x.op](x, self.__getitem__)
        else:
            unused = False if x.is_bool else min(max(0, x.low), x.high)
            found = self.unknowns.get((x.op, x.data[0]), unused)
        self[x] = found
        return found


def reader(case, arguments):
    return reader_of(_unknowns(tuple(case), "x", tuple(arguments)))


def reader_of(unknowns):
    values = _Values(unknowns)
    return lambda x: values[x] if type(x) is Term else x


def _either(x, read):
    return read(x.args[1] if read(x.args[0]) else x.args[2])


_MEANINGS = {
    "is": lambda x, read: bool(x.data >> read(x.args[0]) & 1),
    "not": lambda x, read: not read(x.args[0]),
    "and": lambda x, read: all(map(read, x.args)),
    "select": _either,
    "ite": _either,
    "=": lambda x, read: read(x.args[0]) == x.data,
    "<=": lambda x, read: read(x.args[0]) <= x.data,
    "bit": lambda x, read: int(read(x.args[0])),
    "+": lambda x, read: sum(map(mul, map(read, x.args), x.data[1:]), x.data[0]),
    "*": lambda x, read: prod(map(read, x.args)),
    "min": lambda x, read: min(map(read, x.args)),
    "div": lambda x, read: read(x.args[0]) // x.data,
    "mod": lambda x, read: read(x.args[0]) % x.data,
}
