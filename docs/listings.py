"""Python source as HTML, in which the name of each helper is a link to that helper's source."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

ROOT = Path(__file__).resolve().parent.parent
# A name as Pygments marks it up, unless it is an attribute or the keyword of an argument.
_NAME = re.compile(
    r'(?<![.]</span>)(<span class="n">words</span><span class="o">[.]</span>)?'
    r'<span class="n">\w+</span>(?!<span class="o">=</span>)'
)


class Definition(NamedTuple):
    """A function, a constant or a type alias at the top level of a file."""

    file: Path
    name: str
    node: ast.stmt

    @property
    def anchor(self) -> str:
        return ".".join([*self.file.relative_to(ROOT).with_suffix("").parts, self.name])

    def source(self, with_docstring: bool = True) -> str:
        node, lines = self.node, self.file.read_text(encoding="utf-8").splitlines(keepends=True)
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        numbers = range(first, node.end_lineno + 1)
        if not with_docstring and ast.get_docstring(node):
            docstring = node.body[0]
            numbers = [n for n in numbers if not docstring.lineno <= n <= docstring.end_lineno]
        return "".join(lines[n - 1] for n in numbers)


@cache
def definitions(file: Path) -> dict[str, Definition]:
    found = {}
    for node in ast.parse(file.read_bytes()).body:
        match node:
            case (
                ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name))
            ):
                found[name] = Definition(file, name, node)
    return found


@cache
def _visible_in(file: Path) -> dict[str, Definition]:
    """Its own definitions, and those that it imports from its folder or from the tests."""
    found = {}
    for node in ast.parse(file.read_bytes()).body:
        match node:
            case ast.ImportFrom(str(module), names, level) if level or module.startswith("tests."):
                folder = file.parents[level - 1] if level else ROOT
                theirs = definitions(folder / f"{module.replace('.', '/')}.py")
                wanted = {alias.name for alias in names}
                found |= {name: x for name, x in theirs.items() if wanted & {name, "*"}}
    return found | definitions(file)


def helpers_of(definition: Definition) -> dict[str, Definition]:
    """By the text that names them. A helper that a parameter hides is named `words.helper`."""
    read, local = set(), {definition.name}
    for node in ast.walk(definition.node):
        match node:
            case ast.Attribute(ast.Name("words"), name):
                read.add(f"words.{name}")
            case ast.Name(name, ast.Load()):
                read.add(name)
            case ast.Name(name) | ast.arg(name):
                local.add(name)
    visible = _visible_in(definition.file)
    named = {text: visible.get(text.removeprefix("words.")) for text in sorted(read - local)}
    return {text: helper for text, helper in named.items() if helper}


class Listings:
    """Remembers each definition that a link leads to, so that `page` can show them all."""

    def __init__(self, page: str) -> None:
        self.page = page
        self.linked: set[Definition] = set()

    def link(self, definition: Definition, html: str) -> str:
        if definition not in self.linked:
            self.linked.add(definition)
            for helper in helpers_of(definition).values():
                self.link(helper, "")
        return f'<a href="{self.page}#{definition.anchor}">{html}</a>'

    def html(self, definition: Definition, with_docstring: bool = True) -> str:
        helpers = helpers_of(definition)

        def linked(found: re.Match[str]) -> str:
            helper = helpers.get(re.sub("<.*?>", "", found[0]))
            return self.link(helper, found[0]) if helper else found[0]

        source = definition.source(with_docstring)
        code = _NAME.sub(linked, highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))
        return f'<div class="highlight listing"><pre><code>{code}</code></pre></div>'
