"""What `conform` offers a Zooloretto Junior program, and the clues that no event gives."""

from collections.abc import Iterator
from random import Random
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Clue, Trials
from tablelaw._core.playouts import when

from .._enclosures import admit, is_full, pairs
from .._pieces import BABY, FEMALE, KINDS, MALE, NO_SPECIES, count_of_species, kind_of, species_of
from .._scoring import animals
from .._tiles import END_STACK, species_clause
from .._trucks import size_clause
from .games import directed_games, steered_game


def near_misses(state: zj.State, rng: Random) -> Iterator[Any]:
    pick, truck = rng.choice, rng.randrange(len(state._trucks) + 1)
    tile = pick([*state.waiting * 3, pick(zj.TILES)])
    if state.phase == "bonus":
        for holder in rng.sample(range(state.players), state.players):
            for name in dict.fromkeys([*state.zoo(holder).barn, pick(zj.TILES)]):
                yield from (zj.Claim(name, holder, goal) for goal in (0, 1, 2, 3, None))
                yield zj.Discard(name)
    elif state.phase == "place":
        yield from (zj.Place(tile, goal) for goal in rng.sample([0, 1, 2, 3, None], 5))
    yield pick([zj.Draw(), zj.Take(truck), zj.Load(truck), zj.Place(tile, None), zj.Decline()])
    yield zj.Load(truck) if state.phase == "load" else pick([zj.Draw(), zj.Take(truck)])


def legal_clues(state: zj.State, action: zj.Action) -> list[Clue]:
    players, zoo = state.players, state._enclosures[state.active_seat]
    sort = "a landscape" if (tile := getattr(action, "tile", "")) in zj.LANDSCAPES else tile[-4:]
    match action:
        case zj.Reveal():
            supply = "ZJ-1.4" if tile in zj.LANDSCAPES else "ZJ-1.2"
            left = f"{state._unseen[action._tile]} of kind {kind_of(action._tile)} left"
            return [(supply, left), (species_clause(players), f"{tile[:4]} for {players}")]
        case zj.Draw():
            loads = [len(truck) for truck in state._trucks if truck is not None]
            return when(
                (True, "ZJ-3.1", "a draw"),
                (min(loads), size_clause(players), f"room at {min(loads)}"),
                (max(loads) == 3, "ZJ-3.6", "another truck has room"),
                (sum(state._out) == players - 1, "ZJ-3.7", "the last player may draw"),
                (sum(state._unseen) <= END_STACK, "ZJ-7.3", "drawing from the end stack"),
            )
        case zj.Load(truck) | zj.Take(truck):
            load, loading = len(state._trucks[truck] or ()), isinstance(action, zj.Load)
            own = "ZJ-3.2" if loading else "ZJ-3.4"
            return when(
                (True, size_clause(players) if loading and load else own, f"{loading} at {load}"),
                (loading and load, size_clause(players), f"truck {truck} at {load}"),
                (True, own, f"after others have taken: {any(state._out)}"),
                (True, "ZJ-9.2" if players == 2 else "ZJ-2.3", f"truck {truck} of {players}"),
            )
        case zj.Discard():
            return [("ZJ-6.4", "a discard"), ("ZJ-6.4", sort)]
        case zj.Decline():
            return [("ZJ-6.1", "declining")]
    clues = when((sort == "baby", "ZJ-5.3", "a homeless baby"))
    if isinstance(action, zj.Claim):
        distance = (action.opponent - state.active_seat) % players
        clues += [("ZJ-6.2", label) for label in ("a claim", sort, f"{distance} seats on")]
    elif len(set(state._waiting)) > 1:
        clues.append(("ZJ-4.1", f"any order, first: {action._tile == state._waiting[0]}"))
    if action.enclosure is None:
        held = min(sum(state._barns[state.active_seat]), 12) // 3
        return [*clues, *[("ZJ-4.6", label) for label in ("the barn", sort, f"holding {held}")]]
    pen, species = zoo[action.enclosure], species_of(action._tile)
    size, is_animal = sum(pen.kinds), species != NO_SPECIES
    return clues + when(
        (True, "ZJ-1.5", f"enclosure {action.enclosure}"),
        (size > 2, "ZJ-4.3", f"{size} tiles leave room"),
        (not is_animal, "ZJ-4.5", "a landscape"),
        (not is_animal or size > animals(pen), "ZJ-4.5", f"{is_animal}, {bool(animals(pen))}"),
        (not is_animal and size > animals(pen), "ZJ-4.5", "a second landscape"),
        (
            is_animal,
            "ZJ-4.2",
            f"{pen.species == species}, {[p.species for p in zoo].count(species)}",
        ),
    )


