"""Wrong rules to plant in the second model, each with the clauses that may be blamed for it."""

from tests.model import MODELS
from tests.model.refused import Refused
from tests.model.zooloretto_junior import LANDSCAPES, Tile, animals, kind

FAULTS = {}


def plant(name, *clauses, **methods):
    FAULTS[name] = type(name, (), {"clauses": clauses, **methods})


def planted(name, faults):
    return type("Candidate", (*faults, MODELS[name]), {})


def usual(self, name):
    """The model's own method, as it is without any fault."""
    return getattr(type(self).__mro__[-2], name).__get__(self)


def offer_turn_to_the_stuck_again(self, seat):
    for _ in self.seats:
        if self.plays(seat):
            self.current = seat
            return
        seat = self.next_seat(seat)
    for seat in self.seats:
        self.points[seat] += self.penalty(seat)
    self.end_round()


def drop_everyone_stuck(self, seat):
    for other in self.seats:
        if self.is_still_in(other) and not self.plays(other):
            self.drop_out(other)
    usual(self, "offer_turn")(seat)


def end_at_an_empty_hand(self, seat):
    if all(self.hands.values()):
        return usual(self, "offer_turn")(seat)
    for other in filter(self.is_still_in, self.seats):
        self.drop_out(other)
    return self.end_round()


def lose_the_card_on_a_refusal(self, colour, place):
    try:
        usual(self, "check_card")(colour, place)
    except Refused as refusal:
        if refusal.clause == "PP-3.5":
            self.hands[self.current].remove(colour)
        raise


def accept_any_colour(self, colour, place):
    try:
        usual(self, "check_card")(colour, place)
    except Refused as refusal:
        if refusal.clause != "PP-3.5":
            raise


def keep_finishers_out(self):
    self.finished = [seat for seat in self.seats if not self.hands[seat]][: self.players - 1]
    usual(self, "end_round")()


def keep_drop_outs_out(self, hands):
    dropped = self.dropped[: self.players - 1]
    usual(self, "deal")(hands)
    self.dropped = dropped
    self.offer_turn(self.current)


def start_the_row_with_green(self, hands):
    usual(self, "deal")(hands)
    self.table = dict.fromkeys(self.table, "green")


def fewest_chips(self):
    chips = {seat: sum(divmod(points, 5)) for seat, points in self.points.items()}
    return [seat for seat in chips if chips[seat] == min(chips.values())]


def wait_for_a_skip(self, seat):
    seats = [*self.seats[self.seats.index(seat) :], *self.seats]
    self.current = next(filter(self.is_still_in, seats), None)
    if self.current is None:
        self.end_round()


def note_the_scores(self, hands):
    self.before = dict(self.points)
    usual(self, "deal")(hands)


def winners_of_the_last_round(self):
    gains = {seat: self.points[seat] - self.before[seat] for seat in self.seats if self.is_over()}
    return [seat for seat in gains if gains[seat] == min(gains.values())]


def places_but(unwanted):
    return lambda self: [p for p in usual(self, "open_places")() if not unwanted(self, p)]


plant("stuck-player-returns", "PP-4.3", offer_turn=offer_turn_to_the_stuck_again)
plant("no-last-place", "PP-3.4", open_places=places_but(lambda _, p: p == "2.7"))
plant(
    "no-last-place-so-far",
    "PP-3.4",
    open_places=places_but(lambda self, p: p == f"2.{len(self.bottom_columns()) - 1}"),
)
plant("refund-below-zero", "PP-5.2", refund=lambda *_: 2)
plant("no-refund", "PP-5.2", refund=lambda *_: 0)
plant("two-players-on-eight", "PP-7.2", bottom_row_limit=lambda _: 8)
plant("grows-one-way", "PP-3.3", open_places=places_but(lambda _, p: p == "left"))

