"""Evaluates expressions."""

import ast
import operator
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from . import calls, flow, statements
from .allowed import ADVICE, CONSUMERS, EXPRESSIONS, OPERATORS, Unsupported
from .comparing import contains, equal, hashable, identical, is_number, ordered, truth
from .flow import (
    Ended,
    Exit,
    Way,
    each,
    every_way,
    fail_if,
    note,
    repeatedly,
    streamed,
    under,
    ways,
)
from .iterating import SETS, runs_of, unrolled
from .library import text_of
from .merging import as_number, first, merged
from .operators import as_set, item_at, operate, sliced
from .source import bound_names, targets_of
from .terms import Number, Truth, all_of, any_of, both, negated, plus
from .values import (
    SOME_TEXT,
    Choice,
    Runs,
    Seq,
    Stream,
    dense,
    is_enumerable,
    is_there,
    is_truth,
    kind_of,
    lifted,
    options,
    sequence,
    times,
)


def value(node: Any) -> Any:
    evaluate = _BY_TYPE.get(type(node)) or _refuse
    return evaluate(node)


def _refuse(node: Any) -> Any:
    raise Unsupported(f"`{ast.unparse(node)}` here{ADVICE.get(type(node), '')}")


def condition(node: ast.expr) -> Truth:
    """The truth of an expression, without the value that it has."""
    if type(node) is not ast.BoolOp:
        return truth(value(node))
    stops_at, goes_on = type(node.op) is ast.Or, list[Truth]()
    for part in node.values:
        found = under(all_of(goes_on), condition, part) if goes_on else [condition(part)]
        goes_on.append(bool(found) and (negated(found[0]) if stops_at else found[0]))
        if goes_on[-1] is False:
            break
    return negated(all_of(goes_on)) if stops_at else all_of(goes_on)


def _either_side(node: ast.BoolOp) -> Any:
    stops_at, results = type(node.op) is ast.Or, list[tuple[Truth, Any]]()
    goes_on: Truth = True
    for part in node.values:
        for x in under(goes_on, value, part) or [_NOTHING]:
            if x is _NOTHING or part is node.values[-1]:
                stops: Truth = True
            else:
                stops = any_of([h if stops_at else negated(h) for h in under(goes_on, truth, x)])
                x = _narrowed(x, stops_at)
            results += [(stops, x)] if x is not _NOTHING else []
            goes_on = both(goes_on, negated(stops))
        if goes_on is False:
            break
    if not results:
        raise Ended
    return first(results)


_NOTHING: Any = object()


def _narrowed(x: Any, is_true: bool) -> Any:
    """The value where its truth is known."""
    if is_truth(x):
        return is_true
    return merged([(h, y) for h, y in options(x) if y is not None]) if is_true else x


def _conditional(node: ast.IfExp) -> Any:
    holds = condition(node.test)
    if type(holds) is bool:
        return value(node.body if holds else node.orelse)
    return first(ways([(holds, node.body), (negated(holds), node.orelse)], value))


def _unary(node: ast.UnaryOp) -> Any:
    if type(node.op) is ast.Not:
        return negated(condition(node.operand))
    x = as_number(value(node.operand))
    if type(node.op) is not ast.USub or not is_number(x):
        _refuse(node)
    return plus(0, x, -1)


def _binary(node: ast.BinOp) -> Any:
    if type(node.op) not in OPERATORS:
        _refuse(node)
    return operate(OPERATORS[type(node.op)], value(node.left), value(node.right))


_TESTS: dict[type, Callable[[Any, Any], Truth]] = {
    ast.Eq: equal,
    ast.NotEq: lambda a, b: negated(equal(a, b)),
    ast.Is: identical,
    ast.IsNot: lambda a, b: negated(identical(a, b)),
    ast.In: lambda a, b: contains(b, a),
    ast.NotIn: lambda a, b: negated(contains(b, a)),
    **{op: partial(ordered, OPERATORS[op]) for op in (ast.Lt, ast.LtE, ast.Gt, ast.GtE)},
}


def _comparison(node: ast.Compare) -> Truth:
    def from_here(left: Any, step: int) -> Truth:
        right = value(node.comparators[step])
        holds = _TESTS[type(node.ops[step])](left, right)
        if step + 1 == len(node.ops):
            return holds
        return both(holds, any_of(under(holds, from_here, right, step + 1)))

    return from_here(value(node.left), 0)


