"""A candidate made of the second model: `python -m tests.conform.candidate [FAULT...]`."""

import json
import sys

from tests.conform.faults import FAULTS, planted
from tests.model.refused import Refused

# As Go would, it writes every key in every reply.
EMPTY = dict.fromkeys(["turn", "refused", "unsupported", "error", "chance"], "")
EMPTY |= dict.fromkeys(["legal", "scores", "winners", "position"])


def main(faults):
    for line in sys.stdin:
        request = json.loads(line)
        try:
            if "new" in request:
                model = planted(request["new"], [FAULTS[name] for name in faults])
                game = model(request["players"], request["options"])
            else:
                game.play(request["play"])
            reply = {"turn": game.turn(), "legal": game.legal() or None, "scores": game.scores()}
            reply |= {"winners": game.winners() or None}
        except Refused:
            reply = {"refused": "no"}
        print(json.dumps(EMPTY | reply), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
