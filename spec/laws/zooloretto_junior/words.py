"""The words that the laws of Zooloretto Junior are written in. None of them calls the engine."""

from tablelaw.zooloretto_junior import Action, Claim, Decline, Discard, Load, Place, State, View

Position = State | View
Tiles = tuple[str, ...]
Unloading = Place | Claim | Discard | Decline  # the actions of a player who has taken a truck

SPECIES = ("alpaca", "wolf", "meerkat", "ostrich", "rhino", "giraffe", "rabbit")
LANDSCAPES = ("pond", "bush", "rock")
ANIMALS = tuple(name + kind for name in SPECIES for kind in ("", "-male", "-female", "-baby"))
BABIES = tuple(name + "-baby" for name in SPECIES)
TILES = ANIMALS + LANDSCAPES


def sort_of(tile: str) -> str:
    """An animal's species, or a landscape's type: `wolf` for `wolf-baby`, and `pond` for `pond`."""
    return tile.split("-")[0]


def same_tiles(one: Tiles, other: Tiles) -> bool:
    """The same tiles, in any order."""
    return all(one.count(tile) == other.count(tile) for tile in TILES)


def players(position: Position) -> int:
    return len(position.has_truck)


def seats(position: Position) -> range:
    return range(players(position))


def species_in_play(position: Position) -> Tiles:
    return position.rules.species or ()


def species_left_out(position: Position) -> Tiles:
    return tuple(name for name in SPECIES if name not in species_in_play(position))


def every_enclosure(position: Position) -> list[Tiles]:
    return [enclosure for own in position.enclosures for enclosure in own]


def on_the_trucks(position: Position) -> Tiles:
    return tuple(tile for truck in position.trucks if truck is not None for tile in truck)


def every_tile(position: Position) -> Tiles:
    """Every tile, wherever it is: those beside the table and those that have left the game too."""
    in_zoos = tuple(tile for pile in (*every_enclosure(position), *position.barns) for tile in pile)
    off_the_table = position.unseen + position.unborn + position.removed
    return in_zoos + position.waiting + on_the_trucks(position) + off_the_table


def capacity(position: Position, truck: int) -> int:
    """How many tiles the truck can hold."""
    return (1, 2, 3)[truck] if players(position) == 2 else 3


def sizes_of_the_taken_trucks(position: Position) -> list[int]:
    return [capacity(position, n) for n, tiles in enumerate(position.trucks) if tiles is None]


def is_on_the_table(position: Position, truck: int) -> bool:
    """There is such a truck, and nobody has taken it."""
    return 0 <= truck < len(position.trucks) and position.trucks[truck] is not None


def load_of(position: Position, truck: int) -> Tiles:
    """The tiles on a truck that is on the table."""
    tiles = position.trucks[truck]
    assert tiles is not None
    return tiles


def some_truck_has_room(position: Position) -> bool:
    return any(
        tiles is not None and len(tiles) < capacity(position, truck)
        for truck, tiles in enumerate(position.trucks)
    )


def animals_in(tiles: Tiles) -> Tiles:
    return tuple(tile for tile in tiles if tile in ANIMALS)


def sorts_among(tiles: Tiles) -> Tiles:
    """Each species and each type of landscape that is among the tiles, once."""
    sorts = [sort_of(tile) for tile in tiles]
    return tuple(sort for sort in SPECIES + LANDSCAPES if sort in sorts)


def species_among(tiles: Tiles) -> Tiles:
    return sorts_among(animals_in(tiles))


def is_full(enclosure: Tiles) -> bool:
    return len(enclosure) >= 6


def would_mix_species(enclosure: Tiles, tile: str) -> bool:
    """The tile is an animal, and an animal of another species lives there."""
    return tile in ANIMALS and any(name != sort_of(tile) for name in species_among(enclosure))


def pairs(enclosure: Tiles, species: str) -> int:
    """How many males of the species there can each have a female of their own."""
    return min(enclosure.count(species + "-male"), enclosure.count(species + "-female"))


def chosen_enclosure(position: Position, seat: int, action: Place | Claim) -> Tiles:
    """The tiles in the seat's enclosure that the action names."""
    assert action.enclosure is not None
    return position.enclosures[seat][action.enclosure]


