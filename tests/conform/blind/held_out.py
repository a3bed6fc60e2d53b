"""Faults that a language model wrote from the rulebooks alone."""

from tests.conform.faults import plant, usual
from tests.model.penguin_party import DECK
from tests.model.refused import Refused
from tests.model.zooloretto_junior import LANDSCAPES, animals, kind

# Penguin Party.


def barring_cards(clause, is_barred):
    """The methods of a port that neither offers nor accepts some plays."""

    def plays(self, seat):
        offered = usual(self, "plays")(seat)
        return [play for play in offered if not is_barred(self, *play.split())]

    def check_card(self, colour, place):
        usual(self, "check_card")(colour, place)
        if is_barred(self, colour, place):
            raise Refused(clause)

    return {"plays": plays, "check_card": check_card}


def shuffle_all_but_the_top(self, rng):
    *deck, top = DECK
    rng.shuffle(deck)
    deck.append(top)
    hands = ["".join(deck.pop() for _ in range(self.hand_size())) for _ in self.seats]
    return "deal " + " ".join(hands)


plant("shuffle-stops-short-of-the-top-card", "PP-2.1", chance=shuffle_all_but_the_top)


def lose_the_odd_chips(self, seat):
    before = self.points[seat]
    usual(self, "drop_out")(seat)
    if before < 10 <= self.points[seat]:
        self.points[seat] -= self.points[seat] % 5


plant("change-for-a-second-red-chip-loses-the-rest", "PP-1.4", drop_out=lose_the_odd_chips)


def leftover_in_the_first_round(self):
    return self.rounds_played == 0 and usual(self, "leftover_starts_row")()


plant(
    "odd-card-is-laid-in-round-one-only", "PP-2.3", leftover_starts_row=leftover_in_the_first_round
)


def limit_without_the_leftover(self):
    return usual(self, "bottom_row_limit")() + self.leftover_starts_row()


plant("odd-card-is-not-counted-in-the-width", "PP-3.1", bottom_row_limit=limit_without_the_leftover)


def five_rows_at_most(self, row, number):
    return row <= 5 and usual(self, "in_shape")(row, number)


plant("height-is-the-number-of-colours", "PP-3.1", in_shape=five_rows_at_most)


def is_off_the_left_edge(self, colour, place):
    return place == "left" and min(self.bottom_columns()) <= -6


plant("grid-is-one-short-on-the-left", "PP-3.3", **barring_cards("PP-3.3", is_off_the_left_edge))


def widens_under_a_third_row(self, colour, place):
    return place in ("left", "right") and any(row >= 3 for row, _ in self.table)


plant("third-row-freezes-the-base", "PP-3.3", **barring_cards("PP-3.3", widens_under_a_third_row))


def touches_its_own_row(self, spot):
    row, column = spot
    columns = [c for r, c in self.table if r == row]
    touches = row < 3 or not columns or column - 1 in columns or column + 1 in columns
    return touches and usual(self, "is_open")(spot)


plant("high-rows-must-grow-without-gaps", "PP-3.4", is_open=touches_its_own_row)


def cover_the_last_card(self, spot):
    return usual(self, "is_open")(spot) or (
        spot[0] >= 4 and spot == next(reversed(self.table)) and self.is_supported(spot)
    )


plant("high-place-stays-open-for-one-more-turn", "PP-3.4", is_open=cover_the_last_card)


def match_two_rows_down(self, colour, spot):
    row, column = spot
    return colour in [*self.beneath(spot), self.table.get((row - 2, column + 1))]


plant("card-two-rows-down-lends-its-colour", "PP-3.5", colour_matches=match_two_rows_down)


def match_left_at_the_right_edge(self, colour, spot):
    row, column = spot
    if self.bottom_row_is_full() and column + row - 1 == max(self.bottom_columns()):
        return colour == self.beneath(spot)[0]
    return usual(self, "colour_matches")(colour, spot)


plant(
    "colour-of-the-last-column-is-not-read", "PP-3.5", colour_matches=match_left_at_the_right_edge
)


