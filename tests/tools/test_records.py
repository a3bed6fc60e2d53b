"""Records as people type and save them."""

import io
import pickle
import re

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tablelaw
from tablelaw import NotationError, parse_record, testing
from tests.playing import CHARACTERS, VARIANTS, failure

CARDS = """\
game: penguin-party
players: 2
names: Aiko, Chloé
refund: one-chip

deal GGGYYYRRRPPPBB GGGYYYRRRPPBBB
P1 green start
P2 red left
P1 red 2.1
scores: 0 0
"""
TILES = """\
game: zooloretto-junior
players: 2
names: Aiko, Chloé
homeless-baby: any-enclosure

P1 draw
reveal wolf-male
P1 load 2
P2 take 2
P2 place wolf-male barn
scores: 0 -2
"""
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def numbered(text):
    head, _, moves = text.partition("\n\n")
    return head + "".join(f"\n{n}. {move}" for n, move in enumerate(moves.splitlines(), 1))


def outcome(record):
    scores = [entry.scores for entry in record._entries if entry.scores]
    return record.actions, record.rules, record.replay(), scores


HABITS = {
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "UTF-32 without a mark": lambda text: text.encode("utf-32-le"),
    "bullets": lambda text: re.sub(r"(?m)^(?=.)", "- ", text),
    "a spreadsheet": lambda text: re.sub(
        r"(?m)(?<=.)$", ",", text.replace(", ", ",").replace(" ", ",")
    ),
    "a round's heading": lambda text: text.replace("\n\n", "\nRound 1:\n"),
    "a title between the headers": lambda text: text.replace("players", "Friday night\nplayers"),
    "a date": lambda text: text.replace("players", "Date: 2026-01-02\nplayers"),
    "full stops": lambda text: re.sub(r"(?m)^(P.*)$", r"\1.", text),
    "a dash after the seat": lambda text: text.replace("P1 ", "P1 - "),
    "Player 1": lambda text: re.sub(r"P(\d)", r"Player \1", text),
    "scores by seat": lambda text: re.sub(r"scores: (.+) (.+)", r"Scores: P2 \2, P1 \1", text),
    "a straight apostrophe": lambda text: text.replace("Aiko", "O’Neil").replace("P1", "O'Neil"),
    "a colon after the verb": lambda text: re.sub("(reveal|deal)", r"\1:", text),
    "a seat that reveals": lambda text: text.replace("reveal", "P1 reveal"),
    "a deal spaced by colour": lambda text: text.replace("BB G", " BB, G").replace("GY", "G Y"),
    "the articles' words": lambda text: (
        text.replace("green", "緑").replace("red left", "赤 左").replace("wolf", "狼")
    ),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "capitals": str.upper,
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "indentation and blank lines": lambda text: text.replace("\n", " \n\n    "),
    "full width": lambda text: text.translate(FULL_WIDTH),
    "Japanese punctuation": lambda text: text.translate(str.maketrans(",.-", "、。ー")),
    "a title": lambda text: f"Friday night, game 2\n=====\n{text}",
    "spaces for dashes": lambda text: text.replace("-2", "−2").replace("-", " ").title(),
    "move numbers": numbered,
    "Chinese move numbers": lambda text: numbered(text).replace(". ", "、"),
    "colons after seats": lambda text: text.replace("P1", "P1:").replace("P2 ", "p2:"),
    "names for seats": lambda text: text.replace("P1", "Aiko:").replace("P2", "chloé"),
    "no seats": lambda text: text.replace("P1 ", "").replace("P2 ", ""),
    "letters for colours": lambda text: text.replace("green", "G").replace("red", "r"),
    "commas between scores": lambda text: text.replace("scores: 0 ", "scores: 0,"),
    "moves numbered with #": lambda text: re.sub(r"(?m)^(\d+)\.", r"#\1", numbered(text)),
    "bulleted moves numbered with #": lambda text: re.sub(r"(?m)^P(.)", r"- #\1: P\1", text),
    "a comment that begins with a number": lambda text: text.replace("\n", " #2nd try\n# 1 draw\n"),
    "U+2028 after a comment": lambda text: text.replace("\n", " # so\u2028"),
    "U+0085 after a comment": lambda text: text.replace("\nP", " # so\x85P"),
    "no space after the seat": lambda text: text.replace("1 green", "1緑").replace(
        "P2 red", "Chloé赤"
    ),
    "a full stop on every line": lambda text: re.sub(
        r"(?m)(?<=.)$", ".", text.replace("P2", "Chloé")
    ),
    "scores by name": lambda text: re.sub(r"scores: (.+) (.+)", r"scores: Chloé=\2 Aiko: \1", text),
    "a place": lambda text: text.replace("\n\n", "\nPlace: The Barn, room 2\n"),
    "a remark among the moves": lambda text: text.replace("scores", "Note: we argued\nscores"),
    "comments": lambda text: text.replace("\n", ' # so: what, "now\n'),
}


