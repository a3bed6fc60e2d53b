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
        (["3 wolf, wolf-male, wolf-female"], "ZJ-5.1"),
        (["3 rabbit", "--option", "species=alpaca wolf meerkat ostrich"], "ZJ-9.1"),
        (["4 pond"], "ZJ-1.4"),
        (["6 wolf", "6 wolf", "2 wolf"], "ZJ-1.2"),
        (["3 wolf-male"], "ZJ-1.2"),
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


def scored(command, *words):
    return json.loads(command("score", "zooloretto-junior", *words, "--json").out)


@pytest.mark.parametrize(
    "tiles",
    [
        *["3 wolf pond", "3 wolf 1 pond", "wolf 3 pond 1", "wolf 3, pond", "pond, 3 wolf"],
        *["wolf x3 pond", "pond 3x wolf", "wolf × 3 pond", "３ 狼；pond", "wolf 3\npond"],
    ],
)
def test_a_count_goes_with_the_only_tile_that_it_can(command, tiles):
    assert scored(command, tiles)["enclosures"][0] == ["wolf", "wolf", "wolf", "pond"]


@pytest.mark.parametrize(
    ("words", "doubt"),
    [
        (["wolf 3 pond"], "is ambiguous"),
        (["pond 2 wolf rock"], "is ambiguous"),
        (["wolf", "--barn", "rock 2 alpaca"], "is ambiguous"),
        (["3 wolf", "--barn", "rock", "alpaca"], "'alpaca' is ambiguous"),
        (["3 wolf", "--barn=rock", "alpaca"], "'alpaca' is ambiguous"),
        (["2 wolf x2"], "cannot read"),
        (["2 wolf 3"], "cannot read"),
        (["wolf, 3, pond"], "cannot read"),
        (["1.5 wolf"], "cannot read"),
        (["9" * 5000 + " wolf"], "cannot read"),
    ],
)
def test_tiles_that_could_be_read_two_ways_are_refused(command, words, doubt):
    run = command("score", "zooloretto-junior", *words)
    assert (run.status, run.out, doubt in run.err) == (2, "", True)


def test_a_repeated_flag_adds_to_the_first(command):
    assert scored(command, "3 wolf", "--barn", "rock", "--barn", "alpaca")["total"] == 3 - 2 - 2
    assert scored(command, "--barn", "rock", "3 wolf", "2 rhino")["total"] == 3 + 2 - 2
    call = ["ask", "penguin-party", "--rows=green red blue", "--rows=GR", "--hand=G", "--hand=Y"]
    legal = json.loads(command(*call, "--json").out)["legal"]
    assert set(legal) == {"green left", "green right", "green 3.1", "yellow left", "yellow right"}
    assert "given twice" in command(*call, "--players=2", "--players=3").err


@pytest.mark.parametrize(
    "rows",
    [
        *["GRB、GR", "ＧＲＢ，ＧＲ", "ＧＲＢ／ＧＲ", "ＧＲＢ；ＧＲ", "GRB\r\nGR\r\n", "GRB GR ."],
        *["green red blue, green red", "G R B  G R", "G,R,B / G,R", "GRB, green red"],
        *["緑赤青 緑赤", "緑色赤色青色、緑色赤色", "緑 赤 青、緑 赤", "/GRB/GR/"],
    ],
)
def test_rows_may_be_set_apart_in_any_usual_way(command, rows):
    run = command("ask", "penguin-party", "--json", "--rows", rows, "green 3.1")
    wanted = [["green", "red", "blue"], ["green", "red"], [None]]
    assert (run.status, json.loads(run.out)["rows"]) == (0, wanted)


@pytest.mark.parametrize("rows", ["GRB . R", "GRB green red", "G,R,B G,R", "GRB GR / G", "G RB"])
def test_rows_whose_ends_are_in_doubt_are_refused(command, rows):
    run = command("ask", "penguin-party", "--rows", rows)
    assert (run.status, "is ambiguous" in run.err) == (2, True)


