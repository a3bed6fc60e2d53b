"""The file of a game at the terminal. It never replaces what somebody else has written."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from tablelaw._cli.terminal import say
from tablelaw._cli.writing import write_atomically


class SaveFile:
    def __init__(self, game: str, save: Path | None, resume: Path | None) -> None:
        """The file that is being resumed, or one that did not exist until now."""
        if resume and (save is None or (save.exists() and save.samefile(resume))):
            self.path = resume
        else:
            self.path = _created(iter([save]) if save else _numbered(Path(f"{game}.txt")))
        self._as_left = self._content()

    def write(self, text: str) -> None:
        if self._content() not in (self._as_left, None):
            changed, self.path = self.path, _created(_numbered(self.path))
            say(f"Something else has changed {changed}, so this game goes on in {self.path}.")
        write_atomically(self.path, text)
        self._as_left = self._content()

    def _content(self) -> bytes | None:
        return self.path.read_bytes() if self.path.is_file() else None


def _numbered(file: Path) -> Iterator[Path]:
    return (file.with_stem(f"{file.stem}-{number}") for number in count(1))


def _created(choices: Iterator[Path]) -> Path:
    for file in choices:
        with suppress(FileExistsError):
            file.touch(exist_ok=False)
            return file
    raise ValueError(f"{file} exists already; go on with it by --resume, or choose another file")
