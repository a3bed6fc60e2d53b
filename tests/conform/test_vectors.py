"""The generated vectors: fresh, well-formed, and confirmed by the second model."""

import copy
import json

import jsonschema
import pytest

import tablelaw
from spec.vectors.generate import FOLDER, files
from tests.model import MODELS
from tests.model.refused import Refused


@pytest.fixture
def document(game):
    return json.loads((FOLDER / f"{game.NAME}.json").read_text(encoding="utf-8"))


def model_at(name, position):
    model = MODELS[name](position["players"], position["options"])
    for action in position["actions"]:
        model.play(action)
    return model


@pytest.mark.slow
def test_they_are_not_stale():
    stale = [name for name, text in files().items() if (FOLDER / name).read_text("utf-8") != text]
    assert stale == [], "write them afresh with `python -m spec.vectors`"


def test_they_fit_the_schema_and_reach_every_clause_that_shows(game, document):
    jsonschema.validate(document, json.loads((FOLDER / "schema.json").read_text()))
    missing = {c.id for c in tablelaw.clauses(game.NAME)} - {
        v["clause"] for v in document["vectors"]
    }
    assert missing <= {"PP-1.2", "PP-2.2", "ZJ-2.2", "ZJ-4.4"}


def test_the_second_model_agrees_with_every_vector(game, document):
    for vector in document["vectors"]:
        model = model_at(game.NAME, vector)
        if refused := vector.get("refuse"):
            with pytest.raises(Refused, match=refused["clause"]):
                model.play(refused["action"], refused.get("seat"))
        else:
            expected = vector["expect"]
            assert (model.turn(), model.scores()) == (expected["turn"], expected["scores"])
            assert sorted(model.legal()) == sorted(expected["legal"])
            assert model.winners() == expected.get("winners", [])


def count_lines(model, chance, counts, depth=0):
    if model.turn() == "chance" and chance:
        model.play(chance[0])
        chance = chance[1:]
    counts[depth] += len(legal := model.legal())
    for action in legal if depth + 1 < len(counts) else ():
        branch = copy.deepcopy(model)
        branch.play(action)
        count_lines(branch, chance, counts, depth + 1)


@pytest.mark.slow
def test_the_second_model_agrees_with_every_perft_count(game, document):
    for case in document["perft"]:
        counts = [0] * len(case["counts"])
        count_lines(model_at(game.NAME, case), case["chance"], counts)
        assert counts == case["counts"]
