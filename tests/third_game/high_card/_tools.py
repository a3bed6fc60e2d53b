"""High Card's share of the tools."""

from typing import Final

from tablelaw import high_card as hc
from tablelaw._core.canvas import Picture
from tablelaw._core.kit import Kit, Numbers, Secrets, Style, Text, Trials
from tablelaw._core.playouts import played_out

KIT: Final = Kit[hc.State, hc.View, hc.Action, hc.Rules](
    game=hc,
    prefix="HC",
    scoring_clause="HC-1.2",
    score_sign=1,
    chance_action=hc.Deal,
    rolls=lambda state: len(state.cards) // 2,
    actions=(hc.Action, hc.Deal),
    documents={},
    secrets=Secrets(public_text=lambda a: str(a).split()[0], public_refusal=lambda *_: None),
    text=Text(
        read_action=lambda text, _: hc.parse_action(text),
        board=lambda seen: f"High Card: {' '.join(seen.cards + seen.calls)}",
        styles={},
        picture=lambda seen, _names, _mark: Picture(str(seen), "", 300, []),
        highlights={},
        sheet=lambda state, _, seat: hc.score_sheet(state, seat),
    ),
    style=Style(
        iterations=10,
        greedy=lambda _view, legal, _rng: legal[0],
        quick=lambda _state, legal, _rng: legal[0],
        is_between_rounds=lambda _: False,
        standing=hc.scores,
    ),
    numbers=Numbers(
        parts=["calls"],
        observed=lambda view: [bytes([len(view.calls)])],
        score_bounds=lambda _: (0, 1),
        most_decisions=2,
        most_outcomes=1,
        outcomes=["deal ace king"],
        weights=lambda _state, _drawn: [1],
        completed=lambda _state, _drawn: hc.Deal("deal ace king"),
        seen_by=lambda _state, _drawn, _seat: b"",
        redrawn=lambda state, drawn, *_: (state, drawn),
    ),
    trials=Trials(
        directed_games=lambda *_: [],
        steered_game=lambda start, rng: played_out(hc, start, rng, lambda _: None)[0],
        near_misses=lambda *_: [],
        scores_are_due=lambda _: True,
        action_clues=lambda *_: [("HC-1.2", "a call")],
        refusal_clues=lambda *_: [],
        turn_clues=lambda *_: [],
        score_clues=lambda *_: [],
        routine=hc.Said,
        scoring=[],
        invisible=[],
        advice={},
    ),
    score=None,
    ask=None,
)
