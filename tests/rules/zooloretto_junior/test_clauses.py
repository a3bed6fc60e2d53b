"""Examples of every clause, and a refused example of every prohibition."""

from collections import Counter
from fractions import Fraction
from random import Random

import attrs
import pytest

from tablelaw import CHANCE, IllegalAction, RuleError
from tablelaw import zooloretto_junior as zj
from tablelaw.zooloretto_junior import Zoo
from tests.playing import after, failure, legal, refusal, story

clause = pytest.mark.clause
FIVE_WOLVES = ["wolf"] * 5
ONE_SHORT_OF_A_PAIR = ["wolf"] * 4 + ["wolf-male"]
WAITING_BABY = zj.Rules(homeless_baby="any-enclosure")


def choosing(trucks, players=3, **more):
    return zj.position(zoos=[Zoo()] * players, trucks=trucks, **more)


def placing(waiting, *enclosures, barn="", theirs="", **more):
    """P1 of three has taken a truck. `theirs` is P2's barn."""
    zoos = [Zoo(enclosures, barn), Zoo(barn=theirs), Zoo()]
    taken = dict(trucks=[None, "", ""], took_truck=[0], phase="place")
    return zj.position(zoos=zoos, waiting=waiting, **taken | more)


def last_to_place(face_down, zoos=None):
    """P2 has the last tile of a round, with this many tiles face down."""
    unseen = (["alpaca"] * 7 + ["ostrich"] * 7 + ["rhino"] * 7)[:face_down]
    taken = dict(trucks=[None] * 3, took_truck=[0, 1, 2], phase="place", turn=1)
    return zj.position(zoos=zoos or [Zoo()] * 3, waiting="wolf", unseen=unseen, **taken)


def score(*enclosures, barn="", **options):
    zoo, rules = Zoo(enclosures, barn), zj.Rules(**options)
    total = zj.scores(zj.position(zoos=[zoo, *[Zoo()] * 4], rules=rules))[0]
    assert zj.score_zoo(zoo, rules).total == total
    return total


@clause("ZJ-1.1")
@pytest.mark.parametrize("players", [-2, 0, 1, 6])
def test_only_two_to_five_may_play(players):
    assert failure(RuleError, zj.new_game, players) == (
        f"ZJ-1.1: Zooloretto Junior is for 2 to 5 players, not {players}"
    )


@clause("ZJ-1.2", "ZJ-1.3", "ZJ-1.4")
def test_the_tiles_that_are_mixed():
    wanted = {"pond": 3, "bush": 3, "rock": 3}
    for name in ["alpaca", "wolf", "meerkat", "ostrich", "rhino", "giraffe", "rabbit"]:
        wanted |= {name: 7, f"{name}-male": 2, f"{name}-female": 2}
    assert Counter(zj.new_game(5).unseen) == wanted


@clause("ZJ-1.2", "ZJ-1.3", "ZJ-1.4")
def test_only_a_tile_that_is_face_down_can_be_revealed():
    state = choosing(["wolf-male wolf-male", "rock rock rock", ""], phase="reveal")
    assert refusal(state, "reveal wolf-male") == "ZJ-1.2: no wolf-male is left face down"
    assert refusal(state, "reveal rock") == "ZJ-1.4: no rock is left face down"
    assert refusal(state, "reveal wolf-baby") == "ZJ-1.3: babies are born, never drawn"


@clause("ZJ-1.3")
def test_a_baby_counts_as_an_animal_and_never_breeds():
    state = after(placing("wolf-male", "wolf-male wolf-female wolf-baby"), "place wolf-male 1")
    assert state.zoo(0).enclosures[0] == ("wolf-male", "wolf-male", "wolf-female", "wolf-baby")
    assert zj.scores(state)[0] == 4


@clause("ZJ-1.5")
def test_a_zoo_has_three_enclosures_and_a_barn():
    assert zj.new_game(3).zoo(2) == Zoo([(), (), ()], ())
    assert legal(placing("wolf")) == [f"place wolf {goal}" for goal in (1, 2, 3, "barn")]
    for number in (0, 4):
        assert refusal(placing("wolf"), f"place wolf {number}") == (
            f"ZJ-1.5: a zoo has no enclosure {number}"
        )


