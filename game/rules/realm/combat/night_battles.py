"""The night's battles: where they are, and what they change."""

from collections import defaultdict
from itertools import combinations

from game.content.realm.level import Square
from game.rules.realm.castles.holding import change_hands
from game.rules.realm.combat.battle import Battle, fight
from game.rules.realm.combat.casualties import as_fighter, garrison_of, settle_lords
from game.rules.realm.entities import Stronghold
from game.rules.realm.events import Report, Tiding
from game.rules.realm.hosts.assaults import send_home
from game.rules.realm.hosts.companies import Company, bury, defending_companies
from game.rules.realm.hosts.honours import honour_the_besieged
from game.rules.realm.hosts.marches import dismiss_the_unwelcome
from game.rules.realm.hosts.model import Post
from game.rules.realm.houses.bonds import fall_out
from game.rules.realm.letters import Topic
from game.rules.realm.state import Realm


def contested(realm: Realm) -> list[Square]:
    sides: dict[Square, set[int]] = defaultdict(set)
    for lord in (it for it in realm.living() if not it.at.below):
        sides[lord.at].add(realm.side_of(lord))
    for at, there in sides.items():
        if stronghold := realm.stronghold_at(at):
            there.add(realm.side_of(stronghold))
    shared = (at for at, there in sides.items() if len(there) > 1)
    return sorted(at for at in shared if not realm.is_a_sanctuary(at))


def fight_battles(realm: Realm) -> None:
    for at in contested(realm):
        realm.counts.battles += 1
        stronghold = realm.stronghold_at(at)
        troops = [*defending_companies(realm, Post(stronghold.id))] if stronghold else []
        battle = _drawn_up(realm, at, troops)
        fight(battle.fighters, realm.dice, realm.content.battle)
        _report(realm, battle)
        settle_lords(realm, battle.fighters)
        if stronghold:
            _settle_siege(realm, battle, stronghold, troops)
        _end_friendships(realm, battle)


def grow_garrisons(realm: Realm) -> None:
    besieged = contested(realm)
    for it in realm.strongholds.values():
        if it.garrison < (most := realm.full_garrison(it)) and it.at not in besieged:
            it.garrison = min(it.garrison + realm.walls_of(it).growth, most)


def _drawn_up(realm: Realm, at: Square, troops: list[Company]) -> Battle:
    """Builds the battle on a square. The garrison, if any, is the last fighter."""
    lords = realm.lords_at(at)
    if not (stronghold := realm.stronghold_at(at)):
        return Battle(at, [as_fighter(realm, it) for it in lords])
    holder, cover = realm.side_of(stronghold), realm.cover_of(stronghold)
    fighters = [as_fighter(realm, it, cover * (realm.side_of(it) == holder)) for it in lords]
    fighters += [*(it.fighter for it in troops), garrison_of(realm, stronghold)]
    return Battle(at, fighters, holder=stronghold.house)


def _end_friendships(realm: Realm, battle: Battle) -> None:
    """Ends friendships between the houses that fought. Guest hosts are exempt."""
    houses = {it.house for it in battle.fighters if it.lord} | {battle.holder}
    for one, other in combinations(sorted(houses - {0}), 2):
        if realm.houses[one].fellowship != realm.houses[other].fellowship:
            fall_out(realm, one, other)


def _report(realm: Realm, battle: Battle) -> None:
    for house, knowledge in realm.knowledge.items():
        side = realm.houses[house].fellowship
        if own := [it for it in battle.fighters if it.side == side]:
            place = len(knowledge.battles)
            report = Report(Tiding.BATTLE, realm.minute, battle.at, own[0].lord, amount=place)
            knowledge.reports.append(report)
            knowledge.battles.append(battle)


def _settle_siege(
    realm: Realm, battle: Battle, stronghold: Stronghold, troops: list[Company]
) -> None:
    stronghold.garrison = battle.fighters[-1].men
    for company in troops:
        bury(realm, company)
    side, standing = realm.side_of(stronghold), [it for it in battle.fighters if it.stands]
    if standing and all(it.side != side for it in standing):
        captor = realm.lords[max(standing, key=lambda it: it.men).lord]
        stronghold.people, battle.captured = captor.people, True
        change_hands(realm, stronghold, captor.commander or captor.house, by_force=True)
        realm.tell(side, Tiding.STRONGHOLD_LOST, battle.at, captor.id)
        realm.tell(realm.side_of(captor), Tiding.CAPTURED, battle.at, captor.id)
    for house in sorted({it.host.house for it in troops if it.host}):
        realm.write(house, Topic.BATTLE, at=battle.at, battle=battle)
    honour_the_besieged(realm, battle)
    send_home(realm, battle, troops)
    dismiss_the_unwelcome(realm)
