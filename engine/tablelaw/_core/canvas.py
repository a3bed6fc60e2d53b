"""A page of SVG, one element to a line."""

from html import escape
from typing import Final

from tablelaw._core.display import printable, shortened
from tablelaw._core.seats import turn_name

INK: Final = "#22303c"
FAINT: Final = "#5d6b78"
ACCENT: Final = "#b4480b"
_CHANGED: Final = "#0b62d6"
_REFUSED: Final = "#c2140a"
_PAPER: Final = "#fbfaf6"
_NAME_COLUMNS: Final = 26


class Canvas:
    def __init__(self, width: int) -> None:
        self.width = width
        self._elements: list[str] = []
        self._symbols: dict[str, str] = {}

    def text(
        self, x: float, y: float, text: str, size: int = 13, colour: str = INK, style: str = ""
    ) -> None:
        place = f'x="{x:g}" y="{y:g}" font-size="{size}" fill="{colour}" {style}'.strip()
        self._elements.append(f"<text {place}>{escape(printable(text))}</text>")

    def seat(
        self, margin: float, y: float, seat: int, name: str, moving: bool, status: str
    ) -> None:
        """The line above a player's pieces."""
        self.text(margin, y, turn_name(seat), colour=ACCENT if moving else INK, style=BOLD)
        if name:
            self._name(margin + 26, y, name)
        self.text(self.width - margin, y, status, style=RIGHT)

    def _name(self, x: float, y: float, name: str) -> None:
        """A player's name, cut to fit, and whole for whoever points at it."""
        whole, short = escape(printable(name)), escape(shortened(name, _NAME_COLUMNS))
        place = f'x="{x:g}" y="{y:g}" font-size="13" fill="{INK}"'
        self._elements.append(f"<g><title>{whole}</title><text {place}>{short}</text></g>")

    def box(self, x: float, y: float, width: float, height: float, style: str) -> None:
        size = f'width="{width:g}" height="{height:g}"'
        self._elements.append(f'<rect x="{x:g}" y="{y:g}" {size} rx="6" {style}/>')

    def mark(self, x: float, y: float, width: float, height: float, refused: bool = False) -> None:
        """A frame round what a move changed, or a crossed one where a move was refused."""
        line = f'stroke="{_REFUSED if refused else _CHANGED}" stroke-width="3"'
        veil = f'fill="#fff" fill-opacity="{0.4 * refused:g}"'
        self.box(x - 1, y - 1, width + 2, height + 2, f'class="mark" {veil} {line}')
        if refused:
            cross = f"M{x:g} {y:g}l{width:g} {height:g}m0 {-height:g}l{-width:g} {height:g}"
            self._elements.append(f'<path d="{cross}" {line}/>')

    def stamp(self, name: str, art: str, x: float, y: float, scale: float = 1) -> None:
        """Artwork that is written once, however often it is used."""
        self._symbols[name] = f'<defs><g id="tablelaw-{name}">{art}</g></defs>'
        move = f"translate({x:g} {y:g})" + (f" scale({scale:g})" if scale != 1 else "")
        self._elements.append(f'<use href="#tablelaw-{name}" transform="{move}"/>')

    def finished(self, height: float, title: str) -> str:
        size = f'viewBox="0 0 {self.width} {height:g}" width="{self.width}" height="{height:g}"'
        style = 'role="img" font-family="sans-serif"'
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>',
                f"<title>{escape(title)}</title>",
                *[self._symbols[name] for name in sorted(self._symbols)],
                f'<rect width="100%" height="100%" rx="10" fill="{_PAPER}"/>',
                *self._elements,
                "</svg>\n",
            ]
        )


BOLD: Final = 'font-weight="bold"'
CENTRED: Final = 'text-anchor="middle"'
RIGHT: Final = 'text-anchor="end"'
# Dashes, and not only a colour, mark where the mover may play.
LEGAL: Final = f'stroke="{ACCENT}" stroke-width="2" stroke-dasharray="5 3"'
