"""The library's values as versioned JSON, in the rulebooks' words."""

import json
import re
from typing import Any, Final, TypeVar

import attrs
import cattrs

from tablelaw._core.clauses import Clause
from tablelaw._core.errors import RuleError
from tablelaw._core.names import NotationError, quoted, unknown
from tablelaw._core.positions import Position, kit_of
from tablelaw._core.reports import Event, ScoreItem, ScoreSheet
from tablelaw._core.seats import Number, Seat, parse_seat, turn_name
from tablelaw._json.parsing import parse_object
from tablelaw._registry import GAMES, kit

T = TypeVar("T")
FORMAT: Final = 1
# The facts of refusals and score items that are written otherwise than in Python.
_COUNTED_FROM_0: Final = {"seat": Seat, "turn": Seat, "truck": Number, "enclosure": Number}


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
    lambda kind: getattr(kind, "__origin__", None) in (list, tuple), _list_of
)
_CONVERTER.register_unstructure_hook(Clause, str)
_CONVERTER.register_unstructure_hook_func(lambda kind: kind == Seat, turn_name)
_CONVERTER.register_unstructure_hook_func(lambda kind: kind == Number, lambda number: number + 1)
_CONVERTER.register_structure_hook_func(lambda kind: kind == Seat, lambda text, _: parse_seat(text))
_CONVERTER.register_structure_hook_func(
    lambda kind: kind == Number, lambda number, _: _exactly(number, int) - 1
)


def _kind_of(kind: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()


def to_json(position: Any) -> str:
    """A state, a view, an action, an event, a `RuleError` or a score sheet as JSON text.

    That of a view holds nothing that its seat may not know.
    """
    return json.dumps({"format": FORMAT} | _as_data(position))


def document(value: Any) -> dict[str, Any]:
    """What `to_json` writes, as a client would parse it."""
    parsed: dict[str, Any] = json.loads(to_json(value))
    return parsed


def state_fields(state: Any) -> dict[str, Any]:
    """A state's own keys, without those that every document has."""
    fields: dict[str, Any] = _CONVERTER.unstructure(kit_of(state).documents["state"].of(state))
    return fields


def _as_data(value: Any) -> dict[str, Any]:
    head = {"kind": (kind := _kind_of(type(value)))}
    if isinstance(value, Position):
        own, rules = kit_of(value), getattr(value, "rules")  # noqa: B009 - every game's have them
        fields: dict[str, Any] = _CONVERTER.unstructure(own.documents[kind].of(value))
        return {"game": own.game.NAME, **head, "options": rules.to_options(), **fields}
    if isinstance(value, RuleError):
        refusal = {"kind": "refusal", "clause": value.clause.id, "message": value.message}
        return {"game": value.clause.game, **refusal, **_reason_and_facts(value)}
    if isinstance(value, ScoreSheet):
        items = [
            {"clause": item.clause.id, "label": item.label, "points": item.points}
            | {"assumed": item.assumed, **_reason_and_facts(item)}
            for item in value.items
        ]
        return {**head, "items": items, "total": value.total}
    games = [name for name in GAMES if type(value) in getattr(kit(name), "actions", ())]
    if not (games or isinstance(value, Event)):
        wanted = "a state, a view, an action, an event, a RuleError or a score sheet"
        raise TypeError(f"expected {wanted}, not this {type(value).__name__}")
    prose = [field.name for field in attrs.fields(type(value)) if field.metadata.get("prose")]
    fields = {key: data for key, data in _CONVERTER.unstructure(value).items() if key not in prose}
    return {"game": games[0] if games else value.clause.game, **head, **fields, "text": str(value)}


def _reason_and_facts(value: RuleError | ScoreItem) -> dict[str, Any]:
    facts = {
        name: _CONVERTER.unstructure(fact, _COUNTED_FROM_0.get(name))
        for name, fact in value.facts.items()
    }
    return {"reason": value.reason, **facts}


def from_json(text: str | bytes) -> Any:
    """The state, view or action in this JSON text.

    A position that breaks an invariant raises `RuleError`, and any other fault `NotationError`.
    """
    return _read(parse_object(text), positions=True)


def action_from(body: dict[str, Any]) -> Any:
    return _read(body, positions=False)


def structured(fields: dict[str, Any], kind: type[T]) -> T:
    """An attrs instance, from just its keys with values of just their types."""
    try:
        return _CONVERTER.structure(fields, kind)
    except cattrs.BaseValidationError as error:
        said = cattrs.transform_error(error, "$", _said)[:3]
        raise NotationError("; ".join(said).removesuffix(" @ $")) from None


def _read(body: dict[str, Any], *, positions: bool) -> Any:
    fields = dict(body)
    try:
        if (number := _pop(fields, "format", int)) != FORMAT:
            raise ValueError(f"this tablelaw reads format {FORMAT}, not format {quoted(number)}")
        own, kind = kit(_pop(fields, "game", str)), _pop(fields, "kind", str)
        actions = {_kind_of(action): action for action in own.actions}
        documents = own.documents if positions else {}
        if kind in documents:
            rules = own.game.Rules.from_options(_pop(fields, "options", dict))
            value = structured(fields, documents[kind]).position(rules)
        elif kind in actions:
            value = _action(fields, actions[kind])
        else:
            raise ValueError(unknown("kind", kind, [*documents, *actions]))
    except RuleError:
        raise
    except ValueError as error:
        raise NotationError(str(error)) from None
    _check_spelling([body["game"], fields], value)
    return value


def _action(fields: dict[str, Any], kind: type) -> Any:
    given = {key: _pop(fields, key, str) for key in ("text", "at") if key in fields}
    action: Any = structured(fields, kind)
    if given.get("text", str(action)) != str(action):
        meant, said = quoted(str(action)), quoted(given["text"])
        raise ValueError(f"the fields say {meant}, but the text says {said}")
    return action


def _check_spelling(given: object, value: Any) -> None:
    """Python's constructors also take forms that the schema does not, such as `R` for `red`."""
    # The letters of a dealt hand may come in any order.
    written = [sorted(word) for word in _words(_as_data(value))]
    for word in sorted(_words(given)):
        if sorted(word) not in written:
            raise NotationError(f"{quoted(word)} is not spelt as the JSON Schema asks")


def _words(data: object) -> set[str]:
    if isinstance(data, dict):
        data = list(data.values())
    if isinstance(data, list | tuple):
        return set().union(*map(_words, data))
    return {data} if isinstance(data, str) else set()


def _pop(body: dict[str, Any], key: str, kind: type) -> Any:
    if type(body.get(key)) is not kind:
        raise ValueError(f"the JSON needs the key '{key}', of type {kind.__name__}")
    return body.pop(key)


def _said(error: BaseException, _: type | None) -> str:
    if isinstance(error, cattrs.ForbiddenExtraKeysError):
        return f"unknown key {quoted(min(map(str, error.extra_fields)))}"
    return "a key is missing" if isinstance(error, KeyError) else str(error)
