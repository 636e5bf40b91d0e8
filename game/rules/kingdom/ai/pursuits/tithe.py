"""Taking the whole purse to the till of the hero's own guild."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.economy.gold import transfer
from game.rules.kingdom.economy.tills import note_revenue, till_capacity
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_to
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    world, unit, rules = outlook.world, outlook.unit, outlook.world.rules.vocations
    home = world.buildings.get(unit.home)
    if home and (gold := _tithe(world, unit, home)) >= rules.least_tithe:
        door = home.footprint.door
        need = gold * rules.per_load + math.dist(outlook.here, door) * outlook.rules.per_tile
        yield outlook.weigh(Pursuit.TITHE, home.id, door, home.kind, need=need)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    home = world.buildings.get(aim.target)
    if home is None:
        return StepResult.DONE
    walk = walk_to(world, unit, aim.spot, AT_DOOR)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    gold = _tithe(world, unit, home)
    transfer(world, unit.purse, home.till, gold, Flow.TITHES, home.kind)
    note_revenue(world, home, gold)
    emit_about(world, unit, EventKind.TITHED, home.kind, gold)
    return StepResult.DONE


def _tithe(world: World, unit: Unit, home: Building) -> int:
    """As much of the purse as the till has room for."""
    room = (
        till_capacity(world, home.owner) - home.till.gold if world.building_type(home).till else 0
    )
    return max(min(unit.purse.gold, room), 0)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="scales",
    doing=mark("Taking a tithe to the {thing}"),
    need=mark("The purse is a burden"),
    reply=(Mood.READY, mark("Gold is heavy. I shall be glad to put it down.")),
    calling=mark("Gives all that is won, your bounties too, to the till at home."),
)
