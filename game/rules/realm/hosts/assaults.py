"""What happens when a host arrives: it holds, turns back, or fights."""

from game.content.realm.castles import MATERIALS
from game.rules.realm.books import Purse, move, share, total
from game.rules.realm.castles.holding import change_hands
from game.rules.realm.combat.battle import Battle, Fighter, storm
from game.rules.realm.combat.casualties import as_fighter, garrison_of, settle_lords
from game.rules.realm.entities import Stronghold
from game.rules.realm.hosts import alliances, companies
from game.rules.realm.hosts.honours import honour
from game.rules.realm.hosts.marches import dismiss_the_unwelcome, strike_off, turn_home
from game.rules.realm.hosts.model import Host, MarchPurpose, Post, Stage
from game.rules.realm.hosts.plans import guests, is_welcome
from game.rules.realm.houses.bonds import earn_goodwill, unfriend
from game.rules.realm.land.sight import note_stronghold
from game.rules.realm.letters import Topic
from game.rules.realm.state import Realm


def arrive(realm: Realm, host: Host) -> None:
    if host.errand is MarchPurpose.HOLD and _is_let_in(realm, host):
        host.stage = Stage.HOLDING
        realm.counts.holds += 1
        return
    hosts = alliances.block_of(realm, host)
    alliances.dissolve(realm, hosts[0].id)
    is_called_off = host.errand is MarchPurpose.HOLD or _is_called_off(realm, hosts[0])
    holder = realm.strongholds[host.target.stronghold].house
    for each in [it for it in hosts if is_called_off or _has_changed_sides(realm, it, holder)]:
        realm.write(each.house, Topic.TURNED_BACK, at=realm.square_of(each.target))
        turn_home(realm, each)
        hosts.remove(each)
    if hosts:
        _assault(realm, hosts)


def _is_let_in(realm: Realm, host: Host) -> bool:
    """Whether an arriving guest is welcome and there is still room for it."""
    holding = sum(it.stage is Stage.HOLDING for it in guests(realm, host.target))
    return is_welcome(realm, host.house, host.target) and holding < realm.content.hosts.most_holding


def _has_changed_sides(realm: Realm, host: Host, holder: int) -> bool:
    return holder in realm.members(realm.houses[host.house].fellowship)


def _is_called_off(realm: Realm, leader: Host) -> bool:
    """Whether an attack is cancelled, as when its target is gone or has passed to a friend."""
    holder = realm.strongholds[leader.target.stronghold].house
    is_a_new_friend = holder not in (0, leader.holder) and realm.are_close(leader.house, holder)
    is_gone = not realm.exists(leader.target) or realm.is_secluded(holder)
    return is_gone or is_a_new_friend or _has_changed_sides(realm, leader, holder)


def _assault(realm: Realm, hosts: list[Host]) -> None:
    leader, post = hosts[0], hosts[0].target
    stronghold, side = realm.strongholds[post.stronghold], realm.houses[leader.house].fellowship
    attackers = [companies.marching_company(realm, it, side) for it in hosts]
    defenders = [*companies.defending_companies(realm, post)]
    others = [] if post.outpost else _lords_and_garrison(realm, stronghold, side)
    fighters = [*(it.fighter for it in attackers + defenders), *others]
    breach = companies.breach(realm, [it.troops for it in hosts])
    battle = Battle(realm.square_of(post), fighters, leader=leader.house, holder=stronghold.house)
    battle.is_a_raid = leader.errand is MarchPurpose.RAID
    storm(
        fighters,
        realm.dice,
        realm.content.battle,
        realm.content.hosts.rounds_of(battle.is_a_raid),
        breach,
    )
    realm.counts.battles += 1
    realm.counts.joint_attacks += len(hosts) > 1
    for company in attackers + defenders:
        companies.bury(realm, company)
    settle_lords(realm, fighters)
    if not post.outpost:
        stronghold.garrison = fighters[-1].men
    _take_the_spoils(realm, battle, attackers, post)
    _settle(realm, battle, attackers + defenders, post)
    honour(realm, battle, len(hosts))


