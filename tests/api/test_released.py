"""A program written against a release keeps working. Each release adds its list to this folder."""

from pathlib import Path

import pytest

from tests.api.surface import surface

pytestmark = pytest.mark.source_only


def breaks(released, now):
    """What is gone, and what an old name now requires of its callers."""
    required = {line for line in now - released if " requires " in line}
    old = {line.partition("(")[0] for line in released} | {
        " ".join(x.split()[:2]) for x in released
    }
    gone = {line for line in released - now if " requires " not in line}
    return sorted(gone | {line for line in required if line.partition(" requires")[0] in old})


@pytest.mark.parametrize("file", [*Path(__file__).parent.glob("*.txt")], ids=lambda file: file.stem)
def test_every_released_name_parameter_and_flag_is_still_there(file):
    assert breaks(set(file.read_text().splitlines()), set(surface())) == []


def test_a_lost_name_and_a_new_requirement_are_breaks():
    released = {"f", "f(a=)", "f requires a", "$ show --at"}
    assert breaks(released, {"f", "f(a=)", "$ show --at", "g", "g requires b"}) == []
    now = {"f", "f requires b", "$ show --at", "$ show requires --at"}
    assert breaks(released, now) == ["$ show requires --at", "f requires b", "f(a=)"]
