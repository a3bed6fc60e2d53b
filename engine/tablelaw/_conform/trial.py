"""Plays games against the candidate, and notes where it agrees and where it differs."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, Final, NamedTuple

from tablelaw._conform.candidate import Candidate, Misbehaved
from tablelaw._conform.clues import Trail, about, refusal
from tablelaw._core.display import shortened
from tablelaw._core.errors import RuleError
from tablelaw._core.kit import Clue, Kit
from tablelaw._core.names import NotationError, listed, quoted
from tablelaw._core.seats import CHANCE, parse_turn, turn_name
from tablelaw._serve import PROTOCOL

_PROBES: Final = 10  # of each kind, at each player count
_STEPS_TO_A_PROBE: Final = 2
_EXTRAS_NOTED: Final = 10
_ACTIONS_SHOWN: Final = 8
_CHANCES_TRIED: Final = 5
_TURN: Final = re.compile(r"P[1-9]|chance|over")


class Script(NamedTuple):
    """A game to play. An illegal action in it must be refused, and the game goes on."""

    players: int
    actions: Sequence[Any]


class Reply(NamedTuple):
    turn: str
    legal: frozenset[Any]  # actions; text that is no action stays text
    scores: list[int]
    winners: list[str]


class Difference(NamedTuple):
    script: Script  # up to where it showed
    subject: str  # the turn, the actions, the scores or the winners
    clues: list[Clue]
    expected: str
    came: str
    history: Mapping[Clue, int] = {}  # of its game, which shares it with all its differences
    step: int = 0
    cause: object = None  # what the candidate gave as its refusal


class Unsupported(Exception):
    """The candidate declined the set-up."""


def _says(reply: dict[str, Any], key: str) -> bool:
    """Some programs write every key in every reply, with null for those that do not apply."""
    return key in reply and not (reply[key] in (None, False) and reply.get("turn"))


class Trial:
    def __init__(self, kit: Kit, rules: Any, candidate: Candidate) -> None:
        self.kit, self.game, self.rules, self.candidate = kit, kit.game, rules, candidate
        self.compared, self.current = 0, Script(0, [])
        self.agreements = defaultdict[int, Counter[Clue]](Counter)  # at each player count
        self.offered: str | None = None  # the clause against the action that awaits a reply
        self.avoided: set[Clue] = set()  # the steps that are known to end a game early
        self._probed, self._lax = Counter[tuple[int, Clue]](), set[Clue]()
        self._keeps_score = False  # whether its scores change between the moments they are due
        self._parse = lru_cache(maxsize=4096)(self._action_or_text)
        try:
            self.game.new_game(0)
        except RuleError as error:
            self._of_players = error.clause.id

    def run(self, script: Script, rng: Random | None = None) -> Iterator[Difference]:
        """The differences in one game, which ends when the two have surely parted.

        Given `rng`, it also offers illegal actions, and steers round those the candidate lacks.
        """
        state = self.game.new_game(script.players, self.rules)
        self.agreed, self.offered = self.agreements[script.players], None
        self._trail, self._scores_agree, self._done = Trail(self.kit, state), True, list[Any]()
        self.current, self._scores = Script(script.players, self._done), [0] * script.players
        # Only what was asked for is sent, so that a port without options can be tested.
        usual = self.game.new_game(script.players).rules.to_options()
        options = {k: v for k, v in state.rules.to_options().items() if usual[k] != v}
        request = {"new": self.game.NAME, "protocol": PROTOCOL, "players": script.players}
        raw = self.candidate.ask(request | {"options": options})
        if _says(raw, "unsupported"):
            raise Unsupported(str(raw["unsupported"]))
        clues = [(self._of_players, f"{script.players} players")]
        if _says(raw, "refused"):
            yield self._differs("turn", clues, "a new game", "a refusal", raw["refused"])
        else:
            self.agreed.update(clues)
            yield from self._play(raw, list(reversed(script.actions)), rng)

    def _play(
        self, raw: dict[str, Any], planned: list[Any], rng: Random | None
    ) -> Iterator[Difference]:
        trail, on_script = self._trail, True
        while True:
            reply, legal = self._reply(raw), self.game.legal_actions(trail.state)
            self.compared += 1
            self._follow_scores(reply)
            if parted := self._compare_turns(legal, reply):
                yield parted
                return
            yield from self._compare_actions(legal, reply)
            yield from self._compare_scores(reply)

            illegal = list(self._probes(reply, rng)) if rng else []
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
            self._done.append(action)
            if _says(raw := self.candidate.ask({"play": str(action)}), "refused"):
                wanted, clues = f"'{action}' accepted", trail.of_legal(action)
                yield self._differs("actions", clues, wanted, "a refusal", raw["refused"])
                return
            # The action that is played stands for all those that were listed rightly.
            self.agreed.update(trail.of_legal(action) * max(len(legal), 1))
            trail.play(action)

    def _compare_turns(self, legal: tuple[Any, ...], reply: Reply) -> Difference | None:
        trail, turn = self._trail, turn_name(self.game.to_move(self._trail.state))
        clues, kinds = about("turn", trail.of_last_step), set(map(type, reply.legal)) - {str}
        # Actions of kinds that are not due show that the candidate is at another step of the turn.
        is_elsewhere = legal and kinds and kinds.isdisjoint(map(type, legal))
        if reply.turn == turn and not is_elsewhere:
            self.agreed.update(clues)
            return None
        if reply.turn != turn and isinstance(seat := parse_turn(reply.turn), int):
            clues += trail.of_wrong_seat(seat, reply.legal)
        # A candidate that sees none of the mover's actions may pass the mover over.
        each = list(map(trail.of_legal, legal))
        clues += [clue for own in each[:1] for clue in own if all(clue in other for other in each)]
        return self._differs("turn", clues, _moment(turn, legal), _moment(reply.turn, reply.legal))

    def _compare_actions(self, legal: tuple[Any, ...], reply: Reply) -> Iterator[Difference]:
        trail, recent = self._trail, about("next", self._trail.of_last_step)
        if reply.legal == frozenset(legal):
            self.agreed.update(recent)
            return
        lost = [action for action in legal if action not in reply.legal]
        for action in lost:
            clues, came = trail.of_legal(action) + recent, _moment(reply.turn, reply.legal)
            yield self._differs("actions", clues, f"'{action}' to be legal", came)
        recent += trail.of_legal(lost[0]) if lost else []
        for action in sorted(reply.legal.difference(legal), key=str)[:_EXTRAS_NOTED]:
            clues, shown = trail.of_illegal(action) + recent, quoted(str(action))
            came = f"{shown} among the legal actions"
            yield self._differs("actions", clues, f"{shown} not to be legal", came)

    def _follow_scores(self, reply: Reply) -> None:
        """Scores need be right only when they are due, but a running one shows where it strays."""
        trail = self._trail
        if reply.scores != self._scores and not self.kit.trials.scores_are_due(trail.state):
            self._keeps_score = True
        self._scores = reply.scores
        for seat, (ours, theirs) in enumerate(zip(self.game.scores(trail.state), reply.scores)):  # noqa: B905
            if ours == theirs:
                self.agreed.update(trail.unconfirmed[seat])
                trail.unconfirmed[seat] = []
                trail.diverged.discard(seat)
            elif self._keeps_score:
                trail.diverged.add(seat)

    def _compare_scores(self, reply: Reply) -> Iterator[Difference]:
        trail = self._trail
        if not (self._scores_agree and self.kit.trials.scores_are_due(trail.state)):
            return
        scores = self.game.scores(trail.state)
        if len(reply.scores) != len(scores):
            raise Misbehaved(f"'scores' needs {len(scores)} numbers, not {quoted(reply.scores)}")
        for seat in [seat for seat, score in enumerate(scores) if score != reply.scores[seat]]:
            self._scores_agree = False  # later totals would only repeat this difference
            ours, theirs = [f"{turn_name(seat)} to score {s[seat]}" for s in (scores, reply.scores)]
            clues = trail.unconfirmed[seat] or [(self.kit.scoring_clause, "the total")]
            yield self._differs("scores", clues, ours, theirs)
        winners = [turn_name(seat) for seat in self.game.winners(trail.state)]
        if winners and self._scores_agree:
            clues = [(trail.events[-1].clause.id, "the winners")]
            if sorted(reply.winners) == winners:
                self.agreed.update(clues)
            else:
                came = f"the winners {quoted(reply.winners)}"
                yield self._differs("winners", clues, f"the winners {winners}", came)

    def _probes(self, reply: Reply, rng: Random) -> Iterator[Any]:
        """The illegal actions at hand whose kinds have not been offered often yet."""
        trail, offered = self._trail, set[Clue]()
        if rng.randrange(_STEPS_TO_A_PROBE):
            return
        for action in self.kit.trials.near_misses(trail.state, rng):
            if action not in reply.legal and refusal(self.kit, trail.state, action):
                kind = trail.of_illegal(action)[-1]
                is_wanted = self._probed[self.current.players, kind] < _PROBES
                if is_wanted and kind not in self._lax | offered:
                    self._probed[self.current.players, kind] += 1
                    offered.add(kind)
                    yield action

    def _offer_illegal(self, action: Any) -> Difference | None:
        clues = self._trail.of_illegal(action)
        self._done.append(action)
        self.offered = clues[-1][0]
        raw, self.offered = self.candidate.ask({"play": str(action)}), None
        if _says(raw, "refused"):
            self.agreed.update(clues)
            return None
        self._reply(raw)
        self._lax.add(clues[-1])  # once is enough, and each time costs a game
        return self._differs("actions", clues, f"'{action}' refused", "it was accepted")

    def _is_safe(self, action: Any, legal: tuple[Any, ...], reply: Reply) -> bool:
        """Whether the candidate offers this action, and it leads to no fault that is known."""
        if legal and action not in reply.legal:
            return False
        if not self.avoided:
            return True
        return self.avoided.isdisjoint(about("turn", self._trail.of_step(action)[2]))

    def _improvise(self, legal: tuple[Any, ...], reply: Reply, rng: Random) -> Any:
        state, choices = self._trail.state, rng.sample(legal, len(legal))
        if self.game.to_move(state) is CHANCE:
            choices = [self.game.sample_chance(state, rng) for _ in range(_CHANCES_TRIED)]
        return next((action for action in choices if self._is_safe(action, legal, reply)), None)

    def _differs(
        self, subject: str, clues: list[Clue], expected: str, came: str, cause: object = None
    ) -> Difference:
        script, trail = Script(self.current.players, tuple(self._done)), self._trail
        if subject in ("turn", "actions"):
            clues = trail.of_unseen_causes() + clues
        return Difference(script, subject, clues, expected, came, trail.history, trail.steps, cause)

    def _reply(self, raw: dict[str, Any]) -> Reply:
        if "error" in raw and not raw.get("turn"):
            message = f"the candidate answered with the error {quoted(raw['error'])}"
            raise Misbehaved(message, may_restart=True)
        turn, winners = raw.get("turn"), raw.get("winners") or []
        if not isinstance(turn, str) or not _TURN.fullmatch(turn):
            raise Misbehaved(f"'turn' must be a seat like P1, chance or over; it sent {_sent(raw)}")
        for key, values, kinds in (
            ("legal", raw.get("legal"), (str,)),
            ("scores", raw.get("scores"), (int, float)),
            ("winners", winners, (str,)),
        ):
            if not isinstance(values, list) or any(type(value) not in kinds for value in values):
                what = "text" if str in kinds else "numbers"
                raise Misbehaved(f"'{key}' must be a list of {what}, not {_sent(values)}")
        return Reply(turn, frozenset(map(self._parse, raw["legal"])), raw["scores"], winners)

    def _action_or_text(self, text: str) -> Any:
        try:
            return self.game.parse_action(text)
        except NotationError:
            return text


def _sent(value: object) -> str:
    return shortened(json.dumps(value, default=repr), 60)


def _moment(turn: str, legal: Iterable[Any]) -> str:
    actions = sorted(quoted(str(action)) for action in legal)
    if len(actions) > _ACTIONS_SHOWN:
        actions[_ACTIONS_SHOWN:] = [f"{len(actions) - _ACTIONS_SHOWN} more"]
    if not turn.startswith("P"):
        return "the game over" if turn == "over" else "chance to move"
    return f"{turn} to move, with {listed(actions) if actions else 'no legal action'}"
