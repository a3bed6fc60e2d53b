"""The words that the laws of Zooloretto Junior use. Seats, trucks and enclosures count from 0."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from tablelaw import Chance

SPECIES = ("alpaca", "wolf", "meerkat", "ostrich", "rhino", "giraffe", "rabbit")
PLAIN, MALE, FEMALE, BABY = range(4)
NO_SPECIES = -1
# A tile is a number: the four kinds of each species in turn, and then the landscapes.
TILE_NAMES = (
    *[name + kind for name in SPECIES for kind in ("", "-male", "-female", "-baby")],
    *("pond", "bush", "rock"),
)
TILES, ANIMALS, LANDSCAPES = range(31), range(28), range(28, 31)

Heap: TypeAlias = tuple[int, ...]  # how many of each tile
Tiles: TypeAlias = tuple[int, ...]  # the tiles themselves, in order of their numbers


class Options(NamedTuple):
    species: tuple[str, ...] | None
    enclosure_points: tuple[int, ...]
    claim: str
    homeless_baby: str


class Enclosure(NamedTuple):
    species: int
    animals: tuple[int, ...]  # how many are plain, male, female and babies
    landscapes: tuple[int, ...]  # how many are ponds, bushes and rocks


class Board(NamedTuple):
    options: Options
    players: int
    due: str  # choose, reveal, load, place, bonus or over
    seat: int  # whose turn it is
    waiting: Tiles  # to be loaded or placed
    trucks: tuple[Tiles | None, ...]  # None for one that has been taken
    out: tuple[bool, ...]  # who has taken a truck in this round
    enclosures: tuple[tuple[Enclosure, ...], ...]
    barns: tuple[Heap, ...]
    face_down: Heap
    unborn: tuple[int, ...]  # the babies beside the table, by species
    removed: Heap


class Move(NamedTuple):
    """A `draw`, `reveal`, `load`, `take`, `place`, `claim`, `discard`, `decline` or `nonsense`."""

    seat: int | Chance | None  # who claims to make it, if anyone says
    kind: str
    tile: int = 0
    truck: int = 0
    enclosure: int | None = None  # None for the barn
    opponent: int = 0


class Answers(NamedTuple):
    to_move: int | Chance | None
    has_a_move: bool
    scores: tuple[int, ...]
    sheets: tuple[tuple[int, ...], ...]  # each seat's points under ZJ-8.1, ZJ-8.2 and ZJ-8.3
    winners: tuple[int, ...]
    odds: tuple[tuple[str, Fraction], ...]


def species_of(tile: int) -> int:
    return tile // 4 if tile in ANIMALS else NO_SPECIES


def is_a(kind: int, tile: int) -> bool:
    return tile in ANIMALS and tile % 4 == kind


def in_play(board: Board, tile: int) -> bool:
    return tile in LANDSCAPES or SPECIES[species_of(tile)] in (board.options.species or ())


def size(enclosure: Enclosure) -> int:
    return sum(enclosure.animals) + sum(enclosure.landscapes)


def pairs(enclosure: Enclosure) -> int:
    return min(enclosure.animals[MALE], enclosure.animals[FEMALE])


def held(enclosure: Enclosure, tile: int) -> int:
    if tile in LANDSCAPES:
        return enclosure.landscapes[tile - 28]
    return enclosure.animals[tile % 4] if enclosure.species == species_of(tile) else 0


def every_enclosure(board: Board) -> tuple[Enclosure, ...]:
    return tuple([enclosure for zoo in board.enclosures for enclosure in zoo])


def on_trucks(board: Board) -> Tiles:
    return tuple([tile for truck in board.trucks for tile in truck or ()])


def whereabouts(board: Board, tile: int) -> tuple[int, ...]:
    """How many of this tile are waiting, in enclosures, in barns, and on trucks or removed."""
    loaded = sum([truck.count(tile) for truck in board.trucks if truck is not None])
    housed = sum([held(enclosure, tile) for enclosure in every_enclosure(board)])
    in_barns = sum([barn[tile] for barn in board.barns])
    return board.waiting.count(tile), housed, in_barns, loaded + board.removed[tile]


def census(board: Board, tile: int) -> int:
    """How many of this tile there are, in all places together."""
    unborn = board.unborn[species_of(tile)] if is_a(BABY, tile) else 0
    return sum(whereabouts(board, tile)) + board.face_down[tile] + unborn


def capacity(board: Board, truck: int) -> int:
    return (1, 2, 3)[truck] if board.players == 2 else 3


def is_on_the_table(board: Board, truck: int) -> bool:
    return 0 <= truck < len(board.trucks) and board.trucks[truck] is not None


def room(board: Board) -> int:
    """The free spaces on the trucks that are still on the table."""
    loads = list(enumerate(board.trucks))
    return sum([capacity(board, n) - len(load) for n, load in loads if load is not None])


def with_truck(board: Board, number: int, truck: Tiles | None) -> tuple[Tiles | None, ...]:
    return tuple([truck if n == number else old for n, old in enumerate(board.trucks)])


def next_without_a_truck(board: Board) -> int:
    clockwise = [(board.seat + step + 1) % board.players for step in range(board.players)]
    return next(seat for seat in clockwise if not board.out[seat])


def houses(move: Move) -> bool:
    """Whether the move puts a tile in an enclosure."""
    return move.kind in ("place", "claim") and move.enclosure is not None


def goal(board: Board, seat: int, move: Move) -> Enclosure:
    return board.enclosures[seat][move.enclosure or 0]


def agrees(enclosure: Enclosure, tile: int) -> bool:
    return tile in LANDSCAPES or enclosure.species in (NO_SPECIES, species_of(tile))


def breeds(board: Board, move: Move) -> bool:
    """Whether the tile joins an animal of the other sex that has no mate yet."""
    if not houses(move):
        return False
    _, males, females, _ = goal(board, board.seat, move).animals
    return is_a(MALE, move.tile) if males < females else males > females and is_a(FEMALE, move.tile)


def is_homeless(board: Board, move: Move) -> bool:
    return breeds(board, move) and size(goal(board, board.seat, move)) == 5


def homeless_baby(board: Board, move: Move, goes_to: str) -> Tiles:
    """The baby that finds no room, if there is one and the option sends it there."""
    goes = is_homeless(board, move) and board.options.homeless_baby == goes_to
    return (4 * species_of(move.tile) + BABY,) if goes else ()


def may_be_claimed(board: Board, tile: int) -> bool:
    return tile in ANIMALS or board.options.claim == "any-tile"


def a_bonus_offers_something(board: Board, seat: int) -> bool:
    pens = board.enclosures[seat]
    fits = [any([size(pen) < 6 and agrees(pen, tile) for pen in pens]) for tile in TILES]
    return any(
        [
            barn[tile] > 0 and (owner == seat or (fits[tile] and may_be_claimed(board, tile)))
            for owner, barn in enumerate(board.barns)
            for tile in TILES
        ]
    )


def is_unloading(move: Move) -> bool:
    return move.kind in ("place", "claim", "discard", "decline")


def ends_the_turn(move: Move, after: Board) -> bool:
    """Whether the taker of a truck has now dealt with all its tiles and bonuses."""
    return is_unloading(move) and not after.waiting and after.due != "bonus"


def ends_the_round(before: Board, move: Move, after: Board) -> bool:
    return ends_the_turn(move, after) and all(before.out)


def adds_up(answers: Answers) -> bool:
    """Whether each score is the total of its sheet."""
    return answers.scores == tuple(map(sum, answers.sheets))


def work_left(board: Board) -> tuple[int, ...]:
    """Numbers that cannot fall for ever, in order of weight."""
    loaded = sum([len(truck or ()) for truck in board.trucks])
    free = sum([6 - size(enclosure) for enclosure in every_enclosure(board)])
    step = (board.due == "choose") + 2 * (board.due == "bonus")
    return sum(board.face_down), board.due == "load", loaded, free, len(board.waiting), step


def in_order(tiles: Tiles) -> bool:
    return all([tiles[place - 1] <= tiles[place] for place in range(1, len(tiles))])
