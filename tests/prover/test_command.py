"""`tablelaw prove`: its verdicts, and what it says of a law that is false or a file at fault."""

import inspect
import json
import sys
from pathlib import Path

import pytest

import tablelaw
from tablelaw import penguin_party as pp
from tablelaw._proving import jobs
from tablelaw._proving.loading import own_folder
from tablelaw._proving.session import plans_for
from tablelaw._symbolic import calls, prover
from tablelaw._symbolic.solver import TimedOut
from tablelaw.penguin_party import _pyramid
from tests.prover.small_proofs import HEAD, verdicts

pytestmark = [pytest.mark.source_only, pytest.mark.slow]

TRUE = """
@invariant("penguin-party")
def has_players(state):
    return state.players > 1
"""


def test_a_false_law_is_refuted_by_a_game_and_a_true_one_beside_it_is_proved(prove, command):
    run = prove(
        """
        print("hello")

        @invariant("penguin-party")
        def nobody_scores(state):
            return max(pp.scores(state)) < 1

        @effect("PP-4.1")
        def hands_only_shrink(before, action, after):
            return isinstance(action, pp.Deal) or len(after.hand(0)) <= len(before.hand(0))
        """,
        "--json",
    )
    assert run.status == 1
    assert verdicts(run) == {"nobody_scores": "refuted", "hands_only_shrink": "proved"}
    text = json.loads(run.out)["record"]
    record = tablelaw.parse_record(text)
    assert max(pp.scores(record.replay())) > 0
    assert max(pp.scores(tablelaw.Record(pp, 2, record.actions[:-1]).replay())) == 0
    assert command("show", "-", stdin=text).status == 0


def test_true_laws_of_each_kind_are_proved(prove):
    run = prove("""
        def my_winners(scores):
            return tuple(seat for seat, score in enumerate(scores) if score == min(scores))

        @answer("PP-6.2")
        def mine_agrees(state, winners):
            return winners in ((), my_winners(pp.scores(state)))

        @invariant("PP-1.1")
        def seven_reds(state):
            return sum(state.hand(seat).count("red") for seat in range(state.players)) <= 7

        @forbids("PP-3.2")
        def a_second_start(state, action: pp.Play):
            return action.place == "start" and len(state.rows) > 0

        @announces("PP-2.1")
        def nothing(before, action: pp.Deal, after):
            return ()

        @set_up("PP-2.1")
        def no_points(players, rules, state):
            return not any(pp.scores(state))

        @forbids_set_up("PP-1.3")
        def alone(players, rules):
            return players == 1

        @default("PP-5.2")
        def two_points(rules):
            return rules.refund == "two-points"

        @invariant("ZJ-4.3")
        def six_at_most(state):
            return all(len(enclosure) <= 6 for enclosure in state.zoo(0).enclosures)
    """)
    assert (run.status, run.out.splitlines()[-1]) == (0, "Every law is proved."), run
    assert run.out.count("proved  ") == 8
    assert " s  proved  zooloretto-junior: positions of 2 players\n" in run.err


def test_false_laws_of_each_kind_are_refuted_with_their_values(prove):
    run = prove("""
        @effect("penguin-party")
        def hands_stay(before, action: pp.Play, after):
            for seat in range(before.players):
                if len(after.hand(seat)) != len(before.hand(seat)):
                    return False
            return True

        @answer("PP-2.2")
        def empty_hands(state, seat, hand):
            return len(hand) == 0

        @forbids("PP-3.2")
        def any_start(state, action: pp.Play):
            return action.place == "start"

        @announces("PP-2.1")
        def a_word(before, action, after):
            yield "word"

        @set_up("PP-2.1")
        def has_begun(players, rules, state):
            return state.round == 1

        @forbids_set_up("PP-1.3")
        def two(players, rules):
            return players == 2

        @default("PP-5.2")
        def one_chip(rules):
            return rules.refund == "one-chip"

        @invariant("penguin-party")
        def raises(state):
            return state.rows[0][0] is not None

        @invariant("zooloretto-junior")
        def empty_zoo(state):
            return not any(len(pen) > 0 for pen in state.zoo(0).enclosures)
    """)
    assert (run.status, run.out.count("\nrefuted  ")) == (1, 9)
    for part in [
        "hands_stay (laws.py:3)\n\nseat = 0 (P1)\n",
        "  len(after.hand(seat)) is 13\n  len(before.hand(seat)) is 14\n",
        "After the move:\nPenguin Party: round 1 of 2, P2 to play",
        "seat = 0 (P1)\nThis is false: len(hand) == 0\n  len(hand) is 14\n",
        "The law forbids this, but the game accepts it.",
        "Expected, among the events: ('word',)\nGot: \n  Dealt(",
        "laws.py:36: IndexError: tuple index out of range",
        "This is true: len(pen) > 0\n  len(pen) is 1\n",
        "0 of 9 laws proved.",
    ]:
        assert part in run.out


