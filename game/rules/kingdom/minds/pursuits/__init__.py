"""The things that a hero can do, one module each."""

from game.content.units import Pursuit
from game.rules.kingdom.minds.pursuits import (
    aid,
    bounty,
    case,
    commune,
    defend,
    escort,
    explore,
    feast,
    flee,
    hunt,
    leave,
    loot,
    mend,
    pilfer,
    prowl,
    scout,
    shop,
    sleep,
    storm,
    stroll,
    study,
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
    Pursuit.EXPLORE: explore,
    Pursuit.PROWL: prowl,
    Pursuit.FEAST: feast,
    Pursuit.STROLL: stroll,
}
"""Those that are open to every hero."""

CALLINGS: dict[Pursuit, Behaviour] = {
    Pursuit.PILFER: pilfer,
    Pursuit.CASE: case,
    Pursuit.SCOUT: scout,
    Pursuit.STUDY: study,
    Pursuit.AID: aid,
    Pursuit.ESCORT: escort,
    Pursuit.STORM: storm,
    Pursuit.COMMUNE: commune,
    Pursuit.MEND: mend,
}
"""Those that a class has only if it lists them."""
