"""Finds the values in the comparison that made a law false."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from textwrap import dedent
from types import FrameType
from typing import Any, Final

_LONGEST: Final = 400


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
        if "seat" in code.co_varnames + code.co_cellvars and "seat" in variables:
            yield f"seat = {variables['seat']!r}"
        with suppress(Exception):  # it only adds to a failure that is reported anyway
            tree = ast.increment_lineno(
                ast.parse(dedent(inspect.getsource(code))), code.co_firstlineno - 1
            )
            for node in ast.walk(tree):
                if isinstance(node, ast.Return) and node.lineno <= line <= (node.end_lineno or 0):
                    yield from _why(node.value or ast.Constant(None), variables)


def _value(node: ast.expr, variables: dict[str, Any]) -> Any:
    return eval(f"({ast.unparse(node)})", variables)


def _why(node: ast.expr, variables: dict[str, Any]) -> Iterator[str]:
    match node:
        case ast.BoolOp(ast.And(), parts):
            yield from _why(next(x for x in parts if not _value(x, variables)), variables)
        case ast.BoolOp(ast.Or(), [*_, last]):
            yield from _why(last, variables)
        case ast.IfExp(test, yes, no):
            yield from _why(yes if _value(test, variables) else no, variables)
        case ast.Call(ast.Name("all"), [ast.GeneratorExp(test, loops) | ast.ListComp(test, loops)]):
            names = [
                x.id for loop in loops for x in ast.walk(loop.target) if isinstance(x, ast.Name)
            ]
            row = ast.Tuple([test, *[ast.Name(name) for name in names]])
            failing = next(
                own for holds, *own in _value(ast.GeneratorExp(row, loops), variables) if not holds
            )
            bound = dict(zip(names, failing, strict=True))
            yield from (f"{name} = {value!r:.{_LONGEST}}" for name, value in bound.items())
            yield from _why(test, variables | bound)
        case ast.Compare(first, _, others) | ast.Call(first, others):
            yield f"This is false: {ast.unparse(node)}"
            for side in [first] * isinstance(node, ast.Compare) + others:
                if not isinstance(side, ast.Constant | ast.GeneratorExp):
                    yield f"  {ast.unparse(side)} is {_value(side, variables)!r:.{_LONGEST}}"
        case _:
            yield f"This is false: {ast.unparse(node)}"
