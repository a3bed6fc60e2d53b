"""Actions as people type them, and positions as plain text at most 80 columns wide."""

import re
from collections.abc import Collection, Iterable
from typing import Final

from tablelaw._core.names import NotationError, counted, listed, plain
from tablelaw._core.reports import Event, ScoreItem, ScoreSheet
from tablelaw._core.seats import CHANCE, turn_name

from .. import events
from .._actions import Action, Deal, parse_action
from .._chips import scores
from .._game import legal_actions, to_move
from .._pieces import COLOURS, card_letters
from .._state import State, View

_CELL: Final = 8
_ARTICLE_WORDS: Final = dict(zip("緑黄赤紫青左右", (*COLOURS, "left", "right"), strict=True))
STYLES: Final = {
    pattern: f"{style} {colour.replace('purple', 'magenta')}"
    for colour in COLOURS
    for pattern, style in [
        (rf"\[ *{colour} *\]", "bold reverse"),
        (rf"(?<=[ GYRPB]){colour[0].upper()}(?=[GYRPB]*(?:  |\n|$))", "bold"),
    ]
}


def in_english(text: str) -> str:
    return re.sub("([緑黄赤紫青左右])色?", lambda word: f" {_ARTICLE_WORDS[word[1]]} ", plain(text))


def read_action(text: str, players: int) -> Action:
    verb, _, rest = re.sub(r"^(\w+)[:,;]", r"\1 ", in_english(text).strip()).partition(" ")
    if verb in ("pass", "passes", "skip", "out", "drop", "drops", "脱落"):
        raise NotationError(
            f"'{verb}' is never written or played: a player who can play must"
            " (PP-4.2), and one who cannot drops out automatically (PP-4.3)"
        )
    if verb != "deal":
        return parse_action(f"{verb} {rest}")
    hands = re.findall(r"[^,;/|]*[^\s,;/|]", rest)
    if len(hands) != players:
        hands = re.findall(r"[^\s,;/|]+", rest)
    return Deal(hands) if hands else parse_action(verb)


def public_text(action: Action) -> str:
    return "deal" if isinstance(action, Deal) else str(action)


def sheet_by_round(state: State, story: Iterable[Event], seat: int) -> ScoreSheet:
    """A state holds only the total, so the penalties and refunds are taken from the events."""
    items, round = [], 1
    for event in story:
        round += isinstance(event, events.RoundEnded)
        if isinstance(event, events.Penalised) and event.seat == seat:
            label = f"round {round}: dropped out with {counted(event.points, 'card')}"
            facts = {"round": round, "count": event.points}
            item = ScoreItem(event.clause, label, event.points, reason="cards-left", facts=facts)
            items.append(item)
        elif isinstance(event, events.Refunded) and event.seat == seat:
            label, facts = f"round {round}: played every card", {"round": round}
            item = ScoreItem(event.clause, label, -event.points, reason="refund", facts=facts)
            items.append(item)
    return ScoreSheet(tuple(items))


def board(position: State | View) -> str:
    seats = [
        f"{'>' if seat == to_move(position) else ' '} {turn_name(seat)}  "
        f"{counted(scores(position)[seat], 'point'):>9}  {_hand(position, seat)}"
        for seat in range(position.players)
    ]
    aside = [f"Set aside, face up: {colour}" for colour in position.face_up]
    rows = pyramid(position, legal_places(position))
    return "\n".join([heading(position), "", *rows, "", *seats, *aside])


def heading(position: State | View) -> str:
    if (turn := to_move(position)) is None:
        return "Penguin Party: the game is over"
    if turn is CHANCE:
        return f"Penguin Party: round {position.round + 1} of {position.players} is to be dealt"
    mover = turn_name(turn)
    return f"Penguin Party: round {position.round} of {position.players}, {mover} to play"


def legal_places(position: State | View) -> set[str]:
    return {str(action).split()[1] for action in legal_actions(position)}


def pyramid(position: State | View, legal: Collection[str]) -> list[str]:
    """Cards in square brackets, and in round ones the places where the mover may play."""

    def cell(card: str | None, place: str) -> str:
        shown = f"[{card:^6}]" if card else f"({place})" if place in legal else ""
        return shown.center(_CELL)

    lines = []
    for row, cards in enumerate(position.rows):
        cells = "".join(cell(card, f"{row + 1}.{column}") for column, card in enumerate(cards, 1))
        ends = (cell(None, "left"), cell(None, "right")) if row == 0 else (" " * _CELL, "")
        lines.append((" " * (row * _CELL // 2) + cells.join(ends)).rstrip())
    return [line for line in reversed(lines) if line] or [
        " " * _CELL + ("(start)" if legal else "no cards on the table")
    ]


def _hand(position: State | View, seat: int) -> str:
    size = position.hand_sizes[seat]
    seen = size and (isinstance(position, State) or position.seat == seat)
    hand = card_letters(position.hand(seat)) if seen else counted(size, "card")
    lacks = listed(position.lacks(seat) or ["place to play"], "or")
    return f"{hand}  dropped out: no {lacks}" if position.dropped_out(seat) else hand
