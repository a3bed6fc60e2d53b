"""Finds a function's syntax tree, and checks what can be told from the text alone."""

import ast
import linecache
from collections.abc import Iterator
from functools import cache
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from .allowed import LIST_CHANGES, Unsupported

_COPY_A_LIST = ("all", "any", "len", "list", "max", "min", "set", "sorted", "sum", "tuple")


class Source(NamedTuple):
    tree: ast.AST
    body: list[ast.stmt]
    local_names: frozenset[str]
    rebound: frozenset[str]  # the names that some function of the module assigns from outside
    is_generator: bool


@cache
def _module(file: str) -> tuple[dict[CodeType, list[ast.AST]], frozenset[str]]:
    """The trees that each code object may come from, and the names that can be rebound."""
    linecache.checkcache(file)
    text = "".join(linecache.getlines(file))
    tree = ast.parse(text)
    places: dict[tuple[str, int], list[ast.AST]] = {}
    rebound = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            line = min([node.lineno, *[part.lineno for part in node.decorator_list]])
            places.setdefault((node.name, line), []).append(node)
        elif isinstance(node, ast.Lambda):
            places.setdefault(("<lambda>", node.lineno), []).append(node)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            rebound.update(node.names)
    codes = _codes(compile(text, file, "exec", dont_inherit=True))
    trees = {code: places.get((code.co_name, code.co_firstlineno), []) for code in codes}
    return trees, frozenset(rebound)


def rebound_in(file: str) -> frozenset[str]:
    """The names that some function of the module assigns from outside."""
    return _module(file)[1] if file.endswith(".py") else frozenset()


def _codes(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _codes(constant)


@cache
def source_of(function: FunctionType) -> Source:
    """Only text that compiles to this very code is taken for its source."""
    code = function.__code__
    try:
        trees, rebound = _module(code.co_filename)
    except SyntaxError:
        trees, rebound = {}, frozenset()
    if len(trees.get(code, ())) != 1 or code.co_flags & (CO_COROUTINE | CO_ASYNC_GENERATOR):
        raise Unsupported(f"a call of {code.co_name}, whose source is not at hand")
    node: Any = trees[code][0]
    if any(name.startswith("__") and not name.endswith("__") for name in _words(node)):
        raise Unsupported(f"a name with two leading underscores, in {code.co_name}")
    if isinstance(node, ast.Lambda):
        body: list[Any] = [ast.copy_location(ast.Return(node.body), node)]
    else:
        body = _setting_fields(function, node) if code.co_name == "__init__" else node.body
    local_names = frozenset(code.co_varnames + code.co_cellvars)
    return Source(node, body, local_names, rebound, bool(code.co_flags & CO_GENERATOR))


def _words(tree: ast.AST) -> Iterator[str]:
    """The names of variables and attributes, some of which Python changes inside a class."""
    for node in ast.walk(tree):
        yield getattr(node, "id", None) or getattr(node, "attr", None) or ""


def _setting_fields(function: FunctionType, node: ast.FunctionDef) -> list[ast.stmt]:
    """An exception's `__init__`, with `self.x` as a variable. `self` has no other use."""
    own, body = node.args.args[0].arg if node.args.args else "", list[Any]()
    is_plain = own and not node.args.posonlyargs and ast.Return not in map(type, ast.walk(node))
    is_plain = is_plain and not any([own in bound_names(statement) for statement in node.body])
    if not is_plain or "super" in {*bound_names(node), *function.__globals__}:
        raise Unsupported(f"{function.__qualname__}, which does more than set attributes")
    for statement in node.body:
        new: Any = statement
        match statement:
            case ast.Assign([ast.Attribute(ast.Name(name), field)], value) | ast.AnnAssign(
                ast.Attribute(ast.Name(name), field), _, ast.expr() as value
            ) if name == own:
                new = ast.Assign([ast.Name(f".{field}", ast.Store())], value)
            case ast.Expr(
                ast.Call(ast.Attribute(ast.Call(ast.Name("super"), [], []), "__init__"), args, [])
            ):
                new = ast.Expr(ast.Tuple(args, ast.Load()))
        body.append(ast.fix_missing_locations(ast.copy_location(new, statement)))
    return body


def names_read(tree: ast.AST) -> frozenset[str]:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return frozenset(node.id for node in names if isinstance(node.ctx, ast.Load))


@cache
def bound_names(tree: ast.AST) -> frozenset[str]:
    """The variables that are bound, or whose lists are changed, anywhere in the tree."""
    found: set[Any] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found.add(node.id)
        elif not isinstance(node, ast.keyword):
            found.update([getattr(node, field, None) for field in ("asname", "name", "arg")])
        found.add(changed_list(node))
    return frozenset(found - {None})


@cache
def targets_of(comprehension: Any) -> frozenset[str]:
    return frozenset().union(*[bound_names(loop.target) for loop in comprehension.generators])


def changed_list(node: ast.AST) -> str | None:
    """The variable whose list this statement or target changes in place."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), method))) if method in LIST_CHANGES:
            return name
        case ast.Subscript(ast.Name(name), _, ast.Store()):
            return name
    return None


@cache
def is_own_list(function: FunctionType, name: str) -> bool:
    """Whether the variable only ever holds a new list, to which nothing else refers."""
    source = source_of(function)
    parents = {
        child: node for node in ast.walk(source.tree) for child in ast.iter_child_nodes(node)
    }
    taken = {*bound_names(source.tree), *function.__code__.co_freevars, *function.__globals__}
    if name not in source.local_names or taken & names_read(source.tree) & {*_COPY_A_LIST}:
        return False
    for node in parents:
        if isinstance(node, ast.Name) and node.id == name:
            if not _keeps_its_list(node, parents):
                return False
        elif name in [getattr(node, field, None) for field in ("asname", "name")] or (
            isinstance(node, ast.arg) and node.arg == name
        ):
            return False
    return True


def _keeps_its_list(use: ast.Name, parents: dict[ast.AST, ast.AST]) -> bool:
    parent = outer = parents[use]
    is_target, around = isinstance(use.ctx, ast.Store), {type(parent)}
    while outer in parents:
        around.add(type(outer := parents[outer]))
    if ast.Return in around and ast.Try not in around:
        return not is_target  # nothing can change the list any more
    match parent:
        case ast.Assign([target], value) | ast.AnnAssign(target, _, value) if target is use:
            return _is_new_list(value)
        case ast.Tuple(targets, ast.Store()):
            match parents[parent]:
                case ast.Assign([_], ast.Tuple(values)) if len(values) == len(targets):
                    is_plain = ast.Starred not in map(type, targets + values)
                    return is_plain and _is_new_list(values[targets.index(use)])
        case ast.AugAssign(target):
            return target is use
        case ast.Call(ast.Name(function), [only], []) if function in _COPY_A_LIST:
            return only is use
        case ast.Attribute(_, method):
            is_called = getattr(parents[parent], "func", None) is parent
            return is_called and method in (*LIST_CHANGES, "count", "index")
        case ast.For(_, whole):
            return whole is use and use.id not in bound_names(parent)
        case ast.Subscript(whole) | ast.If(whole) | ast.IfExp(whole) | ast.comprehension(_, whole):
            return whole is use
    return not is_target and isinstance(parent, ast.Starred | ast.Compare | ast.UnaryOp)


def _is_new_list(node: ast.expr | None) -> bool:
    if isinstance(node, ast.IfExp):
        return _is_new_list(node.body) and _is_new_list(node.orelse)
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in ("list", "sorted")
    return isinstance(node, ast.List | ast.ListComp)