@clause("ZJ-2.1", "ZJ-9.1")
@pytest.mark.parametrize(("players", "species"), [(2, 4), (3, 5), (4, 6), (5, 7)])
def test_species_are_left_out_by_player_count(players, species):
    assert len(zj.new_game(players).unseen) == 11 * species + 9
    assert zj.new_game(players, zj.Rules(species=zj.SPECIES[:species])) == zj.new_game(players)


@clause("ZJ-2.1", "ZJ-9.1")
def test_a_species_left_out_cannot_come():
    assert refusal(after(zj.new_game(3), "draw"), "reveal giraffe-male") == (
        "ZJ-2.1: the giraffe tiles are not in this game"
    )
    assert refusal(after(zj.new_game(2), "draw"), "reveal rhino") == (
        "ZJ-9.1: the rhino tiles are not in this game"
    )


@clause("ZJ-2.1", "ZJ-9.1")
def test_the_species_can_be_chosen():
    rules = zj.Rules(species="Rabbit, giraffe rhino wolf")
    assert rules.species == ("wolf", "rhino", "giraffe", "rabbit")
    assert after(zj.new_game(2, rules), "draw", "reveal rabbit").waiting == ("rabbit",)
    assert failure(RuleError, zj.new_game, 3, rules) == "ZJ-2.1: 3 players use 5 species, not 4"
    assert failure(RuleError, zj.new_game, 2, zj.Rules(species=["wolf"])) == (
        "ZJ-9.1: 2 players use 4 species, not 1"
    )
    assert failure(RuleError, zj.Rules, species="wolf wolf") == (
        "ZJ-2.1: the species wolf is named twice"
    )
    assert failure(RuleError, zj.Rules, species="wolfe") == (
        "ZJ-1.2: unknown species 'wolfe'; did you mean 'wolf'?"
    )


@clause("ZJ-2.2")
def test_every_unseen_tile_is_as_likely_as_another():
    state = choosing(None, phase="reveal", unseen=["alpaca"] * 7 + ["wolf"] * 7 + ["rock"] * 2)
    assert zj.odds(state) == dict(alpaca=Fraction(7, 16), wolf=Fraction(7, 16), rock=Fraction(1, 8))
    rng = Random(0)
    drawn = Counter(zj.sample_chance(state, rng).tile for _ in range(1600))
    assert abs(drawn["alpaca"] - 700) < 70
    assert abs(drawn["rock"] - 200) < 50
    assert failure(RuleError, zj.sample_chance, zj.new_game(3), rng) == (
        "ZJ-3.2: no tile has been drawn"
    )


@clause("ZJ-2.3", "ZJ-9.2")
def test_there_is_a_truck_for_each_player_but_three_for_two():
    assert [zj.new_game(players).trucks for players in (2, 3, 4, 5)] == [
        ((),) * count for count in (3, 3, 4, 5)
    ]


@clause("ZJ-3.1")
def test_the_first_seat_starts_and_a_turn_loads_or_takes():
    start = zj.new_game(3)
    assert (zj.to_move(start), legal(start)) == (0, ["draw"])
    state = after(start, "draw", "reveal wolf", "load 2")
    assert (zj.to_move(state), legal(state)) == (1, ["draw", "take 2"])
    assert zj.apply(state, zj.Draw(), 1) == after(state, "draw")
    assert refusal(state, "draw", 0) == "ZJ-3.1: it is P2's turn, not P1's"
    assert refusal(state, "draw", 3) == "ZJ-3.1: it is P2's turn, not P4's"
    assert refusal(state, "load 1") == "ZJ-3.1: the player must draw a tile or take a truck"
    assert failure(IllegalAction, zj.apply, state, "draw") == (
        "ZJ-3.1: this str is not an action of Zooloretto Junior; read text with parse_action first"
    )


