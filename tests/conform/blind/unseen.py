"""More wrong rules to plant in the models: misreadings and ordinary coding slips."""

from tests.conform.faults import plant, usual
from tests.model.zooloretto_junior import LANDSCAPES, Tile, animals, kind

# Penguin Party.


def deal_with_green_leftover(self, hands):
    usual(self, "deal")(hands)
    if self.leftover_starts_row():
        self.table[1, 0] = "green"


def deal_with_leftover_to_starter(self, hands):
    usual(self, "deal")(hands)
    if self.leftover_starts_row():
        self.hands[self.current].append(self.table.pop((1, 0)))


def limit_plus_leftover(self):
    return usual(self, "bottom_row_limit")() + self.leftover_starts_row()


def plays_opening_with_green(self, seat):
    plays = usual(self, "plays")(seat)
    return ["green start"] if "green start" in plays else plays


def places_within_fixed_grid(self):
    places = usual(self, "open_places")()
    if self.table and min(self.bottom_columns()) <= -5:
        return [place for place in places if place != "left"]
    return places


def places_closing_ends_at_third_row(self):
    places = usual(self, "open_places")()
    if any(row >= 3 for row, _ in self.table):
        return [place for place in places if place not in ("left", "right")]
    return places


def places_one_per_row(self):
    first = {}
    for place in usual(self, "open_places")():
        first.setdefault(place.split(".")[0], place)
    return list(first.values())


def matches_two_rows_down(self, colour, spot):
    row, column = spot
    return usual(self, "colour_matches")(colour, spot) or (
        row >= 3 and self.table.get((row - 2, column + 1)) == colour
    )


def lay_and_lose_last_duplicate(self, colour, place):
    hand = self.hands[self.current]
    if hand == [colour, colour]:
        hand.pop()
    usual(self, "lay_card")(colour, place)


def next_seat_reversing_each_round(self, seat):
    step = -1 if self.rounds_played % 2 else 1
    return self.seats[(self.seats.index(seat) + step) % self.players]


def legal_with_pass_on_full_base(self):
    plays = usual(self, "legal")()
    return [*plays, "pass"] if plays and self.bottom_row_is_full() else plays


def play_with_pass(self, text, seat=None):
    if text == "pass" and text in self.legal():
        self.offer_turn(self.next_seat(self.current))
    else:
        usual(self, "play")(text, seat)


def offer_turn_dropping_all_stuck(self, seat):
    for other in self.seats:
        if self.is_still_in(other) and not self.plays(other):
            self.drop_out(other)
    usual(self, "offer_turn")(seat)


def starter_with_most_points(self):
    return max(self.seats, key=self.points.get)


def offer_turn_without_full_lap(self, seat):
    for _ in range(self.players - 1):
        if self.is_still_in(seat):
            if self.plays(seat):
                self.current = seat
                return
            self.drop_out(seat)
        seat = self.next_seat(seat)
    if self.is_still_in(seat):
        self.drop_out(seat)
    self.end_round()


def drop_out_overwriting_points(self, seat):
    self.points[seat] = 0
    usual(self, "drop_out")(seat)


def refund_for_first_finisher(self, seat):
    if any(not self.hands[other] for other in self.seats if other != seat):
        return 0
    return usual(self, "refund")(seat)


def winners_by_fewest_chips(self):
    if not self.is_over():
        return []
    chips = {seat: sum(divmod(points, 5)) for seat, points in self.points.items()}
    return [seat for seat in self.seats if chips[seat] == min(chips.values())]


def winners_split_by_last_drop_out(self):
    tied = usual(self, "winners")()
    if len(tied) < 2:
        return tied
    order = [*self.dropped, *(seat for seat in self.seats if seat not in self.dropped)]
    return [max(tied, key=order.index)]


