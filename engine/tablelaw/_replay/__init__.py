"""A record as one page that steps through the game, and needs no network."""

import json
from importlib.resources import files

from tablelaw._records.record import Record
from tablelaw._records.referee import Verdict
from tablelaw._replay.story import Story


def replay_page(record: Record, verdict: Verdict, seat: int | None, start: int | None) -> str:
    """Given `seat`, the page holds only what that seat may know, so no comments either."""
    data = Story(record, verdict, seat).as_data(start)
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    script = "\n".join(map(_source, ("words.js", "board.js", "controls.js")))
    return _source("page.html").format(style=_source("page.css"), script=script, game=text)


def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
