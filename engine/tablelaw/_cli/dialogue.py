"""The dialogue of a game at the terminal."""

import sys
from collections.abc import Callable
from difflib import get_close_matches
from random import Random
from time import sleep
from traceback import format_exception
from typing import Any, Final

from tablelaw import bots
from tablelaw._citing.quoting import as_text
from tablelaw._cli.check import say_sheets, who
from tablelaw._cli.terminal import console, say, say_board, say_events, say_in_columns
from tablelaw._core.clauses import clause
from tablelaw._core.decoding import LINE_CHARACTERS
from tablelaw._core.errors import IllegalAction
from tablelaw._core.names import NotationError, plain, unknown
from tablelaw._core.reports import Event, TurnPassed
from tablelaw._core.seats import CHANCE
from tablelaw._records.record import verdict_on
from tablelaw._registry import kit
from tablelaw._tables.table import Table

_HELP: Final = """\
Type a move's number, or the move itself. Or:
  hint       what the search bot would do
  undo       take back the last move that a person made
  why        the clauses behind what has just happened
  why MOVE   whether a move is legal, and what it would do
  rule ID    quote a clause, as in: rule PP-3.5
  board      show the position and the moves again
  quit       stop; the game is saved after every move"""
_COMMANDS: Final = ("hint", "undo", "why", "rule", "board", "help", "quit")
_LEAVING: Final = ("quit", "exit", "q")
_DOUBLE_PRESS_SECONDS: Final = 0.4
_CLEAR_SCREEN_AND_SCROLLBACK: Final = "\x1b[H\x1b[2J\x1b[3J"
_RECALLED_ON_RESUMING: Final = 6


class BotFailed(Exception):
    """Its message has neither the bot's view nor the seed, since the game can be resumed."""