@pytest.mark.parametrize("move", [["red left"], []])
def test_ask_wants_the_number_of_players_where_the_answer_depends_on_it(command, move):
    run = command("ask", "penguin-party", "--rows=GRBGRBG", *move)
    assert (run.status, run.out, "--players" in run.err) == (2, "", True)


@pytest.mark.parametrize(
    ("words", "players"),
    [
        (["GRB", "red 2.1"], [2, 3, 4, 5, 6]),
        (["GRBGRBG", "red 2.1"], [3, 4, 5, 6]),
        (["GRBGRBGR"], [3, 4, 5, 6]),
        (["", "red start"], [2, 3, 4, 6]),
        (["GRB", "--hand=GGGGGYYYYYRRR"], [2]),
    ],
)
def test_ask_says_for_how_many_players_its_whole_answer_holds(command, words, players):
    run = command("ask", "penguin-party", "--json", "--rows", *words)
    assert (run.status, json.loads(run.out)["players"]) == (0, players)


def test_a_word_that_is_no_tile_or_card_is_named(command):
    assert "did you mean 'wolf'" in command("score", "zooloretto-junior", "3 wolff").err
    assert "did you mean 'green'" in command("ask", "penguin-party", "--rows=gren red").err
    assert "giraffe, rabbit, pond" in command("score", "zooloretto-junior", "3 zebra").err
    assert "giraffe, rabbit, pond" in command("ask", "zooloretto-junior", "place zebra 1").err


@pytest.mark.parametrize(
    ("zoo", "total"),
    [
        (["6 wolf", "2 wolf"], 12 + 2),
        (["6 wolf / 5 wolf"], 12 + 8),
        (["6 wolf", "6 wolf", "--barn=wolf"], 12 + 12 - 2),
        (["5 wolf, wolf-female", "3 wolf"], 12 + 3),
    ],
)
def test_sexes_need_not_be_given(command, zoo, total):
    assert scored(command, *zoo)["total"] == total


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("長頸鹿、水池", "giraffe pond"),
        ("3隻羊駝", "alpaca alpaca alpaca"),
        ("两只长颈鹿", "giraffe giraffe"),
        ("3 オオカミ", "wolf wolf wolf"),
        ("ミーアキャット2匹、岩", "meerkat meerkat rock"),
        ("公狼 母狼 狼寶寶", "wolf-male wolf-female wolf-baby"),
        ("狼公狼", "wolf wolf-male"),
        ("オスのサイ、サイのメス、サイの赤ちゃん", "rhino-male rhino-female rhino-baby"),
    ],
)
def test_tiles_may_be_typed_in_chinese_or_japanese(command, typed, tiles):
    assert scored(command, typed)["enclosures"][0] == tiles.split()


@pytest.mark.parametrize(
    ("words", "clause", "back"),
    [
        ([], "PP-5.2", 2),
        (["--points=1"], "PP-5.2", 1),
        (["--points=6", "--option=refund=one-chip"], "PP-7.3", 5),
    ],
)
def test_ask_tells_of_the_refund_for_a_last_card(command, words, clause, back):
    call = ["ask", "penguin-party", "--players=4", "--rows=GRB", "--hand=G", "green 2.1", *words]
    reply = json.loads(command(*call, "--json").out)
    assert [event["clause"] for event in reply["events"]] == ["PP-3.5", clause]
    assert (reply["events"][1]["points"], bool(reply["assumed"])) == (back, not words)
    assert f"{clause} P1 has played every card and gives back {back}" in command(*call).out


@pytest.mark.parametrize(("move", "clause"), [("red 2.1", "PP-3.5"), ("green 2.1", "PP-4.1")])
def test_a_stuck_hand_is_refused_under_the_clause_of_its_move(command, move, clause):
    run = command("ask", "penguin-party", "--rows=GYGYGYGY", "--hand=R", move, "--json")
    assert (run.status, json.loads(run.out)["clause"]) == (1, clause)
