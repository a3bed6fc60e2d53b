"""Finds clauses by everyday words, and by the articles' own terms."""

import re

import snowballstemmer

from tablelaw._core.clauses import Clause, clauses, entry
from tablelaw._core.names import plain


def search(words: str) -> list[Clause]:
    """The clauses that have the most of the words; first those with them in the title."""
    stem = snowballstemmer.stemmer("english").stemWord
    wanted = re.findall(r"[\w.-]*\w", plain(words).replace("color", "colour"))

    def hits(text: str, terms: str = "") -> int:
        own = re.findall(r"[\w.-]*\w", text := plain(text)) + re.findall(r"\w+", text)
        stems = [(stem(word), word) for word in set(own)]
        return sum(
            any(stem(word) == root or whole.startswith(word) for root, whole in stems)
            or (not word.isascii() and word in plain(terms))
            for word in wanted
        )

    found = {
        c: hits(f"{c.id} {c.game} {c.title} {c.text} {entry(c.id).keywords}", c.source)
        for c in clauses()
    }
    most = max(*found.values(), 1)
    best = [c for c in found if found[c] == most]
    return sorted(best, key=lambda c: (-hits(c.title), -hits(entry(c.id).keywords)))
