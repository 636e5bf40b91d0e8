"""A house's council of war: whom to attack and with whom, and how to meet an attack."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.books import total
from game.rules.realm.combat.battle import Fighter
from game.rules.realm.councils.answers import host_to_hold
from game.rules.realm.councils.levies import best_host, could_come
from game.rules.realm.councils.sides import allies, is_prey
from game.rules.realm.gate import Command
from game.rules.realm.hosts import alliances, companies
from game.rules.realm.hosts.commands import AskForHelp, FormAlliance, Invite, Recall, SendHost
from game.rules.realm.hosts.model import Host, MarchPurpose, Post
from game.rules.realm.hosts.plans import march_minutes
from game.rules.realm.hosts.scans import scan
from game.rules.realm.knowledge import KnownStronghold
from game.rules.realm.land.sight import intelligence
from game.rules.realm.queries.forecasts import defenders, might
from game.rules.realm.refusals import Why
from game.rules.realm.state import Realm

_TARGETS_WEIGHED = 3
_HOURS_FOR_A_PLAYER, _LONGEST_MUSTER = 3, 24
_WORTH_A_PLAYERS_TIME = 0.7  # of the might that is needed
_LEAST_RAID_ODDS = 0.15
# The odds at which a player's full alliance attacks a great fortress, since it cannot grow.
_ODDS_OF_A_LAST_THROW = 0.8


def odds(realm: Realm, house: int, hosts: Sequence[Host | SendHost], target: Post) -> float:
    """The ratio of the hosts' might to that of the defenders known to the house."""
    if not (known := intelligence(realm, house, target.stronghold)):
        return 0
    ours = [_as_fighter(realm, house, it) for it in hosts]
    breach = companies.breach(realm, [it.troops for it in hosts if _is_known(realm, house, it)])
    return might(ours) / max(might(defenders(realm, known, outpost=target.outpost), breach), 1)


def _is_known(realm: Realm, house: int, host: Host | SendHost) -> bool:
    """Whether the house knows a host's kinds of troops.

    A player can only count a stranger's men.
    """
    if isinstance(host, SendHost) or house not in realm.knowledge:
        return True
    is_allied = host.alliance in alliances.open_to(realm, house)
    return host.house == house or (is_allied and host not in scan(realm, house))


def _as_fighter(realm: Realm, house: int, host: Host | SendHost) -> Fighter:
    if isinstance(host, SendHost):
        people = realm.strongholds[host.origin.stronghold].people
        return companies.attacker(realm, house, people, host.troops, 0)
    fighter = companies.attacker(realm, host.house, host.people, host.troops, 0)
    if not _is_known(realm, house, host):
        fighter.constant = realm.content.peoples[host.people].constant(riders=True)
    return fighter


def go_to_war(realm: Realm, house: int) -> Iterator[Command]:
    """Attacks alone if possible, otherwise with allies.

    The attack is called off if too few join.
    """
    if any(it.errand is MarchPurpose.ATTACK and it.is_outbound for it in realm.hosts_of(house)):
        return
    rules, options = (
        realm.content,
        [*_options(realm, house, MarchPurpose.ATTACK, _weighed(realm, house))],
    )
    most = rules.hosts.most_allied * (rules.councils.matches / 100) ** 2
    options = [it for it in options if it[0] * most >= rules.councils.odds]
    if realm.level.tale.war_days and house in realm.knowledge:
        options.sort(key=lambda it: not _is_great(realm, it[1].target.stronghold))
    for alone, host in options:
        if alone >= 2 * rules.councils.odds:
            yield host
            return
        yield replace(host, delay=_time_for_allies(realm, house, host))
        founder = realm.hosts.get(realm.last_id)
        if not founder or founder.house != house:
            return
        yield from _gather(realm, founder)
        if founder.id in realm.hosts:
            return


def _gather(realm: Realm, founder: Host) -> Iterator[Command]:
    house, needed = founder.house, realm.content.councils.odds

    def gathered() -> float:
        return odds(realm, house, alliances.members(realm, founder.id), founder.target)

    yield FormAlliance(founder.id, "")
    computers = [it for it in allies(realm, house) if it not in realm.knowledge]
    wish = SendHost(founder.origin, founder.target, founder.errand, {}, alliance=founder.id)
    for other in [*computers, house] * 2:
        if (
            gathered() >= 2 * needed
            or alliances.bar_to_joining(realm, house, founder.id) is Why.ALLIANCE_FULL
        ):
            break
        if other != house:
            yield Invite(founder.id, other)
        elif isinstance(further := best_host(realm, house, wish), SendHost):
            yield further
    players = [
        it
        for it in allies(realm, house)
        if it in realm.knowledge and _could_join(realm, it, founder)
    ]
    has_room = len(alliances.members(realm, founder.id)) < realm.content.hosts.most_allied
    if not has_room and house in realm.knowledge and _is_great(realm, founder.target.stronghold):
        needed = _ODDS_OF_A_LAST_THROW
    if players and gathered() >= needed * _WORTH_A_PLAYERS_TIME:
        yield from (Invite(founder.id, it) for it in players)
    elif gathered() < needed:
        yield Recall(founder.id)


