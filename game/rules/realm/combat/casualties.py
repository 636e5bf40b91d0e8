"""Turns lords and garrisons into fighters, and applies the results of a battle to them."""

from game.content.realm.catalogue import PlaceKind, Role
from game.content.realm.quest import homecomers
from game.rules.realm.combat.battle import Fighter
from game.rules.realm.entities import Lord, Stronghold
from game.rules.realm.events import Tiding
from game.rules.realm.lords.fealty import release_vassals
from game.rules.realm.state import Ending, Realm, Verdict


def as_fighter(realm: Realm, lord: Lord, cover: int = 0) -> Fighter:
    items, artefacts = realm.borne_by(lord), realm.content.artefacts
    return Fighter(
        lord.id,
        realm.side_of(lord),
        lord.people,
        lord.men,
        realm.content.peoples[lord.people].constant(riders=lord.riders),
        lord.energy,
        lord.morale,
        lord.recklessness,
        armed=any(not it.artefact for it in items),
        warded=any(artefacts[it.artefact].wards for it in items if it.artefact),
        can_be_unhorsed=lord.mounted and bool(realm.gait_of(lord).on_foot),
        cover=cover,
        house=lord.house,
    )


def garrison_fighter(realm: Realm, side: int, people: str, men: int, cover: int) -> Fighter:
    constant = realm.content.peoples[people].constant(riders=False) / 2
    return Fighter(
        0, side, people, men, constant, realm.content.battle.garrison_energy, cover=cover
    )


def garrison_of(realm: Realm, it: Stronghold) -> Fighter:
    return garrison_fighter(realm, realm.side_of(it), it.people, it.garrison, realm.cover_of(it))


def settle_lords(realm: Realm, fighters: list[Fighter]) -> None:
    for fighter in (it for it in fighters if it.lord):
        take_wounds(realm, lord := realm.lords[fighter.lord], fighter)
        if fighter.routed and lord.alive:
            _rout(realm, lord)


def _rout(realm: Realm, lord: Lord) -> None:
    """Lowers a routed lord's morale and moves him one square, to open country if possible."""
    lord.refresh(morale=-realm.content.vigour.rout_morale)
    side = realm.side_of(lord)
    free = [
        at
        for at in lord.at.around()
        if realm.is_open(at) and not (realm.strangers_at(at, side) or realm.is_shut(at, side))
    ]
    wild = [at for at in free if realm.place_at(at).kind is PlaceKind.WILD]
    lord.at = realm.dice.pick(wild or free or [lord.at])


def take_wounds(realm: Realm, lord: Lord, fighter: Fighter) -> None:
    lord.men = fighter.men
    if fighter.dead:
        slay(realm, lord)
    elif fighter.unhorsed:
        lord.mounted = False
        realm.tell_of(lord, Tiding.UNHORSED)


def slay(realm: Realm, lord: Lord) -> None:
    """Kills a lord. Everyone is told if he is a principal or the Queen."""
    lord.alive, lord.men = False, 0
    for item in realm.borne_by(lord):
        item.bearer, item.at = 0, lord.at
    realm.tell(None if lord.role else realm.side_of(lord), Tiding.SLAIN, lord.at, lord.id)
    for knowledge in realm.knowledge.values() if lord.role else ():
        knowledge.lords.pop(lord.id, None)
    release_vassals(realm, lord)
    if lord.role is Role.PRINCE:
        realm.ending = Ending(Verdict.DEFEAT)


def homecomers_of(realm: Realm) -> set[Role]:
    """The principals who could still reach the home gate."""
    heir, living = realm.roles.get(Role.HEIR), [it.role for it in realm.roles.values() if it.alive]
    return homecomers(living, heir_is_free=bool(heir and heir.commander))