def _subscript(node: ast.Subscript) -> Any:
    whole = value(node.value)
    if type(node.slice) is not ast.Slice:
        return item_at(whole, value(node.slice))
    ends = [x and value(x) for x in (node.slice.lower, node.slice.upper, node.slice.step)]
    return every_way([whole, *ends], sliced)


def _runs(nodes: list[ast.expr]) -> Runs:
    found: list[tuple[Number, Any]] = []
    for node in nodes:
        if type(node) is ast.Starred:
            found += runs_of(_used_at_once(node.value))
        else:
            found.append((True, value(node)))
    return found


def _display(kind: type, node: Any) -> Any:
    if ast.Starred not in map(type, node.elts):
        return dense(kind, [value(part) for part in node.elts])
    parts = [
        calls.call(kind, _used_at_once(part.value))
        if type(part) is ast.Starred
        else dense(kind, [value(part)])
        for part in node.elts
    ]
    return reduce(partial(operate, operator.add), parts)


def _used_at_once(node: ast.expr) -> Any:
    return _generated(node) if type(node) is ast.GeneratorExp else value(node)


def _set_display(node: ast.Set) -> Any:
    runs: list[tuple[Number, Any]] = []
    for part in node.elts:
        runs += [(count, hashable(x)) for count, x in _runs([part])]
    return as_set(runs)


def _dict(runs: Runs) -> Any:
    keys = [(count, pair.items[0]) for count, pair in runs]
    for place, (count, key) in enumerate(keys):
        hashable(key)
        is_repeated = is_truth(count) and contains(sequence(tuple, keys[:place]), key)
        twice = both(count, is_repeated) if is_truth(count) else ordered(operator.gt, count, 0)  # type: ignore[arg-type]
        fail_if(twice, Unsupported("a dict in which a key is given twice"))
    return sequence(dict, runs)


def _dict_display(node: ast.Dict) -> Any:
    if None in node.keys:
        _refuse(node)
    pairs = zip(node.keys, node.values, strict=True)
    return _dict([(True, dense(tuple, [hashable(value(key)), value(item)])) for key, item in pairs])


def _text(node: ast.JoinedStr) -> Any:
    parts: list[Any] = []
    for part in node.values:
        if type(part) is ast.Constant:
            parts.append(part.value)
        elif type(part) is ast.FormattedValue and part.conversion == -1 and not part.format_spec:
            parts.append(each(value(part.value), text_of))
        else:
            _refuse(node)
    is_prose = any([type(x) is str and " " in x for x in parts])
    if not all([type(x) is str or (is_enumerable(x) and not is_prose) for x in parts]):
        return SOME_TEXT
    return reduce(partial(operate, operator.add), parts, "")


def _gather(loops: list[ast.comprehension], iterable: Any, item: Callable[[], Any]) -> None:
    """Yields the items of a comprehension."""
    loop = loops[0]

    def one_pass(x: Any) -> None:
        statements.assign(loop.target, x)
        passing(loop.ifs)

    def passing(tests: list[ast.expr]) -> None:
        if tests:
            under(condition(tests[0]), passing, tests[1:])
        elif loops[1:]:
            _gather(loops[1:], value(loops[1].iter), item)
            flow.frame.variables |= dict.fromkeys(bound_names(loops[1].target), statements.UNBOUND)
        else:
            note(Way.YIELD, (True, item()))

    for count, x in runs_of(iterable):
        if is_truth(count):
            under(count, one_pass, x)  # type: ignore[arg-type]
            continue
        for steps in repeatedly(count, lambda: streamed(partial(one_pass, x)).steps):  # noqa: B023
            _repeat(count, steps)


def _repeat(count: Number, steps: list[Exit]) -> None:
    """The steps of one pass, so many times. The first pass meets any error, so those come first."""
    items = [(holds, found) for holds, way, found in steps if way is Way.YIELD]
    for holds, way, found in steps:
        if way is not Way.YIELD:
            note(way, found, both(is_there(count), holds))
    for passes, _ in unrolled([(count, None)]) if items[1:] else [(count, None)]:
        for holds, (each_time, item) in items:
            note(Way.YIELD, (times(passes, each_time), item), holds)