plant("pp-leftover-is-always-green", "PP-2.3", deal=deal_with_green_leftover)
plant("pp-leftover-goes-to-starter", "PP-2.3", deal=deal_with_leftover_to_starter)
plant("pp-leftover-not-counted-in-row", "PP-3.1", "PP-2.3", bottom_row_limit=limit_plus_leftover)
plant(
    "pp-rows-stop-at-six",
    "PP-3.1",
    in_shape=lambda self, row, number: (
        usual(self, "in_shape")(row, number) and (row <= 6 or self.players == 2)
    ),
)
plant("pp-must-open-with-green", "PP-3.2", plays=plays_opening_with_green)
plant("pp-grid-runs-out-on-the-left", "PP-3.3", open_places=places_within_fixed_grid)
plant("pp-third-row-closes-the-base", "PP-3.3", open_places=places_closing_ends_at_third_row)
plant("pp-only-first-gap-in-each-row", "PP-3.4", open_places=places_one_per_row)
plant("pp-matches-card-two-rows-down", "PP-3.5", colour_matches=matches_two_rows_down)
plant(
    "pp-exactly-one-support-must-match",
    "PP-3.5",
    colour_matches=lambda self, colour, spot: self.beneath(spot).count(colour) == 1,
)
plant("pp-final-pair-leaves-together", "PP-4.1", "PP-1.1", lay_card=lay_and_lose_last_duplicate)
plant("pp-direction-alternates", "PP-4.1", next_seat=next_seat_reversing_each_round)
plant(
    "pp-may-pass-once-base-is-full",
    "PP-4.2",
    legal=legal_with_pass_on_full_base,
    play=play_with_pass,
)
plant("pp-drops-out-before-own-turn", "PP-4.3", offer_turn=offer_turn_dropping_all_stuck)
plant("pp-trailing-player-starts", "PP-4.4", who_starts=starter_with_most_points)
plant(
    "pp-penalty-capped-at-one-red-chip",
    "PP-5.1",
    penalty=lambda self, seat: min(5, len(self.hands[seat])),
)
plant("pp-only-first-finisher-refunded", "PP-5.2", refund=refund_for_first_finisher)
plant("pp-no-two-turns-running", "PP-5.3", "PP-4.3", offer_turn=offer_turn_without_full_lap)
plant("pp-penalty-overwrites-total", "PP-5.4", "PP-5.1", drop_out=drop_out_overwriting_points)
plant(
    "pp-at-most-five-rounds",
    "PP-6.1",
    is_over=lambda self: self.rounds_played >= min(self.players, 5),
)
plant("pp-fewest-physical-chips-win", "PP-6.2", winners=winners_by_fewest_chips)
plant("pp-tie-goes-to-last-survivor", "PP-6.3", winners=winners_split_by_last_drop_out)

# Zooloretto Junior.


def start_with_shared_barn(self, players, options):
    usual(self, "__init__")(players, options)
    self.barns = dict.fromkeys(self.seats, [])  # noqa: RUF024 - that is the fault


def sizes_with_at_most_four_trucks(self):
    return usual(self, "truck_sizes")()[:4]


def pass_turn_ending_without_trucks(self):
    if self.trucks:
        usual(self, "pass_turn")()
    else:
        self.due = "choice"
        self.end_round()


def legal_loading_empty_first(self):
    actions = usual(self, "legal")()
    if self.due != "load":
        return actions
    empty = [f"load {number}" for number, tiles in self.trucks.items() if not tiles]
    return empty or actions


def room_ignoring_landscapes(self, number):
    cargo = [name for name in self.trucks[number] if name not in LANDSCAPES]
    return usual(self, "truck_has_room")(number) or (self.players > 2 and len(cargo) < 3)


def may_take_empty_when_alone(self, number):
    return bool(self.trucks[number]) or len(self.out) == self.players - 1


def may_draw_until_any_truck_fills(self):
    if self.players == 2:
        return usual(self, "may_draw")()
    return all(self.truck_has_room(number) for number in self.trucks)


def take_merging_duplicates(self, number):
    if number in self.trucks:
        self.trucks[number] = list(dict.fromkeys(self.trucks[number]))
    usual(self, "take")(number)


def species_from_first_tile(self, name, enclosure):
    if enclosure and enclosure[0].name in LANDSCAPES:
        return True
    return usual(self, "species_matches")(name, enclosure)


def fits_one_of_each_landscape(self, name, enclosure):
    if name in LANDSCAPES and any(tile.name == name for tile in enclosure):
        return False
    return usual(self, "fits")(name, enclosure)


def legal_keeping_fitting_landscapes(self):
    barred = [f"place {name} barn" for name in LANDSCAPES if self.homes(name)]
    return [action for action in usual(self, "legal")() if action not in barred]


def breed_only_neighbours(self, enclosure):
    last_two = [tile.name.partition("-")[2] for tile in enclosure[-2:]]
    if sorted(last_two) == ["female", "male"]:
        usual(self, "breed")(enclosure)


def breed_once_per_enclosure(self, enclosure):
    if not any(tile.has_bred for tile in enclosure):
        usual(self, "breed")(enclosure)


def house_baby_in_next_enclosure(self, baby, enclosure):
    if self.is_full(enclosure):
        for other in self.enclosures[self.current].values():
            if animals(other) and self.fits(baby, other):
                other.append(Tile(baby))
                return
    usual(self, "house_baby")(baby, enclosure)


def bonus_unless_baby_fills(self, enclosure, claimed):
    earned = usual(self, "earns_bonus")(enclosure, claimed)
    return earned and not enclosure[-1].name.endswith("-baby")


def bonus_only_with_tiles_waiting(self, enclosure, claimed):
    return usual(self, "earns_bonus")(enclosure, claimed) and bool(self.waiting)


def opponents_still_in(self):
    return [seat for seat in usual(self, "opponents")() if self.is_still_in(seat)]


def enclose_without_breeding_claims(self, name, number, claimed):
    if not claimed:
        usual(self, "enclose")(name, number, claimed)
        return
    tile = Tile(name)
    tile.has_bred = True
    self.enclosures[self.current][number].append(tile)
    self.carry_on()


