"""The protocol never shows a zoo, so a wrong one shows late: in a bonus, a refusal or a score."""

from collections import Counter
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._conform.clues import Clue, when
from tablelaw.zooloretto_junior._enclosures import admit, is_full, pairs
from tablelaw.zooloretto_junior._pieces import (
    BABY,
    FEMALE,
    KINDS,
    MALE,
    NO_SPECIES,
    SUFFIXES,
    kind_of,
    species_of,
)
from tablelaw.zooloretto_junior._scoring import animals

_PLAIN: Final = SUFFIXES.index("")


def _type(tile: str) -> str:
    return tile.partition("-")[0]


class ZooNotes:
    """The moments at which a candidate may have put too few or too many tiles in one zoo."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self.may_have_fewer: list[list[Clue]] = [[], [], []]
        self.may_have_more: list[list[Clue]] = [[], [], []]
        self._left_barn: dict[str, list[Clue]] = {}
        self._homeless: set[str] = set()
        self._births: list[Clue] = []

    def saw(self, before: zj.State, action: Any, after: zj.State) -> None:
        is_mover = before.active_seat == self._seat
        if (
            is_mover
            if isinstance(action, zj.Discard)
            else getattr(action, "opponent", -1) == self._seat
        ):
            self._left_barn[action.tile] = when(
                ("baby" in action.tile, "ZJ-5.2", "a baby has left the barn"),
                (True, "ZJ-6.4" if is_mover else "ZJ-6.2", "a tile has left the barn"),
            )
        elif is_mover and getattr(action, "enclosure", None) is not None:
            self._saw_housing(before, action)

    def _saw_housing(self, before: zj.State, action: Any) -> None:
        zoo, tile = before._enclosures[self._seat], action._tile
        pen, kind, is_claim = zoo[action.enclosure], kind_of(tile), isinstance(action, zj.Claim)
        after, born, homeless = admit(pen, tile)
        if homeless:
            self._homeless.add(zj.SPECIES[after.species])
        birth = when(
            (born and is_claim, "ZJ-6.2", "a claimed animal breeds"),
            (born and pairs(pen), "ZJ-5.2", "a second pair"),
            (born and pen.kinds[BABY] > pairs(pen), "ZJ-5.2", "a pair beside another's baby"),
            (born and before._unborn[after.species] == 1, "ZJ-1.3", "the second baby"),
            (born, "ZJ-5.1", "a birth"),
            (born, "ZJ-5.1", f"a birth when kind {kind} comes"),
            (born and sum(pen.kinds) > 1, "ZJ-5.1", "a birth among others"),
            (born and is_full(after), "ZJ-5.1", "a birth in the last space"),
        )
        self._births += birth
        arrival = when((is_claim, "ZJ-6.2", "a claimed tile arrives"))
        self.may_have_fewer[action.enclosure] += arrival if homeless else birth + arrival
        mate = {MALE: FEMALE, FEMALE: MALE}.get(kind)
        elsewhere = mate and (
            before._barns[self._seat][tile - kind + mate]
            or any(
                other.species == after.species and other.kinds[mate]
                for other in zoo
                if other is not pen
            )
        )
        bereft = any("baby" in name for name in self._left_barn)
        fertile = after.kinds[MALE] + after.kinds[FEMALE]
        self.may_have_more[action.enclosure] += when(
            (born and not homeless, "ZJ-5.1", "only one baby"),
            (born and pen.kinds[mate or 0] > 1, "ZJ-5.2", "two mates to choose from"),
            (not born and mate and pen.kinds[mate], "ZJ-5.2", "the mate has bred"),
            (not born and pairs(pen), "ZJ-5.2", "a tile joins a pair"),
            (not born and pairs(pen) and bereft, "ZJ-5.2", "a tile joins a pair, a baby gone"),
            (not born and elsewhere, "ZJ-5.2", "a mate elsewhere"),
            (not born and mate and pen.kinds[kind], "ZJ-5.1", "two of one sex"),
            (not pairs(after) and fertile and after.kinds[_PLAIN], "ZJ-1.2", "a plain mate"),
            (kind == _PLAIN and pen.kinds[_PLAIN], "ZJ-1.2", "two plain animals"),
            (kind == BABY and fertile, "ZJ-1.3", "a baby as a mate"),
        )

    def history(self, state: zj.State) -> set[str]:
        """The clauses whose breach could have changed this zoo unseen."""
        notes = [self._births, *self.may_have_fewer, *self.may_have_more, *self._left_barn.values()]
        crowded = any(sum(pen.kinds) >= 5 for pen in state._enclosures[self._seat])
        notes.append(when((self._homeless, "ZJ-5.3", ""), (crowded, "ZJ-4.3", "")))
        return {clause for clues in notes for clause, _ in clues}

    def of_fullness(self, state: zj.State, number: int) -> list[Clue]:
        pen = state._enclosures[self._seat][number]
        return self.may_have_fewer[number] + when(
            (True, "ZJ-4.3", "six tiles fill it"),
            (sum(pen.kinds[KINDS:]), "ZJ-4.3", "landscapes take a space"),
            (pen.kinds[BABY], "ZJ-4.3", "babies take a space"),
        )

    def of_goal(self, state: zj.State, action: zj.Place | zj.Claim, wrong: bool) -> list[Clue]:
        """Whether the tile may go there."""
        zoo, species = state._enclosures[self._seat], species_of(action._tile)
        if action.enclosure is None:
            held = min(sum(state._barns[self._seat]), 20) // 4
            homes = any(not is_full(pen) and pen.species == species for pen in zoo)
            sort = "landscape" if species == NO_SPECIES else f"animal, with a home: {homes}"
            return [("ZJ-4.6", label) for label in ("the barn", sort, f"holding {4 * held} or so")]
        pen = zoo[action.enclosure]
        size, is_animal = sum(pen.kinds), species != NO_SPECIES
        others = [other.species for other in zoo if other is not pen]
        return self.may_have_more[action.enclosure] * (wrong or size == 5) + when(
            (True, "ZJ-1.5", f"enclosure {action.enclosure}"),
            (size > 2, "ZJ-4.3", f"{size} tiles leave room"),
            (not is_animal, "ZJ-4.5", "a landscape"),
            (not is_animal, "ZJ-4.5", f"a landscape, among animals: {bool(animals(pen))}"),
            (not is_animal and sum(pen.kinds[KINDS:]), "ZJ-4.5", "a second landscape"),
            (is_animal and size and not animals(pen), "ZJ-4.5", "an animal among landscapes"),
            (is_animal and pen.species == species, "ZJ-4.2", "an animal among its species"),
            (
                is_animal and animals(pen) > pen.kinds[kind_of(action._tile)],
                "ZJ-4.2",
                "another sex",
            ),
            (is_animal and species in others and not animals(pen), "ZJ-4.2", "a second enclosure"),
        )

    def of_absence(self, tile: str) -> list[Clue]:
        """Why a candidate may think that the barn has this tile."""
        if tile in self._left_barn or "baby" not in tile:
            return self._left_barn.get(tile, [])
        more = [clue for notes in self.may_have_more for clue in notes]
        born = ("ZJ-5.1", "a birth") in [clue for notes in self.may_have_fewer for clue in notes]
        return more + when(
            (born, "ZJ-5.1", "the baby stays"), (True, "ZJ-5.2", "no birth in a barn")
        )

    def of_staying(self, tile: str) -> list[Clue]:
        """Why a candidate may think that the barn has lost this tile along with another."""
        gone = [notes for other, notes in self._left_barn.items() if _type(other) == _type(tile)]
        return [(notes[-1][0], "only one tile leaves the barn") for notes in gone]

    def of_score(self, state: zj.State) -> list[Clue]:
        pens, zoo = state._enclosures[self._seat], state.zoo(self._seat)
        barn = Counter(map(_type, zoo.barn))
        kinds = Counter(map(_type, set(zoo.barn)))
        clues = [clue for notes in (*self.may_have_fewer, *self.may_have_more) for clue in notes]
        for tile, notes in self._left_barn.items():
            clues += notes if _type(tile) not in barn else self.of_staying(tile)
        for name in sorted(self._homeless):
            alone = barn[name] == zoo.barn.count(f"{name}-baby") > 0
            clues += when((alone, "ZJ-5.3", "a homeless baby"), (True, "ZJ-5.3", "no seventh tile"))
        for pen in pens:
            count, scenery = animals(pen), sum(pen.kinds[KINDS:])
            clues += when(
                (True, "ZJ-8.1", f"{count} animals"),
                (scenery, "ZJ-8.1", "landscapes are not animals"),
                (pen.kinds[BABY], "ZJ-1.3", "a baby counts"),
                (count and [p.species for p in pens].count(pen.species) > 1, "ZJ-8.1", "apart"),
            )
        for index, landscape in enumerate(zj.LANDSCAPES, KINDS):
            homes = [pen for pen in pens if pen.kinds[index]]
            clues += when(
                (homes, "ZJ-8.2", "a landscape"),
                (homes, "ZJ-8.2", landscape),
                (homes and all(map(is_full, homes)), "ZJ-8.2", "only in full enclosures"),
                (homes and not any(map(is_full, homes)), "ZJ-8.2", "in no full enclosure"),
                (homes and not any(map(animals, homes)), "ZJ-8.2", "without animals"),
                (len(homes) > 1, "ZJ-8.2", "in two enclosures"),
                (sum(pen.kinds[index] for pen in homes) > 1, "ZJ-8.2", "two of a type"),
                (homes and any(sum(p.kinds[KINDS:index]) for p in pens), "ZJ-8.2", "two types"),
                (barn[landscape], "ZJ-8.3", "a landscape"),
                (barn[landscape] > 1, "ZJ-8.3", "two of a landscape"),
                (barn[landscape] and homes, "ZJ-8.3", "a landscape in both"),
            )
        species = [name for name in barn if name not in zj.LANDSCAPES]
        housed = {_type(tile) for tiles in zoo.enclosures for tile in tiles}
        return clues + when(
            (barn, "ZJ-8.3", "anything"),
            (species, "ZJ-8.3", "a species"),
            (len(species) > 1, "ZJ-8.3", "two species"),
            (len(barn) > len(species) + 1, "ZJ-8.3", "two types of landscape"),
            (any(barn[name] > 1 for name in species), "ZJ-8.3", "two of a species"),
            (any(kinds[name] > 1 for name in species), "ZJ-8.3", "two kinds of a species"),
            (housed.intersection(species), "ZJ-8.3", "a species in both"),
            (zj.scores(state)[self._seat] < 0, "ZJ-8.3", "below zero"),
        )
