"""Rules out a set of formulas, with queries that are as small as will do.

Each smaller query leaves something out, so what it rules out is ruled out. Only the whole query
gives an example.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from typing import Any, TypeAlias

from .hypotheses import Hypotheses, conjuncts
from .solver import Model, TimedOut, clashing, model_or_clash, unknowns_in
from .terms import (
    DEFINITIONS,
    TOTALS,
    Term,
    all_of,
    by_number,
    compare,
    inf,
    negated,
    replaced,
    same_truth,
    total,
    unknown,
)

Formulas: TypeAlias = frozenset[Term]
# In Z3's own units, which do not depend on the machine. Like the sizes, they change only the time.
EFFORTS = (300_000, 5_000_000)
LAST_EFFORTS = (50_000_000, 200_000_000, 800_000_000)
_LONG, _WIDE, _WIDE_WITH_NUMBERS = 12, 18, 64
_STRANGERS = (0, 4, 12, 40)
# Each set that cannot hold, under a formula of its goal, or under None if it is all hypotheses.
_CLASHES: dict[Term | None, list[Formulas]] = {}
_WHAT_WORKED: dict[Any, tuple[int, int]] = {}
_OUTLINES: Counter[tuple[Any, bool]] = Counter()  # for each form of goal, whether one served
_CAN_HOLD: set[Formulas] = set()


def example(given: Hypotheses, formulas: Formulas) -> Model | None:
    if _has_a_known_clash(given.parts, formulas):
        return None
    parts = frozenset(given.parts)
    small = frozenset([_shortened(x, parts) for x in formulas])
    slight = [x for x in formulas if x.unknowns.bit_count() <= _STRANGERS[1]]
    if 1 < len(slight) < len(formulas) and _is_ruled_out((), slight, EFFORTS[0], _STRANGERS[:1]):
        return None
    if _is_ruled_out_in_outline(parts, small):
        return None
    if not _has_a_busy_choice(small) and _is_ruled_out(parts, small, EFFORTS[0]):
        return None
    is_out = _is_ruled_out_in_turn(parts, small)
    if is_out or any(_is_ruled_out(parts, small, effort) for effort in EFFORTS):
        if not any(map(_is_a_long_inequation, formulas)):
            given.parts.update(conjuncts(negated(all_of(formulas))))  # too hard to prove twice
        return None
    for effort in LAST_EFFORTS[:-1]:
        with suppress(TimedOut):  # Z3's time varies widely, so a new start often beats going on
            return _whole_query(parts, formulas, effort)
    return _whole_query(parts, formulas, LAST_EFFORTS[-1])


def _whole_query(parts: Formulas, formulas: Formulas, effort: int) -> Model | None:
    found = model_or_clash(sorted(parts | formulas, key=by_number), effort)
    if callable(found):
        return found
    # A goal that needs every hypothesis often just shows that they cannot hold together.
    with suppress(TimedOut):
        found = clashing([x for x in found if x in parts], EFFORTS[1]) or found
    _note_clash(found, formulas)
    return None


def is_plainly_impossible(narrower: Hypotheses, given: Hypotheses) -> bool:
    """Whether what is new in the narrower hypotheses clashes with what was new before."""
    is_worth_a_try = 0 < len(given.newest) <= _LONG
    parts = narrower.newest | (narrower.parts & DEFINITIONS)
    return is_worth_a_try and _is_ruled_out(parts, given.newest, EFFORTS[1], [inf])


def _is_ruled_out(
    parts: Collection[Term], formulas: Any, effort: int, strangers: Any = (*_STRANGERS, inf)
) -> bool:
    if all_of(formulas) is False:
        return True
    formulas = frozenset([part for x in formulas for part in conjuncts(x)])
    if _has_a_known_clash(parts, formulas):
        return True
    # Goals of one form, such as one for each colour, mostly need as many hypotheses as each other.
    form = len(strangers), _form_of(formulas)
    first, known_effort = _WHAT_WORKED.get(form, (0, 0))
    effort = max(effort, known_effort)
    for tier, used in islice(enumerate(_slices(parts, formulas, strangers)), first, None):
        if (query := used | formulas) in _CAN_HOLD:
            continue
        try:
            clash = clashing(sorted(query, key=by_number), effort)
        except TimedOut:
            if effort == EFFORTS[0]:
                break  # more hypotheses would only make it harder
            continue
        if clash is not None:
            _note_clash(clash, formulas)
            _WHAT_WORKED[form] = tier, effort
            return True
        _CAN_HOLD.add(query)
    return False


def _form_of(formulas: Collection[Term]) -> Any:
    return tuple(
        sorted([(x.op, len(x.args), x.unknowns.bit_count(), x.has_numbers) for x in formulas])
    )


def _note_clash(clash: list[Term], formulas: Formulas) -> None:
    newest = max(formulas.intersection(clash), key=by_number, default=None)
    _CLASHES.setdefault(newest, []).append(frozenset(clash))


def _has_a_known_clash(parts: Collection[Term], formulas: Formulas) -> bool:
    clashes = [clash for x in (None, *formulas) for clash in _CLASHES.get(x, ())]
    return any(all([x in formulas or x in parts for x in clash]) for clash in reversed(clashes))


def _slices(parts: Collection[Term], formulas: Formulas, strangers: Any) -> Iterator[Formulas]:
    """Ever more hypotheses, by how many other unknowns they bring in.

    Most goals need few, and what is proved from few serves in other cases too.
    """
    own = _unknowns_of(formulas)
    if strangers[1:] and not any([x.has_numbers for x in formulas]):
        near = [x for x in parts if x.unknowns & own and not x.has_numbers]
        yield frozenset(near)
        own |= _unknowns_of(near)
    totals = _unknowns_of({TOTALS[x][0] for x in unknowns_in(own) if x in TOTALS})
    of_totals = [
        x for x in parts if x.unknowns & totals and x.unknowns.bit_count() <= _STRANGERS[1]
    ]
    half = max(own.bit_count() // 2, _WIDE)
    about_the_same = [x for x in parts if (x.unknowns & own).bit_count() >= half]
    for most in strangers:
        near = [x for x in parts if x.unknowns & own and (x.unknowns & ~own).bit_count() <= most]
        yield frozenset(near + of_totals + about_the_same if most else near)
        small = _STRANGERS[1] if most < _STRANGERS[-1] else _STRANGERS[2]
        own |= _unknowns_of([x for x in near if x.unknowns.bit_count() <= small])


def _unknowns_of(formulas: Collection[Term]) -> int:
    bits = 0
    for x in formulas:
        bits |= x.unknowns
    return bits


def is_a_long_equation(x: Term) -> bool:
    return x.op == "=" and len(x.args[0].args) >= _LONG


def _is_a_long_inequation(x: Any) -> bool:
    return isinstance(x, Term) and x.op == "not" and is_a_long_equation(x.args[0])


def _shortened(x: Any, parts: Formulas) -> Any:
    """A long inequation, less the given equation that has most of its terms."""
    if not _is_a_long_inequation(x):
        return x
    best: Any = total([(x.args[0].args[0], 1), (x.args[0].data, -1)])
    own = {*getattr(best, "args", ())}
    near = [y for y in parts if is_a_long_equation(y) and len(own & {*y.args[0].args}) > _LONG // 3]
    near.sort(key=by_number)
    ways = [total([(best, 1), (y.args[0], n), (y.data, -n)]) for y in near for n in (-1, 1)]
    best = min([best, *ways], key=lambda y: len(getattr(y, "args", ())))
    return negated(compare("=", best, 0))


def _has_a_busy_choice(formulas: Any) -> bool:
    """Whether many terms of a long inequation depend on one choice, which Z3 is slow to see."""
    terms = [y for x in formulas if _is_a_long_inequation(x) for y in x.args[0].args[0].args]
    uses = Counter(x for y in terms for x in unknowns_in(y.unknowns) if x.op == "choice")
    return max(uses.values(), default=0) >= _LONG // 2


def _is_ruled_out_in_turn(parts: Formulas, formulas: Any) -> bool:
    """Takes each option of the largest choice."""
    own = _unknowns_of([x for x in formulas if isinstance(x, Term)])
    choices = [x for x in unknowns_in(own) if x.op == "choice" and x.high >= _LONG]
    if not choices:
        return False
    choice = max(choices, key=lambda x: x.high)
    for option in range(int(choice.high) + 1):
        done = _with_option(choice, option)
        case = [replaced(x, done, choice.unknowns) for x in formulas]
        if False in case:
            continue
        given: Any = _replaced_parts(parts, choice, option)
        case = [_shortened(x, given) for x in case] if False not in given else [False]
        if not any(_is_ruled_out(given, case, effort) for effort in EFFORTS):
            return False
    return True


@lru_cache(maxsize=256)
def _replaced_parts(parts: Formulas, choice: Term, option: int) -> Formulas:
    done = _with_option(choice, option)
    return frozenset([y for x in parts for y in conjuncts(replaced(x, done, choice.unknowns))])


@cache
def _with_option(choice: Term, option: int) -> dict[Term, Any]:
    return {choice: option}


def _is_ruled_out_in_outline(parts: Formulas, formulas: Any) -> bool:
    """Forgets what the wide conjunctions say, except for which of them say the same."""
    wide = sorted(
        {y for x in formulas if isinstance(x, Term) for y in _wide_parts(x)}, key=by_number
    )
    if not wide or not any([getattr(x, "has_numbers", False) for x in formulas]):
        return False
    form = _form_of([x for x in formulas if isinstance(x, Term)])
    if _OUTLINES[form, False] > 1 and not _OUTLINES[form, True]:
        return False
    alike = [y for x in parts for y in _wide_parts(x) if y.unknowns in {z.unknowns for z in wide}]
    wide = sorted({*wide, *alike}, key=by_number)
    names: dict[Term, Term] = {}
    for x in wide:
        same = (names[y] for y in names if y.unknowns == x.unknowns and _are_alike(parts, x, y))
        names[x] = next(same, unknown("bool", f"wide {len(set(names.values()))}"))
    done, bits = _with_names(tuple(names.items())), _unknowns_of(wide)
    own = frozenset([y for x in parts for y in conjuncts(replaced(x, done, bits))])
    outline = [replaced(x, done, bits) for x in formulas]
    is_out = False in own or _is_ruled_out(own, outline, EFFORTS[1], _STRANGERS[:-1])
    _OUTLINES[form, is_out] += 1
    return is_out


@cache
def _with_names(names: tuple[tuple[Term, Term], ...]) -> dict[Term, Any]:
    return dict(names)


_UNLIKE: set[tuple[Term, Term]] = set()


def _are_alike(parts: Formulas, a: Term, b: Term) -> bool:
    if (a, b) not in _UNLIKE:
        if _is_ruled_out(parts, [negated(same_truth(a, b))], EFFORTS[1], _STRANGERS[:1]):
            return True
        _UNLIKE.add((a, b))
    return False


@cache
def _wide_parts(x: Term) -> Formulas:
    """The innermost conjunctions of many parts. It takes more parts where there are numbers."""
    if x.unknowns.bit_count() < _WIDE:
        return frozenset()
    inner = frozenset().union(*map(_wide_parts, x.args))
    is_wide = x.op == "and" and len(x.args) >= (_WIDE_WITH_NUMBERS if x.has_numbers else _WIDE)
    return frozenset([x]) if is_wide and not inner else inner
