"""Pictures in SVG, one element to a line. A picture is a column of parts, each on a canvas."""

from collections.abc import Sequence
from html import escape
from typing import Final, NamedTuple

from tablelaw._core.display import printable, shortened
from tablelaw._core.seats import turn_name

INK: Final = "#22303c"
FAINT: Final = "#55626e"
ACCENT: Final = "#b4480b"
BOLD: Final = 'font-weight="bold"'
CENTRED: Final = 'text-anchor="middle"'
RIGHT: Final = 'text-anchor="end"'
# Dashes, and not only a colour, mark where the mover may play.
LEGAL: Final = f'stroke="{ACCENT}" stroke-width="2" stroke-dasharray="5 3"'
MARGIN: Final = 12
_CHANGED: Final = "#0b62d6"
_REFUSED: Final = "#c2140a"
_PAPER: Final = "#fbfaf6"
_FONT: Final = "Arial, Helvetica, sans-serif"
_LETTER_WIDTH: Final = 8  # about that of a letter in a name


class Canvas:
    """One part of a picture. A screen too small for all the parts shows those that are `needed`."""

    def __init__(self, name: str, height: float, seat: int | None = None, needed: bool = True):
        self.name, self.height, self.seat, self.needed = name, height, seat, needed
        self.elements: list[str] = []
        self.symbols: dict[str, str] = {}

    def text(
        self, x: float, y: float, text: str, size: int = 14, colour: str = INK, style: str = ""
    ) -> None:
        place = f'x="{x:g}" y="{y:g}" font-size="{size}" fill="{colour}" {style}'.strip()
        self.elements.append(f"<text {place}>{escape(printable(text))}</text>")

    def player(self, x: float, y: float, seat: int, name: str, room: float, moving: bool) -> None:
        """The seat and its name, which is cut to fit, and whole for whoever points at it."""
        self.box(x, y - 14, 27, 19, f'fill="{ACCENT if moving else INK}"')
        self.text(x + 13.5, y, turn_name(seat), 13, "#fff", f"{BOLD} {CENTRED}")
        if name:
            self.elements.append(f"<g><title>{escape(printable(name))}</title>")
            self.text(x + 33, y, shortened(name, int(room - 33) // _LETTER_WIDTH))
            self.elements.append("</g>")

    def box(self, x: float, y: float, width: float, height: float, style: str) -> None:
        size = f'width="{width:g}" height="{height:g}"'
        self.elements.append(f'<rect x="{x:g}" y="{y:g}" {size} rx="6" {style}/>')

    def mark(self, x: float, y: float, width: float, height: float, refused: bool = False) -> None:
        """A frame round what a move changed, or a crossed one where a move was refused."""
        line = f'stroke="{_REFUSED if refused else _CHANGED}" stroke-width="3"'
        veil = f'fill="#fff" fill-opacity="{0.3 * refused:g}"'
        self.box(x + 0.5, y + 0.5, width - 1, height - 1, f'{veil} stroke="#fff" stroke-width="2"')
        self.box(x - 1.5, y - 1.5, width + 3, height + 3, f'class="mark" fill="none" {line}')
        if refused:
            cross = f"M{x:g} {y:g}l{width:g} {height:g}m0 {-height:g}l{-width:g} {height:g}"
            self.elements.append(f'<path class="cross" d="{cross}" {line}/>')

    def stamp(
        self, name: str, art: str, x: float, y: float, scale: float = 1, faded: bool = False
    ) -> None:
        """Artwork that is written once, however often it is used."""
        self.symbols[name] = f'<defs><g id="tablelaw-{name}">{art}</g></defs>'
        move = f"translate({x:g} {y:g})" + (f" scale({scale:g})" if scale != 1 else "")
        fade = ' opacity=".4"' * faded
        self.elements.append(f'<use href="#tablelaw-{name}" transform="{move}"{fade}/>')


class Picture(NamedTuple):
    heading: str
    note: str
    width: int
    parts: Sequence[Canvas]
    rises: bool = False  # whether it grows upwards in a game, so that its foot should keep still

    def svg(self) -> str:
        top = Canvas("heading", 52 if self.note else 34)
        top.text(MARGIN, 25, self.heading, 16, style=BOLD)
        if self.note:
            top.text(MARGIN, 44, self.note, 13, FAINT)
        body, symbols, y = list[str](), dict[str, str](), 0.0
        for part in (top, *self.parts):
            body += [f'<g transform="translate(0 {y:g})">', *part.elements, "</g>"]
            symbols |= part.symbols
            y += part.height
        size = f'viewBox="0 0 {self.width} {y + 6:g}" width="{self.width}" height="{y + 6:g}"'
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" font-family="{_FONT}">',
                f"<title>{escape(self.heading)}</title>",
                *[symbols[name] for name in sorted(symbols)],
                f'<rect width="100%" height="100%" rx="10" fill="{_PAPER}"/>',
                *body,
                "</svg>\n",
            ]
        )
