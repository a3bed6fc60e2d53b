"""Penguin Party as cards on a table. Each rule is a method, so that a test can plant a fault."""

from collections import Counter

from .refused import Refused

COLOURS = {"G": "green", "Y": "yellow", "R": "red", "P": "purple", "B": "blue"}
DECK = "G" * 8 + "Y" * 7 + "R" * 7 + "P" * 7 + "B" * 7


class PenguinParty:
    def __init__(self, players, options):
        self.players = players
        self.options = {"refund": "two-points", "leftover": "starts-row", **options}
        self.seats = [f"P{n}" for n in range(1, players + 1)]
        self.points = dict.fromkeys(self.seats, 0)
        self.hands = {seat: [] for seat in self.seats}
        # Cards never slide, so columns may be negative. (r, c) rests on (r-1, c) and (r-1, c+1).
        self.table = {}
        self.dropped = []
        self.rounds_played = 0
        self.dealt = False
        self.current = self.who_starts()
        self.seen = Counter()

    # The rules.

    def hand_size(self):
        return {2: 14, 3: 12, 4: 9, 5: 7, 6: 6}[self.players]

    def leftover_starts_row(self):
        return self.players == 5 and self.options["leftover"] == "starts-row"

    def bottom_row_limit(self):
        return 7 if self.players == 2 else 8

    def bottom_row_is_full(self):
        return len(self.bottom_columns()) >= self.bottom_row_limit()

    def in_shape(self, row, number):
        return row >= 1 and 1 <= number <= self.bottom_row_limit() - (row - 1)

    def is_supported(self, spot):
        return None not in self.beneath(spot)

    def colour_matches(self, colour, spot):
        return colour in self.beneath(spot)

    def open_places(self):
        """The places where a card of the right colour could go."""
        if not self.table:
            return ["start"]
        places = [] if self.bottom_row_is_full() else ["left", "right"]
        first = min(self.bottom_columns())
        over_a_card = {(row + 1, column - side) for row, column in self.table for side in (0, 1)}
        for row, column in sorted(over_a_card):
            number = column - first + 1
            if self.is_open((row, column)) and self.in_shape(row, number):
                places.append(f"{row}.{number}")
        return places

    def is_open(self, spot):
        return spot not in self.table and self.is_supported(spot)

    def who_starts(self):
        return self.seats[self.rounds_played % self.players]

    def next_seat(self, seat):
        return self.seats[(self.seats.index(seat) + 1) % self.players]

    def is_still_in(self, seat):
        return bool(self.hands[seat]) and seat not in self.dropped

    def penalty(self, seat):
        return len(self.hands[seat])

    def refund(self, seat):
        held = self.points[seat]
        if self.options["refund"] == "one-chip":
            # Change is always made, so five points or more include a red chip.
            return 5 if held >= 5 else min(held, 1)
        return min(held, 2)

    def is_over(self):
        return self.rounds_played >= self.players

    def winners(self):
        if not self.is_over():
            return []
        return [seat for seat in self.seats if self.points[seat] == min(self.scores())]

    # Looking at the table.

    def bottom_columns(self):
        return [column for row, column in self.table if row == 1]

    def beneath(self, spot):
        row, column = spot
        return [self.table.get((row - 1, column)), self.table.get((row - 1, column + 1))]

    def spot(self, place):
        """The coordinates of a written place."""
        if place == "start":
            return 1, 0
        if place == "left":
            return 1, min(self.bottom_columns()) - 1
        if place == "right":
            return 1, max(self.bottom_columns()) + 1
        row, number = map(int, place.split("."))
        return row, min(self.bottom_columns()) + number - 1

    def plays(self, seat):
        colours, plays = sorted(set(self.hands[seat])), []
        for place in self.open_places():
            spot = self.spot(place) if "." in place else None
            plays += [f"{c} {place}" for c in colours if not spot or self.colour_matches(c, spot)]
        return plays

    def turn(self):
        if self.is_over():
            return "over"
        return self.current if self.dealt else "chance"

    def legal(self):
        return self.plays(self.current) if self.dealt else []

    def scores(self):
        return [self.points[seat] for seat in self.seats]

    def chance(self, rng):
        deck = list(DECK)
        rng.shuffle(deck)
        hands = ["".join(deck.pop() for _ in range(self.hand_size())) for _ in self.seats]
        return "deal " + " ".join(hands)

    # Playing. The checks come in the order of the rulebook's table of refusals.

    def play(self, text, seat=None):
        word, *rest = text.split()
        if self.is_over():
            raise Refused("PP-6.1")
        adds_a_card = word in COLOURS.values() and rest != ["start"]
        if seat in self.dropped and (self.dealt or adds_a_card):
            raise Refused("PP-4.3")
        if seat is not None and (seat != self.current or word == "deal"):
            raise Refused("PP-4.1")
        if word == "deal":
            self.deal([hand.upper() for hand in rest])
        elif word in COLOURS.values():
            self.check_card(word, *rest)
            self.lay_card(word, *rest)
        else:
            raise Refused("PP-4.1")

    def deal(self, hands):
        if self.dealt:
            raise Refused("PP-5.3")
        if [len(hand) for hand in hands] != [self.hand_size()] * self.players:
            raise Refused("PP-7.1" if self.players == 2 else "PP-2.1")
        deck = list(DECK)
        for letter in "".join(hands):
            if letter not in deck:
                raise Refused("PP-1.1")
            deck.remove(letter)
        for seat, hand in zip(self.seats, hands, strict=True):
            self.hands[seat] = [COLOURS[letter] for letter in hand]
        if self.leftover_starts_row():
            self.table[self.spot("start")] = COLOURS[deck[0]]
        self.dropped = []
        self.dealt = True
        self.offer_turn(self.current)

    def check_card(self, colour, place):
        shape_clause = "PP-7.2" if self.players == 2 else "PP-3.1"
        if not self.dealt:
            raise Refused("PP-2.1")
        if colour not in self.hands[self.current]:
            raise Refused("PP-4.1")
        if not self.table and place != "start":
            raise Refused("PP-3.2")
        if self.table and place == "start":
            raise Refused("PP-3.3")
        if place in ("left", "right") and self.bottom_row_is_full():
            raise Refused(shape_clause)
        if "." in place:
            row, number = map(int, place.split("."))
            if not self.in_shape(row, number):
                raise Refused(shape_clause)
            if row == 1:
                raise Refused("PP-3.3")
            if not self.is_open(self.spot(place)):
                raise Refused("PP-3.4")
            if not self.colour_matches(colour, self.spot(place)):
                raise Refused("PP-3.5")

    def lay_card(self, colour, place):
        seat = self.current
        self.hands[seat].remove(colour)
        self.table[self.spot(place)] = colour
        if not self.hands[seat] and self.refund(seat) > 0:
            self.points[seat] -= self.refund(seat)
            self.seen["refund"] += 1
        self.offer_turn(self.next_seat(seat))

    def offer_turn(self, seat):
        # One lap is enough: whoever is passed over has finished or dropped out.
        for _ in self.seats:
            if self.is_still_in(seat):
                if self.plays(seat):
                    self.current = seat
                    return
                self.drop_out(seat)
            seat = self.next_seat(seat)
        self.end_round()

    def drop_out(self, seat):
        self.points[seat] += self.penalty(seat)
        self.dropped.append(seat)
        self.seen["drop-out"] += 1

    def end_round(self):
        self.rounds_played += 1
        self.hands = {seat: [] for seat in self.seats}
        self.table = {}
        self.dealt = False
        self.current = self.who_starts()
        if self.is_over():
            self.seen["finished game"] += 1
