"""Who leaves the crown's service: heroes who are long discontented, and homeless carriers."""

from game.content.definitions.units import CARRIERS, Pursuit
from game.rules.kingdom.ai.pursuits import PURSUITS
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import pay_out
from game.rules.kingdom.emit import emit_about
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.goal_targets import is_kept_by_a_way
from game.rules.kingdom.town.population import remove_unit
from game.rules.kingdom.world import World


def has_lost_home(world: World, unit: Unit) -> bool:
    return unit.home != 0 and unit.home not in world.buildings


def is_restless(world: World, hero: Hero) -> bool:
    """Whether a hero is close to quitting.

    The threshold halves once it has warned, to warn once.
    """
    warning = world.rules.loyalty.warning_ticks
    return hero.discontent >= (warning / 2 if hero.has_warned else warning)


def fret(world: World, unit: Unit, hero: Hero, ticks: int) -> None:
    if is_kept_by_a_way(world, world.crown_of(unit), unit):
        _stay(hero)
        return
    idle = hero.aim is None or PURSUITS[hero.aim.pursuit].idling
    is_poor = unit.purse.gold < world.rules.loyalty.poor_below
    if has_lost_home(world, unit) or (idle and is_poor):
        hero.discontent += ticks
    elif hero.discontent:
        hero.discontent = max(hero.discontent - ticks, 0)
    else:
        return
    restless = is_restless(world, hero)
    if restless and not hero.has_warned:
        emit_about(world, unit, EventKind.HERO_RESTLESS)
    hero.has_warned = restless


def _stay(hero: Hero) -> None:
    """Clear a hero's discontent and stop it from quitting, because a goal needs it kept."""
    hero.discontent, hero.has_warned = 0, False
    if hero.aim and hero.aim.pursuit is Pursuit.LEAVE:
        hero.aim = None


def let_go(world: World, crown: Crown) -> None:
    """Remove the heroes who have quit, and homeless carriers, once they are inside the castle."""
    bodies = world.bodies
    indoors = map(
        world.units.__getitem__, bodies.unit[~bodies.outdoors & (bodies.unit > 0)].tolist()
    )
    for unit in [each for each in indoors if each.inside == crown.castle]:
        if unit.hero and unit.hero.has_left:
            crown.tally.heroes_left += 1
            emit_about(world, unit, EventKind.HERO_LEFT)
            pay_out(world, unit.purse, unit.purse.gold, Flow.KEPT)
            remove_unit(world, unit)
        elif world.unit_type(unit).role in CARRIERS and has_lost_home(world, unit):
            remove_unit(world, unit)
