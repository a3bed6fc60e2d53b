"""The text form of a game's options, as records, the command line and the protocol use it."""

from collections.abc import Callable, Mapping
from typing import Any, Self

import attrs

from tablelaw._core.names import dashed, plain, quoted, unknown


@attrs.frozen
class Options:
    """The base of each game's `Rules`."""

    @classmethod
    def _require(cls, rules: object) -> None:
        if not isinstance(rules, cls):
            hint = "; read text options with Rules.from_options" if isinstance(rules, dict) else ""
            raise TypeError(f"the rules must be this game's Rules, not {quoted(rules)}{hint}")

    @classmethod
    def option_names(cls) -> tuple[str, ...]:
        return tuple(dashed(field.name) for field in attrs.fields(cls))

    @classmethod
    def from_options(cls, options: Mapping[str, str]) -> Self:
        """The rules from their text form. An unknown name or value raises `ValueError`."""
        if not isinstance(options, Mapping):
            raise TypeError(f"the options must map names to text, not {quoted(options)}")
        values: dict[str, str] = {}
        for name, value in options.items():
            if dashed(name) not in cls.option_names():
                raise ValueError(unknown("option", name, cls.option_names()))
            if not isinstance(value, str):
                raise ValueError(f"the option {quoted(name)} needs text, not {quoted(value)}")
            if values.setdefault(dashed(name).replace("-", "_"), value) != value:
                raise ValueError(f"the option {quoted(name)} is given twice")
        return cls(
            **{
                field.name: (plain if field.converter else dashed)(values[field.name])
                for field in attrs.fields(cls)
                if field.name in values
            }
        )

    def to_options(self) -> dict[str, str]:
        """The text form, which `from_options` reads back."""
        return {
            dashed(name): value if isinstance(value, str) else " ".join(map(str, value))
            for name, value in attrs.asdict(self).items()
            if value is not None
        }


def one_of(*values: str) -> Callable[[object, "attrs.Attribute[Any]", object], None]:
    def validate(_: object, field: "attrs.Attribute[Any]", value: object) -> None:
        if value not in values:
            raise ValueError(unknown(f"{dashed(field.name)} value", value, values))

    return validate