@clause("ZJ-3.2")
def test_loading_is_a_draw_a_reveal_and_a_choice_of_truck():
    start = choosing(["pond", None, ""], took_truck=[1])
    assert story(start, "draw") == ["ZJ-3.2 P1 draws a tile"]
    drawn = after(start, "draw")
    assert (zj.to_move(drawn), legal(drawn)) == (CHANCE, [])
    assert story(drawn, "reveal wolf") == ["ZJ-3.2 the tile is wolf"]
    shown = after(drawn, "reveal wolf")
    assert legal(shown) == ["load 1", "load 3"]
    assert story(shown, "load 1") == ["ZJ-3.2 P1 loads wolf on truck 1", "ZJ-3.7 P3 is to play"]
    assert after(shown, "load 1").trucks == (("wolf", "pond"), None, ())

    assert refusal(drawn, "load 1") == "ZJ-3.2: the drawn tile must be revealed"
    assert refusal(drawn, "reveal wolf", 0) == (
        "ZJ-3.1: a tile is revealed by chance, not by a player"
    )
    assert refusal(shown, "take 1") == "ZJ-3.2: the revealed tile must be loaded on a truck"
    assert refusal(shown, "load 2") == "ZJ-3.2: truck 2 has been taken"
    assert refusal(shown, "load 4") == "ZJ-3.2: there is no truck 4"
    assert refusal(shown, "load 0") == "ZJ-3.2: there is no truck 0"


@clause("ZJ-3.3")
@pytest.mark.parametrize("players", [3, 4, 5])
def test_every_truck_holds_three_tiles(players):
    trucks = ["wolf wolf", "alpaca pond pond", *[""] * (players - 2)]
    state = choosing(trucks, players, phase="load", waiting="wolf")
    assert story(state, "load 1")[-1] == "ZJ-3.1 P2 is to play"
    assert refusal(state, "load 2") == "ZJ-3.3: truck 2 is full"


@clause("ZJ-3.4")
def test_a_truck_that_is_taken_leaves_the_table():
    state = choosing(["wolf pond", None, "rock"], took_truck=[1])
    assert story(state, "take 1") == ["ZJ-3.4 P1 takes truck 1 with wolf and pond"]
    taken = after(state, "take 1")
    assert (taken.trucks, taken.waiting) == ((None, None, ("rock",)), ("wolf", "pond"))
    assert refusal(state, "take 2") == "ZJ-3.4: truck 2 has been taken"
    assert refusal(state, "take 4") == "ZJ-3.4: there is no truck 4"


@clause("ZJ-3.5")
def test_an_empty_truck_cannot_be_taken():
    assert refusal(choosing(["wolf", "", ""]), "take 2") == "ZJ-3.5: truck 2 is empty"


@clause("ZJ-3.6")
def test_with_no_room_the_player_must_take():
    state = choosing(["wolf wolf wolf", None, "pond pond rock"], took_truck=[2])
    assert legal(state) == ["take 1", "take 3"]
    assert refusal(state, "draw") == "ZJ-3.6: no truck has room, so the player must take one"


@clause("ZJ-3.7")
def test_the_last_player_goes_on_alone():
    state = choosing([None, None, ""], took_truck=[0, 2], turn=1)
    assert zj.to_move(after(state, "draw", "reveal wolf", "load 3")) == 1
    assert refusal(state, "draw", 0) == "ZJ-3.7: P1 has taken a truck and is out of this round"


@clause("ZJ-4.1")
def test_every_tile_is_placed_in_any_order():
    state = placing("wolf wolf pond")
    assert len(legal(state)) == 8
    assert story(state, "place wolf 2") == ["ZJ-4.1 P1 puts wolf in enclosure 2"]
    moves = ["place wolf 1", "place pond barn", "place wolf 2"]
    assert after(state, *moves) == after(state, *reversed(moves))
    assert story(after(state, *moves[:2]), moves[2])[-1] == "ZJ-3.1 P2 is to play"
    assert refusal(state, "place rock 1") == "ZJ-4.1: no rock is waiting to be placed"
    assert refusal(state, "draw") == "ZJ-4.1: the truck's tiles must be placed"


