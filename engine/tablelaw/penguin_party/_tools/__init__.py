"""Penguin Party's share of the tools."""

from typing import Final

from tablelaw import penguin_party as pp
from tablelaw._core.kit import Kit, Secrets, Text

from . import bot, documents, numbers, picture, questions, text, trials

KIT: Final = Kit[pp.State, pp.View, pp.Action, pp.Rules](
    game=pp,
    scoring_clause="PP-5.1",
    score_sign=-1,
    chance_action=pp.Deal,
    rolls=lambda state: state.round,
    actions=(pp.Play, pp.Deal),
    documents={"state": documents.StateDocument, "view": documents.ViewDocument},
    secrets=Secrets(public_text=text.public_text, public_refusal=questions.public_refusal),
    text=Text(
        read_action=text.read_action,
        board=text.board,
        styles=text.STYLES,
        picture=picture.paint,
        highlights={pp.events.DroppedOut: "drop-out", pp.events.Refunded: "refund"},
        sheet=text.sheet_by_round,
    ),
    style=bot.STYLE,
    numbers=numbers.NUMBERS,
    trials=trials.TRIALS,
    ask=questions.ask,
)