def _generated(node: Any, in_any_order: bool = False) -> Any:
    frame = flow.frame
    if any([loop.is_async for loop in node.generators]):
        _refuse(node)
    iterable, outer = value(node.generators[0].iter), frame.variables
    is_unordered = in_any_order and kind_of(iterable) in SETS
    if is_unordered or type(iterable) not in (Seq, Stream):
        iterable = sequence(list, runs_of(iterable, is_unordered))  # at once, as in CPython
    frame.variables = outer | dict.fromkeys(targets_of(node), statements.UNBOUND)
    if type(node) is ast.DictComp:
        item = partial(value, ast.Tuple([node.key, node.value], ast.Load()))
    else:
        item = partial(value, node.elt)
    try:
        stream = streamed(partial(_gather, node.generators, iterable, item))
    finally:
        frame.variables = outer
    # Any item of a set may come first, so none may be skipped.
    return sequence(list, runs_of(stream)) if is_unordered else stream


def _listed(node: ast.ListComp) -> Any:
    runs = []
    for holds, way, found in _generated(node).steps:
        if way is Way.YIELD:
            runs.append((times(holds, found[0]), found[1]))
        else:
            note(way, found, holds)
    return sequence(list, runs)


def _key(node: ast.Lambda) -> Any:
    arguments, frame = node.args, flow.frame
    if len(arguments.args) != 1 or len([*ast.iter_child_nodes(arguments)]) != 1:
        _refuse(node)
    outer = frame.variables

    def run(x: Any) -> Any:
        now, frame.variables = frame.variables, outer | {arguments.args[0].arg: x}
        try:
            return value(node.body)
        finally:
            frame.variables = now

    return calls.Key(run)


def _call(node: ast.Call) -> Any:
    if type(node.func) is ast.Attribute:
        owner = value(node.func.value)
        if type(owner) is Choice:
            name = node.func.attr
            return each(owner, lambda x: _called(calls.attribute(x, name), node))
        return _called(calls.attribute(owner, node.func.attr), node)
    return _called(value(node.func), node)


def _called(function: Any, node: ast.Call) -> Any:
    is_consumer = type(function) is calls.Method and function.function == "join"
    is_consumer = is_consumer or any([function is consumer for consumer in CONSUMERS])
    is_an_item = len(node.args) > 1 and (function is max or function is min)
    if is_consumer and node.args and type(node.args[0]) is ast.GeneratorExp and not is_an_item:
        args = [_generated(node.args[0], function in (all, any, sum)), *map(value, node.args[1:])]
    elif any([type(arg) is ast.Starred for arg in node.args]):
        spread = Seq(tuple, tuple(_runs(node.args)))
        if not spread.is_dense:
            raise Unsupported("a call with an unknown number of arguments")
        args = list(spread.items)
    else:
        args = [value(arg) for arg in node.args]
    named: dict[str, Any] = {}
    for keyword in node.keywords:
        given = keyword.value
        if is_consumer and keyword.arg == "key" and type(given) is ast.Lambda:
            named["key"] = _key(given)
        else:
            named[keyword.arg or _refuse(node)] = value(given)
    flow.frame.line = node.lineno
    return calls.call(function, *args, **named)


_BY_TYPE: dict[type, Callable[[Any], Any]] = {
    ast.Name: lambda node: statements.read(node.id),
    ast.Constant: lambda node: lifted(node.value),
    ast.Attribute: lambda node: calls.attribute(value(node.value), node.attr),
    ast.Subscript: _subscript,
    ast.Call: _call,
    ast.JoinedStr: _text,
    ast.BoolOp: _either_side,
    ast.UnaryOp: _unary,
    ast.BinOp: _binary,
    ast.Compare: _comparison,
    ast.IfExp: _conditional,
    ast.Tuple: partial(_display, tuple),
    ast.List: partial(_display, list),
    ast.Set: _set_display,
    ast.Dict: _dict_display,
    ast.ListComp: _listed,
    ast.SetComp: lambda node: as_set([*runs_of(_generated(node))]),
    ast.DictComp: lambda node: _dict([*runs_of(_generated(node))]),
}
assert _BY_TYPE.keys() <= set(EXPRESSIONS)
