"""Mistakes that an app or a bot could ship, each with the clause that it breaks."""

from tests.conform.faults import plant, usual
from tests.model.zooloretto_junior import LANDSCAPES, Tile, animals, kind

# Penguin Party.


def leftover_in_first_round_only(self):
    return usual(self, "leftover_starts_row")() and self.rounds_played == 0


def leftover_uses_up_first_turn(self, hands):
    usual(self, "deal")(hands)
    if self.leftover_starts_row():
        self.offer_turn(self.next_seat(self.current))


def eighth_row_is_missing(self, row, number):
    return row < 8 and usual(self, "in_shape")(row, number)


def leftover_is_not_counted_in_width(self):
    laid = len(self.bottom_columns()) - self.leftover_starts_row()
    return laid >= self.bottom_row_limit()


def opening_loop_misses_last_colour(self, seat):
    plays = usual(self, "plays")(seat)
    return [play for play in plays if play != "yellow start"] or plays


def grid_runs_out_on_the_left(self):
    places = usual(self, "open_places")()
    if "left" in places and self.spot("left")[1] < -5:
        places.remove("left")
    return places


def third_row_closes_the_ends(self):
    places = usual(self, "open_places")()
    if any(row >= 3 for row, _ in self.table):
        return [place for place in places if place not in ("left", "right")]
    return places


def higher_rows_allow_no_gaps(self, spot):
    row, column = spot
    columns = [c for r, c in self.table if r == row]
    touches = not columns or column - 1 in columns or column + 1 in columns
    return touches and usual(self, "is_open")(spot)


def hole_between_cards_looks_taken(self, spot):
    row, column = spot
    hemmed_in = (row, column - 1) in self.table and (row, column + 1) in self.table
    return not hemmed_in and usual(self, "is_open")(spot)


def top_card_takes_any_colour(self, colour, spot):
    return spot[0] == self.bottom_row_limit() or usual(self, "colour_matches")(colour, spot)


def colour_shows_through_a_row(self, colour, spot):
    row, column = spot
    return colour in [*self.beneath(spot), self.table.get((row - 2, column + 1))]


def direction_alternates_by_round(self, seat):
    step = -1 if self.rounds_played % 2 else 1
    return self.seats[(self.seats.index(seat) + step) % self.players]


def last_player_in_may_pass(self):
    actions = usual(self, "legal")()
    if actions and sum(self.is_still_in(seat) for seat in self.seats) == 1:
        return [*actions, "pass"]
    return actions


def pass_drops_out(self, text, seat=None):
    if text == "pass" and text in self.legal():
        self.drop_out(self.current)
        self.offer_turn(self.next_seat(self.current))
    else:
        usual(self, "play")(text, seat)


def stuck_players_drop_out_at_once(self, seat):
    for other in self.seats:
        if self.is_still_in(other) and not self.plays(other):
            self.drop_out(other)
    usual(self, "offer_turn")(seat)


def start_swaps_between_two_seats(self):
    return self.seats[self.rounds_played % 2]


def penalty_is_one_red_chip_at_most(self, seat):
    return min(usual(self, "penalty")(seat), 5)


def refund_needs_two_points(self, seat):
    return 2 if self.points[seat] >= 2 else 0


def refund_for_first_finisher_only(self, seat):
    beaten = any(not self.hands[other] for other in self.seats if other != seat)
    return 0 if beaten else usual(self, "refund")(seat)


def empty_hand_ends_the_round(self, seat):
    if all(self.hands.values()):
        usual(self, "offer_turn")(seat)
        return
    for other in self.seats:
        if self.is_still_in(other):
            self.drop_out(other)
    self.end_round()


def five_rounds_at_most(self):
    return self.rounds_played >= min(self.players, 5)


def winner_holds_fewest_chips(self):
    if not self.is_over():
        return []
    chips = {seat: sum(divmod(self.points[seat], 5)) for seat in self.seats}
    fewest = min(self.seats, key=chips.get)
    return [seat for seat in self.seats if self.points[seat] == self.points[fewest]]


def small_pyramid_lost_after_reset(self):
    return 8 if self.rounds_played else usual(self, "bottom_row_limit")()


