"""Where monsters come from: lairs breed, sally and raid."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice, takewhile

from game import limits
from game.content.definitions.buildings import Raids
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.geometry import Point
from game.rules.kingdom.combat.stats import building_max_hp
from game.rules.kingdom.emit import emit_at
from game.rules.kingdom.entities import MONSTERS, Building, ThreatKind
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.ambush import nearest_crown
from game.rules.kingdom.town.census import admits
from game.rules.kingdom.town.population import add_unit, doorstep, entry_spot
from game.rules.kingdom.world import World

_BAND_SPREAD = 1.5


def breed(world: World) -> None:
    for building in world.lairs():
        lair = world.building_type(building).lair
        assert lair
        if world.tick % lair.breed_ticks == 0 and len(building.residents) < lair.capacity:
            _let_out(world, building, [world.dice.pick(lair.brood)])


def send_sallies(world: World) -> None:
    for building in world.lairs():
        lair, full = world.building_type(building).lair, building_max_hp(world, building)
        assert lair
        if (full - building.hp) * len(lair.sallies) > building.sallies_sent * full:
            band = islice(cycle(lair.brood), lair.sallies[building.sallies_sent])
            _let_out(world, building, band)
            building.sallies_sent += 1


def send_strays(world: World) -> None:
    for building in world.lairs():
        lair = world.building_type(building).lair
        assert lair
        period = lair.stray_seconds * TICKS_PER_SECOND
        if period and building.raids_sent and world.tick % period == 0:
            brood = (world.units[each] for each in building.residents)
            stray = next((unit for unit in brood if unit.haunt not in world.buildings), None)
            tills = [
                each
                for each in world.town(nearest_crown(world, building.footprint.door))
                if each.till.gold
            ]
            if stray and tills:
                stray.haunt = world.dice.pick(tills).id


def hoard(world: World, building: Building) -> int:
    lair = world.building_type(building).lair
    if building.hides_treasure:
        return world.rules.finds.treasure_gold
    robbed = max(building.robbed_until - world.tick, 0) * world.rules.vocations.hoard_refill
    return max(lair.chest - robbed // TICKS_PER_MINUTE, 0) if lair else 0


def next_raid_at(world: World, building: Building) -> int | None:
    lair = world.building_type(building).lair
    if not (lair and lair.raids) or building.hides_treasure:
        return None
    seconds = lair.raids.first_seconds + building.raids_sent * lair.raids.every_seconds
    return building.opened_at + seconds * TICKS_PER_SECOND


def send_raids(world: World) -> None:
    for building in world.lairs():
        lair, due = world.building_type(building).lair, next_raid_at(world, building)
        if not (lair and lair.raids and due):
            continue
        if not building.mustering and world.tick >= due - world.rules.combat.muster_ticks:
            _muster(world, building, lair.raids)
        if building.mustering and world.tick >= due:
            band = ThreatKind.RAID.band(building.id, due)
            unleash(world, raiders(world, building, lair.raids), building.footprint.door, band)
            building.mustering = False
            building.raids_sent += 1
        for crown in world.crowns.values():  # every crown is warned, at any distance
            if known := crown.known_buildings.get(building.id):
                known.mustering, known.raids_sent = building.mustering, building.raids_sent
                known.opened_at = building.opened_at


def is_cut_off(world: World, building: Building, raids: Raids) -> bool:
    """Whether land that events change keeps a lair's raiders from every castle."""
    if not world.level.layers.names or any(world.content.units[it].flies for it in raids.units):
        return False
    castles = filter(None, (world.buildings.get(it.castle) for it in world.crowns.values()))
    ground, door = world.index.ground, building.footprint.door
    return all(ground.parts(door, it.footprint.door) for it in castles)


def _muster(world: World, building: Building, raids: Raids) -> None:
    """A raid that has no way to go waits for its next turn."""
    if is_cut_off(world, building, raids):
        building.opened_at += raids.every_seconds * TICKS_PER_SECOND
    else:
        building.mustering = True
        emit_at(world, building, EventKind.RAID_MUSTERING)


def raiders(world: World, building: Building, raids: Raids) -> Iterator[str]:
    """The kind of each member of a lair's next raid."""
    size = min(raids.size + building.raids_sent * raids.growth, raids.largest)
    size += world.content.difficulties[world.difficulty].extra_raiders
    return islice(cycle(raids.units), min(max(size, 1), limits.UNITS))


def unleash(
    world: World, kinds: Iterable[str], at: Point, band: str = "", *, raiding: bool = True
) -> None:
    for kind in _admitted(world, kinds):
        unit = add_unit(world, MONSTERS, kind, entry_spot(world, MONSTERS, at, _BAND_SPREAD))
        unit.raiding, unit.band = raiding, band


def _let_out(world: World, lair: Building, kinds: Iterable[str]) -> None:
    for kind in _admitted(world, kinds):
        add_unit(world, MONSTERS, kind, doorstep(world, lair), lair)


def _admitted(world: World, kinds: Iterable[str]) -> Iterator[str]:
    """Yield a band's kinds until the world has no room for the next one."""
    return takewhile(lambda kind: admits(world, kind), kinds)