@pytest.mark.parametrize("text", [CARDS, TILES], ids=["cards", "tiles"])
@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_gives_the_result_of_a_clean_file(text, habit):
    assert outcome(parse_record(HABITS[habit](text))) == outcome(parse_record(text))


def test_a_writer_gives_the_format_and_every_option():
    assert str(parse_record(CARDS)) == "format: 1\n" + CARDS.replace(
        "one-chip\n", "one-chip\nleftover: starts-row\n"
    )


@pytest.mark.parametrize("encoding", ["shift_jis", "big5", "gbk", "euc-kr", "iso-2022-jp"])
def test_a_legacy_encoding_is_named_as_the_cause(encoding):
    data = CARDS.replace("Chloé", "中山").encode(encoding)
    assert "encoding" in failure(NotationError, parse_record, data)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("P2 red", "P2 rde", "line 8: unknown colour or action 'rde'; did you mean 'red'?"),
        ("P2 red", "Chole red", "line 8: unknown player 'chole'; did you mean 'chloé'?"),
        ("refund:", "refnud:", "line 4: unknown header 'refnud'; did you mean 'refund'?"),
        ("one-chip", "one-ship", "line 4: unknown refund value 'one-ship'; did you mean"),
        ("refund:", "refund", "line 4: only a header sets an option: write 'refund: one-chip'"),
        ("scores:", "scores", "line 10: this is written with a colon, as 'scores: ...'"),
        ("game:", "scores: 0 0\ngame:", "line 1: this is a move or a score, so write it below"),
        ("game:", "会場：1\ngame:", "line 1: unknown header '会場'"),
        ("game:", "refund = one-chip\ngame:", "line 1: this is written with a colon"),
        ("game:", "refnud: one-chip\ngame:", "line 1: unknown header 'refnud'"),
        ("refund: one-chip", "claim: any-tile", "line 4: unknown option 'claim'"),
        ("scores:", "leftover: set-aside\nscores:", "line 10: the header 'leftover' belongs above"),
        ("scores:", "score:", "line 10: unknown header 'score'; did you mean 'scores'?"),
        ("P2 red left", "P2 pass", "line 8: 'pass' is never written or played"),
        ("scores: 0 0", "scores: P1 0, P1 0", "line 10: give each player one score"),
        ("0 0", "0", "line 10: 2 players need 2 scores, not 1"),
        ("players: 2", "players: 2\nplayers: 3", "line 3: the header 'players' is given twice"),
        ("players: 2", "players: 7", "line 2: PP-1.3: Penguin Party is for 2 to 6 players, not 7"),
        ("players: 2\n", "", "no header like 'players: 4' stands above the first action"),
        ("players: 2", "players: Ann, Bob", "line 2: 'players:' takes their number"),
        ("Aiko, ", "", "line 3: 2 players need as many names, not 1"),
        ("game:", "format: 2\ngame:", "line 1: this tablelaw reads format 1, not format 2"),
    ],
)
def test_a_typo_gets_its_line_and_is_never_guessed(old, new, message):
    assert failure(NotationError, parse_record, CARDS.replace(old, new)).startswith(message)


def titled(text, line, where="game:"):
    """The record without its option, and with this line above the one that `where` begins."""
    return re.sub(r"(refund|homeless-baby):.*\n", "", text).replace(where, f"{line}\n{where}", 1)


