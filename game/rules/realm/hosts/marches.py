"""Turning a host back, and its arrival home."""

from game.rules.realm.books import Flow, move, share, total
from game.rules.realm.hosts.model import Host, MarchPurpose, Post, Stage
from game.rules.realm.hosts.plans import is_welcome, march_minutes
from game.rules.realm.letters import Topic
from game.rules.realm.state import Realm


def set_out(realm: Realm, host: Host) -> None:
    realm.spend(host.load, host.load, Flow.MARCHING)
    host.stage = Stage.MARCHING


def turn_home(realm: Realm, host: Host) -> None:
    """Sends a host home at its own speed.

    One still mustering disbands, with most of its food refunded.
    """
    host.alliance = 0
    if host.stage is Stage.MUSTERING:
        kept = share(host.load, realm.content.hosts.food_refund)
        realm.spend(host.load, {it: host.load[it] - kept[it] for it in kept}, Flow.MARCHING)
        host.stage, host.turned_at, host.home_at = Stage.RETURNING, host.leaves_at, realm.minute
        come_home(realm, host, unannounced=True)
        return
    # Scale by the distance covered, since an alliance may have slowed the host down.
    gone, whole = realm.minute - host.leaves_at, host.arrives_at - host.leaves_at
    way_back = max(-(-host.march * min(gone, whole) // whole), 1)
    host.stage, host.turned_at, host.home_at = (
        Stage.RETURNING,
        realm.minute,
        realm.minute + way_back,
    )


def come_home(realm: Realm, host: Host, *, unannounced: bool = False) -> None:
    """Returns a host to its castle.

    If that has fallen, it goes to the house's nearest or scatters.
    """
    home = realm.strongholds[host.origin.stronghold]
    if home.house != host.house:
        _seek_another_home(realm, host)
        return
    post = host.origin if realm.exists(host.origin) else Post(home.id)
    if not unannounced:
        realm.write(host.house, Topic.CAME_HOME, at=home.at, amount=total(host.load))
    move(host.troops, realm.troops_at(post), host.troops)
    move(host.load, home.castle.stock, host.load)
    del realm.hosts[host.id]


def _seek_another_home(realm: Realm, host: Host) -> None:
    lost = Post(host.origin.stronghold)
    posts = (Post(it.id) for it in realm.castles_of(host.house))
    ways = ((march_minutes(realm, host.house, lost, it, host.troops), it) for it in posts)
    if found := [(minutes, it) for minutes, it in ways if minutes]:
        host.march, host.origin = min(found)
        host.target, host.turned_at, host.home_at = lost, realm.minute, realm.minute + host.march
        host.leaves_at, host.arrives_at = realm.minute - host.march, realm.minute
    else:
        realm.write(host.house, Topic.SCATTERED, at=realm.square_of(lost))
        strike_off(realm, host)


def strike_off(realm: Realm, host: Host) -> None:
    for purse in (host.troops, host.load):
        realm.spend(purse, purse, Flow.WAR)
    del realm.hosts[host.id]


def dismiss_the_unwelcome(realm: Realm) -> None:
    """Sends home guests that are no longer welcome. Those still marching find out on arrival."""
    for host in [it for it in realm.hosts.values() if it.stage is Stage.HOLDING]:
        if host.errand is MarchPurpose.HOLD and not is_welcome(realm, host.house, host.target):
            realm.write(host.house, Topic.TURNED_BACK, at=realm.square_of(host.target))
            turn_home(realm, host)
