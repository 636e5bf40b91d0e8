"""Who may join a joint attack, and what joining and leaving do to it."""

from game.rules.realm.gate import first_of
from game.rules.realm.hosts.marches import turn_home
from game.rules.realm.hosts.model import Host
from game.rules.realm.letters import Topic
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm


def members(realm: Realm, alliance: int) -> list[Host]:
    """The hosts in an alliance, the founding host first."""
    return [it for it in realm.hosts.values() if it.alliance == alliance]


def block_of(realm: Realm, host: Host) -> list[Host]:
    return members(realm, host.alliance) if host.alliance else [host]


def open_to(realm: Realm, house: int) -> list[int]:
    """The alliances that a house leads, or has been invited to."""
    alliances = realm.alliances.values()
    return [it.id for it in alliances if house in (realm.hosts[it.id].house, *it.invited)]


def bar_to_joining(realm: Realm, house: int, alliance: int) -> Why | None:
    is_invited = alliance in open_to(realm, house)
    return bar_to_a_place(realm, house, alliance) if is_invited else Why.NOT_INVITED


def bar_to_a_place(realm: Realm, house: int, alliance: int) -> Why | None:
    """Why the house could not join an alliance even with an invitation, or None."""
    rules, hosts = realm.content.hosts, members(realm, alliance)
    leader, houses = hosts[0].house, [it.house for it in hosts]
    fellows = realm.members(realm.houses[leader].fellowship)
    is_closed = any(it not in fellows for it in houses)
    return first_of(
        (not realm.are_close(house, leader), Why.NOT_A_FRIEND),
        (is_closed or len(hosts) >= rules.most_allied, Why.ALLIANCE_FULL),
        (house not in fellows and len(hosts) > 1, Why.FRIEND_TOO_LATE),
        ({*houses} == {house} and len(hosts) >= rules.most_alone, Why.ALONE),
    )


def latest_arrival(realm: Realm, alliance: int) -> int:
    """The latest minute at which a joining host may arrive."""
    arrives_at = realm.hosts[alliance].arrives_at
    return arrives_at + (arrives_at - realm.minute) * realm.content.hosts.longest_delay // 100


def join(realm: Realm, host: Host, alliance: int) -> None:
    _write_to_members(realm, alliance, Topic.JOINED, host)
    host.alliance = alliance
    hosts = members(realm, alliance)
    arrives_at = max(it.arrives_at for it in hosts)
    for each in hosts:
        each.arrives_at = arrives_at


def leave(realm: Realm, host: Host) -> None:
    """Takes a host out of its alliance; the rest keep their pace.

    If it is the founder, all return.
    """
    alliance = host.alliance
    if host.id != alliance:
        _write_to_members(realm, alliance, Topic.LEFT, host)
        turn_home(realm, host)
        return
    _write_to_members(realm, alliance, Topic.DISBANDED, host)
    for each in members(realm, alliance):
        turn_home(realm, each)
    dissolve(realm, alliance)


def drop_strangers(realm: Realm) -> None:
    """Drops the hosts and invitations of houses no longer close to an alliance's leader."""
    for alliance in realm.alliances.values():
        leader = realm.hosts[alliance.id].house
        alliance.invited = [it for it in alliance.invited if realm.are_close(it, leader)]
        for host in members(realm, alliance.id):
            if not realm.are_close(host.house, leader):
                realm.write(host.house, Topic.TURNED_BACK, at=realm.square_of(host.target))
                leave(realm, host)


def dissolve(realm: Realm, alliance: int) -> None:
    realm.alliances.pop(alliance, None)
    realm.pleas = {number: it for number, it in realm.pleas.items() if it.alliance != alliance}


def _write_to_members(realm: Realm, alliance: int, topic: Topic, about: Host) -> None:
    name, at = realm.alliances[alliance].name, realm.square_of(about.target)
    for house in sorted({it.house for it in members(realm, alliance)} - {about.house}):
        realm.write(house, topic, about.house, at, about.men, name)