@clause("ZJ-4.2")
def test_an_enclosure_holds_one_species_and_a_species_may_have_several():
    state = placing("wolf-male", "wolf", "alpaca")
    assert legal(state) == [f"place wolf-male {goal}" for goal in (1, 3, "barn")]
    assert refusal(state, "place wolf-male 2") == (
        "ZJ-4.2: wolf-male cannot join the alpaca enclosure"
    )


@clause("ZJ-4.3")
@pytest.mark.parametrize("tile", ["wolf", "rock", "alpaca"])
def test_an_enclosure_holds_six_tiles_of_any_kind(tile):
    state = placing(tile, "", "wolf-male wolf-female wolf-baby wolf pond pond")
    assert refusal(state, f"place {tile} 2") == "ZJ-4.3: enclosure 2 is full"


@clause("ZJ-4.4")
def test_a_placed_tile_stays():
    state = after(placing("wolf pond", "alpaca", barn="rock"), "place wolf 2")
    assert state.zoo(0) == Zoo(["alpaca", "wolf"], "rock")
    for move in ("place wolf barn", "place alpaca 3", "place rock 3", "discard rock"):
        assert refusal(state, move).startswith("ZJ-4.1")


@clause("ZJ-4.5")
def test_a_landscape_goes_anywhere_and_fixes_no_species():
    state = placing("pond wolf", "alpaca", "rock")
    assert story(state, "place pond 1") == ["ZJ-4.5 P1 puts pond in enclosure 1"]
    assert "place wolf 1" not in legal(after(state, "place pond 1"))
    assert "place wolf 2" in legal(after(state, "place pond 2"))


@clause("ZJ-4.6")
def test_any_tile_may_go_to_the_barn_however_full():
    state = placing("wolf pond", "wolf", barn=["alpaca", "meerkat", "rhino"] * 7)
    assert story(state, "place wolf barn") == ["ZJ-4.6 P1 puts wolf in the barn"]
    assert len(after(state, "place wolf barn", "place pond barn").zoo(0).barn) == 23


@clause("ZJ-5.1")
@pytest.mark.parametrize(("first", "second"), [("male", "female"), ("female", "male")])
def test_a_pair_has_a_baby_at_once(first, second):
    state = placing(f"wolf-{second} pond", "", f"wolf-{first}")
    assert story(state, f"place wolf-{second} 2")[1:] == [
        "ZJ-5.1 wolf-baby is born and goes to enclosure 2"
    ]
    assert after(state, f"place wolf-{second} 2").zoo(0) == (
        Zoo(["", "wolf-male wolf-female wolf-baby"])
    )


@clause("ZJ-5.2")
@pytest.mark.parametrize("goal", ["2", "3", "barn"])
def test_only_animals_in_one_enclosure_breed(goal):
    state = placing("wolf-female", "wolf-male", "wolf", barn="wolf-male")
    assert "baby" not in str(after(state, f"place wolf-female {goal}"))


@clause("ZJ-5.2")
def test_a_second_baby_takes_a_second_male_and_a_second_female():
    state = placing("wolf-male wolf-female", "wolf-male wolf-female wolf-baby")
    state = after(state, "place wolf-female 1")
    assert state.zoo(0).enclosures[0].count("wolf-baby") == 1
    assert after(state, "place wolf-male 1").zoo(0).enclosures[0].count("wolf-baby") == 2


@clause("ZJ-5.2", "ZJ-6.4")
def test_discarding_a_baby_does_not_make_its_parents_fertile():
    state = placing("wolf-female pond", ONE_SHORT_OF_A_PAIR)
    state = after(state, "place wolf-female 1", "discard wolf-baby", "place pond 2")
    assert state.zoo(0) == Zoo([[*ONE_SHORT_OF_A_PAIR, "wolf-female"], "pond"])
    assert state.removed == ("wolf-baby",)


@clause("ZJ-5.3")
def test_a_baby_with_no_room_goes_to_the_barn():
    state = placing("wolf-female", ONE_SHORT_OF_A_PAIR, "wolf")
    assert story(state, "place wolf-female 1")[1:] == [
        "ZJ-5.3 wolf-baby is born and goes to the barn",
        "ZJ-6.1 enclosure 1 is full, and P1 earns a bonus",
    ]
    assert after(state, "place wolf-female 1").zoo(0) == (
        Zoo([[*ONE_SHORT_OF_A_PAIR, "wolf-female"], "wolf"], "wolf-baby")
    )


