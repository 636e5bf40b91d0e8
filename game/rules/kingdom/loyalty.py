"""Who leaves the crown's service: heroes who have fretted too long, and carriers without a home."""

from game.content.units import CARRIERS, Pursuit
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.goal_targets import is_kept_by_a_way
from game.rules.kingdom.gold import transfer
from game.rules.kingdom.hero import Hero
from game.rules.kingdom.population import remove_unit
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.tidings import announce

_IDLING = (Pursuit.STROLL, Pursuit.CASE, Pursuit.SCOUT, Pursuit.LEAVE)


def has_lost_home(kingdom: Kingdom, unit: Unit) -> bool:
    return unit.home != 0 and unit.home not in kingdom.buildings


def is_restless(kingdom: Kingdom, hero: Hero) -> bool:
    """It takes a while to settle again, so that a waverer does not warn over and over."""
    warning = kingdom.rules.loyalty.warning_ticks
    return hero.discontent >= (warning / 2 if hero.has_warned else warning)


def fret(kingdom: Kingdom, unit: Unit, hero: Hero, ticks: int) -> None:
    if is_kept_by_a_way(kingdom, unit):
        _stay(hero)
        return
    idle = hero.aim is None or hero.aim.pursuit in _IDLING
    is_poor = unit.purse.gold < kingdom.rules.loyalty.poor_below
    if has_lost_home(kingdom, unit) or (idle and is_poor):
        hero.discontent += ticks
    elif hero.discontent:
        hero.discontent = max(hero.discontent - ticks, 0)
    else:
        return
    restless = is_restless(kingdom, hero)
    if restless and not hero.has_warned:
        announce(kingdom, unit, Happening.HERO_RESTLESS)
    hero.has_warned = restless


def _stay(hero: Hero) -> None:
    """A hero whom a goal must keep never quits, even one who set out to in an older save."""
    hero.discontent, hero.has_warned = 0, False
    if hero.aim and hero.aim.pursuit is Pursuit.LEAVE:
        hero.aim = None


def let_go(kingdom: Kingdom) -> None:
    """Each takes its leave at the castle, a collector once his load is handed in."""
    bodies = kingdom.bodies
    indoors = map(
        kingdom.units.__getitem__, bodies.unit[~bodies.outdoors & (bodies.unit > 0)].tolist()
    )
    for unit in [each for each in indoors if each.inside == kingdom.castle]:
        if unit.hero and unit.hero.has_left:
            kingdom.tally.heroes_left += 1
            announce(kingdom, unit, Happening.HERO_LEFT)
            transfer(kingdom, unit.purse, kingdom.ledger.outside, unit.purse.gold, Flow.KEPT)
            remove_unit(kingdom, unit)
        elif kingdom.unit_type(unit).role in CARRIERS and has_lost_home(kingdom, unit):
            remove_unit(kingdom, unit)
