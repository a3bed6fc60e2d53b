"""`tablelaw serve`."""

import json

import pytest

from tests.playing import random_game

NEW = {"new": "penguin-party", "protocol": 1, "players": 2, "options": {"refund": "one-chip"}}
DEAL = {"play": "deal GGGYYYRRRPPPBB GGGYYYRRRPPBBB"}


@pytest.fixture
def serve(command):
    def replies(*requests):
        lines = [each if isinstance(each, str) else json.dumps(each) for each in requests]
        run = command("serve", stdin="\n".join(lines))
        assert run.status == 0
        return [json.loads(line) for line in run.out.splitlines()]

    return replies


def test_a_conversation(serve):
    starts = [f"{colour} start" for colour in ("green", "yellow", "red", "purple", "blue")]
    replies = serve(NEW | {"unknown": 1}, DEAL, {"play": "green 2.1"})
    assert [len(hand) for hand in replies[0].pop("chance").split()] == [len("deal"), 14, 14]
    before, after = [reply.pop("position")["hands"] for reply in replies[:2]]
    assert (before, [hand.count("blue") for hand in after]) == ([[], []], [2, 3])
    assert replies == [
        {"turn": "chance", "legal": [], "scores": [0, 0]},
        {"turn": "P1", "legal": starts, "scores": [0, 0]},
        {"refused": "PP-3.2", "message": "the table is empty, so the card is played as 'start'"},
    ]


def test_the_end_comes_with_the_winners(serve, game):
    plays = [{"play": str(action)} for _, action in random_game(game, 2, 0) if action]
    *_, live, last = serve({"new": game.NAME, "players": 2}, *plays)
    assert ("winners" in live, last["turn"]) == (False, "over")
    assert set(last["winners"]) <= {"P1", "P2"}


@pytest.mark.parametrize(
    "request_",
    [
        *("nonsense", "[1]", "{}", "[" * 5000, '{"play": "%s"}' % ("x" * 300_000)),
        *({"play": 7}, {"play": "gren start"}, NEW | DEAL, NEW | {"new": ["chess"]}),
        *(NEW | {"players": True}, NEW | {"protocol": 2}, NEW | {"options": {"refund": 1}}),
        NEW | {"options": []},
    ],
    ids=lambda request_: str(request_)[:20],
)
def test_a_malformed_request_changes_nothing(serve, request_):
    *_, error, reply = serve(NEW, DEAL, request_, {"play": "red start"})
    assert (list(error), reply["turn"]) == (["error"], "P2")


def test_a_game_must_be_begun_and_a_bad_set_up_is_refused(serve):
    early, bad = serve(DEAL, NEW | {"players": 7})
    assert (list(early), bad["refused"]) == (["error"], "PP-1.3")
