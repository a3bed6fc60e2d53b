"""The second model as a `tablelaw.testing.Port`, with faults planted in it."""

from random import Random

import tablelaw
from tablelaw import _conform, testing
from tablelaw._registry import kit
from tests.conform.faults import FAULTS, planted
from tests.model.refused import Refused

SEATS = {f"P{seat + 1}": seat for seat in range(9)} | {"chance": tablelaw.CHANCE, "over": None}


def cards_of(model):
    """The model clears its table when a round ends."""
    columns = model.bottom_columns()
    height = max([len(columns), *[row for row, _ in model.table]])
    rows = [
        [model.table.get((row + 1, min(columns) + n)) for n in range(height - row)]
        for row in range(height)
    ]
    return {"hands": list(model.hands.values()), "rows": rows, "points": model.scores()}


def tiles_of(model):
    zoos = [
        {
            "enclosures": [[tile.name for tile in pen] for pen in model.enclosures[seat].values()],
            "barn": model.barns[seat],
        }
        for seat in model.seats
    ]
    trucks = [model.trucks.get(n + 1) for n in range(len(model.truck_sizes()))]
    waiting = [model.drawn] if model.due == "load" else model.waiting
    return {"zoos": zoos, "trucks": trucks, "waiting": waiting, "unseen": model.face_down}


POSITIONS = {"penguin-party": cards_of, "zooloretto-junior": tiles_of}


def port(name, *faults):
    """A port with the five methods alone."""
    model = planted(name, faults)

    class ModelPort:
        def __init__(self, players, options):
            self.model = model(players, options)
            self.legal, self.scores = self.model.legal, self.model.scores

        def turn(self):
            return SEATS[self.model.turn()]

        def play(self, action):
            try:
                self.model.play(action)
            except Refused as refusal:
                raise ValueError(refusal.clause) from None

        def winners(self):
            return [SEATS[seat] for seat in self.model.winners()]

    return ModelPort


def open_port(name, *faults):
    """A port that also shows its position and its chance."""
    rng = Random(0)

    class OpenPort(port(name, *faults)):
        def position(self):
            return POSITIONS[name](self.model)

        def chance(self):
            return self.model.chance(rng)

    return OpenPort


def report_on(game, port, **settings):
    """The whole report of a run in this process."""
    return _conform.conform(kit(game), testing._InProcess(port), **settings)


def report_of(wrapped, *faults, **settings):
    name = tablelaw.clause(FAULTS[faults[0]].clauses[0]).game
    return report_on(name, wrapped(name, *[FAULTS[fault] for fault in faults]), **settings)


def blamed(report):
    return [fault.clause for fault in report.faults]
