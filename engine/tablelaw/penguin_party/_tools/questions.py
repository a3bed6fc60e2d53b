"""`tablelaw ask`: what may be played on a pyramid, with no other hand known."""

import re
from collections.abc import Sequence
from typing import Final

from tablelaw import penguin_party as pp
from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.lists import is_flat, word_groups, words_in
from tablelaw._core.names import NotationError, counted, plain, quoted, whole_number
from tablelaw._core.questions import Answer, Question, choices, for_any_count, legal_moves, ruling
from tablelaw._core.reports import Event
from tablelaw._core.seats import CHANCE

from .._pyramid import check_place
from .._reading import places_in
from .text import in_english, pyramid, read_action

_USUAL_POINTS: Final = 2  # enough to show a whole refund


def public_refusal(state: pp.State, action: pp.Action) -> RuleError | None:
    try:
        if isinstance(action, pp.Play):
            check_place(state.rows, state.players, action)
    except IllegalAction as error:
        return error
    return None


def ask(question: Question) -> Answer:
    question.allow_only("rows", "hand", "points")
    if "rows" not in question.described:
        raise ValueError("give the pyramid with --rows, as in 'GRB G.', or '' for an empty table")
    rows = [row for text in question.described["rows"] for row in _rows(text)]
    hands, points = question.described.get("hand"), question.described.get("points")
    hand = None if hands is None else in_english(" ".join(hands))
    held = None if points is None else whole_number(plain(" ".join(points)), "--points")
    play = read_action(question.move, min(pp.PLAYERS)) if question.move else None
    if isinstance(play, pp.Deal):
        raise ValueError("ask about a card and a place, as in 'red 2.1'")
    return for_any_count(
        pp,
        pp.PLAYERS if question.players is None else [question.players],
        lambda players: _answer(_table(rows, players, question.rules), hand, held, play),
        why="two build a smaller pyramid (PP-7.2)",
    )


def _table(rows: list[list[str]], players: int, rules: pp.Rules) -> pp.State:
    """The pyramid, with every other card set aside."""
    hands = [""] * pp.new_game(players).players
    table = pp.position(hands=hands, rows=rows, turn=CHANCE, round=1, rules=rules)
    if players == 5 and rules.leftover == "starts-row" and not table.rows:
        raise RuleError("PP-2.3", "with five players, the card left over starts the bottom row")
    return table


def _with_hand(table: pp.State, cards: Sequence[str], points: int) -> pp.State | None:
    """P1 to play, or `None` if no card fits: a player who is stuck never has the turn."""
    others = table.players - 1
    try:
        return pp.position(
            hands=[cards, *[""] * others],
            rows=table.rows,
            points=[points, *[0] * others],
            rules=table.rules,
        )
    except RuleError as error:
        if error.clause != "PP-4.3":
            raise
    return None


def _answer(table: pp.State, hand: str | None, points: int | None, play: pp.Play | None) -> Answer:
    # With no hand given, the player may hold any colour that is not all on the table.
    anything = sorted({*table.aside, play.colour} if play else set(table.aside))
    cards = anything if hand is None else _colours(hand)
    state = _with_hand(table, cards, _USUAL_POINTS if points is None else points)
    legal = {} if state is None else legal_moves(pp, state)
    if play:
        reply = ruling(play, _outcome(table, state, cards, play, hand))
    elif legal:
        reply = choices(legal, "PP-4.2")
    else:
        cost = "a point for each card" if hand is None else counted(len(cards), "point")
        text = f"No card fits. The player drops out (PP-4.3), and takes {cost} (PP-5.1)."
        reply = Answer(text, {"clauses": ["PP-4.3", "PP-5.1"]})

    assumed = []
    if hand is None:
        holds = f"a {play.colour} card and others" if play else "every colour"
        assumed.append(f"P1 holds {holds}; give the cards with --hand")
    if points is None and any(isinstance(event, pp.events.Refunded) for event in reply.events):
        assumed.append(f"P1 has {_USUAL_POINTS} penalty points; give them with --points")
    letters = "any card" if hand is None else "".join(card[0].upper() for card in cards)
    drawn = pyramid(table, {each.split()[1] for each in legal})
    return reply._replace(
        text="\n".join([*drawn, "", f"In hand: {letters}", "", reply.text]),
        data={"rows": table.rows, "legal": list(legal)} | reply.data,
        assumed=assumed,
    )


def _outcome(
    table: pp.State, state: pp.State | None, cards: Sequence[str], play: pp.Play, hand: str | None
) -> Sequence[Event] | RuleError:
    """What befalls the mover. The rest depends on the other hands."""
    if state is None:
        if play.colour in cards and (refusal := public_refusal(table, play)):
            return refusal
        message = f"there is no {play.colour} card in the player's hand"
        return IllegalAction("PP-4.1", message, "not-in-hand", colour=play.colour)
    try:
        events = pp.explain(state, play)
    except IllegalAction as error:
        return error
    known = pp.events.Placed if hand is None else pp.events.Placed | pp.events.Refunded
    return [event for event in events if isinstance(event, known)]


def _colours(hand: str) -> list[str]:
    cards = [card for word in words_in(hand) for card in places_in(word)]
    if not cards:
        raise ValueError("the hand has no card; leave --hand out to ask about every colour")
    return sorted((pp.Play(card, "start").colour for card in cards), key=pp.COLOURS.index)


def _rows(text: str) -> list[list[str]]:
    """`GRB G.`, `green red blue, green .` or `G, R, B / G`, as the places of each row."""
    lines = "/".join(line for line in text.splitlines() if line.strip())
    if len(parts := re.split("[/;|]", plain(lines).strip("/;| "))) > 1:
        return [_row(word_groups(part), text) for part in parts]
    groups = word_groups(re.sub(r"[/;|]", " ", text))
    words = [word for group in groups for word in group]
    if not words:
        return []
    if is_flat(groups):
        if all(len(_places(word)) == 1 for word in words):
            return [_row(groups, text)]
        groups = [[word] for word in words]
    rows = [_row([group], text) for group in groups]
    while len(rows) > 1 and set(rows[-1]) == {"."}:
        rows.pop()
    # A lone card carries no row, so the gap after it may as well be inside one.
    if any(len(row) == 1 for row in rows[:-1]):
        raise _ambiguous(text)
    return rows


def _row(groups: list[list[str]], text: str) -> list[str]:
    words = [word for group in groups for word in group]
    places = [place for word in words for place in _places(word)]
    if len(words) > 1 and (len(places) > len(words) or not is_flat(groups)):
        raise _ambiguous(text)
    return places


def _places(word: str) -> list[str]:
    return [place for part in in_english(word).split() for place in places_in(part)]


def _ambiguous(text: str) -> NotationError:
    return NotationError(
        f"{quoted(text)} is ambiguous: it does not show where each row ends;"
        " write the rows like 'GRB G.' or 'green red blue / green .'"
    )
