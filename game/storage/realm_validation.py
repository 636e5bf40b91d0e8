"""Finds inconsistencies in a saved realm."""

from collections.abc import Iterator

from game.content.realm.castles import HIGHEST_LEVEL, Building
from game.content.realm.catalogue import Role
from game.content.realm.level import HEADINGS
from game.rules.realm.books import Purse
from game.rules.realm.castles.works import planned_levels
from game.rules.realm.hosts.model import Stage
from game.rules.realm.hours import moments_due
from game.rules.realm.houses.model import Asking
from game.rules.realm.state import Realm

_HEADINGS = range(len(HEADINGS))


def flaws(realm: Realm) -> Iterator[str]:
    """Yield inconsistencies among well-formed fields. Each check relies on those before it."""
    level, content = realm.level, realm.content
    if level.grid.ndim != 3 or level.grid.max() >= len(level.legend):
        yield "its map cannot be read"
    if {*level.legend} - content.places.keys():
        yield "its map has places that are unknown"
    grids = [it for known in realm.knowledge.values() for it in (known.seen, known.watched)]
    if any(grid.shape != level.grid.shape for grid in (realm.stocked, *grids)):
        yield "its grids are not of its map's size"
    if realm.difficulty not in content.difficulties:
        yield f"the difficulty `{realm.difficulty}` is unknown"
    if not realm.knowledge or realm.knowledge.keys() - realm.houses.keys():
        yield "it has no player's house"
    for role in (it for it in (Role.PRINCE, Role.QUEEN) if it not in realm.roles):
        yield f"it has no {role}"
    yield from _flaws_of_lords(realm)
    yield from _flaws_of_things(realm)
    yield from _flaws_of_castles(realm)
    yield from _flaws_of_houses(realm)
    yield from _flaws_of_hosts(realm)
    yield from _flaws_of_pleas(realm)
    if min(moments_due(realm), default=realm.minute) < realm.minute:
        yield "something in it is overdue"


def _flaws_of_lords(realm: Realm) -> Iterator[str]:
    for number, lord in realm.lords.items():
        is_led = lord.liege in (0, *realm.lords) and lord.commander in (0, *realm.knowledge)
        if lord.house not in realm.houses or not is_led:
            yield f"lord {number} serves no one who exists"
        if (
            lord.id != number
            or lord.people not in realm.content.peoples
            or not realm.is_open(lord.at)
        ):
            yield f"lord {number} cannot be where or what he is"
        gait = realm.gait_of(lord)
        if not (gait.mounted if lord.mounted else gait.on_foot) or lord.facing not in _HEADINGS:
            yield f"lord {number} cannot travel as he is"
    for number in realm.lords:
        above = [number]
        while liege := realm.lords[above[-1]].liege:
            if liege in above:
                yield f"the lieges of lord {number} go round in a circle"
            above.append(liege)


def _flaws_of_things(realm: Realm) -> Iterator[str]:
    for number, it in realm.strongholds.items():
        is_held = it.house in (0, *realm.houses) and it.people in realm.content.peoples
        if not (
            is_held
            and it.id == number
            and realm.is_open(it.at)
            and realm.place_at(it.at).stronghold
        ):
            yield f"stronghold {number} cannot be where or whose it is"
    for number, item in realm.items.items():
        is_real = item.artefact in ("", *realm.content.artefacts) and realm.level.holds(item.at)
        if not (is_real and item.bearer in (0, *realm.lords)):
            yield f"item {number} cannot be where or what it is"
    for known in realm.knowledge.values():
        if known.lords.keys() - realm.lords.keys() or known.items.keys() - realm.items.keys():
            yield "it tells of a lord or an item that does not exist"


def _flaws_of_castles(realm: Realm) -> Iterator[str]:
    for number, it in realm.strongholds.items():
        castle, outpost = it.castle, it.castle.outpost
        purses = [castle.stock, castle.bank, castle.troops, *([outpost.troops] if outpost else [])]
        kinds = [*(kind for each in purses[2:] for kind in each), *(b.kind for b in castle.batches)]
        levels = planned_levels(castle) if castle.levels.keys() == {*Building} else {}
        is_built = levels and all(0 <= each <= HIGHEST_LEVEL for each in levels.values())
        if not is_built or {*kinds} - realm.content.troops.keys() or _is_overdrawn(*purses):
            yield f"castle {number} has buildings, goods or troops that cannot be"
        if outpost and not realm.is_open(outpost.at):
            yield f"castle {number} has an outpost where none can be"
    if len(realm.state_buildings) != len(realm.level.regions):
        yield "its regions are not its map's"
    if any(it.keys() - realm.content.state_buildings.keys() for it in realm.state_buildings):
        yield "a region has a building that is unknown"
    for known in realm.knowledge.values():
        for number, seen in known.strongholds.items():
            is_held = seen.house in (0, *realm.houses) and seen.people in realm.content.peoples
            if not (is_held and seen.id == number and number in realm.strongholds):
                yield "it tells of a stronghold that does not exist"


def _is_overdrawn(*purses: Purse) -> bool:
    return any(amount < 0 for it in purses for amount in it.values())


def _flaws_of_houses(realm: Realm) -> Iterator[str]:
    houses = realm.houses
    if realm.queens_side not in houses or houses.keys() != realm.states.keys():
        yield "its states are not its houses'"
    for number, it in houses.items():
        is_led = it.id == number and it.founder in realm.lords and it.head in (0, *realm.lords)
        is_mutual = all(each in houses and number in houses[each].friends for each in it.friends)
        if not (is_led and is_mutual and it.fellowship in houses) or _is_overdrawn(it.purse):
            yield f"house {number} has a head, bonds or gold that cannot be"
        studies = {*it.research, *([it.study.technology] if it.study else [])}
        is_homeless = it.study and it.study.castle not in realm.strongholds
        if is_homeless or studies - realm.content.research.keys():
            yield f"house {number} has research that cannot be"


def _flaws_of_hosts(realm: Realm) -> Iterator[str]:
    for number, it in realm.hosts.items():
        has_a_way = {it.origin.stronghold, it.target.stronghold} <= realm.strongholds.keys()
        is_real = (
            it.id == number and it.house in realm.houses and it.people in realm.content.peoples
        )
        is_manned = it.troops.keys() <= realm.content.troops.keys() and not _is_overdrawn(it.troops)
        if not (has_a_way and is_real and is_manned and it.alliance in (0, *realm.alliances)):
            yield f"host {number} cannot be where or what it is"
        is_returning = it.stage is Stage.RETURNING
        if it.arrives_at <= it.leaves_at or (is_returning and it.home_at <= it.turned_at):
            yield f"host {number} would march in no time"
    for number, alliance in realm.alliances.items():
        founder = realm.hosts.get(number)
        if not (founder and founder.alliance == number == alliance.id):
            yield "an alliance has no founding host"
        if {*alliance.invited} - realm.houses.keys():
            yield "an alliance has invited a house that does not exist"
    if max([0, *realm.hosts, *realm.pleas]) > realm.last_id:
        yield "its ids would be used again"


def _flaws_of_pleas(realm: Realm) -> Iterator[str]:
    for number, it in realm.pleas.items():
        if it.id != number or {it.sender, it.to} - realm.houses.keys():
            yield "a plea is between houses that do not exist"
        has_a_post = it.post and it.post.stronghold in realm.strongholds
        if not has_a_post and (it.post or it.asking in (Asking.HELP, Asking.ALLIANCE)):
            yield "a plea is for a place that does not exist"
