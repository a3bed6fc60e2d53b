"""True laws, written as a user would write them. Each must be proved, and not refused."""

from fractions import Fraction

import pytest

import tablelaw
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw._proving.plans import shapes_of
from tablelaw._symbolic.prover import Claim, Given, findings
from tablelaw._symbolic.shapes import one_of

pytestmark = pytest.mark.source_only
CARDS, TILES = shapes_of("penguin-party"), shapes_of("zooloretto-junior")
COLOURS = ("green", "yellow", "red", "purple", "blue")
LAWS = []


def law(game, *case):
    def add(function):
        LAWS.append(pytest.param(game, function, case, id=function.__name__))

    return add


PLAYS = one_of(*CARDS.ACTIONS[:2])
penguins = law(pp, CARDS.valid_states(3)[2])
penguin_move = law(pp, CARDS.valid_states(3)[2], PLAYS)
zoos = law(zj, TILES.valid_states(2)[0])


def cards_on(rows):
    return [card for row in rows for card in row if card is not None]


@penguins
def generator_expressions(state):
    reds = sum(state.hand(seat).count("red") for seat in range(state.players))
    return reds <= 7 and all(card in COLOURS for card in cards_on(state.rows))


@penguins
def the_best_score(state):
    scores = pp.scores(state)
    best = max(range(state.players), key=lambda seat: scores[seat])
    return scores[best] == max(scores) == sorted(scores)[-1] and scores.index(max(scores)) == best


@penguins
def the_second_best_score(state):
    rest = list(pp.scores(state))
    rest.remove(max(rest))
    return max(rest) == sorted(pp.scores(state), reverse=True)[1]


@penguins
def a_list_is_built_and_then_read(state):
    held, total = [], 0
    for seat, hand in enumerate(state.hands):
        if hand:
            held.append(seat)
    for seat in held:
        total += len(state.hand(seat))
    return total == sum(state.hand_sizes)


@penguins
def sets_of_colours(state):
    mine, yours = set(state.hand(0)), frozenset(state.hand(1))
    return len(mine & yours) <= len(mine) <= 5 and mine.issubset(COLOURS) and mine <= set(COLOURS)


@penguins
def each_colour_in_a_set(state):
    return all(state.hand(0).count(colour) > 0 for colour in set(state.hand(0)))


@penguins
def a_table_of_counts(state):
    counts = {colour: state.hand(0).count(colour) for colour in COLOURS}
    return sum(counts.values()) == len(state.hand(0)) and counts.get("black", 0) == 0


@penguins
def unpacking(state):
    bottom, *above = state.rows
    pairs, odd = divmod(len(state.hand(0)), 2)
    return all(len(row) < len(bottom) for row in above) and 2 * pairs + odd == state.hand_sizes[0]


@penguins
def neighbours(state):
    bottom = state.rows[0]
    return all(a and b for a, b in zip(bottom, bottom[1:], strict=False))  # noqa: RUF007


@penguins
def whose_turn(state):
    match pp.to_move(state):
        case None | tablelaw.CHANCE:
            return not pp.legal_actions(state)
        case int(seat):
            return all(play.colour in state.hand(seat) for play in pp.legal_actions(state))


@penguins
def the_first_card(state):
    hand = state.hand(0)
    return not hand or (hand[0] == next(iter(hand)) and hand[-1] in hand and hand[:1] == (hand[0],))


@penguins
def a_view_has_the_hand(state):
    return all(pp.view(state, seat).hand() == state.hand(seat) for seat in range(state.players))


@penguins
def an_action_is_made_and_tried(state):
    try:
        pp.apply(state, pp.Play("red", "left"))
    except tablelaw.IllegalAction as error:
        return error.clause != "PP-1.1" and pp.Play("red", "left") not in pp.legal_actions(state)
    return "red" in state.hand(state.turn)


@penguins
def an_action_is_parsed(state):
    return pp.parse_action("red start") not in pp.legal_actions(state)


@penguin_move
def hands_only_shrink(before, action, after):
    return isinstance(action, pp.Deal) or len(after.hand(0)) <= len(before.hand(0))


@penguin_move
def patterns(before, action, after):
    match action, before.turn:
        case pp.Play(colour, "left"), _:
            return after.rows[0][0] == colour
        case pp.Play(spot=(row, column)), 0 | 1 | 2:
            return after.rows[row][column] == action.colour
    return action.place == "right"


@penguin_move
def events(before, action, after):
    told = pp.explain(before, action)
    return any(event.clause.id.startswith("PP-3") or event.clause == "PP-4.1" for event in told)


def points_for(enclosure, rules):
    animals = sum(1 for tile in enclosure if tile not in ("pond", "bush", "rock"))
    return rules.enclosure_points[animals - 1] if animals else 0


def score_of(zoo, rules):
    landscapes = {tile for pen in zoo.enclosures for tile in pen if tile in zj.LANDSCAPES}
    in_barn = {tile.split("-")[0] for tile in zoo.barn}
    pens = sum(points_for(pen, rules) for pen in zoo.enclosures)
    return pens + 2 * len(landscapes) - 2 * len(in_barn)


@zoos
def a_score_of_ones_own(state):
    return score_of(state.zoo(0), state.rules) == zj.scores(state)[0]


@zoos
def enclosures_hold_six(state):
    return all(len(enclosure) <= 6 for enclosure in state.zoo(0).enclosures)


@zoos
def trucks(state):
    loads = [len(truck) for truck in state.trucks if truck is not None]
    return max(loads, default=0) <= 3


@zoos
def odds(state):
    return all(Fraction(0) < share <= 1 for share in zj.odds(state).values())


def theorem(known, *arguments):
    game, function = known
    yield Given(not game.violations(arguments[0]))
    if arguments[1:]:
        yield Given(arguments[1] in game.legal_actions(arguments[0]))
        arguments += (game.apply(*arguments),)
    yield Claim("the law", function(*arguments))


def of_a_state(known, state):
    yield from theorem(known, state)


def of_a_move(known, state, action):
    yield from theorem(known, state, action)


@pytest.mark.parametrize(("game", "function", "case"), LAWS)
def test_an_ordinary_law_is_proved(game, function, case):
    found = next(findings(of_a_move if case[1:] else of_a_state, (game, function), case, ()), None)
    assert not found, found.what[:3] if isinstance(found.what, tuple) else found.what
