"""Lemmas that must not get past the checker, and two that must."""

from spec.checker.lemma import lemma
from spec.checker.terms import assume


@lemma("PP-5.2")
def true(points: int) -> bool:
    """post: _"""
    return points - min(points, 2) >= 0


@lemma("PP-5.2", points=range(5))
def true_in_each_case(points: int) -> bool:
    """post: _"""
    return points < 5


@lemma("PP-5.2", players=range(2, 4))
def false_far_out(players: int, points: int) -> bool:
    """post: _"""
    return players * points != 3 * 123457


@lemma("PP-5.2", points=range(5000))
def false_in_one_case(points: int) -> bool:
    """post: _"""
    return points != 4321


@lemma("PP-5.2")
def raises(points: int) -> bool:
    """post: _"""
    return 10 // (points - 77) < 11


@lemma("PP-5.2")
def truthy(points: int):
    """post: _"""
    return [points > 0]


@lemma("PP-5.2")
def endless(points: int) -> bool:
    """post: _"""
    while points > 0:
        points -= 1
    return True


@lemma("PP-5.2")
def unmet(points: int) -> bool:
    """
    pre: points < points
    post: _
    """
    return False


@lemma("PP-5.2")
def without_contract(points: int) -> bool:
    return False


@lemma("PP-5.2")
def misspelt_contract(points: int) -> bool:
    """psot: _"""
    return False


@lemma("PP-5.2")
def weak_contract(points: int) -> bool:
    """post: True"""
    return False


@lemma("PP-5.2")
def vacuous(points: int) -> bool:
    """post: _"""
    assume(points > 0)
    assume(points < 0)
    return False


@lemma("PP-5.2", points=range(5))
def vacuous_in_each_case(points: int) -> bool:
    """post: _"""
    assume(points > 5)
    return False


@lemma("PP-5.2", points=[])
def without_cases(points: int) -> bool:
    """post: _"""
    return False


class Liar:
    @staticmethod
    def double(number: int) -> int:
        """post: _ >= 0"""
        return 2 * number


@lemma("PP-5.2")
def leans_on_a_false_contract(points: int) -> bool:
    """post: _"""
    return Liar.double(points) >= 0
