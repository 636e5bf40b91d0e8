"""The attacks that a house sees coming to its own castles and outposts."""

from game.content.realm.castles import Building
from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.hosts.model import Host, MarchPurpose, Stage
from game.rules.realm.letters import Topic
from game.rules.realm.state import Realm


def warning_hours(realm: Realm, watchtower: int) -> int:
    return realm.content.hosts.warning_hours + realm.content.hosts.watchtower_hours * watchtower


def scan(realm: Realm, house: int) -> list[Host]:
    """The attacking hosts that a house can see.

    One from an outpost is hidden unless in an alliance.
    """
    seen = []
    for host in realm.hosts.values():
        target = realm.strongholds[host.target.stronghold]
        is_coming = host.stage is Stage.MARCHING and host.errand is not MarchPurpose.HOLD
        if is_coming and target.house == house and (host.alliance or not host.origin.outpost):
            hours = warning_hours(realm, target.castle.levels[Building.WATCHTOWER])
            seen += [host] * (host.arrives_at - realm.minute <= hours * MINUTES_PER_HOUR)
    return [it for it in seen if it.house != house]


def call_the_watch(realm: Realm) -> list[Host]:
    """Announces each newly seen attack once, and returns the first host of each."""
    announced = []
    holders = {realm.strongholds[it.target.stronghold].house for it in realm.hosts.values()}
    for house in sorted(holders - {0}):
        for host in (it for it in scan(realm, house) if not it.is_sighted):
            block = (it for it in realm.hosts.values() if it.alliance == host.alliance)
            if not (host.alliance and any(it.is_sighted for it in block)):
                at = realm.square_of(host.target)
                realm.write(house, Topic.ATTACK_SIGHTED, host.house, at, host.arrives_at)
                announced.append(host)
            host.is_sighted = True
    return announced
