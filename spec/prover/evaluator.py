"""Runs statements and expressions down both sides of every branch, and merges what they give."""

import ast
import builtins
import operator
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import zip_longest
from types import FunctionType
from typing import Any

import attrs

from spec.prover.calls import Calls, Lambda
from spec.prover.library import overrides
from spec.prover.paths import Ended, Exit
from spec.prover.terms import Term, Truth, both, either, negated
from spec.prover.values import (
    Guarded,
    List,
    Opaque,
    Sparse,
    Unsupported,
    fields,
    first,
    is_known,
    is_simple,
    kind_of,
    merged,
    options,
    remember,
    sparse,
)

_OPERATORS = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Pow: operator.pow,
    ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod,
    ast.BitOr: operator.or_, ast.BitAnd: operator.and_,
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
}  # fmt: skip
_MOST_TURNS = 64  # of a `while` loop
_LONGEST_NUMERAL = 10**100  # CPython refuses to print a number of thousands of digits
_UNBOUND = object()
_JUMPS, _LAZY = (ast.Break, ast.Continue), (ast.GeneratorExp, ast.Lambda)
_MAKE_ITERATORS = ("chain", "enumerate", "filter", "map", "reversed", "zip")
_CALL_AT_ONCE = (filter, map, max, min)


@attrs.define(eq=False)
class _Unmerged:
    """A variable's values on paths that have met. Most are never read, so merging waits."""

    merge: Callable[[Guarded], Any]
    values: Guarded
    result: Any = None

    def value(self) -> Any:
        if self.values:
            values = [(g, x.value() if isinstance(x, _Unmerged) else x) for g, x in self.values]
            self.result, self.values = self.merge(values), ()
        return self.result