def _lords_and_garrison(realm: Realm, stronghold: Stronghold, side: int) -> list[Fighter]:
    """The lords of the two sides at a stronghold, then its garrison. Third sides stay out."""
    holder, cover = realm.side_of(stronghold), realm.cover_of(stronghold)
    lords = (it for it in realm.lords_at(stronghold.at) if realm.side_of(it) in (side, holder))
    fighters = [as_fighter(realm, it, cover * (realm.side_of(it) == holder)) for it in lords]
    return [*fighters, garrison_of(realm, stronghold)]


def _take_the_spoils(
    realm: Realm, battle: Battle, attackers: list[companies.Company], post: Post
) -> None:
    stronghold, leader = realm.strongholds[post.stronghold], attackers[0]
    standing = [it.troops for it in attackers if it.fighter.stands]
    has_won = battle.victor == leader.fighter.side
    assert leader.host
    if standing and (has_won or battle.is_a_raid):
        loot = _loot(realm, stronghold, standing) if not post.outpost else {}
        move(stronghold.castle.stock, leader.host.load, loot)
        battle.loot = total(loot)
    is_taken = has_won and not battle.is_a_raid
    if is_taken and post.outpost:
        stronghold.castle.outpost = None
    elif is_taken:
        battle.captured, stronghold.people = True, leader.host.people
        stronghold.garrison = realm.content.hosts.townsfolk
        change_hands(realm, stronghold, battle.leader, by_force=True)
    elif (walls := realm.place_at(battle.at).stronghold) and walls.great_garrison:
        stronghold.garrison = max(stronghold.garrison, realm.full_garrison(stronghold))


def _loot(realm: Realm, stronghold: Stronghold, armies: list[Purse]) -> Purse:
    kinds, stock = realm.content.troops, stronghold.castle.stock
    room = sum(kinds[kind].carries * men for it in armies for kind, men in it.items())
    lying = share({good: stock.get(good, 0) for good in MATERIALS}, realm.content.hosts.loot)
    whole = max(total(lying), room, 1)
    return {good: amount * room // whole for good, amount in lying.items()}


def _settle(realm: Realm, battle: Battle, fought: list[companies.Company], post: Post) -> None:
    send_reports(realm, battle, post)
    for company in fought:
        if (host := company.host) and host.errand is not MarchPurpose.HOLD:
            earn_goodwill(realm, host.house, battle.holder, -realm.content.bonds.for_an_attack)
            if battle.holder in realm.houses[host.house].friends:
                unfriend(realm, host.house, battle.holder)
    send_home(realm, battle, fought)
    dismiss_the_unwelcome(realm)


def send_reports(realm: Realm, battle: Battle, post: Post) -> None:
    present = {it.house for it in battle.fighters} | {battle.holder}
    if battle.captured and battle.holder:
        for house in sorted({*realm.members(realm.houses[battle.holder].fellowship)} - present):
            realm.write(house, Topic.FELLOW_STORMED, battle.holder, battle.at)
    for house in sorted(present):
        realm.write(house, Topic.BATTLE, battle.leader, battle.at, battle=battle)
        if known := realm.knowledge.get(house):
            note_stronghold(realm, known, realm.strongholds[post.stronghold])


def send_home(realm: Realm, battle: Battle, fought: list[companies.Company]) -> None:
    """Sends hosts home after a battle, except surviving guests.

    Loot returns even if no soldier does.
    """
    for company in fought:
        if not (host := company.host):
            continue
        is_a_guest, reward = host.errand is MarchPurpose.HOLD, realm.content.bonds.for_help
        earn_goodwill(realm, host.house, battle.holder if is_a_guest else battle.leader, reward)
        if not (host.men or total(host.load)):
            strike_off(realm, host)
        elif host.stage is not Stage.RETURNING and not (is_a_guest and company.fighter.stands):
            turn_home(realm, host)
