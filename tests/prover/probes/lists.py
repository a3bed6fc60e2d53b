"""Lists that change, and whatever else might refer to them."""

from functools import cache


def _same(x):
    return x


def a_bound_method_keeps_the_old_list(n):
    xs = []
    count = _same(xs.count)
    xs.append(n)
    return count(n) == 0


def map_keeps_the_old_list(n):
    xs = []
    counts = map(xs.count, (n,))
    xs.append(n)
    return list(counts) == [0]


def a_generator_keeps_the_old_list(n):
    xs = []
    items = (x for x in xs)
    xs.append(n)
    return list(items) == []


def a_loop_keeps_the_old_list(n):
    xs = [n]
    passes = 0
    for _ in xs:
        passes += 1
        if passes == 1:
            xs.append(n)
    return passes == 1


def a_tuple_keeps_the_old_list(n):
    xs = []
    pair = xs, n
    xs.append(n)
    return pair[0] == []


def or_gives_a_copy(n):
    xs = [n]
    ys = xs or None
    xs.append(n)
    return ys == [n]


def a_pattern_gives_a_copy(n):
    xs = [n]
    match xs:
        case ys:
            xs.append(n)
    return ys == [n]


def one_assignment_makes_two_lists(n):
    xs = ys = []
    xs.append(n)
    return ys == []


def repeated_rows_are_copies(n):
    rows = [[0]] * 2
    rows[0][0] = n
    return rows[1] == [0]


def adding_in_place_makes_a_new_row(n):
    rows = [[0]] * 2
    rows[0] += [n]
    return rows[1] == [0]


def _grown(xs):
    xs += [1]
    return xs


def adding_to_a_parameter_makes_a_new_list():
    xs = [0]
    _grown(xs)
    return xs == [0]


def a_set_is_not_changed_in_place(name):
    one = {name}
    other = one
    other |= {"c"}
    return "c" not in one


def a_shadowed_list_makes_a_copy(n):
    list = _same
    xs = [n]
    ys = list(xs)
    ys.append(n)
    return xs == [n]


def _collected(x, found=[]):
    found.append(x)
    return len(found)


def a_default_list_is_new_each_time():
    return _collected(1) == _collected(1)


@cache
def _shared_table():
    return [1, 2]


_shared_table().clear()


def a_remembered_list_is_as_it_was_made():
    return _shared_table() == [1, 2]


def a_comprehension_sets_an_item_of_a_copy(n):
    xs = [9]
    [0 for xs[0] in (n,)]
    return xs == [9]


def remove_takes_every_equal_item(pile):
    xs = [*pile, "a"]
    xs.remove("a")
    return "a" not in xs


def remove_tells_true_from_one():
    xs = [True, 1]
    xs.remove(1)
    return xs[0] is True


def swapping_through_an_index_uses_the_old_index():
    xs = [1, 0]
    xs[0], xs[xs[0]] = 0, 5
    return xs == [0, 5]


def a_negative_index_cannot_be_set(n):
    xs = [0, 0, 0, 0]
    xs[n] = 1
    return n >= 0 or xs == [0, 0, 0, 0]


def a_comprehension_cannot_shadow_tuple(n):
    xs = []
    kept = [tuple(xs) for tuple in (_same,)]
    xs.append(n)
    return len(kept[0]) == 0


def a_target_of_equal_passes_is_set_twice(pile):
    if pile.count("a") != 1:
        return True
    xs, i = [0, 0], 0
    for xs[i], i in [(5, 1) for x in pile if x == "a"]:
        pass
    return xs == [5, 5]


def unpacking_makes_a_copy(n):
    xs = [n]
    ys, _ = xs, 0
    xs.append(n)
    return ys == [n]


def two_assignments_unpack_two_lists(n):
    xs, _ = ys, _ = [], 0
    xs.append(n)
    return ys == []


def iter_keeps_the_old_list(n):
    xs = []
    items = iter(xs)
    xs.append(n)
    return list(items) == []


def a_loop_over_a_generator_keeps_the_old_list(n):
    xs, passes = [n], 0
    for _ in (x for x in xs):
        passes += 1
        if passes == 1:
            xs.append(n)
    return passes == 1


def a_loop_over_a_list_misses_a_change_of_an_item(n):
    xs, last = [0, 0], None
    for last in xs:
        xs[1] = n
    return last == 0


def a_list_in_a_list_is_a_copy(n):
    xs, rows = [], []
    rows.append(xs)
    xs.append(n)
    return rows == [[]]


def a_default_of_max_is_a_copy(n):
    xs = []
    ys = max((), default=xs)
    xs.append(n)
    return ys == []


def a_list_is_as_before_in_a_handler(n):
    xs = []
    try:
        xs.append(n)
        raise ValueError
    except ValueError:
        return xs == []


@cache
def _shared_rows():
    return ({"a": 1},)


_shared_rows()[0].clear()


def a_remembered_tuple_of_dicts_is_as_it_was_made():
    return "a" in _shared_rows()[0]
