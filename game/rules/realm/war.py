"""The night's battles: where they are, and what they change."""

from collections import defaultdict

from game.content.realm.level import Square
from game.content.realm.lore import PlaceKind
from game.rules.realm.battle import Battle, fight
from game.rules.realm.entities import Lord, Stronghold
from game.rules.realm.events import Tiding
from game.rules.realm.fates import as_fighter, cover_at, garrison_fighter, take_wounds
from game.rules.realm.state import Realm


def contested(realm: Realm) -> list[Square]:
    sides: dict[Square, set[int]] = defaultdict(set)
    for lord in (it for it in realm.living() if not it.at.below):
        sides[lord.at].add(realm.side_of(lord))
    for at, there in sides.items():
        if stronghold := realm.stronghold_at(at):
            there.add(realm.side_of(stronghold))
    return sorted(at for at, there in sides.items() if len(there) > 1)


def fight_battles(realm: Realm) -> None:
    for at in contested(realm):
        realm.counts.battles += 1
        stronghold = realm.stronghold_at(at)
        battle = _drawn_up(realm, at, stronghold)
        fight(battle.fighters, realm.dice, realm.lore.battle)
        _report(realm, battle)
        for fighter in (it for it in battle.fighters if it.lord):
            take_wounds(realm, lord := realm.lords[fighter.lord], fighter)
            if fighter.routed and lord.alive:
                _rout(realm, lord)
        if stronghold:
            stronghold.garrison = battle.fighters[-1].men
            _settle_siege(realm, battle, stronghold)


def grow_garrisons(realm: Realm) -> None:
    besieged, most = contested(realm), realm.lore.garrisons.most
    for it in realm.strongholds.values():
        if it.garrison < most and it.at not in besieged:
            walls = realm.place_at(it.at).stronghold
            it.garrison = min(it.garrison + (walls.growth if walls else 0), most)


def _drawn_up(realm: Realm, at: Square, stronghold: Stronghold | None) -> Battle:
    """A garrison comes last."""
    holder, cover = stronghold and realm.side_of(stronghold), cover_at(realm, at)
    lords = realm.lords_at(at)
    fighters = [as_fighter(realm, it, cover * (realm.side_of(it) == holder)) for it in lords]
    if stronghold:
        side = realm.side_of(stronghold)
        fighters.append(garrison_fighter(realm, at, side, stronghold.people, stronghold.garrison))
    return Battle(at, fighters)


def _report(realm: Realm, battle: Battle) -> None:
    for house, knowledge in realm.knowledge.items():
        side = realm.houses[house].fellowship
        if own := [it for it in battle.fighters if it.side == side]:
            realm.tell(side, Tiding.BATTLE, battle.at, own[0].lord, amount=len(knowledge.battles))
            knowledge.battles.append(battle)


def _rout(realm: Realm, lord: Lord) -> None:
    """To open country if he can."""
    lord.refresh(morale=-realm.lore.vigour.rout_morale)
    side = realm.side_of(lord)
    free = [
        at
        for at in lord.at.around()
        if realm.is_open(at) and not (realm.strangers_at(at, side) or realm.is_shut(at, side))
    ]
    wild = [at for at in free if realm.place_at(at).kind is PlaceKind.WILD]
    lord.at = realm.dice.pick(wild or free or [lord.at])


def _settle_siege(realm: Realm, battle: Battle, stronghold: Stronghold) -> None:
    side, standing = realm.side_of(stronghold), [it for it in battle.fighters if it.stands]
    if not standing or any(it.side == side for it in standing):
        return
    captor = realm.lords[max(standing, key=lambda it: it.men).lord]
    stronghold.house, stronghold.people, battle.captured = captor.house, captor.people, True
    realm.counts.captures += 1
    realm.tell(side, Tiding.STRONGHOLD_LOST, battle.at, captor.id)
    realm.tell(realm.side_of(captor), Tiding.CAPTURED, battle.at, captor.id)
