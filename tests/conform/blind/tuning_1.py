"""More wrong rules: mistakes that a port of either game could make."""

from tests.conform.faults import plant, usual

LANDSCAPES = ("pond", "bush", "rock")


# Penguin Party.


def penalty_from_the_box(self, seat):
    in_the_box = 24 - sum(self.points.values())
    return min(usual(self, "penalty")(seat), in_the_box)


def deal_with_a_stale_leftover(self, hands):
    usual(self, "deal")(hands)
    if self.leftover_starts_row():
        self.first_leftover = getattr(self, "first_leftover", self.table[1, 0])
        self.table[1, 0] = self.first_leftover


def places_with_ends_on_an_empty_table(self):
    return usual(self, "open_places")() if self.table else ["start", "left", "right"]


def spot_with_ends_on_an_empty_table(self, place):
    return usual(self, "spot")(place if self.table else "start")


def places_in_a_fixed_grid(self):
    places = usual(self, "open_places")()
    if self.table and min(self.bottom_columns()) <= -4:
        return [place for place in places if place != "left"]
    return places


def supported_by_a_finished_row(self, spot):
    row, _ = spot
    finished = row == 2 or self.bottom_row_is_full()
    return finished and usual(self, "is_supported")(spot)


def matches_any_card_in_the_row_below(self, colour, spot):
    return any(row == spot[0] - 1 and card == colour for (row, _), card in self.table.items())


def matches_left_card_only_high_up(self, colour, spot):
    if spot[0] >= 5:
        return colour == self.beneath(spot)[0]
    return usual(self, "colour_matches")(colour, spot)


def next_seat_in_alternate_directions(self, seat):
    step = -1 if self.rounds_played % 2 else 1
    return self.seats[(self.seats.index(seat) + step) % self.players]


def legal_with_a_pass(self):
    actions = usual(self, "legal")()
    return [*actions, "pass"] if len(actions) == 1 and self.table else actions


def play_with_a_pass(self, text, seat=None):
    if text == "pass":
        self.offer_turn(self.next_seat(self.current))
    else:
        usual(self, "play")(text, seat)


def still_in_when_a_place_opens(self, seat):
    if seat in self.dropped and self.plays(seat):
        self.dropped.remove(seat)
    return usual(self, "is_still_in")(seat)


def offer_turn_after_dropping_all_stuck(self, seat):
    for other in self.seats:
        if self.is_still_in(other) and not self.plays(other):
            self.drop_out(other)
    usual(self, "offer_turn")(seat)


def most_points_starts(self):
    return max(self.seats, key=self.points.get)


def refund_to_first_finisher(self, seat):
    finished = [other for other in self.seats if not self.hands[other]]
    return usual(self, "refund")(seat) if len(finished) == 1 else 0


def offer_turn_unless_alone(self, seat):
    left = [other for other in self.seats if self.is_still_in(other)]
    if len(left) == 1:
        self.drop_out(left[0])
    usual(self, "offer_turn")(seat)


def deal_with_fresh_scores(self, hands):
    self.points = dict.fromkeys(self.seats, 0)
    usual(self, "deal")(hands)


def winners_by_chip_count(self):
    if not self.is_over():
        return []
    chips = {seat: sum(divmod(self.points[seat], 5)) for seat in self.seats}
    return [seat for seat in self.seats if chips[seat] == min(chips.values())]


