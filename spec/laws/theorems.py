"""What is claimed of a game's public functions, given its laws.

Each theorem is plain Python that yields its claims. The prover runs it on every state at once,
and the tests run it on the states of real games.
"""

from typing import Any

import attrs

from spec.laws.kinds import Law
from spec.prover.proving import Alike, Claim, Claims, Example
from spec.prover.shapes import fits, same
from tablelaw import CHANCE, SPECTATOR, IllegalAction, RuleError


@attrs.frozen
class Spec:
    engine: Any  # the game's module
    packing: Any  # the module that reads its values in the rulebook's words
    cases: Any  # the module with the shapes of its states and moves
    rulebook: tuple[Law, ...]
    table: tuple[Law, ...]  # the laws that forbid moves, by row
    wanted: tuple[Law, ...]  # the laws to prove


def _laws(laws: tuple[Law, ...], kind: str) -> tuple[Law, ...]:
    return tuple([law for law in laws if law.kind == kind])


def is_valid(game: Spec, board: Any) -> bool:
    return all([law.holds(board) for law in _laws(game.rulebook, "invariant")])


def _has_a_case(game: Spec, state: Any) -> bool:
    return any([fits(state, shape) for shape in game.cases.STATES])


def _forbidding(game: Spec, board: Any, move: Any) -> int | None:
    """The place in the table of the first law that forbids the move."""
    for place, law in enumerate(game.table):
        if law.holds(board, move):
            return place
    return None


def _refusal_due(game: Spec, board: Any, move: Any) -> str | None:
    place = _forbidding(game, board, move)
    return None if place is None else game.table[place].clause


def _permitting(game: Spec, board: Any, move: Any) -> tuple[str, ...]:
    return tuple([law.clause for law in _laws(game.rulebook, "permits") if law.holds(board, move)])


def _is_sound(game: Spec, state: Any) -> Claims:
    yield Claim("the cases cover the state that results", _has_a_case(game, state), True)
    yield Claim("the state that results stores nothing stale", same(state, attrs.evolve(state)))
    for law in _laws(game.wanted, "invariant"):
        yield Claim(law, law.holds(game.packing.board_of(state)))


def _worked_out(game: Spec, state: Any) -> Claims:
    for clause, ours, theirs in game.packing.worked_out(state):
        yield Alike((clause,), ours, theirs)


def a_new_game_is_lawful(game: Spec, players: int, rules: Any) -> Claims:
    if not game.packing.can_be_written(rules):
        return
    options = game.packing.options_of(rules)
    due = [law for law in _laws(game.rulebook, "forbids_set_up") if law.holds(players, options)]
    for law in _laws(game.wanted, "forbids_set_up"):
        yield Example(law, law in due)
    for law in _laws(game.wanted, "default"):
        yield Example(law, not law.holds(options))
        yield Claim(law, law.holds(game.packing.options_of(game.engine.Rules())))
    clauses = tuple([law.clause for law in due])
    try:
        state = game.engine.new_game(players, rules)
    except RuleError as error:
        yield Claim((*clauses, error.clause.id), clauses == (error.clause.id,))
        return
    board = game.packing.board_of(state)
    yield Claim(clauses, not due and board.players == players)
    for law in _laws(game.wanted, "set_up"):
        yield Claim(law, law.holds(options, board))
    if rules == game.engine.Rules():
        yield Claim("the rules may be left out", game.engine.new_game(players) == state)
    yield from _is_sound(game, state)


def violations_accepts_only_states_with_a_case(game: Spec, state: Any) -> Claims:
    if not game.engine.violations(state):
        yield Claim("the cases cover what `violations` accepts", _has_a_case(game, state))


def violations_accepts_just_the_lawful_states(game: Spec, fields: Any) -> Claims:
    state = attrs.evolve(fields)
    board = game.packing.board_of(state)
    found = game.engine.violations(state)
    if not found:
        yield from _worked_out(game, state)
        for law in _laws(game.wanted, "invariant"):
            yield Claim(law, law.holds(board))
    if is_valid(game, board):
        yield from _worked_out(game, state)
        yield Claim(tuple([fault.clause.id for fault in found]), not found)


