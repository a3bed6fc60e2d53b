"""Iterators, which are lazy and can be used only once, and the scopes of comprehensions."""

_TABLE = (1, 2)


def _same(x):
    return x


def _past_the_first(items):
    rest = iter(items)
    next(rest)
    return rest


def a_returned_iterator_starts_again(n):
    return list(_past_the_first((n, 7))) == [n, 7]


def _counted(items):
    rest = map(abs, items)
    if sum(rest) < 0:
        raise ValueError
    return rest


def a_returned_iterator_is_full_again(few):
    return len(list(_counted(few))) == len(few)


def an_iterator_can_be_summed_twice(few):
    items = iter(few)
    return sum(items) == sum(items)


def membership_leaves_an_iterator_whole(n):
    items = reversed((n, 9))
    return 9 in items and 9 in items


def zip_reads_one_iterator_twice():
    items = iter((1, 2))
    return list(zip(items, items)) == [(1, 1), (2, 2)]


def an_iterator_serves_every_equal_item(pile):
    ones = iter((1,))
    return sum([sum(ones) for _ in pile if _ == "a"]) == pile.count("a")


def an_iterator_serves_every_pass(pile):
    ones = iter((1,))
    for x in pile:
        if x == "a" and not any(ones):
            return False
    return True


def an_iterator_serves_every_key():
    ones = iter((1,))
    return min((5, 6), key=lambda x: sum(ones)) == 5


def a_helper_leaves_an_iterator_whole(few):
    items = iter(few)
    return list(_same(items)) == list(_same(items))


def a_generator_reads_a_variable_early(n):
    items = (n for _ in (1,))
    n = 9
    return next(items) != 9


def a_generator_reads_a_shadowed_variable_early(n):
    items = (n + sum([n for n in (0,)]) for _ in (1,))
    n = 9
    return next(items) != 9


def a_generator_reads_a_variable_of_its_key_early(n):
    items = (n + min((0,), key=lambda n: n) for _ in (1,))
    n = 9
    return next(items) != 9


def a_generator_that_max_gives_back_was_read_early(n):
    items = max((n for _ in (1,)), (), key=lambda _: 0)
    n = 9
    return next(items) != 9


def generators_in_a_loop_keep_their_own_item():
    return [sum(g) for g in [(x for _ in (1,)) for x in (1, 2)]] == [1, 2]


def a_loop_cannot_change_what_its_generator_reads(n):
    seen = 0
    for x in (n for _ in (1, 2)):
        seen, n = x, 9
    return seen != 9


def a_comprehension_leaks_its_variable(n):
    [n for n in (9,)]
    return n == 9


def a_skipped_inner_loop_binds_its_variable(flag):
    found = [x for x in (1, 2) if x == 1 or y == 6 for y in ((5, 6) if flag else (5,))]
    return 2 in found


def an_inner_loop_binds_items_that_are_not_there(flag):
    inner = [y for y in (5, 6) if y == 5 or flag]
    return 2 in [x for x in (1, 2) if x == 1 or y == 6 for y in inner]


def _one_then_an_error():
    yield 1
    raise ValueError


def equal_items_all_yield_before_the_first_error(pile):
    if pile.count("a") < 2:
        return True
    seen = 0
    for _ in (y for x in pile for y in _one_then_an_error()):
        seen += 1
        if seen == 2:
            return True
    return False


def any_looks_past_an_error(n):
    return any(_TABLE[i] == 1 for i in (n, 0))


def all_raises_after_it_has_stopped():
    try:
        all(_TABLE[i] == 9 for i in (0, 5))
    except IndexError:
        return True
    return False


def an_unused_generator_raises():
    try:
        _ = (_TABLE[5] for _ in (1,))
    except IndexError:
        return True
    return False


def a_generator_waits_with_its_first_iterable(maybe):
    _ = (x for x in maybe)
    return True


def an_empty_iterator_is_false():
    return not iter(())


def enumerate_starts_anywhere_if_empty():
    return list(enumerate((), "a")) == []


def strict_zip_stops_at_the_shorter(few):
    return len(list(zip(few, (1, 2), strict=True))) == len(few)


def _until_zero(items):
    for x in items:
        if x == 0:
            return
        yield x


def a_generator_goes_on_after_return(few):
    return list(_until_zero(few)) == [x for x in few if x]


def a_pass_that_sets_a_flag_stands_for_all(pile):
    is_odd = False
    for x in pile:
        if x == "a":
            is_odd = not is_odd
    return is_odd == ("a" in pile)


def equal_items_are_counted_once(pile):
    count = 0
    for _ in pile:
        count += 1
    return count <= 2


def a_loop_over_nothing_binds_its_variable(pile):
    for x in pile:
        pass
    return x in ("a", "b")


def repeated_items_keep_together(pile):
    twice = [y for x in pile for y in (x, "-")]
    return twice[:2] != ["a", "-"] or pile.count("a") < 2


def iter_copies_an_iterator(few):
    items = iter(few)
    return list(iter(items)) == list(items)


def _twice_over(items):
    yield items
    yield items


def a_yielded_iterator_is_new_each_time(few):
    return [sum(items) for items in _twice_over(iter(few))] == [sum(few)] * 2


def _or_else(items, flag):
    return items if flag else items


def an_iterator_on_both_paths_is_new(few, flag):
    items = iter(few)
    return list(_or_else(items, flag)) == list(items)


def a_default_of_next_is_new(few):
    items = iter(few)
    return list(next(iter(()), items)) == list(items)


def break_leaves_an_iterator_whole(few):
    items = iter(few)
    for _ in items:
        break
    return len(list(items)) == len(few)


def a_generator_keeps_a_variable_that_a_pattern_binds(n):
    items = (n for _ in (1,))
    match 9:
        case n:
            pass
    return next(items) != 9


def a_generator_keeps_a_variable_from_the_pass_before(n):
    items, total = (), 0
    for step in (1, 2):
        total += sum(items)
        items = (step for _ in (1,))
    return total == 1


def an_inner_loop_cannot_rebind_the_outer_variable():
    return [x for x in (1,) for _ in (1, 2) if x == 1 for x in (5,)] == [5, 5]


def a_sum_of_text_stays_the_same_in_every_pass(pile, n):
    text = f"{n}"
    for x in pile:
        text += x
    return text == f"{n}"


def a_generator_of_an_inner_loop_is_used_at_once():
    return [y for x in (1,) for y in (x for _ in (1, 2)) for x in (5,)] == [1, 1]
