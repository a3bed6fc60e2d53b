"""A user's typed program. Each line that ends in `# wrong` must be an error, and no other."""

from random import Random
from typing import Any, assert_never, assert_type

import tablelaw
from tablelaw import Game, Record, Table, testing
from tablelaw import penguin_party as pp
from tablelaw import zooloretto_junior as zj
from tablelaw.penguin_party import events

cards: Game[pp.State, pp.View, pp.Action, pp.Rules] = pp
tiles: Game[zj.State, zj.View, zj.Action, zj.Rules] = zj
either: list[Game[Any, Any, Any, Any]] = [pp, zj]

table = Table(pp, 3)
assert_type(table.state, pp.State)
assert_type(table.view(0), pp.View)
assert_type(table.view(tablelaw.SPECTATOR), pp.View)
assert_type(table.view(tablelaw.REFEREE), pp.State)
assert_type(table.message(0)["scores"], list[int])
assert_type(table.record.replay(), pp.State)
assert_type(table.advance("red start")[0].after, pp.State)
assert_type(Table(zj, 3).state, zj.State)
assert_type(Record(zj, 3).rules, zj.Rules)
assert_type(tablelaw.game("penguin-party").new_game(3), pp.State)
assert_type(Table(tablelaw.game("zooloretto-junior"), 3).state, zj.State)
assert_type(testing.states(pp).example(), pp.State)
print(zj.odds(state=zj.new_game(2)))


def any_game(table: Table, record: Record, name: str) -> Table:
    table.play(tablelaw.bots.greedy(table.view(0), Random(0)))
    return Table(name, 3) if record.names else Table.resume(record)


def every_event(state: pp.State, action: pp.Action) -> None:
    for event in pp.explain(state, action):
        match event:
            case events.Dealt() | events.Placed() | events.DroppedOut() | events.TurnPassed():
                print(event.seat)
            case events.Refunded() | events.Penalised():
                print(event.points)
            case events.LeftOver() | events.RoundEnded() | events.GameEnded() | events.Won():
                print(event)
            case _:
                assert_never(event)


def too_few_events(state: zj.State) -> None:
    for event in zj.explain(state, zj.Draw()):
        match event:
            case zj.events.Drew():
                print(event.seat)
            case _:
                assert_never(event)  # wrong


print(table.state.nonsense)  # wrong
print(table.view(0).aside)  # wrong
print(tablelaw.nonsense)  # wrong
table.play(zj.Draw())  # wrong
table.play("red start", seat=None)  # wrong
pp.apply(table.view(0), pp.Play("red", "start"))  # wrong
tablelaw.game("penguin-party").apply(zj.new_game(2), pp.Play("red", "start"))  # wrong
