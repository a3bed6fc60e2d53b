"""Finds the values in the comparison that made a law false."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CodeType, FrameType, FunctionType, GeneratorType, UnionType
from typing import Any, Final

from tablelaw._core.display import shortened
from tablelaw._core.positions import Position
from tablelaw._core.seats import turn_name

_LONGEST: Final = 400
_SAY_NOTHING: Final = (type, UnionType, FunctionType, GeneratorType)


def false_comparison(law: Any, run: Callable[[], object]) -> Iterator[str]:
    """Lines that tell why the law gives a false value while `run` runs."""
    code, endings = inspect.unwrap(law).__code__, list[tuple[int, dict[str, Any]]]()

    def watch(frame: FrameType, event: str, value: Any) -> None:
        if event == "return" and frame.f_code is code and not value:
            endings.append((frame.f_lineno, frame.f_globals | dict(frame.f_locals)))

    earlier = sys.getprofile()
    sys.setprofile(watch)
    try:
        run()
    finally:
        sys.setprofile(earlier)
    for line, variables in endings[:1]:
        with suppress(Exception):  # it only adds to a failure that is reported anyway
            yield from _why_it_returned(code, line, variables)


def _why_it_returned(code: CodeType, line: int, variables: dict[str, Any]) -> Iterator[str]:
    tree = ast.parse("".join(inspect.findsource(code)[0]))
    own = [x for x in ast.walk(tree) if isinstance(x, ast.stmt) and x.lineno > code.co_firstlineno]
    around = [x for x in own if x.lineno <= line <= (x.end_lineno or 0)]
    names = [name for name in code.co_varnames[: code.co_argcount] if name == "seat"]
    names += [name for loop in around if isinstance(loop, ast.For) for name in _bound_by(loop)]
    yield from (_binding(name, variables[name]) for name in names)
    match around:
        case [*_, ast.If(test, body), ast.Return(ast.Constant()) as last]:
            yield from _why(test, last in body, variables)
        case [*_, ast.Return(ast.Constant() | None)]:
            yield f"It returns False at line {line}."
        case [*_, ast.Return(ast.expr() as value)]:
            yield from _why(value, False, variables)


def _bound_by(loop: ast.For | ast.comprehension) -> list[str]:
    return [x.id for x in ast.walk(loop.target) if isinstance(x, ast.Name)]


def _binding(name: str, value: object) -> str:
    who = f" ({turn_name(value)})" if name == "seat" and type(value) is int else ""
    return f"{name} = {shortened(repr(value), _LONGEST)}{who}"


def _value(node: ast.expr, variables: dict[str, Any]) -> Any:
    return eval(f"({ast.unparse(node)})", variables)


def _why(node: ast.expr, truth: bool, variables: dict[str, Any]) -> Iterator[str]:
    """Goes down to the part that gives the expression this truth value."""
    match node:
        case ast.UnaryOp(ast.Not(), inner):
            yield from _why(inner, not truth, variables)
        case ast.BoolOp(operator, parts) if isinstance(operator, ast.Or) == truth:
            deciding = next(x for x in parts if bool(_value(x, variables)) == truth)
            yield from _why(deciding, truth, variables)
        case ast.BoolOp(_, parts):
            for part in parts:
                yield from _why(part, truth, variables)
        case ast.IfExp(test, yes, no):
            yield from _why(yes if _value(test, variables) else no, truth, variables)
        case ast.Call(
            ast.Name(function), [ast.GeneratorExp(test, loops) | ast.ListComp(test, loops)]
        ) if function == ("any" if truth else "all"):
            names = [name for loop in loops for name in _bound_by(loop)]
            rows = ast.GeneratorExp(ast.Tuple([test, *map(ast.Name, names)]), loops)
            values = next(own for holds, *own in _value(rows, variables) if bool(holds) == truth)
            yield from map(_binding, names, values)
            yield from _why(test, truth, variables | dict(zip(names, values, strict=True)))
        case _:
            yield f"This is {'true' if truth else 'false'}: {ast.unparse(node)}"
            yield from _operands(node, variables)


def _operands(node: ast.expr, variables: dict[str, Any]) -> Iterator[str]:
    sides = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
    for side in node.args if isinstance(node, ast.Call) else sides:
        text, value = ast.unparse(side), _value(side, variables)
        is_drawn = isinstance(value, Position) and not sides
        if text != repr(value) and not (is_drawn or isinstance(value, _SAY_NOTHING)):
            yield f"  {text} is {shortened(repr(value), _LONGEST)}"
