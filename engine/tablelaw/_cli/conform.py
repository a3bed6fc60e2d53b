"""`tablelaw conform`."""

import json
import os
from textwrap import indent
from typing import Annotated, Any

import typer

from tablelaw import _conform
from tablelaw._citing import as_text
from tablelaw._cli.arguments import AsJson, GameName, Options, rules_from
from tablelaw._cli.terminal import BROKEN, say, say_board, say_wrapped, with_progress
from tablelaw._conform.candidate import Candidate
from tablelaw._core.clauses import Clause
from tablelaw._core.errors import RuleError
from tablelaw._core.names import counted, listed
from tablelaw._core.protocol import AnyGame
from tablelaw._games import game


def conform(
    name: GameName,
    command: Annotated[
        list[str], typer.Argument(metavar="-- COMMAND...", help="Starts your program.")
    ],
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Only this player count.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="Fixes the games.")] = 0,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0.01, max=3600, help="For one reply.")
    ] = 10,
    options: Options = None,
    as_json: AsJson = False,
) -> None:
    """Test your implementation through the protocol. Names each clause that it breaks."""
    if os.name != "posix":
        raise ValueError("conform needs Linux, macOS or WSL")
    module = game(name)
    rules = rules_from(module, options)
    counts = _counts(module, rules, list(module.PLAYERS) if players is None else [players])
    report = _conform.conform(
        *(module, Candidate(command, timeout), counts, rules, seed),
        progress=lambda scripts: with_progress(scripts, len(scripts), "Testing"),
    )
    if as_json:
        print(json.dumps(_as_json(report)))
    else:
        _say(report)
    raise typer.Exit(0 if report.ok else BROKEN)


def _counts(module: AnyGame, rules: Any, wanted: list[int]) -> list[int]:
    """The player counts that go with these rules: a choice of species fits only one."""
    counts, refusals = [], []
    for players in wanted:
        try:
            counts.append(module.new_game(players, rules).players)
        except RuleError as error:
            refusals.append(error)
    if not counts:
        raise refusals[0]
    return counts


def _as_json(report: _conform.Report) -> dict[str, Any]:
    keys = ("clause", "suspects", "expected", "came", "record")
    faults = [{key: getattr(fault, key) for key in keys} for fault in report.faults]
    found: dict[str, Any] = {"ok": report.ok}
    if not report.ok:
        found |= faults[0] if faults else {"clause": None, "record": ""}
    if report.error:
        found |= {"error": report.error, "stderr": report.stderr}
    others = ("games", "positions", "skipped", "exercised", "not_exercised", "invisible")
    return found | {"faults": faults} | {key: getattr(report, key) for key in others}


def _say(report: _conform.Report) -> None:
    for number, fault in enumerate(report.faults, 1):
        if fault.clause is None:
            say_wrapped(f"Fault {number}: {fault.came}", "bold red")
            if report.stderr:
                say(f"\nThe end of its standard error:\n{indent(report.stderr, '    ')}")
            say(f"\nThe game until then:\n{indent(fault.record.rstrip(), '    ')}\n")
            continue
        say(f"Fault {number}: the candidate breaks {fault.clause}\n", "bold red")
        say(indent(fault.record, "    "))
        say_board(fault.position)
        say()
        say_wrapped(f"Expected: {fault.expected}")
        say_wrapped(f"Came:     {fault.came}")
        say(f"\n{as_text(Clause(fault.clause))}")
        for suspect in fault.suspects:
            say(f"Also suspected: {suspect} {Clause(suspect).title}")
        say()
    for players, reason in report.skipped.items():
        say_wrapped(f"Skipped {players} players, as unsupported: {reason[:200]}")
    size = f"{counted(report.games, 'game')}, {report.positions:,} positions"
    if not report.ok:
        found = counted(len(report.faults), "fault") if report.faults else report.error
        if broken := [fault.clause for fault in report.faults if fault.clause]:
            found = f"{found}, against {listed(broken)}"
            say("One fault can hide another, so run this again when these are mended.")
        say(f"FAILED: {found} ({size})", "bold red")
        return
    say_wrapped(f"Exercised: {' '.join(report.exercised)}")
    if report.not_exercised:
        say_wrapped(f"Not reached with these players and options: {' '.join(report.not_exercised)}")
    say_wrapped(f"Cannot be seen through the protocol: {' '.join(report.invisible)}")
    say(f"OK: no difference from the reference in {size}", "bold green")
