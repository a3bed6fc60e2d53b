"""`tablelaw score` and `tablelaw ask`: answers that need no record."""

import json
import sys
from collections.abc import Callable
from textwrap import fill
from typing import Annotated

import typer

from tablelaw._citing.quoting import as_text
from tablelaw._cli.arguments import AsJson, Options, rules_from
from tablelaw._cli.terminal import BROKEN, WIDTH, say, say_styled
from tablelaw._core.errors import RuleError
from tablelaw._core.kit import Kit
from tablelaw._core.names import listed, quoted
from tablelaw._core.questions import Answer, Question
from tablelaw._core.reports import ScoreSheet
from tablelaw._json import document
from tablelaw._registry import GAMES, kit

Repeated = list[str] | None

_SCORED = listed([game for game in GAMES if hasattr(kit(game), "score")], "or")
_ASKED = listed([game for game in GAMES if hasattr(kit(game), "ask")], "or")
_TILES = "Each one's tiles, as in 'wolf wolf pond' or '4 wolf, rock'."
_BARN = "The tiles in the barn. May be repeated."
_ROWS = (
    "From the bottom up, with a letter for each card and . for an empty place: 'GRB G.'"
    " May be repeated."
)
_MOVE = "As in 'red 2.1' or 'place wolf 1'."
_POINTS = "The player's penalty points, for a refund."
_ZOO = "The player's enclosures, with a slash between them: '3 rhino, bush / 2 wolf'."
_OPPONENTS = "The barns of P2, P3 and so on, with a slash between them."
_TRUCKS = "The trucks, with a slash between them: 'wolf, pond / empty / taken'."
_WAITING = "The tile that the player has drawn, or the tiles still to place."
_HAND = "The player's cards. May be repeated.  [default: any card]"
_PLAYERS = "Needed only where the answer depends on it."


def score(
    name: Annotated[str, typer.Argument(metavar="GAME", help=_SCORED)],
    enclosures: Annotated[
        list[str] | None, typer.Argument(metavar="ENCLOSURE...", help=_TILES)
    ] = None,
    barn: Annotated[list[str] | None, typer.Option(metavar="TILES", help=_BARN)] = None,
    options: Options = None,
    as_json: AsJson = False,
) -> None:
    """Score one zoo, item by item. Exits with 1 if there can be no such zoo."""
    if not hasattr(own := kit(name), "score"):
        raise ValueError(f"score is for {_SCORED}: {own.game.NAME}'s kit lacks the part 'score'")
    _refuse_loose_barn_tiles(enclosures or [], sys.argv)
    rules = rules_from(own.game, options)
    _reply(own, lambda: own.score(enclosures or [], ", ".join(barn or []), rules), as_json)


def _refuse_loose_barn_tiles(enclosures: list[str], call: list[str]) -> None:
    """In `'3 wolf' --barn rock alpaca`, the alpaca would become a second enclosure."""
    for at, word in enumerate(call):
        if word.partition("=")[0] != "--barn":
            continue
        after = at + (1 if "=" in word else 2)
        for loose in call[after : after + 1]:
            if not loose.startswith("-") and enclosures and enclosures[0] in call[:at]:
                raise ValueError(
                    f"{quoted(loose)} is ambiguous: it could be in the barn or an enclosure;"
                    " put the barn's tiles in one pair of quotes, after all the enclosures"
                )


def ask(
    name: Annotated[str, typer.Argument(metavar="GAME", help=_ASKED)],
    move: Annotated[list[str] | None, typer.Argument(metavar="[MOVE]", help=_MOVE)] = None,
    players: Annotated[list[int] | None, typer.Option(metavar="N", help=_PLAYERS)] = None,
    rows: Annotated[Repeated, typer.Option("--rows", metavar="ROWS", help=_ROWS)] = None,
    hand: Annotated[Repeated, typer.Option(metavar="CARDS", help=_HAND)] = None,
    points: Annotated[Repeated, typer.Option(metavar="N", help=_POINTS)] = None,
    zoo: Annotated[Repeated, typer.Option(metavar="TILES", help=_ZOO)] = None,
    barn: Annotated[Repeated, typer.Option(metavar="TILES", help=_BARN)] = None,
    opponent_barn: Annotated[Repeated, typer.Option(metavar="TILES", help=_OPPONENTS)] = None,
    trucks: Annotated[Repeated, typer.Option(metavar="TILES", help=_TRUCKS)] = None,
    waiting: Annotated[Repeated, typer.Option(metavar="TILES", help=_WAITING)] = None,
    options: Options = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a move may be made, or list those that may. Exits with 1 for a refusal.

    Penguin Party takes --rows, --hand and --points. Zooloretto Junior takes --zoo, --barn,
    --opponent-barn, --trucks and --waiting. The player is P1.
    """
    if not hasattr(own := kit(name), "ask"):
        raise ValueError(f"ask is for {_ASKED}: {own.game.NAME}'s kit lacks the part 'ask'")
    if len(set(players or ())) > 1:
        raise ValueError("--players is given twice")
    flags = {"rows": rows, "hand": hand, "points": points, "zoo": zoo, "barn": barn}
    flags |= {"opponent-barn": opponent_barn, "trucks": trucks, "waiting": waiting}
    question = Question(
        move=" ".join(move or []),
        players=players[0] if players else None,
        rules=rules_from(own.game, options),
        described={flag: given for flag, given in flags.items() if given},
    )
    _reply(own, lambda: own.ask(question), as_json)


def _reply(own: Kit, answer: Callable[[], Answer], as_json: bool) -> None:
    try:
        reply = answer()
    except RuleError as error:
        reply = Answer(f"That cannot be: it breaks {error}", {}, error)
    if as_json:
        report = {"ok": reply.ok} | ({} if reply.verdict is None else document(reply.verdict))
        report = {key: report[key] for key in report if key not in ("format", "game", "kind")}
        if not isinstance(reply.verdict, ScoreSheet):
            report |= {"events": list(map(document, reply.events)), "assumed": reply.assumed}
        print(json.dumps(report | reply.data))
    else:
        say_styled(reply.text, own)
        if reply.assumed:
            say()
        for assumption in reply.assumed:
            say(fill(f"Assumed: {assumption}.", WIDTH, subsequent_indent="  "))
        if isinstance(reply.verdict, RuleError):
            say(f"\n{as_text(reply.verdict.clause)}")
    raise typer.Exit(0 if reply.ok else BROKEN)