def effect_clues(before: zj.State, action: zj.Action, after: zj.State) -> list[Clue]:
    left, ended = sum(after._unseen), any(before._out) and not any(after._out)
    clues = when(
        (ended, "ZJ-7.3", f"a round ends with {min(left, END_STACK + 9)} face down"),
        (ended and left < END_STACK, "ZJ-7.3", "the end stack is open"),
        (ended and left < 30, species_clause(after.players), f"the tiles for {after.players}"),
        (not ended and left <= END_STACK, "ZJ-7.4", f"the round goes on: {left == END_STACK}"),
        (after.phase == "choose" and sum(after._out) == after.players - 1, "ZJ-3.7", "one is left"),
    )
    if not isinstance(action, zj.Place | zj.Claim):
        return clues
    tile, seat = action._tile, before.active_seat
    zoo, barn, kind = before._enclosures[seat], before._barns[seat], kind_of(tile)
    if action.enclosure is None:
        alike = barn[tile] if kind >= KINDS else count_of_species(barn, species_of(tile))
        labels = [f"a landscape: {kind >= KINDS}, held: {min(alike, 1)}", f"{bool(barn[tile])}"]
        labels += ["the barn", f"below zero: {zj.scores(after)[seat] < 0}"]
        return clues + [("ZJ-8.3", label) for label in labels]
    pen = zoo[action.enclosure]
    (filled, born, _), mate = admit(pen, tile), {MALE: FEMALE, FEMALE: MALE}.get(kind, 0)
    others = [other for other in zoo if other is not pen and other.species == filled.species]
    elsewhere = barn[tile - kind + mate] or any(other.kinds[mate] for other in others)
    return clues + when(
        (kind >= KINDS, "ZJ-8.2", f"on show: {any(other.kinds[kind] for other in zoo)}"),
        (is_full(filled) and sum(filled.kinds[KINDS:]), "ZJ-8.2", "in a full enclosure"),
        (kind >= KINDS, "ZJ-8.1", "landscapes are not animals"),
        (kind < KINDS and others, "ZJ-8.1", "each enclosure scores apart"),
        (sum(filled.kinds) > 4, "ZJ-4.3", f"{sum(filled.kinds)} tiles, {animals(filled)} animals"),
        (born and pairs(pen), "ZJ-5.2", "a second pair"),
        (born, "ZJ-5.1", f"a birth when kind {kind} comes"),
        (filled.kinds[BABY] and not born, "ZJ-1.3", "a baby counts"),
        (not born and pairs(pen), "ZJ-5.2", f"a tile joins a pair: {bool(mate)}"),
        (not born and mate and elsewhere, "ZJ-5.2", "a mate elsewhere"),
        (not born and mate and pen.kinds[kind], "ZJ-5.1", "two of one sex"),
        (not born and kind < BABY and pen.kinds[0], "ZJ-1.2", f"a plain mate: {bool(mate)}"),
    )


TRIALS: Final = Trials[zj.State, zj.Action, zj.Rules](
    directed_games=directed_games,
    steered_game=steered_game,
    near_misses=near_misses,
    scores_are_due=lambda state: state.phase == "over",
    legal_clues=legal_clues,
    effect_clues=effect_clues,
    invisible=("ZJ-2.2", "ZJ-4.4"),  # the referee chooses chance, and no action moves a placed tile
    advice={"ZJ-6.1": "A bonus that offers nothing must be skipped automatically."},
)
