"""Says why a proof failed, in a way that can be acted on."""

import inspect
import os
from collections.abc import Iterable, Iterator
from textwrap import indent
from traceback import format_exception
from typing import Any

import attrs

import tablelaw
from spec.laws.kinds import Law
from spec.laws.theorems import Spec, is_valid
from spec.prover.proving import Failure

_HEADINGS = {
    "counterexample": "counterexample, confirmed on the real engine",
    "refusal": "not proved: the prover does not model this Python",
    "time-out": "not proved: time-out",
    "disagreement": "not proved: the prover found a failure that CPython does not confirm",
}


def _clause(id: str) -> str:
    try:
        return f"{id} {tablelaw.clause(id).title}"
    except tablelaw.UnknownClause:
        return f"{id}, which is no clause"


def _law(law: Law) -> str:
    code = law.holds.__code__
    where = f"{os.path.relpath(code.co_filename)}:{code.co_firstlineno}"
    return f"{_clause(law.clause)}: {law.holds.__name__} ({where})"


def _subjects(about: Any) -> Iterator[str]:
    if isinstance(about, Law):
        yield _law(about)
    elif isinstance(about, tuple):
        yield from (_clause(id) for id in about if isinstance(id, str))
    elif isinstance(about, Exception) and not hasattr(about, "__notes__"):
        yield "".join(format_exception(about, limit=-2)).rstrip()
    elif isinstance(about, Exception):
        yield f"{about.__notes__[0]}: {about}"
    elif isinstance(about, str):
        yield about


def _scene(spec: Spec, given: dict[str, Any]) -> Iterator[str]:
    """The position and the action, and a program that sets them up."""
    game = tablelaw.game(spec.engine.NAME)
    lines = ["import tablelaw", f"game = tablelaw.game({game.NAME!r})"]
    if "players" in given:
        rules = f"game.Rules.from_options({given['rules'].to_options()})"
        lines.append(f"print(game.new_game({given['players']}, {rules}))")
    elif "fields" in given and is_valid(spec, spec.packing.board_of(given["fields"])):
        yield str(state := attrs.evolve(given["fields"]))
        lines.append(f"state = tablelaw.from_json({tablelaw.to_json(state)!r})")
        lines.append("print(*game.legal_actions(state), game.scores(state), sep='\\n')")
        if "move" in given:
            action, seat = spec.packing.action_of(given["move"]), given["move"].seat
            yield f"Action: {action}" + ("" if seat is None else f", with seat={seat!r}")
            made = repr(action) if isinstance(action, str) else f"game.{action!r}"
            lines.append(f"print(game.apply(state, {made}, seat={seat!r}))")
    else:
        yield from (f"{name} = {value!r}" for name, value in given.items())
        return
    yield "To see it again:\n\n" + "\n".join(lines)


def described(failure: Failure, spec: Spec, theorem: Any) -> str:
    subjects = dict.fromkeys(line for about in failure.about for line in _subjects(about))
    parts = [f"{_HEADINGS[failure.kind]}, in {theorem.__name__}", indent("\n".join(subjects), "  ")]
    if failure.arguments and failure.kind != "refusal":
        given = dict(zip(inspect.signature(theorem).parameters, failure.arguments, strict=True))
        del given["game"]
        parts += _scene(spec, given)
    return "\n\n".join(parts)


def vacuous(laws: Iterable[Law]) -> str | None:
    lines = sorted(f"  {_law(law)}" for law in laws)
    return (
        "\n".join(["vacuous: these laws can never fail, or never apply", *lines]) if lines else None
    )
