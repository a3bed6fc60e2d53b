"""Zooloretto Junior as tiles on a table. Each rule is a method, so a test can plant a fault."""

from collections import Counter
from functools import cache

from .refused import Refused

SPECIES = ["alpaca", "wolf", "meerkat", "ostrich", "rhino", "giraffe", "rabbit"]
LANDSCAPES = ["pond", "bush", "rock"]
DEFAULTS = {"enclosure-points": "1 2 3 4 8 12", "claim": "animals", "homeless-baby": "barn"}
# For each thing that may be due: the actions it allows, and the clause that refuses any other.
DUE = {
    "choice": (["draw", "take"], "ZJ-3.1"),
    "reveal": (["reveal"], "ZJ-3.2"),
    "load": (["load"], "ZJ-3.2"),
    "place": (["place"], "ZJ-4.1"),
    "bonus": (["claim", "discard", "decline"], "ZJ-6.1"),
}


@cache
def kind(name):
    """The species or landscape type of a tile's name."""
    return name.split("-")[0]


class Tile:
    """A tile in an enclosure. Anywhere else its name is enough, as it cannot have bred."""

    def __init__(self, name):
        self.name = name
        self.has_bred = False


def animals(enclosure):
    return [tile for tile in enclosure if tile.name not in LANDSCAPES]


