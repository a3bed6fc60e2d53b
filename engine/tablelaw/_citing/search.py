"""Finds the clauses that answer a question, with SQLite's full-text search."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import Final
from unicodedata import normalize

from tablelaw._core.clauses import Clause, clauses, entry
from tablelaw._core.names import dashed, plain
from tablelaw._registry import GAMES

_MOST_FOUND: Final = 5
_LONGEST_QUESTION: Final = 1000
_FILLERS: Final = frozenset(
    re.findall(
        r"\w+",
        "a an and are as at be by can could did do does for from get happen happens has have how"
        " i if in is it its junior may me my of on or our party s should so t that the their"
        " them there they this to us was we what when which will with you your allowed rule",
    )
)
# Japanese and Chinese have no spaces, so a question is searched for the terms that we know.
_TERM: Final = re.compile(r"\w*[^\x00-\x7f]\w*")
_TABLES: Final = """
    CREATE VIRTUAL TABLE clauses USING fts5(title, text, everyday, terms, tokenize=porter);
    CREATE VIRTUAL TABLE question USING fts5(text, tokenize=porter);
"""
_RANKED: Final = "SELECT rowid FROM clauses(?) ORDER BY bm25(clauses, 3, 1, 2, 1)"


def search(question: str) -> list[Clause]:
    """The best matches, best first. A game's name or a section's id alone gives all its clauses."""
    if len(question) > _LONGEST_QUESTION:
        raise ValueError(f"a search has at most {_LONGEST_QUESTION:,} characters")
    every = clauses()
    if dashed(question) in GAMES:
        return list(clauses(question))
    if section := [c for c in every if f"{c.id}.".startswith(f"{plain(question).upper()}.")]:
        return section
    with closing(sqlite3.connect(":memory:")) as index:
        index.executescript(_TABLES)
        index.executemany("INSERT INTO clauses VALUES (?, ?, ?, ?)", map(_columns, every))
        wanted = _wanted(index, _folded(question))
        rows = index.execute(_RANKED, [_any_of(sorted(wanted - {*GAMES}))]).fetchall()
    found = [every[row - 1] for (row,) in rows] or [c for c in every if c.game in wanted]
    return sorted(found, key=lambda clause: clause.game not in wanted)[:_MOST_FOUND]


def _folded(text: str) -> str:
    return normalize("NFKC", text).casefold()


def _columns(clause: Clause) -> tuple[str, str, str, str]:
    terms = " ".join(_TERM.findall(_folded(clause.source.partition(": ")[2])))
    return clause.title, clause.text, _folded(entry(clause.id).keywords), terms


def _wanted(index: sqlite3.Connection, question: str) -> set[str]:
    """The question's words and pairs of words, and the rulebooks' words for them."""
    words = re.findall("[a-z0-9]+", question)
    wanted = {*words} - _FILLERS
    wanted |= {" ".join(pair) for pair in pairwise(words) if not {*pair} <= _FILLERS}
    for (text,) in index.execute("SELECT everyday || ' ' || terms FROM clauses"):
        wanted |= {term for term in _TERM.findall(text) if term in question}
    index.execute("INSERT INTO question VALUES (?)", [" ".join(words)])
    for ours, theirs in synonyms():
        in_english = index.execute("SELECT 1 FROM question(?)", [_any_of(theirs)]).fetchall()
        if in_english or any(word in question for word in theirs if not word.isascii()):
            wanted.update(ours)
    return wanted


def synonyms() -> Iterator[tuple[list[str], list[str]]]:
    text = Path(__file__).with_name("synonyms.txt").read_text(encoding="utf-8")
    for ours, theirs in re.findall(r"^(\w.*?): (.+)", text, re.MULTILINE):
        yield ours.split(", "), theirs.split(", ")


def _any_of(phrases: Iterable[str]) -> str:
    return " OR ".join(f'"{phrase}"' for phrase in phrases) or '""'
