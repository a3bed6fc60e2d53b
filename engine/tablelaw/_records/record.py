"""A record, and its text."""

import re
from collections.abc import Iterable
from typing import Any, Final, Generic, SupportsIndex

import attrs

from tablelaw._core.decoding import LINE_CHARACTERS
from tablelaw._core.lists import in_order
from tablelaw._core.names import quoted
from tablelaw._core.protocol import A, Game, R, S, V
from tablelaw._core.seats import integer
from tablelaw._records.referee import Entry, Verdict, referee
from tablelaw._registry import as_game

FORMAT: Final = 1
_NEEDS_QUOTES: Final = re.compile(
    r"""[\0,#"'\uff0c\u3001\uff03\uff02\u201c\u201d]|^[\s;]|[\s.\u3002\uff0e]$|^$"""
)
# An escape and a $ begin Japanese text in ISO-2022, a legacy encoding that is valid UTF-8 too.
UNWRITABLE: Final = re.compile(r"[\r\n\ud800-\udfff]|\x1b\$")


@attrs.frozen(init=False)
class Record(Generic[S, V, A, R]):
    """A game written down, legal or not. `str(record)` is its text.

    To make one: `Record("penguin-party", 2, actions, rules=rules, names=["Aiko", "Chloé"])`.
    An action may be given as its text.
    """

    game: str
    players: int
    _entries: tuple[Entry, ...]
    rules: R
    names: tuple[str, ...]
    # The title and the comments above the first action. They are written back as comments.
    notes: tuple[str, ...]

    def __init__(
        self,
        game: Game[S, V, A, R] | str,
        players: SupportsIndex,
        entries: Iterable[Any] = (),
        *,
        rules: R | None = None,
        names: Iterable[str] = (),
        notes: Iterable[str] = (),
    ) -> None:
        module, seats = as_game(game), integer(players, "the number of players")
        start: Any = module.new_game(seats, module.Rules() if rules is None else rules)
        names, notes = _writable(names, "names"), _writable(notes, "notes")
        if names and len(names) != seats:
            raise ValueError(f"{seats} players need as many names, not {len(names)}")
        if len(f"names: {_written(names)}") > LINE_CHARACTERS:
            raise ValueError(f"the names pass a line's limit of {LINE_CHARACTERS:,} characters")
        parsed = [module.parse_action(line) if isinstance(line, str) else line for line in entries]
        lines = tuple(line if isinstance(line, Entry) else Entry(line) for line in parsed)
        self.__attrs_init__(module.NAME, seats, lines, start.rules, names, notes)

    @property
    def actions(self) -> tuple[A, ...]:
        return tuple(entry.action for entry in self._entries if entry.action is not None)

    def replay(self) -> S:
        """The state after the last action. A broken rule raises, with its line as a note."""
        state: S = verdict_on(self).upheld().state
        return state

    def __str__(self) -> str:
        rules: Any = self.rules
        headers = {"format": FORMAT, "game": self.game, "players": self.players}
        headers |= {"names": _written(self.names)} if self.names else {}
        lines = [f"# {line}" for note in self.notes for line in note.splitlines()]
        lines += [f"{name}: {value}" for name, value in (headers | rules.to_options()).items()]
        return "\n".join([*lines, "", *map(str, self._entries), ""])


def verdict_on(record: Record) -> Verdict:
    return referee(as_game(record.game).new_game(record.players, record.rules), record._entries)


def _writable(texts: Iterable[str], what: str) -> tuple[str, ...]:
    for text in (given := tuple(in_order(texts, f"the {what}", "['first', 'second']"))):
        if found := UNWRITABLE.search(text):
            raise ValueError(f"{quoted(text)} does not fit on one line of a record: {found[0]!a}")
    return given


def _written(names: Iterable[str]) -> str:
    return ", ".join(
        '"{}"'.format(name.replace('"', '""')) if _NEEDS_QUOTES.search(name) else name
        for name in names
    )