@clause("ZJ-5.3")
def test_under_the_option_it_waits_like_any_tile():
    state = placing("wolf-female", ONE_SHORT_OF_A_PAIR, "alpaca", rules=WAITING_BABY)
    assert story(state, "place wolf-female 1")[1] == (
        "ZJ-5.3 wolf-baby is born and waits to be placed"
    )
    state = after(state, "place wolf-female 1")
    assert legal(state) == ["place wolf-baby 3", "place wolf-baby barn"]
    assert zj.violations(state) == ()


@clause("ZJ-6.1")
@pytest.mark.parametrize(
    ("tile", "enclosure"),
    [("wolf", FIVE_WOLVES), ("pond", FIVE_WOLVES), ("wolf-female", "wolf wolf wolf wolf-male")],
)
def test_filling_an_enclosure_earns_a_bonus_before_the_next_tile(tile, enclosure):
    state = after(placing([tile, "bush"], enclosure, barn="rock"), f"place {tile} 1")
    assert legal(state) == ["discard rock", "decline"]
    assert refusal(state, "place bush 2") == (
        "ZJ-6.1: the player must claim, discard or decline the bonus"
    )
    assert story(state, "decline") == ["ZJ-6.1 P1 declines the bonus"]
    assert after(state, "decline").waiting == ("bush",)


@clause("ZJ-6.1")
def test_a_bonus_with_nothing_to_use_it_on_is_skipped():
    state = placing("wolf", FIVE_WOLVES, "alpaca", "alpaca", theirs="meerkat rock")
    assert story(state, "place wolf 1")[1:] == [
        "ZJ-6.1 enclosure 1 is full, but there is nothing to claim or discard",
        "ZJ-3.1 P2 is to play",
    ]


@clause("ZJ-5.1", "ZJ-5.3", "ZJ-6.1", "ZJ-6.3")
def test_the_events_of_a_birth_and_of_a_full_enclosure_name_the_seat():
    def caused(state, move):
        return [attrs.astuple(e)[1:] for e in zj.explain(state, zj.parse_action(move))[1:-1]]

    assert caused(placing("wolf-female", ONE_SHORT_OF_A_PAIR[1:]), "place wolf-female 1") == [
        (0, "wolf-baby", 0, False),
        (0, 0, "there is nothing to claim or discard"),
    ]
    state = with_bonus(["rhino"] * 4 + ["rhino-male"], theirs="rhino-female")
    assert caused(state, "claim P2 rhino-female 2") == [
        (0, "rhino-baby", None, False),
        (0, 1, "a bonus earns no bonus"),
    ]


def with_bonus(*enclosures, **more):
    return after(placing("wolf", FIVE_WOLVES, *enclosures, **more), "place wolf 1")


@clause("ZJ-6.2")
def test_a_claimed_animal_moves_in_and_can_breed():
    state = with_bonus("alpaca-male", "rhino", theirs="alpaca-female alpaca-female rock")
    assert legal(state) == ["claim P2 alpaca-female 2", "decline"]
    assert story(state, "claim P2 alpaca-female 2") == [
        "ZJ-6.2 P1 claims alpaca-female from P2's barn for enclosure 2",
        "ZJ-5.1 alpaca-baby is born and goes to enclosure 2",
        "ZJ-3.1 P2 is to play",
    ]
    assert after(state, "claim P2 alpaca-female 2").zoo(1).barn == ("alpaca-female", "rock")


