"""What is claimed of a game's public functions, given its laws.

Each theorem is plain Python that yields its claims. The prover runs it on every state at once, and
CPython runs it on the states of real games.
"""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import attrs

from tablelaw._core.clauses import Clause
from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.seats import CHANCE, REFEREE, SPECTATOR
from tablelaw._proving.declaring import Law
from tablelaw._symbolic.prover import Claim, Given, fits

Claims: TypeAlias = Iterator[Claim | Given]


@attrs.frozen
class Spec:
    game: Any  # its module
    shapes: Any  # the module with the shapes of its states and actions
    laws: tuple[Law, ...]  # to be proved
    assumed: tuple[Law, ...] = ()  # invariants, which the state before a move may rely on
    kept: tuple[Law, ...] = ()  # invariants, which are proved of the state after a move
    # If the laws are complete: all of them, and the fields in the order in which they are settled.
    all_laws: tuple[Law, ...] = ()
    settling: tuple[tuple[str, ...], ...] = ()
    clauses: tuple[str, ...] = ()
    is_whole: bool = False  # whether to prove also what belongs to no one law
    is_real: bool = False  # whether the states come from real games, and so need no check


def of_kind(laws: tuple[Law, ...], kind: str) -> tuple[Law, ...]:
    return tuple([law for law in laws if law.kind == kind])


def is_valid(spec: Spec, state: Any) -> bool:
    """The one hypothesis of every proof, with any invariants that are proved alongside."""
    if spec.is_real:
        return True
    return not spec.game.violations(state) and all(law.function(state) for law in spec.assumed)


def _stays_valid(spec: Spec, state: Any) -> Claims:
    if spec.is_whole:
        yield Claim("the proofs cover the state that results", fits(state, spec.shapes.states))
        yield Claim("the state that results is valid", spec.game.violations(state), ())
    for law in spec.kept:
        yield Claim(law, law.function(state))


def a_new_game_is_lawful(spec: Spec, players: int, rules: Any) -> Claims:
    for law in of_kind(spec.laws, "default"):
        yield Claim(law, law.function(spec.game.Rules()))
    try:
        state, refused_under = spec.game.new_game(players, rules), None
    except RuleError as error:
        state, refused_under = None, error.clause.id
    for law in of_kind(spec.all_laws or spec.laws, "forbids_set_up"):
        if law.function(players, rules):
            yield _refusal(spec, law, refused_under)
    if spec.all_laws:
        forbidding = of_kind(spec.all_laws, "forbids_set_up")
        if not any([law.function(players, rules) for law in forbidding]):
            yield Claim("a set-up that no law forbids is accepted", refused_under, None)
    yield Given(refused_under is None)
    for law in of_kind(spec.laws, "set_up"):
        yield Claim(law, law.function(players, rules, state))
    if spec.is_whole and rules == spec.game.Rules():
        yield Claim("the rules may be left out", spec.game.new_game(players), state)
    yield from _stays_valid(spec, state)


def _refusal(spec: Spec, law: Law, refused_under: str | None) -> Claim:
    if spec.all_laws:
        return Claim(law, refused_under, law.clause)
    return Claim(law, refused_under is not None)


def the_proofs_cover_every_valid_state(spec: Spec, state: Any) -> Claims:
    yield Given(not spec.game.violations(state))
    yield Claim("the proofs cover what `violations` accepts", fits(state, spec.shapes.states))


def a_valid_state_keeps_the_invariants(spec: Spec, state: Any) -> Claims:
    yield Given(is_valid(spec, state))
    for law in of_kind(spec.laws, "invariant"):
        yield Claim(law, law.function(state))


def a_violation_names_a_broken_clause(spec: Spec, state: Any) -> Claims:
    """So `violations` asks no more of a state than the invariants do."""
    laws = of_kind(spec.all_laws, "invariant")
    broken = [law.clause for law in laws if not law.function(state)]
    for violation in spec.game.violations(state):
        for clause in spec.clauses:
            if violation.clause.id == clause:
                yield Claim(("a violation rightly names", clause), clause in broken)
        yield Claim("a violation names a clause", violation.clause.id in spec.clauses)


