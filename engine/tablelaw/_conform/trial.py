"""Plays games against the candidate, offers it illegal actions, and samples its chance."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import Any, Final

from tablelaw._conform.candidate import Candidate, Misbehaved
from tablelaw._conform.clues import about, refusal
from tablelaw._conform.comparing import Comparison
from tablelaw._conform.differences import Difference
from tablelaw._conform.fairness import SAMPLES, unfairness
from tablelaw._conform.replies import Reply, gave_up, objection, read_reply
from tablelaw._conform.scripts import Script
from tablelaw._core.errors import RuleError
from tablelaw._core.kit import Clue, Kit
from tablelaw._core.names import NotationError, quoted
from tablelaw._core.seats import CHANCE
from tablelaw._serve import PROTOCOL

_PROBES: Final = 10  # of each kind, at each player count
_STEPS_TO_A_PROBE: Final = 2
_CHANCES_TRIED: Final = 5


class Unsupported(Exception):
    """The candidate declined a set-up. The arguments are the set-up in words, and the reason."""


class Trial:
    def __init__(self, kit: Kit, candidate: Candidate) -> None:
        self.kit, self.game, self.candidate = kit, kit.game, candidate
        self.compared, self.current = 0, Script(None)
        self.supported: set[Any] = set()  # the new games that it has not declined
        self.fields_shown: set[str] = set()
        self.agreements = defaultdict[int, Counter[Clue]](Counter)  # at each player count
        self.wrong_chances: dict[str, Difference] = {}  # the shortest under each clause
        self.unfair: dict[int, Difference] = {}  # at each player count
        # At each player count, whether each later outcome only repeated an earlier one of its game.
        self.repeats = defaultdict[int, list[Difference | None]](list)
        self.offered: str | None = None  # the clause against the action that awaits a reply
        self.refused: set[str] = set()  # the clauses against those that it has rightly refused
        self.avoided: set[Clue] = set()  # the steps that are known to end a game early
        self._probed, self._lax = Counter[tuple[int, Clue]](), set[Clue]()
        self._parse = lru_cache(maxsize=4096)(self._action_or_text)
        self._options = lru_cache(self._unusual_options)
        try:
            self.game.new_game(0)
        except RuleError as error:
            self._of_players = error.clause.id

    def run(self, script: Script, rng: Random | None = None) -> Iterator[Difference]:
        """The differences in one game, which ends when the two have surely parted.

        Given `rng`, it also offers illegal actions, and steers round those the candidate lacks.
        """
        players = script.start.players
        self._now = now = Comparison(self.kit, script.start, self.agreements[players])
        self.current, self.offered = Script(script.start, now.offered), None
        raw, clues = self._begin(script.start), [(self._of_players, f"{players} players")]
        if objection(raw):
            found = now.differs("turn", clues, "a new game", "a refusal")
            yield found._replace(cause=raw["refused"], basis="law")
        else:
            now.agreed.update(clues)
            yield from self._play(raw, list(reversed(script.actions)), rng)
            self.fields_shown.update(now.watch.agreed_at)

    def test_chance(self, start: Any) -> bool:
        """Takes one outcome from each of many new games. False if the candidate shows none."""
        if not (luck := self.kit.trials.luck):
            return False
        self.current, self.offered, state = Script(start, luck.opening), None, start
        for action in luck.opening:
            state = self.game.apply(state, action)
        samples: list[Any] = []
        while len(samples) < SAMPLES:
            raw = self._begin(start)
            for action in luck.opening:
                raw = raw if objection(raw) else self.candidate.ask({"play": str(action)})
            if objection(raw) or (chance := read_reply(raw, self._parse).chance) is None:
                return False
            if not self._is_possible(state, chance):
                return True
            samples.append(chance)
        unfair = unfairness(luck, state, samples, runs=len(self.game.PLAYERS))
        if unfair and not self.wrong_chances:  # a wrong deck is unfair too, and is one fault
            self.unfair[start.players] = Difference(
                self.current, "chance", [], *unfair, basis="law"
            )
        return True

    def _begin(self, start: Any) -> dict[str, Any]:
        request = {"new": self.game.NAME, "protocol": PROTOCOL, "players": start.players}
        raw = self.candidate.ask(request | {"options": dict(options := self._options(start))})
        if objection(raw) == "unsupported":
            if start in self.supported:
                raise gave_up(raw)
            set_up = " and ".join(f"{name}={value}" for name, value in options.items())
            raise Unsupported(
                f"{start.players}{set_up and f' with {set_up}'}", str(raw["unsupported"])
            )
        self.supported.add(start)
        return raw

    def _unusual_options(self, start: Any) -> dict[str, str]:
        """Only what was asked for is sent, so that a port without options can be tested."""
        usual = self.game.new_game(start.players).rules.to_options()
        return {
            name: text for name, text in start.rules.to_options().items() if usual[name] != text
        }

    def _play(
        self, raw: dict[str, Any], planned: list[Any], rng: Random | None
    ) -> Iterator[Difference]:
        now, trail, on_script, own_chances = self._now, self._now.trail, True, list[Any]()
        while True:
            reply, legal = read_reply(raw, self._parse), self.game.legal_actions(trail.state)
            self.compared += 1
            if parted := now.parting(legal, reply):
                yield parted
                return
            yield from now.others(legal, reply)
            if reply.chance is not None and self._is_possible(trail.state, reply.chance):
                self._note_repeat(reply.chance, own_chances)
                own_chances.append(reply.chance)

            illegal = list(self._probes(legal, reply, rng)) if rng else []
            while not rng and planned and refusal(self.kit, trail.state, planned[-1]):
                illegal.append(planned.pop())
            for action in illegal:
                if difference := self._offer_illegal(action):
                    yield difference
                    return

            if not on_script and self.kit.trials.scores_are_due(trail.state):  # a new round begins
                while planned and not isinstance(planned[-1], self.kit.chance_action):
                    planned.pop()
                on_script = bool(planned) and not refusal(self.kit, trail.state, planned[-1])
            action = planned.pop() if planned and on_script else None
            if rng and not (on_script and (action is None or self._is_safe(action, legal, reply))):
                action, on_script = self._improvise(legal, reply, rng), False
            if action is None:
                return
            now.offered.append(action)
            if objection(raw := self.candidate.ask({"play": str(action)})) == "refused":
                found = now.differs(
                    "actions", trail.of_legal(action), f"'{action}' accepted", "a refusal"
                )
                yield found._replace(cause=raw["refused"])
                return
            # The action that is played stands for all those that were listed rightly.
            for clue in trail.of_legal(action):
                now.agreed[clue] += len(legal) or 1
            trail.play(action)

    def _is_possible(self, state: Any, chance: Any) -> bool:
        """Whether the candidate's own outcome can happen here. One that cannot is noted."""
        if not isinstance(chance, self.kit.chance_action):
            example = self.game.sample_chance(state, Random(0))
            raise Misbehaved(
                f"'chance' must be an outcome such as '{example}', not {quoted(str(chance))}"
            )
        if not (error := refusal(self.kit, state, chance)):
            return True
        script = Script(self.current.start, tuple(self.current.actions))
        came = f"'{chance}', but {error.message}"
        found = Difference(script, "chance", [], "a possible outcome", came, basis="law")
        earlier = self.wrong_chances.get(error.clause.id, found)
        self.wrong_chances[error.clause.id] = min(
            earlier, found, key=lambda d: len(d.script.actions)
        )
        return False

    def _note_repeat(self, chance: Any, own_chances: list[Any]) -> None:
        luck, script = self.kit.trials.luck, self.current
        if luck and luck.gist and own_chances:
            played = [each for each in script.actions if isinstance(each, self.kit.chance_action)]
            is_stale = luck.gist(chance) in map(luck.gist, own_chances + played)
            came = f"'{chance}'; each later outcome repeats an earlier one of its game"
            so_far = Script(script.start, tuple(script.actions))
            found = Difference(so_far, "chance", [], "a fresh shuffle", came, basis="law")
            self.repeats[script.start.players].append(found if is_stale else None)

    def _probes(self, legal: tuple[Any, ...], reply: Reply, rng: Random) -> Iterator[Any]:
        """The illegal actions at hand whose kinds have not been offered often yet."""
        trail, offered = self._now.trail, set[Clue]()
        if rng.randrange(_STEPS_TO_A_PROBE):
            return
        for action in self.kit.trials.near_misses(trail.state, rng):
            if action not in reply.legal and action not in legal:
                kind = trail.state.players, trail.of_illegal(action)[-1]
                if self._probed[kind] < _PROBES and kind[1] not in self._lax | offered:
                    self._probed[kind] += 1
                    offered.add(kind[1])
                    yield action

    def _offer_illegal(self, action: Any) -> Difference | None:
        now = self._now
        clues = now.trail.of_illegal(action)
        now.offered.append(action)
        self.offered = clues[-1][0]
        raw, self.offered = self.candidate.ask({"play": str(action)}), None
        if objection(raw) == "refused":
            now.agreed.update(clues)
            self.refused.add(clues[-1][0])
            return None
        read_reply(raw, self._parse)
        self._lax.add(clues[-1])  # once is enough, and each time costs a game
        return now.differs("actions", clues, f"'{action}' refused", "it was accepted", "law")

    def _is_safe(self, action: Any, legal: tuple[Any, ...], reply: Reply) -> bool:
        """Whether the candidate offers this action, and it leads to no fault that is known."""
        if legal and action not in reply.legal:
            return False
        if not self.avoided:
            return True
        return self.avoided.isdisjoint(about("turn", self._now.trail.of_step(action)[2]))

    def _improvise(self, legal: tuple[Any, ...], reply: Reply, rng: Random) -> Any:
        state, choices = self._now.trail.state, rng.sample(legal, len(legal))
        if self.game.to_move(state) is CHANCE:
            choices = [self.game.sample_chance(state, rng) for _ in range(_CHANCES_TRIED)]
        return next((action for action in choices if self._is_safe(action, legal, reply)), None)

    def _action_or_text(self, text: str) -> Any:
        try:
            return self.game.parse_action(text)
        except NotationError:
            return text
