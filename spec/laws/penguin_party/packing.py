"""How the engine's values read in the rulebook's words. Only this module knows their packing."""

from typing import Any

from spec.laws.penguin_party import words
from spec.laws.penguin_party.words import COLOUR_NAMES, Answers, Board, Cards, Known, Move, Options
from spec.prover.shapes import hidden
from tablelaw import penguin_party as pp

NEAR = range(8)  # the rows and columns that have a case of their own
_NAMES = tuple(f"{row + 1}.{column + 1}" for row in NEAR for column in NEAR)


def options_of(rules: pp.Rules) -> Options:
    return Options(rules.refund, rules.leftover)


def board_of(state: pp.State) -> Board:
    built, options, players = state._pyramid, options_of(state.rules), len(state._points)
    rows = [(*(built[n] if n < len(built) else ()), *words.EMPTY_TABLE[0])[: 8 - n] for n in NEAR]
    seats = state._hands, state._aside, state._lacks, state._points
    return Board(options, players, state.round, state._turn, len(built), tuple(rows), *seats)


def worked_out(state: pp.State) -> list[tuple[str, bool, bool]]:
    """What the engine has worked out and stored, with its clause and what the laws make of it."""
    pairs = zip(state._playable, words.playable(board_of(state)), strict=True)
    return [("PP-4.2", ours, theirs) for ours, theirs in pairs]


def _open_fields(board: Board) -> tuple[Any, ...]:
    options: Any = board.options
    rules = pp.Rules(refund=options.refund, leftover=options.leftover)
    built = tuple([board.rows[row][: board.width - row] for row in range(board.width)])
    return rules, board.round, board.turn, built, board.lacks, board.points


def state_of(board: Board) -> pp.State:
    fields: tuple[Any, ...] = *_open_fields(board), board.hands, board.aside
    return pp.State(*fields)


def view_showing(known: Known) -> pp.View:
    own = known.seat, known.hand_sizes, known.hand, known.face_up
    fields: tuple[Any, ...] = *_open_fields(known.table), *own
    return pp.View(*fields)


def answers_about(engine: Any, state: pp.State) -> Answers:
    seats = range(state.players)
    sheets = [engine.score_sheet(state, seat).items for seat in seats]
    return Answers(
        engine.to_move(state),
        bool(engine.legal_actions(state)),
        engine.scores(state),
        tuple([tuple([item.points for item in sheet]) for sheet in sheets]),
        engine.winners(state),
        tuple(engine.odds(state).items()),
        tuple([tuple(map(seen.dropped_out, seats)) for seen in (state, engine.view(state, 0))]),
    )


def can_be_written(move: object) -> bool:
    """Whether there is such an action: a place has up to nine digits, and no count is negative."""
    if not isinstance(move, Move):
        return True
    counts = [count for hand in move.hands for count in hand] if len(move.hands) <= 6 else []
    return all([count >= 0 for count in counts] + [-1 <= n < 10**9 for n in move[3:5]])


def _letters(hands: tuple[Cards, ...]) -> tuple[str, ...]:
    return tuple("".join(map(str.__mul__, "GYRPB", hand)) for hand in hands)


def action_of(move: Move) -> Any:
    """Deals and far places are put together here: the prover cannot read text of unknown length."""
    if move.kind == "nonsense":
        return "pass"
    if move.kind == "deal":
        deal = object.__new__(pp.Deal)
        object.__setattr__(deal, "hands", hidden(_letters, move.hands))
        object.__setattr__(deal, "_counts", move.hands)
        return deal
    if move.kind != "numbered":
        return pp.Play(COLOUR_NAMES[move.colour], move.kind)
    if move.row in NEAR and move.column in NEAR:
        return pp.Play(COLOUR_NAMES[move.colour], _NAMES[8 * move.row + move.column])
    play = object.__new__(pp.Play)
    object.__setattr__(play, "colour", COLOUR_NAMES[move.colour])
    object.__setattr__(play, "place", f"{move.row + 1}.{move.column + 1}")
    object.__setattr__(play, "_card", move.colour)
    object.__setattr__(play, "_spot", (move.row, move.column))
    return play


def has_a_case(listed: object) -> bool:
    return type(listed) is pp.Play and listed.place in ("start", "left", "right", *_NAMES)
