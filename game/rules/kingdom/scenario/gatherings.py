"""Every band that is about to set out, whoever knows of it. `warnings` decides who does."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.content.geometry import Point
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import ThreatKind
from game.rules.kingdom.scenario.lairs import is_cut_off, next_raid_at, raiders
from game.rules.kingdom.scenario.random_events import forces_of
from game.rules.kingdom.scenario.waves import at_difficulty, scripted_waves, timetable
from game.rules.kingdom.world import World


class Gathering(NamedTuple):
    band: str
    due: int
    at: Point
    units: dict[str, int]
    lair: int = 0


def gatherings(world: World, crown: Crown, within_ticks: int) -> Iterator[Gathering]:
    """The bands that set out within this time, but for other crowns' random events."""
    level, soon = world.level, range(world.tick + 1, world.tick + within_ticks + 1)
    for index, due in timetable(world).items():
        if due in soon:
            wave = level.mission.waves[index]
            units = at_difficulty(world, wave.units)
            yield Gathering(ThreatKind.WAVE.band(index), due, level.places[wave.place], units)
    for name, band, due in scripted_waves(world):
        if due in soon:
            units = at_difficulty(world, band.units)
            yield Gathering(name, due, level.places[band.place], units)
    for it in crown.invasions:
        forces = dict(forces_of(world, it))
        yield Gathering(ThreatKind.FORTUNE.band(crown.id, it.due), it.due, it.at, forces)
    for building in world.lairs():
        lair, due = world.building_type(building).lair, next_raid_at(world, building) or 0
        if not (lair and lair.raids and due in soon):
            continue
        if building.mustering or not is_cut_off(world, building, lair.raids):
            name, at = ThreatKind.RAID.band(building.id, due), building.footprint.centre
            units = dict(Counter(raiders(world, building, lair.raids)))
            yield Gathering(name, due, at, units, building.id)
