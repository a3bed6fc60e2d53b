"""One game among bots."""

from collections.abc import Callable, Sequence
from random import Random
from traceback import format_exception
from typing import Any, Final, NamedTuple

from tablelaw._core.errors import IllegalAction
from tablelaw._core.names import NotationError, quoted
from tablelaw._core.seats import CHANCE
from tablelaw._registry import kit
from tablelaw._tables.table import Table
from tablelaw.bots import Bot

_NO_MOVE: Final[Any] = object()


class BotFailed(Exception):
    """A bot raised an error, made an illegal move, or gave no move at all."""


class Result(NamedTuple):
    winners: Sequence[int]
    leaders_at_half_time: Sequence[int]


def play_game(
    table: Table, seated: Sequence[tuple[str, Bot, Random]], on_turn: Callable[[int], None]
) -> Result:
    while (seat := table.turn) is not None:
        on_turn(seat)
        _let_move(table, seat, *seated[seat])
    return Result(table.game.winners(table.state), _leaders_at_half_time(table))


def _let_move(table: Table, seat: int, name: str, bot: Bot, rng: Random) -> None:
    view, move = table.view(seat), _NO_MOVE
    try:
        table.advance(move := bot(view, rng))
    except BaseException as error:  # noqa: BLE001 - in a worker, no signal raises anything
        if move is not _NO_MOVE and isinstance(error, IllegalAction | NotationError):
            code = getattr(bot, "__code__", None)
            where = f" ({code.co_filename}:{code.co_firstlineno})" if code else ""
            what = f"broke {error}\nIt played {quoted(str(move))}{where}.\n"
        else:
            frames = error.__traceback__ and error.__traceback__.tb_next
            what = f"raised {error!r}\n{''.join(format_exception(None, error, frames))}"
        moment = f"action {len(table.steps) + 1} of a game with the seed {table.seed}"
        seen = f"That was {moment}, and it saw this:\n\n{view}\n"
        raise BotFailed(f"the bot {quoted(name)} {what}{seen}") from None


def _leaders_at_half_time(table: Table) -> list[int]:
    """Who leads once half of chance's actions have been made."""
    rolls = [step.before for step in table.steps if step.seat is CHANCE]
    scores = [kit(table.game).score_sign * n for n in table.game.scores(rolls[len(rolls) // 2])]
    return [seat for seat, score in enumerate(scores) if score == max(scores)]
