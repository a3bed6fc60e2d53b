"""Tests somebody's implementation against the reference, through the protocol."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from random import Random
from typing import Any, Final

from tablelaw._conform.blame import Charge, blame
from tablelaw._conform.candidate import Candidate, Misbehaved
from tablelaw._conform.differences import Difference
from tablelaw._conform.report import Fault, Report
from tablelaw._conform.scripts import (
    Script,
    own_scripts,
    record_of,
    script_of,
    starts,
    vector_scripts,
)
from tablelaw._conform.shrinking import disturbing_refusal, legal_part, shrink
from tablelaw._conform.trial import Trial, Unsupported
from tablelaw._core.clauses import clause, clauses
from tablelaw._core.kit import Kit
from tablelaw._records.record import Record

_MOST_CRASHES: Final = 5
_STALE: Final = 10  # repeats in a row, which a fair shuffle gives far less than once in a billion
Progress = Callable[[Sequence[Script]], Iterable[Script]]


def conform(
    kit: Kit,
    candidate: Candidate,
    *,
    players: Iterable[int] | None = None,
    rules: Any = None,
    seed: int = 0,
    record: Record | None = None,
    vectors: bool = False,
    known: Iterable[str] = (),
    progress: Progress = iter,
) -> Report:
    """Plays our own games, or else the one record, or else the vectors."""
    if record and (vectors or players is not None or rules is not None):
        raise ValueError(
            "a record has its own set-up, so give no players, options or vectors with it"
        )
    if vectors and rules is not None:
        raise ValueError("each vector has its own options, so give none with the vectors")
    run = _Run(Trial(kit, candidate), [clause(id).id for id in known])
    for id in [id for id in run.report.known if id not in clauses(kit.game.NAME)]:
        raise ValueError(f"{id} is not a clause of {kit.game.NAME}")
    set_ups = starts(kit, players, kit.game.Rules() if rules is None else rules)
    try:
        if record:
            run.repeat(script_of(kit, record))
        elif vectors:
            counts = [start.players for start in set_ups]
            for script in progress([s for s in vector_scripts(kit) if s.start.players in counts]):
                run.play(script)
        else:
            run.explore(set_ups, Random(seed), progress)
        run.report.positions = run.trial.compared
        if not (record or vectors):
            run.note_coverage()
        run.bring_charges(shortened=not (record or vectors))
    finally:
        candidate.stop()
    if not (run.report.games or run.report.faults):
        run.report.error = "nothing was tested: the candidate supports none of these set-ups"
    return run.report


class _Run:
    def __init__(self, trial: Trial, known: list[str]) -> None:
        self.trial, self.kit, self.report = trial, trial.kit, Report(trial.kit, known)
        self.differences: list[Difference] = []
        self.sampled: list[int] = []  # the player counts at which its dealing was tested
        self.crashes, self.given_up = 0, False
        self.blamed = ""  # the clause that a repeated record was written down for

    def explore(self, set_ups: list[Any], rng: Random, progress: Progress) -> None:
        trial = self.trial
        for start in set_ups:
            self.play(Script(start))
        self.report.games = 0
        set_ups = [start for start in set_ups if start in trial.supported and not self.given_up]
        games = list(own_scripts(self.kit, set_ups, rng))
        cut_short = [script for script in progress(games) if self.play(script, rng)]
        # A fault that ends games early hides others, so those games are played again without it.
        early = [found._replace(clues=[*found.steps] or found.clues) for found in self.differences]
        trial.avoided = {
            charge.clue for charge in blame(early, trial.agreements, self.kit.trials.sheet)
        }
        for script in cut_short:
            self.play(script, rng)
        for start in set_ups:
            self.sample(start)

    def repeat(self, script: Script) -> None:
        self.blamed = script.blamed
        self.play(script)
        # One game is thin evidence, so the clause that a whole run found stands where it fits.
        for at, found in enumerate(self.differences):
            own = [clue for clue in found.clues if clue[0] == script.blamed]
            unlisted = [*self.trial.refused, *(self.kit.trials.sheet.clauses if found.miss else ())]
            if len(found.script.actions) == len(script.actions) and (
                own or script.blamed in unlisted
            ):
                self.differences[at] = found._replace(clues=own or [(script.blamed, "")])
        luck = self.kit.trials.luck
        if luck and script.start in self.trial.supported and (*script.actions,) == luck.opening:
            self.sample(script.start)

    def play(self, script: Script, rng: Random | None = None) -> bool:
        """Whether the game ended early, because the two had parted."""
        difference = None
        try:
            for difference in () if self.given_up else self.trial.run(script, rng):
                if rng and not self.differences:
                    self.trial.candidate.expect_silence()
                self.differences.append(difference)
            self.report.games += not self.given_up
        except Unsupported as skipped:
            self.report.skipped.setdefault(*skipped.args)
        except Misbehaved as error:
            self._note(error)
        return difference is not None and difference.subject in ("turn", "position")

    def sample(self, start: Any) -> None:
        try:
            if not self.given_up and self.trial.test_chance(start):
                self.sampled.append(start.players)
        except Misbehaved as error:
            self._note(error)

    def note_coverage(self) -> None:
        trial, report, luck = self.trial, self.report, self.kit.trials.luck
        seen = set(dict(chain(*trial.agreements.values(), *[d.clues for d in self.differences])))
        invisible = set(self.kit.trials.invisible)
        report.not_dealt = sorted({start.players for start in trial.supported} - {*self.sampled})
        shown = {
            id for name, id in self.kit.trials.sight.reveals.items() if name in trial.fields_shown
        }
        shown.update(luck.clauses[:1] if luck else ())
        untested = luck.clauses if luck and report.not_dealt else ()
        for id in map(str, clauses(self.kit.game.NAME)):
            if id in untested:
                report.dealing.append(id)
            elif id in invisible - shown:
                report.invisible.append(id)
            else:
                (report.exercised if id in seen | shown else report.not_exercised).append(id)

    def bring_charges(self, shortened: bool) -> None:
        faults = {id: self._fault(id, [], found) for id, found in self._impossible_chances()}
        for charge in blame(self.differences, self.trial.agreements, self.kit.trials.sheet):
            id, found = self._shortest(charge) if shortened else (charge.clause, charge.example)
            suspects = charge.suspects if id == charge.clause else []
            faults.setdefault(id, self._fault(id, suspects, found))
        for id, found in self._unfair_chances():  # last, since a wrong set-up can cause it
            faults.setdefault(id, self._fault(id, [], found))
        try:
            if faults:
                self.trial.candidate.expect_silence(is_done=True)
            self.report.faults[:0] = faults.values()
        except Misbehaved as error:  # replies that are out of step are no evidence on any rule
            self._note(error)

    def _impossible_chances(self) -> list[tuple[str, Difference]]:
        """A clause on every game comes before one on a variant, as in the rulebook."""
        wrong, luck = sorted(self.trial.wrong_chances.items()), self.kit.trials.luck
        if wrong and luck and luck.later and self.trial.fields_shown.issuperset(luck.pile):
            first = min([found for _, found in wrong], key=lambda found: len(found.script.actions))
            begins_well = self.sampled and len(first.script.actions) > len(luck.opening)
            if begins_well or self.blamed == luck.later:
                return [(luck.later, first)]
        return wrong

    def _unfair_chances(self) -> list[tuple[str, Difference]]:
        unfair, luck = self.trial.unfair, self.kit.trials.luck
        if not luck:
            return []
        if not unfair:
            enough = 1 if self.blamed == luck.later else _STALE
            stale = [
                each for each in self.trial.repeats.values() if all(each) and each[enough - 1 :]
            ]
            return [(luck.later, each[0]) for each in stale if each[0]]
        own = luck.only_with.get(min(unfair), luck.clauses[0])
        is_only_there = len(unfair) == 1 < len(self.sampled) or self.blamed == own
        return [(own if is_only_there else luck.clauses[0], unfair[min(unfair)])]

    def _shortest(self, charge: Charge) -> tuple[str, Difference]:
        clue, example = charge.clue, charge.example
        try:
            if not self.given_up and (shorter := shrink(self.trial, example, clue)):
                return charge.clause, shorter
            if not self.given_up and (disturbed := disturbing_refusal(self.trial, example, clue)):
                return disturbed
        except Misbehaved as error:
            self._note(error)
        return charge.clause, example

    def _note(self, error: Misbehaved) -> None:
        """Keeps the first breach of the protocol. After a crash, other games may tell more."""
        trial, report = self.trial, self.report
        trial.candidate.stop()
        self.crashes += 1
        self.given_up = not error.may_restart or self.crashes >= _MOST_CRASHES
        if report.error is None:
            report.error = str(error)
            report.stderr = trial.candidate.stderr.decode(errors="replace").strip()
            found = Difference(trial.current, "turn", [], "a reply", str(error), basis="law")
            # A crash at an illegal action is a failure to refuse it.
            offered = trial.offered if error.may_restart else None
            report.faults.append(self._fault(offered, [], found))

    def _fault(self, id: str | None, suspects: list[str], found: Difference) -> Fault:
        record = record_of(self.kit, found.script, id, with_scores=bool(found.misscored))
        state = legal_part(self.kit, found.script.start, found.script.actions)[1]
        return Fault(id, suspects, found, record, state)
