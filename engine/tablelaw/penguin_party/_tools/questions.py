"""`tablelaw ask`: what may be played on a pyramid, with no other hand known."""

import re
from typing import Any

import attrs

from tablelaw import penguin_party as pp
from tablelaw._core.counts import remainder, spelled
from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.kit import Answer
from tablelaw._core.names import counted
from tablelaw._core.seats import CHANCE

from .._pieces import card_letters
from .._positions import packed_cards
from .._pyramid import check_place
from .text import in_english, pyramid, read_action


def public_refusal(state: pp.State, action: pp.Action) -> RuleError | None:
    try:
        if isinstance(action, pp.Play):
            check_place(state._pyramid, state.players, action)
    except IllegalAction as error:
        return error
    return None


def ask(rows: str, players: int | None, hand: str | None, move: str, rules: pp.Rules) -> Answer:
    others = [""] * (pp.new_game(3 if players is None else players).players - 1)
    described: dict[str, Any] = {"rows": _rows(rows), "rules": rules, "round": 1}
    table = pp.position(hands=["", *others], turn=CHANCE, **described)
    if table.players == 5 and rules.leftover == "starts-row" and not table.rows:
        raise RuleError("PP-2.3", "with five players, the card left over starts the bottom row")
    play = read_action(move, table.players) if move else None
    if isinstance(play, pp.Deal):
        raise ValueError("ask about a card and a place, as in 'red 2.1'")
    # With no hand given, the player may hold any colour that is not all on the table.
    anything = {*table.aside, play.colour} if play else set(table.aside)
    cards = packed_cards(anything if hand is None else in_english(hand))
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
    lines = [f"{pp.TITLE}, {table.players} players", "", *drawn, "", f"In hand: {held}", ""]
    data: dict[str, Any] = {"rows": state.rows, "legal": list(legal)}
    if play and str(play) not in legal:
        try:
            pp.apply(state, play)
        except IllegalAction as error:
            data |= {"clause": error.clause.id, "message": error.message}
            lines.append(f"No: '{play}' breaks {error}")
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


def _rows(text: str) -> list[str]:
    """`GRB G.`, or `green red blue / green .`"""
    rows = [in_english(row) for row in re.split(r"[/;|\n]", text) if row.strip()]
    if len(rows) != 1:
        return rows
    words = re.findall(r"[^\s,]+", text)
    is_one_row = all(word in (*pp.COLOURS, ".") or len(word) == 1 for word in map(str.lower, words))
    return rows if is_one_row else list(map(in_english, words))