def goes_into_an_enclosure(action: object) -> bool:
    """The action puts a tile into an enclosure, and not into the barn."""
    return isinstance(action, Place | Claim) and action.enclosure is not None


def goes_to_the_barn(action: Action) -> bool:
    return isinstance(action, Place) and action.enclosure is None


def enclosure_plus_the_tile(before: Position, action: Place | Claim) -> Tiles:
    """The mover's chosen enclosure with the action's tile in it, before any baby is born."""
    return (*chosen_enclosure(before, before.active_seat, action), action.tile)


def newborn(before: Position, action: Action) -> Tiles:
    """The one baby that is due if the action makes a new pair in an enclosure, or else nothing."""
    if not isinstance(action, Place | Claim) or action.enclosure is None:
        return ()
    old = chosen_enclosure(before, before.active_seat, action)
    new = enclosure_plus_the_tile(before, action)
    return tuple(name + "-baby" for name in SPECIES if pairs(new, name) > pairs(old, name))


def homeless_newborn(before: Position, action: Action) -> Tiles:
    """The newborn if the action's tile takes the enclosure's last space, or else nothing."""
    if not isinstance(action, Place | Claim) or action.enclosure is None:
        return ()
    return newborn(before, action) if is_full(enclosure_plus_the_tile(before, action)) else ()


def may_be_claimed(position: Position, tile: str) -> bool:
    return tile in ANIMALS or position.rules.claim == "any-tile"


def a_bonus_would_offer_something(position: Position, seat: int) -> bool:
    """The player has a tile to discard, or an opponent has one that could be claimed and housed."""
    in_other_barns = [
        tile for other in seats(position) if other != seat for tile in position.barns[other]
    ]
    return len(position.barns[seat]) > 0 or any(
        not is_full(enclosure) and not would_mix_species(enclosure, tile)
        for tile in TILES
        if tile in in_other_barns and may_be_claimed(position, tile)
        for enclosure in position.enclosures[seat]
    )


def finishes_unloading(action: Action, after: Position) -> bool:
    """The player who took a truck is left with no tile to place and no bonus to settle."""
    return isinstance(action, Unloading) and after.waiting == () and after.phase != "bonus"


def ends_the_round(before: Position, action: Action, after: Position) -> bool:
    """The last player to take a truck finishes unloading it."""
    return finishes_unloading(action, after) and all(before.has_truck)


def passes_the_turn(before: Position, action: Action, after: Position) -> bool:
    """The mover's turn is done, and the round goes on."""
    is_done = isinstance(action, Load) or finishes_unloading(action, after)
    return is_done and not ends_the_round(before, action, after)


def clockwise_after_the_mover(position: Position) -> list[int]:
    """Every seat once, from the mover's neighbour round to the mover."""
    steps = range(1, players(position) + 1)
    return [(position.active_seat + step) % players(position) for step in steps]


def has_opened_the_end_stack(position: Position) -> bool:
    return len(position.unseen) < 15


def points_for_animals(position: Position, enclosure: Tiles) -> int:
    """What the scale in the options gives for that many animals. No animals give no points."""
    count = len(animals_in(enclosure))
    return position.rules.enclosure_points[count - 1] if count > 0 else 0


def landscapes_on_show(position: Position, seat: int) -> Tiles:
    """Each type of landscape in the seat's enclosures, once."""
    housed = [tile for enclosure in position.enclosures[seat] for tile in enclosure]
    return tuple(landscape for landscape in LANDSCAPES if landscape in housed)


def score(position: Position, seat: int) -> int:
    """The points for animals, plus 2 a landscape on show, less 2 for each sort in the barn."""
    for_animals = sum(points_for_animals(position, each) for each in position.enclosures[seat])
    for_landscapes = 2 * len(landscapes_on_show(position, seat))
    return for_animals + for_landscapes - 2 * len(sorts_among(position.barns[seat]))


def all_scores(position: Position) -> tuple[int, ...]:
    return tuple(score(position, seat) for seat in seats(position))


def highest_scorers(position: Position) -> tuple[int, ...]:
    """The seats that have the highest score."""
    scores = all_scores(position)
    return tuple(seat for seat in seats(position) if scores[seat] == max(scores))