class Evaluator(Calls):
    def block(self, statements: list[ast.stmt]) -> None:
        kept = None
        for statement, following in zip_longest(statements, statements[1:]):
            self.frame.line = statement.lineno
            marks = kept or (len(self.iterators), len(self.locked))
            kept = marks if not kept and _names_an_iterator(statement, following) else None
            try:
                self._statement(statement, marks)
            finally:
                if not (kept or isinstance(statement, ast.Return)):
                    self.release(*marks)

    def _statement(self, node: ast.stmt, marks: tuple[int, int]) -> None:
        frame = self.frame
        match node:
            case ast.Expr(ast.Yield(value)) if value:
                frame.yielded.append((both(*frame.conditions()), self.value(value)))
            case ast.Expr(ast.YieldFrom(value)):
                items, here = self.items(self.value(value)), both(*frame.conditions())
                frame.yielded += [(both(here, g), x) for g, x in items]
            case ast.Expr(value) | ast.Assign(value=value) | ast.Return(value):
                self._finish(node, value and self.value(value))
            case ast.AnnAssign(target, _, value):
                if value:
                    self._assign(target, self.value(value))
            case ast.AugAssign(target, op, value):
                self._update(target, op, value)
            case ast.If(test, body, orelse):
                holds = self._test(test)
                self.release(*marks)
                self._fork(
                    (holds, partial(self.block, body)),
                    (negated(holds), partial(self.block, orelse)),
                )
            case ast.For() | ast.While(orelse=[]) if not _within(node.orelse, _JUMPS):
                self._loop(node)
            case ast.Break() | ast.Continue():
                way = frame.exits[-2 if isinstance(node, ast.Break) else -1]
                way.take(both(*frame.conditions(1)), dict(frame.names))
            case ast.Raise(error, None | ast.Constant(None)) if error:
                self.each(self.value(error), self._raise)
            case ast.Assert(test, None | ast.Constant()):
                self.fail_if(negated(self._test(test)), AssertionError())
            case ast.Try([ast.Return(value) | ast.Assign(value=value) as only], [handler], [], []):
                self._try(only, value, handler)
            case ast.Match(subject, cases):
                self._match(self.value(subject), cases)
            case ast.ImportFrom(str(module), names, 0):
                for name in names:
                    found = self.attribute(import_module(module), name.name)
                    frame.names[name.asname or name.name] = found
            case ast.Pass():
                pass
            case _:
                raise Unsupported(f"this form of the statement {type(node).__name__}")

    def _raise(self, error: Any) -> None:
        error = self.call(error, [], {}) if isinstance(error, type) else error
        self.fail_if(True, error if isinstance(error, Exception) else Unsupported("raising this"))

    def _finish(self, node: ast.stmt, value: Any) -> None:
        if isinstance(node, ast.Return):
            self.frame.exits[0].take(both(*self.frame.conditions(1)), value)
        for target in getattr(node, "targets", []):
            self._assign(target, value)

    def _assign(self, target: ast.expr, value: Any) -> None:
        match target:
            case ast.Name(name):
                self.frame.names[name] = value
            case ast.Tuple(targets):
                stars = [n for n, part in enumerate(targets) if isinstance(part, ast.Starred)]

                def counted(xs: tuple[Any, ...]) -> tuple[Any, ...]:
                    if stars and (end := len(xs) - len(targets) + 1 + stars[0]) >= stars[0]:
                        xs = (*xs[: stars[0]], xs[stars[0] : end], *xs[end:])
                    self.fail_if(len(xs) != len(targets), ValueError("values to unpack"))
                    return xs

                for part, one in zip(targets, self.tuples(value, counted), strict=True):
                    self._assign(part, one)
            case ast.Starred(rest):
                self._assign(rest, self.new_list(value))
            case ast.Attribute(ast.Name() as whole, name):
                self.set_attribute(self.value(whole), name, value)
            case ast.Subscript(whole, index):
                xs, place = self.value(whole), self.value(index)
                self.each(xs, lambda one: self.change_item(one, place, lambda _: value))
            case _:
                raise Unsupported(f"assigning to this {type(target).__name__}")

    def _update(self, target: ast.expr, op: ast.operator, value: ast.expr) -> None:
        def updated(old: Any, new: Any) -> Any:
            if not any(kind_of(x) is list for _, x in options(old)):
                return self._operate(op, old, new)
            if not isinstance(op, ast.Add):
                raise Unsupported("changing a list in place by this operator")
            self.method_extend(old, new)
            return old

        if isinstance(target, ast.Subscript):
            xs, place = self.value(target.value), self.value(target.slice)
            self.item(xs, place)
            with self.sealed() as raised:  # the item is read again afterwards
                found = self.under(True, self.value, value)
            self._again(raised, ended=not found)
            self.each(xs, lambda one: self.change_item(one, place, lambda x: updated(x, found[0])))
        else:
            self._assign(target, updated(self.value(target), self.value(value)))

    def _again(self, raised: Guarded, ended: bool) -> None:
        for condition, error in raised:
            self.fail_if(condition, error)
        if ended:
            raise Ended

    def _fork(self, *ways: tuple[Truth, Callable[[], Any]]) -> None:
        """Runs each way on its own copy of the variables. Exactly one of the conditions holds."""
        frame, ends = self.frame, []
        before = frame.names
        for condition, run in ways:
            frame.names = before if condition is True else dict(before)
            if self.under(condition, run):
                ends.append((condition, frame.names))
        self._meet(merged, ends)

    def _meet(self, merge: Callable[[Guarded], Any], ends: Guarded) -> None:
        if not ends:
            raise Ended
        self.frame.names = {}
        for name in dict.fromkeys(name for _, names in ends for name in names):
            values = [(g, names.get(name, _UNBOUND)) for g, names in ends]
            same = all(x is values[0][1] for _, x in values)
            self.frame.names[name] = values[0][1] if same else _Unmerged(merge, values)

    def _until_exit(self, run: Callable[[], None]) -> None:
        """Runs code that a `break` or `continue` may leave early."""
        frame = self.frame
        frame.exits.append(Exit())
        through = [(True, frame.names) for _ in self.under(True, run)]
        if (taken := frame.exits.pop().taken) or not through:
            self._meet(first, [*taken, *through])

    def _loop(self, node: ast.For | ast.While) -> None:
        def turn(*item: Any) -> None:
            if isinstance(node, ast.For):
                self._assign(node.target, *item)
            self._until_exit(lambda: self.block(node.body))

        def over(node: ast.For) -> None:
            read = _names(_within([node.iter], _LAZY), ast.Load)
            if read & _names([node.target, *node.body], ast.Store):
                raise Unsupported("a `for` that changes a variable of its generator")
            xs = self.value(node.iter)
            lists = [(x, x.content) for _, x in options(xs) if isinstance(x, List)]
            for there, item in self.items(xs):
                self._fork((there, partial(turn, item)), (negated(there), _nothing))
                if any(x.content is not content for x, content in lists):
                    raise Unsupported("changing a list in a loop over it")
            self.block(node.orelse)

        def repeat(node: ast.While) -> None:
            for _ in range(_MOST_TURNS):
                go = self._test(node.test)
                self._fork((go, turn), (negated(go), lambda: self._leave_while()))
            raise Unsupported(f"a `while` of {_MOST_TURNS} turns or more")

        self._until_exit(lambda: over(node) if isinstance(node, ast.For) else repeat(node))

    def _leave_while(self) -> None:
        self.frame.exits[-1].take(both(*self.frame.conditions(1)), dict(self.frame.names))

    def _try(self, only: ast.stmt, value: ast.expr | None, handler: ast.ExceptHandler) -> None:
        if not (value and handler.type) or not all(
            isinstance(target, ast.Name) for target in getattr(only, "targets", [])
        ):
            raise Unsupported("this form of `try`")
        with self.sealed() as raised:
            result = self.under(True, self.value, value)
        kinds, caught, none_caught = self.value(handler.type), [], []
        for condition, error in raised:
            if isinstance(error, kinds) and not isinstance(error, Unsupported):
                caught.append((condition, error))
                none_caught.append(negated(condition))
            else:
                self.fail_if(both(*none_caught, condition), error)

        def succeed() -> None:
            self._again([], ended=not result)
            self._finish(only, result[0])

        def handle() -> None:
            self.frame.names[handler.name or ""] = _Unmerged(first, caught)
            self.block(handler.body)
            self.frame.names[handler.name or ""] = _UNBOUND

        self._fork((both(*none_caught), succeed), (negated(both(*none_caught)), handle))

    def _match(self, subject: Any, cases: list[ast.match_case]) -> None:
        if not cases:
            return
        case, bound, rest = cases[0], dict[str, Any](), partial(self._match, subject, cases[1:])

        def guarded() -> None:
            self.frame.names.update(bound)
            holds = self._test(case.guard) if case.guard else True
            self._fork((holds, partial(self.block, case.body)), (negated(holds), rest))

        fits = self._fits(subject, case.pattern, bound)
        self._fork((fits, guarded), (negated(fits), rest))

    def _fits(self, subject: Any, pattern: ast.pattern, bound: dict[str, Any]) -> Any:
        match pattern:
            case ast.MatchValue(value):
                return self.equal(subject, self.value(value))
            case ast.MatchSingleton(value):
                return self.identical(subject, value)
            case ast.MatchClass(node, by_place, named, by_name):
                fits = self.builtin_isinstance(subject, kind := self.value(node))
                names = [*getattr(kind, "__match_args__", ())[: len(by_place)], *named]
                if len({*names} & {*(fields(kind) or ())}) != len(parts := by_place + by_name):
                    raise Unsupported("a pattern for anything but the fields of an attrs class")
                for name, part in zip(names, parts, strict=True):
                    for x in self.under(fits, self.attribute, subject, name):
                        fits = both(fits, *self.under(fits, self._fits, x, part, bound))
                return fits
            case ast.MatchOr(patterns) if not _within(patterns, (ast.MatchAs,)):
                return either(*[self._fits(subject, one, bound) for one in patterns])
            case ast.MatchAs(inner, name):
                bound[name or ""] = subject
                return self._fits(subject, inner, bound) if inner else True
        raise Unsupported("this form of pattern")

    def _test(self, node: ast.expr) -> Any:
        return self.truth(self.value(node))

    def value(self, node: ast.expr) -> Any:
        match node:
            case ast.Name(name):
                return self._variable(name)
            case ast.Constant(value) if is_simple(value):
                return value
            case ast.Attribute(whole, name) if not name.startswith("__") or name.endswith("__"):
                return self.attribute(self.value(whole), name)
            case ast.Subscript(whole, ast.Slice(start, stop, step)):
                xs = self.value(whole)
                return self.item(xs, slice(*[x and self.value(x) for x in (start, stop, step)]))
            case ast.Subscript(whole, index):
                return self.item(self.value(whole), self.value(index))
            case ast.Call(function, args, named) if all(keyword.arg for keyword in named):
                callee = self.value(function)
                read = self._or_lambda if any(callee is f for f in _CALL_AT_ONCE) else self.value
                head = read(args[0]) if args and isinstance(args[0], ast.Lambda) else None
                given = self._display(args[bool(head) :])
                keywords = {str(keyword.arg): read(keyword.value) for keyword in named}
                if head:
                    return self.tuples(given, lambda xs: self.call(callee, [head, *xs], keywords))
                return self.tuples(given, lambda xs: self.call(callee, list(xs), keywords))
            case ast.Compare(left, ops, rights):
                return self._chain(self.value(left), ops, rights)
            case ast.BinOp(left, op, right):
                return self._operate(op, self.value(left), self.value(right))
            case ast.UnaryOp(ast.Not(), operand):
                return negated(self._test(operand))
            case ast.UnaryOp(ast.USub(), operand):
                return self.binary(operator.sub, 0, self.value(operand))
            case ast.BoolOp(op, [head, *tail]):
                one = self.value(head)
                rest = ast.BoolOp(op, tail) if len(tail) > 1 else tail[0]
                go_on = self.truth(one) if isinstance(op, ast.And) else negated(self.truth(one))
                last: Any = isinstance(op, ast.Or) if kind_of(one) is bool else one
                return self._if(go_on, partial(self.value, rest), lambda: last)
            case ast.IfExp(test, yes, no):
                return self._if(self._test(test), partial(self.value, yes), partial(self.value, no))
            case ast.Tuple(items):
                return self._display(items)
            case ast.List(items):
                return self.new_list(self._display(items))
            case ast.ListComp(item, loops):
                return self.new_list(sparse(self._comprehension(item, loops)))
            case ast.Set(items):
                return self.builtin_set(self._display(items))
            case ast.SetComp(item, loops):
                return self.builtin_set(sparse(self._comprehension(item, loops)))
            case ast.GeneratorExp(item, loops):
                return self.iterator(lambda: self._comprehension(item, loops))
            case ast.DictComp(key, item, loops):
                pairs = self._comprehension(ast.Tuple([key, item]), loops)
                keys = [pair[0] for _, pair in pairs]
                if all(map(is_simple, keys)) and len({*keys}) == len(keys):
                    return Sparse(dict, pairs)
            case ast.Dict(names, items) if all(names):
                table = [self._display([k, x]) for k, x in zip(names, items, strict=True) if k]
                if all(is_simple(key) and is_known(x) for key, x in table):
                    return dict(table)
            case ast.NamedExpr(target, inner) if not self.frame.within_expression:
                found = self.value(inner)
                if not all(iterator.spent for iterator in self.iterators):
                    raise Unsupported("`:=` while an iterator waits to be read")
                self._assign(target, found)
                return found
            case ast.JoinedStr(pieces):
                texts = [self._text(piece) for piece in pieces]
                known = [text for text in texts if type(text) is str]
                is_whole = len(known) == len(texts)
                return "".join(known) if is_whole else Opaque(str, max(known, key=len, default=""))
        raise Unsupported(f"this form of the expression {type(node).__name__}")

    def _or_lambda(self, node: ast.expr) -> Any:
        if not isinstance(node, ast.Lambda):
            return self.value(node)
        names = [parameter.arg for parameter in node.args.args]
        if ast.unparse(node.args) != ", ".join(names):
            raise Unsupported("a lambda with anything but plain parameters")

        def run(args: list[Any]) -> Any:
            self.fail_if(len(args) != len(names), TypeError("the arguments of a lambda"))
            with self.inner_scope():
                self.frame.names.update(zip(names, args, strict=True))
                return self.value(node.body)

        return Lambda(run)

    def _variable(self, name: str) -> Any:
        function, names = self.frame.function, self.frame.names
        code = function.__code__
        if name in names:
            found = names[name].value() if isinstance(names[name], _Unmerged) else names[name]
            unbound = either(*[g for g, x in options(found) if x is _UNBOUND])
            if unbound is False:
                return found
            self.fail_if(unbound, UnboundLocalError(name))
            return merged([option for option in options(found) if option[1] is not _UNBOUND])
        if name in code.co_freevars:
            return function.__closure__[code.co_freevars.index(name)].cell_contents
        found = function.__globals__.get(name, getattr(builtins, name, _UNBOUND))
        if found is _UNBOUND or name in (*code.co_varnames, *code.co_cellvars):
            raise Unsupported(f"the name {name}, which may have no value here")
        return found

    def _if(self, condition: Truth, yes: Callable[[], Any], no: Callable[[], Any]) -> Any:
        if isinstance(condition, bool):
            return yes() if condition else no()
        with self.inner_expression():
            found = [
                (g, x)
                for g, run in ((condition, yes), (negated(condition), no))
                for x in self.under(g, run)
            ]
        self._again([], ended=not found)
        return first(found)

    def _operate(self, op: ast.AST, a: Any, b: Any) -> Any:
        if isinstance(op, ast.Eq | ast.Is | ast.In | ast.NotEq | ast.IsNot | ast.NotIn):
            if isinstance(op, ast.In | ast.NotIn):
                holds = self.contains(b, a)
            else:
                holds = (self.equal if isinstance(op, ast.Eq | ast.NotEq) else self.identical)(a, b)
            return holds if isinstance(op, ast.Eq | ast.Is | ast.In) else negated(holds)
        if type(op) not in _OPERATORS:
            raise Unsupported(f"the operator {type(op).__name__}")
        return self.binary(_OPERATORS[type(op)], a, b)

    def _chain(self, left: Any, ops: list[ast.cmpop], rights: list[ast.expr]) -> Any:
        holds = self._operate(ops[0], left, right := self.value(rights[0]))
        if len(ops) == 1:
            return holds
        return self._if(holds, lambda: self._chain(right, ops[1:], rights[1:]), lambda: False)

    def _display(self, nodes: list[ast.expr]) -> Any:
        if not any(isinstance(node, ast.Starred) for node in nodes):
            return tuple(map(self.value, nodes))
        pieces = [
            self.builtin_tuple(self.value(x.value))
            if isinstance(x, ast.Starred)
            else (self.value(x),)
            for x in nodes
        ]
        return remember(
            sparse([item for xs in pieces for item in self.items(xs)]), [(True, pieces)]
        )

    def _comprehension(self, item: ast.expr, loops: list[ast.comprehension]) -> Guarded:
        def filtered(tests: list[ast.expr], rest: list[ast.comprehension]) -> Guarded:
            if not tests:
                return over(rest) if rest else [(True, self.value(item))]
            return within(self._test(tests[0]), filtered, tests[1:], rest)

        def turn(x: Any, loops: list[ast.comprehension]) -> Guarded:
            self._assign(loops[0].target, x)
            with self.inner_scope():
                return filtered(loops[0].ifs, loops[1:])

        def over(loops: list[ast.comprehension]) -> Guarded:
            items = self.items(self.value(loops[0].iter))
            return [found for there, x in items for found in within(there, turn, x, loops)]

        def within(condition: Truth, *call: Any) -> Guarded:
            return [(both(condition, g), x) for xs in self.under(condition, *call) for g, x in xs]

        with self.inner_scope(), self.sealed() as raised:
            found = self.under(True, over, loops)
        self._again(raised, ended=not found)
        return found[0]  # type: ignore[no-any-return]

    def _text(self, piece: ast.expr) -> Any:
        if not isinstance(piece, ast.FormattedValue):
            return self.value(piece)
        if piece.format_spec:
            raise Unsupported("a format in an f-string")
        value = self.value(piece.value)
        for there, x in options(value):
            own = getattr(kind_of(x), "__str__" if piece.conversion == -1 else "", None)
            if isinstance(x, Term):
                huge = self.binary(operator.ge, self.builtin_abs(x), _LONGEST_NUMERAL)
                self.fail_if(both(there, huge), Unsupported("printing a number of any size"))
            elif isinstance(own, FunctionType) and not overrides(kind_of(x), "__format__"):
                for text in self.under(there, self.call, own, [x], {}):
                    is_text = self.builtin_isinstance(text, str)
                    self.fail_if(both(there, negated(is_text)), TypeError("__str__"))
            elif not is_simple(x) and kind_of(x) is not str:
                self.fail_if(there, Unsupported(f"printing this {kind_of(x).__name__}"))
        return self.natively(format, value) if is_simple(value) and piece.conversion < 0 else None


def _within(nodes: Sequence[ast.AST], kinds: tuple[type, ...]) -> list[Any]:
    return [part for node in nodes for part in ast.walk(node) if isinstance(part, kinds)]


def _names(nodes: Sequence[ast.AST], use: type) -> set[str]:
    captured = [x.name for x in _within(nodes, (ast.MatchAs, ast.ExceptHandler, ast.alias))]
    named = [x.id for x in _within(nodes, (ast.Name,)) if isinstance(x.ctx, use)]
    return {*named, *captured}


def _names_an_iterator(statement: ast.stmt, following: ast.stmt | None) -> bool:
    """It lives on into the next statement, if that binds none of its variables before reading."""
    match statement, following:
        case (
            ast.Assign([ast.Name(name)], ast.GeneratorExp() | ast.Call() as value),
            ast.Return() | ast.Assign() | ast.Expr(ast.Call()) | ast.If() | ast.For(),
        ) if not isinstance(value, ast.Call) or ast.unparse(value.func) in _MAKE_ITERATORS:
            bound = _names([following], ast.Store) if isinstance(following, ast.For) else set()
            return not {name, *bound} & _names(_within([value], _LAZY), ast.Load)
    return False


def _nothing() -> None:
    pass
