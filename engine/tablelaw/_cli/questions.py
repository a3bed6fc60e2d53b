"""`tablelaw score` and `tablelaw ask`: answers that need no record."""

import json
from collections.abc import Callable
from typing import Annotated

import typer

from tablelaw._citing.quoting import as_text
from tablelaw._cli.arguments import AsJson, Options, rules_from
from tablelaw._cli.terminal import BROKEN, say, say_styled
from tablelaw._core.clauses import Clause
from tablelaw._core.errors import RuleError
from tablelaw._core.kit import Answer, Kit
from tablelaw._core.names import listed
from tablelaw._registry import GAMES, kit

_SCORED = listed([game for game in GAMES if kit(game).score], "or")
_ASKED = listed([game for game in GAMES if kit(game).ask], "or")
_TILES = "Each one's tiles, as in 'wolf wolf pond' or '4 wolf, rock'."
_ROWS = "From the bottom up, with a letter for each card and . for an empty place: 'GRB G.'"


def score(
    name: Annotated[str, typer.Argument(metavar="GAME", help=_SCORED)],
    enclosures: Annotated[
        list[str] | None, typer.Argument(metavar="ENCLOSURE...", help=_TILES)
    ] = None,
    barn: Annotated[str, typer.Option(metavar="TILES", help="The tiles in the barn.")] = "",
    options: Options = None,
    as_json: AsJson = False,
) -> None:
    """Score one zoo, item by item. Exits with 1 if there can be no such zoo."""
    if not (answer := (own := kit(name)).score):
        raise ValueError(f"score is for {_SCORED}")
    _reply(own, lambda: answer(enclosures or [], barn, rules_from(own.game, options)), as_json)


def ask(
    name: Annotated[str, typer.Argument(metavar="GAME", help=_ASKED)],
    rows: Annotated[str, typer.Option("--rows", metavar="ROWS", help=_ROWS)],
    move: Annotated[
        list[str] | None, typer.Argument(metavar="[MOVE]", help="As in: red 2.1")
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="[default: 3]")] = None,
    hand: Annotated[str | None, typer.Option(metavar="CARDS", help="[default: any card]")] = None,
    options: Options = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a move may be made, or list those that may. Exits with 1 for a refusal."""
    if not (answer := (own := kit(name)).ask):
        raise ValueError(f"ask is for {_ASKED}")
    rules = rules_from(own.game, options)
    _reply(own, lambda: answer(rows, players, hand, " ".join(move or []), rules), as_json)


def _reply(own: Kit, answer: Callable[[], Answer], as_json: bool) -> None:
    try:
        text, data = answer()
    except RuleError as error:
        text = f"That cannot be: it breaks {error}"
        data = {"clause": error.clause.id, "message": error.message}
    if as_json:
        print(json.dumps({"ok": "clause" not in data} | data))
    else:
        say_styled(text, own)
        if "clause" in data:
            say(f"\n{as_text(Clause(data['clause']))}")
    raise typer.Exit(BROKEN * ("clause" in data))
