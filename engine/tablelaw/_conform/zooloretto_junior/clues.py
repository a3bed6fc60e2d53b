"""What each answer in Zooloretto Junior depends on."""

from collections.abc import Iterator
from copy import copy
from random import Random
from typing import Any, Final

from tablelaw import zooloretto_junior as zj
from tablelaw._conform.clues import Clue, Reply, of_result, when
from tablelaw._conform.zooloretto_junior.zoos import ZooNotes
from tablelaw._core.errors import IllegalAction
from tablelaw._core.seats import turn_name
from tablelaw.zooloretto_junior._enclosures import is_full
from tablelaw.zooloretto_junior._evolve import evolve
from tablelaw.zooloretto_junior._pieces import KINDS, NO_SPECIES, species_of
from tablelaw.zooloretto_junior._tiles import END_STACK, species_clause
from tablelaw.zooloretto_junior._trucks import can_load, size_clause

# Chance is the referee's to choose, and no action of the notation moves a placed tile.
INVISIBLE: Final = ("ZJ-2.2", "ZJ-4.4")
_PHASE_OF: Final = {
    **dict.fromkeys([zj.Draw, zj.Take], "choose"),
    **dict.fromkeys([zj.Claim, zj.Discard, zj.Decline], "bonus"),
    **{zj.Load: "load", zj.Place: "place"},
}


def _phases(reply: Reply) -> set[str]:
    return {_PHASE_OF[type(action)] for action in reply.legal if type(action) in _PHASE_OF}


