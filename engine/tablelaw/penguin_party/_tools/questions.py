"""`tablelaw ask`: what may be played on a pyramid, with no other hand known."""

import re
from typing import Any, Final

import attrs

from tablelaw import penguin_party as pp
from tablelaw._core.counts import remainder, spelled
from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.lists import is_flat, word_groups
from tablelaw._core.names import NotationError, counted, listed, plain, quoted
from tablelaw._core.questions import Answer, Question, assuming_each
from tablelaw._core.seats import CHANCE

from .._pieces import card_letters
from .._positions import packed_cards
from .._pyramid import check_place
from .._reading import places_in
from .text import in_english, pyramid, read_action

_USUAL_GAME_FIRST: Final = sorted(pp.PLAYERS, key=lambda players: players == 2)


def public_refusal(state: pp.State, action: pp.Action) -> RuleError | None:
    try:
        if isinstance(action, pp.Play):
            check_place(state._pyramid, state.players, action)
    except IllegalAction as error:
        return error
    return None


def ask(question: Question) -> Answer:
    rows = [row for text in question.described["rows"] for row in _rows(text)]
    hands = question.described.get("hand")
    hand = None if hands is None else in_english(" ".join(hands))
    play = read_action(question.move, min(pp.PLAYERS)) if question.move else None
    if isinstance(play, pp.Deal):
        raise ValueError("ask about a card and a place, as in 'red 2.1'")
    answers = assuming_each(
        _USUAL_GAME_FIRST if question.players is None else [question.players],
        lambda players: _answer(_table(rows, players, question.rules), hand, play),
        gist=lambda answer: answer.ok if play else answer.data["legal"],
        doubt="the answer depends on the number of players, because two build a smaller pyramid"
        " (PP-7.2); give it with --players",
    )
    usual = next(iter(answers.values()))
    counts = sorted(players for players, answer in answers.items() if answer.text == usual.text)
    how_many = "any number of" if counts == list(pp.PLAYERS) else listed(counts, "or")
    text = f"{pp.TITLE}, {how_many} players\n\n{usual.text}"
    return Answer(text, {"players": counts} | usual.data, usual.verdict)


def _table(rows: list[list[str]], players: int, rules: pp.Rules) -> pp.State:
    """The pyramid, with every other card set aside."""
    hands = [""] * pp.new_game(players).players
    table = pp.position(hands=hands, rows=rows, turn=CHANCE, round=1, rules=rules)
    if players == 5 and rules.leftover == "starts-row" and not table.rows:
        raise RuleError("PP-2.3", "with five players, the card left over starts the bottom row")
    return table


def _answer(table: pp.State, hand: str | None, play: pp.Play | None) -> Answer:
    # With no hand given, the player may hold any colour that is not all on the table.
    anything = {*table.aside, play.colour} if play else set(table.aside)
    cards = packed_cards(anything if hand is None else hand)
    if hand is not None and not any(cards):
        raise ValueError("the hand has no card; leave --hand out to ask about every colour")
    aside = remainder(table._aside, [cards])
    state = attrs.evolve(table, turn=0, hands=(cards, *table._hands[1:]), aside=aside)
    for fault in pp.violations(state):
        if fault.clause.id != "PP-4.3" and (state._openings or fault.clause.id != "PP-5.1"):
            raise RuleError(fault.clause, fault.message)

    legal = {str(each): pp.explain(state, each)[0].clause.id for each in pp.legal_actions(state)}
    held = "any card" if hand is None else card_letters(spelled(cards, pp.COLOURS))
    drawn = pyramid(state, {each.split()[1] for each in legal})
    lines = [*drawn, "", f"In hand: {held}", ""]
    data: dict[str, Any] = {"rows": state.rows, "legal": list(legal)}
    if play and str(play) not in legal:
        try:
            pp.apply(state, play)
        except IllegalAction as error:
            return Answer("\n".join([*lines, f"No: '{play}' breaks {error}"]), data, error)
    elif play:
        data["clauses"] = [legal[str(play)]]
        lines.append(f"Yes: '{play}' may be played ({legal[str(play)]}).")
    elif legal:
        data["clauses"] = sorted({*legal.values(), "PP-4.2"})
        lines += ["The player must play one of these (PP-4.2):"]
        lines += [f"  {each:<14}{clause}" for each, clause in legal.items()]
    else:
        data["clauses"] = ["PP-4.3", "PP-5.1"]
        cost = "a point for each card" if hand is None else counted(sum(cards), "point")
        lines.append(f"No card fits. The player drops out (PP-4.3), and takes {cost} (PP-5.1).")
    return Answer("\n".join(lines), data)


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