def offer_past_the_neighbour(self, seat):
    if not self.hands[self.current]:
        seat = self.next_seat(seat)
    usual(self, "offer_turn")(seat)


plant("going-out-skips-the-next-seat", "PP-4.1", offer_turn=offer_past_the_neighbour)


def offer_a_pass(self):
    actions = usual(self, "legal")()
    holds_one_card = self.dealt and len(self.hands[self.current]) == 1
    return [*actions, "pass"] if holds_one_card else actions


def accept_a_pass(self, text, seat=None):
    if text == "pass" and seat in (None, self.current) and text in self.legal():
        self.offer_turn(self.next_seat(self.current))
    else:
        usual(self, "play")(text, seat)


plant("last-card-may-be-held-back", "PP-4.2", legal=offer_a_pass, play=accept_a_pass)


def check_the_mover_at_once(self, seat):
    if self.is_still_in(self.current) and not self.plays(self.current):
        self.drop_out(self.current)
    usual(self, "offer_turn")(seat)


plant("mover-drops-out-if-stuck-after-own-card", "PP-4.3", offer_turn=check_the_mover_at_once)


def remember_one_drop_out(self, seat):
    if not self.hands[seat]:
        return False
    if seat in self.dropped[:-1] and self.plays(seat):
        self.dropped.remove(seat)
    return seat not in self.dropped


plant("earlier-drop-outs-rejoin-after-a-later-one", "PP-4.3", is_still_in=remember_one_drop_out)


def start_by_triangular_steps(self):
    return self.seats[sum(range(self.rounds_played + 1)) % self.players]


plant("start-advances-by-the-round-number", "PP-4.4", who_starts=start_by_triangular_steps)


def three_of_a_colour_at_most(self, seat):
    hand = self.hands[seat]
    return sum(min(hand.count(colour), 3) for colour in set(hand))


plant("penalty-counts-three-of-a-colour-at-most", "PP-5.1", penalty=three_of_a_colour_at_most)


def refund_the_first_finisher(self, seat):
    finishers = [other for other in self.seats if not self.hands[other]]
    return usual(self, "refund")(seat) if len(finishers) == 1 else 0


plant("second-to-go-out-gets-nothing-back", "PP-5.2", refund=refund_the_first_finisher)


def refund_yellow_chips(self, seat):
    return min(self.points[seat] % 5, 2)


plant("refund-cannot-break-a-red-chip", "PP-5.2", refund=refund_yellow_chips)


def stop_the_last_player(self, seat):
    still_in = [other for other in self.seats if self.is_still_in(other)]
    if len(still_in) == 1 and not all(self.hands.values()):
        self.drop_out(still_in[0])
    usual(self, "offer_turn")(seat)


plant("last-player-is-stopped-once-another-went-out", "PP-5.3", offer_turn=stop_the_last_player)


def keep_four_rounds_of_scores(self):
    history = [*getattr(self, "history", []), dict(self.points)]
    self.history = history
    usual(self, "end_round")()
    if len(history) == 4 and not self.is_over():
        self.points = {seat: max(0, held - history[0][seat]) for seat, held in self.points.items()}


plant("fifth-round-overwrites-the-first-score", "PP-5.4", end_round=keep_four_rounds_of_scores)


def over_at_twelve_points(self):
    return usual(self, "is_over")() or (not self.dealt and max(self.scores()) >= 12)


plant("twelve-points-end-the-game-early", "PP-6.1", is_over=over_at_twelve_points)


def lowest_score_as_text(self):
    if not self.is_over():
        return []
    best = min(self.scores(), key=str)
    return [seat for seat in self.seats if self.points[seat] == best]


plant("penalty-totals-are-compared-as-text", "PP-6.2", winners=lowest_score_as_text)


def tie_goes_to_those_who_went_out(self):
    tied = usual(self, "winners")()
    return [seat for seat in tied if seat not in self.dropped] or tied


plant("going-out-in-the-last-round-breaks-a-tie", "PP-6.3", winners=tie_goes_to_those_who_went_out)


def narrow_in_the_first_round(self):
    return 8 if self.rounds_played else usual(self, "bottom_row_limit")()


