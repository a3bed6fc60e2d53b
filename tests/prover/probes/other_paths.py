"""Values that one path makes, and that mean nothing on another."""


def a_pile_is_never_empty_if_a_long_one_loses_an_item(pile):
    if len(pile) > 1 and "a" not in pile:
        return True
    rest = list(pile)
    if len(pile) > 1:
        rest.remove("a")
    return len(rest) != 0


def a_removal_on_another_path_doubles_an_item(pile):
    if len(pile) > 1 and "a" not in pile:
        return True
    rest = list(pile)
    if len(pile) <= 1:
        pass
    else:
        rest.remove("a")
    return pile != ("b",) or rest.count("b") == 2


def a_missing_item_can_be_the_least(n):
    table, spots = {0: (0, 1), 1: (1, 0), 2: (1, 1)}, [(2, 2)]
    if 0 <= n <= 2:
        spots.append(table[n])
    if n not in table:
        return min(spots, key=lambda spot: spot[0]) == (0, 1)
    return True


def a_missing_item_can_be_found(n):
    prizes, names = {0: "a", 1: "b", 2: "c"}, []
    if n in prizes:
        names.append(prizes[n])
    if n > 2:
        return str(n) in names
    return True


def _spots(n):
    table = {0: (0, 1), 1: (1, 0), 2: (1, 1)}
    return [(2, 2)] + ([table[n]] if 0 <= n <= 2 else [])


def a_missing_item_can_be_the_greatest(n):
    return n in (0, 1, 2) or max(_spots(n)) == (0, 0)


def a_missing_item_ends_the_path_inside_a_handler(n):
    try:
        return n in (0, 1, 2) or min(_spots(n), key=lambda x: x[1]) == (0, 0)
    except ValueError:
        return True


def an_empty_list_holds_any_text(n):
    names = [("a", "b", "c")[n]] if n < 3 else []
    return n < 3 or f"{n}" in names


def the_length_of_sorted_keys_holds_on_another_path(m):
    if m < 3:
        sorted({("a", "b", "c")[m]: 0})
    return len([x for place, x in enumerate("abc") if m == place or m == place - 3]) == 1
