"""The marches that a house can see: its own, its guests', its alliances', and attacks on it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.realm.level import Square
from game.rules.realm.hosts import alliances
from game.rules.realm.hosts.model import Host, MarchPurpose, Post, Stage
from game.rules.realm.hosts.plans import known_square
from game.rules.realm.hosts.scans import scan
from game.rules.realm.state import Realm


class Whose(StrEnum):
    OWN = auto()
    ALLIED = auto()
    """The march of an alliance that the house is invited to but has no host in."""
    GUEST = auto()
    ENEMY = auto()


class Milestone(StrEnum):
    ARRIVAL = auto()
    END_OF_HOLDING = auto()
    RETURN = auto()


@dataclass(frozen=True)
class SeenHost:
    id: int
    house: int
    men: int
    stage: Stage
    start: Square
    at: tuple[float, float]
    """The current position on the straight line to the target."""


@dataclass(frozen=True)
class March:
    """One host, or an alliance as one block."""

    whose: Whose
    errand: MarchPurpose
    target: Post
    end: Square
    hosts: tuple[SeenHost, ...]
    times: tuple[tuple[Milestone, int], ...]
    """The milestones still to come, each with its minute."""
    alliance: int = 0


def marches(realm: Realm, house: int) -> list[March]:
    """The marches that a house can see, the soonest first."""
    attacks, invited = scan(realm, house), alliances.open_to(realm, house)
    found: dict[int, March] = {}
    for host in realm.hosts.values():
        is_welcome = realm.strongholds[host.target.stronghold].house == house
        is_a_guest = (
            is_welcome and host.errand is MarchPurpose.HOLD and realm.are_close(house, host.house)
        )
        if host.house == house:
            found[host.alliance or host.id] = _march(
                realm, house, Whose.OWN, alliances.block_of(realm, host), host
            )
        elif host in attacks:
            block = [it for it in alliances.block_of(realm, host) if it in attacks]
            found.setdefault(
                host.alliance or host.id, _march(realm, house, Whose.ENEMY, block, host)
            )
        elif host.id in invited:
            found[host.id] = _march(
                realm, house, Whose.ALLIED, alliances.members(realm, host.id), host
            )
        elif is_a_guest and host.stage is not Stage.RETURNING:
            found[host.id] = _march(realm, house, Whose.GUEST, [host], host)
    return sorted(found.values(), key=lambda it: it.times[0][1])


def _march(realm: Realm, house: int, whose: Whose, hosts: list[Host], one: Host) -> March:
    is_to_hold = one.errand is MarchPurpose.HOLD and one.stage is not Stage.RETURNING
    times = (
        *[(Milestone.ARRIVAL, one.arrives_at)] * one.is_outbound,
        *[(Milestone.END_OF_HOLDING, one.holds_until)] * is_to_hold,
        *[(Milestone.RETURN, one.back_at)] * (whose is Whose.OWN and not one.alliance),
    )
    end = known_square(realm, house, one.target)
    seen = tuple(_seen(realm, it, end) for it in hosts)
    alliance = 0 if whose is Whose.ENEMY else one.alliance
    return March(whose, one.errand, one.target, end, seen, times, alliance)


def _seen(realm: Realm, host: Host, end: Square) -> SeenHost:
    def come_by(minute: int) -> float:
        return min(max((minute - host.leaves_at) / (host.arrives_at - host.leaves_at), 0), 1)

    start, share = realm.square_of(host.origin), come_by(realm.minute)
    if host.stage is Stage.RETURNING:
        left = (host.home_at - realm.minute) / (host.home_at - host.turned_at)
        share = come_by(host.turned_at) * left
    (x, y), (to_x, to_y) = start.centre, end.centre
    at = x + (to_x - x) * share, y + (to_y - y) * share
    return SeenHost(host.id, host.house, host.men, host.stage, start, at)
