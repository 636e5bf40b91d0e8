"""What happens to a lord on the square that he arrives at."""

from game.content.realm.catalogue import Encounter
from game.content.realm.tuning import MOST
from game.rules.realm.combat.battle import face_the_swords
from game.rules.realm.combat.casualties import as_fighter, take_wounds
from game.rules.realm.entities import Lord
from game.rules.realm.events import Tiding
from game.rules.realm.land.squares import encounter_at
from game.rules.realm.lords.items import pick_up
from game.rules.realm.lords.towers import hear_message
from game.rules.realm.state import Realm


def arrive(realm: Realm, lord: Lord) -> None:
    if energy := realm.place_at(lord.at).refreshes:
        lord.refresh(energy)
        realm.tell_of(lord, Tiding.REFRESHED)
    if name := encounter_at(realm, lord.at):
        _meet(realm, lord, name, realm.content.encounters[name])
    if lord.alive:
        pick_up(realm, lord)


def _meet(realm: Realm, lord: Lord, name: str, met: Encounter) -> None:
    if met.mounts and (lord.mounted or not realm.gait_of(lord).mounted):
        return
    realm.stocked[lord.at.cell] = False
    if met.tells:
        hear_message(realm, lord)
        return
    toll = realm.dice.roll(met.kills + 1) if met.kills else 0
    realm.tell_of(lord, Tiding.ENCOUNTER, amount=min(toll, lord.men), subject=name)
    lord.mounted |= met.mounts
    lord.refresh(met.rests)
    lord.quarters = lord.quarters if met.quarters is None else met.quarters
    lord.energy = lord.energy if met.energy is None else met.energy
    lord.morale = lord.morale if met.morale is None else met.morale
    is_exposed, lord.men = toll > lord.men, max(lord.men - toll, 0)
    if is_exposed:
        fighter = as_fighter(realm, lord)
        face_the_swords(fighter, realm.dice.roll(MOST + 1), realm.dice, realm.content.battle)
        take_wounds(realm, lord, fighter)
