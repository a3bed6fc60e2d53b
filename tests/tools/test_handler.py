"""A server's table: whole games through `handle`, with clients that misbehave."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tablelaw
from tablelaw import REFEREE, SPECTATOR, Table
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tests.playing import CHARACTERS
from tests.tools.test_json import SCHEMA, SLOW_VIEW

JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(CHARACTERS), st.lists
)


def request(table, action):
    """The request for any action, legal or not, as a client could write it."""
    return json.dumps(json.loads(tablelaw.to_json(action)) | {"at": table.message()["at"]})


def refusal(table, sender, text):
    before = table.save()
    replies = table.handle(sender, text)
    assert (list(replies), table.save()) == ([sender], before)
    return json.loads(json.dumps(replies[sender]["refusal"], allow_nan=False))


def twin_of(table, viewer, rng):
    """A table with other luck, and with other cards wherever the viewer cannot see."""
    state = table.game.resample(table.view(viewer), rng)
    return Table.from_state(state, seed=rng.getrandbits(63))


@pytest.mark.slow
@settings(max_examples=3)
@given(st.integers(2, 5), st.integers(0, 2**32), st.lists(JUNK, min_size=5, max_size=5))
@pytest.mark.parametrize("name", tablelaw.GAMES)
def test_whole_games_go_through_handle_whatever_the_clients_do(name, players, seed, junk):
    rng, names = Random(seed), list("ABCDE"[:players])
    table, plain = [Table(name, players, seed=seed, names=names) for _ in range(2)]
    viewers, sent = [*range(players), SPECTATOR], []
    inbox = {viewer: table.message(viewer) for viewer in viewers}
    while inbox[SPECTATOR]["turn"] != "over":
        [mover] = [viewer for viewer in viewers if inbox[viewer]["legal"]]
        move, viewer = rng.choice(inbox[mover]["legal"]), rng.choice(viewers)
        text, twin = json.dumps(move), twin_of(table, viewer, rng)
        assert twin.message(viewer) | {"names": names} == table.message(viewer)
        match rng.randrange(12):
            case 0:
                table = Table.load(table.save())
            case 1 if sent:
                assert refusal(table, *rng.choice(sent))["reason"] == "stale"
            case 2:
                assert refusal(table, mover, text[: rng.randrange(len(text))])["clause"] is None
            case 3:
                damaged = move | {rng.choice([*move, "extra"]): [rng.choice(junk)]}
                assert refusal(table, mover, json.dumps(damaged))["reason"] == "malformed"
            case 4:
                assert refusal(table, (mover + 1) % players, text)["clause"]
            case 5 | 6 if viewer is not SPECTATOR:
                action = rng.choice(table.game.all_actions(players))
                if action not in table.game.legal_actions(table.view(viewer)):
                    ours, theirs = [refusal(t, viewer, request(t, action)) for t in (table, twin)]
                    assert ours == theirs
        inbox = table.handle(mover, text)
        assert refusal(table, mover, text)["reason"] == "stale"
        sent.append((mover, text))
        plain.play(move["text"])
        assert inbox[viewer] | {"steps": []} == plain.message(viewer)
        if name == pp.NAME:
            check_that_steps_keep_secrets(table.steps, inbox[viewer]["steps"], viewer, rng)
    assert table.record == plain.record
    assert inbox[0]["winners"] == [f"P{seat + 1}" for seat in plain.game.winners(plain.state)] != []


def check_that_steps_keep_secrets(steps, told, viewer, rng):
    """Each step is told alike if it is played with other cards that end in the same view."""
    for step, seen in zip(steps[-len(told) :], told, strict=True):
        after = pp.resample(step.view(viewer), rng)
        hands = [list(after.hand(seat)) for seat in range(after.players)]
        if step.seat is tablelaw.CHANCE:
            before, action = step.before, pp.Deal(hands)
        else:
            hands[step.seat].append(step.action.colour)
            cards = {"hands": hands, "aside": after.aside}
            changed = json.loads(tablelaw.to_json(step.before)) | cards
            before, action = tablelaw.from_json(json.dumps(changed)), step.action
        events = pp.explain(before, action, viewer)
        assert [json.loads(tablelaw.to_json(event)) for event in events] == seen["events"]
        assert tablelaw.from_json(json.dumps(seen["view"])) == pp.view(after, viewer)


def test_messages_replies_and_saves_fit_the_schema(game):
    table = Table(game, 2, seed=1, names=["Ann", "Bob"])
    text = json.dumps(table.message(0)["legal"][0])
    sent = [table.message(REFEREE), json.loads(table.save())]
    sent.append(json.loads(Table.from_state(table.state).save()))
    for sender, each in [(1, text), (None, text), (0, "{"), (0, text), (0, text)]:
        sent += table.handle(sender, each).values()
    while table.turn is not None:
        table.play(table.legal_actions()[0])
    for document in [*sent, table.message()]:
        assert json.loads(json.dumps(document)) == document
        SCHEMA.validate(document)
        assert not SCHEMA.is_valid(document | {"extra": 1})


def test_a_message_for_nobody_is_a_spectators():
    table = Table(pp, 3, seed=1)
    message = table.message()
    assert message == table.message(None) == table.message(SPECTATOR)
    assert (message["viewer"], message["view"]["hand"], message["legal"]) == ("spectator", [], [])
    assert table.message(REFEREE)["view"]["kind"] == "state"


@pytest.mark.parametrize(
    "sender", [None, SPECTATOR, REFEREE, tablelaw.CHANCE, 3, -3, False, 0.0, "0"]
)
def test_a_stranger_cannot_move_and_is_told_nothing_of_the_game(sender):
    table = Table(pp, 3, seed=1)
    text = request(table, table.legal_actions()[0])
    assert refusal(table, sender, text)["reason"] == "no-seat"
    assert list(table.handle(sender, text)[sender]) == ["format", "kind", "refusal"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (None, "not this NoneType"),
        ({"kind": "draw"}, "not this dict"),
        (b"\xff\xfe\xfd", ""),
        ("[" * 3000, "JSON"),
        (" " * 4001, "the limit of 4,000 bytes"),
        (SLOW_VIEW, "unknown kind 'view'"),
        (tablelaw.to_json(pp.Play("red", "start")), "needs the key 'at'"),
        ('{"format": 1, "game": "\ud800", "kind": "play"}', "unknown game"),
    ],
    ids=range(8),
)
def test_a_malformed_request_is_refused_with_its_cause(text, words):
    said = refusal(Table(pp, 3, seed=1), 0, text)
    assert (said["reason"], words in said["message"]) == ("malformed", True)
    said["message"].encode()


def test_a_client_cannot_play_for_chance_or_in_another_game():
    table = Table(pp, 2, seed=1)
    assert refusal(table, 0, request(table, table.steps[0].action))["reason"] == "chance-only"
    assert refusal(table, 0, request(table, zj.Draw()))["reason"] == "not-an-action"


def test_a_move_that_was_taken_back_is_stale_even_after_a_save():
    table = Table(zj, 2, seed=1)
    text = request(table, zj.Draw())
    table.handle(0, text)
    table.undo()
    assert refusal(Table.load(table.save()), 0, text)["reason"] == "stale"


def test_a_server_that_stores_only_the_state_still_tells_fresh_from_stale():
    table = Table(zj, 2, seed=1)
    text = request(table, zj.Draw())
    fresh = json.dumps(table.handle(0, text)[0]["legal"][0])
    reopened = Table.from_state(table.state)
    assert refusal(reopened, 0, text)["reason"] == "stale"
    assert "refusal" not in reopened.handle(0, fresh)[0]


def test_a_refusal_brings_its_sender_up_to_date():
    table = Table(zj, 2, seed=1)
    text = request(table, zj.Draw())
    table.handle(0, text)
    reply = table.handle(0, text)[0]
    del reply["refusal"]
    assert reply == table.message(0)