@clause("ZJ-6.2")
@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("claim P1 rhino 3", "ZJ-6.2: P1 is not an opponent"),
        ("claim P4 alpaca 3", "ZJ-6.2: P4 is not an opponent"),
        ("claim P0 alpaca 3", "ZJ-6.2: P0 is not an opponent"),
        ("claim P3 alpaca 3", "ZJ-6.2: there is no alpaca in P3's barn"),
        ("claim P2 rock 3", "ZJ-6.2: only an animal can be claimed, not a rock"),
        ("claim P2 alpaca barn", "ZJ-6.2: a claimed tile goes into an enclosure, not the barn"),
        ("claim P2 alpaca 1", "ZJ-4.3: enclosure 1 is full"),
        ("claim P2 alpaca 2", "ZJ-4.2: alpaca cannot join the rhino enclosure"),
    ],
)
def test_a_claim_keeps_to_the_rules(move, message):
    assert refusal(with_bonus("rhino", barn="rhino", theirs="alpaca rock"), move) == message


@clause("ZJ-6.2")
def test_under_the_option_a_landscape_can_be_claimed():
    state = with_bonus(theirs="rock", rules=zj.Rules(claim="any-tile"))
    assert legal(state) == ["claim P2 rock 2", "claim P2 rock 3", "decline"]
    assert after(state, "claim P2 rock 3").zoo(0).enclosures[2] == ("rock",)


@clause("ZJ-6.3")
@pytest.mark.parametrize("plain", [3, 4])
def test_a_claim_or_its_baby_earns_no_bonus(plain):
    state = with_bonus(["rhino"] * plain + ["rhino-male"], barn="rock", theirs="rhino-female")
    assert story(state, "claim P2 rhino-female 2")[-2:] == [
        "ZJ-6.3 enclosure 2 is full, but a bonus earns no bonus",
        "ZJ-3.1 P2 is to play",
    ]
    assert refusal(after(state, "claim P2 rhino-female 2"), "discard rock").startswith("ZJ-3.1")


@clause("ZJ-6.4")
def test_one_tile_of_ones_own_barn_may_be_discarded():
    state = with_bonus("alpaca", "alpaca", barn="rock rock rhino", theirs="meerkat")
    assert legal(state) == ["discard rhino", "discard rock", "decline"]
    assert story(state, "discard rock")[0] == "ZJ-6.4 P1 discards rock from the barn"
    assert after(state, "discard rock").zoo(0).barn == ("rhino", "rock")
    assert refusal(state, "discard meerkat") == "ZJ-6.4: there is no meerkat in P1's barn"


@clause("ZJ-7.1", "ZJ-7.2")
def test_the_trucks_return_and_the_last_taker_starts():
    assert story(last_to_place(20), "place wolf 1")[1:] == [
        "ZJ-7.1 the round ends",
        "ZJ-7.2 P2 is to play",
    ]
    state = after(last_to_place(20), "place wolf 1")
    assert (state.trucks, zj.to_move(state), state.took_truck(0)) == (((), (), ()), 1, False)


@clause("ZJ-7.3")
def test_the_first_tile_of_the_end_stack_makes_the_round_the_last():
    state = after(last_to_place(15), "place wolf 1", "draw")
    assert not state.last_round
    assert story(state, "reveal rhino")[1:] == [
        "ZJ-7.3 it comes from the end stack, so this round is the last"
    ]
    state = after(state, "reveal rhino", "load 1", "draw")
    assert (state.last_round, story(state, "reveal alpaca")[1:]) == (True, [])


@clause("ZJ-7.4", "ZJ-8.4")
def test_the_game_ends_with_the_last_round_and_the_highest_score_wins():
    state = last_to_place(14, [Zoo(["pond"]), Zoo(), Zoo(barn="rock")])
    assert zj.winners(state) == ()
    assert story(state, "place wolf 1")[1:] == [
        "ZJ-7.1 the round ends",
        "ZJ-7.4 the game ends with scores of 2, 1 and -2",
        "ZJ-8.4 P1 wins",
    ]
    end = after(state, "place wolf 1")
    assert (zj.to_move(end), legal(end), zj.winners(end)) == (None, [], (0,))
    assert refusal(end, "draw") == "ZJ-7.4: the game is over"


@clause("ZJ-8.1")
@pytest.mark.parametrize(("animals", "points"), list(enumerate([0, 1, 2, 3, 4, 8, 12])))
def test_an_enclosure_scores_by_its_animals(animals, points):
    assert score(["wolf"] * animals) == points


