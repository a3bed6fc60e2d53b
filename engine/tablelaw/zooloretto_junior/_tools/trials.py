"""What `conform` offers a Zooloretto Junior program, and the clues that no event gives."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.kit import Clue, Sheet, Trials
from tablelaw._core.playouts import when

from .._enclosures import breeds, fits, is_full, pairs, species_in
from .._pieces import LANDSCAPES, TILES, baby_of, is_baby, sort_of
from .._scoring import LANDSCAPE_POINTS, animals, enclosure_points, landscapes_shown
from .._tiles import END_STACK, species_clause, supply_clause
from .._trucks import size_clause
from .games import directed_games, steered_game
from .shown import LUCK, SIGHT


def near_misses(state: zj.State, rng: Random) -> Iterator[Any]:
    pick, truck = rng.choice, rng.randrange(len(state.trucks) + 1)
    tile = pick([*state.waiting * 3, pick(zj.TILES)])
    if state.phase == "bonus":
        for holder in rng.sample(range(state.players), state.players):
            for name in dict.fromkeys([*state.barns[holder], pick(zj.TILES)]):
                yield from (zj.Claim(name, holder, goal) for goal in (0, 1, 2, 3, None))
                yield zj.Discard(name)
    elif state.phase == "place":
        yield from (zj.Place(tile, goal) for goal in rng.sample([0, 1, 2, 3, None], 5))
    yield pick([zj.Draw(), zj.Take(truck), zj.Load(truck), zj.Place(tile, None), zj.Decline()])
    yield zj.Load(truck) if state.phase == "load" else pick([zj.Draw(), zj.Take(truck)])


def action_clues(state: zj.State, action: zj.Action) -> list[Clue]:
    players, zoo = state.players, state.enclosures[state.active_seat]
    if isinstance(action, zj.Draw | zj.Load | zj.Take):
        truck = getattr(action, "truck", None)
        loads = [len(tiles) for tiles in state.trucks if tiles is not None]
        own = {zj.Draw: "ZJ-3.1", zj.Load: "ZJ-3.2", zj.Take: "ZJ-3.4"}[type(action)]
        load = min(loads) if truck is None else len(state.trucks[truck] or ())
        return when(
            (own != "ZJ-3.4" and load, size_clause(players), f"room at {load}"),
            (True, own, f"holding {load}"),
            (sum(state.has_truck) == players - 1, "ZJ-3.7", f"the last player, {own}"),
            (truck, _count_clause(players), f"truck {truck}"),
        )
    if isinstance(action, zj.Decline):
        return [("ZJ-6.1", "declining")]
    tile, kind, is_animal = action.tile, _kind(action.tile), action.tile not in LANDSCAPES
    if isinstance(action, zj.Reveal):
        left, species = f"{state.unseen.count(tile)} of kind {kind}", sort_of(tile) * is_animal
        return [(supply_clause(tile), left), (species_clause(players), species)]
    if isinstance(action, zj.Discard):  # a baby in a barn has been homeless
        return [("ZJ-5.3" if is_baby(tile) else "ZJ-6.4", f"discarding kind {kind}")]
    opponent, is_housed = getattr(action, "opponent", None), action.enclosure is not None
    pen = () if action.enclosure is None else zoo[action.enclosure]
    size, living = len(pen), animals(pen)
    elsewhere = [species_in(other) for n, other in enumerate(zoo) if n != action.enclosure]
    is_out = state.has_truck[opponent or 0]
    return when(
        (opponent is not None, "ZJ-6.2", f"kind {kind}"),
        (opponent is not None, "ZJ-6.2", f"from one who is out: {is_out}"),
        (len({each in LANDSCAPES for each in state.waiting}) > 1, "ZJ-4.1", f"first {is_animal}"),
        (not is_housed, "ZJ-4.6", f"kind {kind}"),
        (is_housed, "ZJ-1.5", f"enclosure {action.enclosure}"),
        (size > 3, "ZJ-4.3", f"{size} tiles leave room"),
        (is_housed and (not is_animal or size > living), "ZJ-4.5", f"{is_animal}, {bool(living)}"),
        (is_housed and is_animal, "ZJ-4.2", f"{bool(living)}, {sort_of(tile) in elsewhere}"),
    )


def _kind(tile: str) -> str:
    return "landscape" if tile in LANDSCAPES else tile.partition("-")[2] or "plain"


def _count_clause(players: int) -> str:
    return "ZJ-9.2" if players == 2 else "ZJ-2.3"


def refusal_clues(state: zj.State, action: object) -> list[Clue]:
    is_spare = isinstance(action, zj.Load) and action.truck == len(state.trucks)
    if isinstance(action, zj.Claim) and action.enclosure in range(3) and state.phase == "bonus":
        pen = state.enclosures[state.active_seat][action.enclosure or 0]
        is_held = action.tile in dict(enumerate(state.barns)).get(action.opponent, ())
        is_misfit = is_held and action.opponent != state.active_seat and not fits(pen, action.tile)
        label = f"a misfit claim: {is_full(pen)}, {action.tile in LANDSCAPES}"
        return when((is_misfit, "ZJ-6.2", label))
    return when((is_spare and state.phase == "load", _count_clause(state.players), "a spare truck"))


def turn_clues(before: zj.State, action: zj.Action, after: zj.State) -> list[Clue]:
    left, ended = len(after.unseen), any(before.has_truck) and not any(after.has_truck)
    goal = getattr(action, "enclosure", None)
    size = 0 if goal is None else len(after.enclosures[before.active_seat][goal])
    return _births(before, action) + when(
        (3 < size < 6, "ZJ-4.3", f"{size} tiles"),
        (ended, "ZJ-7.3", f"a round ends with {min(left, END_STACK + 9)} face down"),
        (not ended and left <= END_STACK, "ZJ-7.4", f"the round goes on: {left == END_STACK}"),
    )


def score_clues(before: zj.State, action: zj.Action, after: zj.State) -> list[Clue]:
    seat, goal = before.active_seat, getattr(action, "enclosure", None)
    zoo, barn, clues = before.enclosures[seat], before.barns[seat], list[Clue]()
    for tile in [tile for tile in TILES if after.barns[seat].count(tile) > barn.count(tile)]:
        alike, has_baby = sort_of(tile) in map(sort_of, barn), baby_of(tile) in after.barns[seat]
        clues += when(
            (not is_baby(tile), "ZJ-8.3", f"a landscape: {tile in LANDSCAPES}, held: {alike}"),
            (alike and has_baby, "ZJ-8.3", "a baby beside its kind"),
        )
    if goal is None or not isinstance(action, zj.Place | zj.Claim):
        return clues + when((str(action).endswith("baby"), "ZJ-5.2", "a baby is discarded"))
    filled, tile, baby = after.enclosures[seat][goal], action.tile, baby_of(action.tile)
    return (
        clues
        + _births(before, action)
        + when(
            (tile in LANDSCAPES, "ZJ-8.2", f"on show: {any(tile in other for other in zoo)}"),
            (is_full(filled) and animals(filled) < 6, "ZJ-8.2", "in a full enclosure"),
            (is_full(filled), "ZJ-8.1", f"full with {animals(filled)}"),
            (
                filled.count(baby) > zoo[goal].count(baby),
                "ZJ-1.3",
                "a baby counts",
            ),
        )
    )


def _births(before: zj.State, action: zj.Action) -> list[Clue]:
    """Why a baby is born or is not, which no event says."""
    if not isinstance(action, zj.Place | zj.Claim) or action.enclosure is None:
        return []
    pen, tile = before.enclosures[before.active_seat][action.enclosure], action.tile
    born, is_fertile = breeds(pen, tile), _kind(tile) in ("male", "female")
    has_pair, is_grown = pairs(pen, species_in(pen) or ""), is_fertile or _kind(tile) == "plain"
    return when(
        (born and has_pair, "ZJ-5.2", "a second pair"),
        (not born and has_pair, "ZJ-5.2", f"a tile joins a pair: {is_fertile}"),
        (not born and is_fertile, "ZJ-5.1", f"no mate here, of its sex: {pen.count(tile)}"),
        (not born and is_grown and sort_of(tile) in pen, "ZJ-1.2", f"a plain mate: {is_fertile}"),
    )


def _misreadings(state: zj.State, seat: int) -> dict[str, int]:
    """The points too many, if a clause is stretched over a landscape that belongs to another."""
    zoo, rules = state.enclosures[seat], state.rules
    shown, kept = {*landscapes_shown(zoo)}, {*state.barns[seat]} & {*LANDSCAPES}
    full = [enclosure_points(pen, rules) for pen in zoo if is_full(pen) and animals(pen) == 5]
    return {
        "ZJ-8.1": sum(rules.enclosure_points[-1] - points for points in full),
        "ZJ-8.2": LANDSCAPE_POINTS * len(kept - shown),
        "ZJ-8.3": LANDSCAPE_POINTS * len(kept & shown),
    }


def culprit(suspect: str, misses: Sequence[tuple[zj.State, int, int]]) -> str:
    """Landscapes score in twos. Odd errors that they alone do not settle lie in the scale."""
    exact = [
        {id for id, extra in _misreadings(state, seat).items() if score - extra == due}
        for state, seat, score in misses
        for due in [zj.scores(state)[seat]]
    ]
    if len(exact) > 1 and (always := set.intersection(*exact)):
        return min(always)
    errors: dict[tuple[str, ...], set[int]] = {}
    for state, seat, score in misses:
        landscapes = sorted(t for pen in state.enclosures[seat] for t in pen if t in LANDSCAPES)
        errors.setdefault(tuple(landscapes), set()).add(score - zj.scores(state)[seat])
    is_the_scale = any(len(each) > 1 and any(n % 2 for n in each) for each in errors.values())
    return "ZJ-8.1" if suspect == "ZJ-8.2" and is_the_scale else suspect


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
    scoring=(zj.events.Born, zj.events.Claimed, zj.events.Discarded),
    invisible=("ZJ-2.2", "ZJ-4.4"),  # the referee chooses chance, and no action moves a placed tile
    advice={"ZJ-6.1": "A bonus that offers nothing must be skipped automatically."},
    sheet=Sheet(
        clauses=("ZJ-1.3", "ZJ-8.1", "ZJ-8.2", "ZJ-8.3"),
        upset_by=("ZJ-4.1", "ZJ-4.2", "ZJ-4.5"),
        culprit=culprit,
    ),
    sight=SIGHT,
    luck=LUCK,
)
