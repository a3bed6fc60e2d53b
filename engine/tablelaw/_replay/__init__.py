"""A record as one page that steps through the game, and needs no network."""

import json
from importlib.resources import files
from typing import Any

from tablelaw._core.clauses import Clause
from tablelaw._core.display import printable
from tablelaw._core.kit import Mark
from tablelaw._core.seats import REFEREE, turn_name
from tablelaw._records.record import Record
from tablelaw._records.referee import Entry, Verdict
from tablelaw._registry import kit


def replay_page(record: Record, verdict: Verdict, seat: int | None, start: int | None) -> str:
    """Given `seat`, the page holds only what that seat may know, so no comments either."""
    own, cited = kit(record.game), set[Clause]()
    lines: dict[str, int] = {}  # most lines of a picture recur, so each is stored once

    def seen(state: Any) -> Any:
        return state if seat is None else own.game.view(state, seat)

    def said(entry: Entry, mover: object) -> str:
        if own.secrets and seat is not None and entry.action is not None:
            entry = Entry(own.secrets.public_text(entry.action), entry.seat)
        if entry.seat is None and entry.action is not None and isinstance(mover, int):
            entry = Entry(entry.action, mover)
        return str(Entry(entry.action, entry.seat, entry.scores))

    def step(state: Any, mark: Mark, move: str, events: list[Any], comments: list[str]) -> Any:
        cited.update(event.clause for event in events)
        picture = own.text.picture(seen(state), record.names or [""] * record.players, mark)
        return {
            "move": move,
            "events": [(e.clause.id, printable(getattr(e, "message", str(e)))) for e in events],
            "tags": list(
                dict.fromkeys(filter(None, map(own.text.highlights.get, map(type, events))))
            ),
            "comments": [printable(comment) for comment in comments if comment and seat is None],
            "picture": [lines.setdefault(line, len(lines)) for line in picture.split("\n")],
        }

    comments, first = _comments(record), verdict.steps[0].before if verdict.steps else verdict.state
    steps = [step(first, Mark(seen(first)), "The game begins", [], comments[0])]
    for each, move, own_comments in zip(verdict.steps, verdict.moves, comments[1:], strict=False):
        mark = Mark(seen(each.before), each.action)
        events = list(each.events(REFEREE if seat is None else seat))
        steps.append(step(each.after, mark, said(move, each.seat), events, own_comments))
    if entry := verdict.refused:
        mark = Mark(seen(verdict.state), entry.action, refused=True)
        text = f"Refused: {said(entry, own.game.to_move(verdict.state))}"
        last = step(verdict.state, mark, text, [verdict.error_for(seat)], [entry.comment])
        legal = own.game.legal_actions(seen(verdict.state)) if entry.action is not None else ()
        steps.append(last | {"tags": ["refused"], "legal": list(map(str, legal))})
    sheets = verdict.sheets() if not entry or entry.scores else []
    cited.update(item.clause for sheet in sheets for item in sheet.items)
    data = {
        "title": own.game.TITLE + ("" if seat is None else f", as {turn_name(seat)} saw it"),
        "start": (len(steps) - 1 if entry else 0) if start is None else start,
        "names": list(map(printable, record.names)),
        "steps": steps,
        "lines": list(lines),
        "sheets": [
            {
                "seat": turn_name(owner),
                "won": owner in own.game.winners(verdict.state),
                "total": sheet.total,
                "items": [(i.clause.id, i.label, i.points, i.assumed) for i in sheet.items],
            }
            for owner, sheet in enumerate(sheets)
        ],
        "clauses": {c.id: (c.title, c.text, c.basis_label) for c in sorted(cited, key=str)},
    }
    page = files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return page.replace("GAME_AS_JSON", text.replace("<", "\\u003c"))


def _comments(record: Record) -> list[list[str]]:
    """The comments to show after no action, after one, and so on."""
    found = [list(record.notes)]
    for entry in record._entries:
        if entry.action is not None:
            found.append([])
        found[-1].append(entry.comment)
    # A saved game keeps its seed in a comment, and the seed gives away every deal to come.
    return [[comment for comment in each if "--seed" not in comment] for each in found]
