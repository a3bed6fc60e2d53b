"""The second model as a `tablelaw.testing.Port`, with faults planted in it."""

import tablelaw
from tests.conform.faults import planted
from tests.model.refused import Refused


def port(name, *faults):
    model = planted(name, faults)

    class ModelPort:
        def __init__(self, players, options):
            self.model = model(players, options)
            self.legal, self.scores = self.model.legal, self.model.scores

        def turn(self):
            turn = self.model.turn()
            return {"chance": tablelaw.CHANCE, "over": None}.get(turn, seat_of(turn))

        def play(self, action):
            try:
                self.model.play(action)
            except Refused as refusal:
                raise ValueError(refusal.clause) from None

        def winners(self):
            return list(map(seat_of, self.model.winners()))

    return ModelPort


def seat_of(name):
    return int(name[1:]) - 1 if name.startswith("P") else None
