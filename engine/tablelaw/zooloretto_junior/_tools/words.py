"""Tiles as people type them, in English, Japanese and Chinese."""

import re
from collections.abc import Sequence
from typing import Final

from tablelaw import zooloretto_junior as zj
from tablelaw._core.names import NotationError, listed, plain, quoted


def _by_word(**words: str) -> dict[str, str]:
    return {word: ours for ours, theirs in words.items() for word in plain(theirs).split()}


_NAMES: Final = _by_word(
    alpaca="羊駝 羊驼 草泥馬 草泥马 アルパカ",
    wolf="狼 野狼 オオカミ おおかみ wolves",
    meerkat="狐獴 ミーアキャット",
    ostrich="鴕鳥 鸵鸟 駝鳥 ダチョウ",
    rhino="犀牛 犀 サイ",
    giraffe="長頸鹿 长颈鹿 キリン きりん",
    rabbit="兔子 兔 兎 ウサギ うさぎ",
    pond="水池 池塘 池",
    bush="灌木叢 灌木丛 灌木 草叢 草丛 樹叢 树丛 茂み 低木",
    rock="岩石 石頭 石头 岩 石",
    barn="倉庫 仓库 穀倉 谷仓 納屋",
)
_KINDS: Final = _by_word(
    male="雄性 雄 公 オス", female="雌性 雌 母 メス", baby="寶寶 宝宝 幼崽 小 赤ちゃん 子ども 子供"
)
_DIGITS: Final = str.maketrans("一二兩两三四五六七八九", "12223456789")
_NAME, _KIND = ["|".join(sorted(words, key=len, reverse=True)) for words in (_NAMES, _KINDS)]
# A sex or an age goes with the name that it touches, and with the next if it touches two.
_FOREIGN_TILE: Final = re.compile(
    rf"(?:({_KIND})[の的]?)?({_NAME})(?(1)|(?:の?({_KIND})(?!の?(?:{_NAME})))?)"
)
_COUNTER: Final = re.compile(r"(?<=\d) ?[隻只頭头匹羽個个片塊块枚つ][の的]?")

# A number, a sign of multiplication, a tile, and anything else. Each is known by its letter.
_WORD: Final = re.compile(
    r"(?P<N>[0-9]+)"
    r"|(?P<x>[*\u00d7]|(?<=\d)x|(?<=\d )x|x(?= ?\d))"
    r"|(?P<T>(?:(?!x ?\d)[a-z-])+)"
    r"|\S"
)
# People put a bare count before its tile or after it. One with a sign, as in `wolf*4`, is clear.
_HABITS: Final = (re.compile("Nx?T|TxN|T"), re.compile("Tx?N(?!x)|NxT|T"))
_MOST_DIGITS: Final = 2


def in_english(text: str) -> str:
    """Foreign words become ours, and `male wolf` becomes `wolf-male`."""
    text = _FOREIGN_TILE.sub(_translated, _COUNTER.sub(" ", plain(text).translate(_DIGITS)))
    text = plain(re.sub(_KIND, lambda kind: f" {_KINDS[kind[0]]} ", text))
    if not re.search(r"(?<!-)\b(male|female|baby)\b(?! (?!barn)[a-z])", text):
        text = re.sub(r"(?<!-)\b(male|female|baby) ([a-z]+)", r"\2-\1", text)
    return re.sub(r"(?<=[a-z])[ -]+(male|female|baby)\b", r"-\1", text)


def _translated(tile: re.Match[str]) -> str:
    kind = tile[1] or tile[3]
    return f" {_NAMES[tile[2]]}-{_KINDS[kind]} " if kind else f" {_NAMES[tile[2]]} "


def tiles_in(text: str) -> list[str]:
    """The tiles of `4 wolf, rock`."""
    parts = re.split("[,;+]", plain(",".join(text.splitlines())))
    return [tile for part in parts for tile in _counted_tiles(part.strip())]


def _counted_tiles(text: str) -> list[str]:
    words = list(_WORD.finditer(in_english(text)))
    readings = [tiles for habit in _HABITS if (tiles := _reading(habit, words)) is not None]
    if not readings:
        message = f"cannot read {quoted(text)}; write it like '4 wolf, rock'"
        raise with_the_tiles(NotationError(message))
    if readings[0] != readings[-1]:
        raise NotationError(
            f"{quoted(text)} is ambiguous: a number could count the tile before it or after it;"
            " set the tiles apart with commas, like '4 wolf, rock'"
        )
    return readings[0]


def _reading(habit: re.Pattern[str], words: Sequence[re.Match[str]]) -> list[str] | None:
    """The tiles that a writer with this habit means, or `None` if the words do not fit it."""
    shape = "".join(word.lastgroup or "?" for word in words)
    if habit.sub("", shape):
        return None
    tiles = []
    for item in habit.finditer(shape):
        parts = {word.lastgroup: word[0] for word in words[item.start() : item.end()]}
        if len(count := parts.get("N", "1")) > _MOST_DIGITS:
            return None
        singular = re.sub(r"(?<=[hc])es\b|s\b", "", parts["T"])
        tiles += [_tile(singular)] * int(count)
    return tiles


def _tile(word: str) -> str:
    try:
        return zj.Discard(word).tile
    except NotationError as error:
        raise with_the_tiles(error) from None


def with_the_tiles(error: NotationError) -> NotationError:
    names = listed([*zj.SPECIES, *zj.LANDSCAPES])
    kinds = "an animal may also be written like wolf-male, wolf-female or wolf-baby"
    return NotationError(f"{error}\nThe tiles are {names};\n{kinds}.")
