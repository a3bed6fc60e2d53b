"""Zooloretto Junior's share of the tools."""

from typing import Final, get_args

from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Kit, Text

from . import bot, documents, numbers, picture, questions, text, trials

KIT: Final = Kit[zj.State, zj.View, zj.Action, zj.Rules](
    game=zj,
    scoring_clause="ZJ-8.1",
    score_sign=1,
    chance_action=zj.Reveal,
    rolls=lambda state: len(zj.new_game(state.players, state.rules).unseen) - len(state.unseen),
    actions=get_args(zj.Action),
    documents={"state": documents.StateDocument, "view": documents.ViewDocument},
    secrets=None,
    text=Text(
        read_action=text.read_action,
        board=text.board,
        styles=text.STYLES,
        picture=picture.paint,
        highlights={
            zj.events.Born: "birth",
            zj.events.BonusEarned: "bonus",
            zj.events.LastRoundBegan: "last round",
        },
        sheet=lambda state, _, seat: zj.score_sheet(state, seat),
    ),
    style=bot.STYLE,
    numbers=numbers.NUMBERS,
    trials=trials.TRIALS,
    score=questions.score,
    ask=questions.ask,
)
