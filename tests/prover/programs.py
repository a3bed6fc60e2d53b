"""Random programs in the Python that the prover models. `{kind}` stands for a random part."""

import re

HEADER = """
import operator
from enum import IntEnum
from fractions import Fraction
from functools import cache

import attrs

TABLE, NAMES = (3, 1, 2), ("x", "yy", "z.z")


class Rank(IntEnum):
    LOW = 1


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

    @property
    def both(self):
        return self._twice + self.depth

    def plus(self, more=1, *, times=1):
        return (self.size + more) * times


def odd_ones(*items):
    for item in items:
        if item == 2:
            return
        if item % 2:
            yield item
    yield from (7, 8)


class Missing(KeyError):
    def __init__(self, number):
        super().__init__(f"no {number}")
        self.number = number


def checked(number):
    if number == 1:
        raise Missing(number + 1)
    return 6 // 2 + TABLE[number]


@cache
def without(pile, name):
    rest = list(pile)
    rest.remove(name)
    return tuple(rest)


def program(a, b, c, flag, few, pile):
    n, m, t, p, xs = a, 1, few, pile, [b, 2]
"""
FOOTER = "    return n, m, t, p, xs\n"

PARTS = {
    "int": """a; b; c; n; m; 0; 1; -2; {int} + {int}; {int} - {int}; {int} * 3; -{int}; a * b;
        {int} // 2; {int} % 3; {int} * {bool}; {bool} + {bool}; {int} if {bool} else {int};
        {int} or {int}; {int} and {int}; len({seq}); sum({seq}); sum({seq}, {int}); abs({int});
        min({int}, {int}); max({seq}); min({seq}, default=4); {seq}[{int}]; {seq}[0]; TABLE[{int}];
        {{0: 5, 1: n}}[{int}]; {{1: 2, 0: 3}}.get({int}, 9); {seq}.count({int}); {seq}.index({int});
        divmod({int}, 2)[1]; int({bool}); operator.index({int}); checked({int}); c ** 2;
        next((x for x in {tuple} if x > 0), 5); Box({int}).both; Box(a, {int}).plus(times=2);
        attrs.evolve(Box(b), size={int}).both; getattr(Box({int}), "both"); Rank.LOW;
        len(NAMES[c].partition(".")[0]); sum(x for x in {tuple}); next(iter({seq}), 0);
        len({{ {int}, {int}, 1}}); max({seq}, key=lambda x: -x * a); {bool};
        min(set({tuple}), default=n); sum({{x % 2 for x in {tuple}}}); min({seq}, key=abs);
        len({{x: a for x in (0, 1) if x < {int}}}); sum({{0: {int}, 1: b}}.values());
        len({pile}); {pile}.count({name}); {pile}.index({name}); sum(len(x) for x in {pile});
        len({names}); sum(len(x) for x in set({pile})); len("".join(x[0] for x in {pile}))""",
    "bool": """flag; True; {int} < {int}; {int} <= {int} < {int}; {int} > {int}; {int} >= {int};
        {int} == {int}; {int} != {bool}; not {int}; not {seq}; {bool} and {bool}; {bool} or {bool};
        {bool} | {bool}; {bool} & {bool}; {int} in {seq}; {int} not in range(2); a in {{0: 1}};
        {seq} == {seq}; {tuple} != {tuple}; any({seq}); all(x > 0 for x in {tuple}); bool({int});
        {maybe} is None; {maybe} is not True; {maybe} == {maybe}; isinstance({maybe}, bool);
        isinstance({maybe}, int | tuple); type({maybe}) is int; Box({int}) == Box({int});
        {name} == "yy"; "." in {name}; f"{{NAMES[c]}}!" == "x!"; str({bool}) == "True";
        {int} in {{a, 2}}; a in range(c); Fraction({int}, 2) <= Fraction({int}, 3);
        ({int}, a) < (b, {int}); {pile} == {pile}; {name} in {pile}; not {pile}; {names} <= {names};
        {names} == {names}; {names}.isdisjoint({pile}); {names}.issubset({pile});
        any(x != {name} for x in {pile}); {int} in {{1: 0}}.keys()""",
    "maybe": "{int}; {bool}; None if {bool} else {int}; {bool} if {bool} else {int}; t or None",
    "name": """"x"; "yy"; NAMES[c]; {pile}[{int}]; max({pile}, default="x");
        {name} if {bool} else {name}""",
    "names": """set(p); set({pile}); frozenset({pile}); {names} | {names}; {names} & {names};
        {names} - {names}""",
    "pile": """pile; p; NAMES; {pile} + {pile}; ({name},) * {int}; (*{pile}, {name});
        {pile}[{int}:]; {pile}[:{int}]; {pile} if {bool} else {pile}; without({pile}, {name});
        tuple(sorted({pile})); tuple(sorted({pile}, key=len, reverse=True)); tuple(sorted({names}));
        tuple(x for x in {pile} if x != {name}); tuple(reversed({pile}));
        tuple([y for x in {pile} for y in (x, "x")]); tuple(dict.fromkeys({pile}))""",
    "tuple": """few; t; (); ({int}, {int}); (*{seq}, {int}); {tuple} + {tuple}; {tuple} * 2;
        tuple({seq}); {tuple}[1:]; {tuple}[:2]; {tuple}[::-1]; {tuple}[c:]; tuple(range(c));
        tuple(range(1, b + 1)); {tuple} if {bool} else {tuple}; tuple(odd_ones(*(a, {int})));
        tuple(map(abs, {tuple})); tuple(reversed({tuple}));
        tuple(x - y for x, y in zip({tuple}, {tuple})); tuple(map(len, {pile}));
        tuple(dict.fromkeys({tuple})); tuple([x + y for x, y in {{0: 1, 2: 3}}.items()])""",
    "list": """[{int}]; [{int}, *{seq}]; list({seq}); sorted({seq}); list({list} + {list});
        list(xs[:2]); [x + {int} for x in {seq} if x != {int}]; list(dict());
        [x + y for x in {tuple} for y in (0, a)]; [i + x for i, x in enumerate({tuple}, 1)];
        [y for _, y in {{x: b for x in (1, 2) if x > a}}.items()]""",
    "seq": "{tuple}; {tuple}; {list}; list(xs)",
}
STATEMENTS = """n = {int}; m = {int}; n, m = m, {int}; n, m = {tuple}; m: int = {int}; n += {int};
    t = {tuple}; p = {pile}; p += {pile}; xs = {list}; xs.append({int}); xs += {tuple};
    xs.extend({tuple}); xs[{int}] = {int}; xs[0] -= {int}; xs.remove({int});
    assert {bool} or {bool}; from fractions import Fraction as Share; pass;
    if {bool}:|>{block}; if {bool}:|>{block}|elif {int}:|>{block}|else:|>{block};
    if {bool}:|>return {maybe}; if {bool} and {bool}:|>raise ValueError;
    for m in {tuple}:|>{block}|>if {bool}:|>>break|>{block};
    for m in {tuple}:|>if {bool}:|>>continue|>if {bool}:|>>return m|>{block};
    for name in {pile}:|>if name == {name}:|>>{block}|>>break;
    for name in {pile}:|>if name == {name}:|>>n += 1; for m in xs:|>n += m;
    n, *rest = {tuple}|t = tuple(rest); *rest, n, m = {tuple}|t = tuple(rest);
    lazy = map(abs, {tuple})|n = sum(lazy); for m in odd_ones(a, {int}):|>{block};
    match Box(a) if flag else b:|>case Box(1):|>>m = 3|>case Box(n, depth=m):|>>{block};
    match {int}:|>case 0 | 1 as m:|>>{block}|>case int(n) if {bool}:|>>m = 9;
    match {tuple}:|>case ():|>>{block}|>case (1, m):|>>n = 9|>case _:|>>m = 8;
    both = zip(few, {tuple})|for n, m in both:|>{block};
    try:|>n = checked({int})|except Missing as error:|>n = error.number;
    try:|>return {seq}[{int}]|except (IndexError, ValueError):|>{block};
    try:|>{block}|except LookupError:|>return None;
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