@clause("ZJ-8.1")
def test_landscapes_are_not_animals_and_enclosures_score_apart():
    assert score([*FIVE_WOLVES, "pond"]) == 8 + 2
    assert score(["wolf"] * 3, ["wolf"] * 3) == 3 + 3


@clause("ZJ-8.1")
def test_the_scale_is_an_option():
    assert score("wolf", ["alpaca"] * 5, enclosure_points="-1, 0 3 4 10 12") == -1 + 10
    assert failure(RuleError, zj.Rules, enclosure_points=[1, 2]) == (
        "ZJ-8.1: enclosure-points needs six numbers, not 2"
    )
    assert failure(ValueError, zj.Rules, enclosure_points="1 2 3 4 8 x") == (
        "each of enclosure-points must be a whole number of up to 9 digits, not 'x'"
    )


@clause("ZJ-8.2")
def test_each_type_of_landscape_scores_once_even_in_a_full_enclosure():
    assert score("pond pond", "pond") == 2
    assert score("pond pond pond bush bush bush", "", "rock") == 6


@clause("ZJ-8.3")
def test_each_species_and_type_in_the_barn_costs_two():
    assert score(barn="wolf wolf-male wolf-female") == -2
    assert score(barn="alpaca rabbit-female rock rock pond") == -8
    assert zj.score_zoo(Zoo(barn="wolf-male wolf-female wolf-baby")).total == -2


@clause("ZJ-8.1", "ZJ-8.2", "ZJ-8.3")
def test_the_articles_example_makes_seventeen():
    zoo = Zoo(
        ["alpaca alpaca alpaca pond", ["wolf"] * 4 + ["rock"], ["meerkat"] * 6],
        barn="ostrich rhino wolf",
    )
    sheet = zj.score_sheet(zj.position(zoos=[Zoo(), zoo, Zoo()]), 1)
    assert sheet == zj.score_zoo(zoo)
    assert str(sheet).split("\n") == [
        "   3  enclosure 1: alpaca, 3 animals (ZJ-8.1)",
        "   4  enclosure 2: wolf, 4 animals (ZJ-8.1)",
        "  12  enclosure 3: meerkat, 6 animals (ZJ-8.1)",
        "   2  pond in an enclosure (ZJ-8.2)",
        "   2  rock in an enclosure (ZJ-8.2)",
        "  -2  wolf in the barn (ZJ-8.3)",
        "  -2  ostrich in the barn (ZJ-8.3)",
        "  -2  rhino in the barn (ZJ-8.3)",
        "  17  in all",
    ]


@clause("ZJ-8.5")
def test_a_tie_shares_the_win():
    state = last_to_place(14, [Zoo(), Zoo(), Zoo(["meerkat"])])
    assert zj.winners(after(state, "place wolf 1")) == (1, 2)
    assert story(state, "place wolf 1")[-1] == "ZJ-8.5 P2 and P3 share the win"


@clause("ZJ-9.2")
def test_two_players_use_trucks_of_one_two_and_three():
    def room(trucks):
        return legal(choosing(trucks, 2, phase="load", waiting="wolf"))

    assert room(["", "pond", "rock rock"]) == ["load 1", "load 2", "load 3"]
    assert room(["wolf", "pond pond", "rock rock"]) == ["load 3"]
    assert room(["", "pond pond", "rock rock rock"]) == ["load 1"]
    assert refusal(choosing(["wolf", "", ""], 2, phase="load", waiting="wolf"), "load 1") == (
        "ZJ-9.2: truck 1 is full"
    )


@clause("ZJ-9.3")
def test_the_third_trucks_tiles_leave_the_game():
    state = after(choosing(["wolf", "pond alpaca", None], 2, took_truck=[1]), "take 1")
    assert story(state, "place wolf 1")[1:] == [
        "ZJ-7.1 the round ends",
        "ZJ-9.3 the game loses alpaca and pond from the truck that nobody took",
        "ZJ-7.2 P1 is to play",
    ]
    state = after(state, "place wolf 1")
    assert (state.trucks, state.removed) == (((), (), ()), ("alpaca", "pond"))
