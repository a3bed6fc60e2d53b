"""Tests somebody's implementation against the reference, through the protocol."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Final

import attrs

from tablelaw._conform.blame import Charge, blame
from tablelaw._conform.candidate import Candidate, Misbehaved
from tablelaw._conform.clues import Script
from tablelaw._conform.penguin_party import clues as pp_clues
from tablelaw._conform.penguin_party import games as pp_games
from tablelaw._conform.shrinking import disturbing_refusal, shrink
from tablelaw._conform.trial import Difference, Trial, Unsupported
from tablelaw._conform.zooloretto_junior import clues as zj_clues
from tablelaw._conform.zooloretto_junior import games as zj_games
from tablelaw._core.clauses import clauses
from tablelaw._core.protocol import AnyGame
from tablelaw._records.record import Entry, Record

KITS: Final[dict[str, tuple[Any, Any]]] = {
    "penguin-party": (pp_games, pp_clues),
    "zooloretto-junior": (zj_games, zj_clues),
}
_MOST_CRASHES: Final = 5


@attrs.frozen
class Fault:
    clause: str | None  # None when the candidate left the protocol
    suspects: list[str]
    expected: str
    came: str
    record: str
    position: Any


@attrs.define
class Report:
    faults: list[Fault] = attrs.Factory(list)
    error: str | None = None
    stderr: str = ""
    games: int = 0
    positions: int = 0
    skipped: dict[int, str] = attrs.Factory(dict)
    exercised: list[str] = attrs.Factory(list)
    not_exercised: list[str] = attrs.Factory(list)
    invisible: list[str] = attrs.Factory(list)

    @property
    def ok(self) -> bool:
        return not (self.faults or self.error)


def conform(
    game: AnyGame,
    candidate: Candidate,
    counts: Sequence[int],
    rules: Any,
    seed: int,
    progress: Callable[[Sequence[Script]], Iterable[Script]] = iter,
) -> Report:
    games, clues = KITS[game.NAME]
    run, rng = _Run(Trial(game, rules, candidate, clues.Detective)), Random(seed)
    report = run.report
    try:
        for players in counts:
            run.play(Script(players, []), None)
        report.games = 0
        if counts := [players for players in counts if players not in report.skipped]:
            for script in progress([] if run.given_up else list(games.scripts(counts, rules, rng))):
                run.play(script, rng)
        run.confirm_differences()
        report.positions = run.trial.compared
        seen = [*run.trial.agreed, *[clue for found in run.differences for clue in found.clues]]
        run.bring_charges()
    finally:
        candidate.stop()
    for id in [clause.id for clause in clauses(game.NAME)]:
        used = report.exercised if id in dict(seen) else report.not_exercised
        (report.invisible if id in clues.INVISIBLE else used).append(id)
    if not report.games and report.ok:
        report.error = "nothing was tested: the candidate supports none of these set-ups"
    return report


class _Run:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.report = trial, Report()
        self.differences: list[Difference] = []
        self.crashes, self.given_up = 0, False

    def play(self, script: Script, rng: Random | None) -> None:
        if self.given_up:
            return
        try:
            for difference in self.trial.run(script, rng):
                if not self.differences:
                    self.trial.candidate.expect_silence()
                self.differences.append(difference)
            self.report.games += 1
        except Unsupported as reason:
            self.report.skipped[script.players] = str(reason)
        except Misbehaved as error:
            self._note(error)

    def confirm_differences(self) -> None:
        """Replies that have fallen out of step with the requests are no evidence on any rule."""
        try:
            if self.differences:
                self.trial.candidate.expect_silence()
        except Misbehaved as error:
            self.differences.clear()
            self._note(error)

    def _note(self, error: Misbehaved) -> None:
        """Keeps the first breach of the protocol. After a crash, other games may tell more."""
        trial, report = self.trial, self.report
        trial.candidate.stop()
        self.crashes += 1
        self.given_up = not error.may_restart or self.crashes >= _MOST_CRASHES
        if report.error is None:
            report.error, report.stderr = str(error), trial.candidate.stderr
            found = Difference(trial.current, [], "a reply", str(error))
            report.faults.append(self._fault(None, [], found))

    def bring_charges(self) -> None:
        faults: dict[str, Fault] = {}
        for charge in blame(self.differences, self.trial.agreed):
            clause, found = self._shortest(charge)
            suspects = charge.suspects if clause == charge.clue[0] else []
            faults.setdefault(clause, self._fault(clause, suspects, found))
        self.report.faults[:0] = faults.values()

    def _shortest(self, charge: Charge) -> tuple[str, Difference]:
        clue, example = charge.clue, charge.example
        try:
            if not self.given_up and (shorter := shrink(self.trial, example, clue)):
                return clue[0], shorter
            if not self.given_up and (disturbed := disturbing_refusal(self.trial, example, clue)):
                return disturbed
        except Misbehaved as error:
            self._note(error)
        return clue[0], example

    def _fault(self, clause: str | None, suspects: list[str], found: Difference) -> Fault:
        game, (players, actions) = self.trial.game, found.script
        state, entries = game.new_game(players, self.trial.rules), []
        for number, action in enumerate(actions, 1):
            turn = game.to_move(state)
            entry = Entry(action, turn if isinstance(turn, int) else None)
            if not self.trial.refusal(state, action):
                state = game.apply(state, action)
            elif number < len(actions):
                entry = Entry(comment=f"offered and refused: {action}")
            entries.append(entry)
        if found.about_scores:
            entries.append(Entry(scores=game.scores(state)))
        record = Record(game.NAME, players, entries, rules=self.trial.rules)
        return Fault(clause, suspects, found.expected, found.came, str(record), state)