def test_the_solvers_position_leads_to_a_real_game_with_a_rare_deal_and_option(prove):
    run = prove("""
        @invariant("penguin-party")
        def rare(state):
            is_odd = state.hand(0).count("red") == 7 and state.hand(1).count("green") == 8
            return not (is_odd and state.rules.refund == "one-chip")
    """)
    assert " tried   penguin-party: real games" in run.err
    assert "Options other than the default: refund: one-chip\n" in run.out
    record = tablelaw.parse_record(run.out[run.out.index("format: 1") : run.out.index("refuted")])
    assert (run.status, record.replay().hand(0).count("red")) == (1, 7)


ASIDE = """
@invariant("PP-7.1")
def eight_aside(state):
    return state.players > 2 or state.round == 0 or len(state.aside) == 8 {}
"""
RELYING = """
@invariant("PP-4.1")
def one_card_down(state):
    return state.players > 2 or len(state.rows) != 1 or sum(state.hand_sizes) == 27
"""


def test_an_invariant_is_proved_by_induction_and_may_rely_on_that_of_another_clause(prove):
    run = prove(RELYING + ASIDE.format(""), "--json", "--clause=PP-4.1")
    assert (run.status, verdicts(run)) == (0, {"one_card_down": "proved", "eight_aside": "proved"})
    assert json.loads(prove(None, "--json", "--clause=PP-4.1").out)["ran"] == []


def test_nothing_is_proved_from_a_false_invariant(prove):
    run = prove(RELYING + ASIDE.format('and state.hand(0).count("red") < 7'), "--json")
    assert " tried   penguin-party: real games" in run.err
    assert verdicts(run) == {"one_card_down": "counterexample", "eight_aside": "refuted"}
    message = json.loads(run.out)["failures"][-1]["message"]
    assert message.startswith("counterexample, confirmed in CPython, which a real game may never")
    position = next(line for line in message.splitlines() if line.startswith("{"))
    assert not pp.violations(tablelaw.from_json(position))


def test_no_law_hides_another(prove):
    Path("more.py").write_text(HEAD + TRUE.replace("> 1", "> 2"))
    run = prove(f"""
import more
{TRUE.replace("> 1", "> 3")}
{TRUE}
for n in 1, 2:
    @invariant("penguin-party")
    def more_than(state, n=n):
        return state.players > n

def make(n):
    @invariant("penguin-party")
    def fewer_than(state):
        return state.players < n

make(2)
make(7)
""")
    assert run.out.splitlines()[-8:] == [
        "refuted        penguin-party has_players (more.py:4)",
        "refuted        penguin-party has_players (laws.py:5)",
        "proved         penguin-party has_players (laws.py:10)",
        "proved         penguin-party more_than[n=1]",
        "refuted        penguin-party more_than[n=2]",
        "refuted        penguin-party fewer_than[n=2]",
        "proved         penguin-party fewer_than[n=7]",
        "3 of 7 laws proved.",
    ]


def law(body, decorator='@invariant("penguin-party")', head="def law(state):"):
    return f"{decorator}\n{head}\n    {body}\n"


RARELY = 'return state.hand(0).count("red") < 7 or state.hand(1).count("green") < 8 or'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = 1", "laws.py has no law"),
        ("def f(:", "laws.py:3: SyntaxError"),
        ("raise SystemExit(0)", "laws.py:3: SystemExit"),
        ("import no_such_helper", "laws.py:3: ModuleNotFoundError"),
        (law("return False", "@invariant") + TRUE, "laws.py:3: law needs a game or a clause"),
        (law("return False", 'invariant("PP-1.1")') + TRUE, "laws.py:3: this decorator marks no"),
        (law("return True", '@invariant("penguin")'), "did you mean 'penguin-party'?"),
        (law("return True", '@invariant("PP-9.9")'), "PP-9.9"),
        (law("return True", '@effect("PP-4.1")'), "take the parameters (before, action, after)"),
        (law("return True", '@answer("PP-4.1")', "def law(state, winers):"), "mean 'winners'?"),
        (law("return True", '@effect("PP-4.1")', "def law(a, b: zj.Draw, c):"), "'b' can only"),
        (law("yield False"), "law must return True or False, and not yield"),
        (
            "for n in 9, 1:\n    @invariant('PP-1.3')\n    def law(s): return s.players > n",
            "law is made twice",
        ),
        (law("assert state.players"), "laws.py:3: a law must return True or False, not None"),
        (law("return False, 'why'"), "must return True or False, not (False, 'why')"),
        (law("return state.plaeyrs"), "laws.py:5: AttributeError: 'State' object has no attribute"),
        (law(f"{RARELY} state.rownd"), "no attribute 'rownd'; did you mean 'round'?"),
        (law(f"{RARELY} sate.round"), "laws.py:5: NameError: name 'sate'"),
        (law("return state.players / 2 > 0"), "laws.py:5: `state.players / 2`"),
    ],
)
def test_a_file_at_fault_is_exit_2_with_the_cause(prove, text, message):
    run = prove(text)
    assert (run.status, "Every law" in run.out) == (2, False)
    assert message in run.err


