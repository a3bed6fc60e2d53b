"""`tablelaw check`."""

import json
from typing import Annotated, Any

import typer

from tablelaw._citing.quoting import as_text
from tablelaw._cli.arguments import AsJson, bytes_in
from tablelaw._cli.terminal import (
    BROKEN,
    UNREADABLE,
    complain,
    say,
    say_board,
    say_events,
    say_in_columns,
    why,
)
from tablelaw._core.clauses import Clause
from tablelaw._core.display import shortened
from tablelaw._core.names import NotationError, counted, listed
from tablelaw._core.seats import CHANCE, REFEREE, turn_name
from tablelaw._json import to_json
from tablelaw._records.lines import BadLine
from tablelaw._records.reading import parse_record
from tablelaw._records.record import Record, verdict_on
from tablelaw._records.referee import Entry, Verdict
from tablelaw._registry import game


def check(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Records; - is standard input.")
    ],
    explain: Annotated[
        bool, typer.Option("--explain", help="Give every event with its clause.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Referee records. Exits with 1 if a rule is broken, and 2 if a file cannot be read."""
    raise typer.Exit(max(_check_file(file, explain, as_json) for file in files))


def _check_file(file: str, explain: bool, as_json: bool) -> int:
    try:
        record = parse_record(bytes_in(file))
    except (OSError, NotationError) as error:
        return _report_unread(file, error, as_json)
    verdict = verdict_on(record)
    if as_json:
        print(json.dumps(_as_json(file, record, verdict, explain)))
    else:
        if explain:
            _say_moves(record, verdict)
        (_say_refusal if verdict.error else _say_result)(file, record, verdict)
    return BROKEN if verdict.error else 0


def _report_unread(file: str, error: Exception, as_json: bool) -> int:
    line, message, clause = error.args if isinstance(error, BadLine) else (None, why(error), None)
    where = f"{file}:{line}" if line else file
    if as_json:
        report = {"file": file, "ok": False, "over": False, "scores": [], "line": line}
        report |= {"clause": clause} if clause else {"error": message}
        print(json.dumps(report | {"message": message}))
    elif clause:
        say(f"{where}: breaks {clause}: {message}\n\n{as_text(Clause(clause))}", "red")
    else:
        complain(f"{where}: {message}")
    return BROKEN if clause else UNREADABLE


def _as_json(file: str, record: Record, verdict: Verdict, explain: bool) -> dict[str, Any]:
    module, state = game(record.game), verdict.state
    report: dict[str, Any] = {
        "file": file,
        "ok": verdict.error is None,
        "over": module.to_move(state) is None,
        "scores": module.scores(state),
    }
    if verdict.error and verdict.refused:
        report["line"] = verdict.refused.line
        report |= {"clause": verdict.error.clause.id, "message": verdict.error.message}
    if explain:
        report["events"] = [
            {"line": move.line, "clause": event.clause.id, "text": str(event)}
            for step, move in zip(verdict.steps, verdict.moves, strict=True)
            for event in step.events(REFEREE)
        ]
        report["sheets"] = [json.loads(to_json(sheet)) for sheet in verdict.sheets()]
    return report


def _say_moves(record: Record, verdict: Verdict) -> None:
    for step, move in zip(verdict.steps, verdict.moves, strict=True):
        say(f"{move.line:>4}  {Entry(move.action, move.seat)}", "bold")
        say_events(step.events(REFEREE), " " * 8)
    if not verdict.error:
        say_sheets(record, verdict)


def say_sheets(record: Record, verdict: Verdict) -> None:
    for seat, sheet in enumerate(verdict.sheets()):
        say(f"\n{who(record, seat)}", "bold")
        say(str(sheet))
    say()


def who(record: Record, seat: int) -> str:
    return turn_name(seat) + (f" ({shortened(record.names[seat], 40)})" if record.names else "")


def _say_result(file: str, record: Record, verdict: Verdict) -> None:
    module = game(record.game)
    winners = [who(record, seat) for seat in module.winners(verdict.state)]
    outcome = f"won by {listed(winners)}" if winners else "unfinished"
    scores = " ".join(map(str, module.scores(verdict.state)))
    say(f"{file}: ok, {counted(len(verdict.moves), 'action')}, scores {scores}, {outcome}")


def _say_refusal(file: str, record: Record, verdict: Verdict) -> None:
    entry, error, module = verdict.refused, verdict.error, game(record.game)
    assert entry is not None
    assert error is not None
    written = shortened(str(Entry(entry.action, entry.seat, entry.scores)), 70)
    say(f"{file}:{entry.line}: '{written}' breaks {error}", "bold red")
    say(f"\n{as_text(error.clause)}\n")
    say_board(verdict.state, record.names)
    if entry.action is None:
        say_sheets(record, verdict)
        return
    turn, legal = module.to_move(verdict.state), module.legal_actions(verdict.state)
    if turn is None or turn is CHANCE:
        instead = "nothing" if turn is None else "a possible deal or reveal, by chance"
        say(f"\nLegal instead: {instead}")
    else:
        say(f"\nLegal instead, for {who(record, turn)}:")
        say_in_columns([f"  {action}" for action in legal])
    say()
