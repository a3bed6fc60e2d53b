"""Loops, slices and sums as a rule would have them, each wrong at some edge."""


def a_product_that_leaves_three_is_positive(n, m):
    return (n * m) % 4 != 3 or n * m > 0


def a_tie_of_keys_goes_to_the_last(n, m):
    return min([(n, 1), (m, 0)], key=lambda x: (abs(x[0]), -x[1]))[1] == (abs(n) < abs(m))


def a_filter_caps_the_greatest(few):
    return max([x for x in few if x < 2], default=-9) == min(max(few, default=-9), 1)


def the_median_is_never_at_the_limit(n, m):
    return sorted([n, 0, m])[1] * n >= 0 and sorted([n, 0, m])[1] != -3


def weights_never_cancel(pile):
    return sum({"a": -2, "b": 3}[x] for x in pile) != 0 or not pile


def three_slices_make_the_whole(pile, n, m):
    return len(pile[:n] + pile[n:m] + pile[m:]) == len(pile)


def two_slices_are_one(word, n):
    return word[n:][:1].count("b") == word[n : n + 1].count("b")


def a_slice_moves_every_index_by_one(pile):
    return "b" not in pile[1:] or pile[1:].index("b") == pile.index("b") - 1


def a_range_can_have_a_negative_length(n):
    return len(range(-1, n)) == n + 1


def no_item_equals_the_one_before(pile):
    previous = None
    for x in pile:
        if x == previous == "b":
            return False
        previous = x
    return True


def a_second_pass_undoes_nothing(pile):
    odd = False
    for _ in pile[:4]:
        odd = not odd
    return odd == bool(pile)


def a_loop_never_gets_to_its_third_pass(pile):
    seen = 0
    for x in pile:
        if x == "a":
            continue
        seen = min(seen + 1, 3)
        if seen == 3:
            break
    return seen < 3


def a_change_never_takes_three_passes_to_arrive(pile):
    a = b = c = 0
    for _ in pile:
        a, b, c = 1, a, b
    return c == 0


def only_the_first_name_is_seen_twice(pile):
    seen = frozenset()
    for x in pile:
        if x in seen:
            return x == "a"
        seen = seen | {x}
    return True


def an_inner_loop_forgets_the_outer_pass(pile, word):
    found = False
    for x in pile:
        for y in word:
            if found:
                return False
            if x != y:
                found = True
    return True


def continue_skips_no_item(few, n):
    kept = []
    for x in (*few, n):
        if x in kept:
            continue
        kept.append(x)
    return len(kept) == len(few) + 1


def merged_lists_have_one_order(flag, pile):
    items = [*pile, "c"] if flag else ["c", *pile]
    return items[-1] == "c"
