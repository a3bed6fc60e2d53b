"""The reason and the facts of each refusal, as the manual has them. Its clause is proved."""

from itertools import product
from random import Random

import pytest

import tablelaw
from tablelaw import CHANCE, IllegalAction
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._registry import kit
from tests.playing import SET_UPS, steered_states

DECK = {"green": 8, "yellow": 7, "red": 7, "purple": 7, "blue": 7}
HAND_SIZES = {2: 14, 3: 12, 4: 9, 5: 7, 6: 6}
STRIPES = "GYRPBBPR"  # a bottom row on which each card can be repeated up to the edge


def due_in_penguin_party(state, action, seat, clause):
    players, limit = state.players, 7 if state.players == 2 else 8
    in_turn = (CHANCE, state.round) if state.turn is CHANCE else (state.turn,)
    match clause, action:
        case "PP-6.1", _:
            return "game-over", {}
        case "PP-4.3", _:
            return "dropped-out", dict(seat=seat)
        case "PP-4.1", _ if seat not in (None, *in_turn):
            return "out-of-turn", dict(seat=seat, turn=state.turn)
        case "PP-4.1", pp.Deal():
            return "chance-only", {}
        case "PP-4.1", pp.Play(colour):
            return "not-in-hand", dict(colour=colour)
        case "PP-4.1", _:
            return "not-an-action", {}
        case "PP-5.3", _:
            return "chance-not-due", {}
        case "PP-2.1", pp.Play():
            return "deal-due", {}
        case "PP-2.1" | "PP-7.1", _:
            return "deal-size", dict(players=players, size=HAND_SIZES[players])
        case "PP-1.1", pp.Deal(hands):
            colour = next(c for c in DECK if "".join(hands).count(c[0].upper()) > DECK[c])
            return "too-many-cards", dict(colour=colour, limit=DECK[colour])
        case "PP-3.2", _:
            return "table-empty", {}
        case "PP-3.3", pp.Play(_, place):
            return ("row-begun", {}) if place == "start" else ("not-an-end", dict(place=place))
        case "PP-3.1" | "PP-7.2", pp.Play(_, "left" | "right"):
            return "row-full", dict(limit=limit)
        case "PP-3.1" | "PP-7.2", pp.Play(_, place):
            return "no-such-place", dict(place=place, limit=limit)
        case "PP-3.4", pp.Play(_, place):
            return "place-not-open", dict(place=place)
        case "PP-3.5", pp.Play(colour, place, spot=(row, column)):
            beneath = state.rows[row - 1][column : column + 2]
            return "colour-mismatch", dict(colour=colour, place=place, beneath=beneath)


def due_in_zooloretto_junior(state, action, seat, clause):
    mover, phase = state.active_seat, state.phase
    match clause, action:
        case "ZJ-7.4", _:
            return "game-over", {}
        case "ZJ-3.7", _:
            return "took-truck", dict(seat=seat)
        case "ZJ-3.1", _ if seat not in (None, mover, *[CHANCE] * (phase == "reveal")):
            return "out-of-turn", dict(seat=seat, turn=mover)
        case "ZJ-3.1", zj.Reveal() if seat == mover:
            return "chance-only", {}
        case "ZJ-3.1", str():
            return "not-an-action", {}
        case ("ZJ-3.2", zj.Load(truck)) | ("ZJ-3.4", zj.Take(truck)) if phase != "reveal":
            exists = truck in range(len(state.trucks))
            return "truck-taken" if exists else "no-such-truck", dict(truck=truck)
        case "ZJ-4.1", zj.Place(tile):
            return "not-waiting", dict(tile=tile)
        case "ZJ-3.1" | "ZJ-3.2" | "ZJ-4.1" | "ZJ-6.1", _:
            return "wrong-phase", dict(phase=phase)
        case "ZJ-3.6", _:
            return "no-room", {}
        case "ZJ-3.3" | "ZJ-9.2", zj.Load(truck):
            return "truck-full", dict(truck=truck)
        case "ZJ-3.5", zj.Take(truck):
            return "truck-empty", dict(truck=truck)
        case "ZJ-1.3", zj.Reveal(tile):
            return "baby-drawn", dict(tile=tile)
        case "ZJ-1.2" | "ZJ-1.4", zj.Reveal(tile):
            return "none-face-down", dict(tile=tile)
        case "ZJ-2.1" | "ZJ-9.1", zj.Reveal(tile):
            return "species-left-out", dict(species=tile.split("-")[0])
        case "ZJ-1.5", _:
            return "no-such-enclosure", dict(enclosure=action.enclosure)
        case "ZJ-4.3", _:
            return "enclosure-full", dict(enclosure=action.enclosure)
        case "ZJ-4.2", _:
            sorts = {tile.split("-")[0] for tile in state.enclosures[mover][action.enclosure]}
            [species] = sorts - {"pond", "bush", "rock"}
            facts = dict(tile=action.tile, enclosure=action.enclosure, species=species)
            return "other-species", facts
        case "ZJ-6.4", zj.Discard(tile):
            return "not-in-barn", dict(seat=mover, tile=tile)
        case "ZJ-6.2", zj.Claim(_, owner) if owner == mover or owner not in range(state.players):
            return "not-an-opponent", dict(seat=owner)
        case "ZJ-6.2", zj.Claim(tile, owner) if tile not in state.barns[owner]:
            return "not-in-barn", dict(seat=owner, tile=tile)
        case "ZJ-6.2", zj.Claim(tile) if tile in zj.LANDSCAPES and state.rules.claim == "animals":
            return "not-an-animal", dict(tile=tile)
        case "ZJ-6.2", _:
            return "claim-into-barn", {}


