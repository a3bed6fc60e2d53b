"""A record, and its text."""

import re
from collections.abc import Iterable
from typing import Any, Final

import attrs

from tablelaw._core.names import game_name, quoted
from tablelaw._core.seats import turn_name
from tablelaw._games import game

FORMAT: Final = 1
_NEEDS_QUOTES: Final = re.compile(r"""[\0,#"'\uff0c\u3001\uff03\uff02\u201c\u201d]|^\s|\s$|^$""")


def _one_line(text: str) -> str:
    if "\n" in text or "\r" in text:
        raise ValueError(f"{quoted(text)} does not fit on one line of a record")
    return text


def _names(names: Iterable[str]) -> tuple[str, ...]:
    if isinstance(names, str):
        raise TypeError("the names must be a list, with one for each seat")
    return tuple(map(_one_line, names))


@attrs.frozen
class Entry:
    """One line below the headers: an action, a claim about the scores, or only a comment."""

    action: Any = None
    seat: int | None = None
    scores: tuple[int, ...] | None = None
    comment: str = attrs.field(default="", converter=_one_line)
    line: int | None = attrs.field(default=None, eq=False)

    def __str__(self) -> str:
        words = [] if self.seat is None else [turn_name(self.seat)]
        if self.action is not None:
            words.append(str(self.action))
        if self.scores is not None:
            words += ["scores:", *map(str, self.scores)]
        return " ".join([*words, "#", self.comment] if self.comment else words)


def _entries(lines: Iterable[Any]) -> tuple[Entry, ...]:
    return tuple(line if isinstance(line, Entry) else Entry(line) for line in lines)


@attrs.frozen
class Record:
    """A game written down, legal or not. `str(record)` is its text.

    To make one: `Record("penguin-party", 2, actions, rules=rules, names=["Aiko", "Chloé"])`.
    An action may be given as its text.
    """

    game: str = attrs.field(converter=game_name)
    players: int
    _entries: tuple[Entry, ...] = attrs.field(default=(), converter=_entries)
    rules: Any = attrs.field(default=None, kw_only=True)
    names: tuple[str, ...] = attrs.field(default=(), converter=_names, kw_only=True)
    # The title and the comments above the first action. They are written back as comments.
    notes: tuple[str, ...] = attrs.field(default=(), converter=_names, kw_only=True)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "rules", self._start().rules)
        object.__setattr__(self, "_entries", tuple(map(self._parsed, self._entries)))
        if self.names and len(self.names) != self.players:
            raise ValueError(f"{self.players} players need as many names, not {len(self.names)}")

    def _parsed(self, entry: Entry) -> Entry:
        if not isinstance(entry.action, str):
            return entry
        return attrs.evolve(entry, action=game(self.game).parse_action(entry.action))

    def _start(self) -> Any:
        module = game(self.game)
        return module.new_game(self.players, module.Rules() if self.rules is None else self.rules)

    @property
    def actions(self) -> tuple[Any, ...]:
        return tuple(entry.action for entry in self._entries if entry.action is not None)

    def replay(self) -> Any:
        """The state after the last action. A broken rule raises, with its line as a note."""
        from tablelaw._records.referee import referee

        return referee(self).upheld().state

    def __str__(self) -> str:
        headers = {"format": FORMAT, "game": self.game, "players": self.players}
        if self.names:
            headers["names"] = ", ".join(map(_written_name, self.names))
        headers.update(self.rules.to_options())
        lines = [f"# {note}" for note in self.notes]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        return "\n".join([*lines, "", *map(str, self._entries), ""])


def _written_name(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""')) if _NEEDS_QUOTES.search(name) else name
