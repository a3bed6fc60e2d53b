"""The artwork of the zoo's tiles. Each has an outline and a name as well as a colour."""

from typing import Final

from tablelaw._core.canvas import BOLD, CENTRED, INK

SIZE: Final = 44
WHEEL: Final = f'<circle r="5" fill="{INK}"/>'
FACE_DOWN: Final = (
    f'<rect width="{SIZE}" height="{SIZE}" rx="6" fill="#c9d6df" stroke="{INK}"/>'
    f'<text x="22" y="31" font-size="24" {BOLD} {CENTRED} fill="{INK}">?</text>'
)
# The ground, the figure's colour, and its outline.
_ART: Final = {
    "alpaca": (
        "#f3e3cf",
        "#96683c",
        "M9 19q0-4 5-4h10V8l1-5 2 3 2-3v4l5 2v3h-4v11l-1 9h-3v-6H14v6h-3z",
    ),
    "wolf": (
        "#dde3e9",
        "#59677a",
        "M3 24l6-9h17l2-4 1-6 3 4 8 5-1 2-6 1-3 6v9h-3l-1-8H16l-3 8h-3l1-12z",
    ),
    "meerkat": (
        "#f8e7b4",
        "#9a7420",
        "M19 7q0-4 4-4l7 4-4 3 1 5 3 4-2 1-2-2v11l3 3H8l9-3q-1-12 3-18z",
    ),
    "ostrich": (
        "#f6dbe0",
        "#4c3f52",
        "M5 12l6 3q7-5 14 1V5q2-3 4-1l5 2-6 1v12q-1 4-6 5v8h-2v-8h-3l-2 8h-2l2-9q-8-2-10-11z",
    ),
    "rhino": (
        "#d9e4dc",
        "#62756c",
        "M5 16q1-5 8-5h12l3-4v5l5 5 1-4 2 5 4-9v13l-3 3-9-2-1 9h-4v-6H12v6H7z",
    ),
    "giraffe": (
        "#fde0b5",
        "#bf6c12",
        "M11 19l10-3 5-11V2h2v2l7 3v2l-6-1-3 13v11h-2v-8h-9l-1 8h-2z",
    ),
    "rabbit": (
        "#e6def3",
        "#7b66a1",
        "M10 25a3 3 0 1 1 2-3q3-7 12-6l-4-12q4-2 7 10l1-11q4 1 2 12l5 5q-1 3-5 3l1 9H14q-4-2-4-7z",
    ),
    "pond": ("#d9eefa", "#3d8ec7", "M6 21q1-8 12-7 6-5 14-1 8 3 5 9-2 8-15 7Q6 30 6 21z"),
    "bush": (
        "#dff0d5",
        "#3f8a44",
        "M11 29a6 6 0 0 1 1-12 7 7 0 0 1 13-5 6 6 0 0 1 8 6 6 6 0 0 1 0 11z",
    ),
    "rock": ("#e8e5df", "#7b766d", "M6 30l4-12 8-9 9 3 3 6 5 2 4 10z"),
}
_SIGN: Final = f'fill="none" stroke="{INK}" stroke-width="1.4"'
_BADGES: Final = {
    "": "",
    "male": f'<circle cx="7" cy="10" r="3" {_SIGN}/><path d="M9 8l4-4m-3.5 0H13v3.5" {_SIGN}/>',
    "female": f'<circle cx="8" cy="6" r="3" {_SIGN}/><path d="M8 9v6m-2.5-3h5" {_SIGN}/>',
    "baby": f'<text x="22" y="11" font-size="11" {BOLD} {CENTRED} fill="{INK}">baby</text>',
}


def art(tile: str) -> str:
    name, _, kind = tile.partition("-")
    ground, colour, outline = _ART[name]
    small = ' transform="translate(8 12) scale(.62)"' if kind == "baby" else ""
    return (
        f'<rect width="{SIZE}" height="{SIZE}" rx="6" fill="{ground}" stroke="{colour}"/>'
        f'<path d="{outline}" fill="{colour}"{small}/>{_BADGES[kind]}'
        f'<text x="22" y="41.5" font-size="11" {CENTRED} fill="{INK}">{name}</text>'
    )
