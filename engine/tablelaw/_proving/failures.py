"""Says why a law is not proved, in a way that can be acted on."""

import inspect
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from traceback import extract_tb
from typing import Any, Final, Literal, TypeAlias

import attrs

from tablelaw._core.clauses import Clause
from tablelaw._core.reports import Event, Violation
from tablelaw._core.seats import REFEREE, SPECTATOR, turn_name
from tablelaw._json import to_json
from tablelaw._proving import theorems
from tablelaw._proving.checking import NoTruthValue, Trial, faults
from tablelaw._proving.comparisons import false_comparison
from tablelaw._proving.declaring import Law, short_path
from tablelaw._proving.loading import own_folder
from tablelaw._proving.real_games import Game
from tablelaw._proving.theorems import Spec
from tablelaw._records.record import Record
from tablelaw._registry import kit
from tablelaw._symbolic.prover import Claim

Kind: TypeAlias = Literal[
    "refuted", "counterexample", "time-out", "disagreement", "crash", "unsupported", "error"
]
HEADINGS: Final[dict[Kind, str]] = {
    "refuted": "counterexample from a real game, which refutes the law",
    "counterexample": "counterexample, confirmed in CPython, which a real game may never reach",
    "time-out": "not proved: the solver gave up",
    "disagreement": "not proved: the prover and CPython disagree, which is a fault in tablelaw",
    "crash": "not proved: the prover stopped",
    "unsupported": "not proved: the prover does not model this Python",
    "error": "error: the law has a mistake",
}
_ADVICE: Final[dict[Kind, str]] = {
    "counterexample": "If no game can reach it, add an invariant that rules it out to this file.",
    "time-out": "It may help to split the law into smaller ones.",
}
_MISTAKES: Final = (AttributeError, NameError, TypeError)


@attrs.frozen
class Failure:
    kind: Kind
    subject: str
    details: str = ""
    laws: tuple[Law, ...] = ()  # none, if it is about what the laws say together
    record: str | None = None
    trial: Trial | None = None

    def __str__(self) -> str:
        parts = [f"{HEADINGS[self.kind]}\n{self.subject}", self.details.rstrip()]
        is_a_users = any(Path(law.file).parent != own_folder(law.game) for law in self.laws)
        advice = _ADVICE.get(self.kind) if is_a_users else None
        return "\n\n".join(filter(None, [*parts, advice]))


def subject_of(about: Any) -> str:
    if not isinstance(about, Law):
        return " ".join(map(_shown, about)) if isinstance(about, tuple) else str(about)
    title = f"{about.clause} {Clause(about.clause).title}: " if about.clause else ""
    return f"{title}{about.title} ({about.place})" + f"\n{about.sentence}" * bool(about.sentence)


def failure_of(
    spec: Spec, trial: Trial, fault: Claim | Exception, laws: list[Law], game: Game | None = None
) -> Failure:
    """The failure that CPython has shown, in a real game if there is one."""
    kind: Kind = "refuted" if game else "counterexample"
    if isinstance(fault, Claim):
        subject, found = subject_of(fault.about), "\n".join(_values(spec, trial, fault))
    else:
        subject, found = subject_of(laws[0] if laws else "the engine raises"), _raised(fault, laws)
        if laws and isinstance(fault, _MISTAKES):
            return Failure("error", subject, found, tuple(laws))
    record = _record(spec, trial, game) if game else None
    parts = [found, *_scene(spec, trial, laws), *_how_to_see_it(spec, trial, record)]
    return Failure(kind, subject, "\n\n".join(filter(None, parts)), tuple(laws), record, trial)


def _raised(error: Exception, laws: list[Law]) -> str:
    """The error, at the last line that it passed through in the law's folder."""
    frames = extract_tb(error.__traceback__)
    own = [f for f in frames for law in laws if Path(f.filename).parent == Path(law.file).parent]
    last = (own or frames)[-1]
    where = laws[0].place if laws and not own else f"{short_path(last.filename)}:{last.lineno}"
    kind = "" if isinstance(error, NoTruthValue) else f"{type(error).__name__}: "
    text = f"{where}: {kind}{error}".removesuffix(": ")
    if isinstance(error, AttributeError):
        for name in get_close_matches(error.name or "", dir(error.obj), n=1):
            text += f"; did you mean '{name}'?"
    return text


def _values(spec: Spec, trial: Trial, claim: Claim) -> Iterator[str]:
    law = claim.about
    if claim.expected is not True:
        yield f"Expected: {_shown(claim.expected)}"
        yield f"Got:      {_shown(claim.got)}"
    elif not isinstance(law, Law):
        return
    elif law.kind in ("forbids", "forbids_set_up"):
        yield "The law forbids this, but the game accepts it."
    elif law.kind == "announces":
        state, action, viewer = trial.arguments
        watcher = SPECTATOR if viewer is None else viewer
        before, after = [
            spec.game.view(x, watcher) for x in (state, spec.game.apply(state, action))
        ]
        due = tuple(law.function(before, spec.shapes.concealed(action), after))
        yield f"Expected, among the events: {_shown(due)}"
        yield f"Got: {_shown(tuple(spec.game.explain(state, action, viewer)))}"
    else:  # alone, since laws that are made in a loop share their code
        own = {part: (law,) * (law in getattr(spec, part)) for part in ("laws", "kept")}
        alone = attrs.evolve(spec, **own, assumed=())  # type: ignore[arg-type]
        yield from false_comparison(law.function, lambda: faults(alone, trial))


def _shown(value: Any) -> str:
    if isinstance(value, tuple) and value and all(isinstance(x, Event) for x in value):
        return "".join(f"\n  {event!r}" for event in value)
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


def _scene(spec: Spec, trial: Trial, laws: list[Law]) -> Iterator[str]:
    given = _named(trial)
    state = given.pop("state", None)
    if state is None or not _is_sound(spec, state):
        yield "\n".join(f"{name} = {value!r}" for name, value in _named(trial).items())
        return
    usual = spec.game.new_game(state.players).rules.to_options()
    options = [f"{k}: {v}" for k, v in state.rules.to_options().items() if usual[k] != v]
    facts = [f"Options other than the default: {'; '.join(options)}"] * bool(options)
    if any(law.concerns == (spec.game.State,) and "view" not in law.parameters for law in laws):
        given.pop("viewer", None)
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
    elif state and _is_sound(spec, state) and hasattr(kit(spec.game), "documents"):
        yield f"The position, for `tablelaw.from_json`:\n\n{to_json(state)}"
