"""Runs files of laws, and gathers what they declare."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from traceback import extract_tb
from typing import Any, Final

from tablelaw._core.rulebooks import SPEC
from tablelaw._proving.declaring import DECLARED, UNAPPLIED, Completeness, Law, LawError, short_path

PREFIX: Final = "_laws_"  # of the modules that files of laws become
_NUMBERS: Final = count()
_HELPERS: Final[dict[str, Path]] = {}  # the modules that were imported from beside such a file


class _FromText(SourceFileLoader):
    """Cached bytecode misses an edit that keeps a file's size, within a second."""

    def get_code(self, fullname: str) -> Any:
        return self.source_to_code(self.get_data(self.path), self.path)


@cache
def declared_in(path: Path) -> tuple[Law | Completeness, ...]:
    """What a file declares, with the files that it imports. A folder is a package of laws."""
    file = (path / "__init__.py" if path.is_dir() else path).resolve()
    shown, start = short_path(str(path)), len(DECLARED)
    if path.is_dir() and not file.is_file():
        raise LawError(f"{shown} is a folder without an __init__.py; name the files in it")
    if not file.is_file():
        raise LawError(f"there is no file {shown}")
    if file.suffix != ".py":
        raise LawError(f"laws go in a Python file, whose name ends in .py, and not in {shown}")
    UNAPPLIED.clear()
    with _importing_from(file.parent, is_package=path.is_dir()):
        try:
            _run(file, is_package=path.is_dir())
        except (Exception, SystemExit) as error:
            raise LawError(_located(error, file)) from error
    for place in UNAPPLIED.values():
        raise LawError(f"{place}: this decorator marks no function. Is its @ missing?")
    if not any(isinstance(found, Law) for found in DECLARED[start:]):
        raise LawError(f"{shown} has no law. Mark one with a decorator from tablelaw.laws")
    return tuple(DECLARED[start:])


def _run(file: Path, is_package: bool) -> None:
    name = f"{PREFIX}{next(_NUMBERS)}"
    spec = spec_from_file_location(name, file, loader=_FromText(name, str(file)))
    assert spec
    assert spec.loader
    sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    for other in sorted(file.parent.glob("[!_.]*.py")) if is_package else ():
        import_module(f"{name}.{other.stem}")  # in case the package has left one out


@contextmanager
def _importing_from(folder: Path, is_package: bool) -> Iterator[None]:
    """As when Python runs a file, the modules beside it come first."""
    beside = {} if is_package else {file.stem: file for file in folder.glob("*.py")}
    for name in beside.keys() & _HELPERS.keys():
        if beside[name] != _HELPERS[name]:
            both = " and ".join(short_path(str(file)) for file in (_HELPERS[name], beside[name]))
            raise LawError(
                f"Python would mistake {both} for each other; prove one folder at a time"
            )
    earlier, path = set(sys.modules), sys.path
    sys.path = path if is_package else [str(folder), *path]
    try:
        yield
    finally:
        sys.path = path
    _HELPERS.update({name: beside[name] for name in beside.keys() & sys.modules.keys() - earlier})


def own_laws(game: str) -> tuple[Law, ...]:
    """The laws of the rulebook, in the order in which they are written."""
    return tuple(law for law in declared_in(own_folder(game)) if isinstance(law, Law))


def own_folder(game: str) -> Path:
    return (SPEC / "laws" / game.replace("-", "_")).resolve()


def _located(error: BaseException, file: Path) -> str:
    """The error, after the last line in the folder of this file that it passed through."""
    frames = [f for f in extract_tb(error.__traceback__) if Path(f.filename).parent == file.parent]
    name, line = (frames[-1].filename, frames[-1].lineno) if frames else (str(file), None)
    message = str(error)
    if isinstance(error, SyntaxError):
        name, line, message = error.filename or name, error.lineno, error.msg
    kind = "" if isinstance(error, LawError) else f"{type(error).__name__}: "
    return f"{short_path(name)}{f':{line}' if line else ''}: {kind}{message}"