plant("two-player-width-resets-to-eight", "PP-7.2", bottom_row_limit=narrow_in_the_first_round)


# Zooloretto Junior.


def reveal_animals_first(self, rng):
    early = [name for name in self.face_down if name not in LANDSCAPES]
    pile = early if len(self.face_down) <= 15 and early else self.face_down
    return f"reveal {rng.choice(pile)}"


plant("end-stack-yields-its-animals-first", "ZJ-2.2", chance=reveal_animals_first)


def one_rock_short(self, players, options):
    usual(self, "__init__")(players, options)
    self.face_down.remove("rock")


plant("last-landscape-tile-is-never-made", "ZJ-1.4", __init__=one_rock_short)


def lowest_seat_after_a_take(self):
    has_taken = self.current in self.out
    usual(self, "pass_turn")()
    if has_taken and self.out:
        self.current = next(seat for seat in self.seats if self.is_still_in(seat))


plant("take-hands-the-turn-to-the-lowest-seat", "ZJ-3.1", pass_turn=lowest_seat_after_a_take)


def count_different_tiles(self, number):
    if self.players == 2:
        return usual(self, "truck_has_room")(number)
    return len(set(self.trucks[number])) < 3


plant("twin-tiles-take-one-space-on-a-truck", "ZJ-3.3", truck_has_room=count_different_tiles)


def need_an_animal_aboard(self, number):
    has_animal = any(name not in LANDSCAPES for name in self.trucks[number])
    return usual(self, "may_take")(number) and (has_animal or not self.may_draw())


plant("truck-of-landscapes-counts-as-empty", "ZJ-3.4", may_take=need_an_animal_aboard)


def empty_truck_in_the_last_round(self, number):
    return self.is_last_round() or usual(self, "may_take")(number)


plant("last-round-allows-an-empty-truck", "ZJ-3.5", may_take=empty_truck_in_the_last_round)


def lone_player_stops_at_two(self):
    is_alone = len(self.out) == self.players - 1
    if is_alone and all(len(truck) >= 2 for truck in self.trucks.values()):
        return False
    return usual(self, "may_draw")()


plant("lone-player-cannot-load-a-third-tile", "ZJ-3.7", may_draw=lone_player_stops_at_two)


def barn_every_twin(self, name, goal):
    if goal == "barn":
        while self.waiting.count(name) > 1:
            self.waiting.remove(name)
            self.barns[self.current].append(name)
    usual(self, "place")(name, goal)


plant("twin-tiles-follow-each-other-to-the-barn", "ZJ-4.1", place=barn_every_twin)


def match_anything_after_a_baby(self, name, enclosure):
    if enclosure and enclosure[-1].name.endswith("-baby"):
        return True
    return usual(self, "species_matches")(name, enclosure)


plant("newborn-clears-the-enclosure-species", "ZJ-4.2", species_matches=match_anything_after_a_baby)


def count_landscape_types(self, enclosure):
    types = {tile.name for tile in enclosure if tile.name in LANDSCAPES}
    return len(animals(enclosure)) + len(types) >= 6


plant("twin-landscapes-share-an-enclosure-space", "ZJ-4.3", is_full=count_landscape_types)


def two_landscapes_at_most(self, name, enclosure):
    is_third = name in LANDSCAPES and len(enclosure) - len(animals(enclosure)) >= 2
    return not is_third and usual(self, "fits")(name, enclosure)


plant("enclosure-refuses-a-third-landscape", "ZJ-4.5", fits=two_landscapes_at_most)


def barn_of_twelve(self, name, goal):
    barn = self.barns[self.current]
    usual(self, "place")(name, goal)
    del barn[:-12]


plant("thirteenth-barn-tile-pushes-out-the-first", "ZJ-4.6", place=barn_of_twelve)


def breed_side_by_side(self, enclosure):
    parents = [tile for tile in animals(enclosure)[-2:] if tile.name.endswith("male")]
    if len(parents) == 2:
        usual(self, "breed")(enclosure)


