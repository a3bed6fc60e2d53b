"""Finds the quotations of clauses in a text, and compares their words with the present wording.

A quotation is a run of words near an id that is much like that clause. The more it looks like a
quotation, by its title or by quotation marks, the less alike it need be.
"""

from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache
from itertools import takewhile
from typing import Final, NamedTuple

from tablelaw._citing.alignment import Match, align
from tablelaw._citing.words import Word, difference, keys, words_of
from tablelaw._core.clauses import Clause, UnknownClause, clause, clauses

_REACH: Final = 25  # the most words between an id and the quotation after it
_REACH_BACK: Final = 6  # and between a quotation and the id that credits it
_LONGEST: Final = 200  # more words than any clause has, with its basis
_LONGEST_TITLE: Final = 12
_SHORTEST_EXCERPT: Final = 7
_ALIKE_IF_MARKED: Final = 0.7
_ALIKE_IF_UNMARKED: Final = 0.85


class Quotation(NamedTuple):
    clause: Clause
    line: int
    diff: str  # empty if it is true


class _Wording(NamedTuple):
    title: list[Word]
    text: list[Word]
    bases: list[list[Word]]  # as `cite` prints it, and as the rulebook has it


class _Candidate(NamedTuple):
    strength: tuple[bool, float, int]
    id_at: int
    place: range
    quotation: Quotation


def quotations(text: str, first_line: int) -> list[Quotation]:
    """Words that are near several ids, as those of twin clauses are, go to the likeliest."""
    words, candidates = words_of(text, first_line), list[_Candidate]()
    for at, word in enumerate(words):
        if word.is_id:
            with suppress(UnknownClause):
                cited = clause(word.text)
                candidates += filter(None, [_after(words, at, cited), _before(words, at, cited)])
    found, taken = [], set[int]()
    for _, id_at, place, quotation in sorted(candidates, key=lambda c: c.strength, reverse=True):
        if taken.isdisjoint([id_at, *place]):
            taken.update(place)
            found.append(quotation)
    return sorted(found, key=lambda quotation: quotation.line)


@cache
def _wording(cited: Clause) -> _Wording:
    sources = cited.source, cited.source.partition(": ")[2]
    bases = [words_of(f"Basis: {cited.basis_label}. {source}")[:-1] for source in sources]
    return _Wording(words_of(cited.title)[:-1], words_of(cited.text)[:-1], bases)


@cache
def _titles() -> dict[str, list[str]]:
    return {each.id.lower(): keys(words_of(each.title)[:-1]) for each in clauses()}


def _before(words: list[Word], at: int, cited: Clause) -> _Candidate | None:
    """A quotation with its id after it."""
    ours = _wording(cited).text
    match = align(words, range(max(at - len(ours) - _REACH, 0), at), ours)
    if not match or at - match.theirs.stop > _REACH_BACK or not _is_quotation(words, match, ours):
        return None
    parts = [(_part(words, match.theirs), _part(ours, match.ours))]
    quotation = Quotation(cited, words[at].line, "" if match.is_true else _difference(parts))
    return _Candidate((False, match.likeness, match.theirs.stop - at), at, match.theirs, quotation)


def _after(words: list[Word], at: int, cited: Clause) -> _Candidate | None:
    """A quotation with its id before it, and perhaps with its title and its basis."""
    title, ours, bases = _wording(cited)
    is_titled = keys(words[at + 1 : at + 1 + len(title)]) == keys(title)
    start = at + 1 + len(title) * is_titled
    stop = _next_heading(words, start, words[at].key)
    basis_at = next((i for i in range(start, stop) if _opens_basis(words, i)), stop)
    has_source = "in the rules article" in " ".join(keys(words[basis_at:stop][:_LONGEST_TITLE]))
    is_framed = is_titled and (has_source or _is_in_frame(words, at, start))

    window = range(start, min(basis_at, start + len(ours) + 2 * _REACH))
    if match := _first_quotation(words, window, ours, is_titled):
        place = match.theirs
    elif is_framed and start < basis_at:
        place = range(start, start + 1)
    else:
        return None
    if is_framed:
        first = start if _is_in_frame(words, at, start) else place.start
        place = range(first, basis_at if has_source else _block_end(words, place.stop, basis_at))
    if is_titled and _is_added_first_word(words, place.start - 1, start):
        place = range(place.start - 1, place.stop)

    # Under its title, a quotation stands for the whole clause, unless it is plainly an excerpt.
    is_most = bool(match and 2 * len(match.ours) >= len(ours))
    is_cut = any(word.follows_ellipsis for word in words[place.start : place.stop + 1])
    if not match or (not is_cut and (is_framed or (is_titled and is_most))):
        parts = [(_part(words, place), ours)]
        is_true = keys(parts[0][0]) == keys(ours)
    else:
        parts, is_true = [(_part(words, match.theirs), _part(ours, match.ours))], match.is_true
    if is_most and (other := _changed_title(words, at, start, place.start, title)):
        parts, is_true = [(other, title), *parts], False
    if place.stop == basis_at < stop:
        theirs, present = _basis(words, range(basis_at, stop), bases)
        parts.append((theirs, present))
        place = range(place.start, basis_at + len(theirs))
        is_true &= keys(theirs) == keys(present)
    quotation = Quotation(cited, words[at].line, "" if is_true else _difference(parts))
    strength = is_titled, match.likeness if match else 0, at - place.start
    return _Candidate(strength, at, place, quotation)


