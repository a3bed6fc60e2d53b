"""`tablelaw score` and `tablelaw ask`: answers about one zoo, with no record."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.errors import IllegalAction
from tablelaw._core.names import NotationError, plain
from tablelaw._core.questions import Answer, Question, choices, for_any_count, legal_moves, ruling
from tablelaw._core.seats import turn_name

from .scenes import Scene, possible_counts, with_sexes
from .text import read_action, tiles_line, zoo_lines
from .words import tiles_in, with_the_tiles

_NO_TILES: Final = ("", "-", ".", "0", "empty", "none", "nothing", "空", "なし")
_DUE_UNDER: Final = {"choose": "ZJ-3.1", "load": "ZJ-3.2", "place": "ZJ-4.1", "bonus": "ZJ-6.1"}
# These depend on the other players, whom a question does not describe.
_UNKNOWABLE: Final = (zj.events.TurnPassed, zj.events.RoundEnded, zj.events.TruckCleared)


def score(enclosures: Sequence[str], barn: str, rules: zj.Rules) -> Answer:
    places = [tiles_in(barn), *_enclosures(enclosures)]
    zoo, (sexed_barn, *sexed) = zj.Zoo(places[1:], places[0]), with_sexes(places)
    sheet = zj.score_zoo(zj.Zoo(sexed, sexed_barn), rules)
    text = "\n".join([*zoo_lines(zoo, (), in_full=True), "", str(sheet)])
    return Answer(text, {"enclosures": zoo.enclosures, "barn": zoo.barn}, sheet)


def ask(question: Question) -> Answer:
    question.allow_only("zoo", "barn", "opponent-barn", "trucks", "waiting")
    scene = _scene(question.described, _move(question.move))
    given = question.players
    return for_any_count(
        zj,
        possible_counts(scene, question.rules) if given is None else [given],
        lambda players: _answer(scene, players, question.rules),
        why="two have smaller trucks (ZJ-9.2)",
    )


def _answer(told: Scene, players: int, rules: zj.Rules) -> Answer:
    scene, assumed = told.completed(players, rules)
    state = scene.position(players, rules)
    legal = legal_moves(zj, state)
    if scene.move is None:
        reply = choices(legal, _DUE_UNDER[state.phase])
    else:
        try:
            events = zj.explain(state, scene.move)
        except IllegalAction as error:
            reply = ruling(scene.move, error)
        else:
            if _has_no_bonus(events) and (stocked := scene.with_stocked_barns(players, rules)):
                events = zj.explain(stocked.position(players, rules), scene.move)
                if not _has_no_bonus(events):
                    assumed.append(
                        "a barn has a tile to claim or discard, or there is no bonus (ZJ-6.1);"
                        " give the barns with --barn and --opponent-barn"
                    )
            reply = ruling(scene.move, [e for e in events if not isinstance(e, _UNKNOWABLE)])
    data: dict[str, Any] = {} if scene.move else {"legal": list(legal)}
    text = "\n".join([*_lines(told), "", reply.text]).lstrip("\n")
    return reply._replace(text=text, data=data | reply.data, assumed=assumed)


def _has_no_bonus(events: Sequence[zj.events.AnyEvent]) -> bool:
    return any(isinstance(e, zj.events.NoBonus) and e.clause == "ZJ-6.1" for e in events)


def _lines(told: Scene) -> list[str]:
    """All that was given, as it was read."""
    lines = []
    for number, truck in enumerate(told.trucks or (), 1):
        lines += tiles_line(f"truck {number}", ["taken"] if truck is None else truck)
    if told.waiting is not None:
        lines += tiles_line("waiting", told.waiting)
    if told.enclosures is not None:
        *pens, _ = zoo_lines(zj.Zoo(told.enclosures), (), in_full=True)
        lines += pens
    if told.barn is not None:
        lines += tiles_line("barn", told.barn)
    for seat, barn in enumerate(told.opponents or (), 1):
        lines += tiles_line(f"{turn_name(seat)}'s barn", barn)
    return lines


def _move(text: str) -> zj.Action | None:
    try:
        move = read_action(text, min(zj.PLAYERS)) if text else None
    except NotationError as error:
        raise with_the_tiles(error) if "unknown tile" in str(error) else error from None
    if isinstance(move, zj.Reveal):
        raise ValueError("ask about a player's move, as in 'place wolf 1' or 'take 2'")
    return move


def _scene(given: Mapping[str, Sequence[str]], move: zj.Action | None) -> Scene:
    zoo, barn, opponents, trucks, waiting = (
        given.get(flag) for flag in ("zoo", "barn", "opponent-barn", "trucks", "waiting")
    )
    return Scene(
        move=move,
        enclosures=None if zoo is None else _enclosures(zoo),
        barn=None if barn is None else _all_tiles(barn),
        opponents=None if opponents is None else list(map(_tiles, _parts(opponents))),
        trucks=None if trucks is None else list(map(_truck, _parts(trucks))),
        waiting=None if waiting is None else _all_tiles(waiting),
    )


def _parts(texts: Sequence[str]) -> list[str]:
    return [part for text in texts for part in re.split("[/|\uff0f\uff5c]", text)]


def _enclosures(texts: Sequence[str]) -> list[list[str]]:
    return [_tiles(part) for text in texts for part in _parts([text.rstrip("/ ")])]


def _truck(text: str) -> list[str] | None:
    return None if plain(text) in ("taken", "gone") else _tiles(text)


def _all_tiles(texts: Sequence[str]) -> list[str]:
    return [tile for text in texts for tile in _tiles(text)]


def _tiles(text: str) -> list[str]:
    return [] if plain(text) in _NO_TILES else tiles_in(text)
