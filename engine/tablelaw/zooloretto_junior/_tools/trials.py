"""What `conform` offers a Zooloretto Junior program, and the clues that no event gives."""

from collections.abc import Iterator
from random import Random
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Clue, Trials
from tablelaw._core.playouts import when

from .._enclosures import admit, fits, is_full, pairs
from .._invariants import supply_clause
from .._pieces import BABY, FEMALE, KINDS, MALE, count_of_species, kind_of, species_of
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


def action_clues(state: zj.State, action: zj.Action) -> list[Clue]:
    players, zoo = state.players, state._enclosures[state.active_seat]
    if isinstance(action, zj.Draw | zj.Load | zj.Take):
        truck = getattr(action, "truck", None)
        loads = [len(tiles) for tiles in state._trucks if tiles is not None]
        own = {zj.Draw: "ZJ-3.1", zj.Load: "ZJ-3.2", zj.Take: "ZJ-3.4"}[type(action)]
        load = min(loads) if truck is None else len(state._trucks[truck] or ())
        return when(
            (True, own, "at all"),
            (own != "ZJ-3.4" and load, size_clause(players), f"room at {load}"),
            (own == "ZJ-3.2" and load, size_clause(players), f"truck {truck} at {load}"),
            (own == "ZJ-3.4", own, f"holding {load}"),
            (own == "ZJ-3.1" and max(loads) == 3, "ZJ-3.6", "another truck has room"),
            (sum(state._out) == players - 1, "ZJ-3.7", f"the last player, {own}"),
            (sum(state._unseen) <= END_STACK, "ZJ-7.3", f"the end stack, {own}"),
            (truck, _count_clause(players), f"truck {truck} of {players}"),
        )
    if isinstance(action, zj.Decline):
        return [("ZJ-6.1", "declining")]
    kind, species = min(kind_of(action._tile), KINDS), species_of(action._tile)
    if isinstance(action, zj.Reveal):
        return when(
            (True, supply_clause(action._tile), f"{state._unseen[action._tile]} of kind {kind}"),
            (True, species_clause(players), f"species {species} for {players}"),
        )
    if isinstance(action, zj.Discard):
        return [("ZJ-6.4", "a discard"), ("ZJ-6.4", f"kind {kind}")]
    distance = (getattr(action, "opponent", state.active_seat) - state.active_seat) % players
    pen = None if action.enclosure is None else zoo[action.enclosure]
    size, living = (sum(pen.kinds), animals(pen)) if pen else (0, 0)
    elsewhere = [other.species for other in zoo if other is not pen]
    return when(
        (distance, "ZJ-6.2", "a claim"),
        (distance, "ZJ-6.2", f"kind {kind}"),
        (distance, "ZJ-6.2", f"{distance} seats on"),
        (distance, "ZJ-6.2", f"out: {state._out[(state.active_seat + distance) % players]}"),
        (distance, "ZJ-6.2", f"joins its own: {bool(living)}"),
        (not distance and len(set(state._waiting)) > 1, "ZJ-4.1", "in any order"),
        (len({kind_of(t) < KINDS for t in state._waiting}) > 1, "ZJ-4.1", f"first {kind < KINDS}"),
        (not pen, "ZJ-4.6", f"it fits: {any(fits(other, action._tile) for other in zoo)}"),
        (not pen, "ZJ-4.6", f"kind {kind}"),
        (not pen, "ZJ-4.6", f"holding {min(sum(state._barns[state.active_seat]), 12) // 3}"),
        (pen, "ZJ-1.5", f"enclosure {action.enclosure}"),
        (size > 2, "ZJ-4.3", f"{size} tiles leave room"),
        (pen and kind == KINDS, "ZJ-4.5", "a landscape"),
        (pen and (kind == KINDS or size > living), "ZJ-4.5", f"{kind < KINDS}, {bool(living)}"),
        (kind == KINDS and size > living, "ZJ-4.5", "a second landscape"),
        (pen and kind < KINDS, "ZJ-4.2", f"{bool(living)}, {species in elsewhere}"),
    )


def _count_clause(players: int) -> str:
    return "ZJ-9.2" if players == 2 else "ZJ-2.3"


def refusal_clues(state: zj.State, action: object) -> list[Clue]:
    is_spare = getattr(action, "truck", 0) == len(state._trucks)
    return when((is_spare, _count_clause(state.players), f"a spare truck, {type(action)}"))


