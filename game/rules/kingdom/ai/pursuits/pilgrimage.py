"""Walking to a far place to pray. The farther it is, the more the pilgrim is given."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.geometry import Point
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.afield import is_afield, places_afield
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, has_waited
from game.rules.kingdom.economy.gold import pay_in
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Fog, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import share_experience
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.world import World

_AT_THE_PLACE = 2.5


def options(outlook: Outlook) -> Iterator[Option]:
    if aim := outlook.is_set_on(Pursuit.PILGRIMAGE):
        yield outlook.weigh(Pursuit.PILGRIMAGE, 0, aim.spot, odds=outlook.odds(aim.spot))
        return
    crown, gap = outlook.crown, outlook.world.rules.vocations.afield / 2
    # Graves and the ground of fallen lairs are holy, and any far place will do.
    holy = [it.at for it in crown.graves] + [it.footprint.centre for it in crown.vacated]
    known = [it for it in places_afield(outlook) if crown.fog[int(it[1]), int(it[0])] != Fog.UNSEEN]
    places = (it for it in [*holy[::-1], *known] if is_afield(outlook, it))
    fresh = (it for it in places if math.dist(outlook.here, it) >= gap)
    if spot := next((it for it in fresh if _is_safe(outlook, it)), None):
        yield outlook.weigh(Pursuit.PILGRIMAGE, 0, spot)


def _is_safe(outlook: Outlook, spot: Point) -> bool:
    is_near = math.dist(outlook.here, spot) <= outlook.world.rules.vocations.farthest
    return is_near and outlook.grid.joined(outlook.here, spot) and not outlook.odds(spot)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    walk, rules = walk_to(world, unit, aim.spot, _AT_THE_PLACE), world.rules.vocations
    if walk is Walk.NO_WAY:
        return StepResult.LOST
    if walk is not Walk.ARRIVED or not has_waited(world, hero, rules.prayer_ticks):
        return StepResult.GOES_ON
    home = world.castle_of(world.crown_of(unit)).footprint.centre
    gold = int(math.dist(home, aim.spot) * rules.offering_per_tile)
    pay_in(world, unit.purse, gold, Flow.OFFERINGS)
    emit_about(world, unit, EventKind.LOOTED, amount=gold)
    share_experience(world, [unit], rules.pilgrims_experience)
    return StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="road",
    doing=mark("On pilgrimage"),
    calling=mark("Goes on pilgrimage to graves and far places, and is given offerings there."),
    pastime=True,
    standing_work=True,
)
