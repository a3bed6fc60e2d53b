"""Writes files whole or not at all, and never over what somebody else has written."""

import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from tablelaw._cli.terminal import say


def write_atomically(path: Path, text: str) -> None:
    if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
        path.write_text(text, encoding="utf-8")
        return
    target = path.resolve()
    # The name is always the same, so the next write clears up after one that was killed.
    draft = target.with_name(f".{target.name[:50]}.tablelaw")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("x", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


class SaveFile:
    """The file of a game at the terminal: the one resumed, or one that did not exist until now."""

    def __init__(self, game: str, save: Path | None, resume: Path | None) -> None:
        if resume and (save is None or (save.exists() and save.samefile(resume))):
            self.path = resume
        elif save and os.path.lexists(save):
            raise ValueError(f"{save} exists already; go on with it by --resume, or choose another")
        else:
            self.path = save or _unused(Path(f"{game}.txt"))
        self._as_left = self._content()

    def write(self, text: str) -> None:
        if self._content() not in (self._as_left, None):
            changed, self.path = self.path, _unused(self.path)
            say(f"Something else has changed {changed}, so this game goes on in {self.path}.")
        write_atomically(self.path, text)
        self._as_left = self._content()

    def _content(self) -> bytes | None:
        return self.path.read_bytes() if self.path.is_file() else None


def _unused(file: Path) -> Path:
    choices = (file.with_stem(f"{file.stem}-{number}") for number in count(1))
    return next(choice for choice in choices if not os.path.lexists(choice))
