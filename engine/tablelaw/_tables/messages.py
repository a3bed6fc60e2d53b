"""What a table sends to its clients, and how it answers what they send back."""

import hashlib
import json
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any, Final, NotRequired, TypeAlias, TypedDict

from tablelaw._core.errors import RuleError
from tablelaw._core.names import NotationError
from tablelaw._core.seats import REFEREE, SPECTATOR, Referee, seat_at, turn_name
from tablelaw._json import FORMAT, action_from, document, to_json
from tablelaw._json.parsing import parse_object
from tablelaw._records.referee import Step
from tablelaw._tables.progress import Progress

REQUEST_BYTES: Final = 4_000  # twenty times the longest action

# One reply needs the same view up to three times, and writing it is most of the work.
_view_text: Final = lru_cache(maxsize=32)(to_json)

Document: TypeAlias = dict[str, Any]


class StepMessage(TypedDict):
    seat: str
    events: list[Document]
    view: Document


class Message(TypedDict):
    """All that one viewer needs to draw the game. It is ready for `json.dumps`."""

    format: int
    game: str
    kind: str
    viewer: str
    at: str
    names: list[str]
    steps: list[StepMessage]
    view: Document
    turn: str
    scores: list[int]
    sheets: list[Document]
    winners: list[str]
    legal: list[Document]
    refusal: NotRequired[Document]


class TurnedAway(TypedDict):
    """The reply to a sender who has no seat. It tells nothing of the game."""

    format: int
    kind: str
    refusal: Document


Replies: TypeAlias = dict[Any, Message | TurnedAway]


def message_for(viewer: int | Referee, now: Progress, steps: Iterable[Step] = ()) -> Message:
    game, at = now.game, _moment(now)
    view = now.state if viewer is REFEREE else game.view(now.state, viewer)
    scores = game.scores(view)
    return {
        "format": FORMAT,
        "game": game.NAME,
        "kind": "message",
        "viewer": "referee" if viewer is REFEREE else turn_name(viewer),
        "at": at,
        "names": list(now.names),
        "steps": [
            {
                "seat": turn_name(step.seat),
                "events": [document(event) for event in step.events(viewer)],
                "view": json.loads(_view_text(step.view(viewer))),
            }
            for step in steps
        ],
        "view": json.loads(_view_text(view)),
        "turn": turn_name(game.to_move(view)),
        "scores": list(scores),
        "sheets": [document(game.score_sheet(view, seat)) for seat in range(len(scores))],
        "winners": [turn_name(seat) for seat in game.winners(view)],
        "legal": [document(action) | {"at": at} for action in game.legal_actions(view)],
    }


def answer(now: Progress, sender: Any, request: str | bytes) -> tuple[Progress, Replies]:
    """The table after this request, and the message for each recipient."""
    players = now.state.players
    try:
        seat = seat_at(players, sender)
    except (TypeError, ValueError):
        refusal = _refusal(now, "no-seat", "you have no seat at this table")
        reply = TurnedAway(format=FORMAT, kind="turned-away", refusal=refusal)
        return now, {sender if isinstance(sender, Hashable) else None: reply}
    try:
        action, at = _read(request)
        if at == _moment(now):
            then = now.after(action, seat)
            steps, viewers = then.steps[len(now.steps) :], [*range(players), SPECTATOR]
            return then, {viewer: message_for(viewer, then, steps) for viewer in viewers}
        refusal = _refusal(now, "stale", "the game has moved on since this move was offered")
    except RuleError as error:
        refusal = document(error)
    except NotationError as error:
        refusal = _refusal(now, "malformed", str(error))
    # A client that resends has often missed a message, so this one brings it up to date.
    message = message_for(seat, now)
    message["refusal"] = refusal
    return now, {seat: message}


def _moment(now: Progress) -> str:
    """Names this point of the game by what all can see, since no position comes up twice.

    A count of the moves would start again at a table that is opened from a state.
    """
    public = _view_text(now.game.view(now.state, SPECTATOR))
    return hashlib.sha256(f"{now.undos}/{public}".encode()).hexdigest()[:16]


def _read(request: object) -> tuple[Any, str]:
    if not isinstance(request, str | bytes):
        raise NotationError(f"a request is JSON text, not this {type(request).__name__}")
    body = parse_object(request, REQUEST_BYTES)
    action = action_from(body)
    if "at" not in body:
        raise NotationError("a request needs the key 'at', as each document in 'legal' has")
    return action, body["at"]


def _refusal(now: Progress, reason: str, message: str) -> Document:
    """One that no clause is behind."""
    head = {"format": FORMAT, "game": now.game.NAME, "kind": "refusal"}
    return {**head, "clause": None, "message": message, "reason": reason}
