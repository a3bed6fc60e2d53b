"""Writes files whole or not at all, and never over what somebody else has written."""

import errno
import os
import secrets
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from tablelaw._cli.terminal import say


def is_read_only(path: Path) -> bool:
    """Renaming a draft would replace such a file all the same. A loop of links raises."""
    try:
        return not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))
    except FileNotFoundError:
        return False


def write_atomically(path: Path, text: str) -> None:
    if is_read_only(path):
        raise OSError(errno.EACCES, "the file is read-only, so it is left as it is", str(path))
    if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
        path.write_text(text, encoding="utf-8")
        return
    target = path.resolve()
    draft = target.with_name(f".tablelaw-{secrets.token_hex(8)}")
    try:
        with draft.open("x", encoding="utf-8", errors="backslashreplace") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


class SaveFile:
    """The file of a game at the terminal: the one resumed, or one that did not exist until now."""

    def __init__(self, path: Path, resumed: bytes | None = None) -> None:
        self.path, self._as_left, self.is_written = path, resumed, False

    def write(self, text: str) -> None:
        wanted = self.path
        if not self._is_as_left():
            self._as_left = None
            while not _created(self.path):
                self.path = unused(wanted)
        if self.path != wanted:
            say(f"Something else has changed {wanted}, so this game goes on in {self.path}.")
        try:
            write_atomically(self.path, text)
        except BaseException:
            if self._as_left is None:
                self.path.unlink(missing_ok=True)
            raise
        self._as_left, self.is_written = text.replace("\n", os.linesep).encode(), True

    def _is_as_left(self) -> bool:
        if self._as_left is None or not self.path.is_file() or is_read_only(self.path):
            return False
        with self.path.open("rb") as file:
            return file.read(len(self._as_left) + 1) == self._as_left


def _created(path: Path) -> bool:
    """Takes the name in one step, so that two games that begin at once get different files."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def unused(file: Path) -> Path:
    choices = (file.with_stem(f"{file.stem}-{number}") for number in count(1))
    return next(choice for choice in choices if not os.path.lexists(choice))
