"""The actions and their notation."""

from collections.abc import Iterable
from typing import Final, TypeAlias

import attrs

from tablelaw._core.names import NotationError, plain, quoted, unknown, whole_number

from ._pieces import COLOURS, LETTERS, card_letters, colour_name

ENDS: Final = ("start", "left", "right")


def _place_name(text: str) -> str:
    word = plain(text)
    if word in ENDS:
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
    # The row and the column of a numbered place, counted from 0. None for the other places.
    spot: tuple[int, int] | None = attrs.field(init=False, repr=False, eq=False)

    @spot.default
    def _spot_of_place(self) -> tuple[int, int] | None:
        row, dot, column = self.place.partition(".")
        return (int(row) - 1, int(column) - 1) if dot else None

    def __str__(self) -> str:
        return f"{self.colour} {self.place}"


@attrs.frozen
class Deal:
    """Chance's action: a word of letters for each hand, in seat order."""

    hands: tuple[str, ...] = attrs.field(converter=_hand_words)

    def __str__(self) -> str:
        return " ".join(("deal", *self.hands))


Action: TypeAlias = Play | Deal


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
