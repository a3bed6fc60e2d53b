"""The words that the laws of Penguin Party are written in. None of them calls the engine."""

from tablelaw.penguin_party import Deal, Play, State, View

Position = State | View
Cards = tuple[str, ...]
Place = tuple[int, int]  # a row and a column, counted from 0 at the bottom left

COLOURS = ("green", "yellow", "red", "purple", "blue")


def copies_in_the_deck(colour: str) -> int:
    return 8 if colour == "green" else 7


def letter_of(colour: str) -> str:
    return colour[0].upper()


def same_cards(one: Cards, other: Cards) -> bool:
    """The same cards, in any order."""
    return all(one.count(colour) == other.count(colour) for colour in COLOURS)


def cards_in_word(word: str) -> Cards:
    """A deal writes each hand as a word, with a letter for each card."""
    return tuple(colour for letter in word for colour in COLOURS if letter_of(colour) == letter)


def word_for(cards: Cards) -> str:
    return "".join(letter_of(colour) for colour in cards)


def times_dealt(colour: str, deal: Deal) -> int:
    return sum(word.count(letter_of(colour)) for word in deal.hands)


def left_over(deal: Deal) -> Cards:
    """The cards of the deck that the deal gives to nobody."""
    left: Cards = ()
    for colour in COLOURS:
        left += (colour,) * (copies_in_the_deck(colour) - times_dealt(colour, deal))
    return left


def players(position: Position) -> int:
    return len(position.points)


def seats(position: Position) -> range:
    return range(players(position))


def cards_each(position: Position) -> int:
    """How many cards a deal gives to each player."""
    return {2: 14, 3: 12, 4: 9, 5: 7, 6: 6}[players(position)]


def cards_held(position: Position, seat: int) -> int:
    if isinstance(position, View):
        return position.hand_sizes[seat]
    return len(position.hands[seat])


def face_up_cards(position: Position) -> Cards:
    """Of the cards set aside, everyone sees the odd card of five players, and no other."""
    if isinstance(position, View):
        return position.face_up
    return position.aside if players(position) == 5 and len(position.aside) == 1 else ()


def width(position: Position) -> int:
    """The length of the bottom row, which is also the number of rows."""
    return len(position.rows)


def table_is_empty(position: Position) -> bool:
    return position.rows == ()


def full_width(position: Position) -> int:
    return 7 if players(position) == 2 else 8


def is_in_the_bottom_row(place: Place) -> bool:
    row, _column = place
    return row == 0


def card_at(position: Position, place: Place) -> str | None:
    """None if the place is empty, or lies outside the rows as they now are."""
    row, column = place
    if 0 <= row < len(position.rows) and 0 <= column < len(position.rows[row]):
        return position.rows[row][column]
    return None


def beneath(position: Position, place: Place) -> tuple[str | None, str | None]:
    """What lies in the two places that this one rests on."""
    row, column = place
    return card_at(position, (row - 1, column)), card_at(position, (row - 1, column + 1))


def higher_places(position: Position) -> list[Place]:
    """Every place above the bottom row."""
    rows = range(1, width(position))
    return [(row, column) for row in rows for column in range(width(position) - row)]


def is_open(position: Position, place: Place) -> bool:
    """The place is empty, and both cards beneath it are there."""
    return card_at(position, place) is None and None not in beneath(position, place)


def would_lie_outside(position: Position, play: Play, rows: int) -> bool:
    """The card goes beyond the end of a full bottom row, or to a place that no such pyramid has."""
    if play.spot is None:
        return width(position) == rows
    row, column = play.spot
    return not (0 <= row < rows and 0 <= column < rows - row)


def playable_colours(position: Position) -> Cards:
    """Any colour while the bottom row can grow, and after that those beneath an open place."""
    if width(position) < full_width(position):
        return COLOURS
    open_places = [place for place in higher_places(position) if is_open(position, place)]
    on_offer = [colour for place in open_places for colour in beneath(position, place)]
    return tuple(colour for colour in COLOURS if colour in on_offer)


def has_a_playable_card(state: State, seat: int) -> bool:
    return any(colour in state.hands[seat] for colour in playable_colours(state))


def is_still_in(state: State, seat: int) -> bool:
    """The player has neither dropped out nor played every card."""
    return not state.is_out[seat] and len(state.hands[seat]) > 0


def is_a_players_turn(position: Position) -> bool:
    """False when a deal is due, and when the game is over."""
    return isinstance(position.turn, int)


def mover(position: Position) -> int:
    """The seat whose turn it is."""
    assert isinstance(position.turn, int)
    return position.turn


def clockwise_after_the_mover(position: Position) -> list[int]:
    """Every seat once, from the mover's neighbour round to the mover."""
    steps = range(1, players(position) + 1)
    return [(mover(position) + step) % players(position) for step in steps]


def passed_over(before: State, after: State) -> list[int]:
    """The seats that the turn goes past on its way to the next mover. All, if there is none."""
    found = []
    for seat in clockwise_after_the_mover(before):
        if seat == after.turn:
            break
        found.append(seat)
    return found


def drops_out(before: Position, after: Position, seat: int) -> bool:
    return after.is_out[seat] and not before.is_out[seat]


def was_the_last_card(before: Position) -> bool:
    """The card that the mover plays is the only one in that hand."""
    return cards_held(before, mover(before)) == 1


def fewest_points(position: Position) -> tuple[int, ...]:
    """The seats that hold the fewest points."""
    return tuple(seat for seat in seats(position) if position.points[seat] == min(position.points))
