"""`python -m tests.conform.blind [--closed] [SET]`: how many faults are rightly blamed.

With `--closed`, the port shows neither its position nor its chance.
"""

import runpy
import sys
from unittest.mock import patch

import tablelaw
from tablelaw import testing
from tablelaw._conform import conform
from tablelaw._conform.candidate import Misbehaved
from tablelaw._registry import kit
from tests.conform.faults import FAULTS
from tests.conform.ports import open_port, port


class Restarting(testing._InProcess):
    """As with the command, a crash ends only that game."""

    def ask(self, request):
        try:
            return super().ask(request)
        except Exception as error:
            raise Misbehaved(repr(error), may_restart=True) from error


def faults_of(name):
    with patch.dict(FAULTS, clear=True):
        runpy.run_module(f"tests.conform.blind.{name}")
        return dict(FAULTS)


def measure(faults, wrapped):
    caught = right = 0
    for title, fault in faults.items():
        own = kit(tablelaw.clause(fault.clauses[0]).game)
        report = conform(own, Restarting(wrapped(own.game.NAME, fault)))
        blamed = [found.clause for found in report.faults]
        is_right = any(clause in fault.clauses for clause in blamed[:1])
        caught, right = caught + bool(blamed), right + is_right
        verdict = "right" if is_right else "WRONG"
        print(
            f"{verdict} {title}: breaks {' or '.join(fault.clauses)}; blamed {blamed}", flush=True
        )
    print(f"Of {len(faults)} faults, {caught} are caught, and {right} rightly blamed first.")


if __name__ == "__main__":
    names = [word for word in sys.argv[1:] if word != "--closed"]
    measure(faults_of(*names or ["unseen"]), port if "--closed" in sys.argv else open_port)
