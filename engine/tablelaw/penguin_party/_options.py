"""The options of Penguin Party."""

from typing import Literal

import attrs

from tablelaw._core.options import Options, one_of


@attrs.frozen(kw_only=True)
class Rules(Options):
    """The options: `refund` chooses PP-5.2 or PP-7.3, and `leftover` settles PP-2.3."""

    refund: Literal["two-points", "one-chip"] = attrs.field(
        default="two-points", validator=one_of("two-points", "one-chip")
    )
    leftover: Literal["starts-row", "set-aside"] = attrs.field(
        default="starts-row", validator=one_of("starts-row", "set-aside")
    )


DEFAULT_RULES = Rules()