def error_of(function, *arguments):
    try:
        function(*arguments)
    except IllegalAction as error:
        return error
    return None


def checked_reason(game, state, action, seat=None):
    """None if the action is accepted. `explain` must refuse what `apply` does."""
    error = error_of(game.apply, state, action, *[seat] * (seat is not None))
    if error is None:
        return None
    due = due_in_penguin_party if game is pp else due_in_zooloretto_junior
    reason, facts = due(state, action, seat, error.clause.id)
    assert (error.reason, error.facts) == (reason, facts), (state, action, seat)
    assert {name: getattr(error, name) for name in facts} == facts
    if seat is None:
        assert str(error_of(game.explain, state, action)) == str(error), (state, action)
    return reason


def one_of_each_kind(game, players):
    if game is pp:
        size = HAND_SIZES[players]
        deals = [pp.Deal([letter * size] * players) for letter in "GYRPB"]
        places = ["start", "left", "1.1", "2.8", "9.1"]
        return [*deals, pp.Deal("G"), *map(pp.Play, pp.COLOURS, places), "pass"]
    trucks = [kind(n) for kind in (zj.Load, zj.Take) for n in range(-1, players + 2)]
    tiles = [zj.Reveal(tile) for tile in ("wolf-male", "wolf-baby", "rabbit", "rock")]
    bonuses = [zj.Claim("wolf", players, 0), zj.Discard("wolf"), zj.Decline()]
    return [zj.Draw(), *trucks, *tiles, zj.Place("wolf", 0), *bonuses, "pass"]


@pytest.mark.no_cover
@pytest.mark.parametrize(("name", "players"), SET_UPS)
def test_each_refusal_in_a_game_has_its_reason_and_just_its_facts(name, players):
    game, rng, reasons = tablelaw.game(name), Random(0), set()
    usual, trials = one_of_each_kind(game, players), kit(game).trials
    for state in steered_states(game, players):
        for action in (*usual, *trials.near_misses(state, rng)):
            reasons.add(checked_reason(game, state, action))
        for seat in (*range(players), CHANCE):
            reasons.add(checked_reason(game, state, rng.choice(usual), seat))
    assert len(reasons) > 12


@pytest.mark.parametrize("height", range(1, 7))
@pytest.mark.parametrize("direction", [1, -1])
def test_a_mismatch_names_the_cards_beneath_at_every_height(height, direction):
    rows = [STRIPES[: 8 - row][::direction] for row in range(height + 1)]
    state = pp.position(hands=[rows.pop(), "", ""], rows=rows)
    assert "colour-mismatch" in {checked_reason(pp, state, play) for play in pp.all_actions(3)}


@pytest.mark.parametrize("players", pp.PLAYERS)
def test_a_missing_card_tells_nothing_more_in_any_round_or_with_any_hand(players):
    for round, size in product(range(1, players + 1), range(1, HAND_SIZES[players] + 1)):
        hands = ["GGGGGGGYYYYYYY"[:size], *["R"] * (players - 1)]
        state = pp.position(hands=hands, round=round)
        assert checked_reason(pp, state, pp.Play("red", "start")) == "not-in-hand"
