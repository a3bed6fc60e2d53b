"""Faults that look like the breach of another clause, in a port that shows its position."""

import pytest

import tablelaw
from tests.conform.faults import usual
from tests.conform.ports import blamed, open_port, report_on
from tests.model.penguin_party import DECK
from tests.model.zooloretto_junior import LANDSCAPES, animals, kind

pytestmark = pytest.mark.slow


def cut_the_deck_for_two(self, rng):
    if self.players > 2:
        return usual(self, "chance")(rng)
    cards = "".join(rng.sample(DECK[:28], 28))
    return f"deal {cards[:14]} {cards[14:]}"


def shuffle_once_a_game(self, rng):
    return vars(self).setdefault("shuffled", usual(self, "chance")(rng))


def spend_a_turn_on_the_odd_card(self, hands):
    self.current = self.next_seat(self.who_starts())
    usual(self, "deal")(hands)


def forget_the_points(self):
    usual(self, "end_round")()
    if not self.is_over():
        self.points = dict.fromkeys(self.seats, 0)


def refund_a_card_early(self, colour, place):
    if len(self.hands[self.current]) == 2:
        self.points[self.current] -= self.refund(self.current)
    usual(self, "lay_card")(colour, place)


def is_over_unless_tied(self):
    return usual(self, "is_over")() and self.scores().count(min(self.scores())) == 1


def one_baby_of_each_species(self, baby, enclosure):
    self.seen[baby] += 1
    if self.seen[baby] == 1:
        usual(self, "house_baby")(baby, enclosure)


def is_full_without_babies(self, enclosure):
    return sum(not tile.name.endswith("-baby") for tile in enclosure) >= 6


def score_six_at_most(self, enclosure):
    return usual(self, "enclosure_points")(animals(enclosure)[:6])


def breed_whatever_the_sexes(self, enclosure):
    fertile = [tile for tile in enclosure if tile.name.endswith("male") and not tile.has_bred]
    if len(fertile) == 2:
        fertile[0].has_bred = fertile[1].has_bred = True
        self.house_baby(f"{kind(fertile[0].name)}-baby", enclosure)


def score_landscapes_in_the_barn(self, seat):
    names = [tile.name for enclosure in self.enclosures[seat].values() for tile in enclosure]
    return 2 * len(set(LANDSCAPES).intersection(names + self.barns[seat]))


def draw_with_replacement(self, rng):
    return f"reveal {rng.choice(type(self)(self.players, {}).face_down)}"


def keep_the_first_taker_out(self):
    first = self.out[0]
    usual(self, "end_round")()
    self.out = [first]


def case(clause, players, *marks, **methods):
    name = next(iter(methods.values())).__name__
    return pytest.param(clause, players, type(name, (), methods), id=name, marks=marks)


THOROUGH = pytest.mark.thorough


@pytest.mark.parametrize(
    ("clause", "players", "fault"),
    [
        case("PP-7.1", [2, 3], chance=cut_the_deck_for_two),
        case("PP-5.4", [2], chance=shuffle_once_a_game),
        case("PP-4.4", [5], deal=spend_a_turn_on_the_odd_card),
        case("PP-5.4", [2], end_round=forget_the_points),
        case("PP-5.2", [2], lay_card=refund_a_card_early),
        case("PP-6.3", [2], THOROUGH, is_over=is_over_unless_tied),
        case("ZJ-1.3", [2], house_baby=one_baby_of_each_species),
        case("ZJ-4.3", [2], is_full=is_full_without_babies, enclosure_points=score_six_at_most),
        case("ZJ-5.1", [2], THOROUGH, breed=breed_whatever_the_sexes),
        case("ZJ-8.2", [2], THOROUGH, landscape_points=score_landscapes_in_the_barn),
        case("ZJ-2.2", [2], THOROUGH, chance=draw_with_replacement),
        case("ZJ-7.1", [3], THOROUGH, end_round=keep_the_first_taker_out),
    ],
)
def test_the_first_clause_is_the_faults_own(clause, players, fault):
    name = tablelaw.clause(clause).game
    assert blamed(report_on(name, open_port(name, fault), players=players))[:1] == [clause]


@pytest.mark.parametrize("chance", [cut_the_deck_for_two, shuffle_once_a_game])
@pytest.mark.thorough
def test_the_record_of_a_wrong_deal_gives_its_clause_again(chance):
    name = "penguin-party"
    port = open_port(name, type("Fault", (), {"chance": chance}))
    [fault] = report_on(name, port, players=[2, 3]).faults
    assert blamed(report_on(name, port, record=fault.record)) == [fault.clause]
