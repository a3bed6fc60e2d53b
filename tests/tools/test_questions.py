"""`tablelaw score` and `tablelaw ask`."""

import json

import pytest

ARTICLE = ["3 alpaca, pond", "4 wolf, rock", "6 meerkat", "--barn", "ostrich rhino giraffe"]


def test_the_articles_zoo_makes_17_points(command):
    run = command("score", "zooloretto-junior", *ARTICLE)
    assert (run.status, run.out.splitlines()[-1]) == (0, "  17  in all")
    assert all(part in run.out for part in ("wolf*4, rock", "(ZJ-8.1)", "(ZJ-8.2)", "(ZJ-8.3)"))
    assert "assumed" not in run.out
    assert json.loads(command("score", "zooloretto-junior", *ARTICLE, "--json").out)["total"] == 17


@pytest.mark.parametrize(
    "tiles",
    ["wolf wolf pond", "2 wolves, pond", "Wolf x2 + pond", "wolf*2, pond", "male wolf, 狼, pond"],
)
def test_tiles_may_be_typed_in_any_usual_way_and_assumed_points_say_so(command, tiles):
    out = command("score", "zooloretto-junior", tiles).out
    assert ("2 animals (ZJ-8.1, points assumed)" in out, out.endswith("   4  in all\n")) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("zoo", "clause"),
    [
        (["7 wolf"], "ZJ-4.3"),
        (["wolf rhino"], "ZJ-4.2"),
        (["4 pond"], "ZJ-1.4"),
        (["6 wolf", "2 wolf"], "ZJ-1.2"),
        (["wolf", "rhino", "alpaca", "rabbit"], "ZJ-1.5"),
    ],
)
def test_an_impossible_zoo_is_refused_by_clause(command, zoo, clause):
    run = command("score", "zooloretto-junior", *zoo, "--json")
    assert (run.status, json.loads(run.out)["clause"]) == (1, clause)


@pytest.mark.parametrize(
    ("words", "clause"),
    [
        (["GRB G.", "blue", "2.2"], None),
        (["green red blue / green .", "red 2.2"], None),
        (["GRB G.", "yellow 2.2"], "PP-3.5"),
        (["GRB G.", "green 3.1"], "PP-3.4"),
        (["GRB G.", "--hand=YP", "red 2.2"], "PP-4.1"),
        (["GRBGRBG", "--players=2", "red left"], "PP-7.2"),
        (["GRBGRBG", "--players=3", "red left"], None),
        (["", "red start"], None),
        (["GR B"], "PP-3.5"),
        (["", "--players=5", "red start"], "PP-2.3"),
        (["RRRRRRR", "red left"], "PP-1.1"),
    ],
)
def test_ask_says_whether_a_move_may_be_made(command, words, clause):
    run = command("ask", "penguin-party", "--json", "--rows", *words)
    assert (run.status, json.loads(run.out).get("clause")) == (int(bool(clause)), clause)
    assert (clause or "Yes") in command("ask", "penguin-party", "--rows", *words).out


def test_ask_lists_the_moves_or_says_that_the_player_drops_out(command):
    call = ["ask", "penguin-party", "--rows=GYGYGYGY"]
    assert len(json.loads(command(*call, "--hand=GR", "--json").out)["legal"]) == 7
    out = command(*call, "--hand=RRB").out
    assert all(part in out for part in ("[green ][yellow]", "drops out (PP-4.3)", "3 points"))


def test_a_word_that_is_no_tile_or_card_is_named(command):
    assert "did you mean 'wolf'" in command("score", "zooloretto-junior", "3 wolff").err
    assert command("ask", "penguin-party", "--rows=GX").status == 2
