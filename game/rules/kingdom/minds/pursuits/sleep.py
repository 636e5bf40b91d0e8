"""Going home to heal. A hero without a guild is given a bed in the castle."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on
from game.rules.kingdom.population import refuge
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import hp_percent
from game.rules.kingdom.walking import walk_inside


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, unit, rules = outlook.kingdom, outlook.unit, outlook.rules
    health = hp_percent(kingdom, unit)
    resting = outlook.is_set_on(Pursuit.SLEEP) or unit.inside
    if health < (100 if resting else rules.sleep_below_percent):
        need = (100 - min(health, rules.sleep_below_percent)) * rules.per_wound_percent
        if outlook.is_spent or unit.inside:
            need += rules.at_hand
        home = refuge(kingdom, unit)
        yield outlook.weigh(Pursuit.SLEEP, 0, home.footprint.door, home.kind, need=need)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    if hp_percent(kingdom, unit) >= 100:
        return Errand.DONE
    return going_on(walk_inside(kingdom, unit, refuge(kingdom, unit)))
