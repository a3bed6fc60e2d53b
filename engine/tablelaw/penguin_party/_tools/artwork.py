"""The artwork of the cards."""

from typing import Final

from tablelaw._core.canvas import BOLD, INK

WIDTH: Final = 38
HEIGHT: Final = 44
_FILLS: Final = {
    "green": "#6cc07a",
    "yellow": "#f6d55c",
    "red": "#ef7a6c",
    "purple": "#b394dc",
    "blue": "#6db4ea",
}
_WAVES: Final = (
    '<path d="M7 13q6-6 12 0t12 0M7 22q6-6 12 0t12 0M7 31q6-6 12 0t12 0"'
    ' fill="none" stroke="#fff" stroke-width="2.5"/>'
)
_PENGUIN: Final = (
    '<g transform="translate(3 1) scale(.84)">'
    '<path d="M25 11c-7 0-9 7-9 13l-5 11 5-2c0 9 3 13 9 13s9-4 9-13l5 2-5-11c0-6-2-13-9-13z"'
    f' fill="{INK}"/>'
    '<ellipse cx="25" cy="34" rx="6" ry="10.5" fill="#fff"/>'
    '<circle cx="22" cy="18" r="1.4" fill="#fff"/><circle cx="28" cy="18" r="1.4" fill="#fff"/>'
    '<path d="M22 21h6l-3 4zM18 48l3-4 3 4zM26 48l3-4 3 4z" fill="#f08a1d"/></g>'
)


def art(colour: str | None) -> str:
    """The face of a card, or with no colour, its back."""
    frame = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="5" stroke="{INK}"'
    if colour is None:
        return f'{frame} fill="#c9d6df"/>{_WAVES}'
    letter = f'<text x="3" y="16" font-size="17" {BOLD} fill="{INK}">{colour[0].upper()}</text>'
    return f'{frame} fill="{_FILLS[colour]}"/>{_PENGUIN}{letter}'
