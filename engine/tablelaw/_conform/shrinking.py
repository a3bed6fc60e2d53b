"""Cuts a game that shows a fault down to a shorter one that shows it too."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Final

from tablelaw._conform.candidate import Misbehaved
from tablelaw._conform.clues import refusal
from tablelaw._conform.differences import Difference
from tablelaw._conform.scripts import Script
from tablelaw._conform.trial import Trial, Unsupported
from tablelaw._core.errors import IllegalAction
from tablelaw._core.kit import Clue, Kit

_POSITIONS_FOR_A_FAULT: Final = 2500


def legal_part(kit: Kit, state: Any, actions: Iterable[Any]) -> tuple[list[Any], Any]:
    """The actions that stand when the illegal ones are passed over, and where they lead."""
    kept = []
    for action in actions:
        with suppress(IllegalAction):
            state = kit.game.apply(state, action)
            kept.append(action)
    return kept, state


def shrink(trial: Trial, found: Difference, clue: Clue) -> Difference | None:
    """A shorter difference with the same clue. None if it needs an earlier refused action."""
    start, limit = found.script.start, trial.compared + _POSITIONS_FOR_A_FAULT

    def retry(actions: list[Any]) -> Difference | None:
        return _shown(
            trial, [*legal_part(trial.kit, start, actions[:-1])[0], *actions[-1:]], start, clue
        )

    best = retry(list(found.script.actions))
    if best is None:
        return None
    size = len(best.script.actions) // 2
    while size and trial.compared < limit:
        actions = list(best.script.actions)
        for at in range(len(actions) - size - 1, -1, -size):
            cut = actions[:at] + actions[at + size :]
            # The candidate is slow, so it sees only cuts that leave most later moves legal.
            if len(legal_part(trial.kit, start, cut)[0]) < (at + len(cut)) // 2:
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
    start, actions = found.script.start, list(found.script.actions)
    for at in reversed(range(len(actions))):
        before, state = legal_part(trial.kit, start, actions[:at])
        if error := refusal(trial.kit, state, actions[at]):
            after = legal_part(trial.kit, start, actions[:-1])[0][len(before) :]
            if shown := _shown(trial, [*before, actions[at], *after, actions[-1]], start, clue):
                came = f"{shown.came}; refusing '{actions[at]}' has changed its position"
                return error.clause.id, shown._replace(came=came)
    return None


def _shown(trial: Trial, actions: list[Any], start: Any, clue: Clue) -> Difference | None:
    _, state = legal_part(trial.kit, start, actions[:-1])
    is_chance = actions and isinstance(actions[-1], trial.kit.chance_action)
    if is_chance and refusal(trial.kit, state, actions[-1]):
        return None  # a candidate is never sent an impossible chance outcome
    try:
        return next((d for d in trial.run(Script(start, actions)) if clue in d.clues), None)
    except (Misbehaved, Unsupported) as error:
        if isinstance(error, Misbehaved) and not error.may_restart:
            raise
        trial.candidate.stop()
        return None
