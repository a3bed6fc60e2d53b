"""Claims of the kinds that an earlier prover got wrong."""

import attrs


def _prefixes(xs):
    so_far = []
    for x in xs:
        so_far.append(x)
        yield so_far


def a_generator_ends_before_its_list_is_read(n, m):
    return [sum(p) for p in _prefixes((n, m))][0] == n + m


def _bills(n):
    late = n * (n == 3)
    owed = [n - late]
    yield owed
    owed[0] += late


def a_yielded_list_is_read_after_its_change(n):
    return sum([owed[0] for owed in _bills(n)]) == n


@attrs.frozen
class _Unset:
    late: int = attrs.field(init=False)


_UNSET = _Unset()


def an_unset_field_is_none():
    return _Unset().late is None


def an_unset_field_of_a_constant_is_none():
    return _UNSET.late is None


@attrs.frozen(eq=False)
class _Token:
    size: int


_ONE, _OTHER = _Token(1), _Token(1)


def instances_without_eq_are_compared_by_field(flag):
    return (_ONE if flag else _OTHER) == _ONE


class _NeverEqual:
    def __eq__(self, other):
        return False


@attrs.frozen(eq=False)
class _Heir(_NeverEqual):
    size: int


def an_inherited_eq_is_ignored(n):
    return _Heir(n) == _Heir(n)


@attrs.define
class _Draft:
    size: int


def two_names_for_one_draft_stay_apart(n):
    one = _Draft(n)
    other = one
    other.size = 9
    return one.size == n


def two_names_for_one_list_stay_apart(n):
    one = [n]
    other = one
    other.append(n)
    return len(one) == 1


def the_message_of_a_caught_error_is_empty(n):
    try:
        raise ValueError(f"not {n}")
    except ValueError as error:
        return str(error) == ""


def the_arguments_of_a_caught_error_are_empty(n):
    try:
        raise ValueError(f"not {n}")
    except ValueError as error:
        return error.args == ("",)


def startswith_takes_a_list():
    return "left".startswith(["l"])


def next_takes_a_view():
    return next({1: 2}.values()) == 2


def len_takes_a_keyword(few):
    return len(obj=few) >= 0


def get_takes_a_keyword():
    return {1: 2}.get(3, default=4) == 4


def a_function_takes_too_many_arguments(n):
    return _bills(n, n) is not None


def a_tuple_has_the_class_of_its_model(few):
    return few.__class__ is not tuple


def merged_ranges_start_alike(flag):
    return (range(1, 3) if flag else range(2, 3)).start == 1


@attrs.frozen
class _Poem:
    def lines(self):
        return """a
        b"""


def a_string_in_a_method_loses_its_indent():
    return _Poem().lines() == "a\n    b"


def unpacking_reads_a_generator_before_it_assigns(n):
    a = 0
    g = (a for _ in (1, 2))
    a, (p, q) = n, g
    return p == 0


_TABLE = ([1, 2], [3])
_TABLE_BY_NAME = {"a": 1}


def _spoil():
    _TABLE[0].clear()
    _TABLE_BY_NAME.clear()


def a_table_of_lists_never_changes():
    _spoil()
    return len(_TABLE[0]) == 2


def a_dict_never_changes():
    _spoil()
    return "a" in _TABLE_BY_NAME