class Detective:
    def __init__(self, state: zj.State) -> None:
        self.state = self._before = state
        self._last: Any = None
        self._zoos = [ZooNotes(seat) for seat in range(state.players)]
        self._left_over: int | None = None
        self._had_bonus = False  # since the last truck was taken

    def saw(self, action: Any, after: zj.State) -> None:
        self._before, self.state, self._last = self.state, after, action
        for notes in self._zoos if isinstance(action, zj.Place | zj.Claim | zj.Discard) else ():
            notes.saw(self._before, action, after)
        if isinstance(action, zj.Take) or self._before.phase == "bonus":
            self._had_bonus = not isinstance(action, zj.Take)
        if self._round_ended():
            loaded = [number for number, tiles in enumerate(self._before._trucks) if tiles]
            self._left_over = loaded[0] if loaded else self._left_over

    def _round_ended(self) -> bool:
        return any(self._before._out) and not any(self.state._out)

    def history(self) -> set[str]:
        trucks = set() if self._left_over is None else {"ZJ-9.3"}
        return trucks.union(*[notes.history(self.state) for notes in self._zoos])

    def at_same_moment(self, reply: Reply) -> bool:
        phases = _phases(reply) if zj.legal_actions(self.state) else None
        in_phase = not phases or self.state.phase in phases
        return in_phase and reply.turn == turn_name(zj.to_move(self.state))

    def scores_are_due(self) -> bool:
        return self.state.phase == "over"

    def is_rare(self) -> bool:
        return self.state.phase in ("bonus", "over")

    def temptations(self, rng: Random) -> Iterator[Any]:
        state, pick = self.state, rng.choice
        truck = rng.randrange(len(state._trucks) + 1)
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

    def of_turn(self, wrong: Reply | None) -> list[Clue]:
        last, state = self._last, self.state
        if last is None:
            return [("ZJ-3.1", "the first seat starts")]
        if isinstance(last, zj.Draw | zj.Reveal):
            opening = (state.last_round, "ZJ-7.4", "the last round is played out")
            empty = (len(state.unseen) == END_STACK, "ZJ-7.3", "the main pile is used up")
            return [("ZJ-3.2", f"the {state.phase} follows"), *when(opening, empty)]
        if isinstance(last, zj.Take):
            return [("ZJ-4.1", "placing follows"), *self._of_last_round(wrong)]
        offers_bonus = wrong is not None and "bonus" in _phases(wrong)
        of_bonus = [] if isinstance(last, zj.Load) else self._of_bonus(wrong)
        if state.phase == "bonus" or offers_bonus:
            return of_bonus or [("ZJ-6.1", "no bonus after loading")]
        following = self._of_what_follows(wrong)
        # A candidate that offers nothing may be waiting in a bonus that it should have skipped.
        return following + of_bonus if wrong is None or not wrong.legal else following

    def _of_bonus(self, wrong: Reply | None) -> list[Clue]:
        """Whether the last action should lead to a bonus."""
        last, state, seat = self._last, self.state, self._before.active_seat
        if isinstance(last, zj.Discard | zj.Decline):
            return [("ZJ-6.1", "only one bonus")]
        if last.enclosure is None:
            return [("ZJ-6.1", "no bonus for the barn")]
        notes, pen = self._zoos[seat], state._enclosures[seat][last.enclosure]
        size = sum(pen.kinds)
        if not is_full(pen):
            hidden = notes.may_have_more[last.enclosure] if wrong or size == 5 else []
            return [*hidden, ("ZJ-4.3", f"{size} tiles leave room"), ("ZJ-6.1", f"none at {size}")]
        if isinstance(last, zj.Claim):
            return [("ZJ-6.3", "no second bonus")]
        if state.phase != "bonus":
            return [("ZJ-6.1", "nothing to claim or discard"), *self._of_supposed_bonus(wrong)]
        # Whether the candidate still offers this enclosure tells the count from the bonus itself.
        offered = [a for a in (wrong.legal if wrong else ()) if isinstance(a, zj.Place)]
        roomy = any(action.enclosure == last.enclosure for action in offered)
        would_fit = any(species_of(a._tile) in (pen.species, NO_SPECIES) for a in offered)
        grew = size - sum(self._before._enclosures[seat][last.enclosure].kinds)
        filler = (
            "a baby" if grew > 1 else "a landscape" if last.tile in zj.LANDSCAPES else "an animal"
        )
        kinds = {type(action) for action in zj.legal_actions(state)}
        of_rule = when(
            (True, "ZJ-6.1", "a full enclosure"),
            (True, "ZJ-6.1", f"filled by {filler}"),
            (True, "ZJ-6.1", f"tiles waiting: {bool(state.waiting)}"),
            (sum(pen.kinds[KINDS:]), "ZJ-6.1", "with a landscape"),
            (sum(map(is_full, state._enclosures[seat])) > 1, "ZJ-6.1", "a later bonus"),
            (self._had_bonus, "ZJ-6.1", "a second bonus from one truck"),
            (zj.Claim not in kinds, "ZJ-6.4", "only a discard"),
            (zj.Discard not in kinds, "ZJ-6.2", "only a claim"),
        )
        of_count = notes.of_fullness(state, last.enclosure)
        return of_count if roomy else of_rule if would_fit else of_count + of_rule

    def _of_supposed_bonus(self, wrong: Reply | None) -> Iterator[Clue]:
        """What is wrong with each bonus that the candidate offers where there is none."""
        supposed = copy(self)
        supposed.state = evolve(self.state, "bonus", seat=self._before.active_seat)
        for action in sorted(wrong.legal if wrong else (), key=str):
            try:
                zj.apply(supposed.state, action)
            except IllegalAction as error:
                if isinstance(action, zj.Claim | zj.Discard):
                    yield from supposed.of_illegal(action, error.clause.id)

    def _of_what_follows(self, wrong: Reply | None) -> list[Clue]:
        state, before = self.state, self._before
        if state.phase == "place":
            baby = any("baby" in tile for tile in state.waiting)
            return when(
                (baby, "ZJ-5.3", "a baby waits"),
                (before.phase == "bonus", "ZJ-6.1", "placing goes on after a bonus"),
                (True, "ZJ-4.1", "every tile is placed"),
            )
        if wrong and "place" in _phases(wrong):
            baby = any("baby" in str(action) for action in wrong.legal)
            return [("ZJ-5.3" if baby else "ZJ-4.1", "nothing is left to place")]
        if not self._round_ended():
            skips = state.active_seat != (before.active_seat + 1) % state.players
            alone = sum(state._out) == state.players - 1
            return self._of_last_round(wrong) + when(
                (skips, "ZJ-3.7", "those with a truck are skipped"),
                (alone, "ZJ-3.7", "the last player goes on alone"),
                (any(state._out), "ZJ-3.7", "somebody has a truck"),
                (True, "ZJ-3.1", "clockwise"),
                (True, "ZJ-3.1", f"after {before.phase}"),
            )
        left, over = len(state.unseen), state.phase == "over"
        ending = when(
            (True, "ZJ-7.3", f"{min(left, END_STACK + 9)} face down"),
            (END_STACK <= left < 2 * END_STACK, "ZJ-7.3", "the end stack is whole"),
            (over, "ZJ-7.3", "the end stack is open"),
            (over, "ZJ-7.4", "the game ends"),
            (not 9 < left < 20, species_clause(state.players), f"the tiles for {state.players}"),
            (over, species_clause(state.players), f"the tiles for {state.players} run out"),
            (over and self._left_over is not None, "ZJ-9.3", "tiles left over never return"),
        )
        starting = [("ZJ-7.2", "the last taker starts"), ("ZJ-7.1", "a new round")]
        if wrong is None:
            return ending + starting * (not over)
        return ending if over or wrong.turn == "over" else starting

    def _of_last_round(self, wrong: Reply | None) -> list[Clue]:
        unseen, could_be = len(self.state.unseen), wrong is None or wrong.turn == "over"
        return when(
            (could_be and unseen < END_STACK, "ZJ-7.4", "the last round is played out"),
            (could_be and unseen == END_STACK, "ZJ-7.3", "the main pile is used up"),
        )

    def of_legal(self, action: Any, wrong: bool) -> list[Clue]:
        state, players = self.state, self.state.players
        match action:
            case None:
                return [("ZJ-1.1", f"{players} players")]
            case zj.Reveal(tile) if tile in zj.LANDSCAPES:
                return [("ZJ-1.4", tile), ("ZJ-1.4", f"{state._unseen[action._tile]} left")]
            case zj.Reveal(tile):
                species, _, sex = tile.partition("-")
                left = ("ZJ-1.2", f"{state._unseen[action._tile]} {sex} left")
                return [(species_clause(players), f"{species} for {players}"), left]
            case zj.Draw():
                roomy = [
                    n for n in range(len(state._trucks)) if can_load(state._trucks, players, n)
                ]
                return when(
                    (True, "ZJ-3.1", "a draw"),
                    (len(roomy) < len(state._trucks), "ZJ-3.6", "some truck has room"),
                    (sum(state._out) == players - 1, "ZJ-3.7", "the last player may draw"),
                    (len(state.unseen) <= END_STACK, "ZJ-7.3", "drawing from the end stack"),
                ) + [
                    clue
                    for truck in roomy
                    if wrong
                    for clue in self.of_legal(zj.Load(truck), wrong)
                ]
            case zj.Load(truck) | zj.Take(truck):
                load = len(state._trucks[truck] or ())
                clause = size_clause(players) if isinstance(action, zj.Load) and load else None
                verb, own = (
                    ("load", "ZJ-3.2") if isinstance(action, zj.Load) else ("take", "ZJ-3.4")
                )
                return when(
                    (True, own, verb),
                    (True, clause or own, f"{verb} at {load}"),
                    (clause, clause or own, f"truck {truck} at {load}"),
                    (True, "ZJ-9.2" if players == 2 else "ZJ-2.3", f"truck {truck} of {players}"),
                    (truck == self._left_over, "ZJ-9.3", f"{verb} the truck left over"),
                    (any(state._out), own, f"{verb} after others have taken"),
                )
            case zj.Place() | zj.Claim():
                return self._of_source(action) + self._zoos[state.active_seat].of_goal(
                    state, action, wrong
                )
            case zj.Discard():
                return self._of_source(action)
        return [("ZJ-6.1", "declining")]

    def _of_source(self, action: zj.Place | zj.Claim | zj.Discard) -> list[Clue]:
        """Whether the tile is there to be used."""
        state, tile = self.state, action.tile
        sort = "a landscape" if tile in zj.LANDSCAPES else tile.partition("-")[2] or "plain"
        baby = when((sort == "baby", "ZJ-5.3", "a homeless baby"))
        if isinstance(action, zj.Place):
            several = (len(set(state.waiting)) > 1, "ZJ-4.1", "in any order")
            return baby + when(several, (True, "ZJ-4.1", "a waiting tile"))
        holder = getattr(action, "opponent", state.active_seat)
        hidden = baby + self._zoos[holder].of_staying(tile)
        if isinstance(action, zj.Discard):
            return [*hidden, ("ZJ-6.4", "a discard"), ("ZJ-6.4", sort)]
        distance = (action.opponent - state.active_seat) % state.players
        empty = not state.zoo(state.active_seat).enclosures[action.enclosure or 0]
        labels = ["a claim", sort, f"{distance} seats on", f"into an empty enclosure: {empty}"]
        return hidden + [("ZJ-6.2", label) for label in labels]

    def of_illegal(self, action: Any, clause: str | None) -> list[Clue]:
        state, players, verb = self.state, self.state.players, type(action).__name__
        if clause is None:
            return [("ZJ-3.1", "no such action")]
        hidden: list[Clue] = []
        no_more_trucks = ("ZJ-9.2" if players == 2 else "ZJ-2.3", f"no more trucks for {players}")
        if _PHASE_OF.get(type(action)) != state.phase:
            return [
                (clause, f"refuses {verb} at {state.phase}"),
                (clause, "refuses what is not due"),
            ]
        if isinstance(action, zj.Load | zj.Take):
            emptied = action.truck == self._left_over and clause == "ZJ-3.5"
            hidden = when(
                (action.truck >= len(state._trucks), *no_more_trucks),
                (emptied, "ZJ-9.3", "it was emptied"),
            )
        elif isinstance(action, zj.Draw):
            full = [n for n, truck in enumerate(state._trucks) if truck is not None]
            hidden = [(size_clause(players), f"refuses Load {n}") for n in full] + [no_more_trucks]
        elif clause == "ZJ-4.3":
            living = state._enclosures[state.active_seat][action.enclosure].species
            if NO_SPECIES != species_of(action._tile) != living != NO_SPECIES:
                return [("ZJ-4.2", f"refuses {verb} of a stranger where it is full")]
            hidden = self._zoos[state.active_seat].of_fullness(state, action.enclosure)
        elif clause in ("ZJ-6.2", "ZJ-6.4"):
            holder = action.opponent if isinstance(action, zj.Claim) else state.active_seat
            if 0 <= holder < players and not state._barns[holder][action._tile]:
                hidden = [*self._zoos[holder].of_absence(action.tile), (clause, "not in the barn")]
            elif isinstance(action, zj.Claim):
                hidden = when(
                    (holder == state.active_seat, clause, "from one's own barn"),
                    (action.tile in zj.LANDSCAPES, clause, "refuses a landscape"),
                    (action.enclosure is None, clause, "into the barn"),
                )
        elif clause == "ZJ-4.1" and "baby" in action.tile:
            hidden = [("ZJ-5.3", "nothing is left to place")]
        label = f"refuses {verb}"
        own = [(clause, f"{label} {action.truck}" if isinstance(action, zj.Load) else label)]
        return own + hidden if isinstance(action, zj.Draw) else hidden + own

    def of_score(self, seat: int) -> list[Clue]:
        return self._zoos[seat].of_score(self.state)

    def of_winners(self, wrong: Reply | None = None) -> list[Clue]:
        return of_result(zj.winners(self.state), wrong, "ZJ-8.4", "ZJ-8.5")
