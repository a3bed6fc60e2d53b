"""A whole position from the little that a question says. The player who asks is P1."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final, Literal, Self

import attrs

from tablelaw import zooloretto_junior as zj
from tablelaw._core.errors import RuleError
from tablelaw._core.seats import turn_name

Tiles = list[str]

_FACE_DOWN: Final = Counter(zj.new_game(max(zj.PLAYERS)).unseen)
_FULL: Final = 6


@attrs.frozen(kw_only=True)
class Scene:
    """`None` stands for a part that was not given, and among the trucks for one that is taken."""

    move: zj.Action | None
    enclosures: list[Tiles] | None
    barn: Tiles | None
    opponents: list[Tiles] | None  # their barns, from P2 on
    trucks: list[Tiles | None] | None
    waiting: Tiles | None

    @property
    def phase(self) -> Literal["choose", "load", "place", "bonus"]:
        if isinstance(self.move, zj.Claim | zj.Discard | zj.Decline):
            return "bonus"
        if isinstance(self.move, zj.Place):
            return "place"
        if self.move or self.trucks is not None:
            return "load" if self.waiting or isinstance(self.move, zj.Load) else "choose"
        return "place" if self.waiting else "bonus"

    @property
    def tiles(self) -> Tiles:
        places = [self.barn, self.waiting, *(self.enclosures or ())]
        places += [*(self.opponents or ()), *(self.trucks or ())]
        return [tile for place in places for tile in place or ()]

    def species(self, players: int, rules: zj.Rules) -> Sequence[str]:
        """Those that the question names, and as many others as the players need."""
        if rules.species is not None:
            return rules.species
        tiles = [*self.tiles, getattr(self.move, "tile", "")]
        named = [name for name in zj.SPECIES if name in map(_species_of, tiles)]
        needed = len(zj.new_game(players).rules.species or ())
        return list(dict.fromkeys([*named, *zj.SPECIES]))[: max(needed, len(named))]

    def completed(self, players: int, rules: zj.Rules) -> tuple[Self, list[str]]:
        """With what the move takes for granted, which is also put into words."""
        self._check_enough(players)
        scene, move, assumed = self, self.move, []
        if isinstance(move, zj.Place) and not self.waiting:
            scene = attrs.evolve(scene, waiting=[move.tile])
            assumed.append(f"P1 has taken a truck, and has {move.tile} to place")
        elif isinstance(move, zj.Load) and not self.waiting:
            drawn = self._spare(players, rules)[-1]
            scene = attrs.evolve(scene, waiting=[drawn])
            assumed.append(f"P1 has drawn {drawn}; any other tile would do as well")
        elif self.phase == "bonus":
            assumed.append("P1 has just filled an enclosure with a tile from a truck")
        if isinstance(move, zj.Claim) and self.opponents is None and 0 < move.opponent < players:
            scene = attrs.evolve(scene, opponents=[*[[]] * (move.opponent - 1), [move.tile]])
            assumed.append(f"{move.tile} is in {turn_name(move.opponent)}'s barn")
        if isinstance(move, zj.Discard) and self.barn is None:
            scene = attrs.evolve(scene, barn=[move.tile])
            assumed.append(f"{move.tile} is in P1's barn")
        if isinstance(move, zj.Claim | zj.Discard):
            # Something else to discard, so that the bonus is due even if this use of it is wrong.
            other = [tile for tile in scene._spare(players, rules) if tile != move.tile][-1:]
            scene = attrs.evolve(scene, barn=[*(scene.barn or ()), *other])
        elif isinstance(move, zj.Decline):
            scene = scene.with_stocked_barns(players, rules) or scene
        if scene._may_hide_a_pair():
            assumed.append("an animal given no sex is plain, and never breeds (ZJ-1.2)")
        return scene, assumed

    def with_stocked_barns(self, players: int, rules: zj.Rules) -> Self | None:
        """With something for a bonus in a barn that was not given, if there is one."""
        spare = list({_species_of(tile): tile for tile in self._spare(players, rules)}.values())
        if self.barn is None:
            return attrs.evolve(self, barn=spare[-1:])
        return attrs.evolve(self, opponents=[spare]) if self.opponents is None else None

    def position(self, players: int, rules: zj.Rules) -> zj.State:
        rules = attrs.evolve(rules, species=self.species(players, rules))
        trucks: list[Tiles | None] = [[] for _ in zj.new_game(players, rules).trucks]
        if self.phase in ("place", "bonus"):
            trucks[-1], takers = None, range(1)
        else:
            trucks[: len(self.trucks or ())] = self.trucks or ()
            takers = range(1, 1 + trucks.count(None))
        if len(barns := self.opponents or []) >= players or takers.stop > players:
            raise RuleError("ZJ-1.1", f"there are more opponents than {players} players have")
        own = self.enclosures or []
        elsewhere = attrs.evolve(self, enclosures=None).tiles
        enclosures = with_sexes(own, elsewhere)
        parents = _parents(enclosures, elsewhere)
        zoos = [
            zj.Zoo(parents[seat :: players - 1], barns[seat] if seat < len(barns) else ())
            for seat in range(players - 1)
        ]
        return zj.position(
            zoos=[zj.Zoo(enclosures, self.barn or ()), *zoos],
            trucks=trucks,
            phase=self.phase,
            waiting=self.waiting or (),
            took_truck=takers,
            rules=rules,
        )

    def _spare(self, players: int, rules: zj.Rules) -> Tiles:
        in_play = (*self.species(players, rules), *zj.LANDSCAPES)
        return [tile for tile in _FACE_DOWN - Counter(self.tiles) if _species_of(tile) in in_play]

    def _may_hide_a_pair(self) -> bool:
        """Whether the move would bring a baby if some animals had sexes that were not given."""
        move, own = self.move, dict(enumerate(self.enclosures or ()))
        if not isinstance(move, zj.Place | zj.Claim) or move.enclosure is None:
            return False
        species, tiles = _species_of(move.tile), own.get(move.enclosure, [])
        kin = [tile for tile in tiles if _species_of(tile) == species]
        can_breed = species in zj.SPECIES and not move.tile.endswith("-baby")
        if not (can_breed and kin and species in (move.tile, *kin)):
            return False
        if move.tile != species and self.tiles.count(species) > _FACE_DOWN[species]:
            raise ValueError(
                f"the answer depends on the sexes, because only {_FACE_DOWN[species]} {species}"
                f" tiles are plain (ZJ-1.2); write the others like {species}-male"
            )
        return True

    def _check_enough(self, players: int) -> None:
        """Asks for whatever the answer depends on."""
        move, sizes = self.move, zj.new_game(players).truck_sizes
        if self.phase in ("place", "bonus"):
            is_for_the_barn = isinstance(move, zj.Place) and move.enclosure is None
            if self.enclosures is None and not is_for_the_barn:
                raise ValueError("give the enclosures with --zoo, as in '3 rhino, bush / 2 wolf'")
            if move is None and self.phase == "bonus" and None in (self.barn, self.opponents):
                raise ValueError(
                    "give a move; or for the list of moves give --trucks, or --waiting, or for a"
                    " bonus both --barn and --opponent-barn"
                )
            return
        trucks = self.trucks or []
        if isinstance(move, zj.Load | zj.Take):
            is_enough = bool(trucks) and move.truck not in range(len(trucks), len(sizes))
        else:
            loads = zip(trucks, sizes, strict=False)
            has_room = any(truck is not None and len(truck) < size for truck, size in loads)
            is_enough = len(trucks) >= len(sizes) or bool(move and has_room)
        if not is_enough:
            raise ValueError("give every truck with --trucks, as in 'wolf, pond / empty / taken'")


def possible_counts(scene: Scene, rules: zj.Rules) -> list[int]:
    """The numbers of players that have these species and seats. Three trucks or more are all."""
    claimed = scene.move.opponent if isinstance(scene.move, zj.Claim) else 0
    trucks = len(scene.trucks or ())
    starts = [zj.new_game(players) for players in zj.PLAYERS]
    counts = [
        start.players
        for start in starts
        if start.players > max(claimed, len(scene.opponents or ()))
        and len(scene.species(start.players, rules)) == len(start.rules.species or ())
        and (trucks < len(starts[0].trucks) or trucks == len(start.trucks))
    ]
    return counts or [starts[-1].players]


def with_sexes(places: Sequence[Tiles], elsewhere: Iterable[str] = ()) -> list[Tiles]:
    """People leave sexes out, so animals beyond the plain ones are taken for the other kinds.

    Males and females are kept apart, since a pair would be owed a baby.
    """
    sexed = [list(place) for place in places]
    used = Counter([*elsewhere, *(tile for place in places for tile in place)])
    for species in zj.SPECIES:
        male, female, baby = [f"{species}-{kind}" for kind in ("male", "female", "baby")]
        pairs, surplus = _FACE_DOWN[male], max(used[species] - _FACE_DOWN[species], 0)
        spare = [tile for tile in (male, female, baby) for _ in range(pairs - used[tile])]
        if surplus > len(spare):
            most = _FACE_DOWN[species] + 3 * pairs
            message = f"the box has only {most} {species} tiles, with males, females and babies"
            raise RuleError("ZJ-1.2", message)
        for tile in spare[:surplus]:
            mate = {male: female, female: male}.get(tile)
            homes = sorted((p for p in sexed if species in p), key=lambda place: mate in place)
            for home in homes[:1]:
                home[home.index(species)] = tile
    return sexed


def _parents(own: Sequence[Tiles], elsewhere: Tiles) -> list[Tiles]:
    """Full enclosures of the opponents, for the babies that were not born in this zoo."""
    used, found = Counter([*elsewhere, *(tile for pen in own for tile in pen)]), []
    for species in zj.SPECIES:
        pair = [f"{species}-male", f"{species}-female"]
        born_here = sum(min(map(pen.count, pair)) for pen in own)
        for _ in range(min(used[f"{species}-baby"] - born_here, _FACE_DOWN[pair[0]])):
            spare = _FACE_DOWN - used
            others = [tile for tile in spare.elements() if tile in (species, *zj.LANDSCAPES)]
            if all(spare[tile] for tile in pair):
                found.append([*pair, *others][:_FULL])
                used.update(found[-1])
    return found


def _species_of(tile: str) -> str:
    """Or its type, for a landscape."""
    return tile.partition("-")[0]