def bonus_from_baby_of_claim(self, enclosure, claimed):
    by_birth = enclosure[-1].name.endswith("-baby") and enclosure[-2].has_bred
    return self.is_full(enclosure) and (not claimed or by_birth)


def discard_every_copy(self, name):
    barn = self.barns[self.current]
    while barn.count(name) > 1:
        barn.remove(name)
    usual(self, "discard")(name)


def starter_after_last_taker(self):
    return self.seats[(self.seats.index(self.out[-1]) + 1) % self.players]


def pass_turn_ending_at_first_take(self):
    if self.is_last_round() and self.out:
        self.end_round()
    else:
        usual(self, "pass_turn")()


def points_with_landscape_as_sixth(self, enclosure):
    if self.is_full(enclosure) and len(animals(enclosure)) == 5:
        return int(self.options["enclosure-points"].split()[-1])
    return usual(self, "enclosure_points")(enclosure)


def barn_cost_forgiving_kept_landscapes(self, seat):
    kept = {tile.name for enclosure in self.enclosures[seat].values() for tile in enclosure}
    kinds = {kind(name) for name in self.barns[seat]}
    return 2 * len(kinds - kept.intersection(LANDSCAPES))


def winners_comparing_text(self):
    if self.due != "over":
        return []
    best = max(self.scores(), key=str)
    return [seat for seat in self.seats if self.score(seat) == best]


def end_round_keeping_small_truck(self):
    left_over = self.trucks.get(1, [])
    usual(self, "end_round")()
    self.trucks[1] = left_over


plant("zj-barns-are-one-list", "ZJ-1.5", "ZJ-8.3", __init__=start_with_shared_barn)
plant(
    "zj-fifth-truck-missing",
    "ZJ-2.3",
    truck_sizes=sizes_with_at_most_four_trucks,
    pass_turn=pass_turn_ending_without_trucks,
)
plant("zj-empty-trucks-are-loaded-first", "ZJ-3.2", legal=legal_loading_empty_first)
plant("zj-landscapes-ride-free", "ZJ-3.3", truck_has_room=room_ignoring_landscapes)
plant("zj-last-player-may-take-empty-truck", "ZJ-3.5", may_take=may_take_empty_when_alone)
plant(
    "zj-one-full-truck-stops-drawing", "ZJ-3.6", "ZJ-3.1", may_draw=may_draw_until_any_truck_fills
)
plant("zj-identical-cargo-merges", "ZJ-4.1", "ZJ-3.4", take=take_merging_duplicates)
plant("zj-landscape-first-lets-species-mix", "ZJ-4.2", species_matches=species_from_first_tile)
plant("zj-no-repeated-landscape-in-enclosure", "ZJ-4.5", fits=fits_one_of_each_landscape)
plant("zj-fitting-landscape-barred-from-barn", "ZJ-4.6", legal=legal_keeping_fitting_landscapes)
plant("zj-parents-must-be-adjacent", "ZJ-5.1", breed=breed_only_neighbours)
plant("zj-second-pair-is-barren", "ZJ-5.2", "ZJ-5.1", breed=breed_once_per_enclosure)
plant("zj-homeless-baby-joins-other-herd", "ZJ-5.3", house_baby=house_baby_in_next_enclosure)
plant("zj-no-bonus-when-baby-fills", "ZJ-6.1", earns_bonus=bonus_unless_baby_fills)
plant("zj-last-tile-loses-its-bonus", "ZJ-6.1", earns_bonus=bonus_only_with_tiles_waiting)
plant("zj-no-claim-from-players-who-are-out", "ZJ-6.2", opponents=opponents_still_in)
plant("zj-claimed-animal-is-sterile", "ZJ-6.2", "ZJ-5.1", enclose=enclose_without_breeding_claims)
plant("zj-baby-of-claim-earns-bonus", "ZJ-6.3", earns_bonus=bonus_from_baby_of_claim)
plant("zj-discard-removes-every-copy", "ZJ-6.4", discard=discard_every_copy)
plant("zj-seat-after-last-taker-starts", "ZJ-7.2", who_starts=starter_after_last_taker)
plant(
    "zj-empty-main-pile-ends-game", "ZJ-7.3", is_last_round=lambda self: len(self.face_down) <= 15
)
plant("zj-last-round-ends-at-first-take", "ZJ-7.4", pass_turn=pass_turn_ending_at_first_take)
plant("zj-landscape-completes-a-herd", "ZJ-8.1", enclosure_points=points_with_landscape_as_sixth)
plant("zj-barn-landscape-free-if-on-show", "ZJ-8.3", barn_cost=barn_cost_forgiving_kept_landscapes)
plant("zj-scores-compared-as-text", "ZJ-8.4", winners=winners_comparing_text)
plant("zj-small-truck-keeps-its-tile", "ZJ-9.3", "ZJ-7.1", end_round=end_round_keeping_small_truck)
