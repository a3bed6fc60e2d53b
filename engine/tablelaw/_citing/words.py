"""The words of a text, whatever markup or comment they stand in."""

import re
from collections.abc import Iterator, Sequence
from difflib import unified_diff
from typing import Final, NamedTuple

from tablelaw._citing.ids import ID, readable
from tablelaw._core.names import plain

_BREAK: Final = "\u2029"  # a line break that the file does not have
_TAG: Final = re.compile(
    r"""</?([a-zA-Z][\w:-]*+)(?:\s++[\w:-]++=(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++))*+\s*+/?>"""
)
_TAG_AS_TEXT: Final = {
    **dict.fromkeys(["p", "div", "li", "dt", "dd", "tr", "para", "pre", "summary"], _BREAK * 2),
    **dict.fromkeys(["h1", "h2", "h3", "h4", "h5", "h6", "footer", "figcaption"], _BREAK * 2),
    **{"blockquote": _BREAK * 2, "cite": "\u2014", "br": _BREAK, "td": "|", "th": "|", "q": '"'},
}
_BLOCKQUOTE: Final = re.compile(r"<blockquote\b(?:(?!<blockquote).)*?(?=</blockquote)", re.DOTALL)
# Markup that is spelt with letters or digits, and so would pass for words.
_MARKUP: Final = re.compile(
    r"\[\^\w+\]|(?<=\])\[[\w -]+\]|\[[\w#]+\]_|<sup\b.{0,200}?</sup>"  # footnotes and references
    r"|:[\w-]{1,20}:(?=`)|\{@\w+|\{:? ?[#.][^{}\n]{1,80}\}"  # roles, Javadoc and attributes
    r"|^[ \t]*+@?(?:REM|[Rr]em|dnl|NB\.|[Cc])(?=\s)"  # comments
    r"|^[ \t]*+:[\w-]+:.*"  # a directive's options
    r"|[*_\u00ad\u200b]",  # emphasis, also inside a word
    re.MULTILINE,
)
_WIDE: Final = r"\u3040-\u30ff\u3400-\u9fff"  # may be wrapped after any character
_WORD: Final = re.compile(rf"({ID})|[{_WIDE}]|(?:(?<= )[-\u2212](?=\d))?[^\W{_WIDE}]+")
_FULL_STOP: Final = re.compile(r"[.!?](?!\Z)|\u3002")


class Word(NamedTuple):
    key: str  # what is compared
    text: str
    gap: str  # all that stands between it and the word before
    line: int
    is_id: bool

    @property
    def opens_line(self) -> bool:
        return "\n" in self.gap

    @property
    def opens_paragraph(self) -> bool:
        return self.gap.count("\n") > 1

    @property
    def opens_sentence(self) -> bool:
        return self.opens_paragraph or bool(_FULL_STOP.search(self.gap))

    @property
    def opens_quotation(self) -> bool:
        """Whether a quotation mark, or the mark of a quoted block, stands before it."""
        return bool(re.search(r"""["\u201c\u2018\u201e\u00ab\u300c]| '|\n.*>""", self.gap))

    @property
    def is_set_apart(self) -> bool:
        """Whether a quotation could begin with this word, or end before it."""
        marks = re.search(r"""["\u201c-\u201e\u00ab\u00bb\u300c\u300d|(\u2014]| '|' """, self.gap)
        return self.opens_sentence or self.is_id or bool(marks)

    @property
    def follows_ellipsis(self) -> bool:
        return "..." in self.gap or "\u2026" in self.gap


def words_of(text: str, first_line: int = 1) -> list[Word]:
    """The words, and then an empty one that holds what follows the last."""
    text = _MARKUP.sub("", "\n".join(map(readable, text.split("\n"))))
    text = _without_tags(_BLOCKQUOTE.sub(_as_quoted_block, text))
    words, end, line = [], 0, first_line
    for found in _WORD.finditer(text := f"{_BREAK * 2}{text}"):
        gap, end = text[end : found.start()], found.end()
        line += gap.count("\n")
        words.append(
            Word(plain(found[0]), found[0], gap.replace(_BREAK, "\n"), line, bool(found[1]))
        )
    return [*words, Word("", "", f"{text[end:]}\n\n", line, is_id=False)]


def _without_tags(text: str) -> str:
    return _TAG.sub(lambda tag: _TAG_AS_TEXT.get(tag[1].lower(), "") + _lines_in(tag[0]), text)


def _lines_in(tag: str) -> str:
    return "\n" * tag.count("\n")


def _as_quoted_block(block: re.Match[str]) -> str:
    return re.sub(f"[\n{_BREAK}]", r"\g<0>> ", _without_tags(block[0]))


def keys(words: Sequence[Word]) -> list[str]:
    return [word.key for word in words]


def _sentences(words: Sequence[Word]) -> Iterator[tuple[str, str]]:
    """Each sentence's words, and its text with only the punctuation of prose."""
    starts = [at for at, word in enumerate(words) if word.opens_sentence or not at]
    for start, stop in zip(starts, [*starts[1:], len(words)], strict=False):
        text = words[start].text
        for word in words[start + 1 : stop]:
            gap = re.sub(r"(?s)\n.*", " ", word.gap)
            text += re.sub(r"[^-,:;.()'\u2019\u2026\s]", "", gap) + word.text
        closing = ")" * (text.count("(") - text.count(")"))
        yield " ".join(keys(words[start:stop])), f"{' '.join(text.split())}{closing}."


def difference(theirs: Sequence[Sequence[Word]], ours: Sequence[Sequence[Word]]) -> str:
    """The parts of a quotation against the clause's, with a line for each sentence."""
    present = [sentence for part in ours for sentence in _sentences(part)]
    quoted = [dict(present).get(key, text) for part in theirs for key, text in _sentences(part)]
    lines = unified_diff(quoted, [text for _, text in present], "quoted", "present", lineterm="")
    return "\n".join(lines)
