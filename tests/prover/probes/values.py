"""Numbers, truth values, text, tuples, sets and dicts."""

from fractions import Fraction


def two_views_of_values_are_equal(n):
    table = {0: n}
    return table.values() == table.values()


def tuples_of_views_are_equal(n):
    table = {0: n}
    return (table.values(),) == (table.values(),)


def a_view_equals_a_range(flag):
    return {0: 0}.keys() == range(flag + 0) or not flag


def equal_items_need_no_order(n):
    return max((None,) * n, default=None) is None


def the_greatest_of_some_sets_is_the_first(flag):
    chosen = {_ONE, _TWO} if flag else (_ONE,)
    other = {_TWO, _ONE} if flag else (_TWO,)
    return max(chosen) == _ONE and max(other) == _TWO


_ONE, _TWO = frozenset({1}), frozenset({2})


def a_set_keeps_its_order():
    return list({2, 1}) == [2, 1]


def a_set_tells_true_from_one(maybe):
    return len({maybe, 1}) == 2 or maybe is not True


def a_dict_keeps_its_first_value(n):
    return {n: "first", 1: "second"}[n] == "first"


def a_dict_keeps_its_last_key():
    return next(key for key in {1: 0, True: 0}) is True


def equal_dicts_have_one_order():
    return {1: 0, 2: 0} != {2: 0, 1: 0}


def a_list_can_be_looked_up():
    return [] not in {1: 2}


def sets_are_totally_ordered(name):
    return {name} <= {"a"} or {name} > {"a"}


def the_greatest_of_equals_is_the_last(flag):
    return max(flag, 1) is not True


def a_truth_value_stays_one_when_multiplied(flag):
    return flag * 1 is flag


def a_truth_value_stays_one_in_abs(flag):
    return type(abs(flag)) is bool


def merging_turns_true_into_one(n, flag):
    return type(True if flag else n) is int


def equal_tuples_are_merged(flag):
    return ((1, 0) if flag else (True, 0))[0] is not True


def _same(x):
    return x


def equal_calls_are_one_call():
    return _same((1,))[0] is not True and _same((True,))[0] is not True


def or_gives_a_truth_value(n):
    return (n or False) in (True, False)


def and_gives_its_last_part(maybe):
    return (maybe and 5) in (5, 0)


def division_rounds_towards_zero(n):
    return -(n // 2) == -n // 2


def a_remainder_is_never_negative(n):
    return n % -2 >= 0


def division_by_a_truth_value_is_safe(n, flag):
    return n // flag == n


def a_power_is_whole():
    return type(2**-1) is int


def a_fraction_keeps_its_sign_on_top(n):
    return n == 0 or Fraction(1, n) > 0


def fractions_are_compared_by_their_parts(n):
    return Fraction(2 * n, 2) != Fraction(n)


def a_negative_count_gives_a_negative_length(n):
    return len(("a",) * n) == n


def a_slice_wraps_round_twice(pile, n):
    return n >= 0 or len(pile[n:]) == -n


def a_slice_to_minus_zero_is_whole(few, n):
    return n != 0 or few[:-n] == few


def an_index_wraps_round(pile):
    return not pile or pile[-2] in pile


def a_reversed_slice_keeps_its_ends(n):
    return (1, 2, 3)[2:0:-1] == (3, 2, 1)


def piles_are_equal_by_their_counts(pile):
    return pile == tuple(reversed(pile))


def a_pile_twice_is_sorted(pile):
    return list(pile + pile) == sorted(pile + pile)


def a_list_equals_a_tuple(pile):
    return list(pile) == pile


def text_is_searched_by_letter(word):
    return ("ab" in word) == ("a" in word)


def the_empty_text_is_counted_as_a_letter(word):
    return word.count("") == 0


def texts_with_unknown_parts_are_equal(n, m):
    return f"{n}" == f"{m}"


def texts_with_unknown_parts_are_one_item(n, m):
    return len({f"{n}", f"{m}"}) == 1


def joined_letters_lose_their_separator(pile):
    return len("-".join(pile)) == len(pile)


def a_truth_value_is_written_as_a_number(flag):
    return f"{flag}" in ("0", "1")


def reversed_sorting_swaps_equals():
    return sorted(("a", "b"), key=len, reverse=True) == ["b", "a"]


def a_shorter_tuple_is_less(few):
    return len(few) != 1 or few < (0, 0)


def equal_numbers_are_one_object(n):
    return n + 1000 is n + 1000


def index_counts_only_distinct_items(pile):
    return "b" not in pile or pile.index("b") <= 1


def a_range_holds_its_end(n):
    return n < 0 or n in range(3)


def a_length_that_held_on_another_path_holds_here(n):
    if -3 <= n - 1 <= 2:
        sorted([("a", "b", "c")[n - 1]])
    found = [x for i, x in enumerate("abc") if n - 1 == i or n - 1 == i - 3]
    return len(found) == 1


def a_length_after_remove_holds_on_another_path(n):
    if -3 <= n - 1 <= 2:
        xs = [("d", "e", "f")[n - 1], "g"]
        xs.remove("g")
    pile = ()
    for i, x in enumerate("def"):
        pile += (x,) * (n - 1 == i or n - 1 == i - 3)
    return len(list(pile)) == 1


def any_stops_at_the_first_item_of_a_set():
    return any((1, 2)[i] for i in {1, 8})


def a_set_is_summed_with_its_duplicates(n, m):
    return sum(x for x in {n, m}) == n + m


def a_frozen_set_differs_from_a_set(pile):
    return frozenset(pile) != set(pile)


def a_union_is_frozen_if_either_part_is(pile):
    return type(set(pile) | frozenset(pile)) is frozenset


def a_subset_is_strict(pile):
    return not set(pile).issubset(pile)


def divmod_rounds_towards_zero(n):
    return divmod(n, 2)[1] * n >= 0


def a_set_in_a_set_is_frozen(name):
    return len({(name, {name})}) == 1


def a_truth_value_starts_a_count_as_itself():
    return next(enumerate("a", True))[0] is True


def equal_ranges_are_two_keys():
    return len({range(0), range(1, 1)}) == 2


def a_fraction_is_another_key_than_its_number(n):
    return len({Fraction(2 * n, 2), n}) == 2


def the_last_of_equal_keys_is_least(n):
    return min((n, -n), key=abs) == -n


def a_word_is_a_tuple_of_its_letters(word):
    return word == tuple(word)


def a_slice_of_a_word_is_a_word_of_its_own(word):
    return word[:1] + word[2:] == word


def an_unknown_index_of_a_dict_wraps_round(n):
    return n not in (0, -1) or {0: True}[n]
