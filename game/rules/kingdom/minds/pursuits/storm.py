"""Attacking a lair that has no price on it."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.combat import fight
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option, option_key
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import (
    Errand,
    going_on,
)
from game.rules.kingdom.state import Kingdom


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom = outlook.kingdom
    for lair in outlook.lairs:
        if not outlook.leaves_to_the_bounty(lair.id):
            key, at = option_key(Pursuit.STORM, lair.id), lair.footprint.centre
            company = [it.id for it, hero in kingdom.heroes() if hero.aim and hero.aim.key == key]
            odds = outlook.lair_peril(lair) / outlook.strength(at, company)
            yield outlook.weigh(Pursuit.STORM, lair.id, at, lair.kind, odds=odds)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    lair = kingdom.buildings.get(aim.target)
    return going_on(fight(kingdom, unit, lair)) if lair else Errand.DONE
