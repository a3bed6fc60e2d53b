"""A digest of all that a proof can read, under which its result is stored."""

import enum
import hashlib
import platform
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from pathlib import Path
from types import BuiltinFunctionType, CellType, CodeType, FunctionType, ModuleType, UnionType
from typing import Any, Final

import attrs
import coverage

from tablelaw._core.speed import PLAIN
from tablelaw._proving.declaring import short_path
from tablelaw._proving.loading import PREFIX
from tablelaw._proving.plans import Plan, laws_in, spec_of
from tablelaw._symbolic import solver
from tablelaw._symbolic.allowed import is_generated

_PACKAGE: Final = Path(__file__).parents[1]
_SHARED: Final = ("_core", "_proving", "_symbolic")
# What Python and attrs note in a class, some of it only once the class has been used.
_NOTES: Final = (
    *("__module__", "__slotnames__", "__attrs_types_resolved__"),
    *("__annotations__", "__annotations_cache__", "__annotate_func__"),
)
_PROVER: Final = ("tablelaw._proving", "tablelaw._symbolic")
_STANDARD_LIBRARY: Final = sysconfig.get_path("stdlib")


def digest(parts: Iterable[object]) -> str:
    whole = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else ascii(part).encode()
        whole.update(b"%d:%b" % (len(data), data))
    return whole.hexdigest()


@cache
def fingerprints(paths: tuple[Path, ...]) -> dict[str, str]:
    """One for each game that these files have laws about, taken before any law has run."""
    laws, found = laws_in(paths), {}
    for game in dict.fromkeys(law.game for law in laws):
        own = tuple(n for n, law in enumerate(laws) if law.game == game)
        spec = spec_of(Plan(paths, game, own))
        public = [value for name, value in vars(spec.game).items() if not name.startswith("_")]
        found[game] = fingerprint([spec, *public], [Path(spec.game.__file__).parent])
    return found


def fingerprint(roots: list[Any], folders: list[Path]) -> str:
    """Of the prover's files and those in the folders, and of all that the roots can reach."""
    python = sys.version, platform.python_implementation(), sys.platform, sys.flags.optimize
    libraries = solver.VERSION, attrs.__version__, coverage.__version__
    folders = [*[_PACKAGE / name for name in _SHARED], *folders]
    files = [str(file) for folder in folders for file in sorted(folder.rglob("*.py"))]
    return digest([python, libraries, *map(_of_file, files), *_Walk().of(roots)])


@cache
def _of_file(file: str) -> str | None:
    """With its name, since a result names the places of branches."""
    return digest([short_path(file), Path(file).read_bytes()]) if Path(file).is_file() else None


class _Walk:
    """Tells of every value that can be reached, by any name that the code mentions."""

    def __init__(self) -> None:
        self._seen: dict[int, tuple[int, Any]] = {}
        self._names: dict[str, None] = {}
        self._modules: list[ModuleType] = []

    def of(self, roots: list[Any]) -> Iterator[object]:
        read: set[tuple[int, str]] = set()
        while roots:
            yield from self._of_all(roots)
            pairs = [(m, name) for m in self._modules for name in self._names if name in vars(m)]
            roots = [(name, vars(m)[name]) for m, name in pairs if (id(m), name) not in read]
            read.update((id(m), name) for m, name in pairs)

    def _of_all(self, waiting: list[Any]) -> Iterator[object]:
        while waiting:
            x = waiting.pop()
            if x is None or type(x) in (bool, int, float, str, bytes, range):
                yield hex(x).encode() if type(x) is int else ascii(x)
            elif id(x) in self._seen:
                yield "again", self._seen[id(x)][0]
            else:
                if type(x) not in (tuple, frozenset):  # Python shares equal ones as it sees fit
                    self._seen[id(x)] = len(self._seen), x
                parts = self._parts(x)
                yield type(x).__qualname__, len(parts)
                waiting += parts

    def _parts(self, x: Any) -> list[Any]:
        if isinstance(x, ModuleType):
            self._modules += [] if _is_fixed(x.__name__) else [x]
            return [] if x.__name__.startswith(PREFIX) else [x.__name__]
        if isinstance(x, CodeType):
            self._names |= dict.fromkeys(x.co_names)
            numbers = x.co_argcount, x.co_posonlyargcount, x.co_kwonlyargcount, x.co_flags
            names = x.co_names, x.co_varnames, x.co_freevars, x.co_cellvars
            return [x.co_code, x.co_exceptiontable, *numbers, *names, *x.co_consts]
        if isinstance(x, FunctionType):
            return _of_function(x)
        return _of_class(x) if isinstance(x, type) else _contents(x)


def _of_function(function: FunctionType) -> list[Any]:
    if function in PLAIN:
        return [PLAIN[function]]
    code, module = function.__code__, function.__globals__.get("__name__", "")
    if is_generated(function) and code.co_name == "__hash__":
        return []  # attrs salts it anew in each process, and the fields say all the rest
    cells = [
        cell.cell_contents if cell != CellType() else "empty" for cell in function.__closure__ or ()
    ]
    if _is_fixed(module):
        return [module, code.co_qualname, *cells]
    used = sorted(function.__globals__.keys() & set(_names_in(code)))
    read = [(name, function.__globals__[name]) for name in used]
    # The whole file too, since another of its functions could change a global variable.
    text = _of_file(code.co_filename)
    return [code, function.__defaults__, function.__kwdefaults__, *cells, *read, text]


def _of_class(kind: type) -> list[Any]:
    if _is_fixed(kind.__module__):
        return [kind.__module__, kind.__qualname__]
    own = {name: value for name, value in vars(kind).items() if name not in _NOTES}
    return [kind.__qualname__, *kind.__mro__[1:], own]


def _contents(x: Any) -> list[Any]:
    """The prover refuses a value of any other kind, so no proof depends on what is in it."""
    if isinstance(x, dict):
        return [*x.items()]
    if isinstance(x, set | frozenset):
        return sorted(x, key=ascii)
    if isinstance(x, tuple | list):
        return [*x]
    if isinstance(x, enum.Enum):
        return [type(x), x.name, x.value]
    if isinstance(x, attrs.Attribute):
        return [x.name, x.alias, x.default, x.converter, x.validator, x.init, x.eq, x.hash]
    if attrs.has(type(x)):
        fields = [getattr(x, field.name, None) for field in attrs.fields(type(x))]
        return [type(x), *fields, *getattr(x, "__dict__", ())]
    if isinstance(x, BuiltinFunctionType):
        return [x.__qualname__, x.__self__]
    if isinstance(x, Fraction):
        return [x.numerator, x.denominator]
    if isinstance(x, UnionType):
        return [*x.__args__]
    wrapped = ("__wrapped__", "__func__", "fget", "factory", "takes_self")
    return [getattr(x, name, None) for name in wrapped]


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        yield from _names_in(constant) if isinstance(constant, CodeType) else ()


def _is_fixed(module: str) -> bool:
    """Its code comes with a version, or with the files of the prover."""
    package, file = module.partition(".")[0], getattr(sys.modules.get(module), "__file__", None)
    if package in sys.stdlib_module_names:  # unless a user's file has taken its name
        return file is None or file.startswith(_STANDARD_LIBRARY)
    return package in ("attr", "attrs") or module.startswith(_PROVER)
