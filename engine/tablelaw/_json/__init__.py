"""States and views as versioned JSON. The documents use the rulebooks' words, not the packing."""

import json
from typing import Any, Final

import cattrs

from tablelaw._core.errors import RuleError
from tablelaw._core.names import NotationError, quoted, unknown
from tablelaw._games import game, game_of
from tablelaw._json import penguin_party, zooloretto_junior
from tablelaw._json.parsing import parse_object

FORMAT: Final = 1
_DOCUMENTS: Final[dict[str, dict[str, Any]]] = {
    "penguin-party": {"state": penguin_party.StateDocument, "view": penguin_party.ViewDocument},
    "zooloretto-junior": {
        "state": zooloretto_junior.StateDocument,
        "view": zooloretto_junior.ViewDocument,
    },
}


def _exactly(value: object, kind: type) -> Any:
    """cattrs would otherwise turn "3" into 3, and a string into a list of its letters."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {quoted(value)}")
    return value


def _list_of(kind: Any) -> Any:
    item = kind.__args__[0]
    return lambda value, _: [_CONVERTER.structure(each, item) for each in _exactly(value, list)]


_CONVERTER: Final = cattrs.Converter(forbid_extra_keys=True)
for _kind in (int, str, bool):
    _CONVERTER.register_structure_hook(_kind, _exactly)
_CONVERTER.register_structure_hook_factory(
    lambda kind: getattr(kind, "__origin__", None) is list, _list_of
)


def to_json(position: Any) -> str:
    """A state or a view as JSON text. That of a view holds nothing that its seat may not know."""
    name, kind = game_of(position).NAME, type(position).__name__.lower()
    head = {"format": FORMAT, "game": name, "kind": kind, "options": position.rules.to_options()}
    return json.dumps(head | _CONVERTER.unstructure(_DOCUMENTS[name][kind].of(position)))


def from_json(text: str | bytes) -> Any:
    """The state or view in this JSON text.

    Raises `RuleError` for one that breaks an invariant, and `NotationError` for other faults.
    """
    body = parse_object(text)
    try:
        if (number := _pop(body, "format", int)) != FORMAT:
            raise ValueError(f"this tablelaw reads format {FORMAT}, not format {number}")
        module, kind = game(_pop(body, "game", str)), _pop(body, "kind", str)
        if kind not in (documents := _DOCUMENTS[module.NAME]):
            raise ValueError(unknown("kind", kind, documents))
        rules = module.Rules.from_options(_pop(body, "options", dict))
        return _CONVERTER.structure(body, documents[kind]).position(rules)
    except RuleError:
        raise
    except cattrs.BaseValidationError as error:
        raise NotationError("; ".join(cattrs.transform_error(error, "$", _said)[:3])) from None
    except ValueError as error:
        raise NotationError(str(error)) from None


def _pop(body: dict[str, Any], key: str, kind: type) -> Any:
    if type(body.get(key)) is not kind:
        raise ValueError(f"the JSON needs the key '{key}', of type {kind.__name__}")
    return body.pop(key)


def _said(error: BaseException, _: type | None) -> str:
    if isinstance(error, cattrs.ForbiddenExtraKeysError):
        return f"unknown key {quoted(min(map(str, error.extra_fields)))}"
    return "a key is missing" if isinstance(error, KeyError) else str(error)
