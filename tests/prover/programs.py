"""Random programs in the Python that the prover models. `{kind}` stands for a random part."""

import re

HEADER = """
import operator
from fractions import Fraction
from itertools import chain
from typing import NamedTuple, get_args

import attrs

TABLE, NAMES, BY_NUMBER = [3, 1, 2], ("x", "yy", "z.z"), {0: 5, 1: 6, True + 1: 7}


class Pair(NamedTuple):
    left: int
    right: int


def positive(_box, _field, value):
    if value < -2:
        raise ValueError("too low")


@attrs.frozen
class Box:
    size: int = attrs.field(converter=abs)
    depth: int = attrs.field(default=1, validator=positive)
    _twice: int = attrs.field(init=False, eq=False)

    @_twice.default
    def _doubled(self):
        return 2 * self.size

    def __str__(self):
        return f"{checked(self.depth) > 0}"

    @property
    def both(self):
        return self._twice + self.depth

    def plus(self, more=1, *, times=1):
        return (self.size + more) * times


def forged(size):
    new = object.__new__(Box)
    object.__setattr__(new, "size", size)
    object.__setattr__(new, "depth", 1)
    object.__setattr__(new, "_twice", 0)
    return new


def grow(items, item):
    if item > 0:
        items.append(item)
        return len(items)
    items[0] = item
    return -1


def odd_ones(*items):
    for item in items:
        if item == 2:
            return
        if item % 2:
            yield item
    yield from (7, 8)


class Missing(KeyError):
    pass


def checked(number):
    if number == 1:
        raise Missing(f"no {number > 0}")
    return 6 // 2 + TABLE[number]


def program(a, b, c, flag, few):
    n, m, t, xs, ys = a, 1, few, [b, 2], [c]
"""
FOOTER = "    return n, m, t, tuple(xs), tuple(ys)\n"

