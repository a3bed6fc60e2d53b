"""How the engine's values read in the rulebook's words. Only this module knows their packing."""

from typing import Any, get_args

from spec.laws.zooloretto_junior.words import TILE_NAMES, Answers, Board, Enclosure, Move, Options
from tablelaw import zooloretto_junior as zj

PackedEnclosure: Any = type(zj.new_game(2)._enclosures[0][0])


def options_of(rules: zj.Rules) -> Options:
    return Options(rules.species, rules.enclosure_points, rules.claim, rules.homeless_baby)


def board_of(state: zj.State) -> Board:
    zoos = [
        tuple([Enclosure(pen.species, pen.kinds[:4], pen.kinds[4:]) for pen in zoo])
        for zoo in state._enclosures
    ]
    table = state.phase, state.active_seat, state._waiting, state._trucks, state._out
    heaps = state._barns, state._unseen, state._unborn, state._removed
    return Board(options_of(state.rules), len(state._out), *table, tuple(zoos), *heaps)


def worked_out(state: zj.State) -> list[tuple[str, bool, bool]]:
    return []


def _fields(board: Board) -> tuple[Any, ...]:
    rules = object.__new__(zj.Rules)
    for name, value in zip(Options._fields, board.options, strict=True):
        object.__setattr__(rules, name, value)
    zoos = [
        tuple([PackedEnclosure(pen.species, pen.animals + pen.landscapes) for pen in zoo])
        for zoo in board.enclosures
    ]
    return rules, *board[2:7], tuple(zoos), *board[8:]


def state_of(board: Board) -> zj.State:
    return zj.State(*_fields(board))


def view_showing(known: tuple[Board, int]) -> zj.View:
    fields: tuple[Any, ...] = *_fields(known[0]), known[1]
    return zj.View(*fields)


def answers_about(engine: Any, state: zj.State) -> Answers:
    sheets = [engine.score_sheet(state, seat).items for seat in range(state.players)]
    by_clause = [
        tuple([sum([i.points for i in items if i.clause.id == f"ZJ-8.{n}"]) for n in (1, 2, 3)])
        for items in sheets
    ]
    return Answers(
        engine.to_move(state),
        bool(engine.legal_actions(state)),
        engine.scores(state),
        tuple(by_clause),
        engine.winners(state),
        tuple(engine.odds(state).items()),
    )


def can_be_written(rules: object) -> bool:
    """Whether there are such rules: points have up to nine digits."""
    return not isinstance(rules, zj.Rules) or all([abs(n) < 10**9 for n in rules.enclosure_points])


def action_of(move: Move) -> Any:
    tile = TILE_NAMES[move.tile]
    match move.kind:
        case "draw" | "decline":
            return zj.Draw() if move.kind == "draw" else zj.Decline()
        case "load" | "take":
            return (zj.Load if move.kind == "load" else zj.Take)(move.truck)
        case "reveal" | "discard":
            return (zj.Reveal if move.kind == "reveal" else zj.Discard)(tile)
        case "place":
            return zj.Place(tile, move.enclosure)
        case "claim":
            return zj.Claim(tile, move.opponent, move.enclosure)
    return "pass"


def has_a_case(listed: object) -> bool:
    return type(listed) in get_args(zj.Action)
