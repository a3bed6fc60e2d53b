"""With `--evidence FILE`, notes the rule functions that each passing example of a clause runs."""

import json
import sys
from pathlib import Path

import pytest


def pytest_addoption(parser):
    parser.addoption("--evidence", type=Path, metavar="FILE", help=__doc__)


def pytest_configure(config):
    if config.getoption("evidence"):
        config.pluginmanager.register(Witness(config))


class Witness:
    def __init__(self, config):
        self.config, self.tests = config, {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item):
        from spec.checker.citations import names_of

        marks, ran = list(item.iter_markers("clause")), set()
        if not marks:
            return (yield)
        sys.setprofile(lambda frame, _event, _argument: ran.add(frame.f_code))
        try:
            result = yield
        finally:
            sys.setprofile(None)
        clauses = [id for mark in marks for id in mark.args]
        item.user_properties.append(("evidence", {"clauses": clauses, "ran": [*names_of(ran)]}))
        return result

    def pytest_runtest_logreport(self, report):
        found = dict(report.user_properties).get("evidence")
        if found and report.when == "call" and report.passed:
            self.tests[report.nodeid] = found

    def pytest_sessionfinish(self):
        if not hasattr(self.config, "workerinput"):
            file = self.config.getoption("evidence")
            file.parent.mkdir(exist_ok=True)
            file.write_text(json.dumps(self.tests))
