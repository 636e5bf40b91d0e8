"""Relieving a stranded wagon."""

import math
from collections.abc import Iterator

from game.content.level import FindKind
from game.content.units import Pursuit
from game.rules.kingdom.combat import fight
from game.rules.kingdom.entities import FindState, Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.might import might, might_of_kind
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on
from game.rules.kingdom.senses import unit_in_sight
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import walk_to


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom = outlook.kingdom
    for find in kingdom.finds:
        if find.kind is FindKind.WAGON and find.state is FindState.OPEN:
            besiegers = (kingdom.units[each] for each in find.sighted if each in kingdom.units)
            peril = math.fsum(_might_as_known(kingdom, each) for each in besiegers)
            odds = max(peril / outlook.strength(find.at), outlook.odds(find.at))
            yield outlook.weigh(Pursuit.RESCUE, find.id, find.at, odds=odds)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    wagon = next(find for find in kingdom.finds if find.id == aim.target)
    if wagon.state is not FindState.OPEN:
        return Errand.DONE
    foe = next(filter(None, (unit_in_sight(kingdom, each) for each in wagon.guards)), None)
    return going_on(fight(kingdom, unit, foe) if foe else walk_to(kingdom, unit, wagon.at))


def _might_as_known(kingdom: Kingdom, monster: Unit) -> float:
    """One that is out of sight is taken to be unhurt."""
    if kingdom.is_seen(monster):
        return might(kingdom, monster)
    return might_of_kind(kingdom, kingdom.unit_type(monster))