PARTS = {
    "int": """a; b; c; n; m; 0; 1; -2; {int} + {int}; {int} - {int}; {int} * 3; -{int}; a * b;
        {int} // 2; {int} % 3; {int} * {bool}; {bool} + {bool}; {int} if {bool} else {int};
        {int} or {int}; {int} and {int}; len({seq}); sum({seq}); sum({seq}, {int}); abs({int});
        min({int}, {int}); max({seq}); min({seq}, default=4); {seq}[{int}]; {seq}[0]; TABLE[{int}];
        BY_NUMBER[{int}]; {{1: 2, 0: 3}}.get(c, 9); {seq}.count({int}); {seq}.index({int});
        divmod({int}, 2)[1]; int({bool}); operator.index({int}); checked({int}); c ** 2;
        next((x for x in {tuple} if x > 0), 5); Box({int}).both; Box(a, {int}).plus(times=2);
        attrs.evolve(Box(b), size={int}).both; Pair({int}, b)._replace(right={int}).right;
        len(NAMES[c].partition(".")[0]); sum(x for x in {tuple}); range(1, 4).stop;
        len({{ {int}, {int}, 1}}); BY_NUMBER.get({int}, -1); max({seq}, key=lambda x: -x * a);
        min(set({tuple}), default=n); sum({{x % 2 for x in {tuple}}}); min({seq}, key=abs);
        attrs.astuple(Box({int}), recurse=False)[2]; len({{x: a for x in (0, 1) if x < {int}}})""",
    "bool": """flag; True; {int} < {int}; {int} <= {int} < {int}; {int} > {int}; {int} >= {int};
        {int} == {int}; {int} != {bool}; not {int}; not {seq}; {bool} and {bool}; {bool} or {bool};
        {bool} | {bool}; {bool} & {bool}; {int} in {seq}; {int} not in range(2); a in BY_NUMBER;
        {seq} == {seq}; {tuple} != {tuple}; any({seq}); all(x > 0 for x in {tuple}); bool({int});
        {maybe} is None; {maybe} is not True; {maybe} == {maybe}; isinstance({maybe}, bool);
        isinstance({maybe}, int | tuple); type({maybe}) is int; Box({int}) == forged({int});
        Pair(a, b) == {tuple}; NAMES[c] == "yy"; "." in NAMES[c]; f"{{NAMES[c]}}!" == "x";
        {int} in {{a, 2}}; a in range(c); f"{{Box(1, c)}} is {{c!r}}" + "." is None;
        Fraction({int}, 2) == Fraction({int}, {int}); isinstance({maybe}, get_args(int | None))""",
    "maybe": "{int}; {bool}; None if {bool} else {int}; {bool} if {bool} else {int}; t or None",
    "tuple": """few; t; (); ({int}, {int}); (*{seq}, {int}); {tuple} + {tuple}; {tuple} * 2;
        tuple({seq}); {tuple}[1:]; {tuple}[:2]; {tuple}[::-1]; {tuple}[c:]; tuple(range(c));
        tuple(range(a, b + 1));
        {tuple} if {bool} else {tuple}; tuple(odd_ones(*{tuple})); tuple(map(abs, {tuple}));
        tuple(reversed({tuple})); tuple(x - y for x, y in zip({tuple}, {tuple}));
        tuple(chain({tuple}, xs)); tuple(chain.from_iterable(filter(None, (t, few or None))));
        tuple(filter(lambda x: x > n, {tuple})); tuple(map(lambda a, x: a - x, {tuple}, ys));
        tuple(dict.fromkeys({tuple})); tuple([x + y for x, y in {{0: 1, 2: 3}}.items()])""",
    "list": """[{int}]; [{int}, *{seq}]; list({seq}); sorted({seq}); {list} + {list}; xs[:2];
        xs.copy(); sorted({{*t, b}});
        [x + {int} for x in {seq} if x != {int}]; [x + y for x in {tuple} for y in (0, a)];
        [i + x for i, x in enumerate({tuple}, 1)];
        [y for _, y in {{x: b for x in (1, 2) if x > a}}.items()]""",
    "seq": "{tuple}; {tuple}; {list}; xs; ys",
}
STATEMENTS = """n = {int}; m = {int}; n, m = m, {int}; n, m = {tuple}; m: int = {int}; n += {int};
    t = {tuple}; xs = {list}; ys = xs; ys = xs if {bool} else ys; xs.append({int}); ys += {tuple};
    ys.extend({tuple}); xs[{int}] = {int}; ys[0] -= {int}; xs.remove({int}); m = grow(ys, {int});
    assert {bool} or {bool}; from math import prod; pass; if (m := {int}) > 0:|>{block};
    if {bool}:|>{block}; if {bool}:|>{block}|elif {int}:|>{block}|else:|>{block};
    if {bool}:|>return {maybe}; if {bool} and {bool}:|>raise ValueError;
    for m in {tuple}:|>{block}|>if {bool}:|>>break|>{block};
    for m in {tuple}:|>if {bool}:|>>continue|>if {bool}:|>>return m|>{block};
    n, *xs = {tuple}; *ys, n, m = {tuple}; xs.sort(); n = ys.pop(); m = xs.pop({int});
    lazy = (x + n for x in {tuple})|n = sum(lazy); for m in (x * a for x in {tuple}):|>{block};
    for m in {tuple}:|>if {bool}:|>>break|else:|>{block};
    match Box(a) if flag else b:|>case Box(1):|>>m = 3|>case Box(n, depth=m):|>>{block};
    match {int}:|>case 0 | 1 as m:|>>{block}|>case n if {bool}:|>>m = 9;
    both = zip(xs, {tuple})|for n, m in both:|>{block};
    lazy = (x + n for x in {tuple})|for m in lazy:|>{block};
    k = 0|while k < c:|>k += 1|>if {bool}:|>>break|>n += k;
    try:|>n = checked({int})|except Missing as error:|>m = len(error.args);
    try:|>return {seq}[{int}]|except (IndexError, ValueError):|>{block};
    match {maybe}:|>case None | 0:|>>{block}|>case bool() if {bool}:|>>n = 7|>case _:|>>m = 8"""


def _options(text):
    return [option.strip() for option in text.split(";")]


def _filled(template, rng, depth, used):
    def part(found):
        options = _options(PARTS[found[1]])
        leaves = [option for option in options if not re.search(r"(?<!\{)\{\w+\}", option)]
        used.add(chosen := rng.choice(leaves if leaves and rng.random() < depth / 3 else options))
        return f"({_filled(chosen, rng, depth + 1, used)})"

    return re.sub(r"(?<!\{)\{(\w+)\}", part, template)


def _block(rng, indent, used):
    options = [one for one in _options(STATEMENTS) if indent < 3 or "{block}" not in one]
    used.add(template := rng.choice(options))
    for line in re.split(r"(?<! )\|", template):
        level = indent + line.count(">", 0, len(line) - len(line.lstrip(">")))
        text = line.lstrip(">")
        if text == "{block}":
            yield from _block(rng, level, used)
        else:
            yield "    " * level + _filled(text, rng, 1, used).replace("{{", "{").replace("}}", "}")


def program(rng, used):
    """The source of a module. Adds the templates that it is made from to `used`."""
    lines = [line for _ in range(rng.randint(1, 3)) for line in _block(rng, 1, used)]
    return HEADER + "\n".join(lines) + "\n" + FOOTER


EVERY_TEMPLATE = {option for text in (*PARTS.values(), STATEMENTS) for option in _options(text)}
