"""The things that a hero can do, one module each."""

from game.content.units import Pursuit
from game.rules.kingdom.minds.pursuits import (
    bounty,
    defend,
    explore,
    feast,
    flee,
    hunt,
    leave,
    loot,
    pilfer,
    prowl,
    shop,
    sleep,
    stroll,
)
from game.rules.kingdom.minds.pursuits.errand import Behaviour

PURSUITS: dict[Pursuit, Behaviour] = {
    Pursuit.FLEE: flee,
    Pursuit.LEAVE: leave,
    Pursuit.SLEEP: sleep,
    Pursuit.DEFEND: defend,
    Pursuit.BOUNTY: bounty,
    Pursuit.SHOP: shop,
    Pursuit.LOOT: loot,
    Pursuit.HUNT: hunt,
    Pursuit.PILFER: pilfer,
    Pursuit.EXPLORE: explore,
    Pursuit.PROWL: prowl,
    Pursuit.FEAST: feast,
    Pursuit.STROLL: stroll,
}
