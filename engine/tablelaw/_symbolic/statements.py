"""Runs statements, and keeps the variables."""

import ast
import builtins
import operator
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from types import ModuleType
from typing import Any

from . import branches, calls, expressions, flow, patterns
from .allowed import ADVICE, LOCAL_IMPORTS, OPERATORS, STATEMENTS, Unsupported
from .comparing import equal
from .flow import Ended, Exit, Way, each, fail_if, leave, note, settle, under
from .hypotheses import checked
from .iterating import MOST_IN_A_ROW, runs_of, too_many
from .merging import first
from .operators import item_at, operate, sliced, with_item, without_item
from .source import bound_names, changed_list, is_own_list, names_read, rebound_in, source_of
from .terms import Truth, any_of, both, less, negated, plus
from .values import Atom, Choice, Seq, dense, identity, is_truth, kind_of, lifted, options, sequence

UNBOUND = Atom()
Variables = dict[str, Any]


def read(name: str) -> Any:
    frame = flow.frame
    if name not in frame.variables:
        return _from_outside(frame.function, name)
    found = frame.variables[name]
    if found is UNBOUND or (type(found) is Choice and not found.is_exact):
        return each(found, partial(_if_bound, name))
    return found


def _if_bound(name: str, x: Any) -> Any:
    if x is UNBOUND:
        raise Unsupported(f"the variable {name}, which may have no value here")
    return x


@cache
def _from_outside(function: Any, name: str) -> Any:
    source, free = source_of(function), function.__code__.co_freevars
    if name in free and name not in source.rebound:
        try:
            return lifted(function.__closure__[free.index(name)].cell_contents)
        except ValueError:
            return _if_bound(name, UNBOUND)
    if name in source.local_names or name in free:
        return _if_bound(name, UNBOUND)
    if name in function.__globals__:
        return constant(function.__globals__, name)
    return lifted(_if_bound(name, vars(builtins).get(name, UNBOUND)))


def constant(module: Variables, name: str) -> Any:
    if name in rebound_in(module.get("__file__") or ""):
        raise Unsupported(f"the global variable {name}, which a function can change")
    try:
        return lifted(module[name])
    except Unsupported as error:
        raise Unsupported(f"{name}, which is {error}") from None


def assign(target: ast.expr, x: Any) -> None:
    if type(target) is ast.Name:
        flow.frame.variables[target.id] = x
    elif isinstance(target, ast.Tuple | ast.List):
        stars = [type(name) is ast.Starred for name in target.elts]
        parts = each(x, partial(_unpacked, stars))
        for name, part in zip(target.elts, parts.items, strict=True):
            assign(name.value if type(name) is ast.Starred else name, part)
    elif type(target) is ast.Subscript and type(target.slice) is not ast.Slice:
        _change_list(changed_list(target), partial(with_item, item=x), target.slice)
    else:
        raise Unsupported(f"an assignment to `{ast.unparse(target)}`")


def _unpacked(stars: list[bool], x: Any) -> Any:
    """A value for each target. One with a star gets a list of what the others leave."""
    whole, count = sequence(list, runs_of(x)), len(stars)
    if not any(stars):
        fail_if(negated(equal(whole.length, count)), ValueError)
        return dense(tuple, [item_at(whole, n) for n in range(count)])
    fail_if(less(whole.length, count - 1), ValueError)
    star = stars.index(True)
    head = [item_at(whole, n) for n in range(star)]
    tail = [item_at(whole, n) for n in range(star + 1 - count, 0)]
    return dense(tuple, [*head, sliced(whole, star, -len(tail) or None, None), *tail])


def _change_list(name: str | None, change: Callable[[Seq, Any], Any], operand: ast.expr) -> None:
    if name is None or not is_own_list(flow.frame.function, name):
        raise Unsupported("a change in place, other than to a list that stays in its function")
    old, x = read(name), expressions.value(operand)
    flow.frame.variables[name] = each(old, lambda whole: change(whole, x))


def run(body: list[ast.stmt]) -> None:
    for statement in body:
        flow.frame.line = statement.lineno
        _BY_TYPE.get(type(statement), _refuse)(statement)


def _refuse(node: ast.stmt) -> None:
    first_line = ast.unparse(node).splitlines()[0]
    raise Unsupported(f"the statement `{first_line}`{ADVICE.get(type(node), '')}")


def _joined(endings: list[tuple[Truth, Variables]]) -> Variables:
    """The variables of the first ending whose condition holds, or else of the last."""
    if len(endings) < 2:
        if not endings:
            raise Ended
        return endings[0][1]
    found = {}
    for name in {name: None for _, variables in endings for name in variables}:
        values = [(holds, variables.get(name, UNBOUND)) for holds, variables in endings]
        try:
            is_same = all([x is values[0][1] for _, x in values])
            found[name] = values[0][1] if is_same else first(values)
        except Unsupported:
            found[name] = UNBOUND
    return found


