"""The manual's server handler keeps every secret."""

from random import Random
from unittest.mock import patch

import attrs
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import tablelaw
from tablelaw import SPECTATOR, Table, testing
from tablelaw import penguin_party as pp
from tests.playing import ROOT
from tests.test_manual import BLOCK

[SOURCE] = [
    text
    for _, title, text in BLOCK.findall((ROOT / "docs" / "servers.md").read_text())
    if title == "handler.py"
]
exec(SOURCE, HANDLER := {})


def message_to(viewer, state, sender, action, deal):
    with patch.object(pp, "sample_chance", lambda *_: deal):
        messages = HANDLER["handle"](Table.from_state(state), sender, tablelaw.to_json(action))
    return messages.get(viewer)


def with_other_cards(state, action, viewer, rng):
    """A state that leads to the same public result, since a drop-out shows something of a hand."""
    mover, after = pp.to_move(state), pp.resample(pp.view(pp.apply(state, action), viewer), rng)
    hands = [[*after.hand(s), *[action.colour] * (s == mover)] for s in range(state.players)]
    counts = tuple(tuple(map(hand.count, pp.COLOURS)) for hand in hands)
    return attrs.evolve(state, hands=counts, aside=after._aside)


def redealt(deal, viewer, rng):
    cards = [card for seat, hand in enumerate(deal.hands) if seat != viewer for card in hand]
    rng.shuffle(cards)
    hands = enumerate(deal.hands)
    return pp.Deal([own if seat == viewer else [cards.pop() for _ in own] for seat, own in hands])


@pytest.mark.slow
def test_no_message_depends_on_cards_hidden_from_its_recipient():
    hidden_changed, new_rounds = [], []

    @settings(max_examples=150)
    @given(testing.states(pp), st.integers(0, 2**32))
    def check(state, seed):
        assume(pp.legal_actions(state))
        rng, mover = Random(seed), pp.to_move(state)
        while seed % 2 and isinstance(
            pp.to_move(then := pp.apply(state, pp.legal_actions(state)[0])), int
        ):
            state, mover = then, pp.to_move(then)  # on to the last move of the round
        action, deal = pp.legal_actions(state)[0], pp.sample_chance(pp.new_game(state.players), rng)
        for viewer in (*range(state.players), SPECTATOR):
            twin = with_other_cards(state, action, viewer, rng)
            other_deal = redealt(deal, viewer, rng)
            ours = message_to(viewer, state, mover, action, deal)
            assert ours == message_to(viewer, twin, mover, action, other_deal)
            hidden_changed.append(twin != state)
            new_rounds.append(len(ours["steps"]) == 2)
            if viewer is not SPECTATOR:  # any request of its own, which is mostly refused
                wrong = rng.choice(pp.all_actions(state.players))
                if viewer != mover or wrong not in pp.legal_actions(state):
                    refusals = [message_to(viewer, s, viewer, wrong, deal) for s in (state, twin)]
                    assert (refusals[0], list(refusals[0])) == (refusals[1], ["refusal"])

    check()
    assert min(sum(hidden_changed), sum(new_rounds)) > 50


@pytest.mark.parametrize("sender", [None, SPECTATOR, 3])
def test_only_a_seated_player_can_move(sender):
    table = Table(pp, 3, seed=1)
    messages = HANDLER["handle"](table, sender, tablelaw.to_json(table.legal_actions()[0]))
    assert (list(messages[sender]), len(table.steps)) == (["error"], 1)
