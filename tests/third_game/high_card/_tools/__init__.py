"""High Card's share of the tools. It leaves out the parts for JSON, bots and adapters."""

from typing import Final

from tablelaw import high_card as hc
from tablelaw._core.canvas import Picture
from tablelaw._core.kit import Kit, Secrets, Text, Trials
from tablelaw._core.playouts import played_out

KIT: Final = Kit[hc.State, hc.View, hc.Action, hc.Rules](
    game=hc,
    scoring_clause="HC-1.2",
    chance_action=hc.Deal,
    rolls=lambda state: len(state.cards) // 2,
    actions=(hc.Action, hc.Deal),
    secrets=Secrets(public_text=lambda a: str(a).split()[0], public_refusal=lambda *_: None),
    text=Text(
        read_action=lambda text, _: hc.parse_action(text),
        board=lambda seen: f"High Card: {' '.join(seen.cards + seen.calls)}",
        styles={},
        picture=lambda seen, _names, _mark: Picture(str(seen), "", 300, []),
        highlights={},
        sheet=lambda state, _, seat: hc.score_sheet(state, seat),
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
)
