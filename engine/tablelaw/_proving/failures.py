"""Says why a law is not proved, in a way that can be acted on."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from traceback import extract_tb, format_exception_only
from typing import Any, Final, Literal, TypeAlias

import attrs

from tablelaw._core.clauses import Clause
from tablelaw._core.reports import Event, Violation
from tablelaw._core.seats import REFEREE, turn_name
from tablelaw._json import to_json
from tablelaw._proving import theorems
from tablelaw._proving.checking import Trial, faults
from tablelaw._proving.comparisons import false_comparison
from tablelaw._proving.declaring import Law, short_path
from tablelaw._proving.real_games import Game
from tablelaw._proving.theorems import Spec
from tablelaw._records.record import Record
from tablelaw._symbolic.prover import Claim

Kind: TypeAlias = Literal[
    "refuted", "counterexample", "time-out", "disagreement", "unsupported", "error"
]
HEADINGS: Final[dict[Kind, str]] = {
    "refuted": "counterexample, from a real game",
    "counterexample": "counterexample, confirmed in CPython, which a real game may never reach",
    "time-out": "not proved: the solver gave up",
    "disagreement": "not proved: the prover and CPython disagree, which is a fault in tablelaw",
    "unsupported": "not proved: the prover does not model this Python",
    "error": "error",
}
_MISTAKES: Final = (AttributeError, NameError, TypeError)


@attrs.frozen
class Failure:
    kind: Kind
    subject: str
    details: str
    laws: tuple[Law, ...] = ()  # none, if it is about what the laws say together
    record: str | None = None
    trial: Trial | None = None

    def __str__(self) -> str:
        return f"{HEADINGS[self.kind]}\n{self.subject}\n\n{self.details}".rstrip()


def subject_of(about: Any) -> str:
    if not isinstance(about, Law):
        return " ".join(map(_shown, about)) if isinstance(about, tuple) else str(about)
    title = f"{about.clause} {Clause(about.clause).title}: " if about.clause else ""
    return f"{title}{about.name} ({about.place})" + f"\n{about.sentence}" * bool(about.sentence)


def failure_of(
    spec: Spec, trial: Trial, fault: Claim | Exception, laws: list[Law], game: Game | None = None
) -> Failure:
    """The failure that CPython has shown, in a real game if there is one."""
    kind: Kind = "refuted" if game else "counterexample"
    if isinstance(fault, Claim):
        subject, found = subject_of(fault.about), [*_values(spec, trial, fault)]
    else:
        subject, found = (
            subject_of(laws[0] if laws else "the engine raises"),
            [_raised(fault, laws)],
        )
        kind = "error" if laws and isinstance(fault, _MISTAKES) else kind
    if kind == "error":
        return Failure(kind, subject, found[0], tuple(laws))
    record = _record(spec, trial, game) if game else None
    parts = ["\n".join(found), *_scene(spec, trial), *_how_to_see_it(spec, trial, record)]
    return Failure(kind, subject, "\n\n".join(filter(None, parts)), tuple(laws), record, trial)


def _raised(error: Exception, laws: list[Law]) -> str:
    frames = extract_tb(error.__traceback__)
    folders = [Path(inspect.unwrap(law.function).__code__.co_filename).parent for law in laws]
    own = [frame for frame in frames if Path(frame.filename).parent in folders]
    where = f"{short_path(own[-1].filename)}:{own[-1].lineno}" if own else None
    where = where or (laws[0].place if laws else f"{frames[-1].filename}:{frames[-1].lineno}")
    return f"{short_path(where)}: {format_exception_only(error)[-1].strip()}"


def _values(spec: Spec, trial: Trial, claim: Claim) -> Iterator[str]:
    if claim.expected is not True:
        yield f"Expected: {_shown(claim.expected)}"
        yield f"Got:      {_shown(claim.got)}"
    elif isinstance(claim.about, Law):
        yield from false_comparison(claim.about.function, lambda: faults(spec, trial))


def _shown(value: Any) -> str:
    if isinstance(value, tuple) and value and all(isinstance(x, Event) for x in value):
        return "".join(f"\n  {event.clause} {event!r}" for event in value)
    if isinstance(value, tuple) and value and all(isinstance(x, Violation) for x in value):
        return "".join(f"\n  {violation}" for violation in value)
    return value if isinstance(value, str) else repr(value)


def _named(trial: Trial) -> dict[str, Any]:
    names = list(inspect.signature(trial.theorem).parameters)[1:]
    return dict(zip(names, trial.arguments, strict=True))


def _is_sound(spec: Spec, state: Any) -> bool:
    try:
        return not spec.game.violations(state)
    except Exception:  # noqa: BLE001 - that may be the very fault
        return False


def _scene(spec: Spec, trial: Trial) -> Iterator[str]:
    given = _named(trial)
    state = given.pop("state", None)
    if state is None or not _is_sound(spec, state):
        yield "\n".join(f"{name} = {value!r}" for name, value in _named(trial).items())
        return
    usual = spec.game.new_game(state.players).rules.to_options()
    options = [f"{k}: {v}" for k, v in state.rules.to_options().items() if usual[k] != v]
    facts = [f"Options: {'; '.join(options)}"] * bool(options)
    for name in "viewer", "seat":
        if (seat := given.pop(name, None)) is not None:
            facts.append(f"{name.title()}: {'referee' if seat is REFEREE else turn_name(seat)}")
    action = given.pop("action", NotImplemented)
    facts += [f"{name} = {value!r}" for name, value in given.items()]
    yield "\n".join(facts)
    if action is NotImplemented:
        yield str(state)
        return
    yield f"Before the move:\n{state}"
    yield f"The move, by {turn_name(spec.game.to_move(state))}: {action}"
    try:
        after = spec.game.apply(state, action)
        yield f"After the move:\n{after if _is_sound(spec, after) else repr(after)}"
    except Exception as error:  # noqa: BLE001 - a refusal, or the very fault
        yield f"It raises {type(error).__name__}: {error}"


def _record(spec: Spec, trial: Trial, game: Game) -> str:
    action = _named(trial).get("action")
    last = [action] if trial.theorem is not theorems.a_new_game_is_lawful and action else []
    return str(Record(spec.game, game.start.players, game.actions + last, rules=game.start.rules))


def _how_to_see_it(spec: Spec, trial: Trial, record: str | None) -> Iterator[str]:
    state = _named(trial).get("state")
    if record:
        yield f"The game, which `tablelaw show` can replay:\n\n{record}"
    elif state and _is_sound(spec, state):
        yield f"The position, for `tablelaw.from_json`:\n\n{to_json(state)}"
