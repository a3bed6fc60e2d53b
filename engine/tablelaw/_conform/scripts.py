"""The games to play against a candidate: our own, the vectors, or one record."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, Final, NamedTuple

from tablelaw._conform.clues import refusal
from tablelaw._core.errors import RuleError
from tablelaw._core.kit import Kit
from tablelaw._core.positions import kit_of
from tablelaw._core.rulebooks import SPEC
from tablelaw._records.record import Record
from tablelaw._records.referee import Entry

_SEEDED_GAMES: Final = 2  # at each player count
_USUAL_PLAYERS: Final = 3
_OFFERED: Final = "offered and refused: "
_BLAMED: Final = "conform blamed "


class Script(NamedTuple):
    """A game to play. An illegal action in it must be refused, and the game goes on."""

    start: Any
    actions: Sequence[Any] = ()
    blamed: str = ""  # the clause of the fault that it was written down for


def starts(kit: Kit, players: Iterable[int] | None, rules: Any) -> list[Any]:
    """A new game for each of these player counts that goes with these rules."""
    found, refusals = [], []
    for count in kit.game.PLAYERS if players is None else players:
        try:
            found.append(kit.game.new_game(count, rules))
        except RuleError as error:
            refusals.append(error)
    if not found:
        raise refusals[0] if refusals else ValueError("no player count is given")
    return found


def own_scripts(kit: Kit, set_ups: Sequence[Any], rng: Random) -> Iterator[Script]:
    """The directed games are the same at every seed, and so is all that they cover."""
    usual = min(set_ups, key=lambda start: abs(start.players - _USUAL_PLAYERS), default=None)
    for start in set_ups:
        games = [*_directed_games(start, start is usual)]
        games += [kit.trials.steered_game(start, rng) for _ in range(_SEEDED_GAMES)]
        yield from (Script(start, actions) for actions in games)


@lru_cache(maxsize=32)  # a test suite often checks several ports, or one at several seeds
def _directed_games(start: Any, in_full: bool) -> tuple[Sequence[Any], ...]:
    return tuple(kit_of(start).trials.directed_games(start, Random(0), in_full))


def vectors(kit: Kit) -> list[dict[str, Any]]:
    document = (SPEC / "vectors" / f"{kit.game.NAME}.json").read_bytes()
    return list(json.loads(document)["vectors"])


def vector_scripts(kit: Kit) -> Iterator[Script]:
    """The protocol names no seat and sends no impossible outcome, so such a refusal is left out."""
    game = kit.game
    for vector in vectors(kit):
        start = game.new_game(vector["players"], game.Rules.from_options(vector["options"]))
        actions = list(map(game.parse_action, vector["actions"]))
        if refused := vector.get("refuse"):
            actions.append(game.parse_action(refused["action"]))
            if "seat" in refused or isinstance(actions[-1], kit.chance_action):
                continue
        yield Script(start, actions)


def record_of(kit: Kit, script: Script, clause: str | None, with_scores: bool) -> Record:
    game, state, entries = kit.game, script.start, []
    for number, action in enumerate(script.actions, 1):
        turn = game.to_move(state)
        entry = Entry(action, turn if isinstance(turn, int) else None)
        if not refusal(kit, state, action):
            state = game.apply(state, action)
        elif number < len(script.actions):
            entry = Entry(comment=f"{_OFFERED}{action}")
        entries.append(entry)
    if with_scores:
        entries.append(Entry(scores=game.scores(state)))
    notes = [f"{_BLAMED}{clause}"] if clause else []
    return Record(game.NAME, state.players, entries, rules=state.rules, notes=notes)


def script_of(kit: Kit, record: Record) -> Script:
    """Reads back what `record_of` wrote, or any other record."""
    if record.game != kit.game.NAME:
        raise ValueError(f"this is a record of {record.game}, not of {kit.game.NAME}")
    actions = []
    for entry in record._entries:
        if entry.action is not None:
            actions.append(entry.action)
        elif entry.comment.startswith(_OFFERED):
            actions.append(kit.game.parse_action(entry.comment.removeprefix(_OFFERED)))
    blamed = [note.removeprefix(_BLAMED) for note in record.notes if note.startswith(_BLAMED)]
    return Script(kit.game.new_game(record.players, record.rules), actions, *blamed[:1])
