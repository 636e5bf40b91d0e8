"""Changes to the ground: buildings set on it and cleared off it, and roads laid."""

from game.content.geometry import Rect, Tile
from game.rules.kingdom.entities import Building, Plot
from game.rules.kingdom.movement.routes import forget_routes_across
from game.rules.kingdom.world import World


def add_building(world: World, kind: str, footprint: Rect, level: int, name: str = "") -> Building:
    building_type = world.content.buildings[kind]
    hp = building_type.levels[max(level - 1, 0)].hp
    building = Building(world.new_id(), kind, footprint, level, hp, world.tick, name)
    building.known = not building_type.lair
    building.value = sum(building_level.price for building_level in building_type.levels[:level])
    if building_type.is_gate:  # only the barred grid holds monsters back there
        vars(world).pop("barred_grid", None)
    else:
        world.crowd.add_wall(footprint)
        for grid in world.grids:
            grid.set_pace(footprint, 0)
    world.buildings[building.id] = building
    world.note_buildings_changed()
    forget_routes_across(world, footprint)
    for chest in world.chests.values():
        if footprint.holds(chest.at):
            chest.at = world.grid.nearest_open(chest.at, world.grid.region_at(footprint.door))
    return building


def clear_building(world: World, building: Building) -> None:
    footprint = building.footprint
    if not world.building_type(building).is_gate:
        world.crowd.remove_wall(footprint)
    for grid in world.grids:
        grid.set_pace(footprint, world.ground_pace()[footprint.cells])
    del world.buildings[building.id]
    plot, was_begun = Plot(building.kind, footprint), building.level or building.hp <= 0
    if building.known and was_begun and plot not in world.vacated:
        world.vacated.append(plot)
    if building.name:
        world.fell_at.setdefault(building.name, world.tick)
    world.note_buildings_changed()


def pave(world: World, tile: Tile) -> None:
    area = Rect(*tile, 1, 1)
    world.roads[area.cells] = True
    for grid in world.grids:
        if grid.pace[area.cells].all():  # a building may have been put there since
            grid.set_pace(area, world.ground_pace()[area.cells])