def test_what_is_no_file_of_laws_is_exit_2(prove, command):
    for folder in "a", "b":
        Path(folder).mkdir()
        Path(folder, "helper.py").write_text("")
        Path(folder, "laws.py").write_text(f"{HEAD}import helper{TRUE}")
    Path("laws.txt").write_text(HEAD + TRUE)
    for arguments, message in {
        "none.py": "there is no file none.py",
        "laws.txt": "whose name ends in .py",
        "a": "a is a folder without an __init__.py",
        "a/laws.py b/laws.py": "would mistake",
        "a/laws.py --clause PP-4.1": "none of these laws is about PP-4.1",
    }.items():
        run = command("prove", *arguments.split())
        assert (run.status, message in run.err) == (2, True), run


def test_a_package_loses_no_file_of_laws(prove, command):
    Path("mine").mkdir()
    Path("mine/__init__.py").write_text(HEAD + TRUE)
    Path("mine/forgotten.py").write_text(HEAD + law("return False"))
    assert verdicts(command("prove", "mine", "--json"))["law"] == "refuted"


def test_a_missing_extra_and_a_compiled_build_say_what_to_install(prove, monkeypatch):
    monkeypatch.setattr(pp, "apply", print)  # mypyc makes built-in functions
    assert "install tablelaw[prove] again, without TABLELAW_COMPILE" in prove(TRUE).err
    monkeypatch.setattr("tablelaw._cli.prove.find_spec", lambda name: None)
    assert prove(TRUE)[::2] == (
        2,
        "error: proofs need the extra tablelaw[prove]: pip install z3-solver coverage\n",
    )


RARE_BRANCH = """
@invariant("penguin-party")
def law(state):
    if state.hand(0).count("red") == 7 and state.hand(1).count("green") == 8:
        return {} hasattr(state, "round")
    return True
"""


@pytest.mark.parametrize(("test", "verdict"), [("", "disagreement"), ("not", "refuted")])
def test_cpython_has_the_last_word_on_a_branch_that_no_game_took(prove, monkeypatch, test, verdict):
    """A wrong model of `hasattr` makes the true law seem false, and the false one true."""
    monkeypatch.setitem(calls._MODELS, hasattr, lambda owner, name: False)
    run = prove(RARE_BRANCH.format(test), "--json")
    assert " tried   penguin-party: real games" in run.err
    assert (run.status, verdicts(run)) == (1, {"law": verdict})


def test_real_games_take_the_branch_that_needs_a_whole_pyramid():
    """No move takes it, and the solver would spend many minutes on ruling that out."""
    [plan] = plans_for([own_folder("penguin-party")], ["PP-5.1"])
    covered = jobs.try_real_games(plan).covered
    [untaken] = [lines for file, (lines, _) in covered.items() if file.endswith("_pyramid.py")]
    source, first = inspect.getsourcelines(_pyramid.plays_on_top)
    assert untaken
    assert not set(untaken) & set(range(first, first + len(source)))


def test_a_time_out_is_no_proof(prove, monkeypatch):
    def give_up(*_):
        raise TimedOut

    monkeypatch.setattr(prover, "refutation", give_up)
    run = prove(TRUE)
    assert (run.status, "the solver gave up" in run.out) == (1, True)
    assert "proved  " not in run.out.replace("unproved", "")


@pytest.mark.parametrize("stop", [lambda *_: sys.exit(0), lambda *_: int("x")])
def test_a_job_that_stops_is_no_proof_and_is_not_stored(prove, monkeypatch, stop):
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "findings", stop)
        run = prove(TRUE, "--json")
    assert (run.status, verdicts(run)) == (1, {"has_players": "unproved"})
    assert json.loads(run.out)["failures"][0]["verdict"] == "crash"
    assert json.loads(prove(None, "--json").out)["ran"] == ["penguin-party: positions of 2 players"]


def test_branches_are_replayed_in_a_folder_whose_name_looks_like_a_pattern(prove, monkeypatch):
    Path("laws [1]").mkdir()
    monkeypatch.chdir("laws [1]")
    run = prove(law("if state.players > 6:\n        return False\n    return True"), "--json")
    assert "laws.py:5, into its body" in json.loads(run.out)["unreachable"]
