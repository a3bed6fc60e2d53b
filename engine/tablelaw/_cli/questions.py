"""`tablelaw score` and `tablelaw ask`: answers that need no record."""

import json
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from tablelaw._citing.quoting import as_text
from tablelaw._cli.arguments import AsJson, Options, rules_from
from tablelaw._cli.terminal import BROKEN, say, say_styled
from tablelaw._core.errors import RuleError
from tablelaw._core.kit import Kit
from tablelaw._core.names import listed, quoted
from tablelaw._core.questions import Answer, Question
from tablelaw._json import to_json
from tablelaw._registry import GAMES, kit

_SCORED = listed([game for game in GAMES if kit(game).score], "or")
_ASKED = listed([game for game in GAMES if kit(game).ask], "or")
_TILES = "Each one's tiles, as in 'wolf wolf pond' or '4 wolf, rock'."
_BARN = "The tiles in the barn. May be repeated."
_ROWS = (
    "From the bottom up, with a letter for each card and . for an empty place: 'GRB G.'"
    " May be repeated."
)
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
    if not (answer := (own := kit(name)).score):
        raise ValueError(f"score is for {_SCORED}")
    _refuse_loose_barn_tiles(enclosures or [], sys.argv)
    rules = rules_from(own.game, options)
    _reply(own, lambda: answer(enclosures or [], ", ".join(barn or []), rules), as_json)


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
    rows: Annotated[list[str], typer.Option("--rows", metavar="ROWS", help=_ROWS)],
    move: Annotated[
        list[str] | None, typer.Argument(metavar="[MOVE]", help="As in: red 2.1")
    ] = None,
    players: Annotated[list[int] | None, typer.Option(metavar="N", help=_PLAYERS)] = None,
    hand: Annotated[list[str] | None, typer.Option(metavar="CARDS", help=_HAND)] = None,
    options: Options = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a move may be made, or list those that may. Exits with 1 for a refusal."""
    if not (answer := (own := kit(name)).ask):
        raise ValueError(f"ask is for {_ASKED}")
    if len(set(players or ())) > 1:
        raise ValueError("--players is given twice")
    question = Question(
        move=" ".join(move or []),
        players=players[0] if players else None,
        rules=rules_from(own.game, options),
        described={flag: given for flag, given in {"rows": rows, "hand": hand}.items() if given},
    )
    _reply(own, lambda: answer(question), as_json)


def _reply(own: Kit, answer: Callable[[], Answer], as_json: bool) -> None:
    try:
        reply = answer()
    except RuleError as error:
        reply = Answer(f"That cannot be: it breaks {error}", {}, error)
    if as_json:
        verdict = {} if reply.verdict is None else json.loads(to_json(reply.verdict))
        fields = {key: verdict[key] for key in verdict if key not in ("format", "game", "kind")}
        print(json.dumps({"ok": reply.ok} | fields | reply.data))
    else:
        say_styled(reply.text, own)
        if isinstance(reply.verdict, RuleError):
            say(f"\n{as_text(reply.verdict.clause)}")
    raise typer.Exit(0 if reply.ok else BROKEN)
