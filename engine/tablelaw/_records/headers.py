"""Knows the headers, and tells an attempt at one from a title, so that no option is ignored."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, Final, get_args

import attrs

from tablelaw._core.names import NotationError, dashed, plain, unknown
from tablelaw._records.lines import split_header
from tablelaw._registry import GAMES, game

COMMON: Final = ("format", "game", "players", "names")
# These say nothing about the rules, and are kept as notes.
REMARKS: Final = ("date", "time", "location", "venue", "event", "title", "note", "notes", "place")
_RULES: Final[dict[str, Any]] = {
    option: game(name).Rules for name in GAMES for option in game(name).Rules.option_names()
}
HEADERS: Final = (*COMMON, *_RULES)
_VALUES: Final = {
    dashed(field.name): [value for value in get_args(field.type) if isinstance(value, str)]
    for rules in _RULES.values()
    for field in attrs.fields(rules)
}
_CHOICES: Final = {f"{option}-{value}": option for option in _VALUES for value in _VALUES[option]}
_NEAR: Final = 0.8
_LONGEST_OPTION: Final = 100
_OR_A_TITLE: Final = "(or put # before a title)"


def check_title(text: str) -> None:
    """Lets a title pass, unless it has the form `word: ...` or seems to set an option."""
    name, _ = split_header(text.replace("=", ":"))
    if name == "scores":
        raise NotationError("'scores:' belongs below the headers")
    if name in HEADERS:
        raise NotationError(f"a header is written with a colon, as in '{name}: ...'")
    if name not in REMARKS and (re.match(r"[^\s:]+\s?:", plain(text)) or _near(name)):
        written = re.split("[:=\uff1a]", text)[0].strip()
        raise NotationError(f"{unknown('header', written, HEADERS)} {_OR_A_TITLE}")
    if name not in REMARKS and (option := attempted_option(text)):
        raise NotationError(f"write the option as '{option}: ...' {_OR_A_TITLE}")


def attempted_option(text: str) -> str | None:
    """The option that `refnd one-chip`, `refund onechip` or `house rule: one-chip` is meant for."""
    if len(text) > _LONGEST_OPTION:
        return None
    words = re.findall(r"-?\d+|[^\W\d_]+", plain(text))
    for choice in get_close_matches("-".join(words), _CHOICES, n=1, cutoff=_NEAR):
        return _CHOICES[choice]
    label, value = split_header(text.replace("=", ":"))
    readings = [(option, value) for option in _RULES if label]
    for length in (1, 2):
        readings += [(o, " ".join(words[length:])) for o in _near("-".join(words[:length]))]
    for option, value in readings:
        with suppress(ValueError):
            if value and _RULES[option].from_options({option: value}):
                return option
    return None


def unset_options(title: str, rules: Any, headers: dict[str, Any]) -> Iterator[str]:
    """The headers that would set the options which a title mentions and the record lacks."""
    letters = re.sub(r"[\W_]", "", re.sub(r"\b1\b", "one", plain(title)))
    for option, chosen in rules.to_options().items():
        for value in _VALUES[option][1:]:
            if value != chosen and value.replace("-", "") in letters:
                yield f"{option}: {value}"
        if not _VALUES[option] and option not in headers and option.replace("-", "") in letters:
            yield f"{option}: ..."


def _near(name: str) -> list[str]:
    return get_close_matches(name[:_LONGEST_OPTION], _RULES, n=1, cutoff=_NEAR)