def _fork(*ways: tuple[Truth, Callable[[], None]]) -> None:
    """Takes each way where its condition holds. Exactly one does."""
    frame, before, endings = flow.frame, flow.frame.variables, []
    for holds, way in ways:
        frame.variables = dict(before)
        if under(holds, way):
            endings.append((holds, frame.variables))
    frame.variables = before
    frame.variables = _joined(endings)
    if len(endings) == 1:
        frame.variables = {name: checked(x, endings[0][0]) for name, x in frame.variables.items()}


def _if(node: ast.If) -> None:
    holds = expressions.condition(node.test)
    branches.mark(node.test, node.body, holds)
    if type(holds) is bool:
        run(node.body if holds else node.orelse)
    else:
        _fork((holds, partial(run, node.body)), (negated(holds), partial(run, node.orelse)))


def _until(way: Way, action: Callable[[], None]) -> None:
    """Goes on from the end of the action, and from wherever it was left in this way."""
    frame, start = flow.frame, len(flow.frame.exits)
    ends = under(True, action)
    left, _ = settle(start, lambda one: one.way is way)
    endings = [(one.condition, one.value) for one in left]
    frame.variables = _joined(endings + [(True, frame.variables) for _ in ends])


def _for(node: ast.For) -> None:
    if node.orelse or ast.Subscript in map(type, ast.walk(node.target)):
        _refuse(node)
    iterable = expressions.value(node.iter)

    def one_pass(x: Any) -> None:
        assign(node.target, x)
        branches.mark(node.iter, node.body, True)
        _until(Way.CONTINUE, partial(run, node.body))

    def passes(count: Any, x: Any, done: int) -> None:
        """The passes after so many. One that changes nothing stands for all that are left."""
        frame, start = flow.frame, len(flow.frame.exits)
        assign(node.target, x)
        before = dict(frame.variables)
        if not flow.repeatedly(plus(count, done, -1), one_pass, x):
            raise Ended
        is_same = [*map(identity, before.values())] == [*map(identity, frame.variables.values())]
        if not is_same or any([one.way is Way.YIELD for one in frame.exits[start:]]):
            from_pass(count, x, done + 1)

    def from_pass(count: Any, x: Any, done: int) -> None:
        goes_on = less(done, count)
        if done == MOST_IN_A_ROW:
            fail_if(goes_on, too_many())
        else:
            _fork((goes_on, partial(passes, count, x, done)), (negated(goes_on), lambda: None))

    def loop() -> None:
        for count, x in runs_of(iterable):
            if count is True:
                one_pass(x)
            elif is_truth(count):
                _fork((count, partial(one_pass, x)), (negated(count), lambda: None))  # type: ignore[arg-type]
            else:
                from_pass(count, x, 0)
        branches.mark(node.iter, node.body, False)

    _until(Way.BREAK, loop)


def _match(node: ast.Match) -> None:
    subject = expressions.value(node.subject)

    def from_case(cases: list[ast.match_case]) -> None:
        if not cases:
            return
        case, frame = cases[0], flow.frame
        if bound_names(case.pattern) & names_read(case.pattern):
            raise Unsupported("a pattern that reads a name which it also binds")
        holds = patterns.matches(case.pattern, subject)
        if case.guard:
            holds = both(holds, any_of(under(holds, expressions.condition, case.guard)))
        branches.mark(case.guard or case.pattern, case.body, holds)

        def otherwise() -> None:
            frame.variables |= dict.fromkeys(bound_names(case.pattern), UNBOUND)
            from_case(cases[1:])

        _fork((holds, partial(run, case.body)), (negated(holds), otherwise))

    from_case(node.cases)


def _try(node: ast.Try) -> None:
    if node.finalbody or node.orelse:
        _refuse(node)
    kinds = [_caught_by(flow.frame.function, handler) for handler in node.handlers]
    frame, start, before = flow.frame, len(flow.frame.exits), dict(flow.frame.variables)
    endings: list[tuple[Truth, Variables]] = []
    last = [(True, frame.variables) for _ in under(True, run, node.body)]
    before |= {name: UNBOUND for part in node.body for name in bound_names(part)}

    def handler_of(one: Exit) -> ast.ExceptHandler | None:
        if one.way is not Way.RAISE or one.value.kind is Unsupported:
            return None
        pairs = zip(node.handlers, kinds, strict=True)
        return next((handler for handler, kind in pairs if issubclass(one.value.kind, kind)), None)

    caught, _ = settle(start, lambda one: handler_of(one) is not None)
    none_yet: Truth = True
    errors: dict[Any, list[tuple[Truth, Any]]] = {}
    for one in caught:
        errors.setdefault(handler_of(one), []).append(
            (both(none_yet, one.condition), one.value.error)
        )
        none_yet = both(none_yet, negated(one.condition))
    for handler, own in errors.items():
        holds, frame.variables = any_of([condition for condition, _ in own]), dict(before)
        frame.variables |= {handler.name: first(own)} if handler.name else {}
        if under(holds, run, handler.body):
            endings.append((holds, frame.variables | {handler.name or "": UNBOUND}))
    frame.variables = _joined([*endings, *last])


