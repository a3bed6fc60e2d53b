"""Finds where some sentences of a clause stand among other words, though some may be changed."""

from difflib import SequenceMatcher
from itertools import pairwise
from typing import Final, NamedTuple

from tablelaw._citing.words import Word, keys

_WIDEST_GAP: Final = 4  # the most strange words in a row, within a run of the clause's
_SHORTEST_RUN: Final = 3


class Match(NamedTuple):
    theirs: range
    ours: range  # whole sentences
    matched: int
    likeness: float  # the share of the words that agree

    @property
    def is_true(self) -> bool:
        return self.likeness == 1


def align(words: list[Word], window: range, ours: list[Word]) -> Match | None:
    if not (pairs := _pairs(words, window, ours)):
        return None
    starts = [at for at, word in enumerate(ours) if word.opens_sentence]
    sentences = [range(*ends) for ends in pairwise([*starts, len(ours)])]
    quoted = [each for each in sentences if 2 * sum(at in pairs for at in each) >= len(each)]
    if not quoted:
        return None
    part = range(quoted[0].start, quoted[-1].stop)
    found = [at for at in part if at in pairs]
    start = _start(words, window, pairs[found[0]], missing=found[0] - part.start)
    stop = _stop(words, window, pairs[found[-1]] + 1, missing=part.stop - found[-1] - 1)

    # An ellipsis may stand for any of the clause's words.
    places = [(part.start - 1, start - 1), *((at, pairs[at]) for at in found), (part.stop, stop)]
    left_out = sum(
        our - our_last - 1
        for (our_last, their_last), (our, their) in pairwise(places)
        if their == their_last + 1 and words[their].follows_ellipsis
    )
    likeness = len(found) / max(stop - start, len(part) - left_out)
    return Match(range(start, stop), part, len(found), likeness)


def _pairs(words: list[Word], window: range, ours: list[Word]) -> dict[int, int]:
    """For each of our words that is there, its place. A word or two by themselves are chance."""
    theirs = keys(words[window.start : window.stop])
    if len(set(theirs).intersection(keys(ours))) < _SHORTEST_RUN:
        return {}
    runs: list[dict[int, int]] = []
    end = 0
    for their, our, size in SequenceMatcher(None, theirs, keys(ours), False).get_matching_blocks():
        strange = words[window.start + end : window.start + their + 1]
        is_cut = their > end and any(word.is_set_apart for word in strange)
        if not runs or is_cut or their - end > _WIDEST_GAP:
            runs.append({})
        runs[-1] |= {our + step: window.start + their + step for step in range(size)}
        end = their + size
    return {our: their for run in runs if len(run) >= _SHORTEST_RUN for our, their in run.items()}


def _start(words: list[Word], window: range, first: int, missing: int) -> int:
    """Takes in the words that stand in place of the sentence's first."""
    start = first
    while start > max(window.start, first - missing):
        if words[start].is_set_apart or words[start].follows_ellipsis:
            break
        start -= 1
    return start


def _stop(words: list[Word], window: range, last: int, missing: int) -> int:
    """Takes in the rest of their sentence. One that has no full stop ends with its line."""
    rest = range(last, window.stop)
    stop = next((at for at in rest if words[at].is_set_apart), window.stop)
    if stop <= last + missing + 1 and words[stop].gap.startswith("."):
        return stop
    return next((at for at in range(last + missing, stop) if words[at].opens_line), stop)
