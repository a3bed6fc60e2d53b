"""What a lemma is: a function that must return True, its clauses, and the inputs it ranges over."""

import inspect
import pkgutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from importlib import import_module
from typing import Any, TypeAlias, TypeVar, get_type_hints

import attrs

Case: TypeAlias = Mapping[str, Any]
# Gives an integer between two bounds, either of which may be missing.
Draw: TypeAlias = Callable[[int | None, int | None], int]
Domain: TypeAlias = Callable[[Draw, Case], Any]
Claim = TypeVar("Claim", bound=Callable[..., bool])


class Unmet(Exception):
    """Concrete inputs fall outside what a lemma assumes."""


def integers(low: int | None = None, high: int | None = None) -> Domain:
    return lambda draw, _: draw(low, high)


def booleans(draw: Draw, _: Case) -> bool:
    return draw(0, 1) == 1


def tuples(item: Domain, length: int | str) -> Domain:
    """Tuples of a fixed length, or as long as the case's value of that name."""
    return lambda draw, case: tuple(
        [item(draw, case) for _ in range(case[length] if isinstance(length, str) else length)]
    )


@attrs.frozen(slots=False, eq=False)
class Lemma:
    claim: Callable[..., bool]
    clauses: tuple[str, ...]
    splits: Mapping[str, Iterable[Any] | Callable[..., Iterable[Any]]]

    @property
    def name(self) -> str:
        return f"{self.claim.__module__}.{self.claim.__name__}"

    @cached_property
    def domains(self) -> dict[str, Domain]:
        """The parameters that stay symbolic. A lemma with none is checked by exhaustion."""
        hints = get_type_hints(self.claim, include_extras=True)
        plain: dict[type, Domain] = {int: integers(), bool: booleans}
        return {
            name: plain.get(hints[name]) or hints[name].__metadata__[0]
            for name in inspect.signature(self.claim).parameters
            if name not in self.splits
        }

    def cases(self) -> Iterator[Case]:
        cases: Iterator[Case] = iter([{}])
        for name, values in self.splits.items():
            cases = _split(cases, name, values)
        return cases

    def call(self, arguments: Case) -> str:
        """Python that can be pasted to run the lemma on these arguments."""
        written = ", ".join(f"{name}={value!r}" for name, value in arguments.items())
        name = self.claim.__name__
        return f"from {self.claim.__module__} import {name}; {name}({written})"


def _split(cases: Iterable[Case], name: str, values: Any) -> Iterator[Case]:
    needs = list(inspect.signature(values).parameters) if callable(values) else None
    for case in cases:
        for value in values if needs is None else values(*[case[need] for need in needs]):
            yield {**case, name: value}


def lemma(
    *clauses: str, **splits: Iterable[Any] | Callable[..., Iterable[Any]]
) -> Callable[[Claim], Claim]:
    """Marks a lemma. Each keyword splits it into cases, by all the values of that parameter.

    The values may be a function of the parameters before. CrossHair covers the other parameters.
    """

    def mark(claim: Claim) -> Claim:
        vars(claim)["lemma"] = Lemma(claim, clauses, splits)
        return claim

    return mark


def find_lemmas(package: str = "spec.lemmas") -> dict[str, Lemma]:
    modules = [root := import_module(package)]
    for found in pkgutil.walk_packages(getattr(root, "__path__", []), f"{package}."):
        modules.append(import_module(found.name))
    functions = [value for m in modules for value in vars(m).values() if inspect.isfunction(value)]
    for function in functions:
        if "post:" in (function.__doc__ or "") and "lemma" not in vars(function):
            raise ValueError(
                f"{function.__name__} has a contract but no @lemma, so nothing checks it"
            )
    lemmas = [vars(function)["lemma"] for function in functions if "lemma" in vars(function)]
    return {found.name: found for found in lemmas}