def turn_clues(before: zj.State, action: zj.Action, after: zj.State) -> list[Clue]:
    left, ended = sum(after._unseen), any(before._out) and not any(after._out)
    return _births(before, action) + when(
        (ended, "ZJ-7.3", f"a round ends with {min(left, END_STACK + 9)} face down"),
        (ended and left < END_STACK, "ZJ-7.3", "the end stack is open"),
        (ended and left < 30, species_clause(after.players), f"the tiles for {after.players}"),
        (not ended and left <= END_STACK, "ZJ-7.4", f"the round goes on: {left == END_STACK}"),
        (after.phase == "choose" and sum(after._out) == after.players - 1, "ZJ-3.7", "one is left"),
    )


def score_clues(before: zj.State, action: zj.Action, after: zj.State) -> list[Clue]:
    if not isinstance(action, zj.Place | zj.Claim):
        return []
    tile, seat = action._tile, before.active_seat
    zoo, barn, kind = before._enclosures[seat], before._barns[seat], kind_of(tile)
    if action.enclosure is None:
        alike = barn[tile] if kind >= KINDS else count_of_species(barn, species_of(tile))
        return when(
            (True, "ZJ-8.3", f"a landscape: {kind >= KINDS}, held: {bool(alike)}"),
            (alike, "ZJ-8.3", f"the same tile: {bool(barn[tile])}"),
            (any(pen.species == species_of(tile) for pen in zoo), "ZJ-8.3", "also enclosed"),
            (
                alike and kind < KINDS,
                "ZJ-8.3",
                f"kind {kind} beside {barn[tile - kind + BABY]} babies",
            ),
            (zj.scores(after)[seat] < 0, "ZJ-8.3", "below zero"),
        )
    filled, others = after._enclosures[seat][action.enclosure], [pen.species for pen in zoo]
    return when(
        (kind >= KINDS, "ZJ-8.2", f"on show: {any(other.kinds[kind] for other in zoo)}"),
        (kind >= KINDS, "ZJ-8.2", f"beside animals: {bool(animals(filled))}"),
        (is_full(filled) and sum(filled.kinds[KINDS:]), "ZJ-8.2", "in a full enclosure"),
        (kind >= KINDS, "ZJ-8.1", "landscapes are not animals"),
        (kind < KINDS and filled.species in others, "ZJ-8.1", f"{others.count(filled.species)}"),
        (is_full(filled), "ZJ-8.1", f"full with {animals(filled)}"),
        (filled.kinds[BABY] > zoo[action.enclosure].kinds[BABY], "ZJ-1.3", "a baby counts"),
    ) + [clue for clue in _births(before, action) if clue[0] != "ZJ-4.3"]


def _births(before: zj.State, action: zj.Action) -> list[Clue]:
    """Why a baby is born or is not, which no event says."""
    if not isinstance(action, zj.Place | zj.Claim) or action.enclosure is None:
        return []
    tile, zoo = action._tile, before._enclosures[before.active_seat]
    pen, kind, barn = zoo[action.enclosure], kind_of(tile), before._barns[before.active_seat]
    (filled, born, _), mate = admit(pen, tile), {MALE: FEMALE, FEMALE: MALE}.get(kind, 0)
    kin = [other for other in zoo if other is not pen and other.species == species_of(tile)]
    elsewhere = barn[tile - kind + mate] or any(other.kinds[mate] for other in kin)
    return when(
        (born and pairs(pen), "ZJ-5.2", "a second pair"),
        (born, "ZJ-5.1", f"a birth when kind {kind} comes"),
        (sum(filled.kinds) > 3, "ZJ-4.3", f"{sum(filled.kinds)} tiles"),
        (is_full(filled), "ZJ-4.3", f"{animals(filled) < 6}, {filled.kinds[BABY] > 0}"),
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
    action_clues=action_clues,
    refusal_clues=refusal_clues,
    turn_clues=turn_clues,
    score_clues=score_clues,
    routine=zj.events.Placed,
    invisible=("ZJ-2.2", "ZJ-4.4"),  # the referee chooses chance, and no action moves a placed tile
    advice={"ZJ-6.1": "A bonus that offers nothing must be skipped automatically."},
)
