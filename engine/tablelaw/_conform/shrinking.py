"""Cuts a game that shows a fault down to a shorter one that shows it too."""

from collections.abc import Iterable
from typing import Any, Final

from tablelaw._conform.candidate import Misbehaved
from tablelaw._conform.clues import refusal
from tablelaw._conform.trial import Difference, Script, Trial, Unsupported
from tablelaw._core.kit import Clue

_POSITIONS_FOR_A_FAULT: Final = 2500


def legal_part(trial: Trial, players: int, actions: Iterable[Any]) -> tuple[list[Any], Any]:
    """The actions that stand when the illegal ones are passed over, and where they lead."""
    kept, state = [], trial.game.new_game(players, trial.rules)
    for action in actions:
        if not refusal(trial.kit, state, action):
            kept.append(action)
            state = trial.game.apply(state, action)
    return kept, state


def shrink(trial: Trial, found: Difference, clue: Clue) -> Difference | None:
    """A shorter difference with the same clue. None if it needs an earlier refused action."""
    players, limit = found.script.players, trial.compared + _POSITIONS_FOR_A_FAULT

    def retry(actions: list[Any]) -> Difference | None:
        return _shown(
            trial, [*legal_part(trial, players, actions[:-1])[0], *actions[-1:]], players, clue
        )

    best = retry(list(found.script.actions))
    if best is None:
        return None
    size = len(best.script.actions) // 2
    while size and trial.compared < limit:
        actions = list(best.script.actions)
        for start in range(len(actions) - size - 1, -1, -size):
            cut = actions[:start] + actions[start + size :]
            # The candidate is slow, so it sees only cuts that leave most later moves legal.
            if len(legal_part(trial, players, cut)[0]) < (start + len(cut)) // 2:
                continue
            if (shorter := retry(cut)) or trial.compared >= limit:
                best = shorter or best
                size = min(size, len(best.script.actions) // 2)
                break
        else:
            size = size // 2 if size > 8 else size - 1
    return best


def disturbing_refusal(
    trial: Trial, found: Difference, clue: Clue
) -> tuple[str, Difference] | None:
    """The clause of a refused action that leads to the difference, and a game with just that."""
    players, actions = found.script.players, list(found.script.actions)
    for at in reversed(range(len(actions))):
        before, state = legal_part(trial, players, actions[:at])
        if error := refusal(trial.kit, state, actions[at]):
            after = legal_part(trial, players, actions[:-1])[0][len(before) :]
            if shown := _shown(trial, [*before, actions[at], *after, actions[-1]], players, clue):
                came = f"{shown.came}; refusing '{actions[at]}' has changed its position"
                return error.clause.id, shown._replace(came=came)
    return None


def _shown(trial: Trial, actions: list[Any], players: int, clue: Clue) -> Difference | None:
    _, state = legal_part(trial, players, actions[:-1])
    is_chance = actions and isinstance(actions[-1], trial.kit.chance_action)
    if is_chance and refusal(trial.kit, state, actions[-1]):
        return None  # a candidate is never sent an impossible chance outcome
    try:
        return next((d for d in trial.run(Script(players, actions)) if clue in d.clues), None)
    except (Misbehaved, Unsupported) as error:
        if isinstance(error, Misbehaved) and not error.may_restart:
            raise
        trial.candidate.stop()
        return None
