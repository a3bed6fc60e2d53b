"""The names that the manual promises. Its examples, which are all run, show how they are called."""

from pkgutil import resolve_name

import pytest

GAME = """NAME TITLE PLAYERS Rules Rules.from_options Rules.to_options State View all_actions apply
    events.AnyEvent explain legal_actions new_game odds parse_action position resample
    sample_chance score_sheet scores to_move view violations winners"""
NAMES = {
    "tablelaw": """CHANCE REFEREE SPECTATOR Game IllegalAction Message NotationError RuleError
        UnknownClause clause clauses from_json game parse_record read_record svg to_json Record
        Record.replay Step.events Step.view Table.advance Table.from_state Table.handle
        Table.legal_actions Table.load Table.message Table.play Table.resume Table.save Table.undo
        Table.view""",
    "tablelaw.penguin_party": f"{GAME} COLOURS Deal Play",
    "tablelaw.zooloretto_junior": f"""{GAME} LANDSCAPES SPECIES TILES Zoo score_zoo
        Claim Decline Discard Draw Load Place Reveal Take""",
    "tablelaw.bots": "greedy named random search",
    "tablelaw.testing": "Port assert_conforms records states vectors",
    "tablelaw.adapters.encoding": "Encoding",
    "tablelaw.adapters.pettingzoo": "env",
    "tablelaw.ext.markdown": "makeExtension",
    "tablelaw.ext.sphinx": "setup",
}


def exists(name):
    try:
        resolve_name(name)
    except AttributeError:
        return False
    return True


@pytest.mark.parametrize("module", NAMES)
def test_every_name_in_the_manual_is_there(module):
    assert [name for name in NAMES[module].split() if not exists(f"{module}:{name}")] == []


def test_a_lost_name_is_noticed():
    assert not exists("tablelaw:Table.overturn")