@cache
def _caught_by(function: Any, handler: Any) -> tuple[type, ...]:
    def named(node: Any) -> Any:
        if type(node) is ast.Attribute and type(module := named(node.value)) is ModuleType:
            return calls.attribute(module, node.attr)
        return _from_outside(function, node.id) if type(node) is ast.Name else None

    kinds = tuple(
        map(named, handler.type.elts if type(handler.type) is ast.Tuple else [handler.type])
    )
    if not all([type(kind) is type and issubclass(kind, BaseException) for kind in kinds]):
        raise Unsupported("catching anything but classes of error, by their names")
    if handler.name and {ast.Break, ast.Continue} & {*map(type, ast.walk(handler))}:
        raise Unsupported("`break` or `continue` in a handler that names its error")
    return kinds


def _raise(node: ast.Raise) -> None:
    def throw(error: Any) -> None:
        error = calls.call(error) if isinstance(error, type) else error
        if not issubclass(kind_of(error), Exception):
            _refuse(node)
        flow.frame.line = node.lineno
        fail_if(True, error)

    if node.exc is None or (node.cause and ast.unparse(node.cause) != "None"):
        _refuse(node)
    each(expressions.value(node.exc), throw)
    raise Ended


def _assert(node: ast.Assert) -> None:
    def throw() -> None:
        if node.msg:
            expressions.value(node.msg)
        fail_if(True, AssertionError)

    if not sys.flags.optimize:
        holds = expressions.condition(node.test)
        under(negated(holds), throw)
        if holds is False:
            raise Ended


def _expression(node: ast.Expr) -> None:
    inner: Any = node.value
    if type(inner) is ast.Yield:
        note(Way.YIELD, (True, inner.value and expressions.value(inner.value)))
    elif type(inner) is ast.YieldFrom:
        for one in runs_of(expressions.value(inner.value)):
            note(Way.YIELD, one)
    elif changed_list(node):
        if len(inner.args) != 1 or inner.keywords:
            _refuse(node)
        _change_list(changed_list(node), _LIST_CHANGES[inner.func.attr], inner.args[0])
    else:
        expressions.value(inner)


def _extended(whole: Seq, item: Any) -> Any:
    return sequence(list, [*whole.runs, *runs_of(item)])


_LIST_CHANGES: dict[str, Any] = {
    "append": lambda whole, item: sequence(list, [*whole.runs, (True, item)]),
    "extend": _extended,
    "remove": without_item,
}


def _augmented(node: ast.AugAssign) -> None:
    op, target = OPERATORS.get(type(node.op)), node.target
    if op is None or not isinstance(target, ast.Name | ast.Subscript):
        _refuse(node)
    old = expressions.value(target)
    if not any([kind_of(x) in (list, set, dict) for _, x in options(old)]):
        assign(target, operate(op, old, expressions.value(node.value)))
    elif op is operator.add and type(target) is ast.Name:
        _change_list(target.id, _extended, node.value)
    else:
        _refuse(node)


def _assignment(node: ast.Assign | ast.AnnAssign) -> None:
    if node.value:
        x = expressions.value(node.value)
        for target in node.targets if type(node) is ast.Assign else [node.target]:  # type: ignore[union-attr]
            assign(target, x)
    elif type(node.target) is not ast.Name:  # type: ignore[union-attr]
        _refuse(node)


def _import(node: ast.ImportFrom) -> None:
    if node.module not in LOCAL_IMPORTS or node.level:
        _refuse(node)
    for name in node.names:
        found = vars(import_module(str(node.module))).get(name.name, UNBOUND)
        flow.frame.variables[name.asname or name.name] = lifted(_if_bound(name.name, found))


_BY_TYPE: dict[type, Callable[[Any], None]] = {
    ast.Assign: _assignment,
    ast.AnnAssign: _assignment,
    ast.AugAssign: _augmented,
    ast.Expr: _expression,
    ast.Pass: lambda _: None,
    ast.ImportFrom: _import,
    ast.If: _if,
    ast.Match: _match,
    ast.For: _for,
    ast.Break: lambda _: leave(Way.BREAK, dict(flow.frame.variables)),
    ast.Continue: lambda _: leave(Way.CONTINUE, dict(flow.frame.variables)),
    ast.Return: lambda node: leave(Way.RETURN, node.value and expressions.value(node.value)),
    ast.Raise: _raise,
    ast.Assert: _assert,
    ast.Try: _try,
}
assert _BY_TYPE.keys() == set(STATEMENTS)
