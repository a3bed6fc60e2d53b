"""What Zooloretto Junior answers about a position. A law's last parameter names the question."""

from fractions import Fraction

from tablelaw import CHANCE, ScoreItem, ScoreSheet
from tablelaw.laws import answer
from tablelaw.zooloretto_junior import Action, State, View, Zoo

from . import words
from .words import *


def lines_under(clause: str, sheet: ScoreSheet) -> list[ScoreItem]:
    return [item for item in sheet.items if item.clause.id == clause]


@answer("ZJ-1.1")
def the_players_are_counted(position: Position, players: int) -> bool:
    """`players` is the number of seats."""
    return players == words.players(position)


@answer("ZJ-1.5")
def a_zoo_is_its_enclosures_and_barn(position: Position, seat: int, zoo: Zoo) -> bool:
    """`zoo(seat)` has that seat's enclosures and barn."""
    return zoo.enclosures == position.enclosures[seat] and zoo.barn == position.barns[seat]


@answer("ZJ-2.2")
def every_unseen_tile_is_as_likely(position: Position, odds: dict[str, Fraction]) -> bool:
    """The odds of a tile are its share of the face-down tiles. Those with none are left out."""
    unseen = position.unseen
    return odds == {
        tile: Fraction(unseen.count(tile), len(unseen)) for tile in TILES if tile in unseen
    }


@answer("ZJ-2.2")
def a_view_shows_everything(state: State, viewer: int, view: View) -> bool:
    """A view has all that the state has, since a state does not hold the order of the tiles."""
    return view == View(
        rules=state.rules,
        phase=state.phase,
        active_seat=state.active_seat,
        waiting=state.waiting,
        trucks=state.trucks,
        has_truck=state.has_truck,
        enclosures=state.enclosures,
        barns=state.barns,
        unseen=state.unseen,
        unborn=state.unborn,
        removed=state.removed,
        seat=viewer,
    )


@answer("ZJ-3.1")
def it_is_the_movers_turn(position: Position, to_move: object) -> bool:
    """Chance is to move when a reveal is due, nobody at the end, and otherwise the active seat."""
    if position.phase == "reveal":
        return to_move is CHANCE
    return to_move is None if position.phase == "over" else to_move == position.active_seat


@answer("ZJ-3.1")
def the_mover_has_a_move(state: State, legal_actions: tuple[Action, ...]) -> bool:
    """There is a legal action, unless a reveal is due or the game is over."""
    return bool(legal_actions) == (state.phase not in ("reveal", "over"))


@answer("ZJ-3.2")
def a_draw_always_finds_a_tile(position: Position, odds: dict[str, Fraction]) -> bool:
    """When a reveal is due, some tile is still face down."""
    return position.phase != "reveal" or len(odds) > 0


@answer("ZJ-3.3")
def the_trucks_tell_their_sizes(position: Position, truck_sizes: tuple[int, ...]) -> bool:
    """`truck_sizes` has the number of tiles that each truck can hold."""
    return truck_sizes == tuple(capacity(position, n) for n in range(len(position.trucks)))


@answer("ZJ-3.7")
def everyone_can_tell_who_has_a_truck(position: Position, seat: int, took_truck: bool) -> bool:
    """`took_truck(seat)` says whether that player has taken a truck in this round."""
    return took_truck == position.has_truck[seat]


@answer("ZJ-7.3")
def the_end_stack_marks_the_last_round(position: Position, last_round: bool) -> bool:
    """It is the last round exactly when fewer than 15 tiles are face down."""
    return last_round == has_opened_the_end_stack(position)


@answer("ZJ-7.4")
def nobody_wins_before_the_end(position: Position, winners: tuple[int, ...]) -> bool:
    """While the game goes on, there is no winner."""
    return position.phase == "over" or winners == ()


@answer("ZJ-8.1")
def a_score_adds_up_the_zoo(position: Position, scores: tuple[int, ...]) -> bool:
    """Each score is the points for animals and for landscapes, less the cost of the barn."""
    return scores == all_scores(position)


@answer("ZJ-8.1")
def the_sheet_totals_the_score(position: Position, seat: int, score_sheet: ScoreSheet) -> bool:
    """The total of a score sheet is the player's score."""
    return score_sheet.total == score(position, seat)


@answer("ZJ-8.1")
def the_sheet_has_three_parts(position: Position, seat: int, score_sheet: ScoreSheet) -> bool:
    """A score sheet lists the animals, then the landscapes, then the barn, and nothing else."""
    parts = [lines_under(clause, score_sheet) for clause in ("ZJ-8.1", "ZJ-8.2", "ZJ-8.3")]
    in_parts = [item.clause.id for part in parts for item in part]
    return [item.clause.id for item in score_sheet.items] == in_parts


@answer("ZJ-8.1")
def an_enclosure_scores_by_its_animals(
    position: Position, seat: int, score_sheet: ScoreSheet
) -> bool:
    """Each enclosure with animals has a line, with its species, their number and their points."""
    due = []
    for number, enclosure in enumerate(position.enclosures[seat]):
        count = len(animals_in(enclosure))
        if count > 0:
            facts = {"enclosure": number, "species": species_among(enclosure)[0], "count": count}
            due.append(("animals", facts, points_for_animals(position, enclosure)))
    return [(x.reason, x.facts, x.points) for x in lines_under("ZJ-8.1", score_sheet)] == due


@answer("ZJ-8.1")
def assumed_points_say_so(position: Position, seat: int, score_sheet: ScoreSheet) -> bool:
    """A line is marked as assumed just if it is for 1, 2 or 5 animals on the usual scale."""
    is_the_usual_scale = position.rules.enclosure_points == (1, 2, 3, 4, 8, 12)
    for item in score_sheet.items:
        is_unconfirmed = item.reason == "animals" and item.facts["count"] in (1, 2, 5)
        if item.assumed != (is_the_usual_scale and is_unconfirmed):
            return False
    return True


@answer("ZJ-8.2")
def each_landscape_on_show_scores_2(position: Position, seat: int, score_sheet: ScoreSheet) -> bool:
    """Each type of landscape in the player's enclosures has one line, of 2 points."""
    due = [("landscape", {"tile": name}, 2) for name in landscapes_on_show(position, seat)]
    return [(x.reason, x.facts, x.points) for x in lines_under("ZJ-8.2", score_sheet)] == due


@answer("ZJ-8.3")
def each_sort_in_the_barn_costs_2(position: Position, seat: int, score_sheet: ScoreSheet) -> bool:
    """Each species and each type of landscape in the player's barn has one line, of -2 points."""
    due = [("barn", {"tile": name}, -2) for name in sorts_among(position.barns[seat])]
    return [(x.reason, x.facts, x.points) for x in lines_under("ZJ-8.3", score_sheet)] == due


@answer("ZJ-8.4")
def the_highest_score_wins(position: Position, winners: tuple[int, ...]) -> bool:
    """At the end, a player who alone has the highest score is the only winner."""
    if position.phase == "over" and len(highest_scorers(position)) == 1:
        return winners == highest_scorers(position)
    return True


@answer("ZJ-8.5")
def all_who_tie_share_the_win(position: Position, winners: tuple[int, ...]) -> bool:
    """At the end, if several players have the highest score, just those are the winners."""
    if position.phase == "over" and len(highest_scorers(position)) > 1:
        return winners == highest_scorers(position)
    return True
