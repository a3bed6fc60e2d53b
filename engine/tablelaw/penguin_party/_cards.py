"""Sections 1 and 2 of the rulebook: the deck and the deal."""

from typing import Final

from tablelaw._core.errors import IllegalAction, RuleError
from tablelaw._core.names import numeral
from tablelaw._core.piles import Pile, spelled, together, without

from ._actions import Deal
from ._pieces import COLOURS, Rows, cards_named

PLAYERS: Final = range(2, 7)
OF_EACH_COLOUR: Final = (8, 7, 7, 7, 7)
DECK: Final = spelled(OF_EACH_COLOUR, COLOURS)
TWO_PLAYER_HAND: Final = 14


def check_players(players: int) -> None:
    """PP-1.3: two to six may play."""
    if players not in PLAYERS:
        message = f"Penguin Party is for 2 to 6 players, not {numeral(players)}"
        raise RuleError("PP-1.3", message, "player-count", players=players)


def hand_size(players: int) -> int:
    """PP-2.1, PP-7.1: the deck is shared out equally, except between two players."""
    return TWO_PLAYER_HAND if players == 2 else len(DECK) // players


def deal_clause(players: int) -> str:
    """PP-2.1, PP-7.1: the two-player deal overrides the usual one."""
    return "PP-7.1" if players == 2 else "PP-2.1"


def dealt_hands(players: int, deal: Deal) -> tuple[Pile, ...]:
    """PP-2.1, PP-7.1: the hands of a deal. Refuses hands of the wrong number or size."""
    size = hand_size(players)
    if len(deal.hands) != players or any([len(hand) != size for hand in deal.hands]):
        message = f"a deal is {players} hands of {size} cards"
        raise IllegalAction(deal_clause(players), message, "deal-size", players=players, size=size)
    return tuple([cards_named(hand) for hand in deal.hands])


def undealt(hands: tuple[Pile, ...]) -> Pile:
    """PP-1.1: the cards that these hands leave over. Refuses more of a colour than there are."""
    dealt = together(hands)
    left: list[int] = []
    for colour, limit in zip(COLOURS, OF_EACH_COLOUR, strict=True):
        left.append(limit - dealt.count(colour))
        if left[-1] < 0:
            message = f"the deck has only {limit} {colour} cards"
            raise IllegalAction("PP-1.1", message, "too-many-cards", colour=colour, limit=limit)
    return spelled(tuple(left), COLOURS)


def without_card(hand: Pile, colour: str) -> Pile:
    """PP-1.1, PP-4.1: the hand after this card has been played."""
    return without(hand, colour)


def opening_table(players: int, left_over: Pile, option: str) -> tuple[Rows, Pile]:
    """PP-2.3, PP-7.1: the pyramid and the cards set aside, as a round begins."""
    if players == 5 and option == "starts-row":
        return ((left_over[0],),), ()
    return (), left_over


def face_up(players: int, aside: Pile) -> Pile:
    """PP-2.3, PP-7.1: of the cards set aside, only the odd card of five players is seen."""
    return aside if players == 5 and len(aside) == 1 else ()