plant("leftover-in-first-round-only", "PP-2.3", leftover_starts_row=leftover_in_first_round_only)
plant("leftover-uses-up-first-turn", "PP-4.4", "PP-2.3", deal=leftover_uses_up_first_turn)
plant("eighth-row-is-missing", "PP-3.1", in_shape=eighth_row_is_missing)
plant("leftover-not-in-width", "PP-3.1", bottom_row_is_full=leftover_is_not_counted_in_width)
plant("opening-loop-misses-last-colour", "PP-3.2", plays=opening_loop_misses_last_colour)
plant("grid-runs-out-on-the-left", "PP-3.3", open_places=grid_runs_out_on_the_left)
plant("third-row-closes-the-ends", "PP-3.3", open_places=third_row_closes_the_ends)
plant("higher-rows-allow-no-gaps", "PP-3.4", is_open=higher_rows_allow_no_gaps)
plant("hole-between-cards-looks-taken", "PP-3.4", is_open=hole_between_cards_looks_taken)
plant("top-card-takes-any-colour", "PP-3.5", colour_matches=top_card_takes_any_colour)
plant("colour-shows-through-a-row", "PP-3.5", colour_matches=colour_shows_through_a_row)
plant("direction-alternates-by-round", "PP-4.1", next_seat=direction_alternates_by_round)
plant("last-player-in-may-pass", "PP-4.2", legal=last_player_in_may_pass, play=pass_drops_out)
plant("stuck-players-drop-out-at-once", "PP-4.3", offer_turn=stuck_players_drop_out_at_once)
plant("start-swaps-between-two-seats", "PP-4.4", who_starts=start_swaps_between_two_seats)
plant("penalty-is-one-red-chip-at-most", "PP-5.1", penalty=penalty_is_one_red_chip_at_most)
plant("refund-needs-two-points", "PP-5.2", refund=refund_needs_two_points)
plant("refund-for-first-finisher-only", "PP-5.2", refund=refund_for_first_finisher_only)
plant("empty-hand-ends-the-round", "PP-5.3", offer_turn=empty_hand_ends_the_round)
plant("five-rounds-at-most", "PP-6.1", is_over=five_rounds_at_most)
plant("winner-holds-fewest-chips", "PP-6.2", winners=winner_holds_fewest_chips)
plant("small-pyramid-lost-after-reset", "PP-7.2", bottom_row_limit=small_pyramid_lost_after_reset)

# Zooloretto Junior.


def baby_counts_as_a_female(self, enclosure):
    usual(self, "breed")(enclosure)
    males = [t for t in enclosure if t.name.endswith("-male") and not t.has_bred]
    babies = [t for t in enclosure if t.name.endswith("-baby") and not t.has_bred]
    if males and babies:
        males[0].has_bred = babies[0].has_bred = True
        self.house_baby(babies[0].name, enclosure)


def one_full_truck_stops_drawing(self):
    return all(self.truck_has_room(number) for number in self.trucks)


def note_lone_load(self, number):
    self.loaded_alone = len(self.out) == self.players - 1
    usual(self, "load")(number)


def forget_lone_load(self, number):
    self.loaded_alone = False
    usual(self, "take")(number)


def lone_player_draws_only_once(self):
    return not getattr(self, "loaded_alone", False) and usual(self, "may_draw")()


def one_landscape_to_a_truck(self):
    actions = usual(self, "legal")()
    if self.due != "load" or self.drawn not in LANDSCAPES:
        return actions
    taken = [f"load {n}" for n, tiles in self.trucks.items() if set(tiles) & set(LANDSCAPES)]
    return [action for action in actions if action not in taken] or actions


def last_player_may_take_empty_truck(self, number):
    return len(self.out) == self.players - 1 or usual(self, "may_take")(number)


def twin_tiles_collapse(self, number):
    self.trucks[number] = list(dict.fromkeys(self.trucks[number]))
    usual(self, "take")(number)


def landscapes_are_unloaded_last(self):
    actions = usual(self, "legal")()
    if self.due != "place":
        return actions
    return [action for action in actions if action.split()[1] not in LANDSCAPES] or actions


def species_is_read_from_last_tile(self, name, enclosure):
    return usual(self, "species_matches")(name, enclosure[-1:])


def landscape_ignores_capacity(self, name, enclosure):
    return name in LANDSCAPES or usual(self, "fits")(name, enclosure)


def no_twin_landscapes_in_enclosure(self, name, enclosure):
    if name in LANDSCAPES and any(tile.name == name for tile in enclosure):
        return False
    return usual(self, "fits")(name, enclosure)


def barn_has_twelve_slots(self):
    actions = usual(self, "legal")()
    if self.due != "place" or len(self.barns[self.current]) < 12:
        return actions
    return [a for a in actions if not (a.endswith(" barn") and self.homes(a.split()[1]))]


def pair_must_be_neighbours(self, enclosure):
    if len(enclosure) >= 2 and all("male" in tile.name for tile in enclosure[-2:]):
        usual(self, "breed")(enclosure)


def one_birth_to_an_enclosure(self, enclosure):
    if not any(tile.has_bred for tile in enclosure):
        usual(self, "breed")(enclosure)


def homeless_baby_finds_its_kin(self, baby, enclosure):
    if self.is_full(enclosure):
        for other in self.enclosures[self.current].values():
            if animals(other) and self.fits(baby, other):
                other.append(Tile(baby))
                return
    usual(self, "house_baby")(baby, enclosure)


def bonus_is_checked_before_birth(self, enclosure, claimed):
    filled_by_baby = enclosure[-1].name.endswith("-baby")
    return not filled_by_baby and usual(self, "earns_bonus")(enclosure, claimed)


