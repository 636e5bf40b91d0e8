"""What a step costs a lord, and taking one."""

from dataclasses import dataclass

from game.content.realm.catalogue import Trait
from game.content.realm.level import Square
from game.rules.realm.entities import Lord
from game.rules.realm.land.mist import is_misty
from game.rules.realm.land.squares import encounter_at
from game.rules.realm.lords.encounters import arrive
from game.rules.realm.state import Realm


@dataclass(frozen=True)
class Toll:
    quarters: int
    energy: int
    morale: int


def toll(
    realm: Realm,
    lord: Lord,
    place: str,
    *,
    diagonal: bool = False,
    misty: bool = False,
    creature: bool = False,
) -> Toll:
    steps, gait, ground = realm.content.steps, realm.gait_of(lord), realm.content.places[place]
    pace = gait.mounted if lord.mounted else gait.on_foot
    assert pace
    misty &= not gait.mistproof
    quarters = pace.quarters + (0 if place == gait.favours else ground.quarters)
    quarters += misty * steps.mist_quarters + diagonal * steps.diagonal_quarters
    quarters += creature * steps.creature_quarters
    if Trait.SWIFT not in lord.traits:
        quarters += steps.slow_quarters if Trait.SLOW in lord.traits else steps.plodding_quarters
    unit = steps.strong_unit if Trait.STRONG in lord.traits else steps.usual_unit
    unit = steps.weak_unit if Trait.WEAK in lord.traits else unit
    units = 1 + gait.toil.get(place, ground.toil)
    units += creature * steps.creature_toil + misty * steps.mist_toil
    return Toll(quarters, units * (pace.toil + unit), misty * steps.mist_morale)


def is_diagonal(start: Square, end: Square) -> bool:
    return start.x != end.x and start.y != end.y


def can_move(realm: Realm, lord: Lord) -> bool:
    return lord.quarters > 0 and lord.energy > realm.content.vigour.spent


def can_cross(realm: Realm, at: Square) -> bool:
    """Whether one can pass between the surface and a tunnel at this square."""
    return realm.is_open(at.across) and realm.place_at(at._replace(below=0)).mouth


def take_step(realm: Realm, lord: Lord, to: Square) -> None:
    met = realm.content.encounters.get(encounter_at(realm, to))
    cost = toll(
        realm,
        lord,
        realm.level.place_at(to),
        diagonal=is_diagonal(lord.at, to),
        misty=is_misty(realm, to),
        creature=bool(met and met.kills),
    )
    if to.below == lord.at.below:
        lord.facing = lord.at.heading_to(to)
    lord.at, lord.quarters = to, max(lord.quarters - cost.quarters, 0)
    lord.refresh(-cost.energy, -cost.morale)
    arrive(realm, lord)


def rest(realm: Realm, lord: Lord) -> None:
    lord.refresh(energy=lord.quarters * realm.content.vigour.rest_energy)
    lord.quarters = 0
