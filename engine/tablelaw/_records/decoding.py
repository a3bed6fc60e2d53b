"""From the bytes of a file to its text."""

import codecs
from typing import Final

from tablelaw._core.names import NotationError

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKS: Final = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_ISO_2022_SHIFT: Final = b"\x1b$"


def decoded(data: bytes) -> str:
    """Text in UTF-8, UTF-16 or UTF-32. A legacy encoding is refused: a guess garbles names."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise NotationError(
            f"the encoding is not {encoding}, as line {line} shows. It may be a legacy one such as"
            " Shift_JIS, Big5 or Windows-1252, or the file may not be text; save it as UTF-8"
        ) from None
    if encoding == "UTF-8" and _ISO_2022_SHIFT in data:
        raise NotationError("the encoding looks like ISO-2022; save the file as UTF-8")
    if "\0\n" in text or "\n\0" in text:  # the line ends of a wider encoding
        raise NotationError("the encoding is unknown, or the file is not text; save it as UTF-8")
    return text.removeprefix("\ufeff")


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 8:
        return "UTF-16-BE" if even > odd else "UTF-16-LE"
    return "UTF-8"
