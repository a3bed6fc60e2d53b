"""The stored form of a table. It holds every hand, and the seed of every deal to come."""

import json
from typing import Any, Final

import attrs

from tablelaw._core.names import NotationError, quoted
from tablelaw._core.positions import kit_of
from tablelaw._json import document, from_json, structured
from tablelaw._json.parsing import parse_object
from tablelaw._records.reading import parse_record
from tablelaw._records.record import verdict_on
from tablelaw._records.referee import Entry, referee
from tablelaw._tables.progress import Luck, Progress

FORMAT: Final = 1
SAVE_BYTES: Final = 10_000_000  # the longest record, with every character escaped


@attrs.frozen
class _Saved:
    seed: str  # JavaScript, and many a database's JSON, would round a number of 63 bits
    seed_given: bool
    undos: int


@attrs.frozen
class _WithRecord(_Saved):
    record: str


@attrs.frozen
class _WithState(_Saved):
    start: Any
    actions: list[str]


def saved(now: Progress) -> str:
    luck = str(now.luck.seed), now.luck.is_given, now.undos
    if now.opening is None:
        start = document(now.steps[0].before if now.steps else now.state)
        fields: _Saved = _WithState(*luck, start, [str(step.action) for step in now.steps])
    else:
        fields = _WithRecord(*luck, str(now.record()))
    return json.dumps({"format": FORMAT, "kind": "table", **attrs.asdict(fields)})


def loaded(text: str | bytes) -> Progress:
    body = parse_object(text, SAVE_BYTES)
    if body.pop("kind", None) != "table":
        raise NotationError("this JSON is not a saved table, such as table.save() gives")
    if type(number := body.pop("format", None)) is not int or number != FORMAT:
        raise NotationError(f"this tablelaw reads tables of format {FORMAT}, not {quoted(number)}")
    fields: _Saved
    if "start" in body:
        fields = structured(body, _WithState)
        record, verdict = None, referee(*_start_and_entries(fields)).upheld()
    else:
        fields = structured(body, _WithRecord)
        record = parse_record(fields.record)
        verdict = verdict_on(record).upheld()
    luck = Luck(_seed(fields.seed), fields.seed_given)
    return Progress.begun(record, verdict.state, verdict.steps, luck)._replace(undos=fields.undos)


def _start_and_entries(fields: _WithState) -> tuple[Any, list[Entry]]:
    if not (isinstance(fields.start, dict) and fields.start.get("kind") == "state"):
        raise NotationError("the 'start' of a saved table must be a state")
    state = from_json(json.dumps(fields.start))
    return state, [Entry(kit_of(state).game.parse_action(text)) for text in fields.actions]


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise NotationError(f"the seed must be a whole number, not {quoted(text)}") from None
