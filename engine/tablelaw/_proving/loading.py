"""Runs files of laws, and gathers what they declare."""

import sys
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import extract_tb
from typing import Any

from tablelaw._core.rulebooks import SPEC
from tablelaw._proving.declaring import DECLARED, Completeness, Law, LawError, short_path


class _FromText(SourceFileLoader):
    """Cached bytecode misses an edit that keeps a file's size, within a second."""

    def get_code(self, fullname: str) -> Any:
        return self.source_to_code(self.get_data(self.path), self.path)


@cache
def declared_in(path: Path) -> tuple[Law | Completeness, ...]:
    """What a file declares, with the files that it imports. A folder is a package of laws."""
    file = (path / "__init__.py" if path.is_dir() else path).resolve()
    if not file.is_file():
        raise LawError(f"there is no file {short_path(str(file))}")
    name = f"_laws_{len(DECLARED)}_{path.stem.replace('.', '_')}"
    spec = spec_from_file_location(name, file, loader=_FromText(name, str(file)))
    assert spec
    assert spec.loader
    sys.modules[name], start = module_from_spec(spec), len(DECLARED)
    if not path.is_dir():
        sys.path.append(str(file.parent))  # for the user's own helpers
    try:
        spec.loader.exec_module(sys.modules[name])
    except (Exception, SystemExit) as error:
        raise LawError(located(error, str(file))) from error
    if not any(isinstance(found, Law) for found in DECLARED[start:]):
        raise LawError(f"{path} has no law. Mark one with a decorator from tablelaw.laws")
    return tuple(DECLARED[start:])


def own_laws(game: str) -> tuple[Law, ...]:
    """The laws of the rulebook, in the order in which they are written."""
    return tuple(law for law in declared_in(own_folder(game)) if isinstance(law, Law))


def own_folder(game: str) -> Path:
    return SPEC / "laws" / game.replace("-", "_")


def located(error: BaseException, file: str) -> str:
    """The error, after the last line in the folder of this file that it passed through."""
    folder = Path(file).parent
    frames = [f for f in extract_tb(error.__traceback__) if Path(f.filename).parent == folder]
    kind = "" if isinstance(error, LawError) else f"{type(error).__name__}: "
    if isinstance(error, SyntaxError):
        return f"{short_path(error.filename or file)}:{error.lineno}: {kind}{error.msg}"
    where = f"{short_path(frames[-1].filename)}:{frames[-1].lineno}" if frames else short_path(file)
    return f"{where}: {kind}{error}"