def empty_barn_skips_the_bonus(self, enclosure, claimed):
    return bool(self.barns[self.current]) and usual(self, "earns_bonus")(enclosure, claimed)


def no_claim_from_players_who_are_out(self):
    return [seat for seat in usual(self, "opponents")() if self.is_still_in(seat)]


def babies_cannot_be_claimed(self, name):
    return not name.endswith("-baby") and usual(self, "may_claim")(name)


def baby_of_a_claim_earns_a_bonus(self, enclosure, claimed):
    newborn = enclosure[-1].name.endswith("-baby") and enclosure[-2].has_bred
    return usual(self, "earns_bonus")(enclosure, claimed and not newborn)


def discard_removes_every_copy(self, name):
    barn = self.barns[self.current]
    while barn.count(name) > 1:
        barn.remove(name)
    usual(self, "discard")(name)


def first_truck_is_never_cleared(self):
    left = self.trucks.get(1, [])
    usual(self, "end_round")()
    self.trucks[1] = left


def babies_come_off_the_pile_count(self):
    return len(self.face_down) - self.seen["birth"] < 15


def landscape_needs_an_animal(self, seat):
    stocked = [e for e in self.enclosures[seat].values() if animals(e)]
    return 2 * len({tile.name for e in stocked for tile in e if tile.name in LANDSCAPES})


def baby_in_barn_is_its_own_kind(self, seat):
    return 2 * len({name if name.endswith("-baby") else kind(name) for name in self.barns[seat]})


def landscapes_break_ties(self):
    tied = usual(self, "winners")()
    most = max(map(self.landscape_points, tied), default=0)
    return [seat for seat in tied if self.landscape_points(seat) == most]


plant("baby-counts-as-a-female", "ZJ-1.3", "ZJ-5.2", breed=baby_counts_as_a_female)
plant("first-truck-is-never-cleared", "ZJ-9.3", "ZJ-7.1", end_round=first_truck_is_never_cleared)
plant("one-landscape-to-a-truck", "ZJ-3.2", "ZJ-3.3", legal=one_landscape_to_a_truck)
plant("last-player-may-take-empty-truck", "ZJ-3.5", may_take=last_player_may_take_empty_truck)
plant("one-full-truck-stops-drawing", "ZJ-3.6", "ZJ-3.1", may_draw=one_full_truck_stops_drawing)
plant(
    "lone-player-draws-only-once",
    "ZJ-3.7",
    load=note_lone_load,
    take=forget_lone_load,
    may_draw=lone_player_draws_only_once,
)
plant("twin-tiles-collapse", "ZJ-4.1", "ZJ-3.4", take=twin_tiles_collapse)
plant("landscapes-are-unloaded-last", "ZJ-4.1", legal=landscapes_are_unloaded_last)
plant("species-is-read-from-last-tile", "ZJ-4.2", species_matches=species_is_read_from_last_tile)
plant("landscape-squeezes-into-full-pen", "ZJ-4.3", "ZJ-4.5", fits=landscape_ignores_capacity)
plant("no-twin-landscapes-in-enclosure", "ZJ-4.5", fits=no_twin_landscapes_in_enclosure)
plant("barn-has-twelve-slots", "ZJ-4.6", legal=barn_has_twelve_slots)
plant("pair-must-be-neighbours", "ZJ-5.1", breed=pair_must_be_neighbours)
plant("one-birth-to-an-enclosure", "ZJ-5.2", "ZJ-5.1", breed=one_birth_to_an_enclosure)
plant("homeless-baby-finds-its-kin", "ZJ-5.3", house_baby=homeless_baby_finds_its_kin)
plant("bonus-is-checked-before-birth", "ZJ-6.1", earns_bonus=bonus_is_checked_before_birth)
plant("empty-barn-skips-the-bonus", "ZJ-6.1", earns_bonus=empty_barn_skips_the_bonus)
plant("no-claim-from-players-who-are-out", "ZJ-6.2", opponents=no_claim_from_players_who_are_out)
plant("babies-cannot-be-claimed", "ZJ-6.2", may_claim=babies_cannot_be_claimed)
plant("baby-of-a-claim-earns-a-bonus", "ZJ-6.3", earns_bonus=baby_of_a_claim_earns_a_bonus)
plant("discard-removes-every-copy", "ZJ-6.4", discard=discard_removes_every_copy)
plant("first-taker-starts-next-round", "ZJ-7.2", who_starts=lambda self: self.out[0])
plant("babies-come-off-the-pile-count", "ZJ-7.3", is_last_round=babies_come_off_the_pile_count)
plant("landscape-needs-an-animal", "ZJ-8.2", landscape_points=landscape_needs_an_animal)
plant("baby-in-barn-is-its-own-kind", "ZJ-8.3", barn_cost=baby_in_barn_is_its_own_kind)
plant("landscapes-break-ties", "ZJ-8.5", winners=landscapes_break_ties)
