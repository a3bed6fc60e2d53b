"""Works out each vector's result afresh, from the set-up and the actions that its file gives."""

import json
from pathlib import Path
from typing import Any

import tablelaw
from spec.vectors.perft import perft_cases
from tablelaw._core.protocol import AnyGame
from tablelaw._core.seats import parse_seat
from tablelaw._serve import report

FOLDER = Path(__file__).parent


def files() -> dict[str, str]:
    return {f"{name}.json": _document(tablelaw.game(name)) for name in tablelaw.GAMES}


def _document(game: AnyGame) -> str:
    old = json.loads((FOLDER / f"{game.NAME}.json").read_bytes())
    vectors = [_worked_out(game, vector) for vector in old["vectors"]]
    parts = [f'"{key}": {json.dumps(old[key])}' for key in ("format", "game", "generated")]
    for key, entries in {"vectors": vectors, "perft": list(perft_cases(game))}.items():
        # An entry to a line, for the sake of diffs.
        parts.append(f'"{key}": [\n' + ",\n".join(map(json.dumps, entries)) + "\n]")
    return "{\n" + ",\n".join(parts) + "\n}\n"


def _worked_out(game: AnyGame, vector: dict[str, Any]) -> dict[str, Any]:
    rules = game.Rules.from_options(vector["options"])
    state = tablelaw.Record(game, vector["players"], vector["actions"], rules=rules).replay()
    if not (refused := vector.get("refuse")):
        return vector | {"expect": report(state)}
    seat = [parse_seat(refused["seat"])] if "seat" in refused else []
    try:
        game.apply(state, game.parse_action(refused["action"]), *seat)
    except tablelaw.IllegalAction as error:
        return vector | {"refuse": refused | {"clause": error.clause.id}}
    raise ValueError(f"the engine accepts the action that this vector refuses: {vector}")
