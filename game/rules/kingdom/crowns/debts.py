"""The instalments of `pay` goals: when they fall due, and paying or missing them."""

from dataclasses import dataclass

from game.content.fields import TICKS_PER_SECOND
from game.content.goals.prospects import Obstacle
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive, spend
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import GoalState
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.scenario.goal_targets import ways_left
from game.rules.kingdom.scenario.goals import fail
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class Instalment:
    goal: int
    """Its goal's index in `all_goals`."""
    gold: int
    due_at: int
    is_taken: bool
    """It is taken from the treasury when it falls due, since the game cannot be won without it.
    Any other is paid only by a command."""


def next_instalment(world: World, crown: Crown, place: int) -> Instalment | None:
    mission = world.level.mission
    if place not in mission.debts or crown.goals[place] is not GoalState.OPEN:
        return None
    goal, paid = mission.all_goals[place], crown.instalments_paid.get(place, 0)
    if paid >= goal.instalments:
        return None
    return Instalment(
        place,
        goal.sum_of_first(paid + 1) - goal.sum_of_first(paid),
        crown.goals_set_at.get(place, 0) + (paid + 1) * goal.every_seconds * TICKS_PER_SECOND,
        all(place in way for way in ways_left(world, crown).values()),
    )


def pay(world: World, crown: Crown, instalment: Instalment) -> None:
    place = instalment.goal
    spend(world, crown, instalment.gold, Flow.PAYMENTS)
    creditor = world.crowns.get(world.level.mission.all_goals[place].crown)
    if creditor and not world.is_out(creditor.id):
        receive(world, creditor, instalment.gold, Flow.LUCK)
    crown.instalments_paid[place] = crown.instalments_paid.get(place, 0) + 1
    emit(world, Event(EventKind.INSTALMENT_PAID, amount=instalment.gold), crown.id)


def call_in_debts(world: World, crown: Crown) -> None:
    for place in world.level.mission.debts:
        if not (instalment := next_instalment(world, crown, place)):
            continue
        can_be_taken = instalment.is_taken and crown.treasury.gold >= instalment.gold
        if world.tick < instalment.due_at:
            _warn(world, crown, instalment, is_safe=can_be_taken)
        elif can_be_taken:
            pay(world, crown, instalment)
        else:
            fail(world, crown, place, Obstacle.NOT_PAID)


def _warn(world: World, crown: Crown, instalment: Instalment, *, is_safe: bool) -> None:
    """Where instalments come faster than the warning, it is given once the last is past."""
    rules, left = world.rules.debts, instalment.due_at - world.tick
    interval = world.level.mission.all_goals[instalment.goal].every_seconds * TICKS_PER_SECOND
    is_first = left == min(rules.warning_seconds * TICKS_PER_SECOND, interval - 1)
    if is_first or (left == rules.last_call_seconds * TICKS_PER_SECOND and not is_safe):
        is_short = crown.treasury.gold < instalment.gold
        kind = EventKind.INSTALMENT_SHORT if is_short else EventKind.INSTALMENT_DUE
        seconds = str(-(-left // TICKS_PER_SECOND))
        emit(world, Event(kind, amount=instalment.gold, name=seconds), crown.id)
