"""Lists the public names, parameters and flags. `python -m tests.api.surface` prints them."""

import inspect
from enum import EnumType
from importlib import import_module
from importlib.util import find_spec

import typer

from tablelaw._cli import app

GAMES = [
    f".{game}{part}" for game in ("penguin_party", "zooloretto_junior") for part in ("", ".events")
]
TOOLS = [".bots", ".adapters.encoding", ".adapters.pettingzoo", ".ext.markdown", ".ext.sphinx"]
MODULES = [f"tablelaw{name}" for name in ("", *GAMES, *TOOLS, ".testing")]


def parameters(name, function):
    """A line for each way in which a caller may rely on a parameter."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        return
    for place, each in enumerate(found):
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            yield f"{name}({each.name}=)"
        if each.kind is each.POSITIONAL_OR_KEYWORD:
            yield f"{name}(#{place})"
        if each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{name} requires {each.name}"


def of_value(name, value):
    yield name
    is_ours = callable(value) and getattr(value, "__module__", "").startswith("tablelaw")
    if is_ours and not isinstance(value, EnumType):  # an enum's parameters vary with Python
        yield from parameters(name, value)
    if inspect.isclass(value):
        for owner in [base for base in value.__mro__ if base.__module__.startswith("tablelaw")]:
            for member in [*vars(owner), *inspect.get_annotations(owner)]:
                if not member.startswith("_"):
                    yield from of_value(f"{name}.{member}", getattr(value, member, None))


def surface():
    for module in map(import_module, filter(find_spec, MODULES)):
        for name in module.__all__:
            yield from of_value(f"{module.__name__}.{name}", getattr(module, name))
    for name, command in typer.main.get_command(app).commands.items():
        for each in command.params:
            words = each.opts if each.param_type_name == "option" else [each.metavar]
            yield from (f"$ {name} {word}" for word in words)
            yield from [f"$ {name} requires {words[0]}"] * each.required


if __name__ == "__main__":
    print(*sorted(set(surface())), sep="\n")
