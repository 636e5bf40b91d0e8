"""A steward who sends the Seer for the Heir, and meanwhile gathers lords around the Prince.

It keeps no state from one day to the next.
"""

from collections.abc import Iterator

from game.content.realm.catalogue import Power, Role
from game.content.realm.level import Square
from game.rulers.realm.riding import Goal, enemies, ride
from game.rules.realm.commands import Approach, Attack, Cross, Face, Give, Recruit, Use
from game.rules.realm.entities import Lord
from game.rules.realm.gate import Command
from game.rules.realm.lords.items import power_of
from game.rules.realm.queries.chart import Chart, SeenLord, Standing, chart
from game.rules.realm.queries.prospects import estimate, prospect
from game.rules.realm.queries.rides import Rides
from game.rules.realm.state import Realm

_LARGEST_FOLLOWING = 12
_COURTING_REACH, _DETOUR, _ALARM_REACH, _GUARD_REACH = 14, 4, 6, 3
_GOOD_CHANCE = 0.9
_WEARY = 70


def rule(realm: Realm, house: int) -> Iterator[Command]:
    """Yields a day's commands for each lord, new recruits included. The Prince moves last."""
    moved: set[int] = set()
    while waiting := [it for it in _own(realm, house) if it.id not in moved]:
        lord = min(waiting, key=lambda it: it.role is Role.PRINCE)
        moved.add(lord.id)
        yield from _day_of(realm, lord)


def _own(realm: Realm, house: int) -> list[Lord]:
    return [lord for lord in realm.living() if lord.commander == house]


def _day_of(realm: Realm, lord: Lord) -> Iterator[Command]:
    yield from _make_ready(realm, lord)
    match lord.role:
        case Role.PRINCE:
            yield from _princes_day(realm, lord)
        case Role.SEER if heir := _captive(realm, lord.commander):
            yield from _fetch(realm, lord, heir)
        case Role.SEER | Role.HEIR:
            yield from _homeward(realm, lord)
        case _:
            yield from _captains_day(realm, lord)
    yield from _make_ready(realm, lord)


def _make_ready(realm: Realm, lord: Lord) -> Iterator[Command]:
    if held := chart(realm, lord.commander).strongholds.get(lord.at):
        rules = realm.content.garrisons
        yield Recruit(lord.id, min(rules.largest_army - lord.men, held.seen.garrison - rules.least))
    for item in realm.borne_by(lord):
        if item.artefact:
            yield Give(lord.id, item.id, item.owner)
        if power_of(realm, item) is Power.RESTORE and lord.energy < _WEARY:
            yield Use(lord.id, item.id)


def _captive(realm: Realm, house: int) -> SeenLord | None:
    heir = realm.roles.get(Role.HEIR)
    seen = chart(realm, house).lords.get(heir.id) if heir else None
    return seen if seen and seen.standing is not Standing.OWN else None


def _to(square: Square) -> Goal:
    return lambda known, rides: square


def _fetch(realm: Realm, seer: Lord, heir: SeenLord) -> Iterator[Command]:
    yield from ride(realm, seer, _to(heir.seen.at), wary=True)
    yield from _address(seer, heir.seen.at, Approach(seer.id, heir.id))


def _homeward(realm: Realm, lord: Lord) -> Iterator[Command]:
    """Rides to the home gate.

    The Heir attacks a held gate once the Prince is near, as nightfall then ends the quest.
    """
    gate, prince = realm.level.home_gate, realm.roles[Role.PRINCE]
    yield from ride(realm, lord, _to(gate), wary=True)
    if lord.role is not Role.SEER and lord.at != gate and prince.at.steps_to(gate) <= 1:
        yield from [Cross(lord.id)] * (lord.at == gate.across)
        yield from _address(lord, gate, Attack(lord.id)) if lord.at != gate else ()


def _address(lord: Lord, at: Square, command: Command) -> Iterator[Command]:
    if lord.at.steps_to(at) <= 1 and lord.at.below == at.below:
        yield from [Face(lord.id, lord.at.heading_to(at))] if at != lord.at else []
        yield command


def _princes_day(realm: Realm, prince: Lord) -> Iterator[Command]:
    """Yields the Prince's commands.

    Once the Queen marches, he waits under the gate for the Heir.
    """
    gate, known = realm.level.home_gate, chart(realm, prince.commander)
    heir = realm.roles.get(Role.HEIR)
    is_hunted = realm.march_is_known or any(
        prince.at.steps_to(it.seen.at) <= _ALARM_REACH for it in enemies(realm, known)
    )
    if (heir and heir.commander and heir.at == gate) or not realm.roles[Role.QUEEN].alive:
        yield from _homeward(realm, prince)
    elif is_hunted:
        refuge = gate.across if known.places[gate.across.cell] >= 0 else prince.home
        yield from ride(realm, prince, _to(refuge), wary=True)
    else:
        yield from _court(realm, prince)


def _captains_day(realm: Realm, lord: Lord) -> Iterator[Command]:
    known, gate = chart(realm, lord.commander), realm.level.home_gate
    if target := _worth_attacking(realm, known, lord):
        yield from ride(realm, lord, _to(target))
        yield from _address(lord, target, Attack(lord.id))
    elif found := [at for at in known.items.values() if 0 < lord.at.steps_to(at) <= _DETOUR]:
        yield from ride(realm, lord, _to(found[0]))
    elif len(_own(realm, lord.commander)) < _LARGEST_FOLLOWING:
        yield from _court(realm, lord)
    elif lord.at != gate:
        yield from ride(realm, lord, _to(gate))


def _worth_attacking(realm: Realm, known: Chart, lord: Lord) -> Square | None:
    near = {it.seen.at for it in enemies(realm, known) if it.is_in_sight}
    for at in sorted(it for it in near if lord.at.steps_to(it) <= _GUARD_REACH and not lord.role):
        odds = estimate(realm, known, lord, at)
        if odds and odds.enemy_losses > odds.own_losses:
            return at
    return None


def _court(realm: Realm, lord: Lord) -> Iterator[Command]:
    """Rides to the nearest lord who is likely to join, or else to an unvisited stronghold."""

    def willing(known: Chart) -> list[SeenLord]:
        free = (it for it in known.lords.values() if it.standing is Standing.FREE)
        near = (it for it in free if lord.at.steps_to(it.seen.at) <= _COURTING_REACH)
        lone = (it for it in near if len(known.lords_at(it.seen.at)) <= 1 and not it.seen.at.below)
        return [it for it in lone if prospect(realm, lord, it).chance >= _GOOD_CHANCE]

    def next_call(known: Chart, rides: Rides) -> Square | None:
        places = [it.seen.at for it in willing(known)] or _unvisited(realm, known)
        return min(places, key=lambda at: (lord.at.steps_to(at), at), default=None)

    yield from ride(realm, lord, next_call, wary=True)
    for other in willing(chart(realm, lord.commander)):
        yield from _address(lord, other.seen.at, Approach(lord.id, other.id))


def _unvisited(realm: Realm, known: Chart) -> list[Square]:
    legend, places = realm.level.legend, realm.content.places
    squares = (
        Square(int(x), int(y))
        for number, name in enumerate(legend)
        if places[name].stronghold
        for y, x in zip(*(known.places[0] == number).nonzero(), strict=True)
    )
    return [at for at in squares if at not in known.strongholds]
