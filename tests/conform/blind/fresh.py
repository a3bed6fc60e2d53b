"""Faults that a language model wrote from the rulebooks alone."""

from tests.conform.faults import plant, usual
from tests.model.penguin_party import DECK
from tests.model.zooloretto_junior import LANDSCAPES, Tile, animals, kind

# Penguin Party.


def cut_before_shuffling(self, rng):
    size = self.hand_size()
    deck = list(DECK[: 2 * size] if self.players == 2 else DECK)
    rng.shuffle(deck)
    return "deal " + " ".join("".join(deck.pop() for _ in range(size)) for _ in self.seats)


plant("two-player-deck-is-cut-before-the-shuffle", "PP-7.1", chance=cut_before_shuffling)


def share_of_35(self):
    return 14 if self.players == 2 else (len(DECK) - 1) // self.players


plant("a-card-is-held-back-at-every-player-count", "PP-2.1", hand_size=share_of_35)


def leftover_in_first_round(self):
    return self.rounds_played == 0 and usual(self, "leftover_starts_row")()


plant("odd-card-is-laid-in-round-one-only", "PP-2.3", leftover_starts_row=leftover_in_first_round)


def leftover_uses_a_turn(self, hands):
    if not self.dealt and self.leftover_starts_row():
        self.current = self.next_seat(self.who_starts())
    usual(self, "deal")(hands)


plant("odd-card-uses-up-the-starters-turn", "PP-4.4", deal=leftover_uses_a_turn)


def leftover_is_not_counted(self):
    played = len(self.bottom_columns()) - self.leftover_starts_row()
    return played >= self.bottom_row_limit()


plant("odd-card-takes-no-room-in-the-row", "PP-3.1", bottom_row_is_full=leftover_is_not_counted)


def seven_rows_at_most(self, row, number):
    return row < 8 and usual(self, "in_shape")(row, number)


plant("row-loop-stops-short-of-the-eighth", "PP-3.1", in_shape=seven_rows_at_most)


def ends_close_at_third_row(self):
    return any(row >= 3 for row, _ in self.table) or usual(self, "bottom_row_is_full")()


plant("third-row-closes-the-bottom-row", "PP-3.3", bottom_row_is_full=ends_close_at_third_row)


def six_columns_to_the_left(self):
    places = usual(self, "open_places")()
    if self.table and min(self.bottom_columns()) <= -6:
        return [place for place in places if place != "left"]
    return places


plant("grid-is-one-column-short-on-the-left", "PP-3.3", open_places=six_columns_to_the_left)


def two_rows_over_a_short_base(self, spot):
    return (spot[0] <= 2 or self.bottom_row_is_full()) and usual(self, "is_open")(spot)


plant("third-row-waits-for-a-full-bottom-row", "PP-3.4", is_open=two_rows_over_a_short_base)


def higher_cards_touch(self, spot):
    row, column = spot
    begun = any(other == row for other, _ in self.table)
    touches = (row, column - 1) in self.table or (row, column + 1) in self.table
    return (touches or not begun) and usual(self, "is_open")(spot)


plant("higher-rows-may-not-have-gaps", "PP-3.4", is_open=higher_cards_touch)


def pair_is_wild(self, colour, spot):
    left, right = self.beneath(spot)
    return left == right or colour in (left, right)


plant("two-of-a-colour-carry-any-card", "PP-3.5", colour_matches=pair_is_wild)


def neighbour_matches_too(self, colour, spot):
    row, column = spot
    beside = [self.table.get((row, column - 1)), self.table.get((row, column + 1))]
    return colour in self.beneath(spot) + beside


plant("a-card-beside-also-gives-the-colour", "PP-3.5", colour_matches=neighbour_matches_too)


def skip_after_drop_out(self, seat):
    while any(self.is_still_in(other) for other in self.seats):
        if self.is_still_in(seat):
            if self.plays(seat):
                self.current = seat
                return
            self.drop_out(seat)
            seat = self.next_seat(seat)
        seat = self.next_seat(seat)
    self.end_round()


plant("seat-after-a-drop-out-loses-its-turn", "PP-4.1", offer_turn=skip_after_drop_out)


def drop_everyone_stuck(self, seat):
    for other in self.seats:
        if self.is_still_in(other) and not self.plays(other):
            self.drop_out(other)
    usual(self, "offer_turn")(seat)


plant("stuck-players-drop-out-before-their-turn", "PP-4.3", offer_turn=drop_everyone_stuck)


def drop_check_forgets_the_ends(self, seat):
    if self.is_still_in(seat) and len(self.bottom_columns()) == self.bottom_row_limit() - 1:
        higher = [play for play in self.plays(seat) if "." in play]
        if not higher:
            self.drop_out(seat)
    usual(self, "offer_turn")(seat)


plant("stuck-test-misses-the-last-bottom-place", "PP-4.3", offer_turn=drop_check_forgets_the_ends)


