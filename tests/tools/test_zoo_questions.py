"""`tablelaw ask zooloretto-junior`."""

import json
import shlex
from random import Random

import pytest

from tablelaw import zooloretto_junior as zj


@pytest.fixture
def ask(command):
    return lambda words: command("ask", "zooloretto-junior", *shlex.split(words))


@pytest.mark.parametrize(
    ("words", "clause"),
    [
        ("--zoo '3 rhino, bush / 2 wolf' place wolf 1", "ZJ-4.2"),
        ("--zoo '5 wolf, pond' place wolf 1", "ZJ-4.3"),
        ("--zoo '' place wolf 4", "ZJ-1.5"),
        ("--zoo '' --waiting pond place wolf 1", "ZJ-4.1"),
        ("--zoo '6 wolf' claim P2 pond 2", "ZJ-6.2"),
        ("--zoo '6 wolf' claim P1 wolf 2", "ZJ-6.2"),
        ("--zoo '6 wolf' --opponent-barn rhino claim P2 alpaca 2", "ZJ-6.2"),
        ("--zoo '6 wolf / alpaca' claim P2 rhino 2", "ZJ-4.2"),
        ("--zoo '5 wolf' claim P2 rhino 2", "ZJ-6.1"),
        ("--zoo '6 wolf' --barn '' discard rock", "ZJ-6.4"),
        ("--trucks 'wolf / empty' take 2", "ZJ-3.5"),
        ("--trucks 'wolf / taken / pond' take 2", "ZJ-3.4"),
        ("--trucks '3 wolf' load 1", "ZJ-3.3"),
        ("--trucks wolf --players 2 load 1", "ZJ-9.2"),
        ("--trucks '3 wolf / taken / 3 rhino' draw", "ZJ-3.6"),
        ("--trucks 'pond / - / -' --waiting wolf take 1", "ZJ-3.2"),
        ("--zoo 'wolf/rhino/rabbit' --barn 'alpaca giraffe' --players 2 place pond 1", "ZJ-9.1"),
    ],
)
def test_a_refused_move_names_its_clause(ask, words, clause):
    run = ask(f"{words} --json")
    assert (run.status, json.loads(run.out)["clause"]) == (1, clause)
    assert f"breaks {clause}" in ask(words).out


@pytest.mark.parametrize(
    ("words", "clauses"),
    [
        ("--zoo '3 rhino, bush / 2 wolf' place wolf 2", "4.1"),
        ("--zoo 'wolf / / rhino' place rabbit 2", "4.1"),
        ("--zoo '6 wolf / 3 wolf' place wolf 2", "4.1"),
        ("place giraffe barn", "4.6"),
        ("--zoo wolf-male place wolf-female 1", "4.1 5.1"),
        ("--zoo '4 wolf, wolf-male' place wolf-female 1", "4.1 5.3 6.1"),
        ("--zoo 'wolf-male wolf-female wolf-baby' place wolf-male 1", "4.1"),
        ("--zoo '6 wolf / rhino-male' claim P2 rhino-female 2", "6.2 5.1"),
        ("--zoo '6 wolf / 5 rhino' claim P5 rhino-baby 2", "6.2 6.3"),
        ("--zoo '6 wolf' --option claim=any-tile claim P2 pond 2", "6.2"),
        ("--zoo '6 wolf' discard rock", "6.4"),
        ("--zoo '6 wolf' decline", "6.1"),
        ("--trucks 'wolf, pond' take 1", "3.4"),
        ("--trucks 'wolf / empty' load 2", "3.2"),
        ("--trucks empty draw", "3.2"),
    ],
)
def test_an_allowed_move_is_told_event_by_event(ask, words, clauses):
    run, text = ask(f"{words} --json"), ask(words).out
    events = json.loads(run.out)["events"]
    assert (run.status, [e["clause"] for e in events]) == (0, [f"ZJ-{n}" for n in clauses.split()])
    assert all(f"{event['clause']} {event['text']}" in text for event in events)


@pytest.mark.parametrize(
    ("barns", "kind", "is_assumed"),
    [
        ("", "bonus-earned", True),
        ("--barn ''", "bonus-earned", True),
        ("--barn rock", "bonus-earned", False),
        ("--opponent-barn 'pond / rhino'", "bonus-earned", False),
        ("--barn '' --opponent-barn pond", "no-bonus", False),
    ],
)
def test_a_bonus_says_when_it_rests_on_barns_that_were_not_given(ask, barns, kind, is_assumed):
    reply = json.loads(ask(f"--zoo '5 wolf' {barns} place pond 1 --json").out)
    assert (reply["events"][-1]["kind"], "--barn" in str(reply["assumed"])) == (kind, is_assumed)


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("place wolf 1", "--zoo"),
        ("take 1", "--trucks"),
        ("--trucks wolf take 2", "--trucks"),
        ("--trucks '3 wolf' draw", "--trucks"),
        ("--trucks 'wolf / empty / empty' load 1", "--players"),
        ("--zoo '6 wolf'", "--opponent-barn"),
        ("--zoo '6 wolf / 2 wolf' place wolf-male 2", "sexes"),
        ("--rows GRB draw", "another game"),
    ],
)
def test_it_asks_for_what_the_answer_depends_on(ask, words, wanted):
    run = ask(words)
    assert (run.status, run.out, wanted in run.err) == (2, "", True)


def described(state):
    zoos = [state.zoo(seat) for seat in range(state.players)]
    places = {
        "zoo": zoos[0].enclosures,
        "barn": [zoos[0].barn],
        "opponent-barn": [zoo.barn for zoo in zoos[1:]],
        "waiting": [state.waiting],
    }
    if state.phase in ("choose", "load"):
        places["trucks"] = [["taken"] if truck is None else truck for truck in state.trucks]
    return [f"--{flag}={'/'.join(map(' '.join, parts))}" for flag, parts in places.items()]


@pytest.mark.parametrize("players", [2, 5])
def test_a_position_from_a_game_has_the_moves_that_it_has_there(command, players):
    rng, state = Random(1), zj.new_game(players)
    while state.phase != "over":
        legal = zj.legal_actions(state)
        # With tiles waiting and no move, the question is where they may go.
        if legal and state.active_seat == 0 and not (state.phase == "bonus" and state.waiting):
            run = command("ask", zj.NAME, *described(state), f"--players={players}", "--json")
            assert json.loads(run.out).get("legal") == list(map(str, legal)), described(state)
        state = zj.apply(state, rng.choice(legal[:2]) if legal else zj.sample_chance(state, rng))
