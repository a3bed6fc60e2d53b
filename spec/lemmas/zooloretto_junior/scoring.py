"""Section 8: scores and the winner."""

from typing import Annotated, Any

from spec.checker.lemma import integers, lemma, tuples
from spec.checker.terms import Answers, assume, opaque, opaques, same, stand_in, summarised
from spec.lemmas.zooloretto_junior.terms import PHASES, PLAYERS, EachTile, Kinds
from tablelaw import zooloretto_junior as zj
from tablelaw.zooloretto_junior._pieces import Enclosure
from tablelaw.zooloretto_junior._scoring import enclosure_points, zoo_points

Scores = Annotated[tuple[int, ...], tuples(integers(), "players")]
USUAL = zj.Rules()


@lemma("ZJ-1.3", "ZJ-8.1")
def an_enclosure_scores_by_its_animals_babies_included(
    kinds: Kinds, scale: Annotated[tuple[int, ...], tuples(integers(), 6)]
) -> bool:
    """post: _"""
    assume(sum(kinds) <= 6)
    pen, animals = Enclosure(opaque("species"), kinds), sum(kinds[:4])
    readings = [(USUAL, (1, 2, 3, 4, 8, 12)), (stand_in(zj.Rules, enclosure_points=scale), scale)]
    return all(
        [
            enclosure_points(pen, rules) == sum([(animals == n + 1) * table[n] for n in range(6)])
            for rules, table in readings
        ]
    )


@lemma("ZJ-8.1", "ZJ-8.2", "ZJ-8.3")
def a_zoo_gains_two_for_each_landscape_type_and_loses_two_for_each_type_in_the_barn(
    kinds: Annotated[tuple[tuple[int, ...], ...], tuples(tuples(integers(0), 7), 3)],
    points: Annotated[tuple[int, ...], tuples(integers(), 3)],
    barn: EachTile,
) -> bool:
    """Each enclosure carries its number in place of its species.

    post: _
    """
    zoo = tuple([Enclosure(number, kinds[number]) for number in range(3)])
    with summarised(zj, enclosure_points=lambda pen, rules: rules is USUAL and points[pen.species]):
        score = zoo_points(zoo, barn, USUAL)
    shown = [any([pen[landscape] > 0 for pen in kinds]) for landscape in (4, 5, 6)]
    species_kept = [any([count > 0 for count in barn[4 * at : 4 * at + 4]]) for at in range(7)]
    kept = species_kept + [count > 0 for count in barn[28:]]
    return score == sum(points) + 2 * sum(shown) - 2 * sum(kept)


@lemma("ZJ-8.1", "ZJ-8.2", "ZJ-8.3", players=PLAYERS)
def each_seat_scores_its_own_zoo_and_barn(players: int, points: Scores) -> bool:
    """post: _"""
    barns = opaques("barn", players)
    state = stand_in(zj.State, enclosures=tuple(range(players)), barns=barns)

    def scoring(seat: int, barn: Any, rules: Any) -> int | None:
        return points[seat] if barn is barns[seat] and rules is state.rules else None

    with summarised(zj, zoo_points=scoring):
        return same(zj.scores(state), points)


@lemma("ZJ-8.4", "ZJ-8.5", players=PLAYERS, phase=PHASES)
def all_who_have_the_highest_score_win_and_nobody_before_the_end(
    players: int, phase: str, points: Scores
) -> bool:
    """post: _"""
    state, scoring = stand_in(zj.State, phase=phase), Answers(points)
    with summarised(zj, scores=scoring):
        winners = zj.winners(state)
    if phase != "over":
        return winners == ()
    best = [seat for seat in range(players) if all([points[seat] >= other for other in points])]
    return scoring.asked(state) and same(winners, best)