def _first_quotation(
    words: list[Word], window: range, ours: list[Word], is_titled: bool
) -> Match | None:
    """A truer copy further on must not hide it."""
    if not (match := align(words, window, ours)):
        return None
    earlier = range(window.start, match.theirs.start)
    if first := _first_quotation(words, earlier, ours, is_titled):
        return first
    return (
        match if len(earlier) <= _REACH and _is_quotation(words, match, ours, is_titled) else None
    )


def _is_quotation(
    words: list[Word], match: Match, ours: list[Word], is_titled: bool = False
) -> bool:
    """Authors paraphrase in their own comments, so unmarked words must be all of the clause."""
    first, is_long = words[match.theirs.start], len(match.ours) >= _SHORTEST_EXCERPT
    is_in_their_sentence = first.gap == " " and first.text.islower() and not match.is_true
    if (is_titled and not is_in_their_sentence) or (is_long and first.opens_quotation):
        return match.likeness >= _ALIKE_IF_MARKED
    return len(match.ours) == len(ours) and match.likeness >= _ALIKE_IF_UNMARKED


def _next_heading(words: list[Word], start: int, id: str) -> int:
    """Where the same id comes again, or any id with its title."""
    stop = min(start + _LONGEST, len(words) - 1)
    for at in range(start, stop):
        if words[at].is_id:
            title = _titles().get(words[at].key)
            is_titled = title and keys(words[at + 1 : at + 1 + len(title)]) == title
            if is_titled or (words[at].key == id and words[at].opens_line):
                return at
    return stop


def _opens_basis(words: list[Word], at: int) -> bool:
    return words[at].text == "Basis" and words[at + 1].gap.startswith(":")


def _is_in_frame(words: list[Word], at: int, start: int) -> bool:
    """Whether the id and title head a block as `cite` writes it, which quotes whatever it says."""
    margin, below = words[at].gap.split("\n")[-1], words[start].gap.split("\n")[1:]
    if ">" in margin:
        return bool(below) and all(">" in line for line in below)
    is_indented = bool(below) and below[-1].endswith("   ")
    return words[at - 1].key == "admonition" and margin.startswith("::") and is_indented


def _block_end(words: list[Word], at: int, stop: int) -> int:
    """The end of the paragraph, or the line that says whose words they are."""
    while at < stop and not (words[at].opens_paragraph or "\u2014" in words[at].gap):
        margin = words[at].gap.partition("\n")[2]
        if words[at].opens_line and ("--" in margin or not (">" in margin or "   " in margin)):
            break
        at += 1
    return at


def _is_added_first_word(words: list[Word], at: int, start: int) -> bool:
    word, following = words[at], words[at + 1]
    opens = word.opens_line or word.is_set_apart or at == start
    return at >= start and opens and word.text.istitle() and following.gap == " "


def _changed_title(
    words: list[Word], at: int, start: int, quote_at: int, title: list[Word]
) -> list[Word]:
    """The words between an id and its quotation, if they are a title but not the clause's."""
    is_titled, stop = start > at + 1, max(start, at + 2)
    while stop < quote_at and not (words[stop].opens_line or words[stop].is_set_apart):
        stop += 1
    theirs, following = words[at + 1 : min(stop, quote_at)], words[stop]
    if not theirs or keys(theirs) == keys(title) or len(theirs) > _LONGEST_TITLE:
        return []
    # As in "PP-4.2 says: ...", "PP-4.2 says that if you ..." and "PP-4.2 No passing, as we do it".
    leads_in = following.gap[:1] in (":", ",") or following.text.islower()
    if is_titled:
        return [] if leads_in or words[start].gap != " " else theirs
    if SequenceMatcher(None, keys(theirs), keys(title)).ratio() >= 0.5:
        return theirs
    first = theirs[0]
    if first.opens_line or not first.text.istitle():
        return []
    is_heading = not first.is_set_apart and not (leads_in and first.gap != " ")
    return theirs if is_heading or first.opens_quotation else []


def _basis(
    words: list[Word], window: range, bases: list[list[Word]]
) -> tuple[list[Word], list[Word]]:
    """The quoted basis and as much of ours, for it may stop after any sentence."""
    matches = [(match, ours) for ours in bases if (match := align(words, window, ours))]
    if matches:
        match, ours = max(matches, key=lambda each: (each[0].matched, each[0].likeness))
        return words[window.start : match.theirs.stop], ours[: match.ours.stop]
    return _first_sentence(_part(words, window)), _first_sentence(bases[0])


def _first_sentence(words: list[Word]) -> list[Word]:
    return [words[0], *takewhile(lambda word: not word.opens_sentence, words[1:])]


def _part(words: list[Word], place: range) -> list[Word]:
    return words[place.start : place.stop]


def _difference(parts: Sequence[tuple[list[Word], list[Word]]]) -> str:
    return difference([theirs for theirs, _ in parts], [ours for _, ours in parts])
