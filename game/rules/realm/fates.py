"""Lords and garrisons as they go into a fight, and what becomes of them."""

from game.content.realm.level import Square
from game.content.realm.lore import Role
from game.rules.realm.battle import Fighter
from game.rules.realm.entities import Lord
from game.rules.realm.events import Tiding
from game.rules.realm.fealty import release_vassals
from game.rules.realm.state import Ending, Realm, Verdict


def as_fighter(realm: Realm, lord: Lord, cover: int = 0) -> Fighter:
    items, artefacts = realm.borne_by(lord), realm.lore.artefacts
    return Fighter(
        lord.id,
        realm.side_of(lord),
        lord.people,
        lord.men,
        realm.lore.peoples[lord.people].constant(riders=lord.riders),
        lord.energy,
        lord.morale,
        lord.recklessness,
        armed=any(not it.artefact for it in items),
        warded=any(artefacts[it.artefact].wards for it in items if it.artefact),
        can_be_unhorsed=lord.mounted and bool(realm.gait_of(lord).on_foot),
        cover=cover,
    )


def garrison_fighter(realm: Realm, at: Square, side: int, people: str, men: int) -> Fighter:
    constant = realm.lore.peoples[people].constant(riders=False) / 2
    energy = realm.lore.battle.garrison_energy
    return Fighter(0, side, people, men, constant, energy, cover=cover_at(realm, at))


def cover_at(realm: Realm, at: Square) -> int:
    walls = realm.place_at(at).stronghold
    return walls.cover if walls else 0


def take_wounds(realm: Realm, lord: Lord, fighter: Fighter) -> None:
    lord.men = fighter.men
    if fighter.dead:
        slay(realm, lord)
    elif fighter.unhorsed:
        lord.mounted = False
        realm.tell_of(lord, Tiding.UNHORSED)


def slay(realm: Realm, lord: Lord) -> None:
    """All the land hears of the death of a principal or of the Queen."""
    lord.alive, lord.men = False, 0
    for item in realm.borne_by(lord):
        item.bearer, item.at = 0, lord.at
    realm.tell(None if lord.role else realm.side_of(lord), Tiding.SLAIN, lord.at, lord.id)
    for knowledge in realm.knowledge.values() if lord.role else ():
        knowledge.lords.pop(lord.id, None)
    release_vassals(realm, lord)
    if lord.role is Role.PRINCE:
        realm.ending = Ending(Verdict.DEFEAT)
