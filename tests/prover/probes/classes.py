"""Classes, their attributes, and functions that remember or close over something."""

import enum
from collections.abc import Sequence
from functools import cache, wraps

import attrs


@attrs.frozen
class _Box:
    size: int


def a_class_lacks_what_its_metaclass_has():
    return not hasattr(_Box, "mro")


@attrs.frozen
class _HashedApart:
    size: int
    note: int = attrs.field(eq=False, hash=True)


def equal_instances_have_one_hash():
    return _HashedApart(1, 2) in {_HashedApart(1, 3)}


@attrs.frozen(unsafe_hash=False, slots=False)
class _HashedByIdentity:
    size: int


def an_instance_is_hashed_by_its_fields(n):
    return _HashedByIdentity(n) in {_HashedByIdentity(n)}


@attrs.frozen
class _NoTruth:
    __bool__ = None


def a_method_that_is_switched_off_is_absent():
    return bool(_NoTruth())


@attrs.frozen
class _Empty:
    def __len__(self):
        return 0


def every_instance_is_true():
    return bool(_Empty())


@attrs.frozen
class _Checked:
    size: int

    def __attrs_post_init__(self):
        raise ValueError


def nothing_runs_after_the_fields_are_set(n):
    return _Checked(n).size == n


@attrs.frozen
class _ByParity:
    size: int = attrs.field(eq=lambda size: size % 2)


def a_key_for_equality_is_ignored(n):
    return _ByParity(n) != _ByParity(n + 2)


@attrs.frozen
class _Bigger(_Box):
    pass


def a_subclass_equals_its_base(n):
    return _Bigger(n) == _Box(n)


@attrs.frozen
class _Doubling:
    size: int = attrs.field(converter=lambda size: 2 * size)
    other: int = 0


def evolve_does_not_convert_again(n):
    return attrs.evolve(_Doubling(n), other=1).size == 2 * n


@attrs.frozen
class _Narcissus:
    me: object = attrs.field(default=attrs.Factory(lambda self: self, takes_self=True))
    size: int = 1


def a_default_keeps_a_half_made_instance():
    return _Narcissus().me.size != 1


class _Agreeable(type):
    def __eq__(cls, other):
        return True

    __hash__ = type.__hash__


class _Anything(metaclass=_Agreeable):
    pass


def a_class_equals_no_number(n):
    return not _Anything == n


_ROW_OR_NONE = list[int] | None


def a_generic_class_stands_for_its_argument(n):
    return isinstance(n, _ROW_OR_NONE)


class _Rank(enum.IntEnum):
    LOW = 1


class _Odd(enum.IntEnum):
    ONE = 1
    __add__ = None


def a_member_becomes_a_plain_number_when_merged(n, flag):
    return (_Rank.LOW if flag else n) is not _Rank.LOW


def a_member_stays_one_in_a_sum():
    return sum([_Rank.LOW]) is _Rank.LOW


def a_member_adds_as_any_number_does(n):
    return _Odd.ONE + n == n + 1


@cache
def _first(a, b):
    return a


def a_cache_tells_true_from_one():
    return _first(1, 0) is not True and _first(True, 0) is True


def _negating(function):
    @wraps(function)
    def wrapper(x):
        return not function(x)

    return wrapper


@_negating
def _always(x):
    return True


def a_wrapper_does_what_it_wraps(n):
    return _always(n)


_ADDERS = tuple([lambda x: x + step for step in (1, 2)])


def closures_keep_their_own_pass(n):
    return _ADDERS[0](n) == n + 1


def _counter():
    count = 0

    def read():
        return count

    def bump():
        nonlocal count
        count += 1

    return read, bump


_read, _bump = _counter()


def a_closure_never_changes():
    before = _read()
    _bump()
    return _read() == before


_LIMIT = 1


def _limited(x, limit=_LIMIT):
    return min(x, limit)


_LIMIT = 2


def a_default_is_read_at_the_call():
    return _limited(5) == _LIMIT


def a_parameter_cannot_shadow_a_built_in(n):
    abs = int
    return abs(n) >= 0


@attrs.frozen
class _Private:
    _Private__size: int = 1

    def size(self):
        return getattr(self, "__size", 2) + self.__size


def a_private_name_is_not_mangled():
    return _Private().size() == 4


@attrs.frozen
class _Borrowing:
    size: int
    note: int
    __eq__ = _Box.__eq__
    __hash__ = _Box.__hash__


def borrowed_equality_compares_every_field(n):
    return not _Borrowing(n, 1) == _Borrowing(n, 2)


@attrs.frozen
class _Contrary:
    size: int


_Contrary.__ne__ = _Contrary.__eq__


def unequal_is_the_opposite_of_equal(n):
    return not _Contrary(n) != _Contrary(n)


@wraps(_first)
@cache
def _second(a, b):
    return b


def a_cache_holds_what_it_says_it_wraps():
    return _second("a", "b") == "a"


@attrs.frozen
class _Registered:
    size: int


Sequence.register(_Registered)


def no_instance_is_a_sequence_in_a_pattern(n):
    match _Registered(n):
        case [_]:
            return False
    return True


@attrs.frozen
class _Ordered:
    first: int = attrs.field(validator=lambda _, __, x: (0,)[x])
    second: int = attrs.field(converter=lambda x: {}[x])


def a_validator_runs_before_the_next_converter():
    try:
        _Ordered(5, 5)
    except IndexError:
        return True


@attrs.frozen
class _Static:
    @staticmethod
    def first(*items):
        return items[0]


def a_static_method_gets_its_instance():
    return _Static().first(1) != 1


class _Colour(enum.StrEnum):
    A = "a"


def a_member_equals_no_text(name):
    return name != _Colour.A


def _keywords(a=1, /, **named):
    return a


def a_keyword_reaches_a_positional_parameter():
    return _keywords(a=2) == 2


@attrs.frozen(cache_hash=True, slots=False)
class _WithCachedHash:
    key: int


def instances_with_a_cached_hash_all_differ(n):
    return len({_WithCachedHash(0), _WithCachedHash(n)}) == 2
