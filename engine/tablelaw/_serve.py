"""The referee's side of the wire protocol."""

import json
from collections.abc import Iterator
from random import Random
from typing import IO, Any, Final

from tablelaw._core.decoding import JSON_BYTES
from tablelaw._core.errors import RuleError
from tablelaw._core.names import quoted
from tablelaw._core.positions import kit_of
from tablelaw._core.seats import CHANCE, turn_name
from tablelaw._json import state_fields
from tablelaw._json.parsing import parse_object
from tablelaw._registry import game

PROTOCOL: Final = 1


def report(state: Any) -> dict[str, Any]:
    """What the protocol says about a state."""
    module = kit_of(state).game
    turn = module.to_move(state)
    reply = {
        "turn": turn_name(turn),
        "legal": [str(action) for action in module.legal_actions(state)],
        "scores": list(module.scores(state)),
    }
    if turn is None:
        reply["winners"] = [turn_name(seat) for seat in module.winners(state)]
    return reply


def _shown(state: Any, rng: Random) -> dict[str, Any]:
    """The protocol's two optional keys."""
    own = kit_of(state)
    shown = {"position": state_fields(state)} if hasattr(own, "documents") else {}
    if own.game.to_move(state) is CHANCE:
        return shown | {"chance": str(own.game.sample_chance(state, rng))}
    return shown


def serve(requests: IO[bytes], replies: IO[str]) -> None:
    state, rng = None, Random()
    for line in _lines(requests):
        try:
            state = _after(state, parse_object(line))
            reply = report(state) | _shown(state, rng)
        except RuleError as error:
            reply = {"refused": error.clause.id, "message": error.message}
        except ValueError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), file=replies, flush=True)


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line with something on it. Of one past the limit, only enough to refuse it."""
    while line := stream.readline(JSON_BYTES + 1):
        if line.strip():
            yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(JSON_BYTES)


def _after(state: Any, request: dict[str, Any]) -> Any:
    if ("new" in request) == ("play" in request):
        raise ValueError("a request has either the key 'new' or the key 'play'")
    if "play" in request:
        if state is None:
            raise ValueError("no game has begun; send 'new' first")
        module = kit_of(state).game
        return module.apply(state, module.parse_action(request["play"]))
    protocol, options = request.get("protocol", PROTOCOL), request.get("options", {})
    if type(protocol) is not int or protocol != PROTOCOL:
        raise ValueError(f"this tablelaw speaks protocol {PROTOCOL}, not {quoted(protocol)}")
    if type(request.get("players")) is not int:
        raise ValueError("'players' must be a whole number")
    if not isinstance(options, dict):
        raise ValueError("'options' must be an object whose values are strings")
    module = game(request["new"])
    return module.new_game(request["players"], module.Rules.from_options(options))
