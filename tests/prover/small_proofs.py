"""`tablelaw prove` in this process, on few games and few cases, so that a test is quick."""

import json
import sys
from concurrent.futures import Future

from tablelaw._proving import loading, plans
from tablelaw._symbolic import branches, calls, flow, source

HEAD = """from tablelaw import penguin_party as pp, zooloretto_junior as zj
from tablelaw.laws import *
"""


class InProcess:
    size = 1

    def submit(self, work, *arguments):
        future = Future()
        try:
            future.set_result(work(*arguments))
        except BaseException as error:  # noqa: BLE001 - as a real pool does
            future.set_exception(error)
        return future


def is_small(task):
    """Two players, and in Penguin Party a bottom row of one card at most."""
    first = task.case[0]
    if not hasattr(first, "kind"):
        return first == 2
    seats = getattr(first, "points", None) or first.barns
    return len(seats) == 2 and len(getattr(first, "rows", ())) < 2


def small_jobs(plan):
    every = {name: [*filter(is_small, tasks)] for name, tasks in plans.jobs_of(plan).items()}
    return {name: tasks for name, tasks in every.items() if tasks}


def as_if_in_a_new_process():
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("tablelaw._proving") else ():
            if hasattr(value, "cache_clear") and value.__module__ == name:
                value.cache_clear()
    source._module.cache_clear()
    for name in loading._HELPERS:
        del sys.modules[name]
    loading._HELPERS.clear()


def forget_the_branches():
    """Or the evaluator would ask later tests for inputs that take them."""
    for notes in branches.WANTED, branches.MET, calls.CALLED, flow._DONE:
        notes.clear()


def verdicts(run):
    return {law["name"]: law["verdict"] for law in json.loads(run.out)["laws"]}