class Dialogue:
    def __init__(self, table: Table, humans: int, bot: bots.Bot) -> None:
        self._table, self._humans, self._bot = table, humans, bot
        self._set_up = table.record  # for its players and names, which never change
        self._has_secrets = humans > 1 and kit(table.game).secrets is not None
        if self._has_secrets and (not sys.stdout.isatty() or console().is_dumb_terminal):
            raise ValueError(
                "the players' hands cannot be hidden from each other, since the output does not"
                " go to a terminal that can be cleared; do not pipe it, or give --humans 1"
            )
        self._at_keyboard: int | None = None
        # How many of the moves each screen has been told of. Without secrets there is one screen.
        self._told = [max(len(table.steps) - _RECALLED_ON_RESUMING, 0)] * self._set_up.players
        self._news: list[Event] = []

    def play(self, save: Callable[[], None]) -> None:
        """Returns at the end of the game. Raises EOFError when the players leave before that."""
        table, may_save = self._table, self._humans == 0
        while (seat := table.turn) is not None:
            if seat < self._humans:
                self._take_turn(seat)
                may_save = True
            else:
                self._let_bot_move(seat)
            if may_save:  # only looking at a game must not change its file
                save()
        if self._has_secrets:
            self._clear_screen()
        self._tell(0, hide_all=self._has_secrets)
        if not self._has_secrets:
            say_board(table.view(0), self._set_up.names)
        say_sheets(self._set_up, verdict_on(table.record))

    def _luck(self) -> Random:
        return Random(f"{self._table.seed}/bot/{len(self._table.steps)}")

    def _let_bot_move(self, seat: int) -> None:
        try:
            self._table.advance(self._bot(self._table.view(seat), self._luck()))
        except IllegalAction as error:  # its message could name a card of the bot's
            raise BotFailed(f"the bot's move breaks {error.clause}: {error.clause.title}") from None
        except (Exception, SystemExit) as error:  # noqa: BLE001 - it is somebody else's code
            frames = error.__traceback__ and error.__traceback__.tb_next
            trace = "".join(format_exception(None, error, frames)).rstrip()
            raise BotFailed(f"the bot failed\n{trace}") from None

    def _take_turn(self, seat: int) -> None:
        if self._has_secrets and seat != self._at_keyboard:
            self._hand_over(seat)
        self._at_keyboard = seat
        self._tell(seat)
        self._show(seat)
        while True:
            try:
                if self._obey(seat, _ask(f"{who(self._set_up, seat)}> ")):
                    return
            except IllegalAction as error:
                say(f"Not allowed: {error.message}", "bold red")
                say(as_text(error.clause))
            except ValueError as error:
                say(str(error), "red")

    def _hand_over(self, seat: int) -> None:
        self._clear_screen()
        _drop_typed_ahead()
        prompt = f"Pass the keyboard to {who(self._set_up, seat)}, then press Enter. "
        while (line := _ask(prompt)) in (*_COMMANDS, *_LEAVING):
            if line in _LEAVING:
                raise EOFError
            say(f"The next player can type '{line}'.")

    def _clear_screen(self) -> None:
        print(_CLEAR_SCREEN_AND_SCROLLBACK, end="", flush=True)

    def _tell(self, seat: int, hide_all: bool = False) -> None:
        screen, steps = seat if self._has_secrets else 0, self._table.steps
        told = len(steps) - 1 if hide_all else self._told[screen]
        news = [event for step in steps[told:] for event in step.events(seat)]
        self._news = [event for event in news if not isinstance(event, TurnPassed)]
        self._told[screen] = len(steps)
        say()
        say_events(self._news)
        say()

    def _show(self, seat: int) -> None:
        say_board(self._table.view(seat), self._set_up.names)
        say()
        say_in_columns([f"{n:>3} {move}" for n, move in enumerate(self._table.legal_actions(), 1)])

    def _obey(self, seat: int, line: str) -> bool:
        """Whether the position has changed."""
        table = self._table
        match line.split():
            case [word] if word in _LEAVING:
                raise EOFError
            case [] | ["help" | "?"]:
                say(_HELP)
            case ["board"]:
                self._show(seat)
            case ["hint"]:
                say(f"Hint: {bots.search(table.view(seat), self._luck())}")
            case ["rule", *ids]:
                say(
                    "\n\n".join(as_text(clause(id)) for id in ids) or "Name one, as in: rule PP-3.5"
                )
            case ["why"]:
                cited = dict.fromkeys(event.clause for event in self._news)
                say("\n\n".join(map(as_text, cited)) or "Nothing has happened yet.")
            case ["why", *move]:
                # What follows from a move could tell of the other hands.
                first = table.game.explain(table.state, self._action(" ".join(move)), seat)[0]
                say(f"That is legal: {first}.\n{as_text(first.clause)}")
            case ["undo"]:
                self._undo()
                return True
            case _:
                table.advance(self._action(line))
                return True
        return False

    def _action(self, text: str) -> Any:
        legal = self._table.legal_actions()
        if text.isascii() and text.isdigit():
            if len(text) > 3 or not 1 <= int(text) <= len(legal):
                raise ValueError(f"the moves are numbered from 1 to {len(legal)}")
            return legal[int(text) - 1]
        try:
            return kit(self._table.game).text.read_action(text, self._set_up.players)
        except NotationError:
            if get_close_matches(text.split()[0], _COMMANDS, cutoff=0.7):
                raise ValueError(unknown("command", text.split()[0], _COMMANDS)) from None
            raise

    def _undo(self) -> None:
        table = self._table
        steps = table.steps
        if not any(step.seat in range(self._humans) for step in steps):
            raise ValueError("there is no move to take back")
        table.undo()
        while table.turn not in range(self._humans):
            table.undo()
        self._told = [min(told, len(table.steps)) for told in self._told]
        say("The move is taken back.")
        if any(step.seat is CHANCE for step in steps[len(table.steps) :]):
            table.seed = Random(f"{table.seed}/undo").getrandbits(63)
            say("What chance showed after it is shuffled back, so it tells you nothing.")


def _drop_typed_ahead() -> None:
    """A doubled Enter must not show the next player's hand."""
    if sys.platform != "win32" and sys.stdin.isatty():
        import termios

        sleep(_DOUBLE_PRESS_SECONDS)
        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _ask(prompt: str) -> str:
    print(prompt, end="", flush=True)
    line = typed = sys.stdin.buffer.readline(LINE_CHARACTERS)
    if not line:
        raise EOFError
    while len(line) == LINE_CHARACTERS and not line.endswith(b"\n"):
        line = sys.stdin.buffer.readline(LINE_CHARACTERS)
    return plain(typed.decode(sys.stdin.encoding, errors="replace"))
