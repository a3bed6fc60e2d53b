"""Picks, for each clause, the shortest of the conformance games that turn on it."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import tablelaw
from spec.vectors.perft import perft_cases
from tablelaw._conform import KITS
from tablelaw._core.protocol import AnyGame
from tablelaw._core.seats import turn_name
from tablelaw._serve import report

FOLDER = Path(__file__).parent
_FOR_A_CLAUSE = 4
_OPTIONS: dict[str, list[dict[str, str]]] = {
    "penguin-party": [{}, {"refund": "one-chip", "leftover": "set-aside"}],
    "zooloretto-junior": [{}, {"claim": "any-tile", "homeless-baby": "any-enclosure"}],
}
# `conform` never sends a candidate an impossible chance outcome, so these are added.
_IMPOSSIBLE = {
    "penguin-party": ["deal GGG YYY", f"deal {'G' * 14} {'Y' * 14}"],
    "zooloretto-junior": [f"reveal {t}" for t in ("wolf-baby", "rabbit", "pond", "wolf-male")],
}


def _refusal(game: AnyGame, state: Any, action: Any, seat: int | None) -> str | None:
    try:
        game.apply(state, action, seat)
    except tablelaw.IllegalAction as error:
        return error.clause.id
    return None


def files() -> dict[str, str]:
    return {f"{name}.json": _document(tablelaw.game(name)) for name in tablelaw.GAMES}


def _document(game: AnyGame) -> str:
    head = {
        "format": 1,
        "game": game.NAME,
        "generated": "By tablelaw's engine. Its tests confirm every entry with a second model.",
    }
    lists = {"vectors": list(_vectors(game)), "perft": list(perft_cases(game))}
    parts = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in head.items()]
    for key, entries in lists.items():  # an entry to a line, for the sake of diffs
        parts.append(f'"{key}": [\n' + ",\n".join(map(json.dumps, entries)) + "\n]")
    return "{\n" + ",\n".join(parts) + "\n}\n"


def _vectors(game: AnyGame) -> Iterator[dict[str, Any]]:
    shortest: dict[tuple[str, bool, str], dict[str, Any]] = {}
    for options in _OPTIONS[game.NAME]:
        rules, rng = game.Rules.from_options(options), Random(0)
        for players, actions in KITS[game.NAME][0].scripts(list(game.PLAYERS), rules, rng):
            for clause, about, length, outcome in _moments(game, players, rules, actions, rng):
                key = (clause, "refuse" in outcome, about)
                # A port without options can use every vector but those that need one.
                best = shortest.get(key)
                if not best or (length < len(best["actions"]) and best["options"] == options):
                    played = list(map(str, actions[:length]))
                    set_up = {"players": players, "options": options, "actions": played}
                    expected = (
                        outcome if "refuse" in outcome else {"expect": report(outcome["state"])}
                    )
                    shortest[key] = {"clause": clause, "about": about, **set_up, **expected}
    for cited in tablelaw.clauses(game.NAME):
        for refusing in (False, True):
            own = [found for key, found in shortest.items() if key[:2] == (cited.id, refusing)]
            own.sort(key=lambda found: (not found["options"], len(found["actions"])))
            # The shortest, and the longest, which reach the clause's rarer corners.
            yield from own if len(own) <= _FOR_A_CLAUSE else own[:2] + own[2 - _FOR_A_CLAUSE :]


def _moments(
    game: AnyGame, players: int, rules: Any, actions: Sequence[Any], rng: Random
) -> Iterator[tuple[str, str, int, dict[str, Any]]]:
    """A clause, how it bears, the number of actions so far, and what is expected."""
    case = KITS[game.NAME][1].Detective(game.new_game(players, rules))
    impossible = list(map(game.parse_action, _IMPOSSIBLE[game.NAME]))
    for length, action in enumerate([*actions, None]):
        state, legal = case.state, game.legal_actions(case.state)
        clues = case.of_turn(None) + [clue for each in legal for clue in case.of_legal(each, False)]
        if case.scores_are_due():
            clues += [clue for seat in range(players) for clue in case.of_score(seat)]
        if game.winners(state):
            clues += case.of_winners()
        if length == 0:
            clues += case.of_legal(None, False)
        for clause, about in clues:
            yield clause, about, length, {"state": state}
        offers = [(each, None) for each in [*case.temptations(rng), *impossible]]
        for wrong, seat in [*offers, *[(each, rng.randrange(players)) for each in legal[:1]]]:
            if refusal := _refusal(game, state, wrong, seat):
                refused = {"action": str(wrong)} | (
                    {} if seat is None else {"seat": turn_name(seat)}
                )
                kind = type(wrong).__name__.lower() if seat is None else "move by another seat"
                yield (
                    refusal,
                    f"a refused {kind}",
                    length,
                    {"refuse": refused | {"clause": refusal}},
                )
        if action is not None:
            case.saw(action, game.apply(state, action))
