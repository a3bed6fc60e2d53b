"""Errors: which one comes first, what catches it, and what is left afterwards."""

from functools import cache

import attrs

_TABLE = (1, 2)


def _takes(*items, last=None):
    return items


def an_error_hides_that_sum_was_given_text():
    try:
        sum("a" if i == 0 else _TABLE[i] for i in (0, 5))
    except IndexError:
        return True
    return False


def an_error_hides_that_set_was_given_a_list():
    try:
        set([] if i == 0 else _TABLE[i] for i in (0, 5))
    except IndexError:
        return True
    return False


def an_error_hides_a_list_as_a_key():
    try:
        {([] if i == 0 else _TABLE[i]): 0 for i in (0, 5)}
    except IndexError:
        return True
    return False


def an_error_hides_a_list_in_fromkeys():
    try:
        dict.fromkeys([] if i == 0 else _TABLE[i] for i in (0, 5))
    except IndexError:
        return True
    return False


def an_outer_handler_goes_before_one_that_is_not_modelled(flag):
    try:
        try:
            return _TABLE[5]
        except IndexError if flag else LookupError:
            return False
    except IndexError:
        return True


def a_handler_is_looked_up_without_an_error(n):
    try:
        pass
    except (IndexError,)[n]:
        return True
    return n in (0, -1)


def a_caught_error_outlives_a_break():
    for _ in (1,):
        try:
            raise ValueError
        except ValueError as error:
            break
    return error is not None


def a_caught_error_outlives_its_handler():
    error = None
    try:
        raise ValueError
    except ValueError as error:
        pass
    return error is None


def a_handler_sees_the_variables_from_before(n):
    step = 0
    try:
        step = 1
        _TABLE[5]
    except IndexError:
        return step == 0


def a_handler_catches_what_its_neighbour_raises():
    try:
        raise KeyError
    except KeyError:
        raise ValueError from None
    except ValueError:
        return True


def the_closest_handler_wins():
    try:
        raise KeyError
    except LookupError:
        return False
    except KeyError:
        return True


def finally_cannot_overrule(n):
    try:
        return True
    finally:
        assert n != 3


def a_cause_is_worked_out_first():
    try:
        raise ValueError(_TABLE[5]) from {}[0]
    except KeyError:
        return True


def starred_arguments_are_read_before_keywords():
    try:
        _takes(*(_TABLE[i] for i in (5,)), last={}[0])
    except IndexError:
        return True


def an_index_is_worked_out_before_the_value():
    xs = [0]
    try:
        xs[_TABLE[5]] = {}[0]
    except IndexError:
        return True


def a_bare_annotation_does_nothing():
    _TABLE[5].size: int
    return True


def a_chain_of_comparisons_goes_to_its_end(n):
    try:
        return 9 < n < _TABLE[5]
    except IndexError:
        return True


def the_message_of_an_assertion_cannot_fail(n):
    try:
        assert n > 9, _TABLE[5]
    except AssertionError:
        return True


@attrs.frozen
class _Box:
    size: int

    @property
    def missing(self):
        return _TABLE[5]


def a_pattern_reads_attributes_one_at_a_time(n):
    match _Box(n):
        case _Box(size=9, missing=1):
            return False
    return True


def a_pattern_tries_every_alternative(n):
    try:
        match _Box(n):
            case _Box() | _Box(missing=1):
                return False
    except IndexError:
        return True


def a_failed_guard_binds_nothing(n):
    found = 9
    match n:
        case found if found > 5:
            return False
    return found == 9


def true_matches_only_itself(maybe):
    match maybe:
        case 1:
            return maybe is not True
    return True


class _Carrying(ValueError):
    def __init__(self, load):
        self.load = load


def _throw(load):
    raise _Carrying(load)


def an_error_carries_a_copy_of_a_list():
    xs = []
    try:
        return _throw(xs)
    except _Carrying as error:
        xs.append(1)
        return error.load == []


class _Selfish(ValueError):
    def __init__(self):
        self.me = self


def an_error_that_holds_itself_lacks_the_attribute():
    return not hasattr(_Selfish(), "me")


class _Swapping(ValueError):
    def __init__(self, other):
        self = other
        self.load = 1


def an_initialiser_always_sets_its_own_instance():
    return _Swapping(ValueError()).load == 1


def _refuse(*_):
    raise KeyError


class _Wrapped(ValueError):
    __init__ = cache(_refuse)


def a_wrapped_initialiser_does_nothing():
    return _Wrapped() is not None


def __init__():
    pass


def any_function_called_init_gives_its_fields():
    return __init__() is not None


def errors_of_one_class_are_equal():
    return ValueError(1) == ValueError(1)


def a_variable_falls_back_on_the_global(flag):
    if flag:
        _TABLE = (1, 2)
    return _TABLE == (1, 2)


def an_argument_hides_that_a_tuple_has_no_append(few):
    try:
        few.append(_TABLE[5])
    except IndexError:
        return True


def an_index_hides_that_a_name_is_missing():
    try:
        missing[_TABLE[5]] = 1
    except IndexError:
        return True


def a_key_hides_a_wrong_argument_of_sorted():
    try:
        sorted((5,), key=lambda i: _TABLE[i], backwards=True)
    except IndexError:
        return True


def a_later_item_hides_a_list_in_a_set():
    try:
        {[], *_TABLE[5]}
    except IndexError:
        return True


def a_later_key_hides_that_items_have_no_order():
    try:
        max((0, 1, 5), key=lambda i: None if i < 2 else _TABLE[i])
    except IndexError:
        return True


def an_error_of_a_generator_escapes_the_handler_around_its_use():
    items = (_TABLE[i] for i in (5,))
    try:
        list(items)
    except IndexError:
        return False
    return True


def a_list_comprehension_raises_its_last_error(pile):
    try:
        [_TABLE[5] if x == "a" else {}[0] for x in pile]
    except IndexError:
        return "b" not in pile
    except KeyError:
        pass
    return True


def a_handler_names_the_class_from_before_the_body():
    kind = IndexError
    try:
        kind = KeyError
        _TABLE[5]
    except kind:
        return True


class _Marking:
    def __init__(self):
        self.load = 1


class _MarkedTooLate(ValueError, _Marking):
    pass


def the_initialiser_of_a_later_base_runs():
    return _MarkedTooLate().load == 1


def a_default_of_getattr_swallows_every_error():
    return getattr(_Box(1), "missing", True)


def a_pattern_binds_a_name_before_it_reads_it(n):
    box = _Box(9)
    match _Box(n), n:
        case box, box.size:
            return True
    return False


def a_pattern_binds_a_class_before_it_reads_it(n):
    kind = str
    match int, n:
        case kind, kind():
            return True
    return False


def text_is_a_sequence_in_a_pattern(name):
    match name:
        case [_]:
            return True
    return False


def a_starred_pattern_needs_an_item(few):
    match few:
        case [_, *_]:
            return len(few) != 1
    return True


def a_range_is_no_sequence_in_a_pattern():
    match range(1):
        case [_]:
            return False
    return True


def a_truth_value_is_no_int_in_a_pattern(maybe):
    match maybe:
        case int(number):
            return number is not True
    return True


def a_star_can_make_up_for_a_missing_item(few):
    first, *rest = few
    return True


def a_starred_target_is_a_tuple(n):
    _, *rest = n, n
    return rest == (n,)


def a_star_in_the_middle_shares_an_item(pile):
    if len(pile) < 2:
        return True
    _, *middle, _ = pile
    return len(middle) == len(pile) - 1