def highest_score_starts(self):
    return max(self.seats, key=self.points.get)


plant("player-with-most-points-starts", "PP-4.4", who_starts=highest_score_starts)


def one_red_chip_at_most(self, seat):
    return min(len(self.hands[seat]), 5)


plant("penalty-stops-at-five", "PP-5.1", penalty=one_red_chip_at_most)


def last_one_out_is_free(self, seat):
    others_in = any(self.is_still_in(other) for other in self.seats if other != seat)
    return usual(self, "penalty")(seat) if others_in else 0


plant("drop-out-that-ends-the-round-is-not-charged", "PP-5.1", penalty=last_one_out_is_free)


def first_finisher_only(self, seat):
    if any(not self.hands[other] for other in self.seats if other != seat):
        return 0
    return usual(self, "refund")(seat)


plant("only-the-first-to-finish-gets-a-refund", "PP-5.2", refund=first_finisher_only)


def yellow_chips_only(self, seat):
    return min(self.points[seat] % 5, 2)


plant("refund-does-not-break-a-red-chip", "PP-5.2", refund=yellow_chips_only)


def empty_hand_ends_round(self, seat):
    if all(self.hands.values()):
        usual(self, "offer_turn")(seat)
        return
    for other in self.seats:
        if self.is_still_in(other):
            self.drop_out(other)
    self.end_round()


plant("first-empty-hand-ends-the-round", "PP-5.3", offer_turn=empty_hand_ends_round)


def only_yellow_chips_carry_over(self, hands):
    usual(self, "deal")(hands)
    self.points = {seat: points % 5 for seat, points in self.points.items()}


plant("red-chips-are-lost-at-the-next-deal", "PP-5.4", deal=only_yellow_chips_carry_over)


def five_rounds_at_most(self):
    return self.rounds_played >= min(self.players, 5)


plant("six-players-stop-after-five-rounds", "PP-6.1", is_over=five_rounds_at_most)


def scores_compared_as_text(self):
    if not self.is_over():
        return []
    best = min(self.scores(), key=str)
    return [seat for seat in self.seats if self.points[seat] == best]


plant("lowest-score-is-found-by-sorting-text", "PP-6.2", winners=scores_compared_as_text)


def top_two_only(self):
    return usual(self, "winners")()[:2]


plant("three-way-tie-names-two-winners", "PP-6.3", winners=top_two_only)


# Zooloretto Junior.


def draw_among_names(self, rng):
    return f"reveal {rng.choice(sorted(set(self.face_down)))}"


plant("draw-ignores-how-many-of-a-tile-are-left", "ZJ-2.2", chance=draw_among_names)


def one_baby_of_each_species(self, baby, enclosure):
    born = getattr(self, "born", ())
    if baby not in born:
        self.born = (*born, baby)
        usual(self, "house_baby")(baby, enclosure)


plant("supply-has-one-baby-of-each-species", "ZJ-1.3", house_baby=one_baby_of_each_species)


def four_trucks_at_least(self):
    return [1, 2, 3] if self.players == 2 else [3] * max(self.players, 4)


plant("three-players-get-a-fourth-truck", "ZJ-2.3", truck_sizes=four_trucks_at_least)


def lowest_seat_after_a_take(self):
    if self.current in self.out:
        self.current = self.seats[-1]
    usual(self, "pass_turn")()


plant("turn-goes-to-the-lowest-seat-after-a-take", "ZJ-3.1", pass_turn=lowest_seat_after_a_take)


def landscapes_ride_free(self, number):
    if self.players == 2:
        return usual(self, "truck_has_room")(number)
    return sum(name not in LANDSCAPES for name in self.trucks[number]) < 3


plant("landscapes-take-no-room-on-a-truck", "ZJ-3.3", truck_has_room=landscapes_ride_free)


def last_player_takes_anything(self, number):
    return len(self.out) == self.players - 1 or usual(self, "may_take")(number)


plant("last-player-may-take-an-empty-truck", "ZJ-3.5", may_take=last_player_takes_anything)


def last_player_must_take(self):
    alone = len(self.out) == self.players - 1
    return not (alone and any(self.trucks.values())) and usual(self, "may_draw")()


plant("last-player-may-not-go-on-drawing", "ZJ-3.7", may_draw=last_player_must_take)


def bonus_drops_the_rest(self):
    if self.due == "bonus":
        self.barns[self.current] += self.waiting
        self.waiting = []
    usual(self, "carry_on")()


plant("tiles-still-waiting-after-a-bonus-go-to-barn", "ZJ-4.1", carry_on=bonus_drops_the_rest)


def first_tile_names_the_species(self, name, enclosure):
    if name in LANDSCAPES or not enclosure or enclosure[0].name in LANDSCAPES:
        return True
    return kind(enclosure[0].name) == kind(name)