plant("penalties-stop-when-yellow-chips-run-out", "PP-1.4", penalty=penalty_from_the_box)
plant("leftover-kept-from-the-first-deal", "PP-2.3", deal=deal_with_a_stale_leftover)
plant(
    "top-place-of-eight-rows-missing",
    "PP-3.1",
    in_shape=lambda self, row, number: row < 8 and usual(self, "in_shape")(row, number),
)
plant(
    "five-players-build-on-seven",
    "PP-3.1",
    bottom_row_limit=lambda self: 7 if self.players in (2, 5) else 8,
)
plant(
    "ends-offered-on-an-empty-table",
    "PP-3.2",
    open_places=places_with_ends_on_an_empty_table,
    spot=spot_with_ends_on_an_empty_table,
    play=lambda self, text, seat=None: usual(self, "play")(
        text if self.table else text.replace("left", "start").replace("right", "start"), seat
    ),
)
plant("bottom-row-hits-the-grid-edge", "PP-3.3", open_places=places_in_a_fixed_grid)
plant("third-row-waits-for-a-full-base", "PP-3.4", is_supported=supported_by_a_finished_row)
plant(
    "left-support-is-enough",
    "PP-3.4",
    is_supported=lambda self, spot: self.beneath(spot)[0] is not None,
)
plant("colour-from-the-row-below", "PP-3.5", colour_matches=matches_any_card_in_the_row_below)
plant("high-rows-match-left-card-only", "PP-3.5", colour_matches=matches_left_card_only_high_up)
plant("direction-flips-each-round", "PP-4.1", next_seat=next_seat_in_alternate_directions)
plant("only-play-may-be-passed", "PP-4.2", legal=legal_with_a_pass, play=play_with_a_pass)
plant("dropped-player-comes-back", "PP-4.3", is_still_in=still_in_when_a_place_opens)
plant("stuck-players-drop-out-of-turn", "PP-4.3", offer_turn=offer_turn_after_dropping_all_stuck)
plant("most-points-starts-the-round", "PP-4.4", who_starts=most_points_starts)
plant("penalty-capped-at-five", "PP-5.1", penalty=lambda self, seat: min(len(self.hands[seat]), 5))
plant(
    "single-point-is-not-refunded",
    "PP-5.2",
    refund=lambda self, seat: 2 if self.points[seat] >= 2 else 0,
)
plant("refund-for-first-finisher-only", "PP-5.2", refund=refund_to_first_finisher)
plant("round-ends-with-one-player-left", "PP-5.3", offer_turn=offer_turn_unless_alone)
plant("points-reset-by-the-deal", "PP-5.4", deal=deal_with_fresh_scores)
plant(
    "at-most-five-rounds",
    "PP-6.1",
    is_over=lambda self: self.rounds_played >= min(self.players, 5),
)
plant("fewest-chips-wins", "PP-6.2", winners=winners_by_chip_count)


# Zooloretto Junior.


def kind(name):
    return name.split("-")[0]


def animals(enclosure):
    return [tile for tile in enclosure if tile.name not in LANDSCAPES]


def start_with_two_enclosures_for_five(self, players, options):
    usual(self, "__init__")(players, options)
    if players == 5:
        for zoo in self.enclosures.values():
            del zoo[3]


def load_with_a_free_landscape(self, number):
    seat, name = self.current, self.drawn
    usual(self, "load")(number)
    if name in LANDSCAPES:
        self.current = seat


def room_not_counting_landscapes(self, number):
    if self.players == 2:
        return usual(self, "truck_has_room")(number)
    return sum(name not in LANDSCAPES for name in self.trucks[number]) < 3


def may_take_empty_when_alone(self, number):
    return bool(self.trucks[number]) or len(self.out) == self.players - 1


def may_draw_only_in_company(self):
    alone = len(self.out) == self.players - 1
    return usual(self, "may_draw")() and not (alone and any(self.trucks.values()))


def legal_in_loading_order(self):
    actions = usual(self, "legal")()
    if self.due == "place":
        return [action for action in actions if action.split()[1] == self.waiting[0]]
    return actions


def matches_one_enclosure_per_species(self, name, enclosure):
    others = [e for e in self.enclosures[self.current].values() if e is not enclosure]
    if any(kind(tile.name) == kind(name) for e in others for tile in animals(e)):
        return False
    return usual(self, "species_matches")(name, enclosure)


def matches_first_tile_only(self, name, enclosure):
    if enclosure and enclosure[0].name in LANDSCAPES:
        return True
    return usual(self, "species_matches")(name, enclosure)


def fits_without_a_repeated_landscape(self, name, enclosure):
    if name in LANDSCAPES and any(tile.name == name for tile in enclosure):
        return False
    return usual(self, "fits")(name, enclosure)


def legal_with_landscapes_kept_from_the_barn(self):
    barred = [f"place {name} barn" for name in LANDSCAPES if self.homes(name)]
    return [action for action in usual(self, "legal")() if action not in barred]


def breed_when_the_female_arrives(self, enclosure):
    if enclosure[-1].name.endswith("-female"):
        usual(self, "breed")(enclosure)


def breed_once_per_enclosure(self, enclosure):
    if not any(tile.has_bred for tile in enclosure):
        usual(self, "breed")(enclosure)


def house_baby_or_lose_it(self, baby, enclosure):
    if not self.is_full(enclosure):
        usual(self, "house_baby")(baby, enclosure)


def bonus_unless_a_baby_fills(self, enclosure, claimed):
    by_baby = enclosure[-1].name.endswith("-baby")
    return usual(self, "earns_bonus")(enclosure, claimed) and not by_baby


