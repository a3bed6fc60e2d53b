"""The engine in step with the second model and under the laws, on legal and illegal actions."""

from collections import Counter
from itertools import cycle
from random import Random

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from hypothesis.stateful import run_state_machine_as_test as run

import tablelaw
from tablelaw._proving import theorems
from tablelaw._proving.checking import Trial, faults
from tablelaw._proving.loading import own_folder, own_laws
from tablelaw._proving.plans import Plan, spec_of
from tests.model import MODELS
from tests.model.refused import Refused
from tests.model.zooloretto_junior import LANDSCAPES, SPECIES

SEATS = st.none() | st.integers(0, 6)


def whole_spec(name):
    """Every law, with no hypothesis that could excuse a state from them."""
    plan = Plan((own_folder(name),), name, tuple(range(len(own_laws(name)))), is_whole=True)
    return attrs.evolve(spec_of(plan), is_real=True)


def words(*parts):
    return st.tuples(*map(st.sampled_from, parts)).map(lambda chosen: " ".join(map(str, chosen)))


class InStep(RuleBasedStateMachine):
    checked = None

    def begin(self, players, options):
        self.game = tablelaw.game(self.NAME)
        self.state = self.game.new_game(players, self.game.Rules.from_options(options))
        self.model = MODELS[self.NAME](players, options)
        self.reached.update([players, *options.items()])
        self.viewers = cycle([*range(players), tablelaw.SPECTATOR])
        self.check(theorems.a_new_game_is_lawful, players, self.game.Rules.from_options(options))

    def check(self, theorem, *arguments):
        assert faults(self.spec, Trial(theorem, arguments)) == [], arguments

    def check_move(self, action, seat):
        self.check(theorems.apply_refuses_what_is_forbidden, self.state, action, seat)
        self.check(theorems.legal_actions_lists_what_is_accepted, self.state, action)
        self.check(theorems.a_move_follows_the_laws, self.state, action)
        self.check(theorems.explain_gives_the_events, self.state, action, next(self.viewers))

    def play(self, text, seat=None, under_the_laws=True):
        action = self.game.parse_action(text)
        if under_the_laws:
            self.check_move(action, seat)
        try:
            self.model.play(text, None if seat is None else f"P{seat + 1}")
            expected = None
        except Refused as refusal:
            expected = refusal.clause
        try:
            named = {} if seat is None else {"seat": seat}
            self.state = self.game.apply(self.state, action, **named)
            came = None
        except tablelaw.IllegalAction as error:
            came = error.clause.id
        assert came == expected, text
        self.reached["refusal"] += came is not None

    @rule(
        seed=st.integers(0),
        moves=st.sampled_from([60, 25, 3, 1]),
        keen=st.booleans(),
    )
    def play_legally(self, seed, moves, keen):
        rng = self.luck(seed)
        for left in reversed(range(moves)):
            if self.model.turn() == "over":
                break
            choose = self.choose_keenly if keen else self.choose
            # The laws are slow, so a long run is checked only at its end and at each bonus.
            self.play(
                choose(rng), under_the_laws=not left or getattr(self.model, "due", "") == "bonus"
            )
            self.agree()

    @rule(data=st.data(), seat=SEATS)
    def play_anything(self, data, seat):
        for text in data.draw(st.lists(self.ANYTHING, min_size=4, max_size=4)):
            self.play(text, seat)

    @rule(seed=st.integers(0), seat=st.integers(0, 6))
    def play_for_any_seat(self, seed, seat):
        if self.model.turn() != "over":
            self.play(self.choose(self.luck(seed)), seat)

    def luck(self, seed):
        """Hypothesis repeats its seeds, so the position is mixed in."""
        return Random(f"{seed} {self.state!r}")

    def choose(self, rng):
        return rng.choice(self.model.legal() or [self.model.chance(rng)])

    def agree(self):
        game, state, model = self.game, self.state, self.model
        turn = game.to_move(state)
        name = "over" if turn is None else "chance" if turn is tablelaw.CHANCE else f"P{turn + 1}"
        assert name == model.turn()
        assert sorted(map(str, game.legal_actions(state))) == sorted(model.legal())
        assert list(game.scores(state)) == model.scores()
        assert [f"P{seat + 1}" for seat in game.winners(state)] == model.winners()

    @invariant()
    def agree_and_keep_the_invariants(self):
        self.agree()
        state = self.state
        if state is not self.checked:  # a refused action leaves the very same state
            assert self.game.violations(state) == ()
            self.check(theorems.a_valid_state_keeps_the_invariants, state)
            self.check(theorems.the_answers_follow_the_laws, state, next(self.viewers))
            self.check(theorems.legal_actions_is_a_sound_list, state)
        self.checked = state

    def teardown(self):
        if hasattr(self, "model"):
            self.reached.update(self.model.seen)


