"""Battle points and achievements. They go to the leader of an attack and the holder of a post."""

from game.rules.realm.combat.battle import Battle
from game.rules.realm.houses.model import Achievement
from game.rules.realm.letters import Topic
from game.rules.realm.state import Realm


def honour(realm: Realm, battle: Battle, hosts: int) -> None:
    side = realm.houses[battle.leader].fellowship
    walls = realm.place_at(battle.at).stronghold
    won = bool(battle.loot) if battle.is_a_raid else battle.victor == side
    feats = {
        Achievement.VICTOR: won,
        Achievement.PLUNDERER: won and battle.is_a_raid,
        Achievement.CONQUEROR: battle.captured,
        Achievement.WARLORD: hosts == realm.content.hosts.most_allied,
        Achievement.GIANT_SLAYER: battle.captured and bool(walls and walls.great_garrison),
    }
    slain = [
        sum(it.slain for it in battle.fighters if (it.side == side) is own) for own in (True, False)
    ]
    _credit(realm, battle, battle.leader, slain[0], battle.loot, feats)
    if battle.holder:
        held = {Achievement.BULWARK: not won}
        _credit(realm, battle, battle.holder, slain[1], 0, held, with_its_state=False)


def honour_the_besieged(realm: Realm, battle: Battle) -> None:
    """Credits a stronghold's holder after a night battle against lords."""
    if battle.holder:
        side = realm.houses[battle.holder].fellowship
        slain = sum(it.slain for it in battle.fighters if it.side == side)
        held = {Achievement.BULWARK: battle.victor == side}
        _credit(realm, battle, battle.holder, slain, 0, held, with_its_state=False)


def _credit(
    realm: Realm,
    battle: Battle,
    house: int,
    points: int,
    loot: int,
    feats: dict[Achievement, bool],
    *,
    with_its_state: bool = True,
) -> None:
    own, state = realm.houses[house].honours, realm.states[realm.houses[house].fellowship].honours
    earned = [it for it, is_done in feats.items() if is_done]
    for feat in (it for it in earned if it not in own.achievements):
        realm.write(house, Topic.ACHIEVED, at=battle.at, subject=feat)
    for honours in (own, state) if with_its_state else (own,):
        honours.points += points
        honours.raiding += battle.is_a_raid
        honours.battles += 1
        honours.loot += loot
        honours.achievements += [it for it in earned if it not in honours.achievements]
