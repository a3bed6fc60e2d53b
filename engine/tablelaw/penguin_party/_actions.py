"""The actions and their notation."""

from collections.abc import Iterable
from typing import Any, Final, TypeAlias

import attrs

from tablelaw._core.counts import Counts
from tablelaw._core.names import NotationError, plain, quoted, unknown, whole_number

from ._pieces import CARDS, COLOURS, LETTERS, Card, card_letters, colour_name, letter_counts

ENDS: Final = ("start", "left", "right")


def _place_name(text: str) -> str:
    if (word := plain(text)) in ENDS:
        return word
    row, dot, column = word.partition(".")
    if not (dot and row.isdigit() and column.isdigit()):
        raise NotationError(unknown("place", word, (*ENDS, "a row and place such as 2.1")))
    return f"{whole_number(row, 'a row')}.{whole_number(column, 'a place')}"


def _hand_words(hands: Iterable[str | Iterable[str]]) -> tuple[str, ...]:
    return tuple(
        [card_letters(hand) for hand in (hands.split() if isinstance(hands, str) else hands)]
    )


@attrs.frozen
class Play:
    """A card from the mover's hand: `Play("red", "left")`, `Play("blue", "3.2")`."""

    colour: str = attrs.field(converter=colour_name)
    place: str = attrs.field(converter=_place_name)
    _card: Card = attrs.field(init=False, repr=False, eq=False)
    # The row and column, counted from 0; None for an end of the bottom row.
    _spot: tuple[int, int] | None = attrs.field(init=False, repr=False, eq=False)

    @_card.default
    def _card_of_colour(self) -> Card:
        return CARDS[COLOURS.index(self.colour)]

    @_spot.default
    def _spot_of_place(self) -> tuple[int, int] | None:
        row, dot, column = self.place.partition(".")
        return (int(row) - 1, int(column) - 1) if dot else None

    def __str__(self) -> str:
        return f"{self.colour} {self.place}"


@attrs.frozen
class Deal:
    """Chance's action: a word of letters for each hand, in seat order."""

    hands: tuple[str, ...] = attrs.field(converter=_hand_words)
    _counts: tuple[Counts, ...] = attrs.field(init=False, repr=False, eq=False)

    @_counts.default
    def _counts_of_hands(self) -> tuple[Counts, ...]:
        return tuple([letter_counts(hand) for hand in self.hands])

    def __str__(self) -> str:
        return " ".join(("deal", *self.hands))


Action: TypeAlias = Play | Deal


def every_card(place: str) -> tuple[Any, ...]:
    """Each card with its play in this place."""
    return tuple([(card, Play(COLOURS[card], place)) for card in CARDS])


def parse_action(text: str) -> Action:
    """The action that this text stands for, legal or not. Raises `NotationError`."""
    first, *rest = plain(text).replace(",", " ").split() or [""]
    if first == "deal":
        if not rest:
            raise NotationError("a deal needs a word of letters for each hand")
        if any(hand.upper().strip(LETTERS) for hand in rest):
            raise NotationError(f"the hands of a deal are written with the letters {LETTERS}")
        return Deal(rest)
    if first not in COLOURS and first.upper() not in tuple(LETTERS):
        raise NotationError(unknown("colour or action", first, (*COLOURS, "deal")))
    if len(rest) != 1:
        raise NotationError(f"a card is a colour and a place, as in 'red 2.1', not {quoted(text)}")
    return Play(first, rest[0])
