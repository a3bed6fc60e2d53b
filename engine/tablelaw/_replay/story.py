"""What the page is told about a game: each step's words and picture, and the result."""

from collections.abc import Iterable, Iterator
from typing import Any

from tablelaw._core.canvas import Canvas
from tablelaw._core.clauses import Clause
from tablelaw._core.display import printable
from tablelaw._core.kit import Mark
from tablelaw._core.reports import Event
from tablelaw._core.seats import REFEREE, turn_name
from tablelaw._records.record import Record
from tablelaw._records.referee import Entry, Verdict
from tablelaw._registry import kit


class Story:
    def __init__(self, record: Record, verdict: Verdict, viewer: int | None) -> None:
        self._record, self._verdict, self._viewer = record, verdict, viewer
        self._kit = kit(record.game)
        self._game = self._kit.game
        self._cited: set[Clause] = set()
        # Most parts of a picture recur, and most lines of a part, so each is stored once.
        self._parts: dict[tuple[object, ...], int] = {}
        self._lines: dict[str, int] = {}
        self._symbols: dict[str, str] = {}

    def as_data(self, start: int | None) -> dict[str, Any]:
        steps, sheets = list(self._steps()), self._sheets()
        seen_by = "" if self._viewer is None else f", as {turn_name(self._viewer)} saw it"
        return {
            "title": self._game.TITLE + seen_by,
            "start": (len(steps) - 1 if self._verdict.refused else 0) if start is None else start,
            "names": list(map(printable, self._record.names)),
            "options": self._unusual_options(),
            "steps": steps,
            "sheets": sheets,
            "parts": list(self._parts),
            "lines": list(self._lines),
            "symbols": "".join(self._symbols.values()),
            "clauses": {
                clause.id: (clause.title, clause.text, clause.basis_label)
                for clause in sorted(self._cited, key=str)
            },
        }

    def _steps(self) -> Iterator[dict[str, Any]]:
        verdict, comments = self._verdict, _comments(self._record)
        first = verdict.steps[0].before if verdict.steps else verdict.state
        yield self._step(first, Mark(self._seen(first)), "The game begins", [], comments[0])
        for step, remarks in zip(verdict.steps, comments[1:], strict=False):
            mover = step.seat if isinstance(step.seat, int) else None
            mark = Mark(self._seen(step.before), step.action, mover)
            events = step.events(REFEREE if self._viewer is None else self._viewer)
            move, told = self._move(mover, step.action), [(e.clause, str(e)) for e in events]
            yield self._step(step.after, mark, move, told, remarks) | {"tags": self._tags(events)}
        if verdict.refused:
            yield self._refusal(verdict.refused)

    def _refusal(self, entry: Entry) -> dict[str, Any]:
        state, error = self._verdict.state, self._verdict.error_for(self._viewer)
        assert error
        turn, mover = self._game.to_move(state), entry.seat
        due = turn if isinstance(turn, int) and entry.action is not None else None
        if mover is None and not isinstance(entry.action, self._kit.chance_action):
            mover = due
        move = self._move(mover, entry.action) if entry.action else Entry(scores=entry.scores)
        mark = Mark(self._seen(state), entry.action, mover, refused=True)
        told = [(error.clause, error.message)]
        legal = self._game.legal_actions(self._seen(state))
        return self._step(state, mark, f"Refused: {move}", told, [entry.comment]) | {
            "tags": ["refused"],
            "refused": True,
            "instead": None if due is None else (turn_name(due), list(map(str, legal))),
        }

    def _step(
        self, state: Any, mark: Mark, move: str, told: list[tuple[Clause, str]], remarks: list[str]
    ) -> dict[str, Any]:
        self._cited.update(clause for clause, _ in told)
        names = self._record.names or [""] * self._record.players
        picture = self._kit.text.picture(self._seen(state), names, mark)
        return {
            "move": move,
            "events": [(clause.id, printable(words)) for clause, words in told],
            "tags": [],
            "comments": [printable(text) for text in remarks if text and self._viewer is None],
            "scores": self._game.scores(self._seen(state)),
            "caption": [picture.heading.removeprefix(f"{self._game.TITLE}: "), picture.note],
            "width": picture.width,
            "rises": picture.rises,
            "parts": list(map(self._stored, picture.parts)),
        }

    def _seen(self, state: Any) -> Any:
        return state if self._viewer is None else self._game.view(state, self._viewer)

    def _move(self, mover: int | None, action: Any) -> str:
        if self._kit.secrets and self._viewer is not None:
            action = self._kit.secrets.public_text(action)
        return str(action) if mover is None else f"{turn_name(mover)}: {action}"

    def _tags(self, events: Iterable[Event]) -> list[str]:
        """The highlights among the events, each with the seat that it befell."""
        tags = []
        for event in events:
            if word := self._kit.text.highlights.get(type(event)):
                seat = getattr(event, "seat", None)
                tags.append(word if seat is None else f"{word}: {turn_name(seat)}")
        return tags

    def _stored(self, part: Canvas) -> int:
        self._symbols |= part.symbols
        lines = tuple(self._lines.setdefault(line, len(self._lines)) for line in part.elements)
        whole = (part.name, part.height, part.seat, part.needed, lines)
        return self._parts.setdefault(whole, len(self._parts))

    def _sheets(self) -> list[dict[str, Any]]:
        verdict = self._verdict
        sheets = verdict.sheets() if not verdict.refused or verdict.refused.scores else []
        self._cited.update(item.clause for sheet in sheets for item in sheet.items)
        return [
            {
                "seat": turn_name(seat),
                "won": seat in self._game.winners(verdict.state),
                "total": sheet.total,
                "items": [(i.clause.id, i.label, i.points, i.assumed) for i in sheet.items],
            }
            for seat, sheet in enumerate(sheets)
        ]

    def _unusual_options(self) -> dict[str, str]:
        usual = self._game.new_game(self._record.players).rules.to_options()
        chosen = self._verdict.state.rules.to_options()
        return {name: value for name, value in chosen.items() if value != usual.get(name)}


def _comments(record: Record) -> list[list[str]]:
    """The comments to show after no action, after one, and so on."""
    found = [list(record.notes)]
    for entry in record._entries:
        if entry.action is not None:
            found.append([])
        found[-1].append(entry.comment)
    # A saved game keeps its seed in a comment, and the seed gives away every deal to come.
    return [[comment for comment in each if "--seed" not in comment] for each in found]