@pytest.mark.parametrize("where", ["game:", "names:", "scores:"])
@pytest.mark.parametrize(
    ("text", "line"),
    [
        *[(CARDS, line) for line in ("refund one-chip", "refnd one-chip", "refund onechip")],
        *[(CARDS, line) for line in ("Refund - one chip", "House rule: one-chip refund")],
        *[(CARDS, line) for line in ("Note: a 1 chip refund", "Leftover card put aside")],
        *[(CARDS, line) for line in ("format 2", "Ann gren start", "Aiko plays green on the left")],
        *[
            (CARDS, line)
            for line in ("Ann Lee 緑 左", "P1 gives up", "3. deal GGGX YYY", "#1 P1 gren")
        ],
        *[(TILES, line) for line in ("homeless baby any-enclosure", "enclosure point: 1 2")],
        *[(TILES, line) for line in ("enclosure points 1 2 3 4 5 -6", "speces wolf, rhino")],
        *[(TILES, line) for line in ("Event: claim any tile", "Ann draws", "Aiko loads 9")],
        *[(TILES, line) for line in ("Place wlof 1", "Player 2 took the wolf", "Stranger draw")],
        *[(TILES, line) for line in ("House rule: 0 1 3 6 10 15", "names Ann, Bob", "load")],
        *[(TILES, line) for line in ("Aiko took truck 1", "Homeless baby goes anywhere")],
    ],
    ids=lambda text: text[:30],
)
def test_what_could_be_a_move_or_an_option_is_never_passed_over(text, line, where):
    record = titled(text, line, where)
    number = record.splitlines().index(line) + 1
    assert failure(NotationError, parse_record, record).startswith(f"line {number}: ")


@pytest.mark.parametrize("text", [CARDS, TILES], ids=["cards", "tiles"])
@pytest.mark.parametrize("where", ["game:", "names:"])
@pytest.mark.parametrize(
    "title",
    [
        *("Game 3: the rematch", "Claim to fame", "Refund day", "Species wars 2", "Round 1:"),
        *("Game, set and match", "Aiko vs Fred", "Red vs Blue", "Luck of the draw", "Game 2"),
        *("P1 vs P2", "Names in the hat", "Wolf pack cup 2025"),
        *("#1 fan club", "Aiko won by two points", "Time: any time", "2026-01-02 19:30", "第1局"),
    ],
)
def test_a_title_may_have_a_colon_a_name_or_a_word_of_the_game(text, where, title):
    assert parse_record(titled(text, title, where)).notes == (title,)


def test_a_title_may_mention_an_option_only_as_the_headers_set_it():
    text = f"House rule: one-chip refund\n{CARDS}"
    assert parse_record(text).rules.refund == "one-chip"
    for header in ("", "refund: two-points"):
        assert failure(NotationError, parse_record, text.replace("refund: one-chip", header)) == (
            "line 1: only a header sets an option: write 'refund: one-chip'"
            " (or put # before a title)"
        )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("P1 green start\ngame: penguin-party\nplayers: 2", "line 1: this is a move"),
        ("game: penguin-party\nplayers: 2\nAnn green start\nDate: May", "line 3: unknown player"),
        (
            f"{TILES.partition('P1')[0]}Aiko draws\nNote: we argued",
            "line 6: unknown action 'draws'",
        ),
        (f"{CARDS}P2 red right #2 P1 red left", "line 11: write each move on a line of its own"),
        (f"{CARDS}#5 oops", "line 11: unknown colour or action 'oops'"),
        (f"{TILES}Place: my house", "line 12: unknown place 'house'"),
        (f"{TILES}claim: animals", "line 12: the header 'claim' belongs above"),
        (CARDS.replace("Aiko", "Note") + "Note: gren left", "line 11: unknown colour or action"),
        (CARDS.replace("Chloé", "Aiko") + "Aiko red left", "line 11: two players answer"),
        (f"A\x1b$B\n{CARDS}", "line 1: this has the control codes of another encoding"),
        (f"{CARDS}# \ud800", "line 11: this has the control codes of another encoding"),
        (f"{CARDS}scores: {'we forgot them ' * 600}", "line 11: give each player one score"),
    ],
    ids=lambda text: ascii(text[-20:]),
)
def test_a_line_that_is_not_understood_is_refused(text, message):
    assert failure(NotationError, parse_record, text).startswith(message)