plant("refund-of-three", "PP-5.2", refund=lambda self, seat: min(self.points[seat], 3))
plant("always-seven", "PP-3.1", bottom_row_limit=lambda _: 7)
plant("no-top-card", "PP-3.1", "PP-3.4", open_places=places_but(lambda _, p: p == "8.1"))
plant("leftover-unused", "PP-2.3", leftover_starts_row=lambda _: False)
plant("first-seat-always-starts", "PP-4.4", who_starts=lambda _: "P1")
plant("matches-both", "PP-3.5", colour_matches=lambda s, c, spot: s.beneath(spot) == [c, c])
plant("matches-left", "PP-3.5", colour_matches=lambda s, c, spot: s.beneath(spot)[0] == c)
plant("one-support", "PP-3.4", is_supported=lambda s, spot: s.beneath(spot)[0] is not None)
plant(
    "bottom-row-first",
    "PP-3.4",
    open_places=places_but(lambda self, p: "." in p and not self.bottom_row_is_full()),
)
plant("penalty-by-colour", "PP-5.1", penalty=lambda self, seat: len(set(self.hands[seat])))
plant("penalty-capped", "PP-5.1", penalty=lambda self, seat: min(len(self.hands[seat]), 5))
plant("anticlockwise", "PP-4.1", next_seat=lambda s, seat: s.seats[s.seats.index(seat) - 1])
plant("three-rounds", "PP-6.1", is_over=lambda self: self.rounds_played >= 3)
plant("one-winner", "PP-6.3", winners=lambda self: usual(self, "winners")()[:1])
plant(
    "most-points-win",
    "PP-6.2",
    winners=lambda s: [seat for seat in s.seats if s.points[seat] == max(s.scores())],
)
plant("early-drop-out", "PP-4.3", offer_turn=drop_everyone_stuck)
plant("empty-hand-ends-round", "PP-5.3", offer_turn=end_at_an_empty_hand)
plant("may-pass", "PP-4.2", legal=lambda self: usual(self, "legal")() + ["pass"] * self.dealt)
plant("eighteen-cards", "PP-7.1", hand_size=lambda self: 36 // self.players)
plant("refusal-loses-card", "PP-3.5", check_card=lose_the_card_on_a_refusal)
plant("lists-but-never-checks", "PP-3.5", check_card=accept_any_colour)
plant(
    "grid-too-narrow",
    "PP-3.3",
    open_places=places_but(lambda self, p: p == "left" and min(self.bottom_columns()) == -6),
)
plant(
    "chips-run-out",
    "PP-1.4",
    penalty=lambda self, seat: min(len(self.hands[seat]), 84 - sum(self.scores())),
)
plant(
    "finishers-stay-out",
    "PP-5.4",
    finished=(),
    end_round=keep_finishers_out,
    is_still_in=lambda s, seat: seat not in s.finished and usual(s, "is_still_in")(seat),
)
plant("leftover-always-green", "PP-2.3", deal=start_the_row_with_green)
plant("fewest-chips-win", "PP-6.2", winners=fewest_chips)
plant(
    "direction-alternates",
    "PP-4.1",
    next_seat=lambda s, seat: s.seats[(s.seats.index(seat) + (-1) ** s.rounds_played) % s.players],
)
plant(
    "no-last-place-to-the-right",
    "PP-3.4",
    open_places=places_but(lambda s, p: p == "2.6" and s.players == 2 and 6 in s.bottom_columns()),
)
plant("waits-for-a-skip", "PP-4.3", offer_turn=wait_for_a_skip)
plant("last-round-decides", "PP-6.2", deal=note_the_scores, winners=winners_of_the_last_round)
plant(
    "dropped-stay-out",
    "PP-5.4",
    deal=keep_drop_outs_out,
)
plant("one-round", "PP-6.1", is_over=lambda self: self.rounds_played >= 1)


def discard_and_breed_again(self, name):
    if name.endswith("-baby"):
        self.barns[self.current].append(name)
    usual(self, "discard")(name)


def lose_a_homeless_baby(self, baby, enclosure):
    if not self.is_full(enclosure):
        enclosure.append(Tile(baby))


def landscapes_where_not_full(self, seat):
    pens = [pen for pen in self.enclosures[seat].values() if not self.is_full(pen)]
    return 2 * len({tile.name for pen in pens for tile in pen if tile.name in LANDSCAPES})


def breed_only_once_in_an_enclosure(self, enclosure):
    if not any(tile.has_bred for tile in enclosure):
        usual(self, "breed")(enclosure)


def claim_without_breeding(self, name, number, claimed):
    self.claiming = claimed
    usual(self, "enclose")(name, number, claimed)


def claim_a_copy(self, seat, name, goal):
    usual(self, "claim")(seat, name, goal)
    self.barns[seat.upper()].append(name)


def keep_the_third_truck(self):
    left = {number: tiles for number, tiles in self.trucks.items() if tiles}
    usual(self, "end_round")()
    self.trucks.update(left)


def stop_at_the_end_stack(self, number):
    usual(self, "load")(number)
    if self.is_last_round():
        self.due = "over"


def discard_and_forget_who_bred(self, name):
    for enclosure in self.enclosures[self.current].values():
        for tile in enclosure:
            tile.has_bred &= name != f"{kind(tile.name)}-baby"
    usual(self, "discard")(name)


def discard_the_whole_kind(self, name):
    if name in (barn := self.barns[self.current]):
        barn[:] = [name, *[other for other in barn if kind(other) != kind(name)]]
    usual(self, "discard")(name)


def one_bonus_a_truck(self, enclosure, claimed):
    truck = (self.current, len(self.face_down))
    self.seen[truck] += (earned := usual(self, "earns_bonus")(enclosure, claimed))
    return earned and self.seen[truck] == 1


def never_count_for_a_claim(self, name, number):
    pen = self.enclosures[self.current].get(number)
    if not (self.due == "bonus" and pen and self.species_matches(name, pen)):
        usual(self, "check_enclosure")(name, number)


def breed_plain_animals_too(self, enclosure):
    name = enclosure[-1].name
    if name in self.species and [tile.name for tile in enclosure].count(name) == 2:
        self.house_baby(f"{name}-baby", enclosure)
    usual(self, "breed")(enclosure)


def share_one_enclosure(self, players, options):
    usual(self, "__init__")(players, options)
    for zoo in self.enclosures.values():
        zoo[2] = zoo[3] = zoo[1]


def leave_out_two_species(self, players, options):
    fewer = {"species": "alpaca wolf meerkat ostrich rhino"} if players == 4 else {}
    usual(self, "__init__")(players, options | fewer)


def points_for(count):
    return lambda _, enclosure: [0, 1, 2, 3, 4, 8, 12][count(enclosure)]


def without_babies(enclosure):
    return [tile for tile in enclosure if "baby" not in tile.name]


plant("parents-fertile-again", "ZJ-5.2", discard=discard_and_breed_again)
plant(
    "baby-overflows",
    *("ZJ-4.3", "ZJ-5.3"),
    house_baby=lambda _, baby, enclosure: enclosure.append(Tile(baby)),
    enclosure_points=points_for(lambda enclosure: min(len(animals(enclosure)), 6)),
)
plant("baby-lost", "ZJ-5.3", house_baby=lose_a_homeless_baby)
plant("barn-counts-kinds", "ZJ-8.3", barn_cost=lambda self, seat: 2 * len(set(self.barns[seat])))
plant("scenery-needs-room", "ZJ-8.2", landscape_points=landscapes_where_not_full)
plant("small-trucks", "ZJ-3.3", truck_sizes=lambda s: [1, 2, 3, 3, 3][: max(s.players, 3)])
plant("takes-empty-truck", "ZJ-3.5", may_take=lambda *_: True)

plant("no-births", "ZJ-5.1", breed=lambda *_: None)
plant("breeds-again", "ZJ-5.2", may_breed=lambda *_: True)
plant("one-pair-only", "ZJ-5.2", breed=breed_only_once_in_an_enclosure)
plant("babies-go-to-barn", "ZJ-5.1", house_baby=lambda s, baby, _: s.barns[s.current].append(baby))
plant(
    "claim-never-breeds",
    "ZJ-6.2",
    enclose=claim_without_breeding,
    may_breed=lambda s, t: not (t.has_bred or s.claiming),
)
plant("claim-copies", "ZJ-6.2", claim=claim_a_copy)
plant("claims-landscapes", "ZJ-6.2", may_claim=lambda *_: True)
plant(
    "bonus-chains", "ZJ-6.3", earns_bonus=lambda self, enclosure, claimed: self.is_full(enclosure)
)
plant("no-bonus", "ZJ-6.1", earns_bonus=lambda *_: False)
plant(
    "bonus-needs-animals",
    "ZJ-6.1",
    earns_bonus=lambda _, pen, claimed: len(animals(pen)) == 6 and not claimed,
)
plant("five-spaces", "ZJ-4.3", is_full=lambda _, enclosure: len(enclosure) >= 5)
plant("landscapes-take-no-space", "ZJ-4.3", is_full=lambda _, pen: len(animals(pen)) >= 6)
plant("mixes-species", "ZJ-4.2", species_matches=lambda *_: True)
plant(
    "landscape-blocks-animals",
    "ZJ-4.5",
    species_matches=lambda _, name, pen: (
        name in LANDSCAPES or not pen or kind(pen[0].name) == kind(name)
    ),
)
plant("big-trucks-for-two", "ZJ-9.2", truck_sizes=lambda self: [3] * max(self.players, 3))
plant("always-draws", "ZJ-3.6", may_draw=lambda _: True)
plant("first-taker-starts", "ZJ-7.2", who_starts=lambda self: self.out[0])
plant("ends-with-main-pile", "ZJ-7.3", is_last_round=lambda self: len(self.face_down) <= 15)
plant("end-stack-of-fourteen", "ZJ-7.3", is_last_round=lambda self: len(self.face_down) < 14)
plant("ends-at-once", "ZJ-7.4", "ZJ-7.3", load=stop_at_the_end_stack)
plant("third-truck-stays", "ZJ-9.3", end_round=keep_the_third_truck)
plant(
    "five-score-five",
    "ZJ-8.1",
    enclosure_points=lambda _, e: [0, 1, 2, 3, 4, 5, 12][len(animals(e))],
)
plant("landscapes-score-as-animals", "ZJ-8.1", enclosure_points=points_for(len))
plant(
    "babies-score-nothing",
    "ZJ-1.3",
    enclosure_points=points_for(lambda e: len(without_babies(animals(e)))),
)
plant("barn-counts-tiles", "ZJ-8.3", barn_cost=lambda self, seat: 2 * len(self.barns[seat]))
plant("never-below-zero", "ZJ-8.3", score=lambda self, seat: max(usual(self, "score")(seat), 0))
plant("another-pair-fertile-again", "ZJ-5.2", discard=discard_and_forget_who_bred)
plant("discards-the-whole-kind", "ZJ-6.4", discard=discard_the_whole_kind)
plant("one-bonus-a-truck", "ZJ-6.1", earns_bonus=one_bonus_a_truck)
plant("claim-overfills", "ZJ-4.3", "ZJ-6.2", check_enclosure=never_count_for_a_claim)
plant("plain-animals-breed", "ZJ-1.2", breed=breed_plain_animals_too)
plant(
    "spare-truck-for-three",
    "ZJ-2.3",
    truck_sizes=lambda self: usual(self, "truck_sizes")() + [3] * (self.players == 3),
)
plant("enclosures-are-one-list", "ZJ-4.1", "ZJ-4.2", "ZJ-4.4", __init__=share_one_enclosure)
plant("five-species-for-four", "ZJ-2.1", __init__=leave_out_two_species)
plant("first-of-a-tie-wins", "ZJ-8.5", winners=lambda self: usual(self, "winners")()[:1])
