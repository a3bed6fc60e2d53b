"""`python -m tests.conform.blind [SET]`: how many faults are caught, and rightly blamed."""

import runpy
import sys
from functools import cache
from unittest.mock import patch

import tablelaw
from tablelaw import testing
from tablelaw._conform import conform
from tablelaw._conform.candidate import Misbehaved
from tablelaw._registry import kit
from tests.conform.faults import FAULTS
from tests.conform.ports import port


class Restarting(testing._InProcess):
    """As with the command, a crash ends only that game."""

    def ask(self, request):
        try:
            return super().ask(request)
        except Exception as error:
            raise Misbehaved(repr(error), may_restart=True) from error


@cache
def faults_of(name):
    with patch.dict(FAULTS, clear=True):
        runpy.run_module(f"tests.conform.blind.{name}")
        return dict(FAULTS)


def main(name="unseen"):
    caught = right = 0
    for title, fault in faults_of(name).items():
        own = kit(tablelaw.clause(fault.clauses[0]).game)
        report = conform(own, Restarting(port(own.game.NAME, fault)), None, own.game.Rules(), 0)
        blamed = [found.clause for found in report.faults]
        caught, right = caught + bool(blamed), right + any(c in fault.clauses for c in blamed[:1])
        print(f"{title}: breaks {' or '.join(fault.clauses)}; blamed {blamed}", flush=True)
    print(
        f"Of {len(faults_of(name))} faults, {caught} are caught, and {right} rightly blamed first."
    )


main(*sys.argv[1:])
