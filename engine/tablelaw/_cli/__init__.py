"""The `tablelaw` command."""

import os
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from tablelaw._cli import arena, check, cite, play, protocol, prove, questions, show
from tablelaw._cli.terminal import UNREADABLE, complain, why
from tablelaw._signals import handle

app = typer.Typer(
    help="Penguin Party and Zooloretto Junior, refereed clause by clause.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    *(check.check, questions.score, questions.ask, cite.cite, play.play, show.show),
    *(arena.arena, protocol.serve, protocol.conform, prove.prove),
):
    app.command()(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"tablelaw {version('tablelaw')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


class _Terminated(BaseException):
    """A request to stop, as an exception, so that each command cleans up after itself."""


def _terminate(number: int, _: object) -> None:
    raise _Terminated(128 + number)


def main() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the caller has closed it
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a file or a pipe gets UTF-8, whatever the locale
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    handle(("SIGTERM", "SIGHUP"), _terminate)
    try:
        try:
            app(prog_name="tablelaw")
        finally:
            sys.stdout.flush()
    except _Terminated as request:
        sys.exit(*request.args)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (OSError, ValueError) as error:
        where = getattr(error, "filename", None)
        complain(f"{where}: {why(error)}" if where else why(error))
        sys.exit(UNREADABLE)
