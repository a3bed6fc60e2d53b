"""Sections 1 and 2 of the rulebook: the deck and the deal."""

from typing import Final

from tablelaw._core.counts import Counts, added, remainder
from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.names import numeral

from ._pieces import CARDS, COLOURS, Card, Pyramid

PLAYERS: Final = range(2, 7)
DECK: Final[Counts] = (8, 7, 7, 7, 7)
DECK_SIZE: Final = sum(DECK)
TWO_PLAYER_HAND: Final = 14
NO_CARDS: Final[Counts] = (0,) * len(COLOURS)


def check_players(players: int) -> None:
    """PP-1.3: two to six may play."""
    if not PLAYERS.start <= players < PLAYERS.stop:
        message = f"Penguin Party is for 2 to 6 players, not {numeral(players)}"
        raise RuleError("PP-1.3", message, "player-count", players=players)


def hand_size(players: int) -> int:
    """PP-2.1, PP-7.1: the deck is shared out equally, except between two players."""
    return TWO_PLAYER_HAND if players == 2 else DECK_SIZE // players


def deal_clause(players: int) -> str:
    """PP-2.1, PP-7.1: the two-player deal overrides the usual one."""
    return "PP-7.1" if players == 2 else "PP-2.1"


def undealt(players: int, hands: tuple[Counts, ...]) -> Counts:
    """PP-1.1, PP-2.1, PP-7.1: the cards that a deal leaves over. Refuses an impossible deal."""
    size = hand_size(players)
    if len(hands) != players or any([sum(hand) != size for hand in hands]):
        message = f"a deal is {players} hands of {size} cards"
        raise IllegalAction(deal_clause(players), message, "deal-size", players=players, size=size)
    left = remainder(DECK, hands)
    for card, count in enumerate(left):
        if count < 0:
            colour, limit = COLOURS[card], DECK[card]
            message = f"the deck has only {limit} {colour} cards"
            raise IllegalAction("PP-1.1", message, "too-many-cards", colour=colour, limit=limit)
    return left


def without_card(hand: Counts, card: Card) -> Counts:
    """PP-1.1, PP-4.1: the hand after this card has been played."""
    return added(hand, card, -1)


def opening_table(players: int, left: Counts, leftover: str) -> tuple[Pyramid, Counts]:
    """PP-2.3, PP-7.1: the pyramid and the cards set aside, as a round begins."""
    if players == 5 and leftover == "starts-row":
        return ((CARDS[left.index(1)],),), NO_CARDS
    return (), left


def face_up(players: int, aside: Counts) -> Counts:
    """PP-2.3, PP-7.1: of the cards set aside, only the odd card of five players is seen."""
    return aside if players == 5 and sum(aside) == 1 else NO_CARDS