def legal_without_decline(self):
    return [action for action in usual(self, "legal")() if action != "decline"]


def opponents_still_in(self):
    return [seat for seat in usual(self, "opponents")() if seat not in self.out]


def claim_a_copy(self, seat, name, goal):
    usual(self, "claim")(seat, name, goal)
    self.barns[seat.upper()].append(name)


def discard_every_copy(self, name):
    barn = self.barns[self.current]
    while barn.count(name) > 1:
        barn.remove(name)
    usual(self, "discard")(name)


def points_counting_a_landscape_when_full(self, enclosure):
    if self.is_full(enclosure) and len(animals(enclosure)) == 5:
        return 12
    return usual(self, "enclosure_points")(enclosure)


def landscape_points_per_enclosure(self, seat):
    zoo = self.enclosures[seat].values()
    return sum(2 * len({tile.name for tile in e if tile.name in LANDSCAPES}) for e in zoo)


def barn_cost_with_babies_apart(self, seat):
    return 2 * len({(kind(name), name.endswith("-baby")) for name in self.barns[seat]})


def winners_by_smallest_barn(self):
    tied = usual(self, "winners")()
    return [s for s in tied if len(self.barns[s]) == min(len(self.barns[t]) for t in tied)]


def end_round_keeping_the_third_truck(self):
    left = self.trucks
    usual(self, "end_round")()
    self.trucks.update(left)


plant("five-players-get-two-enclosures", "ZJ-1.5", __init__=start_with_two_enclosures_for_five)
plant(
    "three-players-get-a-spare-truck",
    "ZJ-2.3",
    truck_sizes=lambda self: [3] * 4 if self.players == 3 else usual(self, "truck_sizes")(),
)
plant("loading-a-landscape-keeps-the-turn", "ZJ-3.1", load=load_with_a_free_landscape)
plant("landscapes-ride-free-on-trucks", "ZJ-3.3", truck_has_room=room_not_counting_landscapes)
plant("last-player-may-take-an-empty-truck", "ZJ-3.5", may_take=may_take_empty_when_alone)
plant("last-player-must-take-at-once", "ZJ-3.7", may_draw=may_draw_only_in_company)
plant("tiles-unload-in-loading-order", "ZJ-4.1", legal=legal_in_loading_order)
plant("one-enclosure-per-species", "ZJ-4.2", species_matches=matches_one_enclosure_per_species)
plant("species-read-from-the-first-tile", "ZJ-4.2", species_matches=matches_first_tile_only)
plant("no-repeated-landscape-in-an-enclosure", "ZJ-4.5", fits=fits_without_a_repeated_landscape)
plant("landscape-that-fits-avoids-barn", "ZJ-4.6", legal=legal_with_landscapes_kept_from_the_barn)
plant("only-an-arriving-female-breeds", "ZJ-5.1", breed=breed_when_the_female_arrives)
plant("second-pair-never-breeds", "ZJ-5.2", breed=breed_once_per_enclosure)
plant("homeless-baby-vanishes", "ZJ-5.3", house_baby=house_baby_or_lose_it)
plant("baby-in-sixth-space-earns-nothing", "ZJ-6.1", earns_bonus=bonus_unless_a_baby_fills)
plant("bonus-cannot-be-declined", "ZJ-6.1", legal=legal_without_decline)
plant("no-claim-from-a-player-who-is-out", "ZJ-6.2", opponents=opponents_still_in)
plant("claimed-animal-stays-in-the-barn", "ZJ-6.2", claim=claim_a_copy)
plant(
    "claim-earns-another-bonus",
    "ZJ-6.3",
    earns_bonus=lambda self, enclosure, claimed: self.is_full(enclosure),
)
plant("discard-removes-every-copy", "ZJ-6.4", discard=discard_every_copy)
plant(
    "empty-main-pile-ends-the-game",
    "ZJ-7.3",
    is_last_round=lambda self: len(self.face_down) <= 15,
)
plant("full-with-five-scores-12", "ZJ-8.1", enclosure_points=points_counting_a_landscape_when_full)
plant("landscape-scores-per-enclosure", "ZJ-8.2", landscape_points=landscape_points_per_enclosure)
plant("barn-baby-is-its-own-species", "ZJ-8.3", barn_cost=barn_cost_with_babies_apart)
plant("smallest-barn-breaks-ties", "ZJ-8.5", winners=winners_by_smallest_barn)
plant("third-truck-keeps-its-tiles", "ZJ-9.3", end_round=end_round_keeping_the_third_truck)
