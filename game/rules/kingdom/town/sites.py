"""Changes to the ground: buildings set on it and cleared off it, and roads laid."""

from game.content.geometry import Rect, Tile
from game.rules.kingdom.combat.refit import boons_changing
from game.rules.kingdom.combat.stats import building_max_hp
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import MONSTERS, Building, Owner
from game.rules.kingdom.movement.memory import forget_building, show_chest
from game.rules.kingdom.movement.routes import forget_routes_across
from game.rules.kingdom.scenario.falls import note_fall
from game.rules.kingdom.world import World


def add_building(
    world: World, owner: Owner, kind: str, footprint: Rect, level: int, name: str = ""
) -> Building:
    building_type = world.content.buildings[kind]
    hp = building_type.levels[max(level - 1, 0)].hp
    building = Building(world.new_id(), kind, owner, footprint, level, hp, world.tick, name)
    building.till.owner = owner
    building.value = sum(each.price for each in building_type.levels[:level])
    with boons_changing(world, building):
        world.buildings[building.id] = building
        world.index.building_added(building)
    building.hp = building_max_hp(world, building)
    forget_routes_across(world, footprint)
    for chest in world.chests.values():
        if footprint.holds(chest.at):
            grid = world.index.grid(owner)
            chest.at = grid.nearest_open(chest.at, grid.region_at(footprint.door))
            show_chest(world, chest)
    return building


def clear_building(world: World, building: Building) -> None:
    """Take a building off the map. A lair's fall is known at once to all who knew of it."""
    note_fall(world, building)
    with boons_changing(world, building):
        del world.buildings[building.id]
        world.index.building_removed(building)
    for crown in world.crowns.values():
        hears_of_it = building.owner == MONSTERS and building.id in crown.known_buildings
        if crown.id == building.owner or hears_of_it:
            forget_building(crown, building)
    if building.name:
        world.fell_at.setdefault(building.name, world.tick)


def pave(world: World, crown: Crown, tile: Tile) -> None:
    area = Rect(*tile, 1, 1)
    world.roads[area.cells] = crown.roads[area.cells] = True
    world.index.road_laid(area)


def foreign_buildings_on(world: World, crown: Crown, area: Rect) -> list[Building]:
    """The buildings of others that stand on an area, or have their door there."""
    others = (it for it in world.buildings.values() if it.owner not in (crown.id, MONSTERS))
    return [
        it
        for it in others
        if it.footprint.overlaps(area)
        or (area.holds(it.footprint.door) and not _is_wall(world, it))
    ]


def _is_wall(world: World, building: Building) -> bool:
    return world.building_type(building).wall is not None