plant("mates-must-arrive-in-a-row", "ZJ-5.1", breed=breed_side_by_side)


def spend_every_parent(self, enclosure):
    births = self.seen["birth"]
    usual(self, "breed")(enclosure)
    if self.seen["birth"] > births:
        for tile in enclosure:
            tile.has_bred = True


plant("birth-uses-up-the-spare-mate-too", "ZJ-5.2", breed=spend_every_parent)


def baby_moves_next_door(self, baby, enclosure):
    homes = self.homes(baby)
    if self.is_full(enclosure) and homes:
        enclosure = self.enclosures[self.current][homes[0]]
    usual(self, "house_baby")(baby, enclosure)


plant("homeless-baby-finds-the-first-free-pen", "ZJ-5.3", house_baby=baby_moves_next_door)


def one_bonus_for_each_player(self, enclosure, claimed):
    full = [e for e in self.enclosures[self.current].values() if self.is_full(e)]
    return len(full) == 1 and usual(self, "earns_bonus")(enclosure, claimed)


plant("second-full-enclosure-earns-nothing", "ZJ-6.1", earns_bonus=one_bonus_for_each_player)


def opponents_still_in(self):
    return [seat for seat in usual(self, "opponents")() if self.is_still_in(seat)]


plant("barn-is-safe-once-its-owner-has-a-truck", "ZJ-6.2", opponents=opponents_still_in)


def bonus_from_a_claimed_parent(self, enclosure, claimed):
    by_birth = enclosure[-1].name.endswith("-baby")
    return usual(self, "earns_bonus")(enclosure, claimed and not by_birth)


plant("baby-that-fills-a-pen-forgets-the-claim", "ZJ-6.3", earns_bonus=bonus_from_a_claimed_parent)


def discard_the_first_of_the_species(self, name):
    barn = self.barns[self.current]
    if name in barn:
        name = next(other for other in barn if kind(other) == kind(name))
    usual(self, "discard")(name)


plant("discard-ignores-the-sex-of-the-tile", "ZJ-6.4", discard=discard_the_first_of_the_species)


def check_the_end_stack_late(self):
    was_last = getattr(self, "was_last", False)
    self.was_last = len(self.face_down) < 15
    return was_last or len(self.face_down) < 14


plant(
    "one-end-stack-tile-is-noticed-a-round-late", "ZJ-7.3", is_last_round=check_the_end_stack_late
)


def score_by_species(self, seat):
    points = {}
    for enclosure in self.enclosures[seat].values():
        for tile in animals(enclosure)[:1]:
            points[kind(tile.name)] = self.enclosure_points(enclosure)
    return sum(points.values()) + self.landscape_points(seat) - self.barn_cost(seat)


plant("later-pen-of-a-species-replaces-its-score", "ZJ-8.1", score=score_by_species)


def landscapes_beside_animals(self, seat):
    inhabited = [e for e in self.enclosures[seat].values() if animals(e)]
    return 2 * len({tile.name for e in inhabited for tile in e}.intersection(LANDSCAPES))


plant(
    "landscape-scores-only-beside-an-animal", "ZJ-8.2", landscape_points=landscapes_beside_animals
)


def spare_the_landscapes_on_show(self, seat):
    on_show = {tile.name for e in self.enclosures[seat].values() for tile in e}
    return 2 * len(set(map(kind, self.barns[seat])) - on_show.intersection(LANDSCAPES))


plant("barn-landscape-is-free-if-also-on-show", "ZJ-8.3", barn_cost=spare_the_landscapes_on_show)


def best_score_starts_at_zero(self):
    return [seat for seat in usual(self, "winners")() if self.score(seat) >= 0]


plant("search-for-the-best-score-starts-at-zero", "ZJ-8.4", winners=best_score_starts_at_zero)


def keep_a_full_third_truck(self):
    left = {n: truck for n, truck in self.trucks.items() if not self.truck_has_room(n)}
    usual(self, "end_round")()
    self.trucks.update(left)


plant("full-third-truck-is-not-emptied", "ZJ-9.3", end_round=keep_a_full_third_truck)
