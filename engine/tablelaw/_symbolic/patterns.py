"""The patterns of a `match` statement."""

import ast
from enum import Enum
from functools import partial
from typing import Any

from . import calls, expressions, flow
from .allowed import PATTERNS, Unsupported
from .comparing import equal, identical, truth
from .flow import each, under
from .library import is_instance
from .operators import item_at
from .source import bound_names
from .terms import Truth, any_of, both, either, negated
from .values import Seq, kind_of

_MATCH_THEMSELVES = (bool, int, str, tuple)  # as in `case int(seat)`


def matches(pattern: Any, x: Any) -> Truth:
    """Binds the pattern's names, whether or not it matches."""
    match pattern if type(pattern) in PATTERNS else None:
        case ast.MatchValue(value):
            return equal(x, expressions.value(value))
        case ast.MatchSingleton(value):
            return identical(x, value)
        case ast.MatchAs(inner, name):
            flow.frame.variables |= {name: x} if name else {}
            return inner is None or matches(inner, x)
        case ast.MatchOr(alternatives) if not bound_names(pattern):
            holds: Truth = False
            for one in alternatives:
                holds = either(holds, any_of(under(negated(holds), matches, one, x)))
            return holds
        case ast.MatchSequence(parts) if ast.MatchStar not in map(type, parts):
            holds = truth(each(x, partial(_has_length, len(parts))))
            return _all_match(holds, parts, lambda: [item_at(x, n) for n in range(len(parts))])
        case ast.MatchClass():
            return _matches_class(pattern, expressions.value(pattern.cls), x)
    raise Unsupported(f"the pattern `{ast.unparse(pattern)}`")


def _has_length(length: int, x: Any) -> Truth:
    if type(x) is Seq and x.kind in (tuple, list):
        return equal(x.length, length)
    if x is None or issubclass(kind_of(x), int | str | Enum):
        return False
    raise Unsupported(f"a sequence pattern for this {kind_of(x).__name__}")


def _matches_class(pattern: ast.MatchClass, kind: Any, x: Any) -> Truth:
    parts = [*pattern.patterns, *pattern.kwd_patterns]
    if kind in _MATCH_THEMSELVES and len(pattern.patterns) == len(parts) == 1:
        return _all_match(is_instance(x, kind), parts, lambda: [x])
    in_order = getattr(kind, "__match_args__", ())
    if isinstance(kind, type) and type(in_order) is tuple:
        names = [*in_order[: len(pattern.patterns)], *pattern.kwd_attrs]
        if len(set(names)) == len(names) == len(parts):
            holds = is_instance(x, kind)
            return _all_match(holds, parts, lambda: [calls.attribute(x, name) for name in names])
    raise Unsupported(f"the pattern `{ast.unparse(pattern)}`")


def _all_match(holds: Truth, patterns: list[ast.pattern], read: Any) -> Truth:
    """Like CPython, this reads all the parts before it matches any."""
    for parts in under(holds, read):
        for pattern, x in zip(patterns, parts, strict=True):
            holds = both(holds, any_of(under(holds, matches, pattern, x)))
        return holds
    return False
