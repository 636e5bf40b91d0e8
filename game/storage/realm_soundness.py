"""What makes a saved realm impossible."""

from collections.abc import Iterator

from game.content.realm.castles import Building
from game.content.realm.level import HEADINGS
from game.content.realm.lore import Role
from game.rules.realm.state import Realm

_HEADINGS = range(len(HEADINGS))


def flaws(realm: Realm) -> Iterator[str]:
    """What would break the rules, though each field is well formed. Each check needs the last."""
    level, lore = realm.level, realm.lore
    if level.grid.ndim != 3 or level.grid.max() >= len(level.legend):
        yield "its map cannot be read"
    if {*level.legend} - lore.places.keys():
        yield "its map has places that are unknown"
    grids = [it for known in realm.knowledge.values() for it in (known.seen, known.watched)]
    if any(grid.shape != level.grid.shape for grid in (realm.stocked, *grids)):
        yield "its grids are not of its map's size"
    if realm.difficulty not in lore.difficulties:
        yield f"the difficulty `{realm.difficulty}` is unknown"
    if not realm.knowledge or realm.knowledge.keys() - realm.houses.keys():
        yield "it has no player's house"
    for role in (it for it in (Role.PRINCE, Role.QUEEN) if it not in realm.roles):
        yield f"it has no {role}"
    yield from _flaws_of_lords(realm)
    yield from _flaws_of_things(realm)
    yield from _flaws_of_castles(realm)
    yield from _flaws_of_hosts(realm)


def _flaws_of_lords(realm: Realm) -> Iterator[str]:
    for number, lord in realm.lords.items():
        if lord.house not in realm.houses or lord.liege not in (0, *realm.lords):
            yield f"lord {number} serves no one who exists"
        if lord.id != number or lord.people not in realm.lore.peoples or not realm.is_open(lord.at):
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
        is_held = it.house in (0, *realm.houses) and it.people in realm.lore.peoples
        if not (
            is_held
            and it.id == number
            and realm.is_open(it.at)
            and realm.place_at(it.at).stronghold
        ):
            yield f"stronghold {number} cannot be where or whose it is"
    for number, item in realm.items.items():
        is_real = item.artefact in ("", *realm.lore.artefacts) and realm.level.holds(item.at)
        if not (is_real and item.bearer in (0, *realm.lords)):
            yield f"item {number} cannot be where or what it is"
    for known in realm.knowledge.values():
        if known.lords.keys() - realm.lords.keys() or known.items.keys() - realm.items.keys():
            yield "it tells of a lord or an item that does not exist"


def _flaws_of_castles(realm: Realm) -> Iterator[str]:
    lore = realm.lore
    for number, it in realm.strongholds.items():
        castle = it.castle
        kinds = {*castle.troops, *(batch.kind for batch in castle.batches)}
        if castle.levels.keys() != {*Building} or kinds - lore.troops.keys():
            yield f"castle {number} has buildings or troops that cannot be"
    for number, house in realm.houses.items():
        studies = {*house.research, *([house.study.technology] if house.study else [])}
        is_known = {house.fellowship, *house.friends} <= realm.houses.keys() & realm.states.keys()
        if not is_known or house.founder not in realm.lords or studies - lore.research.keys():
            yield f"house {number} has bonds or research that cannot be"
    if len(realm.state_buildings) != len(realm.level.regions):
        yield "its regions are not its map's"


def _flaws_of_hosts(realm: Realm) -> Iterator[str]:
    for number, it in realm.hosts.items():
        has_a_way = {it.origin.stronghold, it.target.stronghold} <= realm.strongholds.keys()
        is_real = it.house in realm.houses and it.troops.keys() <= realm.lore.troops.keys()
        if not (has_a_way and is_real and it.alliance in (0, *realm.alliances)):
            yield f"host {number} cannot be where or what it is"
    if realm.alliances.keys() - realm.hosts.keys():
        yield "an alliance has no founding host"
    if any({it.sender, it.to} - realm.houses.keys() for it in realm.pleas.values()):
        yield "a plea is between houses that do not exist"