class PenguinParty(InStep):
    NAME = "penguin-party"
    OPTIONS = (("refund", ["two-points", "one-chip"]), ("leftover", ["starts-row", "set-aside"]))
    RARE = ("refund", "drop-out")
    ANYTHING = words(
        ["green", "yellow", "red", "purple", "blue"],
        ["start", "left", "right"] * 9 + [f"{r}.{k}" for r in range(10) for k in range(10 - r)],
    ) | st.lists(st.text("GYRPB", min_size=6, max_size=14), min_size=1, max_size=6).map(
        lambda hands: " ".join(["deal", *hands])
    )

    @initialize(players=st.integers(2, 6), options=st.tuples(*[words(v) for _, v in OPTIONS]))
    def set_up(self, players, options):
        self.begin(players, dict(zip(dict(self.OPTIONS), options, strict=True)))

    def choose_keenly(self, rng):
        """Fills the bottom row first, so that more hands are emptied."""
        ends = [move for move in self.model.legal() if "." not in move]
        return rng.choice(ends) if ends else self.choose(rng)


TILES = [name + sex for name in SPECIES for sex in ("", "-male", "-female", "-baby")] + LANDSCAPES
GOALS = [0, 1, 2, 3, 4, "barn"]


class ZoolorettoJunior(InStep):
    NAME = "zooloretto-junior"
    OPTIONS = (
        ("claim", ["animals", "any-tile"]),
        ("homeless-baby", ["barn", "any-enclosure"]),
        ("enclosure-points", ["1 2 3 4 8 12", "0 -1 5 5 9 30"]),
    )
    RARE = ("birth", "homeless baby", "claim", "discard", "decline", "skipped bonus")
    ANYTHING = st.one_of(
        words(["draw", "decline"]),
        words(["load", "take"], range(7)),
        words(["reveal", "discard"], TILES),
        words(["place"], TILES, GOALS),
        words(["claim"], [f"P{n}" for n in range(1, 7)], TILES, GOALS),
    )

    @initialize(
        players=st.integers(2, 5),
        options=st.tuples(*[words(v) for _, v in OPTIONS]),
        species=st.permutations(SPECIES),
        seed=st.integers(0),
    )
    def set_up(self, players, options, species, seed):
        chosen = dict(zip(dict(self.OPTIONS), options, strict=True))
        self.begin(players, chosen | {"species": " ".join(species[: players + 2])})
        # Most rare events need a keen opening, which the rules that Hypothesis picks seldom give.
        rng = self.luck(seed)
        self.pairs = rng.random() < 0.5
        self.play_legally(seed, moves=rng.choice([0, 60, 120]), keen=True)

    @rule(data=st.data())
    def misplace_a_tile_that_is_there(self, data):
        model = self.model
        if tiles := model.waiting + [tile for barn in model.barns.values() for tile in barn]:
            verbs = ["place", *[f"claim {seat}" for seat in model.seats]]
            self.play(data.draw(words(verbs if model.due == "bonus" else verbs[:1], tiles, GOALS)))

    def choose_keenly(self, rng):
        """Each seat fills its own truck with its own species, and a pair comes fifth and sixth.

        Without `pairs` the barns stay empty, so that a bonus has nothing to claim or discard.
        """
        model, legal = self.model, self.model.legal()
        seat = model.seats.index(model.current)
        truck = 3 - seat if model.players == 2 else seat + 1
        if model.due == "reveal":
            held = len(model.enclosures[model.current][1]) + len(model.trucks.get(truck, []))
            tile = model.species[seat] + {4: "-male", 5: "-female"}.get(held, "") * self.pairs
            return f"reveal {tile}" if tile in model.face_down else model.chance(rng)
        wanted = ["draw"] * (truck in model.trucks and model.truck_has_room(truck))
        wanted += [f"load {truck}", f"take {truck}", *[f"place {t} 1" for t in model.waiting]]
        return next((move for move in wanted if move in legal), rng.choice(legal))


@pytest.mark.slow
@pytest.mark.no_cover
@pytest.mark.parametrize("machine", [PenguinParty, ZoolorettoJunior])
def test_the_engine_keeps_step_with_the_model_through_every_rare_event(machine):
    machine.spec = whole_spec(machine.NAME)
    machine.reached = reached = Counter()
    run(machine, settings=settings(max_examples=100, stateful_step_count=20))
    options = [(name, value) for name, values in machine.OPTIONS for value in values]
    wanted = [*tablelaw.game(machine.NAME).PLAYERS, *options, *machine.RARE]
    print({event: reached[event] for event in machine.RARE})
    assert [event for event in [*wanted, "refusal", "finished game"] if not reached[event]] == []