def test_a_full_stop_ends_the_names_unless_tablelaw_wrote_them():
    assert parse_record(CARDS.replace("Chloé", "Bob.")).names == ("Aiko", "Bob")
    for name in ("Bob Jr.", "a\u2028b"):
        assert parse_record(str(parse_record(CARDS)).replace("Chloé", name)).names == ("Aiko", name)


@pytest.mark.parametrize("name", ["x" * 10_001, "a\x1b$Bb", "a\nb", "\ud800"], ids=len)
def test_a_name_that_could_not_be_read_back_is_refused_when_it_is_given(name):
    failure(ValueError, tablelaw.Table, "penguin-party", 2, names=[name, "B"])


@pytest.mark.parametrize(
    "names", ["AB", {"Ann", "Bob"}, {"P1": "Ann", "P2": "Bob"}], ids=["text", "set", "dict"]
)
def test_names_are_a_list_in_the_order_of_the_seats(names):
    assert "must be a list" in failure(TypeError, tablelaw.Table, "penguin-party", 2, names=names)


def test_a_comment_that_ends_in_a_nul_is_read_back():
    record = tablelaw.Record("penguin-party", 2, notes=["pasted\0"])
    assert parse_record(str(record)) == record


def test_a_record_may_be_made_of_text():
    record = parse_record(CARDS)
    assert tablelaw.Record(record.game, 2, map(str, record.actions)).actions == record.actions


def test_a_seat_and_a_score_line_are_checked():
    for old, new, clause in [("P2 red", "P1 red", "PP-4.1"), ("0 0", "0 1", "PP-5.1")]:
        with pytest.raises(tablelaw.RuleError) as caught:
            parse_record(CARDS.replace(old, new)).replay()
        assert caught.value.clause.id == clause
        assert new in caught.value.__notes__[0]


def test_p2_always_means_the_seat_and_a_colour_is_never_a_name():
    record = parse_record(CARDS.replace("Aiko, Chloé", "P2, Red").replace("P1 red", "red"))
    assert record.replay() == parse_record(CARDS).replay()


def test_an_unreadable_line_pickles():
    with pytest.raises(NotationError) as caught:
        parse_record(CARDS + "what")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


class Endless(io.RawIOBase):
    served = 0

    def readable(self):
        return True

    def readinto(self, buffer):
        buffer[:] = b"\n" * len(buffer)
        self.served += len(buffer)
        return len(buffer)


def test_input_past_a_limit_is_refused_without_being_read():
    stream = Endless()
    assert failure(NotationError, tablelaw.read_record, io.BufferedReader(stream)) == (
        "the record is larger than the limit of 1,000,000 bytes"
    )
    assert stream.served < 1_100_000
    assert failure(NotationError, parse_record, CARDS + "#" * 10_001) == (
        "line 11: longer than the limit of 10,000 characters"
    )
    assert failure(NotationError, parse_record, "title\n" * 20_001) == (
        "line 20001: the record passes the limit of 20,000 lines"
    )


NAMES = st.text(st.characters(exclude_characters="\r\n", exclude_categories=["Cs"]), max_size=12)
NAMES = NAMES.filter(lambda name: "\x1b$" not in name)


@settings(max_examples=30)
@given(st.sampled_from(tablelaw.GAMES), st.booleans(), st.data())
def test_writing_and_reading_round_trip(name, varied, data):
    rules = tablelaw.game(name).Rules.from_options(VARIANTS[name] if varied else {})
    record = data.draw(testing.records(name, rules=rules))
    names = data.draw(st.lists(NAMES | st.text("\"',# \\P1", max_size=4), min_size=6))
    record = attrs.evolve(record, names=names[: record.players])
    assert parse_record(str(record).encode()) == record


@st.composite
def damaged(draw):
    text = draw(st.sampled_from([CARDS, TILES]))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        patch = draw(st.text(CHARACTERS, max_size=4) | st.text(':#",.-09 \nP²', max_size=3))
        text = text[:at] + patch + text[at + draw(st.integers(0, 6)) :]
    return text


@settings(max_examples=400)
@given(damaged() | st.text(CHARACTERS) | st.binary())
def test_no_input_raises_anything_but_our_own_errors(text):
    try:
        state = parse_record(text).replay()
    except (NotationError, tablelaw.RuleError):
        return
    assert tablelaw.from_json(tablelaw.to_json(state)) == state