def apply_follows_the_laws(game: Spec, fields: Any, move: Any, may_pass: bool) -> Claims:
    state = attrs.evolve(fields)
    before = game.packing.board_of(state)
    if not (is_valid(game, before) and game.packing.can_be_written(move)):
        return
    due = _refusal_due(game, before, move)
    yield from _worked_out(game, state)
    try:
        result = game.engine.apply(state, game.packing.action_of(move), move.seat)
    except IllegalAction as error:
        about = (due,) if due else _permitting(game, before, move)
        yield Claim((*about, error.clause.id), error.clause.id == due, in_one_piece=True)
        return
    lawful = may_pass and due is None
    yield Claim((due,), lawful and bool(_permitting(game, before, move)), in_one_piece=True)
    if lawful:
        yield from _worked_out(game, result)
        for law in _laws(game.wanted, "effect"):
            yield Claim(law, law.holds(before, move, game.packing.board_of(result)))
        if any([law.clause in game.cases.NEED_LEMMAS for law in game.wanted]):
            yield from game.cases.lemmas(before, move, game.packing.board_of(result))
        yield from _is_sound(game, result)


def legal_actions_lists_each_lawful_move_once(game: Spec, fields: Any, move: Any) -> Claims:
    state = attrs.evolve(fields)
    board, action = game.packing.board_of(state), game.packing.action_of(move)
    if not is_valid(game, board):
        return
    listed, due = game.engine.legal_actions(state), _refusal_due(game, board, move)
    times = due is None and game.engine.to_move(state) is not CHANCE
    yield Claim(
        (due,) if due else _permitting(game, board, move), listed.count(action) == times, True
    )
    real = [game.packing.has_a_case(one) and same(one, attrs.evolve(one)) for one in listed]
    yield Claim("the cases cover what is listed", type(listed) is tuple and all(real))


def the_answers_follow_the_laws(game: Spec, fields: Any) -> Claims:
    state, engine = attrs.evolve(fields), game.engine
    board = game.packing.board_of(state)
    if not is_valid(game, board):
        return
    is_whole = same(state, game.packing.state_of(board))
    has_a_case = fits(board, game.cases.BOARDS[board.players])
    yield Claim("the board says all that the state holds", is_whole and has_a_case, True)
    for law in _laws(game.wanted, "answer"):
        yield Claim(law, law.holds(board, game.packing.answers_about(engine, state)))
    for law in _laws(game.wanted, "knowledge"):
        for seat in (*range(board.players), SPECTATOR):
            view = engine.view(state, seat)
            yield Claim(law, same(view, game.packing.view_showing(law.holds(board, seat))))
            for ask in (engine.to_move, engine.scores, engine.winners):
                yield Claim(law, same(ask(view), ask(state)))
            yield Claim(law, engine.to_move(state) == seat or engine.legal_actions(view) == ())
        if isinstance(mover := engine.to_move(state), int):
            listed = engine.legal_actions(engine.view(state, mover))
            yield Claim(law, same(listed, engine.legal_actions(state)))


def the_laws_leave_one_next_board(
    game: Spec, before: Any, move: Any, one: Any, other: Any
) -> Claims:
    """Two boards that follow the laws, and agree in the fields so far, agree in the next too."""
    if not (is_valid(game, before) and game.packing.can_be_written(move)):
        return
    if _forbidding(game, before, move) is not None:
        return
    settled: list[str] = []
    for names, laws in game.cases.SETTLED_BY:
        rival = type(one)(
            *[(one if name in settled else other)[n] for n, name in enumerate(one._fields)]
        )
        if _follows(laws, before, move, one) and _follows(laws, before, move, rival):
            for name, ours, theirs in zip(one._fields, one, rival, strict=True):
                if name in names:
                    yield Claim(f"the laws determine the next {name}", ours == theirs, True)
        settled += names
    yield Claim("the laws determine every field", all([name in settled for name in one._fields]))


def _follows(laws: Any, before: Any, move: Any, after: Any) -> bool:
    effects = [law.holds(before, move, after) for law in laws if law.kind == "effect"]
    return all(effects + [law.holds(after) for law in laws if law.kind == "invariant"])


def the_case_is_possible(game: Spec, fields: Any) -> Claims:
    if is_valid(game, game.packing.board_of(attrs.evolve(fields))):
        yield Example("the case", True)


def every_law_can_fail(game: Spec, board: Any, move: Any, any_board: Any, answers: Any) -> Claims:
    for law in _laws(game.wanted, "invariant"):
        yield Example(law, not law.holds(any_board))
    for law in _laws(game.wanted, "set_up"):
        yield Example(law, not law.holds(board.options, any_board))
    if not (is_valid(game, board) and game.packing.can_be_written(move)):
        return
    for law in _laws(game.wanted, "answer"):
        yield Example(law, not law.holds(board, answers))
    place = _forbidding(game, board, move)
    for law in _laws(game.wanted, "forbids"):
        yield Example(law, place == game.table.index(law))
    if place is None:
        for law in _laws(game.wanted, "permits"):
            yield Example(law, law.holds(board, move))
        for law in _laws(game.wanted, "effect"):
            yield Example(law, not law.holds(board, move, any_board))
