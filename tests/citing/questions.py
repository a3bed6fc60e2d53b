"""Scores the search: `python -m tests.citing.questions FILE`.

Each line of the file is a question, a tab, and the ids of the clauses that answer it.
"""

import sys
from pathlib import Path

from tablelaw._citing.search import search


def missed(lines):
    """The questions with no right clause among the first three, and what was found instead."""
    rows = [line.split("\t") for line in lines]
    firsts = {question: [c.id for c in search(question)[:3]] for question, _ in rows}
    return {q: firsts[q] for q, ids in rows if not set(ids.split()) & set(firsts[q])}


if __name__ == "__main__":
    lines = Path(sys.argv[1]).read_text(encoding="utf-8").strip().splitlines()
    for question, found in (misses := missed(lines)).items():
        print(question, *found, sep="\t")
    print(f"{len(lines) - len(misses)} of {len(lines)} found their clause in the first three")