def the_answers_follow_the_laws(spec: Spec, state: Any, viewer: Any) -> Claims:
    game = spec.game
    yield Given(is_valid(spec, state))
    view = game.view(state, viewer)
    for law in of_kind(spec.laws, "answer"):
        for position in (state, view):
            if not isinstance(position, law.concerns):
                continue
            if len(law.parameters) == 2:
                yield Claim(law, law.function(position, answer_to(game, law, position)))
            for seat in _seats_for(law, state, viewer):
                yield Claim(law, law.function(position, seat, answer_to(game, law, position, seat)))
    if spec.is_whole:
        yield Claim("the referee's view is the state", game.view(state, REFEREE), state)
        # `==` takes True for 1, and 99 for SPECTATOR.
        yield Claim("a view's seat keeps its type", type(view.seat) is type(viewer))
        for position in (state, view):
            numbers = (game.to_move(position), *game.scores(position), *game.winners(position))
            yield Claim("no seat or score is a bool", bool not in [type(x) for x in numbers])


def _seats_for(law: Law, state: Any, viewer: Any) -> tuple[Any, ...]:
    if len(law.parameters) == 2:
        return ()
    return (viewer,) if law.parameters[-1] == "view" else tuple(range(state.players))


def answer_to(game: Any, law: Law, position: Any, *seat: Any) -> Any:
    functions = {
        "legal_actions": game.legal_actions,
        "odds": game.odds,
        "score_sheet": game.score_sheet,
        "scores": game.scores,
        "to_move": game.to_move,
        "view": game.view,
        "winners": game.winners,
    }
    question = law.parameters[-1]
    if question in functions:
        return functions[question](position, *seat)
    return getattr(position, question)(*seat) if law.calls else getattr(position, question)


def resample_gives_a_valid_state(spec: Spec, state: Any, viewer: Any, luck: Any) -> Claims:
    """`luck` is whatever the random numbers lead to. If it is the truth, it must be accepted."""
    game = spec.game
    yield Given(is_valid(spec, state))
    view = game.view(state, viewer)
    truth = spec.shapes.hidden_part(state)
    yield Claim("resample can give the true state", game.resample(view, truth), state)
    yield Given(_fits_the_view(game, view, luck))
    guess = game.resample(view, luck)
    yield Claim("resample gives a state with the same view", game.view(guess, viewer), view)
    yield from _stays_valid(spec, guess)


def _fits_the_view(game: Any, view: Any, luck: Any) -> bool:
    try:
        game.resample(view, luck)
    except RuleError:
        return False
    return True


def refusing_clause(game: Any, state: Any, action: Any, seat: Any) -> str | None:
    try:
        applied(game, state, action, seat)
    except IllegalAction as error:
        return error.clause.id
    return None


def is_accepted(game: Any, state: Any, action: Any) -> bool:
    return refusing_clause(game, state, action, None) is None


def applied(game: Any, state: Any, action: Any, seat: Any) -> Any:
    return game.apply(state, action) if seat is None else game.apply(state, action, seat)


def forbids(law: Law, state: Any, action: Any, seat: Any) -> bool:
    if not isinstance(action, law.concerns):
        return False
    return bool(law.function(*(state, action, seat)[: len(law.parameters)]))


def apply_refuses_what_is_forbidden(spec: Spec, state: Any, action: Any, seat: Any) -> Claims:
    game = spec.game
    yield Given(is_valid(spec, state))
    refused_under = refusing_clause(game, state, action, seat)
    for law in of_kind(spec.all_laws or spec.laws, "forbids"):
        is_forbidden = forbids(law, state, action, seat)
        if is_forbidden:
            yield _refusal(spec, law, refused_under)
        if spec.all_laws:
            yield Given(not is_forbidden)
    if spec.all_laws:
        yield Claim("an action that no law forbids is accepted", refused_under, None)
        yield Given(refused_under is None)
        after = applied(game, state, action, seat)
        yield Claim("naming the seat changes nothing", after, game.apply(state, action))
        yield Claim("the proofs cover what is accepted", fits(action, spec.shapes.actions))


