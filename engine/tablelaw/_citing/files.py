"""The text files of a project."""

import errno
import json
import os
import stat
import subprocess
import sys
from collections.abc import Callable, Iterator
from io import BufferedReader, FileIO, TextIOWrapper
from pathlib import Path
from typing import Any, Final

_NOT_THEIRS: Final = ("node_modules", "__pycache__", "site-packages")
_HEAD_BYTES: Final = 4096
_IGNORED: Final = "ls-files -z --others --ignored --exclude-standard --directory"
# A git hook sets these for its own repository, whichever folder we ask about.
_OF_A_HOOK: Final = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


class NotText(OSError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(errno.EINVAL, cause, str(path))


def files_under(top: Path, on_error: Callable[[OSError], None]) -> Iterator[Path]:
    """A folder's files, without hidden folders, installed packages and what git ignores."""
    seen, ignored = set[str](), _ignored_by_git(top)
    for name, inner, names in os.walk(top, onerror=on_error, followlinks=True):
        if os.path.realpath(folder := Path(name)) in seen:  # links can lead in a circle
            inner.clear()
            continue
        seen.add(os.path.realpath(folder))
        if folder != top and ".git" in (*inner, *names):
            ignored |= _ignored_by_git(folder)
        theirs = [each for each in inner if each[0] != "." and each not in _NOT_THEIRS]
        inner[:] = sorted(each for each in theirs if folder / each not in ignored)
        files = [folder / each for each in sorted(names)]
        yield from (file for file in files if file not in ignored and _is_to_be_read(file))


def _ignored_by_git(folder: Path) -> set[Path]:
    """Nothing, outside a repository or without git. A folder's own settings run no program."""
    call = ["git", "-c", "core.fsmonitor=false", *_IGNORED.split()]
    env = {name: value for name, value in os.environ.items() if name not in _OF_A_HOOK}
    try:
        listing = subprocess.run(call, cwd=folder, env=env, capture_output=True).stdout
    except OSError:
        return set()
    return {folder / os.fsdecode(name) for name in listing.split(b"\0")}


def _is_to_be_read(path: Path) -> bool:
    """Pipes and dangling links are not. Reading a loop of links is what reports it."""
    try:
        return stat.S_ISREG(path.stat().st_mode)
    except OSError as error:
        return error.errno not in (errno.ENOENT, errno.ENOTDIR)


def lines_of(path: Path) -> Iterator[str]:
    """Ids are found in a legacy encoding too, so errors do not matter."""
    stream: Any = sys.stdin.buffer if str(path) == "-" else FileIO(path)
    encoding = json.detect_encoding(head := (file := BufferedReader(stream)).peek(_HEAD_BYTES))
    with TextIOWrapper(file, encoding, "replace") as text:
        if "\0" in head.decode(encoding, "replace"):
            raise NotText(path, "this is no text file: it has a NUL character")
        yield from text
