"""Attacking a lair that has no price on it."""

from collections.abc import Iterator

from game.content.units import Pursuit
from game.rules.kingdom.combat import fight
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import (
    Errand,
    going_on,
)
from game.rules.kingdom.state import Kingdom


def options(outlook: Outlook) -> Iterator[Option]:
    claims = outlook.forces.claims[Pursuit.STORM]
    for lair in outlook.forces.lairs:
        if not outlook.leaves_to_the_bounty(lair.id):
            at, company = lair.footprint.centre, [it for it in claims if claims[it] == lair.id]
            odds = outlook.forces.lair_peril(lair) / outlook.strength(at, company)
            yield outlook.weigh(Pursuit.STORM, lair.id, at, lair.kind, odds=odds)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    lair = kingdom.buildings.get(aim.target)
    return going_on(fight(kingdom, unit, lair)) if lair else Errand.DONE
