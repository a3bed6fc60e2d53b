"""A digest of all that a proof can read, under which its result is stored."""

import enum
import hashlib
import platform
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import CellType, CodeType, FunctionType, ModuleType, UnionType
from typing import Any, Final

import attrs

from tablelaw._proving.theorems import Spec
from tablelaw._symbolic.solver import VERSION

_PACKAGE: Final = Path(__file__).parents[1]
_SHARED: Final = ("_core", "_proving", "_symbolic")
# What Python and attrs note in a class, some of it only once the class has been used.
_NOTES: Final = ("__module__", "__annotations__", "__slotnames__", "__attrs_types_resolved__")
_PROVER: Final = ("tablelaw._proving", "tablelaw._symbolic")
_STANDARD_LIBRARY: Final = sysconfig.get_path("stdlib")


def versions() -> list[str]:
    return [
        platform.python_implementation(),
        sys.version,
        str(sys.flags.optimize),
        VERSION,
        attrs.__version__,
    ]


def digest(parts: Iterable[object]) -> str:
    whole = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else ascii(part).encode()
        whole.update(b"%d:%b" % (len(data), data))
    return whole.hexdigest()


def fingerprint(spec: Spec) -> str:
    public = [getattr(spec.game, name) for name in spec.game.__all__]
    return fingerprint_of([spec, *public], [Path(spec.game.__file__).parent])


def fingerprint_of(roots: list[Any], folders: list[Path]) -> str:
    """Of the prover's files and those in the folders, and of all that the roots can reach."""
    folders = [*[_PACKAGE / name for name in _SHARED], *folders]
    files = sorted(file for folder in folders for file in folder.rglob("*.py"))
    sources = [part for file in files for part in (str(file), file.read_bytes())]
    return digest([*versions(), *sources, *_Walk().of(roots)])


class _Walk:
    """Tells of every value that can be reached, by any name that the code mentions."""

    def __init__(self) -> None:
        self._seen: dict[int, tuple[int, Any]] = {}
        self._names: dict[str, None] = {}
        self._modules: list[ModuleType] = []

    def of(self, roots: list[Any]) -> Iterator[object]:
        read: set[tuple[int, str]] = set()
        while roots:
            for root in roots:
                yield from self._of(root)
            pairs = [(m, name) for m in self._modules for name in self._names if name in vars(m)]
            roots = [(name, vars(m)[name]) for m, name in pairs if (id(m), name) not in read]
            read.update((id(m), name) for m, name in pairs)

    def _of(self, x: Any) -> Iterator[object]:
        if x is None or type(x) in (bool, int, float, str, bytes, range):
            yield hex(x) if type(x) is int else x
        elif id(x) in self._seen:
            yield "again", self._seen[id(x)][0]
        else:
            self._seen[id(x)] = len(self._seen), x
            yield type(x).__qualname__
            parts = self._parts(x)
            yield len(parts)
            for part in parts:
                yield from self._of(part)

    def _parts(self, x: Any) -> list[Any]:
        if isinstance(x, ModuleType):
            self._modules += [] if _is_fixed(x.__name__) else [x]
            return [] if x.__name__.startswith("_laws_") else [x.__name__]
        if isinstance(x, CodeType):
            self._names |= dict.fromkeys(x.co_names)
            numbers = x.co_argcount, x.co_posonlyargcount, x.co_kwonlyargcount, x.co_flags
            names = x.co_names, x.co_varnames, x.co_freevars, x.co_cellvars
            return [x.co_code, x.co_exceptiontable, *numbers, *names, *x.co_consts]
        if isinstance(x, FunctionType | type) and _is_fixed(x.__module__ or ""):
            return [x.__module__, x.__qualname__]
        if isinstance(x, FunctionType):
            used = sorted(x.__globals__.keys() & set(_names_in(x.__code__)))
            read = [(name, x.__globals__[name]) for name in used]
            return [x.__code__, x.__defaults__, x.__kwdefaults__, *_closed_over(x), *read, _text(x)]
        if isinstance(x, type):
            own = {k: v for k, v in vars(x).items() if k not in _NOTES}
            return [x.__qualname__, *x.__mro__[1:], own]
        return _contents(x)


def _contents(x: Any) -> list[Any]:
    if isinstance(x, dict):
        return [*x.items()]
    if isinstance(x, set | frozenset):
        return sorted(x, key=ascii)
    if isinstance(x, tuple | list):
        return [*x]
    if isinstance(x, enum.Enum):
        return [type(x), x.name, x.value]
    if isinstance(x, attrs.Attribute):
        return [x.name, x.alias, x.default, x.converter, x.validator, x.init, x.eq]
    if attrs.has(type(x)):
        return [type(x), *[getattr(x, field.name, None) for field in attrs.fields(type(x))]]
    inner = ("__wrapped__", "__func__", "fget", "factory", "takes_self", "numerator", "denominator")
    more = x.__args__ if isinstance(x, UnionType) else ()
    return [getattr(x, "__qualname__", None), *[getattr(x, a, None) for a in inner], *more]


def _closed_over(function: Any) -> list[Any]:
    cells = getattr(function, "__closure__", None) or ()
    return [cell.cell_contents if cell != CellType() else "empty" for cell in cells]


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        yield from _names_in(constant) if isinstance(constant, CodeType) else ()


def _text(function: FunctionType) -> str | None:
    """The whole file too, since another of its functions could change a global variable."""
    file = Path(function.__code__.co_filename)
    return digest([file.read_bytes()]) if file.is_file() else None


def _is_fixed(module: str) -> bool:
    """Its code comes with a version, or with the files of the prover."""
    package, file = module.partition(".")[0], getattr(sys.modules.get(module), "__file__", None)
    if package in sys.stdlib_module_names:  # unless a user's file has taken its name
        return file is None or file.startswith(_STANDARD_LIBRARY)
    return package in ("attr", "attrs") or module.startswith(_PROVER)
