"""Plays games against the candidate, and notes where it agrees and where it differs."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Set
from functools import lru_cache
from random import Random
from typing import Any, Final, NamedTuple

from tablelaw._conform.candidate import Candidate, Misbehaved
from tablelaw._conform.clues import Clue, Detective, Reply, Script
from tablelaw._core.display import shortened
from tablelaw._core.errors import IllegalAction
from tablelaw._core.names import NotationError, listed, quoted
from tablelaw._core.protocol import AnyGame
from tablelaw._core.seats import CHANCE, turn_name
from tablelaw._serve import PROTOCOL

_PROBES: Final = 8  # of each kind, at each player count
_STEPS_TO_A_PROBE: Final = 2
_EXTRAS_NOTED: Final = 10
_ACTIONS_SHOWN: Final = 8
_TURN: Final = re.compile(r"P[1-9]|chance|over")


class Difference(NamedTuple):
    script: Script  # up to where it showed
    clues: list[Clue]
    expected: str
    came: str
    history: Set[str] = frozenset()
    about_scores: bool = False


class Unsupported(Exception):
    """The candidate declined the set-up."""


class Trial:
    def __init__(
        self, game: AnyGame, rules: Any, candidate: Candidate, detective: Callable[[Any], Detective]
    ) -> None:
        self.game, self.rules, self.candidate, self._detective = game, rules, candidate, detective
        self.agreed, self.compared = Counter[Clue](), 0
        self.current = Script(0, [])
        self._probed, self._lax = Counter[tuple[int, Clue]](), set[Clue]()
        self._parse = lru_cache(maxsize=4096)(self._action_or_text)

    def run(self, script: Script, rng: Random | None = None) -> Iterator[Difference]:
        """The differences in one game, which ends when the two have surely parted.

        Given `rng`, it also offers illegal actions, and steers round those the candidate lacks.
        """
        state = self.game.new_game(script.players, self.rules)
        self._case, self._scores_agree = self._detective(state), True
        self._done: list[Any] = []
        self.current = Script(script.players, self._done)
        # Only what was asked for is sent, so that a port without options can be tested.
        usual = self.game.new_game(script.players).rules.to_options()
        options = {k: v for k, v in state.rules.to_options().items() if usual[k] != v}
        request = {"new": self.game.NAME, "protocol": PROTOCOL, "players": script.players}
        raw = self.candidate.ask(request | {"options": options})
        if "unsupported" in raw:
            raise Unsupported(str(raw["unsupported"]))
        if "refused" in raw:
            yield self._differs(self._case.of_legal(None, True), "a new game", "a refusal")
            return
        self.agreed.update(self._case.of_legal(None, False))
        yield from self._play(raw, list(reversed(script.actions)), rng)

    def _play(
        self, raw: dict[str, Any], planned: list[Any], rng: Random | None
    ) -> Iterator[Difference]:
        case, on_script = self._case, True
        while True:
            reply, legal = self._reply(raw), self.game.legal_actions(case.state)
            self.compared += 1
            if not case.at_same_moment(reply):
                expected = _moment(turn_name(self.game.to_move(case.state)), legal)
                yield self._differs(case.of_turn(reply), expected, _moment(reply.turn, reply.legal))
                return
            self.agreed.update(case.of_turn(None))
            yield from self._compare_actions(legal, reply)
            yield from self._compare_scores(reply)

            illegal = list(self._probes(reply, rng)) if rng else []
            while not rng and planned and self.refusal(case.state, planned[-1]):
                illegal.append(planned.pop())
            for action in illegal:
                if difference := self._offer_illegal(action):
                    yield difference
                    return

            action = planned.pop() if planned else None
            if rng and not (on_script and (not legal or action in reply.legal or action is None)):
                action, on_script = self._improvise(legal, reply, rng), False
            if action is None:
                return
            self._done.append(action)
            if "refused" in (raw := self.candidate.ask({"play": str(action)})):
                yield self._differs(
                    case.of_legal(action, True), f"'{action}' accepted", "a refusal"
                )
                return
            if not legal:
                self.agreed.update(case.of_legal(action, False))
            case.saw(action, self.game.apply(case.state, action))

    def refusal(self, state: Any, action: Any) -> str | None:
        try:
            self.game.apply(state, action)
        except IllegalAction as error:
            return error.clause.id
        return None

    def _compare_actions(self, legal: tuple[Any, ...], reply: Reply) -> Iterator[Difference]:
        case = self._case
        for action in legal:
            if action in reply.legal:
                self.agreed.update(case.of_legal(action, False))
            else:
                came = _moment(reply.turn, reply.legal)
                yield self._differs(case.of_legal(action, True), f"'{action}' to be legal", came)
        for action in sorted(reply.legal.difference(legal), key=str)[:_EXTRAS_NOTED]:
            clause = None if isinstance(action, str) else self.refusal(case.state, action)
            shown = quoted(str(action))
            clues = case.of_illegal(action, clause)
            yield self._differs(
                clues, f"{shown} not to be legal", f"{shown} among the legal actions"
            )

    def _compare_scores(self, reply: Reply) -> Iterator[Difference]:
        case = self._case
        if not (self._scores_agree and case.scores_are_due()):
            return
        scores = self.game.scores(case.state)
        if len(reply.scores) != len(scores):
            raise Misbehaved(f"'scores' needs {len(scores)} numbers, not {quoted(reply.scores)}")
        for seat, score in enumerate(scores):
            if score == reply.scores[seat]:
                self.agreed.update(case.of_score(seat))
                continue
            self._scores_agree = False  # later totals would only repeat this difference
            expected, came = [
                f"{turn_name(seat)} to score {s[seat]}" for s in (scores, reply.scores)
            ]
            yield self._differs(case.of_score(seat), expected, came)._replace(about_scores=True)
        winners = [turn_name(seat) for seat in self.game.winners(case.state)]
        if not (winners and self._scores_agree):
            return
        if sorted(reply.winners) == winners:
            self.agreed.update(case.of_winners())
        else:
            came = f"the winners {quoted(reply.winners)}"
            found = self._differs(case.of_winners(reply), f"the winners {winners}", came)
            yield found._replace(history=set())  # the scores agree, so nothing earlier is to blame

    def _probes(self, reply: Reply, rng: Random) -> Iterator[Any]:
        """The illegal actions at hand whose kinds have not been offered often yet."""
        case, offered = self._case, set[Clue]()
        if not case.is_rare() and rng.randrange(_STEPS_TO_A_PROBE):
            return
        for action in case.temptations(rng):
            if action not in reply.legal and (clause := self.refusal(case.state, action)):
                clues = case.of_illegal(action, clause)
                kinds = [(self.current.players, clue) for clue in clues if clue not in offered]
                if self._lax.isdisjoint(clues) and any(self._probed[k] < _PROBES for k in kinds):
                    self._probed.update(kinds)
                    offered.update(clues)
                    yield action

    def _offer_illegal(self, action: Any) -> Difference | None:
        clues = self._case.of_illegal(action, self.refusal(self._case.state, action))
        self._done.append(action)
        raw = self.candidate.ask({"play": str(action)})
        if "refused" in raw:
            self.agreed.update(clues)
            return None
        self._reply(raw)
        self._lax.add(clues[-1])  # once is enough, and each time costs a game
        return self._differs(clues, f"'{action}' refused", "it was accepted")

    def _improvise(self, legal: tuple[Any, ...], reply: Reply, rng: Random) -> Any:
        if self.game.to_move(self._case.state) is CHANCE:
            return self.game.sample_chance(self._case.state, rng)
        shared = [action for action in legal if action in reply.legal]
        return rng.choice(shared) if shared else None

    def _differs(self, clues: list[Clue], expected: str, came: str) -> Difference:
        script = Script(self.current.players, tuple(self._done))
        return Difference(script, clues, expected, came, self._case.history())

    def _reply(self, raw: dict[str, Any]) -> Reply:
        if "error" in raw and "turn" not in raw:
            message = f"the candidate answered with the error {quoted(raw['error'])}"
            raise Misbehaved(message, may_restart=True)
        turn, winners = raw.get("turn"), raw.get("winners") or []
        if not isinstance(turn, str) or not _TURN.fullmatch(turn):
            raise Misbehaved(
                f"'turn' must be a seat like P1, chance or over; it sent {_as_sent(raw)}"
            )
        for key, values, kinds in (
            ("legal", raw.get("legal"), (str,)),
            ("scores", raw.get("scores"), (int, float)),
            ("winners", winners, (str,)),
        ):
            if not isinstance(values, list) or any(type(value) not in kinds for value in values):
                what = "text" if str in kinds else "numbers"
                raise Misbehaved(f"'{key}' must be a list of {what}, not {_as_sent(values)}")
        return Reply(turn, frozenset(map(self._parse, raw["legal"])), raw["scores"], winners)

    def _action_or_text(self, text: str) -> Any:
        try:
            return self.game.parse_action(text)
        except NotationError:
            return text


def _as_sent(value: object) -> str:
    return shortened(json.dumps(value), 60)


def _moment(turn: str, legal: Iterable[Any]) -> str:
    actions = sorted(quoted(str(action)) for action in legal)
    if len(actions) > _ACTIONS_SHOWN:
        actions[_ACTIONS_SHOWN:] = [f"{len(actions) - _ACTIONS_SHOWN} more"]
    if not turn.startswith("P"):
        return "the game over" if turn == "over" else "chance to move"
    return f"{turn} to move, with {listed(actions) if actions else 'no legal action'}"
