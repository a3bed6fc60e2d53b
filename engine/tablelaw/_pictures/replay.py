"""A record as one page that steps through the game, and needs no network."""

import json
from importlib.resources import files
from typing import Any

from tablelaw import penguin_party as pp
from tablelaw._core.clauses import Clause
from tablelaw._core.display import printable
from tablelaw._core.errors import RuleError
from tablelaw._core.seats import turn_name
from tablelaw._games import game, game_of
from tablelaw._pictures import svg
from tablelaw._records.record import Entry, Record
from tablelaw._records.referee import Verdict
from tablelaw.penguin_party._pyramid import check_place


def replay_page(record: Record, verdict: Verdict, seat: int | None, start: int = 0) -> str:
    """Given `seat`, the page holds only what that seat may know, so no comments either."""
    module, names = game(record.game), [printable(name) for name in record.names]
    cited: set[Clause] = set()
    lines: dict[str, int] = {}  # most lines of a picture recur, so each is stored once

    def step(state: Any, move: str, events: list[tuple[Clause, str]], comments: list[str]) -> Any:
        cited.update(clause for clause, _ in events)
        picture = svg(state if seat is None else module.view(state, seat), record.names)
        return {
            "move": move,
            "events": [(clause.id, printable(text)) for clause, text in events],
            "comments": [printable(comment) for comment in comments] if seat is None else [],
            "picture": [lines.setdefault(line, len(lines)) for line in picture.split("\n")],
        }

    comments = _comments(record)
    steps = [step(verdict.states[0], "The game begins", [], comments[0])]
    for number, move in enumerate(verdict.moves, 1):
        before, after = verdict.states[number - 1 : number + 1]
        events = [(e.clause, str(e)) for e in module.explain(before, move.action, seat)]
        steps.append(step(after, _said(record, before, move, seat), events, comments[number]))
    if verdict.error and verdict.refused:
        entry, event = verdict.refused, _reason(verdict.state, verdict.refused, verdict.error, seat)
        move_text = f"Refused: {_said(record, verdict.state, entry, seat)}"
        steps.append(step(verdict.state, move_text, [event], [entry.comment] * bool(entry.comment)))
    sheets = (
        []
        if verdict.error
        else [module.score_sheet(verdict.state, s) for s in range(record.players)]
    )
    cited.update(item.clause for sheet in sheets for item in sheet.items)
    data = {
        "title": module.TITLE + ("" if seat is None else f", as {turn_name(seat)} saw it"),
        "start": start,
        "refused": verdict.error is not None,
        "steps": steps,
        "lines": list(lines),
        "sheets": [
            {
                "seat": turn_name(owner),
                "name": names[owner] if names else "",
                "won": owner in module.winners(verdict.state),
                "total": sheet.total,
                "items": [(item.clause.id, item.label, item.points) for item in sheet.items],
            }
            for owner, sheet in enumerate(sheets)
        ],
        "clauses": {c.id: (c.title, c.text) for c in sorted(cited, key=str)},
    }
    page = files(__package__).joinpath("replay.html").read_text(encoding="utf-8")
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return page.replace("GAME_AS_JSON", text.replace("<", "\\u003c"))


def _reason(state: Any, entry: Entry, error: RuleError, seat: int | None) -> tuple[Clause, str]:
    """Why the entry is refused, telling the seat no more of a hidden hand than the refusal does."""
    if seat is not None and isinstance(entry.action, pp.Deal):
        return error.clause, error.clause.title
    mover = game_of(state).to_move(state)
    in_turn = isinstance(mover, int) and entry.seat in (None, mover)
    if in_turn and seat not in (None, mover) and isinstance(entry.action, pp.Play):
        try:  # the place comes first here, since all can see it
            check_place(state._pyramid, state.players, entry.action)
        except RuleError as visible:
            error = visible
    return error.clause, error.message


def _said(record: Record, state: Any, entry: Entry, seat: int | None) -> str:
    if seat is not None and isinstance(entry.action, pp.Deal):
        return "deal"
    mover, turn = entry.seat, game(record.game).to_move(state)
    if mover is None and entry.action is not None and isinstance(turn, int):
        mover = turn
    return str(Entry(entry.action, mover, entry.scores))


def _comments(record: Record) -> list[list[str]]:
    """The comments to show after no action, after one, and so on."""
    found = [list(record.notes)]
    for entry in record._entries:
        if entry.action is not None:
            found.append([])
        if entry.comment:
            found[-1].append(entry.comment)
    return found