def _could_join(realm: Realm, house: int, founder: Host) -> bool:
    """Whether the house could join in time. Checked first, since a plea stops a player's clock."""
    latest = alliances.latest_arrival(realm, founder.id)
    has_a_place = not alliances.bar_to_a_place(realm, house, founder.id)
    return has_a_place and could_come(realm, house, founder.target, latest)


def think_again(realm: Realm, founder: Host) -> Iterator[Command]:
    """Recalls an alliance that is too weak.

    Runs in its last hour of muster, once players could join.
    """
    if odds(realm, founder.house, alliances.members(realm, founder.id), founder.target) < 1:
        yield Recall(founder.id)


def raid(realm: Realm, house: int) -> Iterator[Command]:
    """Sends at most one raid. The Queen's own house raids the players whatever the odds."""
    players = [it for it in _targets(realm, house) if it.house in realm.knowledge]
    is_harrying = house == realm.queens_side and players
    targets, least = (players, 0.0) if is_harrying else (_weighed(realm, house), _LEAST_RAID_ODDS)
    options = _options(realm, house, MarchPurpose.RAID, targets)
    yield from islice((it for chance, it in options if chance >= least), 1)


def _weighed(realm: Realm, house: int) -> list[KnownStronghold]:
    """The targets worth evaluating: the weakest few, then the great fortresses."""
    targets = sorted(_targets(realm, house), key=lambda it: might(defenders(realm, it)))
    great = [it for it in targets[_TARGETS_WEIGHED:] if _is_great(realm, it.id)]
    return targets[:_TARGETS_WEIGHED] + great


def _options(
    realm: Realm, house: int, errand: MarchPurpose, targets: list[KnownStronghold]
) -> Iterator[tuple[float, SendHost]]:
    """The best host that could be sent to each target, with its odds."""
    for known in targets:
        post = Post(known.id)
        if isinstance(host := best_host(realm, house, SendHost(post, post, errand, {})), SendHost):
            yield odds(realm, house, [host], post), host


def _targets(realm: Realm, house: int) -> Iterator[KnownStronghold]:
    """The strongholds that the house may attack.

    Only players attack the Queen's great fortresses.
    """
    fewest, reach = realm.content.councils.fewest, realm.content.councils.reach
    homes = [it.at for it in realm.castles_of(house) if total(it.castle.troops) >= fewest]
    taken = {it.target.stronghold for it in realm.hosts_of(house)}
    taken |= {realm.hosts[it].target.stronghold for it in alliances.open_to(realm, house)}
    is_a_player = house in realm.knowledge
    for it in realm.strongholds.values():
        is_great = _is_great(realm, it.id)
        is_near = any(it.at.steps_to(at) <= reach * (1 + is_great * is_a_player) for at in homes)
        if is_near and it.id not in taken and (known := intelligence(realm, house, it.id)):
            is_dared = is_a_player or not (is_great and known.side == realm.queens_side)
            if is_dared and _seems_prey(realm, house, known):
                yield known


def _seems_prey(realm: Realm, house: int, known: KnownStronghold) -> bool:
    """Whether a stronghold looks like a fair target. A player goes by its side when last seen."""
    if house not in realm.knowledge or realm.houses[house].fellowship == realm.queens_side:
        return is_prey(realm, house, known.house)
    return known.side in (0, realm.queens_side) and not realm.is_secluded(known.house)


def _is_great(realm: Realm, stronghold: int) -> bool:
    return bool(realm.walls_of(realm.strongholds[stronghold]).great_garrison)


def _time_for_allies(realm: Realm, house: int, host: SendHost) -> int:
    """The hours to wait so that each ally's nearest castle could send an equally slow host."""
    own, waits = march_minutes(realm, house, host.origin, host.target, host.troops) or 0, [0]
    at = realm.square_of(host.target)
    for other in allies(realm, house):
        if castles := realm.castles_of(other):
            nearest = Post(min(castles, key=lambda it: it.at.steps_to(at)).id)
            march = march_minutes(realm, house, nearest, host.target, host.troops) or 0
            hours = max(march - own, 0) // MINUTES_PER_HOUR
            waits.append(hours + _HOURS_FOR_A_PLAYER * (other in realm.knowledge))
    return max(it for it in waits if it <= min(_LONGEST_MUSTER, realm.content.hosts.longest_hours))


def defend(realm: Realm, house: int, post: Post) -> Iterator[Command]:
    """Calls on the house's castles and allies if the attack seen on a post looks too strong."""
    coming = [it for it in scan(realm, house) if it.target == post]
    if not coming or odds(realm, house, coming, post) * realm.content.councils.odds < 1:
        return
    due = min(it.arrives_at for it in coming)
    own = host_to_hold(realm, house, post, due)
    yield from [own] if isinstance(own, SendHost) else []
    for other in allies(realm, house):
        if other not in realm.knowledge or could_come(realm, other, post, due):
            yield AskForHelp(post, other)
