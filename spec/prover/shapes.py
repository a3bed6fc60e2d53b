"""Shapes: the sets of values that a theorem is proved for.

`int` and `bool` stand for any such value, a tuple of shapes for tuples of them, a constant for
itself, and `object` for a field that is left out.
"""

from collections.abc import Callable
from typing import Any

import attrs

from spec.prover.terms import Term, Truth, compare, either, negated, unknown
from spec.prover.values import HIDDEN, Choice, Opaque, Sparse, merged, parts, record, sparse


@attrs.frozen
class OneOf:
    shapes: tuple[Any, ...]
    in_turn: bool = False


@attrs.frozen
class SomeOf:
    """A tuple of any of these constants, in their order."""

    constants: tuple[Any, ...]


@attrs.frozen
class Other:
    """Any integer but these, or a tuple of any other length. Its items cannot be read."""

    kind: type
    than: tuple[int, ...]


@attrs.frozen
class Instance:
    kind: type
    shapes: tuple[Any, ...]


def one_of(*shapes: Any) -> OneOf:
    return OneOf(shapes)


def each_of(*shapes: Any) -> OneOf:
    """The same set as `one_of`, with a hint to prove a large goal for each shape in turn."""
    return OneOf(shapes, in_turn=True)


def instance(kind: type, **shapes: Any) -> Instance:
    """An attrs instance. Every field needs a shape, so a new one cannot go unnoticed."""
    return Instance(kind, tuple(shapes[field.alias] for field in attrs.fields(kind)))


def loosened(shape: Any) -> Any:
    """The shape with any integer in place of each known one, and tuples of any length."""
    if isinstance(shape, OneOf):
        lengths = tuple(len(one) for one in shape.shapes if type(one) is tuple)
        inner = [_loosened_within(one) for one in shape.shapes]
        return one_of(*dict.fromkeys(inner), *[Other(tuple, lengths)] * bool(lengths))
    return loosened(one_of(shape)) if type(shape) is tuple else _loosened_within(shape)


def _loosened_within(shape: Any) -> Any:
    if isinstance(shape, tuple):
        return record(type(shape), map(loosened, shape))
    return int if type(shape) in (int, range) else shape


def same(a: Any, b: Any) -> bool:
    """Whether two values agree in every type and field, even those that `==` ignores."""
    ours, theirs = parts(a), parts(b)
    if ours is None or theirs is None:
        return type(a) is type(b) and a == b
    return type(a) is type(b) and len(ours) == len(theirs) and all(map(same, ours, theirs))


def hidden(function: Callable[[Any], Any], value: Any) -> Any:
    """`function(value)`, as a field that the prover leaves out and lets nothing read."""
    return function(value)


def fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, OneOf):
        return any([fits(value, one) for one in shape.shapes])
    if isinstance(shape, range):
        return type(value) is int and value in shape
    if isinstance(shape, SomeOf):
        return same(value, tuple([x for x in shape.constants if x in (value or ())]))
    if isinstance(shape, Instance):
        is_one = type(value) is shape.kind
        return is_one and fits(attrs.astuple(value, recurse=False), shape.shapes)
    if isinstance(shape, tuple):
        if type(value) is not type(shape) or len(value) != len(shape):
            return False
        return all([shape[n] is object or fits(value[n], shape[n]) for n in range(len(shape))])
    return type(value) is shape if isinstance(shape, type) else same(value, shape)


@attrs.define
class Inputs:
    """Makes unknown values, and keeps what is known of them and how to split a goal."""

    facts: list[Truth] = attrs.Factory(list)
    splits: list[tuple[Term, ...]] = attrs.Factory(list)

    def any(self, shape: Any, name: str) -> Any:
        if shape is int or shape is bool:
            return unknown(shape.__name__.title(), f"{name}:{shape.__name__}")
        if isinstance(shape, range):
            number = self.any(int, f"{name} in {shape}")
            self.facts += [compare("<=", shape.start, number), compare("<=", number, shape[-1])]
            return merged([(compare("=", number, n), n) for n in shape])
        if isinstance(shape, OneOf):
            chosen = tuple(unknown("option", name, n) for n in range(len(shape.shapes) - 1))
            self.splits += [chosen] * (shape.in_turn and bool(chosen))
            # The options exclude each other, so they can share their unknowns.
            values = [self.any(one, name + "'" * isinstance(one, OneOf)) for one in shape.shapes]
            return merged(zip([*chosen, negated(either(*chosen))], values, strict=True))
        if isinstance(shape, SomeOf):
            return sparse([(self.any(bool, f"{name}.{x}"), x) for x in shape.constants])
        if isinstance(shape, Other):
            number = self.any(int, f"{name} {shape.kind.__name__} but {shape.than}")
            self.facts += [negated(compare("=", number, other)) for other in shape.than]
            self.facts.append(shape.kind is int or compare("<=", 0, number))
            return number if shape.kind is int else Opaque(tuple, number)
        if isinstance(shape, Instance):
            return record(shape.kind, self.any(shape.shapes, name))
        if isinstance(shape, tuple):
            return record(
                type(shape), [self.any(one, f"{name}.{n}") for n, one in enumerate(shape)]
            )
        return HIDDEN if shape is object else shape


def example(value: Any, known: Callable[[Any], Any]) -> Any:
    """The plain value that this one is, once `known` says what each formula comes to."""
    if isinstance(value, Term):
        return known(value)
    if isinstance(value, Choice):
        return example(next(x for condition, x in value.options if known(condition)), known)
    if isinstance(value, Sparse):
        return tuple(example(x, known) for condition, x in value.items if known(condition))
    if isinstance(value, Opaque):
        return ((),) * min(known(value.known), 99)
    inner = parts(value)
    return value if inner is None else record(type(value), [example(x, known) for x in inner])