def legal_actions_lists_what_is_accepted(spec: Spec, state: Any, action: Any) -> Claims:
    game = spec.game
    yield Given(is_valid(spec, state))
    listed, refused_under = game.legal_actions(state), refusing_clause(game, state, action, None)
    is_due = refused_under is None and game.to_move(state) is not CHANCE
    yield Claim("legal_actions lists just what apply accepts", (action in listed) == is_due)


def legal_actions_is_a_sound_list(spec: Spec, state: Any) -> Claims:
    game = spec.game
    listed, every = game.legal_actions(state), spec.shapes.all_actions(state.players)
    places = [_place_in(every, action) for action in listed]
    yield Claim("legal_actions is a tuple", type(listed) is tuple)
    yield Claim("all_actions has each legal action", -1 not in places)
    about = "the legal actions' indexes in all_actions rise, and none comes twice"
    yield Claim(about, places, sorted(set(places)))
    for viewer in (*range(state.players), SPECTATOR):
        seen = game.legal_actions(game.view(state, viewer))
        due = listed if game.to_move(state) == viewer else ()
        yield Claim(
            ("only the mover's view has the legal actions; this one is of", viewer), seen, due
        )
    covered = [fits(action, spec.shapes.actions) for action in listed]
    yield Claim("the proofs cover what is listed", all(covered))


def _place_in(actions: tuple[Any, ...], action: Any) -> int:
    return actions.index(action) if action in actions else -1


def _follows(law: Law, before: Any, action: Any, after: Any) -> Any:
    return not isinstance(action, law.concerns) or law.function(before, action, after)


def a_move_follows_the_laws(spec: Spec, state: Any, action: Any) -> Claims:
    yield Given(is_valid(spec, state))
    yield Given(is_accepted(spec.game, state, action))
    after = spec.game.apply(state, action)
    for law in of_kind(spec.laws, "effect"):
        yield Claim(law, _follows(law, state, action, after))
    yield from _stays_valid(spec, after)


def explain_gives_the_events(spec: Spec, state: Any, action: Any, viewer: Any) -> Claims:
    game = spec.game
    yield Given(is_valid(spec, state))
    yield Given(is_accepted(game, state, action))
    after = game.apply(state, action)
    told = game.explain(state, action, viewer)
    watcher = SPECTATOR if viewer is None else viewer
    seen = game.view(state, watcher), spec.shapes.concealed(action), game.view(after, watcher)
    due: tuple[Any, ...] = ()
    for law in of_kind(spec.all_laws or spec.laws, "announces"):
        if isinstance(action, law.concerns):
            own = tuple(law.function(*seen))
            due += own
            if not spec.all_laws:
                yield Claim(law, all([event in told for event in own]))
    if spec.all_laws:
        yield Claim("explain gives just the events that the laws announce", told, due)
        # `==` takes an id for its clause.
        yield Claim("each event has a Clause", all([type(x.clause) is Clause for x in told]))
        if watcher is SPECTATOR:
            yield Claim(
                "with no viewer, explain is for a spectator", game.explain(state, action), due
            )


def the_laws_allow_one_next_state(
    spec: Spec, state: Any, action: Any, one: Any, other: Any
) -> Claims:
    """Two states that follow the laws, and share the fields settled so far, share the next too."""
    yield Given(is_valid(spec, state))
    yield Given(is_accepted(spec.game, state, action))
    is_compared = fits(spec.game.apply(state, action), spec.shapes.rivals, state.players)
    yield Claim("the state that results is among those compared", is_compared)
    effects = of_kind(spec.laws, "effect")
    yield Given(all([_may_follow(law, state, action, one) for law in effects]))
    settled: tuple[str, ...] = ()
    for names in spec.settling:
        fields = [getattr(one if name in settled else other, name) for name in spec.shapes.FIELDS]
        twin = type(one)(*fields)
        if all([_may_follow(law, state, action, twin) for law in effects]):
            for name in names:
                about = "the laws allow only one next", name
                yield Claim(about, getattr(twin, name), getattr(one, name))
        settled += names
    yield Claim("the laws settle every field", sorted(settled), sorted(spec.shapes.FIELDS))


def _may_follow(law: Law, before: Any, action: Any, after: Any) -> Any:
    try:
        return _follows(law, before, action, after)
    except (AssertionError, LookupError):
        return False


Theorem: TypeAlias = Callable[..., Claims]