class ZoolorettoJunior:
    def __init__(self, players, options):
        self.players = players
        self.options = {**DEFAULTS, "species": " ".join(SPECIES[: players + 2]), **options}
        self.species = self.options["species"].split()
        self.scale = [0, *map(int, self.options["enclosure-points"].split())]
        self.seats = [f"P{n}" for n in range(1, players + 1)]
        self.face_down = LANDSCAPES * 3
        for name in self.species:
            self.face_down += [name] * 7 + [f"{name}-male", f"{name}-female"] * 2
        self.enclosures = {seat: {1: [], 2: [], 3: []} for seat in self.seats}
        self.barns = {seat: [] for seat in self.seats}
        self.trucks = self.empty_trucks()
        self.out = []
        self.drawn = None
        self.waiting = []
        self.current = "P1"
        self.due = "choice"
        self.seen = Counter()

    # The rules.

    def truck_sizes(self):
        return [1, 2, 3] if self.players == 2 else [3] * self.players

    def empty_trucks(self):
        return {number: [] for number in range(1, len(self.truck_sizes()) + 1)}

    def truck_has_room(self, number):
        return len(self.trucks[number]) < self.truck_sizes()[number - 1]

    def may_draw(self):
        return any(self.truck_has_room(number) for number in self.trucks)

    def may_take(self, number):
        return bool(self.trucks[number])

    def is_full(self, enclosure):
        return len(enclosure) >= 6

    def species_matches(self, name, enclosure):
        return name in LANDSCAPES or all(kind(t.name) == kind(name) for t in animals(enclosure))

    def fits(self, name, enclosure):
        return not self.is_full(enclosure) and self.species_matches(name, enclosure)

    def may_breed(self, tile):
        return not tile.has_bred

    def breed(self, enclosure):
        males = [t for t in enclosure if t.name.endswith("-male") and self.may_breed(t)]
        females = [t for t in enclosure if t.name.endswith("-female") and self.may_breed(t)]
        if males and females:
            males[0].has_bred = females[0].has_bred = True
            self.seen["birth"] += 1
            self.house_baby(f"{kind(males[0].name)}-baby", enclosure)

    def house_baby(self, baby, enclosure):
        if not self.is_full(enclosure):
            enclosure.append(Tile(baby))
            return
        self.seen["homeless baby"] += 1
        if self.options["homeless-baby"] == "any-enclosure":
            self.waiting.append(baby)
        else:
            self.barns[self.current].append(baby)

    def earns_bonus(self, enclosure, claimed):
        return self.is_full(enclosure) and not claimed

    def may_claim(self, name):
        return name not in LANDSCAPES or self.options["claim"] == "any-tile"

    def is_still_in(self, seat):
        return seat not in self.out

    def who_starts(self):
        return self.out[-1]

    def is_last_round(self):
        return len(self.face_down) < 15

    def enclosure_points(self, enclosure):
        return self.scale[len(animals(enclosure))]

    def landscape_points(self, seat):
        names = [tile.name for enclosure in self.enclosures[seat].values() for tile in enclosure]
        return 2 * len(set(LANDSCAPES).intersection(names))

    def barn_cost(self, seat):
        return 2 * len(set(map(kind, self.barns[seat])))

    def score(self, seat):
        points = sum(map(self.enclosure_points, self.enclosures[seat].values()))
        return points + self.landscape_points(seat) - self.barn_cost(seat)

    def winners(self):
        if self.due != "over":
            return []
        return [seat for seat in self.seats if self.score(seat) == max(self.scores())]

    # Looking at the table.

    def opponents(self):
        return [seat for seat in self.seats if seat != self.current]

    def homes(self, name):
        return [n for n, e in self.enclosures[self.current].items() if self.fits(name, e)]

    def bonuses(self):
        actions = [f"discard {name}" for name in self.barns[self.current]]
        for seat in self.opponents():
            for name in self.barns[seat]:
                if self.may_claim(name):
                    actions += [f"claim {seat} {name} {n}" for n in self.homes(name)]
        return actions

    def turn(self):
        return {"over": "over", "reveal": "chance"}.get(self.due, self.current)

    def legal(self):
        actions = []
        if self.due == "choice":
            actions = ["draw"] if self.may_draw() else []
            actions += [f"take {n}" for n in self.trucks if self.may_take(n)]
        elif self.due == "load":
            actions = [f"load {n}" for n in self.trucks if self.truck_has_room(n)]
        elif self.due == "place":
            for name in self.waiting:
                actions += [f"place {name} {goal}" for goal in [*self.homes(name), "barn"]]
        elif self.due == "bonus":
            actions = [*self.bonuses(), "decline"]
        return sorted(set(actions))

    def scores(self):
        return [self.score(seat) for seat in self.seats]

    def chance(self, rng):
        return f"reveal {rng.choice(self.face_down)}"

    # Playing. The checks come in the order of the rulebook's table of refusals.

    def play(self, text, seat=None):
        verb, *rest = text.split()
        if self.due == "over":
            raise Refused("ZJ-7.4")
        if seat in self.out:
            raise Refused("ZJ-3.7")
        if seat is not None and (seat != self.current or verb == "reveal"):
            raise Refused("ZJ-3.1")
        if not any(verb in verbs for verbs, _ in DUE.values()):
            raise Refused("ZJ-3.1")
        verbs, clause = DUE[self.due]
        if verb not in verbs:
            raise Refused(clause)
        getattr(self, verb)(*(int(word) if word.isdigit() else word for word in rest))

    def draw(self):
        if not self.may_draw():
            raise Refused("ZJ-3.6")
        self.due = "reveal"

    def reveal(self, name):
        if name.endswith("-baby"):
            raise Refused("ZJ-1.3")
        if kind(name) not in self.species + LANDSCAPES:
            raise Refused("ZJ-9.1" if self.players == 2 else "ZJ-2.1")
        if name not in self.face_down:
            raise Refused("ZJ-1.4" if name in LANDSCAPES else "ZJ-1.2")
        self.face_down.remove(name)
        self.drawn = name
        self.due = "load"

    def load(self, number):
        if number not in self.trucks:
            raise Refused("ZJ-3.2")
        if not self.truck_has_room(number):
            raise Refused("ZJ-9.2" if self.players == 2 else "ZJ-3.3")
        self.trucks[number].append(self.drawn)
        self.drawn = None
        self.pass_turn()

    def take(self, number):
        if number not in self.trucks:
            raise Refused("ZJ-3.4")
        if not self.may_take(number):
            raise Refused("ZJ-3.5")
        self.waiting = self.trucks.pop(number)
        self.carry_on()

    def place(self, name, goal):
        if name not in self.waiting:
            raise Refused("ZJ-4.1")
        if goal == "barn":
            self.waiting.remove(name)
            self.barns[self.current].append(name)
            self.carry_on()
        else:
            self.check_enclosure(name, goal)
            self.waiting.remove(name)
            self.enclose(name, goal, claimed=False)

    def claim(self, seat, name, goal):
        seat = seat.upper()
        if seat not in self.opponents() or name not in self.barns[seat]:
            raise Refused("ZJ-6.2")
        if not self.may_claim(name) or goal == "barn":
            raise Refused("ZJ-6.2")
        self.check_enclosure(name, goal)
        self.barns[seat].remove(name)
        self.seen["claim"] += 1
        self.enclose(name, goal, claimed=True)

    def discard(self, name):
        if name not in self.barns[self.current]:
            raise Refused("ZJ-6.4")
        self.barns[self.current].remove(name)
        self.seen["discard"] += 1
        self.carry_on()

    def decline(self):
        self.seen["decline"] += 1
        self.carry_on()

    def check_enclosure(self, name, number):
        enclosure = self.enclosures[self.current].get(number)
        if enclosure is None:
            raise Refused("ZJ-1.5")
        if not self.fits(name, enclosure):
            raise Refused("ZJ-4.3" if self.is_full(enclosure) else "ZJ-4.2")

    def enclose(self, name, number, claimed):
        enclosure = self.enclosures[self.current][number]
        enclosure.append(Tile(name))
        self.breed(enclosure)
        if self.earns_bonus(enclosure, claimed):
            if self.bonuses():
                self.due = "bonus"
                return
            self.seen["skipped bonus"] += 1
        self.carry_on()

    def carry_on(self):
        if self.waiting:
            self.due = "place"
        else:
            self.out.append(self.current)
            self.pass_turn()

    def pass_turn(self):
        self.due = "choice"
        after = self.seats.index(self.current) + 1
        for seat in self.seats[after:] + self.seats[:after]:
            if self.is_still_in(seat):
                self.current = seat
                return
        self.end_round()

    def end_round(self):
        self.current = self.who_starts()
        self.out = []
        self.trucks = self.empty_trucks()
        if self.is_last_round():
            self.due = "over"
            self.seen["finished game"] += 1