plant("species-is-read-from-the-first-tile", "ZJ-4.2", species_matches=first_tile_names_the_species)


def babies_take_no_room(self, enclosure):
    return sum(not tile.name.endswith("-baby") for tile in enclosure) >= 6


def six_animals_at_most_score(self, enclosure):
    return usual(self, "enclosure_points")(animals(enclosure)[:6])


plant(
    "babies-are-left-out-of-the-count-of-six",
    "ZJ-4.3",
    is_full=babies_take_no_room,
    enclosure_points=six_animals_at_most_score,
)


def no_landscape_twice(self, name, enclosure):
    if name in LANDSCAPES and any(tile.name == name for tile in enclosure):
        return False
    return usual(self, "species_matches")(name, enclosure)


plant("enclosure-refuses-a-second-like-landscape", "ZJ-4.5", species_matches=no_landscape_twice)


def mates_must_be_neighbours(self, enclosure):
    last_two = sorted(tile.name.partition("-")[2] for tile in enclosure[-2:])
    if last_two == ["female", "male"]:
        usual(self, "breed")(enclosure)


plant("only-the-last-two-tiles-are-tested-for-a-pair", "ZJ-5.1", breed=mates_must_be_neighbours)


def males_breed_again(self, tile):
    return tile.name.endswith("-male") or not tile.has_bred


plant("only-the-mother-is-marked-as-bred", "ZJ-5.2", may_breed=males_breed_again)


def one_birth_to_an_enclosure(self, enclosure):
    if not any(tile.name.endswith("-baby") for tile in enclosure):
        usual(self, "breed")(enclosure)


plant("a-baby-in-the-enclosure-stops-all-births", "ZJ-5.2", breed=one_birth_to_an_enclosure)


def baby_moves_next_door(self, baby, enclosure):
    if self.is_full(enclosure):
        for number in self.homes(baby):
            other = self.enclosures[self.current][number]
            if animals(other):
                other.append(Tile(baby))
                return
    usual(self, "house_baby")(baby, enclosure)


plant("homeless-baby-joins-its-species-elsewhere", "ZJ-5.3", house_baby=baby_moves_next_door)


def fullness_is_tested_before_birth(self, enclosure, claimed):
    return usual(self, "earns_bonus")(enclosure, claimed) and "-baby" not in enclosure[-1].name


plant("newborn-in-sixth-space-earns-nothing", "ZJ-6.1", earns_bonus=fullness_is_tested_before_birth)


def own_barn_decides(self):
    return usual(self, "bonuses")() if self.barns[self.current] else []


plant("bonus-is-skipped-when-own-barn-is-empty", "ZJ-6.1", bonuses=own_barn_decides)


def opponents_still_in(self):
    return [seat for seat in usual(self, "opponents")() if self.is_still_in(seat)]


plant("no-claim-from-a-player-who-has-a-truck", "ZJ-6.2", opponents=opponents_still_in)


def baby_of_a_claim_earns(self, enclosure, claimed):
    born = enclosure[-1].name.endswith("-baby") and len(enclosure) > 1 and enclosure[-2].has_bred
    return self.is_full(enclosure) and (born or not claimed)


plant("baby-of-a-claim-earns-a-second-bonus", "ZJ-6.3", earns_bonus=baby_of_a_claim_earns)


def discard_every_copy(self, name):
    barn = self.barns[self.current]
    while barn.count(name) > 1:
        barn.remove(name)
    usual(self, "discard")(name)


plant("discard-filters-out-every-equal-tile", "ZJ-6.4", discard=discard_every_copy)


def empty_main_pile_ends_it(self):
    return len(self.face_down) <= 15


plant("empty-main-pile-makes-the-last-round", "ZJ-7.3", is_last_round=empty_main_pile_ends_it)


def landscapes_need_animals(self, seat):
    inhabited = [enclosure for enclosure in self.enclosures[seat].values() if animals(enclosure)]
    names = {tile.name for enclosure in inhabited for tile in enclosure}
    return 2 * len(names.intersection(LANDSCAPES))


plant("landscape-alone-scores-nothing", "ZJ-8.2", landscape_points=landscapes_need_animals)


def babies_cost_apart(self, seat):
    return 2 * len({(kind(name), name.endswith("-baby")) for name in self.barns[seat]})


plant("baby-in-the-barn-is-its-own-species", "ZJ-8.3", barn_cost=babies_cost_apart)


def best_starts_at_zero(self):
    return [seat for seat in usual(self, "winners")() if self.score(seat) >= 0]


plant("nobody-wins-when-all-scores-are-negative", "ZJ-8.4", winners=best_starts_at_zero)


def third_truck_keeps_its_load(self):
    left_over = self.trucks
    usual(self, "end_round")()
    if self.due != "over":
        self.trucks.update(left_over)


plant("untaken-truck-keeps-its-tiles", "ZJ-9.3", end_round=third_truck_keeps_its_load)
